//! Tells `scripts/test-web` what each frame shows, and where: to a browser, a canvas is only pixels.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use serde_json::json;

use crate::game::animation::Playback;
use crate::game::ui::Grid;
use crate::game::validation::Session;
use crate::platform::host;
use crate::services::audio::Music;
use crate::services::skin::Theme;
use crate::widgets::Layout;
use crate::widgets::input::Targets;

pub(super) fn plugin(app: &mut App) {
    if host::is_probed() {
        app.add_systems(Last, tell_probe.run_if(resource_exists::<Theme>));
    }
}

fn tell_probe(
    (session, playback, theme, music): (Res<Session>, Res<Playback>, Res<Theme>, Res<Music>),
    window: Single<&Window>,
    targets: Targets,
    layout: Res<Layout>,
    texts: Query<(&Text, &ComputedTextBlock)>,
    mut frames: Local<u32>,
) {
    let on_the_page = |point: Vec2| (point / window.scale_factor()).to_array();
    let controls = targets.controls().filter(|placed| placed.control.enabled);
    let size = session.position().board().size();
    let (grid, corner) = (Grid::of(&layout, size), Grid::field(&layout).min);
    let squares =
        size.squares().map(|square| (square.to_string(), (corner + grid.rect(square, 1.0).center()) / layout.pixel));
    let places: BTreeMap<_, _> = controls
        .map(|placed| (placed.control.name.clone(), placed.rect.center()))
        .chain(squares)
        .map(|(name, centre)| (name, on_the_page(centre)))
        .collect();
    let sizes: BTreeMap<_, _> =
        targets.controls().map(|placed| (&placed.control.name, on_the_page(placed.rect.size()))).collect();
    let legal = session.position().legal_moves().iter().map(|square| square.to_string());
    *frames += 1;
    let shown = json!({
        "frames": *frames,
        "places": places,
        "sizes": sizes,
        "texts": texts.iter().map(|(text, _)| &text.0).collect::<Vec<_>>(),
        "boxed": texts.iter().filter(|(_, block)| has_boxes(block)).map(|(text, _)| &text.0).collect::<Vec<_>>(),
        "moves": session.game().transcript(),
        "legal": legal.collect::<Vec<_>>(),
        "settled": playback.settled_at.is_some(),
        "skin": theme.skin.id(),
        "music": music.on,
    });
    host::tell_probe(&shown.to_string());
}

/// Glyph 0 is what a font draws for a letter that it lacks.
fn has_boxes(block: &ComputedTextBlock) -> bool {
    let mut lines = block.buffer().lines();
    lines.any(|line| line.runs().any(|run| run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0))))
}
