//! Where a program's tokens come from.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use storage::{Document, Store};

use crate::Token;

/// One secret, from which each player has another token for each server. No server learns what another would accept.
#[derive(Clone, Debug)]
pub struct Keyring {
    secret: Token,
}

#[derive(Default, Serialize, Deserialize)]
struct KeyringFile {
    secret: Option<Token>,
}

impl Document for KeyringFile {
    const FILE: &'static str = "keyring.toml";
    const VERSION: u32 = 1;
}

impl Keyring {
    /// The store's, which is made and written the first time.
    pub fn open(store: &Store) -> Self {
        let file = store.update(|file: &mut KeyringFile| _ = file.secret.get_or_insert_with(Token::random));
        store.flush();
        Self { secret: file.secret.unwrap_or_else(Token::random) }
    }

    /// `server` is a [`Link::place`](crate::Link::place), and `player` tells those who share the keyring apart.
    pub fn token(&self, server: &str, player: &str) -> Token {
        Token::from_chance(Sha256::digest([self.secret.as_str(), server, player].join("\n")).into())
    }
}
