//! The colours and pictures of a side's effects.

use bevy::prelude::*;
use rules::Side;
use skins::{Extra, Signature, Skin};

use super::palette::to_color;

pub(crate) struct Flair {
    /// The ground behind its figure.
    pub(crate) color: Color,
    pub(crate) glow: Color,
    pub(crate) signature: Option<Signature>,
    pub(crate) spark: Handle<Image>,
    /// A skin's own spark keeps its colours, and the plain one takes the glow.
    pub(crate) spark_tint: Color,
    pub(crate) arm: Handle<Image>,
    pub(crate) hand: Handle<Image>,
}

impl Flair {
    pub(super) fn pictures(side: Side) -> [Extra; 3] {
        [Extra::Spark(side), Extra::Arm(side), Extra::Hand(side)]
    }

    /// `painted` has the [`pictures`](Self::pictures), in their order.
    pub(super) fn new(skin: &Skin, side: Side, painted: &[Handle<Image>]) -> Self {
        let flair = skin.flair(side);
        let [spark, arm, hand] = [0, 1, 2].map(|index| painted[index].clone());
        let spark_tint = if skin.has(Extra::Spark(side)) { Color::WHITE } else { to_color(flair.glow) };
        let (color, glow) = (to_color(flair.color), to_color(flair.glow));
        Self { color, glow, signature: flair.signature, spark, spark_tint, arm, hand }
    }
}
