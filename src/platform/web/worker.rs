//! What a Web Worker does. It runs an instance of the same module as the page, but starts no app.

use std::cell::RefCell;

use engine::{Engine, Stop};
use js_sys::{Function, Uint8Array};
use rules::Game;
use serde::{Deserialize, Serialize};
use skins::{Extra, Part, Skins};
use wasm_bindgen::prelude::*;

use crate::platform::question::{Question, answer};

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static SKINS: Skins = Skins::scan(None);
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// Each reply is an `Answer` in JSON.
    Think(Question),
    /// The reply is its RGBA pixels.
    Picture { skin: String, part: Part, width: u32 },
    /// The reply is its RGBA pixels.
    Extra { skin: String, extra: Extra, width: u32 },
    /// The reply is a GIF file.
    Animation { skin: String, game: Game },
}

impl Request {
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }
}

/// Does what a request in JSON asks, and calls `reply` with the bytes of each result.
#[wasm_bindgen]
pub fn work(request: &str, reply: &Function) -> Result<(), JsError> {
    let reply = |bytes: Option<Vec<u8>>| {
        bytes.map(|bytes| reply.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..])));
    };
    let skin_called = |id: String| SKINS.with(|skins| skins.find(&id));
    match serde_json::from_str(request)? {
        // Nothing sets the flag: the page stops a search by ending its worker.
        Request::Think(question) => ENGINE.with_borrow_mut(|engine| {
            answer(question, engine, &Stop::default(), &|answer| reply(serde_json::to_vec(&answer).ok()));
        }),
        Request::Picture { skin, part, width } => {
            reply(skin_called(skin).and_then(|skin| Some(skin.picture(part, width).ok()?.into_raw())));
        }
        Request::Extra { skin, extra, width } => {
            reply(skin_called(skin).and_then(|skin| Some(skin.extra(extra, width).ok()?.into_raw())));
        }
        Request::Animation { skin, game } => {
            reply(skin_called(skin).and_then(|skin| skins::game_gif(&skin, &game).ok()));
        }
    }
    Ok(())
}
