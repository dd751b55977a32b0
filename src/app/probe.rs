//! What the project's own tests and benchmarks need to see of the app. Not a stable interface.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::reflect::Typed;
use rules::{Board, Game, Side, Square};

use crate::base::{Frames, Menu, RunningTasks, Screen};
use crate::features::coach::coach_is_working;
use crate::features::library::library_is_working;
use crate::features::online::{Club, Visit};
use crate::game::ai_turn::{Hint, Thinking};
use crate::game::animation::{Disc, Effect, Moods, Opening, Playback, Talk};
use crate::game::ui::{Grid, Marks, ShapeOf};
use crate::game::validation::Session;
use crate::platform::{HeldText, SoundOutput, Waker};
use crate::services::audio::Music;
use crate::services::clipboard::Pasteboard;
use crate::services::locale::Locale;
use crate::services::saving::Storage;
use crate::services::skin::{Loading, Theme};
use crate::widgets::Layout;
use crate::widgets::input::{Focus, Targets};
use crate::widgets::view::Target;

/// The whole app, without a window, a renderer or sound. It hosts on loopback, and looks for no rooms.
#[cfg(not(target_family = "wasm"))]
pub fn headless(flags: super::Flags) -> anyhow::Result<App> {
    let mut app = App::new();
    let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    app.add_plugins(super::TurncoatPlugin::on(super::native::Surface::Headless, loopback, flags)?);
    app.insert_resource(crate::platform::Dialogs::Scripted(default()));
    app.finish();
    app.cleanup();
    Ok(app)
}

/// Hears each time that background work wakes the app. Alarms are left out: `next_frame_in` tells of them.
pub fn wake_ups(world: &mut World) -> Receiver<()> {
    let (sender, wake_ups) = channel();
    world.insert_resource(Waker::new(move || _ = sender.send(())));
    wake_ups
}

/// The names of the screen and the menu that show.
pub fn place(world: &World) -> [String; 2] {
    [format!("{:?}", **world.resource::<State<Screen>>()), format!("{:?}", **world.resource::<State<Menu>>())]
}

/// The name of every screen and every menu that there is.
pub fn places() -> Vec<String> {
    let enums = [Screen::type_info(), Menu::type_info()].map(|info| info.as_enum().expect("both are enums"));
    enums.iter().flat_map(|info| info.variant_names()).map(|&name| name.to_owned()).collect()
}

pub fn game(world: &World) -> &Game {
    world.resource::<Session>().game()
}

/// The board as it is painted: whose sprite the camera sees on each of the squares that the pointer finds.
pub fn board_drawn(world: &mut World) -> Board {
    let mut board = Board::empty(game(world).rules().size);
    let (Some(field), cells) = (grid_area(world), f32::from(board.size().get())) else { return board };
    let grid = Grid::of(world.resource::<Layout>(), board.size());
    let mut cameras = world.query::<(&Camera, &GlobalTransform)>();
    let mut discs = world.query_filtered::<(&Sprite, &InheritedVisibility, &GlobalTransform), With<Disc>>();
    let (theme, Ok((camera, eye))) = (world.resource::<Theme>(), cameras.single(world)) else { return board };
    for (sprite, _, place) in
        discs.iter(world).filter(|(sprite, visible, _)| visible.get() && sprite.color.alpha() > 0.0)
    {
        let Ok(seen_at) = camera.world_to_viewport(eye, place.translation()) else { continue };
        let at = (seen_at * camera.target_scaling_factor().unwrap_or(1.0) - field.min) / field.size() * cells;
        if let Some(square) = board.size().squares().find(|&square| grid.rect(square, 1.0).contains(at * grid.cell)) {
            board.set(square, Side::BOTH.into_iter().find(|&side| *theme.piece(side) == sprite.image));
        }
    }
    board
}

/// Where the pointer finds the squares, in physical pixels.
fn grid_area(world: &mut World) -> Option<Rect> {
    let mut nodes = world.query::<(&Target, &ComputedNode, &UiGlobalTransform)>();
    let (_, node, place) = nodes.iter(world).find(|(target, ..)| matches!(target, Target::Grid { .. }))?;
    Some(Rect::from_center_size(place.translation, node.size))
}

pub fn is_settled(world: &World) -> bool {
    world.resource::<Playback>().settled_at.is_some()
}

pub fn is_thinking(world: &World) -> bool {
    world.resource::<Thinking>().is_searching()
}

/// Whether another thread is at work on something that the app waits for.
pub fn is_working(world: &mut World) -> bool {
    let mut pictures = world.query::<&ImageNode>();
    let mut sprites = world.query::<&Sprite>();
    let server = world.resource::<AssetServer>();
    world.get_resource::<State<Loading>>().is_none_or(|loading| *loading != Loading::Done)
        || pictures.iter(world).any(|picture| server.load_state(&picture.image).is_loading())
        || sprites.iter(world).any(|sprite| server.load_state(&sprite.image).is_loading())
        || is_thinking(world)
        || world.resource::<Hint>().is_searching()
        || coach_is_working(world)
        || library_is_working(world)
        || world.get_resource::<Visit>().is_some_and(Visit::is_connecting)
        || world.get_resource::<Club>().is_some_and(Club::is_connecting)
        || world.resource::<RunningTasks>().any()
        || world.resource::<Storage>().owes_an_answer()
}

/// Waits until all that the app has saved is on the disk, for another copy to find.
pub fn flush(world: &World) {
    world.resource::<Storage>().flush();
}

/// How soon the last frame asked for another, if it did, ambient motion aside.
pub fn next_frame_in(world: &World) -> Option<Duration> {
    world.resource::<Frames>().asked
}

pub fn skin(world: &World) -> &str {
    world.resource::<Theme>().skin.id()
}

pub fn music_is_on(world: &World) -> bool {
    world.resource::<Music>().on
}

/// Connects a sound device, and returns what it plays, both channels in one. With nothing to mix, that yields `None`.
pub fn speaker(world: &World) -> impl Iterator<Item = f32> + use<> {
    let (mixer, mut heard) = rodio::mixer::mixer(rodio::math::nz!(2), rodio::math::nz!(44_100));
    world.resource::<SoundOutput>().connect(mixer);
    world.resource::<Waker>().wake();
    std::iter::from_fn(move || heard.next().zip(heard.next()).map(|(left, right)| left + right))
}

pub fn hint(world: &World) -> Option<Square> {
    world.resource::<Hint>().square
}

pub fn missing_messages(world: &World) -> Vec<String> {
    world.resource::<Locale>().missing.lock().map(|keys| keys.iter().cloned().collect()).unwrap_or_default()
}

/// The name and the place, in physical pixels, of each control that can be chosen now.
pub fn controls(world: &mut World) -> Vec<(String, Rect)> {
    let list = |targets: Targets| {
        let enabled = targets.controls().filter(|placed| placed.control.enabled);
        enabled.map(|placed| (placed.control.name.clone(), placed.rect)).collect::<Vec<_>>()
    };
    world.run_system_once(list).unwrap_or_default()
}

/// The outline of every control of this name, in reach or not.
pub fn outlines(world: &mut World, name: &str) -> Vec<Color> {
    let mut controls = world.query::<(&Target, &BorderColor)>();
    let named = |target: &Target| matches!(target, Target::Control(control) if control.name == name);
    controls.iter(world).filter(|(target, _)| named(target)).map(|(_, outline)| outline.top).collect()
}

/// The name of the control that has the keys, if the board does not.
pub fn focused(world: &mut World) -> Option<String> {
    let name = |targets: Targets, focus: Res<Focus>| Some(targets.control(focus.control)?.control.name.clone());
    world.run_system_once(name).ok()?
}

/// The middle of a square, in physical pixels.
pub fn centre_of(world: &mut World, square: Square) -> Option<Vec2> {
    let (field, size) = (grid_area(world)?, game(world).rules().size);
    let grid = Grid::of(world.resource::<Layout>(), size);
    let across = || grid.rect(square, 1.0).center() / grid.cell / f32::from(size.get());
    size.contains(square).then(|| field.min + across() * field.size())
}

/// The next Open or Save dialog will answer with this file.
#[cfg(not(target_family = "wasm"))]
pub fn answer_dialog(world: &mut World, file: std::path::PathBuf) {
    world.insert_resource(crate::platform::Dialogs::Scripted(std::sync::Arc::new(Some(file).into())));
}

pub fn clipboard(world: &mut World) -> Option<String> {
    world.run_system_once(|mut pasteboard: Pasteboard| pasteboard.read()).ok()?
}

pub fn set_clipboard(world: &mut World, text: String) {
    world.resource_mut::<HeldText>().0 = Some(text);
}

/// How many sprites lie over the discs: legal moves, the last move, lines, the cursor. A ring and its filling are two.
pub fn marks(world: &mut World) -> usize {
    world
        .query_filtered::<&InheritedVisibility, With<ShapeOf<Marks>>>()
        .iter(world)
        .filter(|visible| visible.get())
        .count()
}

/// The names of the effects that play on the board.
pub fn effects(world: &mut World) -> BTreeSet<&'static str> {
    world.query::<&Effect>().iter(world).map(|effect| effect.kind.name()).collect()
}

pub fn is_opening(world: &World) -> bool {
    world.resource::<Opening>().progress().is_some()
}

/// What a side's bubble says.
pub fn talk(world: &World, side: Side) -> Option<String> {
    world.resource::<Talk>().of(side).map(str::to_owned)
}

/// Whether the last frame asked for another for breathing and the like.
pub fn has_ambient_motion(world: &World) -> bool {
    world.resource::<Frames>().asked_for_ambient
}

/// The portrait's mood, by name.
pub fn mood(world: &World, side: Side) -> String {
    format!("{:?}", world.resource::<Moods>().of(side))
}
