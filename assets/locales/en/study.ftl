## The study board. $square is a square such as f5

study-tools = Tools
side-move-number = Side line, move { $number }: { $square }
back-to-game = Main line
promote-line = Promote
delete-line = Delete this side line
delete-line-question = Delete the line from { $square }, with its comments?
line-deleted = The line from { $square } is deleted
comment = Comment
before-the-first-move = Before the first move
refused-still-in-play = This game is still in play, so trying moves here would be help
too-many-lines = A game and its side lines hold at most { $count } moves. The rest are left out
warning-side-line-cut = A side line is cut short, since “{ $text }” cannot be its move { $number }
turn-board = Turn the board
move-numbers = Move numbers on the discs
stable-discs = Mark the stable discs
square-stable = { $square } can never flip
copy-position = Copy the position
position-copied = The position is on the clipboard
with-the-review = With the coach’s review
formats-with-lines = Only SGF and PGN keep side lines and comments.
# On small buttons: about 10 letters.
show-why = Show why
better-line = Better line
hint-with-reason = Try { $square }. { $why }
hint-no-reason = The coach would play { $square }. No simple reason stands out here.
analysis-depth = Depth { $depth }
analysis-deepening = Depth { $depth }, and looking on…
analysis-solved = Solved to the end
analysis-deeper = Deeper
analysis-stop = Stop
analysis-line = Line worth { $value }: { $moves }
keys-back-to-game = G
keys-back-to-game-do = From a side line back to the game
keys-other-line = V
keys-other-line-do = In a replay, the next line in place of this move
keys-comment = C
keys-comment-do = Comment on a replay’s move
keys-turn-board = R
keys-turn-board-do = Turn a replay’s board
keys-explorer = E
keys-explorer-do = What the library’s games played here
keys-other-game = J and K
keys-other-game-do = The previous and the next game of a list

## The library

library = Library
the-library = the library
library-explained = Import a file or a folder of games, such as WTHOR, to search them and explore their moves. You can also drop a folder here.
library-explained-page = Open a file of games and keep it, to search them and explore their moves.
reading-games = Reading the games…
kept-games = Kept games
all-collections = All collections
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
import-a-file = Import a file
import-a-folder = Import a folder
importing = Importing { $name }…
cancel-import = Cancel
one-import-at-a-time = Wait until this import is done
imported = { $count ->
    [one] { $name } is in the library, with { $count } game
   *[other] { $name } is in the library, with { $count } games
}
imported-with-faults = Games imported: { $count }. Left out: { $bad }, such as { $first }
no-files-of-games = That folder has no files of games
keep-in-library = Keep in the library
game-kept = The game is in the library, under Kept games
keep-file = Keep the file
file-is-kept = In the library
delete-collection = Delete { $name }
delete-collection-question = Delete “{ $name }” from the library? The files that it came from stay.
unreadable-collection = Unreadable collection
collection-missing = That collection has been deleted
collection-damaged = { $file } is damaged or missing. Its collection is left untouched
collection-no-room = There is no room for the collection: the storage is full
collection-too-large = A collection holds at most { $limit } games
search = Search
search-hint = Player, event, year or opening
# What a list is sorted by: about 8 letters.
sort-file = As filed
sort-date = Date
sort-black = Black
sort-white = White
sort-event = Event
sort-result = Result
games-found = Games found in { $file }: { $count }
games-reaching = { $count ->
    [one] { $count } game reached this position
   *[other] { $count } games reached this position
}
game-of = Game { $number } of { $all }
previous-game = Previous game
next-game = Next game

## The explorer. Its headings have room for about 7 letters

explorer = Explorer
explorer-move = Move
explorer-score = Score for the mover
explorer-value = Engine
explorer-games = Games
explorer-row = Play { $square }: { $wins } won, { $draws } drawn, { $losses } lost; value { $value }
explorer-games-with = Games with { $square }: { $count }
explorer-all = { $count ->
    [one] List the { $count } game
   *[other] List all { $count } games
}
explorer-more = More moves ({ $page } / { $pages })
explorer-no-library = The explorer shows what was played in your collections, and there are none yet.
explorer-no-moves = No game in the library goes on from here.
explorer-no-games = No game in the library reached this position.

## Openings and the drill. The openings' names are not translated

openings = Openings
search-openings = Search the openings
search-openings-hint = A name, or moves such as f5d6
no-such-opening = No opening has that name, or begins with those moves.
openings-from-a-file = Open a file of openings
practise = Play or drill
practise-lines = Drill these lines
these-lines = These lines
line-count = { $count ->
    [one] { $count } line to learn
   *[other] { $count } lines to learn
}
opponent = Opponent in a game
play-one-line = Play from one
drill = Drill
study-opening = Study the lines
drill-task = Find your moves in this line: { $name }.
drill-wrong = { $square } is in none of the lines. Try another move, or take a hint.
drill-line-done = Right! That was { $name }.
drill-line-missed = That was { $name }. You missed a move, so it will come back.
drill-next-line = Next line
drill-finished = You have played every line. Moves missed: { $misses }.
drill-due = Lines that you missed before come first: { $count }
drill-no-moves = No line has a move for you to find
drill-too-large = These lines have more than { $limit } moves between them. Search for fewer
