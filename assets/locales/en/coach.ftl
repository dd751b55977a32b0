### The coach's words: short, warm, and plain enough for a child.
### Never name a disc's colour, because every skin has its own.

## Review

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

reason-gave-up-corner = This move gave up a corner.
reason-opened-edge = This move let the other side onto an edge.
reason-too-few-moves = After this move, there were too few moves to choose from.
reason-lost-last-move = This move gave the other side the last move in this gap.

# Why $worse is worse than $better, after a mistake or in a hint. $square ends the line that is shown. $count is
# counted after $worse and $instead after $better. Either can be 0 or 1, so word them to need no plural.
why-wipe-out = After { $worse }, the other side can flip every last disc with { $square }. Playing { $better } avoids that.
why-gave-up-corner = Playing { $worse } gives up a corner: the other side gets { $square }. Playing { $better } holds it off.
why-missed-corner = Playing { $better } takes a corner, which can never flip. Playing { $worse } leaves it.
why-lost-last-move = Playing { $worse } gives the other side the last move in this gap. Playing { $better } keeps it.
why-wedge = After { $worse }, the other side wedges in at { $square }, between two edge discs. After { $better }, it does not.
why-diagonal = After { $worse }, the other side holds this whole diagonal. After { $better }, it does not.
why-unbalanced-edge = Playing { $worse } leads to an unbalanced edge: only one end touches a corner. Playing { $better } does not.
why-x-square = Playing { $worse } builds a bridge to the empty corner beside it. Playing { $better } does not.
why-lost-access = Playing { $worse } leads to a gap where only the other side can play. Playing { $better } does not.
why-opened-edge = Playing { $worse } lets the other side onto the edge at { $square }. Playing { $better } keeps that square closed.
why-wall = Playing { $worse } leads to a bigger wall: { $count } discs touch empty squares, against { $instead } with { $better }.
why-their-wall = Playing { $better } leaves the other side a bigger wall: { $instead } discs touch empty squares, against { $count } with { $worse }.
why-fewer-moves = Playing { $better } keeps more choice: { $instead } moves, against { $count } with { $worse }.
why-fewer-safe-moves = Playing { $better } keeps more moves that risk no corner: { $instead }, against { $count } with { $worse }.
why-moves-given = Playing { $worse } gives the other side more choice: { $count } moves, against { $instead } with { $better }.
why-quiet-move-spent = Playing { $better } keeps more safe, quiet moves, which flip only inner discs: { $instead }, against { $count } with { $worse }.
why-quiet-move-given = Playing { $worse } gives the other side more safe, quiet moves, which flip only inner discs: { $count }, against { $instead } with { $better }.
why-fewer-stable = Playing { $better } wins more stable discs, which can never flip: { $instead }, against { $count } with { $worse }.
why-stable-given = Playing { $worse } gives the other side more stable discs, which can never flip: { $count }, against { $instead } with { $better }.
why-stuck-with-discs = Playing { $worse } leads to more discs that can never be given away: { $count }, against { $instead } with { $better }.

retry-best = Yes! That is the best move.
retry-better = That is better! Can you find the very best move?
retry-no-better = That one is no better. Have another look.
retry-same-move = That is the move from the game. Try another one.

## After a game

# $level is the name of one of the computer's levels.
suggest-stronger = You keep winning! Ready to try { $level }?
suggest-gentler = That is a tough opponent. How about a game against { $level }?

## Puzzles

puzzle-find-win = Your move. Can you find the way to win?
puzzle-find-good-move = This comes from one of your games. Can you find a better move this time?
puzzle-go-on = Good! Keep going.
puzzle-defending = Let's see…
puzzle-refuting = Not quite. Watch what happens next.
puzzle-solved = Solved! Well played.
puzzle-failed = That move did not work. Try again!

## Lessons

lesson-illegal-move = Choose an empty square where you trap at least one disc.

lesson-flipping = Flipping
lesson-flipping-first = Trap a disc between two of yours, and it flips to your side. Play on the marked square.
lesson-flipping-first-wrong = That works too! But for now, try the marked square.
lesson-flipping-first-done = You flipped it! But your opponent trapped it again, and flipped it back.
lesson-flipping-again = Discs change sides all game long. Win that one back.
lesson-flipping-again-wrong = Try the marked square. It traps the disc in the middle.
lesson-flipping-again-done = Yours again! Every move must flip at least one disc.
lesson-flipping-row = You can trap a whole row. Flip four discs with one move.
lesson-flipping-row-wrong = Follow the row from your marked disc, and play at its far end.
lesson-flipping-row-done = Four at once! A row can be as long as you like, but it must have no gaps.

lesson-lines = Many lines at once
lesson-lines-slant = Slanted lines count too. Play on the marked square.
lesson-lines-slant-wrong = Try the marked square, and watch the slanted line.
lesson-lines-slant-done = Across, up, down or slanted: any straight line will do.
lesson-lines-three = One move can flip in several directions. Play on the marked square, and watch.
lesson-lines-three-wrong = The marked square has a surprise for you.
lesson-lines-three-done = Three lines with one disc! Every trapped line flips.
lesson-lines-four = Now find the square that flips four lines at once.
lesson-lines-four-wrong = Not yet. Look for an empty square that touches many of your opponent's discs.
lesson-lines-four-done = Four lines! You have sharp eyes.

lesson-passing = Passing
lesson-passing-theirs = A player who can flip nothing must pass. Play on the marked square, and see.
lesson-passing-theirs-wrong = Try the marked square. It leaves your opponent nothing to flip.
lesson-passing-theirs-done = Your opponent has no move, and passes.
lesson-passing-twice = So it is your turn again! Play anywhere you can.
lesson-passing-twice-done = Two moves in a row!
lesson-passing-yours = It can happen to you too. Play on the marked square, and watch.
lesson-passing-yours-wrong = Try the marked square.
lesson-passing-yours-done = You had no move, so your opponent played twice. If you have a move, you must play.

lesson-winning = Winning
lesson-winning-count = When nobody can move, whoever has more discs wins. You are far behind, but the last move is yours!
lesson-winning-count-done = You win, 34 to 30! Only the count at the very end matters.
lesson-winning-wipeout = A game can end early. Find the move that flips all of your opponent's discs.
lesson-winning-wipeout-wrong = Some would be left. Look along the longest row.
lesson-winning-wipeout-done = Not one disc left! Nobody can move, so you win.

lesson-corners = Corners
lesson-corners-take = A disc in a corner can never be trapped. Take a corner!
lesson-corners-take-wrong = Look at the four corners of the board. You can reach one of them.
lesson-corners-take-done = That disc is yours for the rest of the game.
lesson-corners-grow = Discs that line up along the edge from your corner are safe too. Make your line longer.
lesson-corners-grow-wrong = Play on the top edge, at the end of the row.
lesson-corners-grow-done = Five discs that can never flip. Corners grow!

lesson-beside-corners = Beside the corners
lesson-beside-corners-trap = The squares beside an empty corner are risky. Play on the marked one, just to see why.
lesson-beside-corners-trap-wrong = Be brave, just this once. Play on the marked square.
lesson-beside-corners-trap-done = Ouch! Your disc was the bridge to the corner.
lesson-beside-corners-safe = Let's go back. Both marked squares give a corner away. Find a safer move.
lesson-beside-corners-safe-wrong = That one lets your opponent into the corner. Stay away from the marked squares.
lesson-beside-corners-safe-done = Well done. No corner for your opponent!
lesson-beside-corners-punish = Now your opponent has played beside a corner. Make the most of it!
lesson-beside-corners-punish-wrong = Use the marked disc as your bridge.
lesson-beside-corners-punish-done = Let your opponent build the bridges, and you take the corners.

lesson-few-discs = Less is more
lesson-few-discs-comeback = You have one disc against 59. Hopeless? Keep playing, and see!
lesson-few-discs-comeback-done = You win, 40 to 24! All those discs gave you moves, and left your opponent none.
lesson-few-discs-quiet = Early on, small moves are often best. Find the move that flips just one disc.
lesson-few-discs-quiet-wrong = That flips more than one. Think small!
lesson-few-discs-quiet-done = Your opponent has 5 moves now. The biggest grab would have left them 11.

lesson-mobility = Room to move
lesson-mobility-fewer = Keep many moves for yourself, and leave your opponent few. Flip all three marked discs.
lesson-mobility-fewer-wrong = Play at the open end of the marked row.
lesson-mobility-fewer-done = Your opponent has only 3 moves. Any other move would have left 7 or more.
lesson-mobility-squeeze = With few moves, only bad ones are left. Find the move that leaves your opponent just one.
lesson-mobility-squeeze-wrong = That leaves a choice. Try the bottom edge.
lesson-mobility-squeeze-done = Your opponent had to play beside the corner!
lesson-mobility-collect = Now collect your prize.
lesson-mobility-collect-wrong = The corner is waiting for you.
lesson-mobility-collect-done = That is how strong players win corners.

lesson-edges = Edges
lesson-edges-gap = An edge disc can only be flipped along its edge. Which marked square is safe from that?
lesson-edges-gap-wrong = Choose the marked square that does not touch your opponent's edge disc.
lesson-edges-gap-done = Right! Next to their disc, yours would have been flipped at once.
lesson-edges-wedge = Squeeze in between the two marked discs.
lesson-edges-wedge-wrong = Play in the gap on the top edge.
lesson-edges-wedge-done = That is a wedge. With no room beside it, your opponent cannot trap it.

lesson-parity = The last word
lesson-parity-single = Near the end, try to play last in every gap. Here is a gap of one square and a gap of two. Start with the odd one.
lesson-parity-single-wrong = In a gap of two, your opponent gets the last word. Take the single square first.
lesson-parity-single-done = Your opponent had to open the gap of two.
lesson-parity-pair = Now have the last word there too.
lesson-parity-pair-done = You played last in both gaps, and won!
lesson-parity-three = Here is a gap of three and a gap of two. Only one move wins, and it is in the odd gap.
lesson-parity-three-wrong = Not that one. Try another square in the marked gap.
lesson-parity-three-done = You, your opponent, and then you again.
lesson-parity-fill = Fill the gap.
lesson-parity-fill-wrong = Finish the marked gap first.
lesson-parity-fill-done = Once more, your opponent must open the gap of two.
lesson-parity-finish = Finish the game!
lesson-parity-finish-done = You win! Play first in odd gaps, and let your opponent open the even ones.

## The voyage. An opponent says `won` after beating the player, and `lost` after losing.

island-bobbin = Driftwood Cove
island-bobbin-opponent = Bobbin
island-bobbin-about = Plays whatever looks fun, on a little board.
island-bobbin-greeting = Hello! I only learned this yesterday. Shall we play?
island-bobbin-pleased = Ooh! Did I do that?
island-bobbin-dismayed = Oops. I liked those ones.
island-bobbin-won = I won? I won! Again, again!
island-bobbin-lost = You are so good! Go and show Mango.
island-bobbin-drew = The same! Then we both win, right?

island-mango = Chatter Falls
island-mango-opponent = Mango
island-mango-about = Always grabs the biggest flip, and never looks ahead.
island-mango-greeting = Squawk! Big flips! I love big flips!
island-mango-pleased = More! More! More!
island-mango-dismayed = My feathers! Give those back!
island-mango-won = Mango wins! Tell everyone! No, I will!
island-mango-lost = Squawk… But I had so many a moment ago.
island-mango-drew = A tie? A tie! Pretty tie!

island-inka = Doubloon Atoll
island-inka-opponent = Duchess Inka
island-inka-about = Hoards every disc she can. You each have only 24 to play.
island-inka-greeting = Eight arms, darling, and all of them for collecting.
island-inka-pleased = Mine, mine, and also mine.
island-inka-dismayed = Hands off my treasure!
island-inka-won = Another jewel for my collection.
island-inka-lost = Take it, then. I shall go and count my spoons.
island-inka-drew = Share? How very odd.

island-sidle = Sideways Reef
island-sidle-opponent = Bosun Sidle
island-sidle-about = Creeps along the edges of a wide board.
island-sidle-greeting = The middle is for fish. I go round the side.
island-sidle-pleased = Snip, snap! Step by step.
island-sidle-dismayed = Barnacles! That pinched.
island-sidle-won = Slow and sideways wins the day.
island-sidle-lost = Well sailed, youngster. Straight past me!
island-sidle-drew = Side by side. Just how I like it.

island-quoin = Fort Fourcorners
island-quoin-opponent = Quoin
island-quoin-about = Hunts for corners on a huge board.
island-quoin-greeting = Four corners. I can smell every one.
island-quoin-pleased = Chomp! Delicious.
island-quoin-dismayed = Hey! I was going to eat that.
island-quoin-won = Cornered you!
island-quoin-lost = Beaten in my own fort. Swim on, sailor.
island-quoin-drew = Half a meal. I am still hungry.

island-wick = False Light
island-wick-opponent = Widow Wick
island-wick-about = Here the fewest discs win. Beware of her gifts!
island-wick-greeting = Come closer, dear. Here, whoever has fewer discs wins.
island-wick-pleased = Yes, take them. Take them all.
island-wick-dismayed = Oh no, I could not possibly accept.
island-wick-won = So many discs, dear. What a pity.
island-wick-lost = You saw through my little light. Clever thing.
island-wick-drew = Neither of us took the bait.

island-vane = Cinder Harbour
island-vane-opponent = Captain Vane
island-vane-about = Moves first, and slowly takes your good moves away.
island-vane-greeting = I move first. Count your moves, sailor. I do.
island-vane-pleased = Just as I charted it.
island-vane-dismayed = Hm. The wind has turned.
island-vane-won = Out of moves, out of luck. Come back soon.
island-vane-lost = Fine sailing. I would have you on my crew.
island-vane-drew = An even match. That is rare.

island-marrow = The Hollow Crown
island-marrow-opponent = King Marrow
island-marrow-about = The master of these seas moves first, on a wide board.
island-marrow-greeting = Three hundred years I have waited for a good game.
island-marrow-pleased = I felt that one in my bones!
island-marrow-dismayed = You rattle me, little sailor.
island-marrow-won = The crown stays. Try again. I have time.
island-marrow-lost = At last! The crown is yours, ruler of the eight islands.
island-marrow-drew = A draw! I have not had such fun in ages.
