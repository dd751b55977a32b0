//! What the project's own tests and benchmarks need to see of the app. Not a stable interface.

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::reflect::Typed;
use rules::{Board, Game, Side, Square};

use crate::ai_turn::{Hint, Thinking};
use crate::animation::{Disc, Playback};
use crate::exchange::{Dialogs, Pasteboard};
use crate::frames::Waker;
use crate::input::Targets;
use crate::navigation::{Menu, Screen};
use crate::platform::Surface;
use crate::session::Session;
use crate::theme::{Loading, Theme};
use crate::ui::view::{Slot, Target};

/// The whole app, without a window, a renderer or sound.
pub fn headless(flags: crate::Flags) -> anyhow::Result<App> {
    let mut app = crate::app(flags, Surface::Headless)?;
    app.insert_resource(Dialogs::Scripted(default()));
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

/// The board as it is painted: whose picture can be seen on each square.
pub fn board_drawn(world: &mut World) -> Board {
    let mut places = world.query::<(&Target, &ComputedNode, &UiGlobalTransform)>();
    let mut discs = world.query_filtered::<(&ImageNode, &InheritedVisibility, &UiGlobalTransform), With<Disc>>();
    let squares: Vec<_> = places
        .iter(world)
        .filter_map(|(target, node, place)| match target {
            Target::Square(square) => Some((*square, Rect::from_center_size(place.translation, node.size))),
            _ => None,
        })
        .collect();
    let theme = world.resource::<Theme>();
    let mut board = Board::empty(game(world).rules().size);
    for (picture, visible, place) in discs.iter(world) {
        let square = squares.iter().find(|(_, rect)| rect.contains(place.translation));
        if let Some(&(square, _)) = square.filter(|_| visible.get() && picture.color.alpha() > 0.0) {
            board.set(square, Side::BOTH.into_iter().find(|&side| *theme.piece(side) == picture.image));
        }
    }
    board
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
    let server = world.resource::<AssetServer>();
    world.get_resource::<State<Loading>>().is_none_or(|loading| *loading != Loading::Done)
        || pictures.iter(world).any(|picture| server.load_state(&picture.image).is_loading())
        || is_thinking(world)
        || world.resource::<Hint>().is_searching()
        || crate::coach::is_working(world)
        || world.resource::<crate::job::RunningErrands>().any()
}

/// How soon the last frame asked for another, if it did.
pub fn next_frame_in(world: &World) -> Option<Duration> {
    world.resource::<crate::frames::Frames>().asked
}

pub fn skin(world: &World) -> &str {
    world.resource::<Theme>().skin.id()
}

pub fn music_is_on(world: &World) -> bool {
    world.resource::<crate::audio::Music>().on
}

/// Connects a sound device, and returns what it plays, both channels in one. With nothing to mix, that yields `None`.
pub fn speaker(world: &World) -> impl Iterator<Item = f32> + use<> {
    let (mixer, mut heard) = rodio::mixer::mixer(rodio::math::nz!(2), rodio::math::nz!(44_100));
    world.resource::<crate::audio::SoundOutput>().connect(mixer);
    world.resource::<Waker>().wake();
    std::iter::from_fn(move || heard.next().zip(heard.next()).map(|(left, right)| left + right))
}

pub fn hint(world: &World) -> Option<Square> {
    world.resource::<Hint>().square
}

pub fn missing_messages(world: &World) -> Vec<String> {
    world
        .resource::<crate::locale::Locale>()
        .missing
        .lock()
        .map(|keys| keys.iter().cloned().collect())
        .unwrap_or_default()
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
    let name =
        |targets: Targets, focus: Res<crate::input::Focus>| Some(targets.control(focus.control)?.control.name.clone());
    world.run_system_once(name).ok()?
}

/// The middle of a square, in physical pixels.
pub fn centre_of(world: &mut World, square: Square) -> Option<Vec2> {
    let mut places = world.query::<(&Target, &UiGlobalTransform)>();
    places.iter(world).find(|(target, _)| **target == Target::Square(square)).map(|(_, place)| place.translation)
}

/// The next Open or Save dialog will answer with this file.
pub fn answer_dialog(world: &mut World, file: std::path::PathBuf) {
    world.insert_resource(Dialogs::Scripted(std::sync::Arc::new(Some(file).into())));
}

pub fn clipboard(world: &mut World) -> Option<String> {
    world.run_system_once(|mut pasteboard: Pasteboard| pasteboard.read()).ok()?
}

pub fn set_clipboard(world: &mut World, text: String) {
    let _ = world.run_system_once(move |mut pasteboard: Pasteboard| pasteboard.hold(text.clone()));
}

/// How many things are drawn over the discs: legal moves, the last move, lines, the cursor.
pub fn marks(world: &mut World) -> usize {
    let count = |slots: Query<(Entity, &Slot)>,
                 family: Query<&Children>,
                 painted: Query<(&BackgroundColor, &BorderColor)>| {
        let all =
            slots.iter().filter(|(_, slot)| **slot == Slot::Marks).flat_map(|(slot, _)| family.iter_descendants(slot));
        painted.iter_many(all).filter(|(fill, border)| fill.0.alpha() + border.top.alpha() > 0.0).count()
    };
    world.run_system_once(count).unwrap_or_default()
}

/// The portrait's mood, by name.
pub fn mood(world: &World, side: Side) -> String {
    format!("{:?}", world.resource::<crate::animation::Moods>().of(side))
}
