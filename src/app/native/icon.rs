//! The window's icon, for the task bars that find no desktop entry to take it from.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

const EMBLEM: &[u8] = include_bytes!("../../../assets/art/icon.svg");
const WIDTH: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, set_icon.run_if(on_message::<WindowCreated>));
}

/// Only the main thread has the windows.
fn set_icon(_main_thread: NonSendMarker) -> Result {
    let picture = skins::render_svg(EMBLEM, WIDTH)?;
    let icon = Icon::from_rgba(picture.to_vec(), picture.width(), picture.height())?;
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone()))));
    Ok(())
}
