use std::collections::BTreeMap;

use fastrand::Rng;
use records::Record;
use rules::{Board, BoardSize, Game, Goal, Outcome, Position, Rules, Side, Square, SquareSet, Stock};
use turncoat_library::{Collection, Library, Query};

use crate::{WIPE_OUT, found, library_of, random_game, records_of, square, standard};

fn counts(library: &Library, transcript: &str) -> Vec<(String, [usize; 4])> {
    let moves = library.explore(standard(transcript).position(), None).moves;
    moves.iter().map(|one| (one.square.to_string(), [one.games, one.wins, one.draws, one.losses])).collect()
}

#[test]
fn a_transposition_and_a_mirror_image_reach_the_same_position() {
    let library = library_of(&records_of("f5d6c3d3c4f4\nf5d6c4d3c3b3\nc4e3f6e6f5c5\nf5d6c3d3c5\n"));
    assert_eq!(counts(&library, "f5d6c3d3c4"), [("f4".into(), [2, 0, 0, 0]), ("b3".into(), [1, 0, 0, 0])]);
    assert_eq!(counts(&library, "c4e3f6e6f5"), [("c5".into(), [2, 0, 0, 0]), ("g6".into(), [1, 0, 0, 0])]);
    assert_eq!(found(&library, &Query::reaching(*standard("f5d6c3d3c4").position(), Some(square("f4")))), [0, 2]);
}

#[test]
fn equal_moves_share_one_entry_under_the_square_that_most_games_have() {
    let library = library_of(&records_of("d3\n\nf5\n\nf5d6\n"));
    let moves = library.explore(standard("").position(), None).moves;
    assert_eq!((moves.len(), moves[0].square, moves[0].games), (1, square("f5"), 3));
    assert_eq!(moves[0].twins, standard("").position().legal_moves());
    assert_eq!(moves[0].score(), None);
}

#[test]
fn a_resignation_counts_and_a_game_that_ends_there_has_no_move() {
    let mut records = records_of("f5d6\nf5d6c3\n");
    records[0].result = Some(records::RecordedResult::Resigned(Side::Black));
    records[1].result = Some(records::RecordedResult::Margin(0));
    records.extend(records_of(WIPE_OUT));
    let library = library_of(&records);
    assert_eq!(counts(&library, "f5"), [("d6".into(), [3, 1, 1, 1])]);
    let exploration = library.explore(standard("f5d6").position(), None);
    assert_eq!((exploration.games, exploration.moves.len()), (3, 2));
}

#[test]
fn a_game_in_two_collections_counts_once_but_each_of_a_files_own_copies_counts() {
    let first = Collection::from_records("First", &records_of("f5d6\nf5d6\nf5f6\n"));
    let second = Collection::from_records("Second", &records_of("f5d6\nf5f4\n"));
    let library = Library::new([first.clone(), second.clone(), first.renamed("Again")]);
    let games_in = |collection| library.explore(standard("f5").position(), collection).games;
    assert_eq!([None, Some(first.id()), Some(second.id())].map(games_in), [4, 3, 2]);
    assert_eq!(library.search(&Query::default()).len(), 4);
}

/// Quarter turns, after a mirroring for the last four.
fn image(square: Square, size: BoardSize, number: usize) -> Square {
    let last = size.get() - 1;
    let mirrored = (if number < 4 { square.column() } else { last - square.column() }, square.row());
    let (column, row) = (0..number % 4).fold(mirrored, |(column, row), _| (last - row, column));
    Square::new(column, row).unwrap()
}

fn is_image(from: &Position, to: &Position, number: usize) -> bool {
    let size = from.rules().size;
    (size, from.rules().goal, from.turn()) == (to.rules().size, to.rules().goal, to.turn())
        && Side::BOTH.iter().all(|&side| from.stock(side) == to.stock(side))
        && size.squares().all(|square| from.board().get(square) == to.board().get(image(square, size, number)))
}

/// Looks at every position of the game: the ply, and each square that its next move can stand for.
fn naive_visit(game: &Game, asked: &Position) -> Option<(usize, SquareSet)> {
    positions(game).iter().enumerate().find_map(|(ply, position)| {
        let images = Vec::from_iter((0..8).filter(|&number| is_image(position, asked, number)));
        let next = images.iter().filter_map(|&number| Some(image(*game.moves().get(ply)?, asked.rules().size, number)));
        (!images.is_empty()).then(|| (ply, next.collect()))
    })
}

fn positions(game: &Game) -> Vec<Position> {
    [*game.start()].into_iter().chain(game.steps().map(|step| step.after)).collect()
}

/// Mostly small boards, on which games meet often, pass, and end in the same positions.
fn varied_games(dice: &mut Rng) -> Vec<Game> {
    let mut games: Vec<Game> = Vec::new();
    for _ in 0..250 {
        let rules = Rules {
            size: BoardSize::new([4, 4, 4, 4, 6, 8, 16][dice.usize(..7)]).unwrap(),
            first: if dice.u8(..6) == 0 { Side::White } else { Side::Black },
            stock: Stock::new(5).filter(|_| dice.u8(..8) == 0),
            goal: if dice.u8(..8) == 0 { Goal::Fewest } else { Goal::Most },
        };
        // Some begin from a turned position of an earlier game.
        let start = match dice.choice(&games).filter(|_| dice.u8(..5) == 0) {
            None => Position::start(rules),
            Some(earlier) => {
                let (from, number) = (dice.choice(positions(earlier)).unwrap(), dice.usize(..8));
                let mut board = Board::empty(from.rules().size);
                for square in board.size().squares() {
                    board.set(image(square, board.size(), number), from.board().get(square));
                }
                Position::set_up(from.rules(), board, from.due())
            }
        };
        games.push(random_game(Game::from_position(start), [3, 300, 300][dice.usize(..3)], dice));
    }
    games
}

#[test]
fn the_explorer_agrees_with_a_look_at_every_position_of_every_game() {
    let dice = &mut Rng::with_seed(1977);
    let games = varied_games(dice);
    let library = library_of(&Vec::from_iter(games.iter().cloned().map(Record::new)));
    let mut shared_late_positions = 0;
    for game in &games {
        let asked = dice.choice(positions(game)).unwrap();
        let visits = games.iter().enumerate().filter_map(|(index, game)| Some((index, naive_visit(game, &asked)?)));
        let visits = Vec::from_iter(visits);
        let mut expected: BTreeMap<_, [usize; 4]> = BTreeMap::new();
        for (index, (_, twins)) in visits.iter().filter(|(_, (_, twins))| !twins.is_empty()) {
            let counts = expected.entry(twins.rows()).or_default();
            counts[0] += 1;
            match games[*index].position().outcome() {
                Some(Outcome::Draw) => counts[2] += 1,
                Some(Outcome::Win(winner)) => counts[if Some(winner) == asked.turn() { 1 } else { 3 }] += 1,
                None => {}
            }
        }
        let exploration = library.explore(&asked, None);
        let moves =
            exploration.moves.iter().map(|one| (one.twins.rows(), [one.games, one.wins, one.draws, one.losses]));
        assert_eq!((exploration.games, BTreeMap::from_iter(moves)), (visits.len(), expected), "{asked:?}");

        for next in exploration.moves.iter().map(|played| Some(played.square)).chain([None]) {
            let wanted = visits.iter().filter(|(_, (_, twins))| next.is_none_or(|next| twins.contains(next)));
            let listed = library.search(&Query::reaching(asked, next));
            assert!(
                listed.iter().map(|game| (game.index(), game.ply())).eq(wanted.map(|&(at, (ply, _))| (at, Some(ply))))
            );
        }
        shared_late_positions += usize::from(visits.len() > 1 && asked.board().empties().len() < 8);
    }
    assert!(shared_late_positions > 10, "only {shared_late_positions}");
}

#[test]
fn a_square_beyond_the_edge_leads_to_no_game() {
    assert_eq!(
        found(&library_of(&records_of("f5")), &Query::reaching(*standard("").position(), Some(square("p16")))),
        [0; 0]
    );
}
