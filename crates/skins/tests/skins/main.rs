//! Skins as a player meets them.

mod audio;
mod built_in;
mod characters;
mod drafts;
mod drawing;
mod folders;
mod islands;
mod making;
mod mixing;
mod pictures;
mod player;
mod playlist;
mod sharing;
mod sight;
mod talk;
