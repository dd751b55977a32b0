use engine::NamedOpening;
use fastrand::Rng;
use jiff::ToSpan;
use records::Record;
use rules::{BoardSize, Game, IllegalMove, Rules, Side, SquareSet};
use storage::{Date, Document, Store};
use turncoat_library::{Drill, DrillError, DrillProgress, DrillState, Repertoire, WrongMove, find_openings};

use crate::{random_game, records_of, square, standard};

const TODAY: Date = Date::constant(2026, 3, 1);

fn repertoire(text: &str) -> Repertoire {
    Repertoire::from_records(&records_of(text)).unwrap()
}

fn drill(repertoire: &Repertoire, side: Side) -> Drill {
    Drill::new(repertoire, side, &DrillProgress::default(), TODAY, 1).unwrap()
}

/// Plays these moves, and the replies before, between and after them.
#[track_caller]
fn play(drill: &mut Drill, moves: &str) {
    while drill.reply().is_some() {}
    for name in moves.split_whitespace() {
        drill.play(square(name)).unwrap();
        while drill.reply().is_some() {}
    }
}

#[test]
fn a_named_opening_brings_the_openings_that_continue_it() {
    let heath = Repertoire::of_opening(find_openings("tobidashi")[0]);
    let names = Vec::from_iter(heath.lines().filter_map(|(name, _)| name));
    assert_eq!(names, ["Heath", "Heath-Chimney", "Iwasaki", "Heath-Bat", "Classic Heath", "Mimura II"]);
}

#[test]
fn the_replies_follow_the_player_into_any_mirror_image() {
    let mut drill = drill(&repertoire("f5d6c3d3c4"), Side::Black);
    assert_eq!((drill.line_name(), drill.accepted()), (Some("Tiger"), drill.position().legal_moves()));
    play(&mut drill, "c4 f6 f5");
    assert_eq!((drill.game().transcript().as_str(), drill.state()), ("c4e3f6e6f5", DrillState::Finished));
    assert_eq!((drill.misses(), drill.lines_left()), (0, 0));
}

#[test]
fn a_transposition_leads_back_into_the_longer_line() {
    let mut drill = drill(&repertoire("f5d6c4d3c5\nf5d6c3d3c4f4f6"), Side::Black);
    play(&mut drill, "f5 c4");
    assert_eq!(drill.accepted(), SquareSet::from_iter(["c3", "c5"].map(square)));
    play(&mut drill, "c3 f6");
    assert_eq!((drill.line_name(), drill.state(), drill.lines_left()), (Some("Stephenson"), DrillState::LineDone, 1));
}

#[test]
fn a_missed_line_comes_back_until_it_is_played_cleanly() {
    let mut drill = drill(&repertoire("f5d6c3d3"), Side::White);
    assert_eq!(drill.play(square("f5")), Err(WrongMove::NotYourTurn));
    play(&mut drill, "");
    assert_eq!(drill.play(square("a1")), Err(WrongMove::Illegal(IllegalMove::NoFlips)));
    assert_eq!(drill.misses(), 0);
    assert_eq!(["f6", "f4"].map(|name| drill.play(square(name))), [Err(WrongMove::NotInRepertoire); 2]);
    assert_eq!((drill.hint(), drill.misses()), (Some(square("d6")), 1));
    play(&mut drill, "d6 d3");
    assert_eq!((drill.state(), drill.line_result().unwrap().misses()), (DrillState::LineDone, 1));
    drill.next_line();
    play(&mut drill, "d6 d3");
    assert_eq!((drill.state(), drill.line_result().unwrap().misses()), (DrillState::Finished, 0));
}

#[test]
fn a_line_that_the_player_keeps_avoiding_is_given_as_far_as_its_fork() {
    let mut drill = drill(&repertoire("f5d6\nf5f6e6f4"), Side::White);
    for _ in 0..2 {
        play(&mut drill, "d6");
        assert_eq!((drill.state(), drill.lines_left()), (DrillState::LineDone, 1));
        drill.next_line();
    }
    play(&mut drill, "");
    assert_eq!(drill.game().transcript(), "f5f6e6");
    play(&mut drill, "f4");
    assert_eq!(drill.state(), DrillState::Finished);
}

#[test]
fn a_files_side_lines_are_lines_too() {
    let lines = repertoire("(;GM[2];B[fe](;W[df])(;W[ff];B[ef]))");
    assert_eq!(Vec::from_iter(lines.lines().map(|(_, game)| game.transcript())), ["f5d6", "f5f6e6"]);
}

#[test]
fn there_must_be_a_move_to_find_and_not_too_many() {
    let refusal = |records: &[Record]| Repertoire::from_records(records).unwrap_err();
    assert_eq!(refusal(&[Record::new(standard(""))]), DrillError::NoMoves);
    assert_eq!(refusal(&vec![Record::new(standard("f5d6c3d3c4")); 20_001]), DrillError::TooLarge);
    let as_white = Drill::new(&repertoire("f5"), Side::White, &DrillProgress::default(), TODAY, 1);
    assert_eq!(as_white.unwrap_err(), DrillError::NoMoves);
}

#[test]
fn every_drill_ends_whichever_right_moves_are_chosen() {
    let dice = &mut Rng::with_seed(7);
    let small = Game::new(Rules { size: BoardSize::ALL[0], ..Rules::default() });
    let with_passes = Vec::from_iter((0..40).map(|_| Record::new(random_game(small.clone(), dice.usize(..16), dice))));
    let named = NamedOpening::all().iter().step_by(7).map(Repertoire::of_opening);
    for repertoire in named.chain([Repertoire::from_records(&with_passes).unwrap()]) {
        for (side, is_stubborn) in
            [(Side::Black, true), (Side::White, true), (Side::Black, false), (Side::White, false)]
        {
            let mut drill = drill(&repertoire, side);
            for step in 0.. {
                assert!(step < 20_000, "{:?} never ends", drill.line_name());
                let accepted = Vec::from_iter(drill.accepted().iter());
                match drill.state() {
                    DrillState::YourMove if dice.u8(..30) == 0 => assert!(accepted.contains(&drill.hint().unwrap())),
                    DrillState::YourMove => {
                        let choice = if is_stubborn { 0 } else { dice.usize(..accepted.len()) };
                        assert_eq!(drill.play(accepted[choice]).unwrap().side, side);
                    }
                    DrillState::Replying => assert!(drill.reply().is_some()),
                    DrillState::LineDone => drill.next_line(),
                    _ => break,
                }
                assert!(drill.lines_left() <= drill.lines());
            }
            assert_eq!(drill.lines_left(), 0);
        }
    }
}

#[test]
fn a_missed_line_comes_first_on_later_days_at_growing_intervals() {
    let (lines, store) = (repertoire("f5d6c3\nf5f6e6f4e3"), Store::in_memory());
    let run_cow = |is_missed: bool, day: Date| {
        let mut drill = drill(&repertoire("c4c3d3c5d6"), Side::Black);
        if is_missed {
            drill.hint();
        }
        play(&mut drill, "f5 e6");
        drill.play(drill.accepted().iter().next().unwrap()).unwrap();
        store.update::<DrillProgress>(|progress| progress.record(&drill.line_result().unwrap(), day))
    };
    let (mut progress, mut day) = (run_cow(true, TODAY), TODAY);
    assert_eq!(run_cow(false, TODAY), progress, "a clean run on the same day proves nothing");
    for wait in [1, 3, 7, 21] {
        day += wait.days();
        assert_eq!([day - 1.day(), day].map(|day| progress.due(&lines, Side::Black, day)), [0, 1]);
        assert_eq!(progress.due(&lines, Side::White, day), 0);
        assert_eq!(Drill::new(&lines, Side::Black, &progress, day, 1).unwrap().line_name(), Some("Cow"));
        progress = run_cow(false, day);
    }
    assert_eq!(progress, DrillProgress::default());
}

#[test]
fn the_sample_of_version_1_loads() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(DrillProgress::FILE), include_str!("../samples/drills-v1.toml")).unwrap();
    let progress = Store::open(Some(folder.path())).load::<DrillProgress>();
    assert_eq!(progress.due(&repertoire("f5d6"), Side::White, TODAY), 1);
}
