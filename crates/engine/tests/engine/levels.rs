use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use rules::{Board, Game, Goal, Position, Rules, Side, Square, Step, Stock};
use turncoat_engine::{Engine, Level, Options, Stop, Style, fair_opening};

use crate::{after, every_variant, random_move, random_position, seeded_move, sized};

/// The first player's score from 0 to 1, over each opening with both colours. `None` plays at random.
fn score(rules: Rules, players: [Option<Level>; 2], games: u64) -> f32 {
    let points = |seed: u64| {
        let (mut position, side) = (*fair_opening(rules, seed / 2).position(), Side::BOTH[seed as usize % 2]);
        let dice = &mut Rng::with_seed(seed);
        while let Some(turn) = position.turn() {
            let level = players[usize::from(turn != side)];
            let square =
                level.map_or_else(|| random_move(&position, dice), |level| seeded_move(&position, level, seed));
            position.play(square.unwrap()).unwrap();
        }
        f32::from(position.margin(side).unwrap().signum() + 1) / 2.0
    };
    (0..games).map(points).sum::<f32>() / games as f32
}

#[test]
fn every_level_has_a_legal_move_on_every_variant_even_when_stopped() {
    let (mut engine, stopped) = (Engine::new(), Stop::default());
    stopped.stop();
    let hurried = Options::default().movetime(Duration::from_millis(1));
    for (rules, level) in every_variant().flat_map(|rules| Level::ALL.map(|level| (rules, level))) {
        let position = random_position(rules, rules.size.area() / 2, 1);
        for (options, stop) in [(&hurried, &Stop::default()), (&Options::default().movetime(Duration::MAX), &stopped)] {
            let square = engine.best_move(&position, level, options, stop).unwrap();
            assert!(position.legal_moves().contains(square), "{level} on {rules:?}");
        }
        assert_eq!(engine.best_move(&random_position(rules, 0, 1), level, &hurried, &stopped), None);
    }
}

#[test]
fn greedy_and_blocker_keep_their_definitions_and_break_ties_by_chance() {
    for seed in 0..20 {
        let position = random_position(Rules::default(), 35, seed);
        let flips = |square| i32::from(position.check(square).unwrap().flips.len());
        let replies =
            |square| i32::from(position.after(square).unwrap().board().moves(!position.turn().unwrap()).len());
        for (level, per_reply) in [(Level::Greedy, 0), (Level::Blocker, 2)] {
            let worth = |square| flips(square) - per_reply * replies(square);
            let most = position.legal_moves().iter().map(worth).max();
            let expected: HashSet<_> =
                position.legal_moves().iter().filter(|&square| Some(worth(square)) == most).collect();
            assert_eq!(
                (0..60).filter_map(|seed| seeded_move(&position, level, seed)).collect::<HashSet<_>>(),
                expected
            );
        }
    }
}

#[test]
fn random_play_beats_the_novice_more_often_than_not() {
    let score = score(Rules::default(), [Some(Level::Novice), None], 1000);
    assert!((0.35..=0.5).contains(&score), "{score}");
}

#[test]
fn each_level_up_to_master_beats_the_one_below() {
    let fewest = Rules { goal: Goal::Fewest, ..Rules::default() };
    for rules in [Rules::default(), fewest, sized(10)] {
        for pair in Level::ALL[2..7].windows(2) {
            let score = score(rules, [Some(pair[1]), Some(pair[0])], 20);
            assert!(score >= 0.65, "{} scores {score} on {rules:?}", pair[1]);
        }
    }
}

#[test]
fn the_built_in_weights_play_to_win_every_variant() {
    for rules in every_variant() {
        let score = score(rules, [Some(Level::Expert), None], if rules.size.get() > 8 { 4 } else { 20 });
        assert!(score >= 0.75, "{score} on {rules:?}");
    }
}

#[test]
fn a_seed_gives_one_move_whatever_the_engine_did_before() {
    let (position, mut used) = (random_position(Rules::default(), 40, 3), Engine::new());
    for level in Level::ALL.into_iter().rev() {
        let mut ask = |seed| {
            let before = used.nodes();
            (used.best_move(&position, level, &Options::default().seed(seed), &Stop::default()), used.nodes() - before)
        };
        assert_eq!(ask(9), ask(9), "{level}");
    }
}

#[test]
fn games_vary_without_a_seed() {
    let (start, options) = (after("f5"), Options::default().movetime(Duration::from_millis(5)));
    for level in [Level::Casual, Level::Master, Level::Champion] {
        let reply = |_| Engine::new().best_move(start.position(), level, &options, &Stop::default());
        assert!((0..100).map(reply).collect::<HashSet<Option<Square>>>().len() > 1, "{level}");
    }
}

/// The mean of a measure over black's first twenty moves, in games against a plain `club`.
fn habit(level: Level, style: Style, measure: impl Fn(&Step) -> f32) -> f32 {
    const GAMES: u16 = 30;
    let total = |seed: u16| {
        let mut game = Game::new(Rules::default());
        let choose = |position: &Position| match position.turn()? {
            Side::Black => Engine::new().best_move(
                position,
                level,
                &Options::default().seed(seed.into()).style(style),
                &Stop::default(),
            ),
            Side::White => seeded_move(position, Level::Club, seed.into()),
        };
        while let Some(square) = choose(game.position()).filter(|_| game.moves().len() < 40) {
            game.play(square).unwrap();
        }
        game.steps().filter(|step| step.played.side == Side::Black).map(|step| measure(&step)).sum::<f32>()
    };
    (0..GAMES).map(total).sum::<f32>() / f32::from(20 * GAMES)
}

#[test]
fn each_style_shows_in_its_games() {
    let corners = Rules::default().size.corners();
    // A corner is rarely on offer, so the squares from which one is won count too.
    let habits: [(Style, &dyn Fn(&Step) -> f32); 3] = [
        (Style::CornerHunter, &|Step { played, .. }| {
            corners.iter().any(|corner| [0, 2].contains(&corner.distance(played.square))).into()
        }),
        (Style::EdgeCrawler, &|Step { played, .. }| {
            [played.square.row(), played.square.column()].iter().any(|line| line % 7 == 0).into()
        }),
        // Against what was on offer, since a hoarder soon leaves few discs to flip.
        (Style::Hoarder, &|Step { before, played, .. }| {
            before
                .legal_moves()
                .iter()
                .all(|square| before.board().flips(played.side, square).len() <= played.flips.len())
                .into()
        }),
    ];
    for level in [Level::Casual, Level::Expert] {
        for (style, measure) in habits {
            let (styled, plain) = (habit(level, style, measure), habit(level, Style::Plain, measure));
            assert!(styled > 1.15 * plain, "{level} {style:?}: {styled} against {plain}");
        }
    }
}

#[test]
fn greedy_does_not_wipe_a_searching_level_off_a_large_board() {
    for (side, level, games) in [(10, Level::Expert, 20), (16, Level::Club, 12)] {
        assert_eq!(score(sized(side), [Some(level), Some(Level::Greedy)], games), 1.0, "{level} on {side}×{side}");
    }
}

#[test]
fn the_ladder_holds_when_the_discs_run_out_early() {
    for (side, stock, goal) in
        [(16, 60, Goal::Most), (12, 25, Goal::Most), (10, 18, Goal::Most), (12, 55, Goal::Fewest)]
    {
        let rules = Rules { stock: Stock::new(stock), goal, ..sized(side) };
        let club = score(rules, [Some(Level::Club), Some(Level::Greedy)], 16);
        assert!(club >= 0.75, "club scores {club} on {rules:?}");
        let blocker = score(rules, [Some(Level::Blocker), Some(Level::Greedy)], 100);
        assert!(blocker > 0.5, "blocker scores {blocker} on {rules:?}");
    }
}

#[test]
fn solving_an_open_board_starts_when_it_is_cheap() {
    let rules = Rules { stock: Stock::new(60), ..sized(16) };
    for (left, level) in [(10, Level::Expert), (14, Level::Master), (7, Level::Master)] {
        let (position, mut engine) = (random_position(rules, 132 + left, 1), Engine::new());
        engine.best_move(&position, level, &Options::default().seed(1), &Stop::default());
        assert!(engine.nodes() < 1_000_000, "{level} takes {} nodes with {left} moves left", engine.nodes());
    }
}

#[test]
fn club_beats_greedy_on_a_large_board_where_fewest_wins() {
    for side in [12, 16] {
        let club = score(Rules { goal: Goal::Fewest, ..sized(side) }, [Some(Level::Club), Some(Level::Greedy)], 12);
        assert!(club >= 0.75, "club scores {club} on {side}×{side}");
    }
}

/// The games of a hundred that `club` wins when it gives `greedy` this many corners.
fn wins_giving_corners(rules: Rules, corners: usize) -> usize {
    let wins = |&seed: &u64| {
        let (club, mut board) = (Side::BOTH[seed as usize % 2], Board::start(rules.size));
        for &corner in &rules.size.corners()[..corners] {
            board.set(corner, Some(if rules.goal == Goal::Most { !club } else { club }));
        }
        let mut position = Position::set_up(rules, board, rules.first);
        while let Some(turn) = position.turn() {
            let level = if turn == club { Level::Club } else { Level::Greedy };
            position.play(seeded_move(&position, level, seed).unwrap()).unwrap();
        }
        position.margin(club).unwrap() > 0
    };
    (0..100).filter(wins).count()
}

#[test]
fn club_can_give_greedy_corners() {
    for (side, goal, corners) in
        [(6, Goal::Fewest, 1), (8, Goal::Fewest, 1), (12, Goal::Fewest, 4), (12, Goal::Most, 4)]
    {
        let won = wins_giving_corners(Rules { goal, ..sized(side) }, corners);
        assert!(won >= 75, "club wins {won} of 100 on {side}×{side}, where {goal:?} wins, giving {corners}");
    }
}
