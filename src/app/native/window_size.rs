//! Opens the window at the size that the player left it, or else at one that fits the screen. `--window` overrules both.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};
use storage::Document;

use super::USUAL_WINDOW;
use crate::app::flags::{Flags, SMALLEST_WINDOW};
use crate::base::Frames;
use crate::services::saving::{Flushing, Storage};

/// In logical pixels, as is the next: the room for a title bar and a task bar, which winit cannot measure.
const MARGIN: UVec2 = uvec2(40, 100);
const TITLE_BAR: UVec2 = uvec2(0, 30);
/// A drag, or a change to or from the full screen, is over by then.
const SETTLES_IN: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Flags>().window.is_none() {
        let stored: WindowSize = app.world().resource::<Storage>().load_at_launch();
        // In this order, so that a frame lies between them.
        let systems = (
            maximize_again.run_if(resource_added::<Sizes>),
            (move || stored).pipe(fit_the_screen).run_if(on_message::<WindowCreated>),
        );
        app.add_systems(PreUpdate, systems.chain());
        app.add_systems(Update, note_size.run_if(resource_exists::<Sizes>));
        app.add_systems(Last, store_size.run_if(resource_exists::<Sizes>).after(ExitSystems).before(Flushing));
    }
}

/// In logical pixels. A window that is maximized keeps the size that it will go back to.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct WindowSize {
    width: Option<u32>,
    height: Option<u32>,
    maximized: bool,
}

impl Document for WindowSize {
    const FILE: &'static str = "window.toml";
    const VERSION: u32 = 1;
}

#[derive(Resource)]
struct Sizes {
    settled: WindowSize,
    /// What the window has changed to since, and when that counts as settled.
    changing: Option<(WindowSize, Duration)>,
}

fn with_winit<T>(window: Entity, ask: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| ask(window)))
}

/// Only an open window knows its screen, so it opens unseen.
fn fit_the_screen(
    In(stored): In<WindowSize>,
    window: Single<(Entity, &mut Window)>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let monitor = with_winit(entity, |window| window.current_monitor().or_else(|| window.available_monitors().next()));
    let screen = monitor.flatten().map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
    let screen = screen.map(|size| uvec2(size.width, size.height)).filter(|size| size.min_element() > SMALLEST_WINDOW);
    let screen = screen.unwrap_or(USUAL_WINDOW + MARGIN);
    let room = screen.saturating_sub(MARGIN);
    let size = match stored.width.zip(stored.height).map(UVec2::from) {
        Some(size) => UVec2::select(size.cmple(screen - TITLE_BAR), size, room),
        None => USUAL_WINDOW.min(room),
    };
    let size = size.max(UVec2::splat(SMALLEST_WINDOW));
    window.resolution.set(size.x as f32, size.y as f32);
    window.position = WindowPosition::Centered(MonitorSelection::Current);
    window.visible = true;
    let settled = WindowSize { width: Some(size.x), height: Some(size.y), ..stored };
    commands.insert_resource(Sizes { settled, changing: None });
}

/// A window that is not yet shown cannot be maximized.
fn maximize_again(sizes: Res<Sizes>, mut window: Single<&mut Window>) {
    if sizes.settled.maximized {
        window.set_maximized(true);
    }
}

fn note_size(
    mut resized: MessageReader<WindowResized>,
    window: Single<(Entity, &Window)>,
    time: Res<Time<Real>>,
    mut sizes: ResMut<Sizes>,
    mut frames: ResMut<Frames>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let restarted = resized.read().last().map(|_| time.elapsed() + SETTLES_IN);
    let Some(due) = restarted.or(sizes.changing.map(|(_, due)| due)) else { return };
    let size = window.size().round().as_uvec2();
    let now = if window.mode != WindowMode::Windowed {
        sizes.settled
    } else if with_winit(entity, winit::window::Window::is_maximized) == Some(true) {
        WindowSize { maximized: true, ..sizes.settled }
    } else {
        WindowSize { width: Some(size.x), height: Some(size.y), maximized: false }
    };
    sizes.changing = Some((now, due));
    frames.want_in(due.saturating_sub(time.elapsed()));
}

fn store_size(
    mut exits: MessageReader<AppExit>,
    time: Res<Time<Real>>,
    storage: Res<Storage>,
    mut sizes: ResMut<Sizes>,
) {
    let is_leaving = exits.read().count() > 0;
    if let Some((size, _)) = sizes.changing.take_if(|(_, due)| is_leaving || time.elapsed() >= *due)
        && size != sizes.settled
    {
        sizes.settled = size;
        storage.run(move |store| _ = store.update(|stored: &mut WindowSize| *stored = size));
    }
}
