//! The graph of who stood better: up for the side that moves first, down for the other.

use bevy::prelude::*;
use coach::Review;
use rules::Side;

use super::Reviewing;
use crate::features::coach::badges::grade_badge;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::{Focus, Pointer, Targets};
use crate::widgets::view::{Control, Spoken, Target, View, column, row};

/// Bounds on the lead, in discs, that fills three quarters of the height. Between them, the game's widest lead does.
const CLOSE_LEAD: f32 = 8.0;
const CLEAR_LEAD_PER_ROW: f32 = 3.0;
/// In discs. The largest that the graph has room for is ruled across it.
const SCALE_STEPS: [f32; 6] = [8.0, 12.0, 16.0, 24.0, 32.0, 48.0];
const BADGE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seek);
}

/// The whole graph is one control: a bar apiece would make hundreds of stops for the keys.
#[derive(Event, Clone, Copy, Debug)]
struct GraphChosen;

/// Goes to the move under the pointer, or, chosen by a key, a tenth of the game on.
fn seek(
    _: On<GraphChosen>,
    session: Res<Session>,
    reviewing: Res<Reviewing>,
    (pointer, focus, targets): (Res<Pointer>, Res<Focus>, Targets),
    mut commands: Commands,
) {
    let bars = reviewing.review.game().moves().len() + 1;
    let graph = targets.control(Some(Control::button("", GraphChosen).key())).map(|placed| placed.rect);
    let ply = match pointer.at.zip(graph).filter(|(at, graph)| !focus.visible && graph.contains(*at)) {
        Some((at, graph)) => ((at.x - graph.min.x) / graph.width() * bars as f32) as usize,
        None => (session.game().moves().len() + bars.div_ceil(10)) % bars,
    };
    commands.trigger(reviewing.seek(ply));
}

pub(super) fn graph(ui: &Ui, review: &Review, ply: usize, height: f32) -> View {
    let (colors, rules) = (ui.colors(), review.game().rules());
    let values = review.graph(rules.first);
    let x = |ply: f32| ply / values.len() as f32;
    let widest = values.iter().flatten().fold(CLOSE_LEAD, |widest, value| widest.max(value.abs()));
    let scale = widest.min(CLEAR_LEAD_PER_ROW * f32::from(rules.size.get()));
    let y = |value: f32| 0.5 - 0.48 * (value / scale).tanh();
    let shade = |side| if side == Side::White { colors.text } else { colors.accent };
    let bar = |(ply, value): (usize, &Option<f32>)| {
        let (ply, value) = (ply as f32, value.unwrap_or(0.0));
        let leader = if value > 0.0 { rules.first } else { !rules.first };
        // They overlap a little, or rounding to pixels would leave seams.
        View::default().at_fraction(Rect::new(x(ply), 0.5, x(ply + 1.2).min(1.0), y(value))).fill(shade(leader))
    };
    // What is centred on a node without width or height needs no length of its own.
    let point = |x: f32, y: f32| row(0.0).centre().at_fraction(Rect::new(x, y, x, y));
    let turning_points = review.turning_points().into_iter().map(|verdict| {
        let value = values[verdict.ply].unwrap_or(0.0);
        point(x(verdict.ply as f32 + 0.5), y(value).clamp(0.13, 0.87)).child(grade_badge(ui, verdict.grade, BADGE))
    });
    let cursor = View::default().size(5.0, height).fill(colors.legal).border(1.0, colors.panel);
    let level = View::default().at_fraction(Rect::new(0.0, 0.5, 1.0, 0.5)).fill(colors.muted);
    let level = level.style(|node| node.height = px(ui.layout.pixel));
    let step = SCALE_STEPS.into_iter().rfind(|&step| step <= scale).unwrap_or(CLOSE_LEAD);
    let rules_of_the_scale = [step, -step].map(|lead| {
        let line =
            View::default().at_fraction(Rect::new(0.0, y(lead), 1.0, y(lead))).fill(colors.muted.with_alpha(0.45));
        line.style(|node| node.height = px(ui.layout.pixel))
    });
    let control = Control::button(t!(ui, "review-graph"), GraphChosen);
    let outline = if ui.is_pointed_at(&control) { colors.text } else { Color::NONE };
    let plot = View::default()
        .flex_1()
        .fill(Color::BLACK.with_alpha(0.55))
        .border(2.0, outline)
        .round(6.0)
        .target(Target::Control(control))
        .child(View::default().cover().children(values.iter().enumerate().map(bar)))
        .child(level)
        .children(rules_of_the_scale)
        .child(point(x(ply as f32 + 0.5), 0.5).child(cursor))
        .children(turning_points);
    let sides = column(0.0).style(|node| node.justify_content = JustifyContent::SpaceAround);
    let sides = sides.children([rules.first, !rules.first].map(|side| ui.piece(side, 24.0)));
    // Either way it is a lead, of the side that is pictured there.
    let figures = [step, 0.0, -step].map(|lead| {
        let text = if lead == 0.0 { "0".to_owned() } else { format!("+{step}") };
        point(0.5, y(lead)).child(ui.figure(text, 13.0).color(colors.muted).spoken(Spoken::Silent))
    });
    row(4.0).stretch().min_height(height).child(sides).child(plot).child(View::default().width(26.0).children(figures))
}
