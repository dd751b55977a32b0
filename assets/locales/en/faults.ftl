## Stored files. $why comes from the operating system

stored-damaged = { $file } was damaged. It has been set aside as { $kept }.
stored-bad-lines = Part of { $file } could not be used (line { $lines }). The rest is kept. The file as it was is { $copy }.
stored-newer = { $file } comes from a newer Turncoat, and is left untouched.
stored-unreadable = Cannot read { $file } ({ $why }). It is left untouched.
stored-unwritable = Cannot save { $file } ({ $why }). You can play on, but it may not be kept.
page-damaged = { $what }: what this browser had stored was damaged, and has been set aside.
page-newer = { $what }: what this browser has stored comes from a newer Turncoat, and is left untouched.
page-storage-full = This browser’s storage is full. You can play on, but it may not be kept. Deleting old games makes room.
page-storage-closed = This browser does not let the page store anything. You can play on, but it will not be kept.
bad-address = The options in the address were not used: { $why }

## Opening and saving games

no-file-dialog = No file dialog opened. Install zenity or xdg-desktop-portal.
cannot-open = Cannot open { $file }: { $why }
cannot-save = Cannot save { $file }: { $why }
read-no-game = it holds no game. Turncoat reads transcripts, boards, PGN, GGF, SGF and WTHOR
read-too-large = it is larger than { $mebibytes } MiB
read-too-many = it holds more than { $limit } games
read-wthor-names = it is a WTHOR list of names; open the .wtb file beside it
read-wthor-kind = only WTHOR files of 8×8 games can be read
bad-game = game { $game }: { $problem }
problem-illegal = move { $number }, { $square }, is illegal: { $why }
problem-pass = move { $number } is a pass, but there was a move to play
problem-out-of-turn = move { $number }, { $square }, is played out of turn
problem-not-a-move = move { $number }, “{ $text }”, is not a square
problem-board = “{ $text }” is not a board
problem-rule = “{ $text }” is not a rule
problem-size = “{ $text }” is not an even board size from 4 to 16
problem-other-game = it is not a game of Reversi
problem-set-up = discs are placed by hand after move { $number }
problem-malformed = “{ $text }” makes no sense here
problem-cut-off = it is cut off before its end
problem-two-sides = both sides are said to be the one to move
problem-grid = the grid must have move { $number } exactly once
cannot-hold = { $format } cannot hold { $what }.
unwritable-size = a board of { $size }
unwritable-white-first = a game in which the light side moves first
unwritable-stock = a limited stock of discs
unwritable-fewest = a game in which fewest discs wins
unwritable-set-up = a start other than the usual one

## Skins. Each follows the name of the file

fault-missing = the file is missing
fault-unreadable = it cannot be read ({ $why })
fault-unwritable = it cannot be written ({ $why })
fault-outside = it lies outside the skin’s folder
fault-name-taken = a built-in skin has this name; rename the folder
fault-manifest = line { $line }: { $why }
fault-newer = it needs a newer Turncoat
fault-bytes = it is larger than { $kibibytes } KiB
fault-pixels = it has more than { $megapixels } megapixels
fault-too-deep = it is nested more than { $limit } deep
fault-parts = it has more than { $limit } parts
fault-svg = this SVG is too intricate, or holds another picture; save it as a PNG
fault-not-a-picture = it is not a PNG, JPEG, WebP or SVG picture
fault-damaged-picture = the picture is damaged ({ $why })
fault-not-a-tune = it is not an Ogg Vorbis, MP3, WAV or FLAC tune, or it is damaged
fault-zip = the zip file is damaged ({ $why })
fault-not-one-skin = the zip file does not hold exactly one skin
fault-not-two-pictures = a skin needs two PNG, JPEG, WebP or SVG pictures, and this has { $found }; among more, name two of them black and white

recorded-result = Result: { $result }
result-margin = { $name } wins by { $margin }
result-resigned = { $name } resigned
warning-contradiction = The stated result ({ $stated }) contradicts the board ({ $board }).
warning-two-results = Two results are stated. The first ({ $first }) is kept, and the second ({ $other }) is not.
warning-unknown-result = The result “{ $text }” is not understood, and is left out.
warning-side-assumed = The side to move is not stated, so it is taken to be { $name }.
warning-moves-left-out = The moves do not lead to the diagram, so only the diagram is read.
