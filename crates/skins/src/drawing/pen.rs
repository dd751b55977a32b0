//! The few shapes that a scene is drawn with, in pixels.

use resvg::tiny_skia::{
    BlendMode, FillRule, FilterQuality, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint, Point, Rect, Stroke,
    Transform,
};
use resvg::usvg::Node;

use crate::Rgba;
use crate::artwork::svg;

/// Where a line of text hangs on its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) struct Label<'a> {
    pub text: &'a str,
    pub size: f32,
    pub color: Rgba,
    pub anchor: Anchor,
    /// Longer text is set smaller.
    pub widest: f32,
}

fn paint(Rgba([red, green, blue, alpha]): Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// Makes a picture opaque, by putting a colour behind it.
pub(crate) fn underlay(canvas: &mut Pixmap, Rgba([red, green, blue, _]): Rgba) {
    let paint = Paint { blend_mode: BlendMode::DestinationOver, ..paint(Rgba([red, green, blue, 255])) };
    if let Some(all) = Rect::from_xywh(0.0, 0.0, canvas.width() as f32, canvas.height() as f32) {
        canvas.fill_rect(all, &paint, Transform::identity(), None);
    }
}

pub(super) fn rectangle(canvas: &mut Pixmap, [left, top, width, height]: [f32; 4], color: Rgba) {
    if let Some(rect) = Rect::from_xywh(left, top, width, height) {
        canvas.fill_rect(rect, &paint(color), Transform::identity(), None);
    }
}

/// An opaque rectangle whose corners are rounded by a stroke around a smaller one.
pub(super) fn card(canvas: &mut Pixmap, [left, top, width, height]: [f32; 4], radius: f32, color: Rgba) {
    let Some(inner) = Rect::from_xywh(left, top, width, height).and_then(|rect| rect.inset(radius, radius)) else {
        return;
    };
    let (path, Rgba([red, green, blue, _])) = (PathBuilder::from_rect(inner), color);
    let paint = paint(Rgba([red, green, blue, 255]));
    let stroke = Stroke { width: 2.0 * radius, line_join: LineJoin::Round, ..Stroke::default() };
    canvas.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    canvas.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
}

pub(super) fn ring(canvas: &mut Pixmap, centre: Point, radius: f32, width: f32, color: Rgba) {
    if let Some(circle) = PathBuilder::from_circle(centre.x, centre.y, radius) {
        canvas.stroke_path(&circle, &paint(color), &Stroke { width, ..Stroke::default() }, Transform::identity(), None);
    }
}

/// Lays a picture on whole pixels, around a centre.
pub(super) fn stamp(canvas: &mut Pixmap, picture: &Pixmap, centre: Point) {
    let corner = |middle: f32, side: u32| (middle - side as f32 / 2.0).round() as i32;
    let (left, top) = (corner(centre.x, picture.width()), corner(centre.y, picture.height()));
    canvas.draw_pixmap(left, top, picture.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}

/// The picture narrowed, as a disc looks while it turns.
pub(super) fn narrowed(picture: &Pixmap, share: f32) -> Pixmap {
    let mut narrow = crate::artwork::canvas(picture.width(), picture.height());
    let transform = Transform::from_row(share, 0.0, 0.0, 1.0, picture.width() as f32 * (1.0 - share) / 2.0, 0.0);
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    narrow.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
    narrow
}

/// Writes a line with its capitals centred on `at.y`. Text that the font cannot spell is left out.
pub(super) fn write(canvas: &mut Pixmap, label: &Label, at: Point) {
    let anchor = match label.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let Label { size, color, .. } = label;
    let text = label.text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let source = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text y="{}" font-size="{size}"
        fill="{color}" text-anchor="{anchor}">{text}</text></svg>"#,
        size * 0.35
    );
    let Ok(tree) = svg::parse(source.as_bytes()) else { return };
    let Some(Node::Text(line)) = tree.root().children().first() else { return };
    if line.layouted().iter().flat_map(|span| &span.positioned_glyphs).all(|glyph| glyph.id.0 != 0) {
        let fit = (label.widest / line.bounding_box().width()).min(1.0);
        resvg::render(&tree, Transform::from_row(fit, 0.0, 0.0, fit, at.x, at.y), &mut canvas.as_mut());
    }
}
