//! The ending's layout, words and buttons.

use bevy::prelude::*;
use rules::{Outcome, Side};
use skins::{Lettering, Mood};

use super::{Ending, FIGURE, STACK, ShowFinalBoard, TABLE, cast};
use crate::base::Screen;
use crate::features::panel::{menu_tool, music_tool, new_game_tool, top_ten_tool, undo_tool};
use crate::features::play::summary::{Summary, name_entry_in};
use crate::features::top_ten::Standing;
use crate::game::animation::Talk;
use crate::services::locale::t;
use crate::widgets::cartoon::{BLUE, GOLD, INK, NAVY, PAPER, Tail};
use crate::widgets::view::{AddView, Control, Slot, Spoken, Target, View, column, picture, row};
use crate::widgets::{Shape, Ui};

const PARCHMENT: Color = Color::srgb(0.96, 0.89, 0.7);

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Page, in_state(Screen::Board).and_then(|ending: Res<Ending>| ending.is_open()), screen);
}

fn screen(ui: Ui, summary: Summary, talk: Res<Talk>, ending: Res<Ending>) -> View {
    let cards: Vec<_> =
        poster(&ui, &summary).into_iter().chain(summary.rewards.cards(&ui)).chain(notes(&ui, &summary)).collect();
    let has_cards = !cards.is_empty();
    let cards = column(10.0).style(|node| node.justify_content = JustifyContent::Center).children(cards);
    let cards = cards.scrolling(ui.colors().accent);
    let scene = column(0.0).child(headline(&ui, &summary, &ending)).child(cast_and_stacks(&ui, &summary, &talk));
    let page = column(8.0).cover().padding(12.0, 10.0).target(Target::Barrier).keyed(&ShowFinalBoard);
    let middle = if ui.layout.is_portrait() {
        let cards = column(0.0).style(|node| (node.max_height, node.min_height) = (percent(40), px(0))).child(cards);
        column(6.0).child(tools(&ui, &summary)).children(has_cards.then_some(cards)).child(scene.grow().rigid())
    } else {
        let width = if ui.layout.shape == Shape::Strip { 300.0 } else { 330.0 };
        let aside = column(8.0).width(width).rigid().child(tools(&ui, &summary)).child(cards);
        row(12.0).stretch().child(scene.flex_1()).child(aside)
    };
    page.child(middle.grow().style(|node| node.min_height = px(0))).child(buttons(&ui, &summary))
}

fn headline(ui: &Ui, summary: &Summary, ending: &Ending) -> View {
    let (session, verdict) = (&summary.seats.session, summary.verdict(ui));
    let is_close = session
        .position()
        .margin(Side::Black)
        .is_some_and(|margin| margin.unsigned_abs() <= session.game().rules().size.area() / 8);
    let own_words = match (session.against_computer(), summary.beaten_by()) {
        (_, Some(_)) => Some(t!(ui, if is_close { "ending-so-close" } else { "ending-good-try" })),
        (Some(_), None) if summary.outcome() != Outcome::Draw => Some(t!(ui, "ending-you-win")),
        _ => None,
    };
    let words = ui.shortened(own_words.as_ref().unwrap_or(&verdict), 30);
    let (largest, room) = match ui.layout.shape {
        Shape::Landscape => (104.0, 720.0),
        Shape::Portrait => (72.0, 490.0),
        Shape::Strip => (54.0, 520.0),
    };
    let sizes = [104.0, 72.0, 54.0, 36.0].into_iter().filter(|&size| size <= largest);
    let size = sizes.into_iter().find(|size| size * 0.6 * words.chars().count() as f32 <= room).unwrap_or(28.0);
    let (color, tilt) = if ui.theme.skin.is_quiet() { (PAPER, 0.0) } else { (GOLD, -0.05) };
    let scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(ending.progress() / 0.2).max(0.01));
    let words =
        ui.inked(&words, size, color).transform(UiTransform { scale, rotation: Rot2::radians(tilt), ..default() });
    column(0.0)
        .rigid()
        .centre()
        .child(words)
        .children(own_words.map(|_| ui.tag(None, ui.shortened(&verdict, 40), NAVY)))
}

fn cast_and_stacks(ui: &Ui, summary: &Summary, talk: &Talk) -> View {
    let (seats, sides) = (&summary.seats, cast(&summary.seats.session));
    let has_figures = !ui.theme.skin.is_quiet();
    let figure = |index: usize, share: f32, height: f32| {
        // The bubble rests on the figure's head, however tall the window is.
        let figure = View::default().anchor(FIGURE.nth(index)).style(|node| {
            (node.width, node.aspect_ratio, node.max_height, node.flex_shrink) =
                (percent(100), Some(0.86), percent(height), 0.0);
        });
        let says = talk.of(sides[index]).map(|words| ui.bubble(words.into(), Tail::Down));
        let says = row(0.0)
            .centre()
            .children(says.map(|bubble| bubble.style(|node| (node.max_width, node.flex_shrink) = (px(240), 1.0))));
        let place =
            column(4.0).flex_1().style(|node| (node.flex_grow, node.justify_content) = (share, JustifyContent::End));
        has_figures.then(|| place.child(says).child(figure))
    };
    let stack = |index: usize| {
        let (side, name) = (sides[index], seats.name(ui, sides[index]));
        let spoken = Spoken::Label(format!("{name}: {}", seats.session.position().board().count(side)));
        let tag = ui.tag(None, ui.shortened(&name, 10), if has_figures { ui.theme.flair[side].color } else { NAVY });
        let discs = View::default().grow().anchor(STACK.nth(index));
        column(0.0)
            .flex_1()
            .style(|node| node.max_width = px(170))
            .spoken(spoken)
            .child(discs)
            .child(row(0.0).centre().child(tag))
    };
    let cast = row(4.0).stretch().grow().style(|node| {
        (node.justify_content, node.min_height) = (JustifyContent::Center, px(ui.wide_or_tall(0.0, 220.0)))
    });
    cast.children(figure(0, ui.wide_or_tall(3.4, 2.8), 82.0))
        .children([stack(0), stack(1)])
        .children(figure(1, 1.7, 55.0))
}

/// The place in the top ten, as a poster with a bounty on the winner's head.
fn poster(ui: &Ui, summary: &Summary) -> Option<View> {
    let Standing::Entered { entry, .. } = &*summary.standing else { return None };
    let ([hero, _], is_pirate) = (cast(&summary.seats.session), ui.theme.skin.lettering() == Lettering::Pirate);
    let is_tall = ui.layout.shape == Shape::Landscape;
    let name = name_entry_in(ui, &summary.standing, INK);
    let name = name.or_else(|| is_tall.then(|| ui.sized(&entry.name, 24.0).color(INK).centre()))?;
    let title = ui.heading(t!(ui, if is_pirate { "wanted" } else { "top-ten" }), 46.0).color(INK).centre();
    let portrait = picture(ui.theme.portrait(hero, Mood::Celebrating)).square(124.0);
    let photo = row(0.0)
        .centre()
        .padding(0.0, 4.0)
        .border(3.0, INK)
        .gradient(ui.theme.flair[hero].glow, ui.theme.flair[hero].color);
    let bounty = is_pirate.then(|| ui.figure(t!(ui, "bounty", millions = entry.score), 18.0).color(INK));
    let poster = column(6.0)
        .rigid()
        .padding(14.0, 8.0)
        .gradient(PAPER.mix(&PARCHMENT, 0.5), PARCHMENT)
        .border(3.0, INK)
        .round(6.0);
    let bounty = bounty.filter(|_| is_tall).map(|bounty| row(0.0).centre().child(bounty));
    Some(
        poster
            .children(is_tall.then_some([title, photo.child(portrait)]).into_iter().flatten())
            .child(name)
            .children(bounty),
    )
}

fn notes(ui: &Ui, summary: &Summary) -> Option<View> {
    let cheer = summary.beaten_by().map(|_| ui.text(t!(ui, "ending-encouragement")).centre());
    let notes: Vec<_> = cheer.into_iter().chain(summary.notes(ui)).collect();
    (!notes.is_empty()).then(|| ui.panel(8.0).rigid().padding(14.0, 10.0).border(3.0, INK).children(notes))
}

fn tools(ui: &Ui, summary: &Summary) -> View {
    let tools =
        [undo_tool(ui, &summary.seats.session), top_ten_tool(ui), new_game_tool(ui), music_tool(ui), menu_tool(ui)];
    column(2.0).grid(5).children(tools.map(|(icon, control)| ui.round_button(icon, control, false)))
}

fn buttons(ui: &Ui, summary: &Summary) -> View {
    let size: f32 = if ui.layout.shape == Shape::Landscape { 28.0 } else { 18.0 };
    let onward = summary.sail_on(ui).map(|control| ("voyage", control));
    let first = if onward.as_ref().is_some_and(|(_, control)| control.preferred) { "voyage" } else { "new-game" };
    let board = ("board", Control::button(t!(ui, "final-board"), ShowFinalBoard));
    let all = onward.into_iter().chain([("new-game", summary.rematch(ui)), ("review", summary.review(ui)), board]);
    let all = all.map(|(icon, control)| {
        let (color, size) = if icon == first { (GOLD, size) } else { (BLUE, size.min(22.0)) };
        ui.slab_button(icon, control, color, size).when(ui.layout.is_portrait(), View::grow)
    });
    row(12.0).rigid().wrap().centre().padding(0.0, ui.high_or_low(10.0, 4.0)).anchor(TABLE).children(all)
}
