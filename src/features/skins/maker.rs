//! Make your own skin: two pictures and two names, and if you like a background and a tune.

use std::path::PathBuf;

use bevy::prelude::*;
use image::RgbaImage;
use rules::{BySide, Side};
use skins::{NewSkin, SkinError};

use crate::base::{BackgroundTasks, Go, Listening, Notice, Screen};
use crate::features::new_game::{Start, preset_setup};
use crate::game::validation::{Mode, Session};
use crate::platform::{Dialogs, NoFile};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::services::skin::{SkinAdded, piece_texture};
use crate::widgets::Ui;
use crate::widgets::input::{Field, Typed, Typing};
use crate::widgets::view::{AddView, Control, View, column, picture, row};

const PREVIEW_WIDTH: u32 = 300;
const TUNE_ENDINGS: [&str; 5] = ["ogg", "oga", "mp3", "wav", "flac"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workbench>().add_screen(Screen::SkinMaker, screen);
    app.add_observer(ask_for_file)
        .add_observer(take_file)
        .add_observer(show_preview)
        .add_observer(make_skin)
        .add_observer(play_in_new_skin);
    app.add_systems(Update, take_drops.in_set(Listening));
}

#[derive(Resource, Default)]
struct Workbench {
    pieces: BySide<Option<PathBuf>>,
    previews: BySide<Option<Handle<Image>>>,
    background: Option<PathBuf>,
    music: Option<PathBuf>,
    making: bool,
}

/// Triggered, it asks for that part's file.
#[derive(Event, Clone, Copy, Debug)]
enum Part {
    Piece(Side),
    Background,
    Music,
}

#[derive(Event)]
struct Offered(Part, Result<PathBuf, NoFile>);

#[derive(Event)]
struct Previewed(Side, PathBuf, Result<RgbaImage, SkinError>);

#[derive(Event, Clone, Copy, Debug)]
struct Make;

impl Workbench {
    fn slot(&mut self, part: Part) -> &mut Option<PathBuf> {
        match part {
            Part::Piece(side) => &mut self.pieces[side],
            Part::Background => &mut self.background,
            Part::Music => &mut self.music,
        }
    }
}

fn name_field(side: Side) -> Field {
    Field::Name(if side == Side::Black { "black side" } else { "white side" })
}

fn ask_for_file(part: On<Part>, dialogs: Res<Dialogs>, locale: Res<Locale>, mut tasks: BackgroundTasks) {
    let (part, title, dialogs) = (*part, t!(locale, "make-your-own"), dialogs.clone());
    tasks.run(move || Offered(part, dialogs.choose_file(&title)));
}

/// Dropped pictures fill the first side, the second, and then the background.
fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    for drop in drops.read().filter(|_| *screen == Screen::SkinMaker) {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        let is_tune =
            path.extension().is_some_and(|ending| TUNE_ENDINGS.iter().any(|tune| ending.eq_ignore_ascii_case(tune)));
        let free_side = Side::BOTH.into_iter().find(|&side| bench.pieces[side].is_none());
        let part = if is_tune { Part::Music } else { free_side.map_or(Part::Background, Part::Piece) };
        *bench.slot(part) = Some(path.clone());
        commands.trigger(Offered(part, Ok(path.clone())));
    }
}

fn take_file(offered: On<Offered>, mut bench: ResMut<Workbench>, mut tasks: BackgroundTasks, mut commands: Commands) {
    let path = match &offered.1 {
        Ok(path) => path.clone(),
        Err(no_file) => return commands.trigger(*no_file),
    };
    *bench.slot(offered.0) = Some(path.clone());
    if let Part::Piece(side) = offered.0 {
        bench.previews[side] = None;
        tasks.run(move || Previewed(side, path.clone(), skins::picture_preview(&path, side, PREVIEW_WIDTH)));
    }
}

fn show_preview(
    previewed: On<Previewed>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let Previewed(side, path, preview) = previewed.event();
    match preview {
        _ if bench.pieces[*side].as_ref() != Some(path) => {}
        Ok(preview) => bench.previews[*side] = Some(images.add(piece_texture(preview))),
        Err(error) => {
            bench.pieces[*side] = None;
            commands.trigger(Notice::warning(locale.skin_error(error)));
        }
    }
}

fn make_skin(
    _: On<Make>,
    storage: Res<Storage>,
    typed: Res<Typed>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
    mut tasks: BackgroundTasks,
) {
    let (Some(folder), Some(black), Some(white)) =
        (storage.themes_dir(), bench.pieces.black.clone(), bench.pieces.white.clone())
    else {
        return;
    };
    let name = |side| match typed.get(name_field(side)).trim() {
        "" => t!(locale, format!("side-{side}")),
        name => name.to_owned(),
    };
    let (background, music) = (bench.background.clone(), bench.music.clone());
    let new = NewSkin { pieces: BySide { black, white }, names: BySide::from_fn(name), background, music };
    bench.making = true;
    tasks.run(move || SkinAdded(skins::create(&folder, &new)));
}

/// Straight to the board in the new skin: the game in play if there is one, or else a new one.
fn play_in_new_skin(added: On<SkinAdded>, session: Res<Session>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    if !std::mem::take(&mut bench.making) {
        return;
    }
    let Ok(skin) = &added.0 else {
        // The two pieces have been previewed, so the fault is in one of these.
        (bench.background, bench.music) = (None, None);
        return;
    };
    *bench = default();
    for side in Side::BOTH {
        commands.trigger(Typing::Clear(name_field(side)));
    }
    if session.mode() == Mode::Play && session.outcome().is_none() {
        commands.trigger(Go::To(Screen::Board));
    } else {
        commands.trigger(Start::Setup(storage::Setup { theme: skin.id().into(), ..preset_setup(default()) }));
    }
}

fn screen(ui: Ui, bench: Res<Workbench>) -> View {
    let side = |side: Side| {
        let control = Control::choice(t!(ui, format!("picture-for-{side}")), false, Part::Piece(side));
        let size = ui.wide_or_tall(210.0, 130.0);
        let waiting = if bench.pieces[side].is_some() { "clock" } else { "plus" };
        let empty = row(0.0).centre().square(size).border(4.0, ui.colors().muted).circle().child(ui.icon(
            waiting,
            64.0,
            ui.colors().accent,
        ));
        let disc = bench.previews[side].clone().map_or(empty, |preview| picture(preview).square(size));
        let content = column(8.0).centre().padding(10.0, 14.0).child(disc).child(ui.text(&control.name).centre());
        let name = t!(ui, format!("name-for-{side}"));
        let field = ui.field(name_field(side), name.clone(), &t!(ui, format!("side-{side}")), false);
        ui.panel(8.0).child(ui.control(control, content)).child(ui.small(name)).child(field)
    };
    let extra = |icon, key, part, chosen: &Option<PathBuf>| {
        let file = chosen.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy().into_owned());
        ui.button(icon, Control::button(file.unwrap_or_else(|| t!(ui, key)), part))
    };
    let extras = [
        extra("skin", "add-a-background", Part::Background, &bench.background),
        extra("music-on", "add-a-tune", Part::Music, &bench.music),
    ];
    let body = column(14.0)
        .child(ui.text(t!(ui, "maker-help")))
        .child(column(16.0).grid(2).children(Side::BOTH.map(side)))
        .child(column(16.0).grid(ui.wide_or_tall(2, 1)).children(extras));
    let ready = bench.previews.black.is_some() && bench.previews.white.is_some() && !bench.making;
    let make =
        Control::button(t!(ui, if bench.making { "drawing" } else { "play" }), Make).enabled(ready).preferred(ready);
    ui.page(t!(ui, "make-your-own"), body, [ui.button("play", make).width(280.0)])
}
