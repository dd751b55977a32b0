//! The Music menu: on or off, whose music, and the two volumes.

mod cue;
mod folder;

use bevy::prelude::*;
use storage::{Percent, Settings};

use crate::base::Menu;
use crate::platform::IS_PAGE;
use crate::services::audio::{Music, MusicSwitch, OwnMusic};
use crate::services::locale::t;
use crate::services::saving::Prefs;
use crate::widgets::Ui;
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{AddView, Control, View, column, row};

const STEP: i8 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Music, menu).add_observer(turn).add_plugins((cue::plugin, folder::plugin));
    app.add_shortcut(Shortcut::letter('m', "music", MusicSwitch::Toggle));
}

#[derive(Clone, Copy, Debug)]
enum Dial {
    Music,
    Effects,
}

#[derive(Event, Clone, Copy, Debug)]
struct Turn(Dial, i8);

fn turn(turn: On<Turn>, mut prefs: ResMut<Prefs>) {
    let Settings { music_volume, effects_volume, .. } = &mut **prefs;
    let volume = match turn.0 {
        Dial::Music => music_volume,
        Dial::Effects => effects_volume,
    };
    *volume = volume.saturating_add(turn.1);
}

fn menu(ui: Ui, music: Res<Music>, own: Res<OwnMusic>) -> View {
    let state = |icon, key, chosen, switch| {
        let control = Control::choice(t!(ui, key), chosen, switch);
        ui.pictured_choice(Some(ui.icon(icon, 26.0, ui.ink(&control))), control).min_height(56.0)
    };
    let states =
        [state("music-on", "on", music.on, MusicSwitch::On), state("music-off", "off", !music.on, MusicSwitch::Off)];
    let volume = |key, dial, volume: Percent| {
        let bar =
            ui.bar(volume.fraction(), ui.colors().accent, Color::BLACK.with_alpha(0.5)).border(1.0, ui.colors().muted);
        let value = row(10.0).child(bar.flex_1()).child(ui.text(format!("{}%", volume.get())).one_line().width(56.0));
        ui.stepper(&t!(ui, key), value, (Turn(dial, -STEP), volume.get() > 0), (Turn(dial, STEP), volume.get() < 100))
    };
    let body = column(16.0)
        .child(column(10.0).grid(2).children(states))
        .children((!IS_PAGE).then(|| folder::view(&ui, &own)))
        .child(volume("music-volume", Dial::Music, ui.prefs.music_volume))
        .child(volume("effects-volume", Dial::Effects, ui.prefs.effects_volume))
        .child(ui.close_button());
    ui.dialog(t!(ui, "music"), 460.0, body)
}
