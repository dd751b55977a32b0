//! What several panels offer, each as an icon and a control. A panel gives them its own look.

use crate::base::{Go, Menu, Screen};
use crate::features::exchange::CopyLink;
use crate::game::validation::{Session, SessionRequest};
use crate::platform::IS_PAGE;
use crate::services::audio::MusicSwitch;
use crate::services::locale::t;
use crate::services::skin::NextSkin;
use crate::widgets::Ui;
use crate::widgets::view::Control;

pub(crate) type Tool = (&'static str, Control);

pub(crate) fn new_game_tool(ui: &Ui) -> Tool {
    ("new-game", Control::button(t!(ui, "new-game"), Go::To(Screen::NewGame)))
}

pub(crate) fn music_tool(ui: &Ui) -> Tool {
    let (icon, key) = if ui.music.on { ("music-on", "music-is-on") } else { ("music-off", "music-is-off") };
    (icon, Control::button(t!(ui, key), MusicSwitch::Toggle))
}

pub(crate) fn menu_tool(ui: &Ui) -> Tool {
    ("menu", Control::button(t!(ui, "menu"), Go::Open(Menu::Pause)))
}

/// A page has no exit, and a link to the game in its place.
pub(crate) fn way_out_tool(ui: &Ui) -> Tool {
    if IS_PAGE {
        ("link", Control::button(t!(ui, "link"), CopyLink))
    } else {
        ("exit", Control::button(t!(ui, "exit"), Go::Exit))
    }
}

pub(crate) fn skin_tool(ui: &Ui) -> Tool {
    ("skin", Control::button(t!(ui, "skin"), NextSkin))
}

pub(crate) fn top_ten_tool(ui: &Ui) -> Tool {
    ("trophy", Control::button(t!(ui, "top-ten"), Go::To(Screen::HighScores)))
}

pub(crate) fn undo_tool(ui: &Ui, session: &Session) -> Tool {
    let undo = Control::button(t!(ui, "undo"), SessionRequest::Undo);
    ("undo", undo.enabled(session.can_undo()))
}
