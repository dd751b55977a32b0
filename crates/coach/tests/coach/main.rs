//! The coach as a player meets it.

mod accuracy;
mod advice;
mod consistency;
mod explanations;
mod games;
mod lessons;
mod medals;
mod progress;
mod puzzles;
mod review;
mod rival;
mod voyage;
mod words;
