//! The ending's layout, words and buttons.

use bevy::prelude::*;
use rules::{Outcome, Side};
use skins::{Lettering, Mood};

use super::{Ending, FIGURE, STACK, ShowFinalBoard, TABLE, cast};
use crate::base::Screen;
use crate::features::panel::{menu_tool, music_tool, new_game_tool, top_ten_tool, undo_tool};
use crate::features::play::says;
use crate::features::play::summary::{Summary, name_entry_in};
use crate::features::top_ten::Standing;
use crate::game::animation::Talk;
use crate::services::locale::t;
use crate::widgets::cartoon::{BLUE, GOLD, INK, NAVY, PAPER, Tail, beneath_white};
use crate::widgets::view::{AddView, Control, Slot, Spoken, Target, View, column, picture, row};
use crate::widgets::{Shape, Ui};

const PARCHMENT: Color = Color::srgb(0.96, 0.89, 0.7);

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Page, in_state(Screen::Board).and_then(|ending: Res<Ending>| ending.is_open()), screen);
}

fn screen(ui: Ui, summary: Summary, talk: Res<Talk>, ending: Res<Ending>) -> View {
    let mut cards: Vec<_> = poster(&ui, &summary).into_iter().chain(summary.rewards.cards(&ui)).collect();
    // After a loss, the way to an easier opponent comes first.
    let notes_at = if summary.beaten_by().is_some() { 0 } else { cards.len() };
    cards.splice(notes_at..notes_at, notes(&ui, &summary));
    let has_cards = !cards.is_empty();
    let cards = column(10.0).style(|node| node.justify_content = JustifyContent::Center).children(cards);
    let cards = cards.scrolling(ui.colors().accent);
    let cast = Cast { ui: &ui, summary: &summary, talk: &talk };
    let (headline, tools) = (headline(&ui, &summary, &ending), tools(&ui, &summary));
    let page = column(8.0).cover().padding(12.0, 10.0).target(Target::Barrier).keyed(&ShowFinalBoard);
    let middle = if ui.layout.is_portrait() {
        let cards = column(0.0).style(|node| (node.max_height, node.min_height) = (percent(40), px(0))).child(cards);
        let scene =
            column(0.0).grow().rigid().child(headline).child(cast.beside(cast.figure(0, 3.0, 82.0)).min_height(220.0));
        column(6.0).child(tools).children(has_cards.then_some(cards)).child(scene)
    } else {
        let width = if ui.layout.shape == Shape::Strip { 300.0 } else { 320.0 };
        let rest = column(0.0).flex_1().child(headline).child(cast.beside(None));
        let scene = row(0.0).stretch().flex_1().children(cast.figure(0, 0.86, 84.0)).child(rest);
        let aside = column(8.0).width(width).rigid().child(tools);
        if has_cards {
            row(8.0).stretch().child(scene).child(aside.child(cards.style(|node| node.margin.bottom = px(4))))
        } else {
            column(0.0).child(aside.style(|node| node.align_self = AlignSelf::End)).child(scene)
        }
    };
    page.child(middle.grow().style(|node| node.min_height = px(0))).child(buttons(&ui, &summary))
}

fn headline(ui: &Ui, summary: &Summary, ending: &Ending) -> View {
    let (session, verdict) = (&summary.seats.session, summary.verdict(ui));
    let is_close = session
        .position()
        .margin(Side::Black)
        .is_some_and(|margin| margin.unsigned_abs() <= session.game().rules().size.area() / 8);
    let own_words = match session.own_side() {
        Some(_) if session.is_lost() => Some(t!(ui, if is_close { "ending-so-close" } else { "ending-good-try" })),
        Some(_) if summary.outcome() != Outcome::Draw => Some(t!(ui, "ending-you-win")),
        _ => None,
    };
    let words = ui.shortened(own_words.as_ref().unwrap_or(&verdict), 30);
    let (largest, room) = match ui.layout.shape {
        Shape::Landscape => (104.0, if ui.theme.skin.is_quiet() { 720.0 } else { 520.0 }),
        Shape::Portrait => (72.0, 490.0),
        Shape::Strip => (54.0, 330.0),
    };
    let sizes = [104.0, 88.0, 72.0, 54.0, 36.0].into_iter().filter(|&size| size <= largest);
    let size = sizes.into_iter().find(|size| size * 0.58 * words.chars().count() as f32 <= room).unwrap_or(28.0);
    let scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(ending.progress() / 0.2).max(0.01));
    let words = if ui.theme.skin.is_quiet() {
        ui.figure(words, size.min(72.0))
    } else {
        ui.inked(&words, size, GOLD).transform(UiTransform { scale, rotation: Rot2::radians(-0.05), ..default() })
    };
    column(0.0)
        .rigid()
        .centre()
        .style(|node| node.padding.top = px(ui.high_or_low(16.0, 0.0)))
        .child(words)
        .children(own_words.map(|_| ui.tag(None, ui.shortened(&verdict, 40), ui.cartoon(NAVY))))
}

/// The two sides, by their places in [`cast`].
struct Cast<'a, 'u, 'w, 's> {
    ui: &'a Ui<'u>,
    summary: &'a Summary<'w, 's>,
    talk: &'a Talk,
}

impl Cast<'_, '_, '_, '_> {
    fn side(&self, index: usize) -> Side {
        cast(&self.summary.seats.session)[index]
    }

    /// With its share of a row, and the percentage of the height that it may take. A quiet skin has none.
    fn figure(&self, index: usize, share: f32, height: f32) -> Option<View> {
        // The bubble rests on the figure's head, however tall the window is. A winner's arms are raised above it.
        let has_won = self.summary.outcome() == Outcome::Win(self.side(index));
        let figure = View::default().anchor(FIGURE.nth(index)).style(|node| {
            (node.width, node.aspect_ratio, node.max_height, node.flex_shrink) =
                (percent(100), Some(if has_won { 0.8 } else { 0.9 }), percent(height), 1.0);
        });
        let words = says(self.ui, &self.summary.seats.session, self.talk, self.side(index));
        let bubble = words.map(|words| self.ui.bubble(words, Tail::Down));
        let bubble = bubble.map(|bubble| bubble.style(|node| (node.max_width, node.flex_shrink) = (px(260), 1.0)));
        // The second's place is narrow, so its bubble reaches over the stack beside it.
        let speech =
            row(0.0).rigid().centre().children(bubble).when(index == 1 && self.ui.layout.is_portrait(), |speech| {
                speech.style(|node| node.margin = UiRect::new(px(-16), px(-6), px(0), px(0)))
            });
        let place = column(4.0).flex_1().style(|node| {
            (node.flex_grow, node.justify_content, node.padding.bottom) = (share, JustifyContent::End, px(36))
        });
        let figure = figure.style(|node| node.min_height = px(0));
        (!self.ui.theme.skin.is_quiet()).then(|| place.child(speech).child(figure))
    }

    fn stack(&self, index: usize) -> View {
        let (ui, seats, side) = (self.ui, &self.summary.seats, self.side(index));
        let name = seats.name(ui, side);
        let spoken = Spoken::Label(format!("{name}: {}", seats.session.position().board().count(side)));
        let tag = ui.tag(None, ui.shortened(&name, 10), ui.cartoon(beneath_white(ui.theme.flair[side].color)));
        let discs = View::default().grow().anchor(STACK.nth(index)).style(|node| node.margin.bottom = px(-12));
        let stack = column(0.0).flex_1().style(|node| node.max_width = px(150));
        stack.spoken(spoken).child(discs).child(row(0.0).centre().child(tag))
    }

    /// The two stacks and the second figure, after the first if it is given.
    fn beside(&self, first: Option<View>) -> View {
        let line = row(4.0).stretch().grow().style(|node| {
            (node.justify_content, node.flex_basis, node.min_height) = (JustifyContent::Center, px(0), px(0))
        });
        line.children(first).children([self.stack(0), self.stack(1)]).children(self.figure(1, 1.7, 62.0))
    }
}

/// The place in the top ten, as a poster with a bounty on the winner's head.
fn poster(ui: &Ui, summary: &Summary) -> Option<View> {
    let Standing::Entered { entry, .. } = &*summary.standing else { return None };
    let ([hero, _], is_pirate) = (cast(&summary.seats.session), ui.theme.skin.lettering() == Lettering::Pirate);
    let is_tall = ui.layout.shape == Shape::Landscape;
    let name = name_entry_in(ui, &summary.standing, INK);
    let name = name.or_else(|| is_tall.then(|| ui.sized(&entry.name, 24.0).color(INK).centre()))?;
    let title = ui.heading(t!(ui, if is_pirate { "wanted" } else { "top-ten" }), 46.0).color(INK).centre();
    let portrait = picture(ui.theme.portrait(hero, Mood::Celebrating)).square(if summary.rewards.are_there() {
        84.0
    } else {
        150.0
    });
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
    let cheer = summary
        .beaten_by()
        .filter(|_| summary.has_moves_to_review())
        .map(|_| ui.text(t!(ui, "ending-encouragement")).centre());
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
        ui.slab_button(icon, control, ui.cartoon(color), size).when(ui.layout.is_portrait(), View::grow)
    });
    row(12.0).rigid().wrap().centre().padding(0.0, ui.high_or_low(6.0, 4.0)).anchor(TABLE).children(all)
}
