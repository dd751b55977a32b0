//! Takes in what has reached the page: links, pasted text, files, fonts and the Back button.

use std::io::ErrorKind;
use std::path::Path;

use bevy::prelude::*;
use records::{ReadError, ReadOptions};

use super::fonts::FontArrived;
use crate::app::flags::Flags;
use crate::base::{Frames, Go, Listening, Notice};
use crate::features::exchange::{Exchange, OpenLink, Opened};
use crate::platform::{HeldText, host};
use crate::widgets::input::{Focus, Typing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_arrival.in_set(Listening));
}

fn take_arrival(
    flags: Res<Flags>,
    focus: Res<Focus>,
    mut held: ResMut<HeldText>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    let Some(arrival) = host::take_arrival() else { return };
    frames.want();
    let text = arrival.text();
    let reading = match arrival.kind().as_str() {
        "link" => return commands.trigger(OpenLink(text.parse())),
        "back" => return commands.trigger(Go::Out),
        "copied" => return commands.trigger(Notice::brief(text)),
        "font" => return commands.trigger(FontArrived { name: text, bytes: arrival.bytes().to_vec() }),
        "paste" => {
            held.0 = Some(text);
            return match focus.field {
                Some(_) => commands.trigger(Typing::Paste),
                None => commands.trigger(Exchange::Paste),
            };
        }
        "file" => records::read(&arrival.bytes().to_vec(), &ReadOptions::with_rules(flags.rules.rules())),
        "too-large" => Err(ReadError::TooLarge),
        _ => Err(ReadError::Io(ErrorKind::PermissionDenied)),
    };
    commands.trigger(Opened::from_file(Path::new(&text), reading));
}
