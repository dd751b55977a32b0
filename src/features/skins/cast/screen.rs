//! The preview's three parts are also the tabs, and beneath them lies what the open one can be changed for.

use bevy::prelude::*;
use coach::Island;
use rules::{BoardSize, Position, Rules, Side};
use skins::{Mood, Part};

use super::offers::{Offer, offers};
use super::{Change, Done, OpenTab, Tab};
use crate::base::{BackStack, Notice, Screen};
use crate::features::coach::PlayerProgress;
use crate::features::voyage::prize_picture;
use crate::game::ui::board_diagram;
use crate::game::validation::{Mode, Session};
use crate::services::locale::t;
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Pager, Shape, Ui};

const PER_PAGE: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Cast, screen);
    app.add_observer(|locked: On<Locked>, mut commands: Commands| commands.trigger(Notice::brief(locked.0.clone())));
}

/// Says how something is unlocked.
#[derive(Event, Clone, Debug)]
struct Locked(String);

fn screen(
    ui: Ui,
    open: Res<OpenTab>,
    catalog: Res<SkinCatalog>,
    progress: Res<PlayerProgress>,
    (session, back_stack): (Res<Session>, Res<BackStack>),
    mut pager: ResMut<Pager>,
    mut previews: ResMut<Previews>,
) -> View {
    let (own, offers) = (catalog.own(), offers(open.0, &catalog, &progress, &ui.locale));
    let page = &offers[pager.range_following(offers.iter().position(|offer| offer.is_chosen), offers.len(), PER_PAGE)];
    let columns = match (open.0, ui.layout.is_portrait()) {
        (Tab::Board, true) => 4,
        (Tab::Side(_), true) => 5,
        (Tab::Board, false) => 7,
        (Tab::Side(_), false) => 8,
    };
    let tray = column(8.0).grid(columns).children(page.iter().map(|offer| tile(&ui, offer, &mut previews)));
    let tabs = [Tab::Side(Side::Black), Tab::Board, Tab::Side(Side::White)].map(|each| tab(&ui, each, each == open.0));
    let is_on_island = back_stack.leads_to(Screen::Board) && session.mode() == Mode::Play && session.island().is_some();
    let on_island = is_on_island.then(|| {
        let name = ui.locale.side_name(&catalog.of_game(session.stored()), Island::PLAYER);
        ui.speech(None, t!(ui, "cast-on-island", name = name), 16.0)
    });
    let body = column(12.0).child(column(12.0).grid(3).children(tabs)).children(on_island).child(tray);

    let can_swap = Side::BOTH.into_iter().all(|side| SkinCatalog::can_play(&own.character(side), !side));
    let swap = ui.button("swap", Control::button(t!(ui, "cast-swap"), Change::Swap).enabled(can_swap));
    let done = ui.button("check", Control::button(t!(ui, "done"), Done));
    ui.page(t!(ui, Screen::Cast.name_key()), body, ui.page_turner(&pager).into_iter().chain([swap, done]))
}

/// The preview is the theme itself, so it changes whole, together with the backdrop and the colours.
fn tab(ui: &Ui, tab: Tab, is_open: bool) -> View {
    let size = match ui.layout.shape {
        Shape::Landscape => 146.0,
        Shape::Portrait => 136.0,
        Shape::Strip => 84.0,
    };
    let (caption, name, preview) = match tab {
        Tab::Board => (t!(ui, "cast-board"), ui.locale.board_name(&ui.theme.skin), small_board(ui, size)),
        Tab::Side(side) => {
            let portrait = ui.theme.portrait(side, if is_open { Mood::Pleased } else { Mood::Calm });
            (t!(ui, format!("cast-{side}")), ui.side_name(side), picture(portrait).square(size))
        }
    };
    let control = Control::choice(format!("{caption}: {name}"), is_open, tab);
    let ink = ui.ink(&control);
    let name = ui.sized(ui.shortened(&name, 28), ui.wide_or_tall(24.0, 19.0) / ui.text_scale());
    let words = column(0.0).child(ui.sized(caption, 15.0).color(ink).centre()).child(name.color(ink).centre());
    let preview = row(0.0).centre().rigid().child(preview);
    let content = match ui.layout.is_portrait() {
        true => column(4.0).padding(4.0, 8.0).child(preview).child(words),
        false => row(8.0).padding(10.0, 8.0).child(preview).child(words.flex_1()),
    };
    // A notch points from the open tab to what lies beneath.
    let notch = View::default().square(16.0).fill(ui.colors().accent);
    let notch = notch.transform(UiTransform::from_rotation(Rot2::degrees(45.0)));
    let notch = row(0.0).centre().at_fraction(Rect::new(0.0, 1.0, 1.0, 1.0)).children(is_open.then_some(notch));
    ui.control(control, content.child(notch))
}

fn small_board(ui: &Ui, size: f32) -> View {
    let start = Position::start(Rules { size: BoardSize::ALL[0], ..default() });
    let cell = (size * (1.0 - 2.0 * skins::FRAME_BAND) / f32::from(start.board().size().get())).floor();
    let frame = picture(ui.theme.frame.clone()).cover();
    row(0.0).centre().square(size).child(frame).child(board_diagram(ui, &start, cell, None))
}

fn tile(ui: &Ui, offer: &Offer, previews: &mut Previews) -> View {
    let control = match offer.locked_by {
        Some(island) => {
            let how = t!(ui, "cast-locked", name = t!(ui, island.opponent_key()));
            Control::choice(format!("{}, {}", offer.name, t!(ui, "island-locked")), offer.is_chosen, Locked(how))
        }
        None => Control::choice(&offer.name, offer.is_chosen, offer.change.clone()),
    };
    let (skin, part) = &offer.picture;
    let size = if *part == Part::Board { ui.wide_or_tall(120.0, 100.0) } else { 82.0 };
    let thumbnail = prize_picture(ui, previews.thumbnail(skin, *part), offer.locked_by.is_none(), size);
    let ink = ui.ink(&control);
    let tick = offer.is_chosen.then(|| ui.icon("check", 20.0, ink).at(Rect::new(2.0, 2.0, 22.0, 22.0)));
    let name = ui.sized(ui.shortened(&offer.name, 30), 15.0 / ui.text_scale().sqrt()).color(ink).centre();
    let content = column(2.0).padding(2.0, 4.0).child(row(0.0).centre().child(thumbnail)).child(name).children(tick);
    ui.control(control.preferred(offer.is_chosen), content)
}
