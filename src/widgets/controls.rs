//! Buttons, choices, switches, steppers and text fields.

use bevy::prelude::*;

use super::Ui;
use super::cartoon::INK;
use super::input::{EditField, Field};
use super::view::{Action, Control, ControlKind, Target, View, column, row};
use crate::base::{Go, Menu, Screen};
use crate::platform::IS_PAGE;
use crate::services::locale::t;

const RADIUS: f32 = 14.0;
const HEIGHT: f32 = 48.0;

impl Ui<'_> {
    /// The colour of whatever is written on a control.
    pub(crate) fn ink(&self, control: &Control) -> Color {
        let colors = self.colors();
        let ink = match control.kind {
            ControlKind::Button if control.preferred => colors.card_text,
            ControlKind::Button => colors.button_text,
            ControlKind::Choice { chosen: true } | ControlKind::Field(_) => colors.card_text,
            _ => colors.text,
        };
        if control.enabled { ink } else { ink.with_alpha(0.3) }
    }

    /// For a control with a look of its own: whether the pointer or the focus is on it.
    pub(crate) fn is_pointed_at(&self, control: &Control) -> bool {
        let key = Some(control.key());
        self.highlight.hovered == key || self.highlight.ringed == key
    }

    /// Makes any content a control, with the look of its kind and state.
    pub(crate) fn control(&self, control: Control, content: View) -> View {
        let (colors, key) = (self.colors(), Some(control.key()));
        let (fill, outline) = match control.kind {
            ControlKind::Button if control.preferred => (colors.accent, colors.card),
            ControlKind::Button => (colors.button, colors.accent),
            ControlKind::Choice { chosen: true } => (colors.accent, colors.accent),
            ControlKind::Field(_) => (colors.card, colors.accent),
            _ => (colors.panel.mix(&colors.text, 0.07), colors.muted.with_alpha(0.3)),
        };
        let is_button = control.kind == ControlKind::Button;
        let is_slab = is_button && !self.theme.skin.is_quiet();
        let (fill, outline) = if !control.enabled {
            (fill.mix(&colors.panel, 0.55), outline.with_alpha(0.15))
        } else if self.highlight.pressed == key {
            (fill.darker(0.03), colors.text)
        } else if self.highlight.hovered == key {
            (fill.lighter(0.03), colors.text)
        } else {
            (fill, if is_slab { INK } else { outline })
        };
        let content = content
            .when(is_button, |view| view.gradient(fill.lighter(0.06), fill.mix(&Color::BLACK, 0.08)))
            .when(!is_button, |view| view.fill(fill))
            .border(2.0, outline)
            .when(is_slab, |view| view.style(|node| node.border.bottom = px(5)))
            .round(RADIUS)
            .children(self.focus_ring(&control, RADIUS));
        self.responding(control, content)
    }

    pub(super) fn focus_ring(&self, control: &Control, radius: f32) -> Option<View> {
        (self.highlight.ringed == Some(control.key())).then(|| {
            View::default().border(3.0, self.colors().text).round(radius + 3.0).style(|node| {
                node.position_type = PositionType::Absolute;
                (node.left, node.right, node.top, node.bottom) = (px(-7), px(-7), px(-7), px(-7));
            })
        })
    }

    /// Makes content that has its own look a control. It gives way while it is pressed.
    pub(crate) fn responding(&self, control: Control, content: View) -> View {
        let is_sunk = self.highlight.pressed == Some(control.key()) && control.enabled;
        let sunk = UiTransform { scale: Vec2::splat(0.97), ..UiTransform::from_xy(px(0), px(2)) };
        content.when(is_sunk, |view| view.transform(sunk)).target(Target::Control(control))
    }

    pub(crate) fn button(&self, icon: &str, control: Control) -> View {
        let ink = self.ink(&control);
        let content = row(9.0).centre().padding(14.0, 4.0).min_height(HEIGHT);
        let content = content.child(self.icon(icon, 22.0, ink)).child(self.text(&control.name).color(ink).centre());
        self.control(control, content)
    }

    /// A button with its icon above its name, for a crowded panel.
    pub(crate) fn tile(&self, icon: &str, control: Control) -> View {
        let ink = self.ink(&control);
        let size = 14.0 * self.text_scale().min(1.13);
        let name = View::text(&control.name, self.art.body_font.clone(), size, ink).centre();
        let content = column(1.0).centre().padding(1.0, 3.0).min_height(56.0);
        self.control(control, content.child(self.icon(icon, 22.0, ink)).child(name))
    }

    /// A switch with the look of a tile.
    pub(crate) fn tile_switch(&self, icon: &str, control: Control) -> View {
        let (colors, on) = (self.colors(), control.is_on());
        let ink = if on { colors.card_text } else { self.ink(&control) };
        let name = self.sized(&control.name, 14.0 / self.text_scale().sqrt()).color(ink).one_line();
        let content =
            column(1.0).min_height(56.0).centre().child(self.icon(if on { "check" } else { icon }, 22.0, ink));
        self.control(control, content.child(name)).when(on, |switch| switch.fill(colors.accent))
    }

    /// A low button, for a card in a crowded panel.
    pub(crate) fn small_button(&self, icon: &str, control: Control) -> View {
        let ink = self.ink(&control);
        let name = self.sized(&control.name, 16.0 / self.text_scale().sqrt()).color(ink).centre();
        let content = row(5.0).centre().padding(4.0, 0.0).min_height(40.0);
        self.control(control, content.child(self.icon(icon, 18.0, ink)).child(name))
    }

    /// A row of a list, which shows that it is a control only when it is pointed at.
    pub(crate) fn quiet_control(&self, control: Control, content: View) -> View {
        let outline = if self.is_pointed_at(&control) { self.colors().text } else { Color::NONE };
        content.round(7.0).border(2.0, outline).target(Target::Control(control))
    }

    /// A button whose name is only spoken.
    pub(crate) fn icon_button(&self, icon: &str, control: Control) -> View {
        let icon = self.icon(icon, 22.0, self.ink(&control));
        self.control(control, row(0.0).centre().size(HEIGHT, 44.0).child(icon))
    }

    pub(crate) fn choice(&self, control: Control) -> View {
        self.pictured_choice(None, control)
    }

    pub(crate) fn pictured_choice(&self, picture: Option<View>, control: Control) -> View {
        let name = self.sized(&control.name, 17.0).color(self.ink(&control)).centre();
        self.control(control, row(6.0).centre().padding(4.0, 2.0).min_height(40.0).children(picture).child(name))
    }

    /// A named row of choices.
    pub(crate) fn choices(&self, name: String, columns: u16, choices: impl IntoIterator<Item = View>) -> View {
        column(5.0).rigid().child(self.small(name)).child(column(7.0).grid(columns).children(choices))
    }

    pub(crate) fn switch(&self, control: Control) -> View {
        let (colors, on) = (self.colors(), control.is_on());
        let knob = row(0.0).centre().square(22.0).circle().fill(if on { colors.panel } else { colors.muted });
        let knob = knob.children(on.then(|| self.icon("check", 16.0, colors.accent)));
        let track = row(0.0).size(52.0, 28.0).padding(3.0, 3.0).circle().child(knob);
        let track = track.fill(if on { colors.accent } else { Color::BLACK.with_alpha(0.5) });
        let track = track.when(on, |track| track.style(|node| node.justify_content = JustifyContent::End));
        let name = self.text(&control.name).color(self.ink(&control)).flex_1();
        self.control(control, row(10.0).padding(12.0, 3.0).min_height(46.0).child(name).child(track))
    }

    /// A value between a button that lowers it and one that raises it. Each comes with whether it can go further.
    pub(crate) fn stepper(
        &self,
        name: &str,
        value: View,
        less: (impl Into<Action>, bool),
        more: (impl Into<Action>, bool),
    ) -> View {
        let less = Control::button(t!(self, "less", what = name), less.0).enabled(less.1);
        let more = Control::button(t!(self, "more", what = name), more.0).enabled(more.1);
        let steps =
            row(8.0).child(self.icon_button("minus", less)).child(value.flex_1()).child(self.icon_button("plus", more));
        column(5.0).rigid().child(self.small(name)).child(steps)
    }

    pub(crate) fn bar(&self, share: f32, full: Color, empty: Color) -> View {
        let filled = View::default().fill(full).circle().style(|node| node.width = percent(share * 100.0));
        row(0.0).stretch().fill(empty).circle().min_height(12.0).child(filled)
    }

    /// `hint` shows while the field is empty.
    pub(crate) fn field(&self, field: Field, name: String, hint: &str, preferred: bool) -> View {
        let control = Control::new(ControlKind::Field(field), name, EditField(field)).preferred(preferred);
        let (ink, text) = (self.ink(&control), self.typed.get(field));
        let has_focus = self.highlight.field == Some(field);
        let caret = View::default().size(2.0, 24.0).fill(if has_focus { ink } else { Color::NONE });
        let composing = if has_focus { self.typed.composing.as_str() } else { "" };
        let parts = if text.is_empty() && composing.is_empty() {
            vec![caret, self.text(hint).color(ink.with_alpha(0.9)).one_line()]
        } else {
            let words = |text| self.sized(text, 20.0).color(ink).one_line();
            let underlined = row(0.0).rigid().border(2.0, ink).style(|node| node.border = px(2).bottom());
            let composing = (!composing.is_empty()).then(|| underlined.child(words(composing)));
            [words(text)].into_iter().chain(composing).chain([caret]).collect()
        };
        // Its end stays in sight when the text outgrows the field.
        let line = row(1.0).rigid().style(|node| node.min_width = percent(100)).children(parts);
        let window = row(0.0).flex_1().clip().style(|node| node.justify_content = JustifyContent::End).child(line);
        self.control(control, row(0.0).padding(12.0, 2.0).min_height(HEIGHT).child(window))
    }
}

/// Buttons that many screens have.
impl Ui<'_> {
    pub(crate) fn close_button(&self) -> View {
        self.button("close", Control::button(t!(self, "close"), Go::Back))
    }

    pub(crate) fn music_button(&self) -> View {
        self.button("music-on", Control::button(t!(self, "music"), Go::Open(Menu::Music)))
    }

    /// A page has nowhere to exit to.
    pub(crate) fn exit_button(&self) -> Option<View> {
        (!IS_PAGE).then(|| self.button("exit", Control::button(t!(self, "exit"), Go::Exit)))
    }

    /// A button that leads to a screen, under that screen's name.
    pub(crate) fn link(&self, icon: &str, screen: Screen) -> View {
        self.button(icon, Control::button(t!(self, screen.name_key()), Go::To(screen)))
    }
}
