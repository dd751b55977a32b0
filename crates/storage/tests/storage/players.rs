//! Named players, and the documents that each has.

use turncoat_storage::{BadName, PlayerName, ProfileId, Roster};

use crate::{Home, Tally};

fn enter(roster: &mut Roster, name: &str) -> ProfileId {
    roster.enter(name.parse().unwrap(), ProfileId::fresh());
    roster.current()
}

#[test]
fn the_first_name_takes_what_was_there_and_the_second_starts_afresh() {
    let (home, mut roster) = (Home::new(), Roster::default());
    home.run().update(|tally: &mut Tally| tally.count = 7);
    let before = home.read("tally.toml");
    let (ada, other) = (enter(&mut roster, "Ada"), enter(&mut roster, "../../Bo"));
    assert_eq!(home.run().update_for(other, |tally: &mut Tally| tally.count += 1).count, 1);
    assert_eq!((home.run().load_for::<Tally>(ada).count, home.read("tally.toml")), (7, before));
    assert!(matches!(&home.names_in("players")[..], [file] if !file.contains("Bo")));
    home.run().delete_for::<Tally>(other);
    assert_eq!((home.names_in("players").len(), home.run().load::<Tally>().count), (0, 7));
}

#[test]
fn no_two_players_have_one_name() {
    let mut roster = Roster::default();
    let (first, second) = (enter(&mut roster, "Åse"), enter(&mut roster, "Bo"));
    assert_eq!(enter(&mut roster, " åSE "), first);
    roster.rename(second, "åse".parse().unwrap());
    roster.rename(first, "ÅSE".parse().unwrap());
    assert_eq!([first, second].map(|id| roster.name_of(id)), [Some("ÅSE"), Some("Bo")]);
    assert_eq!([" ", "a\nb"].map(str::parse::<PlayerName>), [Err(BadName::Empty), Err(BadName::NotOneLine)]);
}

#[test]
fn whoever_comes_after_the_last_player_is_somebody_else() {
    let mut roster = Roster::default();
    let (first, second) = (enter(&mut roster, "Ada"), enter(&mut roster, "Bo"));
    roster.remove(second, ProfileId::fresh());
    roster.select(second);
    assert_eq!(roster.current(), first);
    roster.remove(first, ProfileId::fresh());
    assert!(roster.named().is_empty() && !roster.has(first) && roster.has(roster.current()));
}

#[test]
fn a_bad_row_costs_only_its_own_player() {
    let home = Home::new();
    home.write("players.toml", include_str!("../samples/players.toml").replace("ルフィ", " "));
    let store = home.run();
    let roster = store.load::<Roster>();
    assert_eq!((roster.name_of(roster.current()), store.take_notices().len()), (Some("Ada"), 1));
}
