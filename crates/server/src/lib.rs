//! Referees games of Turncoat over a network: rooms, a lobby and ratings.
