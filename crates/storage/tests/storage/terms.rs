//! Clocks, handicaps and early ends, through a file, an export and a link.

use std::time::Duration;

use records::{Format, KeyedLink, ReadOptions};
use referee::{Command, Handicap, Moment, Seat, Terms, TimeControl};
use rules::{BySide, Outcome, Preset, Rules, Side};
use turncoat_storage::{ProfileId, Store, StoredGame};

use crate::Home;

fn begun(rules: Rules, handicap: Option<Handicap>, change: impl FnOnce(&mut Terms)) -> StoredGame {
    let mut terms = Terms::from_start(rules, handicap, BySide::from_fn(|_| Seat::Person));
    change(&mut terms);
    let game = StoredGame::new(terms, "classic");
    let square = game.game().position().legal_moves().iter().next().unwrap();
    after(&game, rules.first, Command::Play(square))
}

fn plain() -> StoredGame {
    begun(Rules::default(), None, |_| {})
}

fn after(game: &StoredGame, side: Side, command: Command) -> StoredGame {
    let mut game = game.clone();
    game.referee.apply(side, command, Moment::after(Duration::ZERO)).unwrap();
    game
}

fn with_clocks(black: [u64; 2], white: [u64; 2]) -> StoredGame {
    let [black, white] =
        [black, white].map(|clock| clock.map(Duration::from_secs)).map(|[time, more]| TimeControl::new(time, more));
    begun(Rules::default(), None, |terms| terms.clocks = Some(BySide { black, white }))
}

fn ended_early() -> [StoredGame; 3] {
    [Command::Resign, Command::AcceptDraw, Command::ClaimAbandoned].map(|end| after(&plain(), Side::White, end))
}

#[test]
fn a_game_comes_back_whole_in_the_oldest_version_that_holds_it() {
    let (mut owned, mut rematch) = (plain(), plain());
    owned.owner = ProfileId::fresh();
    rematch.earlier_games = rematch.earlier_games.with(Outcome::Draw);
    let newer = [
        with_clocks([60, 2], [60, 2]),
        with_clocks([60, 0], [300, 0]),
        begun(Rules::default(), Handicap::new(Side::White, 3), |_| {}),
        begun(Rules::default(), None, |terms| terms.allows_advice = false),
        owned,
        rematch,
    ];
    let older = [plain(), with_clocks([60, 0], [60, 0])].map(|game| (game, 2));
    let rival = begun(Rules::default(), None, |terms| terms.seats.white = Seat::Rival(engine::Strength::nearest(1234)));
    for (game, version) in newer.into_iter().chain(ended_early()).map(|game| (game, 3)).chain(older).chain([(rival, 4)])
    {
        let home = Home::new();
        home.run().games().save(None, &game);
        let file = home.names_in(if game.is_finished() { "games" } else { "playing" }).remove(0);
        assert!(home.read(&file).starts_with(format!("version = {version}\n").as_bytes()), "{game:?}");
        assert_eq!(home.run().games().load(game.id), Some(game));
    }
}

#[test]
fn an_export_says_who_won_an_early_end() {
    for game in ended_early() {
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            let text = records::write(&[game.to_record()], format).unwrap();
            let read = records::read(text.as_bytes(), &ReadOptions::with_rules(Rules::default())).unwrap();
            let outcome = read.records[0].result.map(|result| result.outcome(rules::Goal::Most));
            assert_eq!(outcome, game.referee.outcome(), "{text}");
        }
    }
}

#[test]
fn a_link_carries_a_handicap_there_and_back() {
    for preset in Preset::ALL {
        let (here, there, rules) = (Store::in_memory(), Store::in_memory(), preset.rules());
        let sent = here.games().save(None, &begun(rules, Handicap::new(Side::Black, 4), |_| {}));
        let link = |game: &StoredGame| game.to_link().to_string().parse::<KeyedLink>().unwrap();
        let arrived = there.games().open_link(&link(&sent)).game;
        assert_eq!(arrived.game(), sent.game());
        let reply = arrived.game().position().legal_moves().iter().next().unwrap();
        let back = here.games().open_link(&link(&after(&arrived, !rules.first, Command::Play(reply)))).game;
        assert_eq!((back.id, back.game().moves().len()), (sent.id, 2));
    }
}

#[test]
fn giving_up_after_going_back_from_the_end_is_an_ending_of_its_own() {
    let (home, mut game) = (Home::new(), plain());
    while let Some(side) = game.referee.state().turn() {
        game = after(&game, side, Command::Play(game.game().position().legal_moves().iter().next().unwrap()));
    }
    let store = home.run();
    let finished = store.games().save(None, &game);
    let gone_back = store.games().save(Some(&finished), &after(&finished, Side::Black, Command::Undo));
    let resigned = store.games().save(Some(&gone_back), &after(&gone_back, Side::Black, Command::Resign));
    assert!(resigned.id != finished.id && resigned.referee.state().early_end.is_some());
    assert_eq!(store.games().page(0..9).total, 2);
}
