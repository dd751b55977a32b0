//! Tokens.

use storage::Store;
use turncoat_online::{Keyring, Token};

#[test]
fn a_keyring_of_version_1_gives_the_same_tokens_for_ever() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("keyring.toml"), include_str!("../samples/keyring.toml")).unwrap();
    let keyring = Keyring::open(&Store::open(Some(folder.path())));
    assert_eq!(keyring.token("club.example", "Ann").as_str(), "bxfrj8t4hk14jzmqc0m49fspq712fska");
}

#[test]
fn a_new_keyring_is_kept_and_has_another_token_for_each_server_and_player() {
    let folder = tempfile::tempdir().unwrap();
    let token = |server, player| Keyring::open(&Store::open(Some(folder.path()))).token(server, player);
    let anns = token("club.example", "Ann");
    assert_eq!(token("club.example", "Ann"), anns);
    assert_ne!(token("club.example", "Bob"), anns);
    assert_ne!(token("other.example", "Ann"), anns);
    assert_ne!(Keyring::open(&Store::in_memory()).token("club.example", "Ann"), anns);
}

#[test]
fn a_token_stays_out_of_logs() {
    let token = Token::random();
    assert!(!format!("{token:?}").contains(token.as_str()));
}
