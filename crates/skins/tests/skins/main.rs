//! Skins as a player meets them.

mod built_in;
mod characters;
mod drawing;
mod folders;
mod making;
mod pictures;
mod player;
mod sharing;
mod sight;
mod talk;
