//! The drill on the board: the player finds one side's moves from memory, and the lines that they miss come back.

use std::time::Duration;

use bevy::prelude::*;
use library::{Drill, DrillProgress, DrillState, Repertoire, WrongMove};
use rules::{Side, Square};
use skins::Mood;
use storage::ProfileId;

use crate::base::{Go, Notice, RunOptions, Screen, Stage, at_the_board};
use crate::features::coach::exercise::{Sheet, accept, bring, next_move, set_up};
use crate::features::panel::{Seats, add_panel};
use crate::game::ai_turn::{AskForHint, Pace};
use crate::game::animation::Cheer;
use crate::game::validation::{Mode, MoveRejected, Session, Subject, in_mode};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Players, Storage};
use crate::widgets::Ui;
use crate::widgets::view::{Control, View};

const PAUSE: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(read_progress).add_observer(start_drill).add_observer(go_on).add_observer(count_hint);
    let systems = (follow_drill, play_reply.run_if(at_the_board)).chain().run_if(in_mode(Mode::Drill));
    app.add_systems(Update, systems.in_set(Stage::AiTurn));
    add_panel(app, |session| session.mode() == Mode::Drill, panel);
}

#[derive(Event, Clone)]
pub(super) struct StartDrill {
    pub(super) name: String,
    pub(super) repertoire: Repertoire,
    pub(super) side: Side,
    pub(super) seed: u64,
    pub(super) came_from: CameFrom,
}

#[derive(Clone)]
pub(super) enum CameFrom {
    List(Screen),
    Replay(Box<Subject>),
}

#[derive(Event)]
struct ProgressRead(StartDrill, ProfileId, DrillProgress);

#[derive(Event, Clone, Copy, Debug)]
enum GoOn {
    NextLine,
    Again,
    Back,
}

/// The drill that was last on the board.
#[derive(Resource)]
struct Drilling {
    start: StartDrill,
    player: ProfileId,
    drill: Drill,
    /// The last wrong try at the move that is to be found.
    wrong: Option<Square>,
}

fn read_progress(start: On<StartDrill>, players: Res<Players>, storage: Res<Storage>) {
    let (start, player) = (start.event().clone(), players.current());
    storage.ask(move |store| ProgressRead(start, player, store.load_for(player)));
}

fn start_drill(read: On<ProgressRead>, locale: Res<Locale>, mut commands: Commands) {
    let ProgressRead(start, player, progress) = read.event();
    match Drill::new(&start.repertoire, start.side, progress, storage::today(), start.seed) {
        Ok(drill) => {
            commands.queue(set_up(drill.game(), Mode::Drill));
            commands.insert_resource(Drilling { start: start.clone(), player: *player, drill, wrong: None });
            let due = progress.due(&start.repertoire, start.side, storage::today());
            if due > 0 {
                commands.trigger(Notice::brief(t!(locale, "drill-due", count = due)));
            }
        }
        Err(error) => commands.trigger(Notice::warning(locale.drill_error(error))),
    }
}

fn go_on(go_on: On<GoOn>, mut drilling: ResMut<Drilling>, mut commands: Commands) {
    match *go_on {
        GoOn::NextLine => {
            drilling.drill.next_line();
            commands.queue(set_up(drilling.drill.game(), Mode::Drill));
        }
        GoOn::Again => commands.trigger(drilling.start.clone()),
        GoOn::Back => match drilling.start.came_from.clone() {
            CameFrom::List(screen) => commands.trigger(Go::To(screen)),
            CameFrom::Replay(subject) => commands.queue(bring(*subject, Mode::Replay)),
        },
    }
}

/// Being shown the move counts as missing it.
fn count_hint(_: On<AskForHint>, session: Res<Session>, drilling: Option<ResMut<Drilling>>) {
    if let Some(mut drilling) = drilling.filter(|_| session.mode() == Mode::Drill) {
        drilling.drill.hint();
    }
}

fn follow_drill(
    mut rejected: MessageReader<MoveRejected>,
    session: Res<Session>,
    (storage, run): (Res<Storage>, Res<RunOptions>),
    mut drilling: ResMut<Drilling>,
    mut pace: Pace,
    mut commands: Commands,
) {
    let Drilling { drill, wrong, player, .. } = &mut *drilling;
    if let Some(tried) = rejected.read().last().filter(|tried| !drill.accepted().contains(tried.square))
        && drill.play(tried.square) == Err(WrongMove::NotInRepertoire)
    {
        *wrong = Some(tried.square);
    }
    if let Some(square) = next_move(session.game(), drill.game()) {
        _ = drill.reply().or_else(|| drill.play(square).ok());
        *wrong = None;
        if let Some(result) = drill.line_result().filter(|_| run.saving_enabled) {
            let player = *player;
            storage.run(move |store| {
                store.update_for(player, |progress: &mut DrillProgress| progress.record(&result, storage::today()));
            });
        }
        if drill.state() == DrillState::Finished {
            commands.trigger(Cheer);
        }
    }
    accept(drill.accepted(), &session, &mut pace.frames, &mut commands);
}

fn play_reply(drilling: Res<Drilling>, mut pace: Pace) {
    if let Some(reply) =
        (drilling.drill.state() == DrillState::Replying).then(|| drilling.drill.clone().reply()).flatten()
    {
        pace.reply(reply.square, PAUSE);
    }
}

fn panel(ui: Ui, seats: Seats, drilling: Res<Drilling>) -> View {
    let Drilling { start, drill, wrong, .. } = &*drilling;
    let line = ui.shortened(drill.line_name().unwrap_or(&start.name), 50);
    let is_clean = drill.line_result().is_some_and(|result| result.misses() == 0);
    let (words, mood, button) = match drill.state() {
        DrillState::Finished => (t!(ui, "drill-finished", misses = drill.misses()), Mood::Celebrating, None),
        DrillState::LineDone => {
            let words = t!(ui, if is_clean { "drill-line-done" } else { "drill-line-missed" }, name = line);
            let next = Control::button(t!(ui, "drill-next-line"), GoOn::NextLine);
            (words, if is_clean { Mood::Pleased } else { Mood::Calm }, Some(("next", next)))
        }
        _ => (t!(ui, "drill-task", name = line), Mood::Calm, None),
    };
    let done = t!(ui, "done-of", done = drill.lines() - drill.lines_left(), all = drill.lines());
    let sheet = Sheet {
        title: ui.shortened(&start.name, 18),
        place: ui.small(done).centre(),
        person: drill.side(),
        words,
        mood,
        help: wrong.map(|square| t!(ui, "drill-wrong", square = square.to_string())),
        button: button.map(|(icon, control)| ui.button(icon, control.preferred(true))),
        tools: [
            ui.tile("back", Control::button(t!(ui, "back"), GoOn::Back)),
            ui.tile("undo", Control::button(t!(ui, "start-over"), GoOn::Again)),
        ],
    };
    sheet.view(&ui, &seats)
}
