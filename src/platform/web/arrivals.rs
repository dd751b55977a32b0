//! Takes in the links, pasted text and files that have reached the page.

use std::io::ErrorKind;
use std::path::Path;

use bevy::prelude::*;
use records::{ReadError, ReadOptions};

use super::host;
use super::links::OpenLink;
use crate::exchange::{Exchange, Opened, Pasteboard};
use crate::flags::Flags;
use crate::frames::Frames;
use crate::input::{Focus, Typing};
use crate::stages::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_one.in_set(Stage::Input));
}

fn take_one(
    flags: Res<Flags>,
    focus: Res<Focus>,
    mut pasteboard: Pasteboard,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    let Some(arrival) = host::take_arrival() else { return };
    frames.want();
    let text = arrival.text();
    let reading = match arrival.kind().as_str() {
        "link" => return commands.trigger(OpenLink(text)),
        "paste" => {
            pasteboard.hold(text);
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
