//! The voyage's islands. Each is a skin with one character, its opponent, that the picker does not list.

use include_dir::{Dir, include_dir};
use rules::{BySide, Side};

use crate::catalog::{FALLBACK, file_name};
use crate::folder::Folder;
use crate::mix::Mix;
use crate::{Skin, SkinError, Skins, ids};

static ISLANDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/voyage/islands");
/// Before the folder's name in an island's id, so that a player's skin can be called after an opponent.
const PREFIX: &str = "island-";
/// This skin is chosen for its plain board and discs, so it keeps them on every island.
const PLAIN: &str = "high-contrast";

pub(crate) fn open_all() -> impl Iterator<Item = Result<Skin, SkinError>> {
    let open = |dir: &'static Dir| {
        Skin::open(&format!("{PREFIX}{}", file_name(dir.path())), Folder::Embedded(dir), Some(&FALLBACK))
    };
    ISLANDS.dirs().map(open)
}

/// The name of the island whose skin has this id.
pub(crate) fn name_in(id: &str) -> Option<&str> {
    id.strip_prefix(PREFIX).filter(|name| ISLANDS.dirs().any(|dir| dir.path().as_os_str() == *name))
}

impl Skins {
    /// The skin of the island with this name, such as `bobbin`. Its black is the opponent, and its white the fallback
    /// skin's.
    pub fn island(&self, name: &str) -> Option<&Skin> {
        self.islands().find(|skin| skin.island() == Some(name))
    }

    /// A game on an island, for a player who has chosen the skin `visitor`: the island's board, its opponent as black,
    /// and as white whoever plays `own` in `visitor`, whose music and sounds it keeps. High contrast also keeps its
    /// board and its discs.
    pub fn visit(&self, island: &str, visitor: &Skin, own: Side) -> Option<Skin> {
        let (island, visitor) = (self.island(island)?, visitor.visitor());
        let cast = BySide { black: &island.character(Side::Black), white: &visitor.character(own) };
        let is_plain = visitor.board().id() == PLAIN;
        let board = if is_plain { visitor.board() } else { island };
        let home = ids::of_mix(visitor.board().id(), BySide::from_fn(|side| visitor.character_id(side)));
        let visit = Visit { visitor: visitor.clone(), own, has_plain_discs: is_plain };
        Some(board.with_mix(Mix::new(board, cast).on_visit(ids::of_visit(island.id(), own, &home), visit)))
    }
}

/// What makes a mix a [visit](Skins::visit).
pub(crate) struct Visit {
    /// Never a visit.
    pub visitor: Skin,
    /// The visitor's side whose character has come along.
    pub own: Side,
    /// Whether the opponent plays with the board's own discs.
    pub has_plain_discs: bool,
}

impl Skin {
    /// The name of the island that its [`board`](Self::board) belongs to, if any.
    pub fn island(&self) -> Option<&str> {
        name_in(self.board().id())
    }
}
