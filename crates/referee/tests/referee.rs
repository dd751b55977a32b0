//! The referee, through its commands alone.

use std::time::Duration;

use engine::Level;
use rules::{Board, BySide, Game, Goal, IllegalMove, Outcome, Position, Rules, Side};
use turncoat_referee::{
    Command, EarlyEnd, Event, Handicap, Moment, Origin, Referee, Refusal, Seat, Terms, TimeControl,
};

const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const PEOPLE: BySide<Seat> = BySide { black: Seat::Person, white: Seat::Person };
const AGAINST_GREEDY: BySide<Seat> = BySide { black: Seat::Person, white: Seat::Computer(Level::Greedy) };

fn at(seconds: u64) -> Moment {
    Moment::after(Duration::from_secs(seconds))
}

fn usual(seats: BySide<Seat>) -> Terms {
    Terms::new(Game::new(Rules::default()), Origin::Start, seats)
}

fn with_a_minute_each() -> Referee {
    let mut terms = usual(PEOPLE);
    terms.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_mins(1), Duration::ZERO)));
    Referee::new(terms)
}

fn play(referee: &mut Referee, squares: &str, now: Moment) -> Vec<Event> {
    let mut events = Vec::new();
    for square in squares.split(' ') {
        let side = referee.state().turn().unwrap();
        events = referee.apply(side, Command::Play(square.parse().unwrap()), now).unwrap();
    }
    events
}

fn seconds_left(referee: &Referee) -> [u64; 2] {
    Side::BOTH.map(|side| referee.state().time_left.unwrap()[side].as_secs())
}

#[test]
fn a_move_out_of_turn_or_against_the_rules_changes_nothing() {
    let mut referee = Referee::new(usual(PEOPLE));
    let before = referee.clone();
    let mut ask = |side, square: &str| referee.apply(side, Command::Play(square.parse().unwrap()), at(0));
    assert_eq!(ask(Side::White, "f5"), Err(Refusal::NotYourTurn));
    assert_eq!(ask(Side::Black, "a1"), Err(Refusal::Illegal(IllegalMove::NoFlips)));
    assert_eq!(referee.apply(Side::Black, Command::Undo, at(0)), Err(Refusal::NothingToUndo));
    assert_eq!(referee.apply(Side::Black, Command::Redo, at(0)), Err(Refusal::NothingToRedo));
    assert_eq!(referee, before);
}

#[test]
fn only_the_side_on_turn_is_charged_and_only_while_the_clock_runs() {
    let mut referee = with_a_minute_each();
    referee.check_clock(at(500));
    referee.start_clock(at(1000));
    referee.start_clock(at(1003));
    play(&mut referee, "f5", at(1010));
    referee.stop_clock(at(1030));
    referee.start_clock(at(2000));
    referee.check_clock(at(2001));
    assert_eq!(seconds_left(&referee), [50, 39]);
}

#[test]
fn neither_an_undo_nor_a_clock_that_is_set_back_returns_time() {
    let mut referee = with_a_minute_each();
    referee.start_clock(at(100));
    play(&mut referee, "f5", at(120));
    referee.apply(Side::Black, Command::Undo, at(125)).unwrap();
    referee.check_clock(at(50));
    referee.check_clock(at(126));
    assert_eq!(seconds_left(&referee), [39, 55]);
}

#[test]
fn a_move_that_comes_too_late_loses_on_time_for_good() {
    let mut referee = with_a_minute_each();
    referee.start_clock(at(0));
    play(&mut referee, "f5", at(1));
    assert_eq!(play(&mut referee, "d6", at(61)), [Event::Ended(Outcome::Win(Side::Black))]);
    assert_eq!(referee.game().transcript(), "f5");
    assert_eq!(referee.apply(Side::White, Command::Undo, at(62)), Err(Refusal::NothingToUndo));
    let late = referee.apply(Side::White, Command::Play("d6".parse().unwrap()), at(62));
    assert_eq!(late, Err(Refusal::Illegal(IllegalMove::GameOver)));
}

#[test]
fn against_the_computer_undo_and_redo_take_its_answer_along() {
    let mut referee = Referee::new(usual(AGAINST_GREEDY));
    play(&mut referee, "f5 d6 c3 d3", at(0));
    for _ in 0..2 {
        referee.apply(Side::Black, Command::Undo, at(0)).unwrap();
    }
    assert_eq!(referee.apply(Side::Black, Command::Redo, at(0)).unwrap().len(), 2);
    assert_eq!(referee.game().transcript(), "f5d6");
}

#[test]
fn any_help_in_play_costs_the_ranking_but_a_review_afterwards_does_not() {
    for help in [Command::Undo, Command::TakeAdvice] {
        let mut referee = Referee::new(usual(AGAINST_GREEDY));
        play(&mut referee, "f5 d6", at(0));
        assert!(referee.is_ranked());
        referee.apply(Side::Black, help, at(0)).unwrap();
        assert!(!referee.is_ranked() && referee.state().counts, "{help:?}");
    }
    let mut referee = Referee::new(usual(AGAINST_GREEDY));
    assert_eq!(play(&mut referee, WIPE_OUT, at(0)).last(), Some(&Event::Ended(Outcome::Win(Side::Black))));
    referee.apply(Side::Black, Command::TakeAdvice, at(0)).unwrap();
    assert!(referee.is_ranked());
}

#[test]
fn a_second_ending_does_not_count() {
    let mut referee = Referee::new(usual(PEOPLE));
    play(&mut referee, WIPE_OUT, at(0));
    assert!(referee.state().counts);
    referee.apply(Side::Black, Command::Undo, at(0)).unwrap();
    referee.apply(Side::Black, Command::Redo, at(0)).unwrap();
    assert!(referee.outcome().is_some() && !referee.state().counts);
}

#[test]
fn a_rematch_keeps_the_seats_the_time_and_the_kind_of_start() {
    let begun = Game::from_transcript(Rules::default(), "f5d6").unwrap();
    let mut board = Board::start(Rules::default().size);
    board.set("a1".parse().unwrap(), Some(Side::White));
    let set_up = Game::from_position(Position::set_up(Rules::default(), board, Side::Black));
    for (opening, origin, again, counts) in [
        (begun.clone(), Origin::Picked, begun.clone(), false),
        (begun, Origin::Elsewhere, Game::new(Rules::default()), true),
        (set_up.clone(), Origin::Elsewhere, set_up, false),
        (engine::balanced_opening(1), Origin::BalancedOpening, engine::balanced_opening(7), true),
    ] {
        let mut terms = Terms::new(opening, origin, AGAINST_GREEDY);
        terms.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_mins(3), Duration::ZERO)));
        assert_eq!(Referee::new(terms.clone()).is_ranked(), origin == Origin::BalancedOpening);
        let rematch = terms.rematch(7);
        assert_eq!(
            (&rematch.opening, rematch.seats, rematch.clocks),
            (&again, terms.seats, terms.clocks),
            "{origin:?}"
        );
        assert_eq!(Referee::new(rematch).is_ranked(), counts, "{origin:?}");
    }
}

#[test]
fn a_given_move_that_is_replaced_is_the_players_own() {
    let opening = Game::from_transcript(Rules::default(), "f5d6c3").unwrap();
    let terms = Terms::new(opening, Origin::Picked, PEOPLE);
    let given = |transcript| terms.given_moves(&Game::from_transcript(Rules::default(), transcript).unwrap());
    assert_eq!([given("f5d6c3d3"), given("f5f6e6")], [3, 1]);
}

fn with_increments(seats: BySide<Seat>) -> Referee {
    let clock = |time, increment| TimeControl::new(Duration::from_secs(time), Duration::from_secs(increment));
    let mut terms = usual(seats);
    terms.clocks = Some(BySide { black: clock(60, 5), white: clock(30, 2) });
    let mut referee = Referee::new(terms);
    referee.start_clock(at(0));
    referee
}

#[test]
fn each_side_gains_its_own_increment_and_undo_makes_no_time() {
    let mut referee = with_increments(PEOPLE);
    play(&mut referee, "f5", at(10));
    play(&mut referee, "d6", at(14));
    assert_eq!(seconds_left(&referee), [55, 28]);
    for command in [Command::Undo, Command::Undo, Command::Redo, Command::Redo] {
        referee.apply(Side::Black, command, at(14)).unwrap();
    }
    assert_eq!(seconds_left(&referee), [55, 28]);
}

#[test]
fn an_older_copy_takes_no_increment_away() {
    let mut referee = with_increments(PEOPLE);
    let older = referee.state().clone();
    play(&mut referee, "f5", at(1));
    referee.share_time(&older);
    assert_eq!(seconds_left(&referee), [64, 30]);
}

#[test]
fn an_early_end_is_final() {
    let ends = [
        (Command::Resign, EarlyEnd::Resigned(Side::Black), Outcome::Win(Side::White)),
        (Command::ClaimAbandoned, EarlyEnd::Abandoned(Side::White), Outcome::Win(Side::Black)),
        (Command::AcceptDraw, EarlyEnd::DrawAgreed, Outcome::Draw),
    ];
    for (command, how, outcome) in ends {
        let mut referee = Referee::new(usual(PEOPLE));
        play(&mut referee, "f5", at(0));
        assert_eq!(referee.apply(Side::Black, command, at(0)), Ok(vec![Event::Ended(outcome)]));
        for late in [Command::Resign, Command::Undo, Command::TakeBack, Command::Play("d6".parse().unwrap())] {
            assert!(Side::BOTH.into_iter().all(|side| referee.apply(side, late, at(0)).is_err()), "{late:?}");
        }
        assert_eq!(referee.state().early_end, Some(how));
    }
}

#[test]
fn a_takeback_goes_to_the_askers_own_last_turn() {
    let mut referee = Referee::new(usual(PEOPLE));
    play(&mut referee, "f5 d6 c3 d3", at(0));
    referee.apply(Side::Black, Command::TakeBack, at(0)).unwrap();
    assert_eq!((referee.game().transcript().as_str(), referee.game().undone()), ("f5d6", &[][..]));
}

#[test]
fn online_the_clock_stops_at_zero_and_ends_nothing() {
    let mut referee = with_increments(BySide { black: Seat::Person, white: Seat::Remote });
    assert_eq!(referee.check_clock(at(100)), None);
    assert_eq!((seconds_left(&referee), referee.outcome()), ([0, 30], None));
}

#[test]
fn advice_that_is_off_waits_for_the_end() {
    let mut terms = usual(PEOPLE);
    terms.allows_advice = false;
    let mut referee = Referee::new(terms);
    assert_eq!(referee.apply(Side::Black, Command::TakeAdvice, at(0)), Err(Refusal::AdviceIsOff));
    play(&mut referee, WIPE_OUT, at(0));
    assert_eq!(referee.apply(Side::Black, Command::TakeAdvice, at(0)), Ok(Vec::new()));
}

#[test]
fn a_handicap_gives_opposite_corners_and_is_kept_by_a_rematch() {
    let handicap = Handicap::new(Side::White, 2);
    let holders = |goal| {
        let terms = Terms::from_start(Rules { goal, ..Rules::default() }, handicap, PEOPLE).rematch(1);
        ["a1", "h8", "h1", "a8"].map(|corner| terms.opening.position().board().get(corner.parse().unwrap()))
    };
    assert_eq!(holders(Goal::Most), [Some(Side::White), Some(Side::White), None, None]);
    assert_eq!(holders(Goal::Fewest), [Some(Side::Black), Some(Side::Black), None, None]);
    assert_eq!([0, 5].map(|corners| Handicap::new(Side::White, corners)), [None, None]);
}
