## The title, the stage beside the board, and the ending

play-as = Play as { $name }
easier = Easier opponent
harder = Harder opponent
new-game-invitation = Any board, or a friend
players = Players
squares-left = { $count ->
    [one] { $count } square left
   *[other] { $count } squares left
}
characters-talk = The characters talk
versus = VS
callout-corner = Corner!
callout-lead = In the lead!
callout-pass = No move!
callout-wipe-out = Wipe-out!
ending-you-win = You win!
ending-so-close = So close!
ending-good-try = Good try!
ending-encouragement = Every game makes you better. Review shows where this one turned.
try-easier = Try an easier opponent: { $level }
final-board = Final board
wanted = Wanted
bounty = Bounty: { $millions },000,000
