rival = Rival
rival-at = Rival { $points }
rival-invitation = Fits your play
suits-rival = For anyone. After each game it gets stronger or gentler, to match you.
rival-explained = The Rival gets stronger when you win and gentler when you lose, until you win about half. It never changes during a game.
rival-unplayed = Play a few games on this board, and the Rival will find your strength.
play-the-rival = Play the Rival
try-the-rival = Try the Rival, who fits you
your-strength = Your strength: { $points }
level-reached = Level reached: { $level }
rival-at-gentlest = The Rival is at its gentlest
strength-key = Each bar is a game: up for a win, down for a loss.
strength-graph = Your strength, game by game: { $ratings }
rival-games-since = { $count ->
    [one] 1 game, on { $date }
   *[other] { $count } games since { $date }
}
strength-unchanged = Only a game’s first ending changes your strength, and not a win with help or a game with a handicap.
help-costs-strength = Undo, Hint or Analysis: a win does not count
help-cost-strength = Help taken: a win does not count
waiting-strength = You are still playing this game. After a review, an analysis or a copy to play on, a win does not raise your strength.
