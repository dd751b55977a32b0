//! A page of skins to choose from, and a sample of one.

use bevy::prelude::*;
use rules::Side;
use skins::Skin;

use crate::services::skin::{Preview, Previews, SkinCatalog};
use crate::widgets::Pager;
use crate::widgets::view::{View, picture, row};

const PER_PAGE: usize = 12;

/// The skins on the present page, which is at first the one that has `chosen`.
pub(crate) fn page_of_skins<'a>(
    catalog: &'a SkinCatalog,
    chosen: &Skin,
    pager: &mut Pager,
    previews: &mut Previews,
) -> Vec<(&'a Skin, Preview)> {
    let skins = catalog.skins.iter().as_slice();
    let chosen = skins.iter().position(|skin| skin.id() == chosen.board().id());
    skins[pager.range_following(chosen, skins.len(), PER_PAGE)].iter().map(|skin| (skin, previews.of(skin))).collect()
}

/// A skin's two pieces on its board.
pub(crate) fn skin_sample(preview: &Preview, first: Side, piece: f32) -> View {
    let cloth = picture(preview.board.clone()).style(|node| {
        (node.position_type, node.width, node.aspect_ratio) = (PositionType::Absolute, percent(100), Some(1.0));
    });
    let pieces = [first, !first].map(|side| picture(preview.pieces[side].clone()).square(piece));
    row(piece * 0.1).centre().clip().child(cloth).children(pieces)
}
