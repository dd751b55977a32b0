//! The skin picker.

use bevy::prelude::*;
use rules::Side;
use skins::Skin;

use crate::exchange::{Exchange, Export};
use crate::job::Errands;
use crate::locale::t;
use crate::navigation::Screen;
use crate::platform::IS_PAGE;
use crate::theme::{ChooseSkin, Preview, Previews, Wardrobe};
use crate::ui::Ui;
use crate::ui::view::{AddView, Control, View, column, picture, row};
use crate::ui::widgets::Pager;

const PER_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Skins, screen).add_observer(export);
}

#[derive(Event, Clone, Copy, Debug)]
struct ExportSkin;

fn export(_: On<ExportSkin>, wardrobe: Res<Wardrobe>, mut errands: Errands) {
    let skin = wardrobe.chosen().clone();
    errands.run(move || Export { name: format!("{}.zip", skin.id()), contents: skin.export_zip() });
}

/// The skins on the present page, which is at first the one that has `chosen`.
pub(super) fn page_of_skins<'a>(
    wardrobe: &'a Wardrobe,
    chosen: &Skin,
    pager: &mut Pager,
    previews: &mut Previews,
) -> Vec<(&'a Skin, Preview)> {
    let skins = wardrobe.skins.iter().as_slice();
    let chosen = skins.iter().position(|skin| skin.id() == chosen.id());
    skins[pager.range_following(chosen, skins.len(), PER_PAGE)].iter().map(|skin| (skin, previews.of(skin))).collect()
}

fn screen(ui: Ui, wardrobe: Res<Wardrobe>, mut pager: ResMut<Pager>, mut previews: ResMut<Previews>) -> View {
    let page = page_of_skins(&wardrobe, wardrobe.chosen(), &mut pager, &mut previews);
    let card = |(skin, preview): &(&Skin, Preview)| {
        let chosen = skin.id() == wardrobe.chosen().id();
        let control =
            Control::choice(ui.locale.skin_name(skin), chosen, ChooseSkin(skin.id().into())).preferred(chosen);
        let ink = ui.ink(&control);
        let name = row(6.0).centre().children(chosen.then(|| ui.icon("check", 20.0, ink)));
        let name = name.child(ui.sized(&control.name, 20.0).color(ink).centre());
        let sides = Side::BOTH.map(|side| ui.locale.side_name(skin, side)).join(" · ");
        let sample = ui.skin_sample(preview, Side::Black, ui.wide_or_tall(120.0, 90.0));
        let content =
            column(4.0).padding(10.0, 10.0).child(sample.min_height(ui.wide_or_tall(170.0, 130.0))).child(name);
        ui.control(control, content.child(ui.sized(sides, 15.0).color(ink).centre()))
    };
    let fault = |error| {
        let icon = ui.icon("warning", 24.0, ui.colors().accent);
        ui.panel(0.0)
            .padding(14.0, 8.0)
            .rigid()
            .child(row(10.0).child(icon).child(ui.text(ui.locale.skin_error(error)).share()))
    };
    let body = column(12.0)
        .children(
            wardrobe
                .skins
                .broken()
                .iter()
                .chain(page.iter().filter_map(|(_, preview)| preview.fault.as_ref()))
                .map(fault),
        )
        .child(column(14.0).grid(ui.wide_or_tall(3, 2)).children(page.iter().map(card)));
    let own = [
        ui.link("plus", Screen::SkinMaker),
        ui.button("open", Control::button(t!(ui, "install-a-skin"), Exchange::Open)),
    ];
    let export = ui.button("save", Control::button(t!(ui, "export-this-skin"), ExportSkin));
    let foot = ui.page_turner(&pager).into_iter().chain(own.into_iter().filter(|_| !IS_PAGE)).chain([export]);
    ui.page(t!(ui, "skins"), body, foot)
}

impl Ui<'_> {
    /// A skin's two pieces on its board.
    pub(crate) fn skin_sample(&self, preview: &Preview, first: Side, piece: f32) -> View {
        let cloth = picture(preview.board.clone()).style(|node| {
            (node.position_type, node.width, node.aspect_ratio) = (PositionType::Absolute, percent(100), Some(1.0));
        });
        let pieces = [first, !first].map(|side| picture(preview.pieces[side].clone()).square(piece));
        row(piece * 0.1).centre().clip().child(cloth).children(pieces)
    }
}
