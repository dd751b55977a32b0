//! Turncoat: themed, animated Reversi. `docs/architecture.md` is the guide to this tree.
//!
//! Each folder imports only from those beneath it here.
//!
//! | Folder | Holds |
//! |---|---|
//! | `app` | the flags, Bevy's own set-up, and the window or the page around the game |
//! | `features` | what a player can do: each owns its state, its screens and its shortcuts |
//! | `game` | the five stages that every move passes, and the session that they share |
//! | `widgets` | views, controls, focus and the ordered queue of input, with no Reversi in them |
//! | `services` | what is saved, the language, the skin and the sound |
//! | `base` | the order of a frame, screens, notices, frames on demand and background tasks |
//! | `platform` | threads, dialogs, the clipboard and the sound device, on the desktop and in a page |

mod app;
mod base;
mod features;
mod game;
mod platform;
mod services;
mod widgets;

#[cfg(target_family = "wasm")]
pub use app::play;
#[doc(hidden)]
pub use app::probe;
pub use app::{Flags, TurncoatPlugin, run};
#[cfg(target_family = "wasm")]
pub use platform::worker::work;
