//! The functions of `web/page/host.js`.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    pub(crate) fn on_wake(callback: JsValue);
    #[wasm_bindgen(js_name = setAlarm)]
    pub(crate) fn set_alarm(milliseconds: Option<f64>);

    #[wasm_bindgen(js_name = raiseCurtain)]
    pub(crate) fn raise_curtain();
    pub(crate) fn fail(why: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub(crate) fn set_title(title: &str);
    #[wasm_bindgen(js_name = takeFlags)]
    pub(crate) fn take_flags(known: Vec<String>) -> Vec<String>;
    pub(crate) fn address() -> String;
    #[wasm_bindgen(js_name = setDepth)]
    pub(crate) fn set_depth(depth: usize);

    #[wasm_bindgen(js_name = readStored, catch)]
    pub(crate) fn read_stored(name: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(js_name = writeStored, catch)]
    pub(crate) fn write_stored(name: &str, text: Option<&str>) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(js_name = storedNames, catch)]
    pub(crate) fn stored_names() -> Result<Vec<String>, js_sys::Error>;

    #[wasm_bindgen(js_name = chooseFile)]
    pub(crate) fn choose_file();
    pub(crate) fn download(name: &str, bytes: &[u8]);
    pub(crate) fn copy(text: &str, label: &str, confirmation: &str);
    #[wasm_bindgen(js_name = fetchFont)]
    pub(crate) fn fetch_font(name: &str);
    #[wasm_bindgen(js_name = fetchTune)]
    pub(crate) fn fetch_tune(file: &str) -> Promise;
    #[wasm_bindgen(js_name = askForText)]
    pub(crate) fn ask_for_text(label: &str) -> Option<String>;
    #[wasm_bindgen(js_name = takeArrival)]
    pub(crate) fn take_arrival() -> Option<Arrival>;

    pub(crate) fn think(request: &str, hear: JsValue) -> u32;
    #[wasm_bindgen(js_name = stopThinking)]
    pub(crate) fn stop_thinking(id: u32);
    pub(crate) fn draw(request: &str) -> Promise;

    #[wasm_bindgen(js_name = openLine)]
    pub(crate) fn open_line(url: &str, hello: &str) -> u32;
    #[wasm_bindgen(js_name = sendOnLine)]
    pub(crate) fn send_on_line(id: u32, json: &str);
    #[wasm_bindgen(js_name = takeFromLine)]
    pub(crate) fn take_from_line(id: u32) -> Option<LineEvent>;
    #[wasm_bindgen(js_name = closeLine)]
    pub(crate) fn close_line(id: u32);
    #[wasm_bindgen(js_name = noteRoom)]
    pub(crate) fn note_room(link: Option<String>);

    #[wasm_bindgen(js_name = isProbed)]
    pub(crate) fn is_probed() -> bool;
    #[wasm_bindgen(js_name = tellProbe)]
    pub(crate) fn tell_probe(json: &str);
}

#[wasm_bindgen]
extern "C" {
    /// Something that has reached the page; `web/page/arrivals.js` lists the kinds.
    pub(crate) type Arrival;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn kind(this: &Arrival) -> String;
    /// Of a file or a font, its name.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn text(this: &Arrival) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn bytes(this: &Arrival) -> Uint8Array;
}

#[wasm_bindgen]
extern "C" {
    /// Something that has happened to a socket; `web/page/sockets.js` lists the kinds.
    pub(crate) type LineEvent;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn happening(this: &LineEvent) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn json(this: &LineEvent) -> String;
    /// In milliseconds.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn age(this: &LineEvent) -> u32;
}
