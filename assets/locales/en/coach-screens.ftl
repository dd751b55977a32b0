### The screens of the coach and the voyage. What the coach and the opponents say is in coach.ftl.

## The title screen. An invitation is a few words under a button's name

lessons = Lessons
puzzles = Puzzles
voyage = Voyage
lessons-invitation = New here? Learn to play
puzzles-invitation = Today’s puzzle is waiting
voyage-invitation = Eight islands to win
done-of = { $done } of { $all } done
stars-of = { $count } of { $all } stars

## Review. $square is a square such as f5, and $name a side's name

# Very little room: about 14 letters.
accuracy = Accuracy { $percent }%
review-graph = Graph of who stood better
review-under-way = The coach is looking…
turning-points = Turning points
turning-point = Turning point at move { $number }: { $square }, { $grade }
no-turning-points = No turning points: nobody made an error.
review-start = Step through the game, or tap the graph. The coach has a word on every move.
review-no-moves = No moves yet. Analysis shows what each move is worth.
review-not-yet = The coach has not come to this move yet.
review-forced = There was no other move.
review-better = { $square } was better.
# $moves is a list of squares.
review-best-line = { $square } was better. The game could then go { $moves }.
cost-exact = { $count ->
    [one] cost { $count } disc
   *[other] cost { $count } discs
}
cost-estimated = { $count ->
    [one] cost about { $count } disc
   *[other] cost about { $count } discs
}
standing-exact = With perfect play, { $name } wins by { $count }.
standing-estimated = { $name } stands better, by about { $count }.
standing-draw = With perfect play, it is a draw.
standing-even = The game is about even.
try-again = Try again
next-mistake = Next mistake
back-to-review = Back to the review
retry-task = In the game, the move was { $square }. Can you find a better one?

## Analysis. $value is a signed number of discs

analysis = Analysis
legend-exact = Exact: the lead in discs at the end
legend-estimated = Estimated: the lead in discs at the end
value-exact = { $square }: exactly { $value }
value-estimated = { $square }: about { $value }
keys-analysis = A
keys-analysis-do = Show what every move is worth; in a game it counts as a hint

## Lessons

lessons-about = Each takes about a minute, and you play it on the board.
lessons-all-done = You have finished every lesson. The islands are waiting!
lesson-number = Lesson { $number }
lesson-step = Step { $step } of { $all }
lesson-is-done = { $title }, done
lesson-go-on = Go on
next-lesson = Next lesson
to-the-voyage = Set sail!
# On a small button: about 10 letters.
start-over = Restart

## Puzzles

daily-puzzle = Daily puzzle
daily-about = The same for everyone, and new every day.
daily-solved = Solved! A new one comes tomorrow.
solve-daily = Today’s puzzle
streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
best-streak = Your best: { $count }
own-blunders = Second chances
blunders-waiting = { $count ->
    [0] Review a game that you have played, and your blunders come back here as puzzles.
    [one] { $count } blunder from your own games is waiting to be put right.
   *[other] { $count } blunders from your own games are waiting to be put right.
}
solve-blunders = Put it right
endgames = Endgames
endgames-about = Only one first move wins. Choose how many squares are empty: more is harder.
empty-squares = { $count ->
    [one] { $count } empty square
   *[other] { $count } empty squares
}
puzzle-number = Puzzle { $number }
next-puzzle = Next puzzle
skip = Skip

## The voyage. $count is a margin in discs

sea-chart = Sea chart
next-island = Next island
island-locked = locked
island-win-first = Beat { $name } first, and this island opens.
island-not-counted = This game has ended before, and any stars from then are kept. Only a rematch can earn more.
star-for-win = Win
star-for-margin = Win by { $count }
star-next-win = Win to earn a star.
star-next-margin = Win by { $count } for the next star.
star-all = All three stars!

## The record against each level

my-record = My record
record-wins = Won
record-draws = Drawn
record-losses = Lost
record-against = Against { $level }: { $wins } won, { $draws } drawn, { $losses } lost
