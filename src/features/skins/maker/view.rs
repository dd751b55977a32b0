//! The maker's screen.

use bevy::prelude::*;
use rules::Side;
use skins::{Picture, TuneFile};

use super::crop::{Crop, Step};
use super::files::{AskFor, Part, Paste, Remove};
use super::previews::Discs;
use super::save::Save;
use super::{EditSkin, StartFrom, Task, Workbench, name_field};
use crate::base::{Go, Menu, Screen};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::Arrow;
use crate::widgets::view::{AddView, Control, View, column, picture, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::SkinMaker, screen).add_observer(switch_character);
    app.add_observer(|browse: On<Browse>, mut commands: Commands| commands.trigger(AskFor(Part::Piece(browse.0))));
}

/// Does what a click on the disc does. Two controls cannot share an event, which is also their identity.
#[derive(Event, Clone, Copy, Debug)]
struct Browse(Side);

#[derive(Event, Clone, Copy, Debug)]
struct KeepCharacter(Side);

fn switch_character(keep: On<KeepCharacter>, mut bench: ResMut<Workbench>) {
    bench.draft.sides[keep.0].keeps_character ^= true;
}

fn screen(ui: Ui, bench: Res<Workbench>, discs: Res<Discs>) -> View {
    let (title, help) = match &bench.task {
        Task::New => (t!(ui, "make-your-own"), t!(ui, "maker-help")),
        Task::Copy(_) => (t!(ui, "make-your-own"), t!(ui, "maker-copy-help")),
        Task::Edit(skin) => (t!(ui, "maker-edit-title"), t!(ui, "maker-edit-help", name = skin.name())),
    };
    let has_picture = Side::BOTH.into_iter().any(|side| bench.draft.sides[side].picture.is_some());
    let help = if has_picture && !bench.task.is_edit() { t!(ui, "maker-crop-help") } else { help };
    let help = ui.panel(8.0).padding(14.0, 10.0).rigid().child(tasks(&ui, &bench.task)).child(ui.text(help).centre());
    let extras = [
        extra(&ui, "skin", "add-a-background", Part::Background, bench.draft.background.as_ref().map(Picture::name)),
        extra(&ui, "music-on", "add-a-tune", Part::Music, bench.draft.music.as_ref().map(TuneFile::name)),
    ];
    let body = column(10.0)
        .child(help)
        .child(ui.spread(Side::BOTH.map(|side| side_panel(&ui, &bench, discs.of(side), side))))
        .child(column(ui.wide_or_tall(16.0, 8.0)).grid(ui.wide_or_tall(2, 1)).children(extras));
    let (icon, key) = match bench.task {
        _ if bench.is_saving => ("clock", "drawing"),
        Task::Edit(_) => ("save", "save"),
        _ => ("play", "play"),
    };
    let save = Control::button(t!(ui, key), Save).enabled(bench.can_save()).preferred(bench.can_save());
    let delete = Control::button(t!(ui, "delete-this-skin"), Go::Open(Menu::DeleteSkin)).enabled(!bench.is_saving);
    let delete = bench.task.is_edit().then(|| ui.button("trash", delete));
    let save = ui.button(icon, save).width(if delete.is_some() { 190.0 } else { 280.0 });
    ui.page(title, body, delete.into_iter().chain([save]))
}

fn tasks(ui: &Ui, task: &Task) -> View {
    let mut choices = vec![
        Control::choice(t!(ui, "maker-new"), matches!(task, Task::New), StartFrom::Nothing),
        Control::choice(t!(ui, "maker-copy"), matches!(task, Task::Copy(_)), StartFrom::SkinInUse),
    ];
    let own = if let Task::Edit(skin) = task { skin } else { ui.theme.skin.board() };
    if !own.is_built_in() {
        choices.push(Control::choice(t!(ui, "edit-this-skin"), task.is_edit(), EditSkin(own.id().into())));
    }
    column(8.0).grid(choices.len() as u16).children(choices.into_iter().map(|control| ui.choice(control)))
}

fn side_panel(ui: &Ui, bench: &Workbench, preview: Option<Handle<Image>>, side: Side) -> View {
    let (part, draft) = (Part::Piece(side), &bench.draft.sides[side]);
    let size = ui.wide_or_tall(216.0, 176.0);
    let choose = Control::choice(t!(ui, format!("picture-for-{side}")), false, AskFor(part));
    let disc = match preview.filter(|_| !bench.awaited.contains_key(&part)) {
        Some(preview) => picture(preview).square(size),
        None => {
            let is_coming = bench.awaited.contains_key(&part) || draft.picture.is_some();
            let icon = ui.icon(if is_coming { "clock" } else { "plus" }, 48.0, ui.colors().accent);
            let ring = column(2.0).centre().square(size - 12.0).border(4.0, ui.colors().muted).circle();
            ring.padding(18.0, 0.0).child(icon).child(ui.sized(&choose.name, 15.0).centre())
        }
    };
    let disc = ui.control(choose, row(0.0).centre().square(size + 4.0).child(disc));
    let name = t!(ui, format!("name-for-{side}"));
    let field = ui.field(name_field(side), name.clone(), &bench.default_name(side, &ui.locale), false);
    let has_character = bench.task.skin().is_some_and(|skin| skin.is_more_than_a_piece(side));
    let keep = Control::switch(t!(ui, "keep-character"), draft.keeps_character, KeepCharacter(side));
    ui.panel(6.0)
        .padding(14.0, 12.0)
        .child(row(12.0).rigid().child(disc).child(tools(ui, bench, side).flex_1()))
        .child(ui.small(name))
        .child(field)
        .children((has_character && draft.picture.is_some()).then(|| ui.switch(keep)))
}

/// Each is spoken with its side's name, since both sides have the same.
fn tools(ui: &Ui, bench: &Workbench, side: Side) -> View {
    let named = |key: &str| t!(ui, "for-side", what = t!(ui, key), side = t!(ui, format!("side-{side}")));
    let key_pad = [
        (Step::ZoomOut, "zoom-out", "minus", 0.0),
        (Step::Move(Arrow::Up), "move-up", "back", 90.0),
        (Step::ZoomIn, "zoom-in", "plus", 0.0),
        (Step::Move(Arrow::Left), "move-left", "back", 0.0),
        (Step::Move(Arrow::Down), "move-down", "back", 270.0),
        (Step::Move(Arrow::Right), "move-right", "back", 180.0),
    ];
    let key_pad = key_pad.map(|(step, key, icon, degrees)| {
        let control = Control::button(named(key), Crop(side, step)).enabled(bench.can_crop(side));
        let icon = ui.icon(icon, 24.0, ui.ink(&control)).transform(UiTransform::from_rotation(Rot2::degrees(degrees)));
        ui.control(control, row(0.0).centre().min_height(48.0).child(icon))
    });
    let has_picture = bench.draft.sides[side].picture.is_some();
    let tile = |icon, key, control: Control| {
        let ink = ui.ink(&control);
        let content = row(6.0).centre().padding(4.0, 2.0).min_height(48.0).child(ui.icon(icon, 20.0, ink));
        ui.control(control, content.child(ui.sized(t!(ui, key), 16.0).color(ink).centre()))
    };
    let paste = tile("paste", "paste", Control::button(named("paste"), Paste(Some(side))));
    let remove = Control::button(named("remove-picture"), Remove(Part::Piece(side))).enabled(has_picture);
    let choose = tile("open", "choose-picture", Control::button(named("choose-picture"), Browse(side)));
    column(6.0)
        .child(choose)
        .child(
            row(6.0)
                .stretch()
                .child(paste.flex_1())
                .child(ui.icon_button("close", remove).style(|node| node.height = Val::Auto)),
        )
        .child(column(6.0).grid(3).children(key_pad))
}

/// The background or the tune.
fn extra(ui: &Ui, icon: &str, key: &str, part: Part, file: Option<&str>) -> View {
    let choose = Control::button(file.map_or_else(|| t!(ui, key), |file| ui.shortened(file, 32)), AskFor(part));
    let remove = file.map(|file| Control::button(t!(ui, "remove-file", file = file), Remove(part)));
    row(6.0).child(ui.button(icon, choose).flex_1()).children(remove.map(|control| ui.icon_button("close", control)))
}
