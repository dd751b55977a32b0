//! What the project's own tests and benchmarks need to see of the app. Not a stable interface.

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use rules::{Board, Game, Square};

use crate::ai_turn::{Hint, Thinking};
use crate::animation::{Disc, Face, Playback};
use crate::exchange::{Dialogs, Pasteboard};
use crate::input::Targets;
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

pub fn game(world: &World) -> &Game {
    world.resource::<Session>().game()
}

/// The faces that the discs show.
pub fn board_drawn(world: &mut World) -> Board {
    let mut board = Board::empty(game(world).rules().size);
    world.query::<(&Disc, &Face)>().iter(world).for_each(|(disc, face)| board.set(disc.0, face.0));
    board
}

pub fn is_settled(world: &World) -> bool {
    world.resource::<Playback>().settled_at.is_some()
}

/// Whether another thread is at work on something that the app waits for.
pub fn is_working(world: &World) -> bool {
    world.get_resource::<State<Loading>>().is_none_or(|loading| *loading != Loading::Done)
        || world.resource::<Thinking>().is_searching()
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
    let _ = world.run_system_once(move |mut pasteboard: Pasteboard| pasteboard.write(text.clone()));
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
pub fn mood(world: &World, side: rules::Side) -> String {
    format!("{:?}", world.resource::<crate::animation::Moods>().of(side))
}
