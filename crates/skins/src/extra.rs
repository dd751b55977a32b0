//! The pictures of a side's effects and of its figure.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use rules::Side;
use serde::{Deserialize, Serialize};

use crate::artwork::{self, Artwork, straighten};
use crate::figure::{FigurePart, MARGIN, OUTLINE};
use crate::{Area, Fault, Skin, SkinError, limits, manifest};

const DEFAULT_SPARK: &[u8] = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
<path d="M0-48Q7-7 48 0Q7 7 0 48Q-7 7-48 0Q-7-7 0-48Z" fill="#fff"/></svg>"##;

/// A picture that a skin may have besides its [`Part`](crate::Part)s. A figure's [`Piece`](crate::Piece) gives the
/// numbered ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Extra {
    /// Square. It flies from the side's captures. A skin without one gives a white star, to be tinted.
    Spark(Side),
    /// Square, with a band through its middle third that is stretched to any length.
    Arm(Side),
    /// Square, and pointing right: the end of the arm.
    Hand(Side),
    /// A piece of the figure, in the proportions of its [`at`](crate::Piece::at).
    FigurePart(Side, u8),
    /// That piece with closed eyes.
    FigureBlink(Side, u8),
    /// That piece's silhouette, a little larger and in white.
    FigureOutline(Side, u8),
}

impl Extra {
    fn side(self) -> Side {
        match self {
            Self::Spark(side) | Self::Arm(side) | Self::Hand(side) => side,
            Self::FigurePart(side, _) | Self::FigureBlink(side, _) | Self::FigureOutline(side, _) => side,
        }
    }
}

/// The file that an extra is drawn from.
enum Source<'a> {
    Square(&'a str),
    Figure(&'a str, Area),
}

impl Skin {
    /// Whether the skin has this picture of its own. It decodes no picture; a figure with a fault has none.
    pub fn has(&self, extra: Extra) -> bool {
        matches!(self.source(extra), Ok(Some(_)))
    }

    /// Draws an extra, with alpha as in [`picture`](Self::picture). Both sides are held between 1 and 4,096.
    ///
    /// # Errors
    ///
    /// If the skin lacks it and it is no spark, as [`figure`](Self::figure), and as [`picture`](Self::picture).
    pub fn extra(&self, extra: Extra, width: u32) -> Result<RgbaImage, SkinError> {
        let home = self.role(extra.side()).home;
        match (self.source(extra)?, extra) {
            (Some(Source::Square(file)), _) => home.draw_once(file, |art| art.cover(width, width)).map(straighten),
            (Some(Source::Figure(file, at)), Extra::FigureOutline(..)) => {
                let piece = home.draw_once(file, |art| draw_piece(art, at, width))?;
                Ok(artwork::outline(&piece, OUTLINE * piece.width() as f32 / at.width))
            }
            (Some(Source::Figure(file, at)), _) => {
                home.draw_once(file, |art| draw_piece(art, at, width)).map(straighten)
            }
            (None, Extra::Spark(_)) => artwork::render_svg(DEFAULT_SPARK, width),
            (None, _) => Err(Fault::NoSuchPicture.at(home.id(), manifest::FILE)),
        }
    }

    fn source(&self, extra: Extra) -> Result<Option<Source<'_>>, SkinError> {
        let table = &self.role(extra.side()).member.table;
        Ok(match extra {
            Extra::Spark(_) => table.spark.as_deref().map(Source::Square),
            Extra::Arm(_) => table.stretch.as_ref().map(|stretch| Source::Square(&stretch.arm)),
            Extra::Hand(_) => table.stretch.as_ref().map(|stretch| Source::Square(&stretch.hand)),
            Extra::FigurePart(side, index) | Extra::FigureOutline(side, index) => {
                self.figure_part(side, index)?.map(|part| Source::Figure(&part.picture, part.piece.at))
            }
            Extra::FigureBlink(side, index) => {
                let part = self.figure_part(side, index)?;
                part.and_then(|part| Some(Source::Figure(part.blink.as_ref()?, part.piece.at)))
            }
        })
    }

    fn figure_part(&self, side: Side, index: u8) -> Result<Option<&FigurePart>, SkinError> {
        Ok(self.role(side).figure(side)?.and_then(|figure| figure.part(index)))
    }

    /// Past the cache, which keeps every picture of the skin in use: two figures can have hundreds.
    pub(crate) fn draw_once(
        &self,
        file: &str,
        draw: impl FnOnce(&Artwork) -> Result<Pixmap, Fault>,
    ) -> Result<Pixmap, SkinError> {
        Artwork::decode(&self.read(file)?).and_then(|art| draw(&art)).map_err(|fault| fault.at(self.id(), file))
    }
}

fn draw_piece(art: &Artwork, at: Area, width: u32) -> Result<Pixmap, Fault> {
    let scale = (width as f32 / at.width).min(limits::DRAWN_SIDE as f32 / at.width.max(at.height));
    let mut canvas = artwork::canvas((at.width * scale).round() as u32, (at.height * scale).round() as u32);
    // Rounding has changed the proportions a little, so each axis has its own scale.
    let margins = [MARGIN * canvas.width() as f32 / at.width, MARGIN * canvas.height() as f32 / at.height];
    art.stretch_over(&mut canvas, margins)?;
    Ok(canvas)
}
