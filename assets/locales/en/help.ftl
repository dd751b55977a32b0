## How to play. $black and $white are the sides' names

chapter-rules = Rules
chapter-keys = Keys
chapter-history = History

rule-place = Place a disc
rule-place-text = Take turns. Put your disc so that a straight line of the other side’s discs lies between it and another of yours. The circles show where { $black } may play.
rule-flip = Flip them over
rule-flip-text = Every disc that you trap changes sides: along rows, columns and diagonals, all at once. A flipped disc sets off no further flips.
rule-pass = No move? Pass
rule-pass-text = A move must flip at least one disc. Here { $black } has none and passes, so { $white } plays again. You may never pass while you have a move.
rule-end = Count up
rule-end-text = When neither side can move, the most discs wins, and equal counts are a draw. A tip: a disc in a corner can never be flipped.

keys-cursor = Arrows, Enter or Space
keys-cursor-do = Move the cursor, and play there
keys-type = T
keys-type-do = Type a square such as f5; Enter plays it
keys-undo = U and Y
keys-undo-do = Undo and redo
keys-hint = H
keys-hint-do = Show a good move
keys-skin = S
keys-skin-do = Next skin
keys-music = M
keys-music-do = Music on or off
keys-new-game = N
keys-new-game-do = New game
keys-menu = Esc
keys-menu-do = Menu, or back
keys-controls = Tab
keys-controls-do = From button to button, and back to the board
keys-replay = Arrows, Home, End
keys-replay-do = Step through a replay; the wheel does so too
keys-clipboard = Ctrl+C and Ctrl+V
keys-clipboard-do = Copy the game, or paste one
keys-files = Ctrl+O and Ctrl+S
keys-files-do = Open a game, or save this one
keys-exit = Ctrl+Q
keys-exit-do = Exit; the game is kept for next time
keys-gamepad = Gamepad
keys-gamepad-do = Pad or stick moves, A plays, B is the menu, X undoes, Y hints, the shoulders reach the buttons

history-england = England, the 1880s
history-england-text = Reversi appeared in England late in the 19th century. Two men, Lewis Waterman and John Mollett, each said that he had invented it, and neither ever gave way.
history-germany = Germany, 1891
history-germany-text = The young publisher Ravensburger brought out an edition of its own, and the game found a place in the cupboards of families all over Europe.
history-japan = Japan, the early 1970s
history-japan-text = The toy maker Tsukuda began to sell the game as Othello, with the green board and the fixed start that players know today. It was a hit, and spread round the world again.
history-today = Today
history-today-text = There are clubs on every continent and a world championship, and computers now play better than any of us. The rules still fit on a postcard.
