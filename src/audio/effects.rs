//! A sound for each thing that happens on the board.

use bevy::audio::{Decodable, Source};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::{SoundOutput, loudness};
use crate::animation::{DiscTurned, EndShown, MoveShown};
use crate::keep::Prefs;
use crate::session::MoveRejected;
use crate::stages::Stage;
use crate::ui::view::Chosen;

/// Each flip of a move sounds this much higher than the last, up to an octave.
const SEMITONE: f32 = 1.059_463;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Chosen>, speaker: Speaker| speaker.play(|sounds| &sounds.click, 1.0));
    app.add_systems(Update, follow_the_board.in_set(Stage::Ui));
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Sounds {
    #[asset(path = "audio/drop.ogg")]
    drop: Handle<AudioSource>,
    #[asset(path = "audio/flip.ogg")]
    flip: Handle<AudioSource>,
    #[asset(path = "audio/refuse.ogg")]
    refuse: Handle<AudioSource>,
    #[asset(path = "audio/pass.ogg")]
    pass: Handle<AudioSource>,
    #[asset(path = "audio/win.ogg")]
    win: Handle<AudioSource>,
    #[asset(path = "audio/lose.ogg")]
    lose: Handle<AudioSource>,
    #[asset(path = "audio/click.ogg")]
    click: Handle<AudioSource>,
}

#[derive(SystemParam)]
struct Speaker<'w> {
    sounds: Res<'w, Sounds>,
    sources: Res<'w, Assets<AudioSource>>,
    prefs: Res<'w, Prefs>,
    output: Res<'w, SoundOutput>,
}

impl Speaker<'_> {
    fn play(&self, sound: fn(&Sounds) -> &Handle<AudioSource>, pitch: f32) {
        if let Some(source) = self.sources.get(sound(&self.sounds)).filter(|_| self.output.is_connected()) {
            let volume = loudness(self.prefs.effects_volume, 1.0);
            self.output.play(source.decoder().speed(pitch).amplify(volume.to_linear()));
        }
    }
}

/// Of each kind only a frame's last is played: several at once would only be louder.
fn follow_the_board(
    mut shown: MessageReader<MoveShown>,
    mut turned: MessageReader<DiscTurned>,
    mut rejected: MessageReader<MoveRejected>,
    mut ended: MessageReader<EndShown>,
    speaker: Speaker,
) {
    if let Some(MoveShown(played)) = shown.read().last() {
        speaker.play(|sounds| &sounds.drop, 1.0);
        if played.after.passed().is_some() {
            speaker.play(|sounds| &sounds.pass, 1.0);
        }
    }
    if let Some(order) = turned.read().map(|turned| turned.order).max() {
        speaker.play(|sounds| &sounds.flip, SEMITONE.powi(order.min(12) as i32));
    }
    if rejected.read().count() > 0 {
        speaker.play(|sounds| &sounds.refuse, 1.0);
    }
    match ended.read().last() {
        Some(EndShown { happy: true }) => speaker.play(|sounds| &sounds.win, 1.0),
        Some(EndShown { happy: false }) => speaker.play(|sounds| &sounds.lose, 1.0),
        None => {}
    }
}
