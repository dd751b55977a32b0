## Players. $name is a player’s name

who-is-playing = Who is playing?
playing-now = Playing now: { $name }
players-explained = Each player has their own voyage, medals, lessons, puzzles and record. The first name keeps all that has been won so far.
another-player = Another player
add = Add
type-a-name = Type a name first
name-is-taken = There is a player called { $name } already
rename-player = Rename { $name }
new-name-for = New name for { $name }
delete-player = Delete { $name }
delete-player-question = Delete { $name } for good, with their voyage, medals and record? Their games stay under My games.
keep-player = Keep

## Names, clocks, handicap and advice in New game. $name is a side’s name

who-plays = Who is { $name }
a-guest = A guest
conditions = Clock and handicap
increment = Extra time for each move
separate-clocks = Different times for the two sides
time-of = { $name }: time
increment-of = { $name }: per move
handicap-corners = Handicap: corners before the first move
handicap-for = To help { $name }
handicap-is = { $name }: { $count ->
    [one] { $count } corner
   *[other] { $count } corners
} ahead
advice = Hints and analysis
no-advice = no hints
advice-is-off = Hints and analysis are off for this game
no-entry-handicap = A game with a handicap does not enter the top ten.
time-days = { $count } d
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s

## Endings, rematches and links

resign = Resign
resign-question = Give up this game? Then { $name } wins.
resign-yes = Yes, I resign
resign-too-late = This game has ended.
resign-who = Who gives up? The other side wins.
resign-as = { $name } resigns
keep-playing = Keep playing
result-abandoned = { $name } left the game
result-draw-agreed = Draw by agreement
match-score = Games won: { $score }{ $draws ->
    [0] {""}
    [one] {" "}· { $draws } draw
   *[other] {" "}· { $draws } draws
}
link-copied-to-paste = The link is on the clipboard. Send it to a friend, who pastes it into Turncoat
