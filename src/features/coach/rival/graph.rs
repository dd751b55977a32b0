//! The player's strength, game by game, against the levels.

use bevy::prelude::*;
use coach::Rivalry;
use engine::{Level, Strength};

use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Spoken, View, column, row};

/// The graph keeps room for this many games from the start, so that its first bars are not slabs.
const LEAST_COLUMNS: usize = 12;
/// The share of the height that is left free above and beneath.
const MARGIN: f32 = 0.07;

pub(super) fn graph(ui: &Ui, rivalry: &Rivalry) -> View {
    let (colors, height) = (ui.colors(), ui.high_or_low(240.0, 130.0));
    let first = rivalry.games().len().saturating_sub(ui.wide_or_tall(60, 24));
    let (games, ratings) = (&rivalry.games()[first..], &rivalry.ratings()[first..]);
    let (least, most) = bounds(ratings);
    let y = |points: u16| MARGIN + (1.0 - 2.0 * MARGIN) * f32::from(most - points) / f32::from(most - least);
    let x = |column: f32| (column + 0.5) / ratings.len().max(LEAST_COLUMNS) as f32;
    let point = |x: f32, y: f32| row(0.0).centre().at_fraction(Rect::new(x, y, x, y));

    let mut levels: Vec<Level> =
        Level::ALL.into_iter().filter(|&level| (least..=most).contains(&points(level))).collect();
    levels.dedup_by(|level, below| height * (y(points(*below)) - y(points(*level))) < 20.0);
    let across = |level: Level| Rect::new(0.0, y(points(level)), 1.0, y(points(level)));
    let lines = levels.iter().map(|&level| {
        let line = View::default().at_fraction(across(level)).fill(colors.muted.with_alpha(0.45));
        line.style(|node| node.height = px(ui.layout.pixel))
    });
    let names = levels.iter().map(|&level| {
        let name = ui.figure(ui.locale.level_name(level), 15.0).color(colors.muted).spoken(Spoken::Silent);
        row(0.0).at_fraction(across(level)).child(name)
    });
    let steps = ratings.windows(2).enumerate().map(|(game, pair)| {
        let (column, color) = (game as f32 + 1.0, if pair[1] >= pair[0] { colors.accent } else { colors.muted });
        let bar = Rect::new(x(column - 0.36), y(pair[0]), x(column + 0.36), y(pair[1]));
        View::default().at_fraction(bar).min_height(2.0).fill(color).round(3.0)
    });
    let dot = View::default().square(16.0).rigid().circle().fill(colors.text).border(3.0, colors.panel);
    let now = point(x(games.len() as f32), y(rivalry.rating())).child(dot);
    let spoken = ratings.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
    let plot = View::default().flex_1().fill(Color::BLACK.with_alpha(0.45)).round(8.0);
    let plot = plot.spoken(Spoken::Label(t!(ui, "strength-graph", ratings = spoken)));
    let plot = plot.children(lines).child(View::default().cover().children(steps)).child(now);
    let plot =
        row(8.0).stretch().grow().min_height(height).child(View::default().width(84.0).children(names)).child(plot);
    let period =
        games.first().map(|game| t!(ui, "rival-games-since", count = games.len(), date = game.date.to_string()));
    column(4.0)
        .grow()
        .child(plot)
        .children(period.map(|words| ui.small(format!("{words}. {}", t!(ui, "strength-key"))).centre()))
}

fn points(level: Level) -> u16 {
    Strength::from(level).points()
}

/// From the level beneath the lowest rating to the one above the highest, so that there is always one to aim for.
fn bounds(ratings: &[u16]) -> (u16, u16) {
    let lowest = ratings.iter().copied().min().unwrap_or_default();
    let highest = ratings.iter().copied().max().unwrap_or_default().max(points(Level::Greedy));
    let levels = || Level::ALL.into_iter().map(points);
    (
        levels().rfind(|&level| level < lowest).unwrap_or(lowest),
        levels().find(|&level| level > highest).unwrap_or(highest),
    )
}
