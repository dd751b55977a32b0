//! SVG pictures. They can reach no other file, and their text is set in the game's own font.

use resvg::usvg::roxmltree::{Document, ParsingOptions};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, ImageHrefResolver, Options, Resolvers, Tree};

use super::svg_limits;
use crate::folder::{decode_text, within};
use crate::{Fault, limits};

static FONT: &[u8] = include_bytes!("../../../../assets/fonts/Nunito-ExtraBold.ttf");

struct OneFont;

impl FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(FONT, 0))
    }
}

pub(crate) fn parse(bytes: &[u8]) -> Result<Tree, Fault> {
    let text = decode_text(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes));
    let text = text.trim_start();
    if !text.starts_with('<') || !text.contains("svg") {
        return Err(Fault::NotAPicture);
    }
    within(bytes.len() as u64, limits::SVG_BYTES)?;
    svg_limits::check_text(text)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(damaged)?;
    if document.descendants().any(|node| node.has_tag_name("image")) {
        return Err(Fault::PictureInSvg);
    }
    svg_limits::check_document(&document)?;
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let resolvers = Resolvers { image_href, font: &OneFont };
    let tree = Tree::from_xmltree(&document, &Options::default(), &resolvers).map_err(damaged)?;
    svg_limits::check_tree(&tree).map(|()| tree)
}

fn damaged(error: impl ToString) -> Fault {
    Fault::DamagedPicture(error.to_string())
}
