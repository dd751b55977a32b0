//! The real binary in a real window: Xvfb, software Vulkan and xdotool. `scripts/test` installs what this needs.
#![cfg(target_os = "linux")]

mod desktop;
mod launching;
mod playing;
mod reader;
mod sound;
