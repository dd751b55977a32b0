//! The skin picker.

use bevy::prelude::*;
use rules::Side;
use skins::{Mood, Skin};

use super::maker::EditSkin;
use crate::base::{BackgroundTasks, Go, Screen};
use crate::features::exchange::{Exchange, Export};
use crate::features::skin_list::{page_of_skins, skin_sample};
use crate::platform::IS_PAGE;
use crate::services::locale::t;
use crate::services::skin::{ChooseSkin, Preview, Previews, SkinCatalog};
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Pager, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Skins, screen).add_observer(export);
}

#[derive(Event, Clone, Copy, Debug)]
struct ExportSkin;

fn export(_: On<ExportSkin>, catalog: Res<SkinCatalog>, mut tasks: BackgroundTasks) {
    let skin = catalog.chosen().board().clone();
    tasks.run(move || Export { name: format!("{}.zip", skin.id()), contents: skin.export_zip() });
}

fn screen(ui: Ui, catalog: Res<SkinCatalog>, mut pager: ResMut<Pager>, mut previews: ResMut<Previews>) -> View {
    let page = page_of_skins(&catalog, catalog.chosen(), &mut pager, &mut previews);
    let card = |(skin, preview): &(&Skin, Preview)| {
        let chosen = skin.id() == catalog.chosen().id();
        let control =
            Control::choice(ui.locale.skin_name(skin), chosen, ChooseSkin(skin.id().into())).preferred(chosen);
        let ink = ui.ink(&control);
        let name = row(6.0).centre().children(chosen.then(|| ui.icon("check", 20.0, ink)));
        let name = name.child(ui.sized(&control.name, 20.0).color(ink).centre());
        let sides = Side::BOTH.map(|side| ui.locale.side_name(skin, side)).join(" · ");
        let sample = skin_sample(preview, Side::Black, ui.wide_or_tall(108.0, 90.0));
        let sample = sample.style(|node| node.height = px(ui.wide_or_tall(142.0, 120.0))).rigid();
        let content = column(4.0).padding(10.0, 10.0).child(sample).child(name);
        ui.control(control, content.child(ui.sized(sides, 15.0).color(ink).centre()))
    };
    let fault = |error| {
        let icon = ui.icon("warning", 24.0, ui.colors().accent);
        ui.panel(0.0)
            .padding(14.0, 8.0)
            .rigid()
            .child(row(10.0).child(icon).child(ui.text(ui.locale.skin_error(error)).flex_1()))
    };
    let body = column(12.0)
        .children(
            catalog
                .skins
                .broken()
                .iter()
                .chain(page.iter().filter_map(|(_, preview)| preview.fault.as_ref()))
                .map(fault),
        )
        .child(way_to_mix(&ui, &catalog))
        .child(column(14.0).grid(ui.wide_or_tall(3, 2)).children(page.iter().map(card)));
    let board = catalog.chosen().board();
    let edit = (!board.is_built_in()).then(|| Control::button(t!(ui, "edit-this-skin"), EditSkin(board.id().into())));
    let own = [
        Some(ui.link("plus", Screen::SkinMaker)),
        edit.map(|edit| ui.button("skin", edit)),
        Some(ui.button("open", Control::button(t!(ui, "install-a-skin"), Exchange::Open))),
    ];
    // An island has only one side, so it would not install.
    let export = Control::button(t!(ui, "export-this-skin"), ExportSkin).enabled(catalog.chosen().island().is_none());
    let export = ui.button("save", export);
    let foot = ui.page_turner(&pager).into_iter().chain(own.into_iter().flatten().filter(|_| !IS_PAGE)).chain([export]);
    ui.page(t!(ui, "skins"), body, foot)
}

/// It shows the present pair, and is ticked while they are a mix.
fn way_to_mix(ui: &Ui, catalog: &SkinCatalog) -> View {
    let is_mix = catalog.skins.get(catalog.chosen().id()).is_none();
    let control = Control::button(t!(ui, Screen::Cast.name_key()), Go::To(Screen::Cast)).preferred(is_mix);
    let ink = ui.ink(&control);
    let [black, white] = Side::BOTH.map(|side| picture(ui.theme.portrait(side, Mood::Pleased)).square(64.0));
    let pair = row(4.0).rigid().child(black).child(ui.icon("swap", 24.0, ink)).child(white);
    let name = row(6.0).children(is_mix.then(|| ui.icon("check", 22.0, ink)));
    let about = if is_mix { ui.locale.skin_name(catalog.chosen()) } else { t!(ui, "mix-invitation") };
    let words = column(0.0)
        .flex_1()
        .child(name.child(ui.sized(&control.name, 24.0).color(ink).flex_1()))
        .child(ui.sized(about, 16.0).color(ink));
    let content = row(16.0).rigid().padding(14.0, 6.0).child(pair).child(words).child(ui.icon("next", 28.0, ink));
    ui.control(control, content)
}
