## Buttons and screens

tagline = Outflank them, and they change sides.
main-menu = Main menu
new-game = New game
continue = Continue
resume = Resume
how-to-play = How to play
high-scores = High scores
my-games = My games
choose-a-game = Choose a game
board-editor = Board editor
settings = Settings
skins = Skins
skin = Skin
music = Music
menu = Menu
exit = Exit
back = Back
close = Close
undo = Undo
redo = Redo
hint = Hint
start = Start
play = Play
save = Save
open = Open
paste = Paste
export = Export
delete = Delete
edit = Edit
replay = Replay
review = Review
rematch = Rematch
top-ten = Top ten
on = On
off = Off
less = { $what }: less
more = { $what }: more
page-of = { $page } / { $pages }
page-first = First page
page-previous = Previous page
page-next = Next page
page-last = Last page
page-far-back = Many pages back
page-far-on = Many pages on

## The three games

preset-one-piece = One Piece
preset-classic = Classic
preset-red-blue = Red and blue

## Built-in skins. One without a message here keeps the name in its manifest

skin-classic-name = Classic
skin-classic-black = Black
skin-classic-white = White
skin-red-blue-name = Red and blue
skin-red-blue-black = Red
skin-red-blue-white = Blue
skin-high-contrast-name = High contrast
skin-high-contrast-black = Black
skin-high-contrast-white = White
skin-sun-moon-name = Sun and moon
skin-sun-moon-black = Moon
skin-sun-moon-white = Sun
skin-fox-owl-name = Fox and owl
skin-fox-owl-black = Owl
skin-fox-owl-white = Fox

## New game

you-play = You play
watch = Just watch
played-by = { $name } is played by
a-friend = A friend
board-size = Board
first-move = First move
goal = Goal
goal-most = Most discs wins
goal-fewest = Fewest discs wins
stock = Discs to place
unlimited = As many as needed
skin-is = Skin: { $name }
balanced-opening = Random fair opening (standard 8×8)
game-clock = Game clock
minutes-each = { $count ->
    [one] { $count } minute each
   *[other] { $count } minutes each
}
rules-white-first = light side first
rules-stock = { $count ->
    [one] { $count } disc each
   *[other] { $count } discs each
}

level-novice = Novice
level-greedy = Greedy
level-blocker = Blocker
level-casual = Casual
level-club = Club
level-expert = Expert
level-master = Master
level-champion = Champion
suits-human = Take turns at this screen.
suits-novice = For a child’s first games. It is still learning, too.
suits-greedy = For beginners. It always flips as many discs as it can.
suits-blocker = For improving players. It grabs discs and leaves you few moves.
suits-casual = For those who know that corners matter.
suits-club = For regular players who plan a few moves ahead.
suits-expert = For strong club players. It seldom slips.
suits-master = For tournament players. Its endgame is flawless.
suits-champion = For the brave. It plays as well as it possibly can.

## On the board. $name is a side's name

you = You
computer-level = Computer · { $level }
your-move = Your move
thinking = Thinking
to-move = { $name } to move
wins = { $name } wins
draw = Draw
discs-left = { $count } left
moves = Moves
opening = Opening: { $name }
no-moves-yet = No moves yet
pass = pass
passed = { $name } had to pass
pass-no-move = { $name } has no move, and passes
pass-no-discs = { $name } has no discs left, and passes
type-a-square = Square, then Enter: { $typed }
not-a-square = “{ $text }” is not a square. Type a letter and a number, such as f5
refused = Not { $square }: { $why }
refused-not-your-turn = Wait for your turn
illegal-game-over = the game is over
illegal-off-board = it is not on the board
illegal-occupied = the square is taken
illegal-no-flips = a move must flip at least one disc
music-is-on = Music on
music-is-off = Music off

## For screen readers

square-empty = { $square }, empty
square-disc = { $square }, { $name }
square-legal = { $count ->
    [one] { $square }, legal, flips { $count } disc
   *[other] { $square }, legal, flips { $count } discs
}
announce-move = { $count ->
    [one] { $name } plays { $square } and flips { $count } disc
   *[other] { $name } plays { $square } and flips { $count } discs
}
move-number = Move { $number }: { $square }

## The result and the top ten

out-of-time = { $name } ran out of time
enter-your-name = Number { $rank } in the top ten, with { $score } points! Your name:
entered = { $name } is number { $rank } in the top ten, with { $score } points.
your-name = Your name
nameless = Stowaway
no-entry-undo = A game with an undo does not enter the top ten.
no-entry-hint = A game with a hint does not enter the top ten.
no-entry-practice = Only a game played from its start enters the top ten.
no-entry-too-low = { $score } points: not quite enough for the top ten.
no-scores-yet = Beat the computer without an undo or a hint, and your name goes up here.
score-explained = Points are your discs plus the empty squares. Where fewest wins, your opponent’s discs count instead.

## The on-screen keyboard

name = Name
done = Done
key-capitals = Capitals
key-space = Space
key-erase = Erase

## Music and settings

music-volume = Music volume
effects-volume = Effects volume
on-the-board = On the board
show-legal-moves = Mark the legal moves
show-flip-lines = Show what a move would flip
animation-speed = Animation speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-off = None
reduced-motion = Reduced motion
words-and-window = Words and window
language = Language
text-size = Text size
text-normal = Normal
text-large = Large
text-larger = Largest
full-screen = Full screen

## Replay, the editor and My games

step-first = To the start
step-back = One move back
step-on = One move on
step-last = To the end
play-on = Play on
play-on-as = You play { $name } from here. Against whom?
analyse = Analyse
brush = Place
brush-empty = Nothing
who-moves = To move
clear = Clear
reset = Reset
nobody-can-move = Nobody can move here. Place a few more discs.
no-games-yet = Every game that you play is kept here.
a-person = Player
delete-for-good = Delete this game for good?
keep-it = Keep it
games-in-file = { $count ->
    [one] { $count } game
   *[other] { $count } games
} in { $file }{ $bad ->
    [0] {""}
    [one] . One more could not be read; it is listed last.
   *[other] . { $bad } more could not be read; they are listed last.
}

## Files

copy-the-moves = Copy the moves
format-txt = Transcript (.txt)
format-pgn = PGN
format-ggf = GGF
format-sgf = SGF
format-obf = Position (.obf)
format-png = Picture (.png)
format-gif = Animation (.gif)
copied = The game is on the clipboard
drawing = Drawing…
saved-as = Saved as { $file }
open-a-game = Open a game
the-clipboard = the clipboard
link = Link
copy-a-link = Copy a link
link-copied = The link is on the clipboard. Send it to a friend
bad-link = Cannot open the link: { $why }
copy-this = Copy this

## Skins

make-your-own = Make your own
install-a-skin = Install from a zip file
export-this-skin = Export this skin
skin-added = The skin “{ $name }” is ready
maker-help = Choose two pictures. Any photo or drawing will do.
picture-for-black = Picture for the dark side
picture-for-white = Picture for the light side
name-for-black = Name of the dark side
name-for-white = Name of the light side
side-black = Dark
side-white = Light
add-a-background = Add a background (optional)
add-a-tune = Add a tune (optional)

## Games in play, and what help costs them

in-play = In play
more-in-play = { $count } more in play
game-is-gone = That game has been deleted
played-on-elsewhere = This game has gone on in another window
other-line-kept = This is now a game of its own. The other is kept under My games
link-answered = You have answered this link. Here is its game as it stands
help-costs-top-ten = Undo, Hint or Analysis: no top ten
help-costs-stars = Undo, Hint or Analysis: no stars
help-cost-top-ten = Help taken: no top ten this time
help-cost-stars = Help taken: no stars this time
waiting-top-ten = You are still playing this game. A review, an analysis or a copy to play on keeps it out of the top ten.
waiting-stars = You are still playing this game. A review, an analysis or a copy to play on costs it its stars.
ask-the-coach = Review it anyway
