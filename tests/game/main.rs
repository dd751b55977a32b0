//! The whole app through its five stages, without a window. Tests act only through input, as a player does.

mod access;
mod board;
mod characters;
mod coach;
mod effects;
mod ending;
mod endurance;
mod files;
mod gestures;
mod harness;
mod help;
mod identity;
mod keeping;
mod languages;
mod maker;
mod model;
mod music;
mod pace;
mod released;
mod screens;
mod skins;
mod title;
mod tour;
mod turns;
mod typing;
