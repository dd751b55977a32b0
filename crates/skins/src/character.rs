//! A character, apart from the board and the side that it plays on.

use std::fmt;

use rules::Side;

use crate::member::Member;
use crate::{Figure, Skin, SkinError};

/// One of a skin's two sides or of its crew, to [`mix`](crate::Skins::mix) with others. Clones are cheap.
#[derive(Clone)]
pub struct Character {
    /// Never a mix.
    home: Skin,
    /// Its place among the home's members.
    index: usize,
}

impl Character {
    pub(crate) fn all_of(home: &Skin) -> impl Iterator<Item = Self> {
        (0..home.members().len()).map(|index| Self { home: home.clone(), index })
    }

    pub(crate) fn playing(Role { home, member }: Role) -> Self {
        let index = home.members().iter().position(|other| other.id == member.id);
        Self { home: home.clone(), index: index.expect("a role is one of its home's members") }
    }

    /// Such as `fox-owl--white` or `pets--crew-rex`: unique among all skins, and of ASCII letters, digits and hyphens.
    pub fn id(&self) -> &str {
        &self.role().member.id
    }

    /// One line of at most 60 characters. A crew member is by default named after its folder.
    pub fn name(&self) -> &str {
        &self.role().member.name
    }

    /// The skin that it comes from, and its side there; `None` for the crew.
    pub fn home(&self) -> (&Skin, Option<Side>) {
        (&self.home, self.role().member.side())
    }

    pub(crate) fn role(&self) -> Role<'_> {
        Role { home: &self.home, member: &self.home.members()[self.index] }
    }
}

impl fmt::Debug for Character {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Character").field(&self.id()).finish()
    }
}

/// A character on loan, with the skin that has its files.
#[derive(Clone, Copy)]
pub(crate) struct Role<'a> {
    pub home: &'a Skin,
    pub member: &'a Member,
}

impl<'a> Role<'a> {
    /// Its figure when it plays `side`. The file is read once.
    pub(crate) fn figure(self, side: Side) -> Result<Option<&'a Figure>, SkinError> {
        let opened = self.member.figures[side].get_or_init(|| Figure::open(self, side));
        opened.as_ref().map(Option::as_ref).map_err(SkinError::clone)
    }

    /// The pictures of its figure.
    pub(crate) fn figure_files(self) -> Result<Vec<&'a str>, SkinError> {
        let figure = self.figure(self.member.side().unwrap_or(Side::Black))?;
        Ok(figure.into_iter().flat_map(Figure::files).collect())
    }

    /// Reads its figure and lines, and decodes each picture that is not one of its home's [`Part`](crate::Part)s.
    pub(crate) fn check(self) -> Result<(), SkinError> {
        let table = &self.member.table;
        let mut files = self.figure_files()?;
        files.extend(table.effect_pictures().chain(table.face.as_deref()));
        if self.member.side().is_none() {
            files.extend(table.portraits().chain(table.piece.as_deref()));
        }
        files.sort_unstable();
        files.dedup();
        files.into_iter().try_for_each(|file| self.home.draw_once(file, |art| art.cover(16, 16)).map(drop))?;
        self.lines("en").map(drop)
    }
}
