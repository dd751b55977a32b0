//! Playing somebody at another screen: in a room that this game hosts, in another's, or on a club's server.
//!
//! A server referees. `visit` keeps the line to it, and `seat` makes the other player one more seat at the board.

mod emotes;
mod entering;
mod entry;
mod invitation;
mod leaving;
mod lobby;
mod nearby;
mod new_room;
mod qr_code;
mod remembered;
mod room_screen;
mod seat;
mod table;
mod together;
mod visit;
mod wording;

use bevy::prelude::*;

pub(crate) use entering::{Entrance, Way};
pub(crate) use lobby::Club;
pub(crate) use table::Table;
pub(crate) use visit::Visit;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entering::plugin, visit::plugin, seat::plugin, leaving::plugin, remembered::plugin));
    app.add_plugins((together::plugin, nearby::plugin, new_room::plugin, lobby::plugin, room_screen::plugin));
    app.add_plugins((invitation::plugin, table::plugin, emotes::plugin));
}
