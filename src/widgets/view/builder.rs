//! The words that views are written in. Lengths are UI units, which `Layout` scales to the window.

use std::fmt::Debug;

use bevy::prelude::*;

use super::control::Target;
use super::{Content, Element, Key, Paint, Spoken, View};

/// Children side by side, centred on their line.
pub(crate) fn row(gap: f32) -> View {
    View::default()
        .style(|node| (node.align_items, node.column_gap, node.row_gap) = (AlignItems::Center, px(gap), px(gap)))
}

/// Children one above the other, each as wide as the column.
pub(crate) fn column(gap: f32) -> View {
    View::default().style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
}

pub(crate) fn picture(image: Handle<Image>) -> View {
    View::holding(Content::Picture(image, Color::WHITE))
}

/// Content.
impl View {
    pub(super) fn holding(content: Content) -> Self {
        Self { element: Element { content, ..default() }, children: Vec::new() }
    }

    pub(crate) fn text(text: impl Into<String>, font: Handle<Font>, size: f32, color: Color) -> Self {
        let font = TextFont::from_font_size(size).with_font(font);
        Self::holding(Content::Text(text.into(), font, color, Justify::Left, LineBreak::WordOrCharacter))
    }

    pub(crate) fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Takes an `Option` as well as a list.
    pub(crate) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn keyed(mut self, key: &impl Debug) -> Self {
        self.element.key = Key::of(key);
        self
    }

    pub(crate) fn target(mut self, target: Target) -> Self {
        self.element.target = Some(target);
        self
    }

    pub(crate) fn spoken(mut self, spoken: Spoken) -> Self {
        self.element.spoken = Some(spoken);
        self
    }

    pub(crate) fn when(self, condition: bool, change: impl FnOnce(Self) -> Self) -> Self {
        if condition { change(self) } else { self }
    }
}

/// Layout.
impl View {
    pub(crate) fn style<T>(mut self, change: impl FnOnce(&mut Node) -> T) -> Self {
        change(&mut self.element.node);
        self
    }

    pub(crate) fn size(self, width: f32, height: f32) -> Self {
        self.style(|node| (node.width, node.height) = (px(width), px(height))).rigid()
    }

    pub(crate) fn square(self, side: f32) -> Self {
        self.size(side, side)
    }

    /// This wide, or as wide as there is room for.
    pub(crate) fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.max_width) = (px(width), percent(100)))
    }

    pub(crate) fn min_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height)).rigid()
    }

    pub(crate) fn padding(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub(crate) fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    /// An equal share of a row, whatever the content.
    pub(crate) fn flex_1(self) -> Self {
        // Bevy takes a text's least width for its width, so a text shares through a wrapper.
        let sharer = if matches!(self.element.content, Content::Text(..)) { column(0.0).child(self) } else { self };
        sharer.grow().style(|node| (node.flex_basis, node.min_width, node.flex_shrink) = (px(0), px(0), 1.0))
    }

    pub(crate) fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }

    pub(crate) fn wrap(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub(crate) fn stretch(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub(crate) fn clip(self) -> Self {
        self.style(|node| (node.overflow, node.min_width) = (Overflow::clip(), px(0)))
    }

    /// Centres the children, or the lines of a text.
    pub(crate) fn centre(mut self) -> Self {
        if let Content::Text(.., justify, _) = &mut self.element.content {
            *justify = Justify::Center;
            return self;
        }
        self.style(|node| (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center))
    }

    pub(crate) fn one_line(mut self) -> Self {
        if let Content::Text(.., line_break) = &mut self.element.content {
            *line_break = LineBreak::NoWrap;
        }
        self.rigid()
    }

    /// Makes every control in the view at least this wide and this tall.
    pub(super) fn enlarge_controls(&mut self, least: f32) {
        if let Element { target: Some(Target::Control(_)), node, .. } = &mut self.element {
            for length in [&mut node.min_width, &mut node.min_height] {
                *length = px(if let Val::Px(own) = *length { own.max(least) } else { least });
            }
        }
        for child in &mut self.children {
            child.enlarge_controls(least);
        }
    }

    /// Children in equal columns.
    pub(crate) fn grid(self, columns: u16) -> Self {
        self.stretch().rigid().style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
            node.column_gap = node.row_gap;
        })
    }

    /// Placed in its parent, in UI units.
    pub(crate) fn at(self, rect: Rect) -> Self {
        self.place(rect, px)
    }

    /// Placed in its parent, where 1 is the parent's width or height.
    pub(crate) fn at_fraction(self, rect: Rect) -> Self {
        self.place(rect, |fraction| percent(fraction * 100.0))
    }

    pub(crate) fn cover(self) -> Self {
        self.at_fraction(Rect::new(0.0, 0.0, 1.0, 1.0))
    }

    fn place(self, rect: Rect, unit: fn(f32) -> Val) -> Self {
        self.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (unit(rect.min.x), unit(rect.min.y));
            (node.width, node.height) = (unit(rect.width()), unit(rect.height()));
        })
    }

    /// Lets this column scroll where it does not fit, with a bar that shows how far.
    pub(crate) fn scrolling(self, bar: Color) -> Self {
        let content = self.style(|node| (node.flex_shrink, node.flex_grow) = (0.0, 1.0));
        let viewport = column(0.0).grow().padding(4.0, 4.0).child(content).style(|node| {
            (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0));
        });
        let thumb = Self::holding(Content::Thumb).fill(bar).round(3.0).style(|node| {
            (node.position_type, node.display) = (PositionType::Absolute, Display::None);
            (node.right, node.width) = (px(-6), px(5));
        });
        // The margin undoes the padding, which keeps focus rings from being clipped.
        let frame = column(0.0).grow().style(|node| (node.min_height, node.margin) = (px(0), px(-4).all()));
        frame.child(viewport).child(thumb)
    }
}

/// Looks.
impl View {
    /// The colour of a text, the tint of a picture, or else the background.
    pub(crate) fn color(mut self, color: Color) -> Self {
        match &mut self.element.content {
            Content::Text(_, _, old, ..) | Content::Picture(_, old) => *old = color,
            _ => return self.fill(color),
        }
        self
    }

    pub(crate) fn fill(mut self, color: Color) -> Self {
        self.element.fill = Paint(color);
        self
    }

    pub(crate) fn gradient(mut self, top: Color, bottom: Color) -> Self {
        self.element.gradient = Some((top, bottom));
        self
    }

    pub(crate) fn border(mut self, width: f32, color: Color) -> Self {
        self.element.border = Paint(color);
        self.style(|node| node.border = px(width).all())
    }

    pub(crate) fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn circle(self) -> Self {
        self.style(|node| node.border_radius = BorderRadius::MAX)
    }

    pub(crate) fn shadow(mut self) -> Self {
        self.element.shadow = true;
        self
    }

    pub(crate) fn transform(mut self, transform: UiTransform) -> Self {
        self.element.transform = transform;
        self
    }
}
