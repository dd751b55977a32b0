## Mixing characters and boards

mix-and-match = Mix and match
mix-invitation = Any two characters, on any board
mix-name = { $black } and { $white }
mix-lacks = This mix needs the skin “{ $name }”, which is missing or has changed. Another stands in for it.
cast-black = Dark side
cast-white = Light side
cast-board = Board
cast-swap = Swap sides
cast-locked = Beat { $name } on the voyage to unlock this.
cast-on-island = An island has its own board and opponent. There you play as { $name }.

## Rewards

island-prize = Win, and you can play as { $name }, on this board too.
new-character = New character
new-medals = { $count ->
    [one] New medal
   *[other] New medals
}
medals = Medals
medals-of = { $count } of { $all } medals
medals-rule = Feats count in finished games against the computer, without undo, hints or analysis.
medals-earned = Earned
medals-not-yet = Not yet earned

## Each medal, and how it is earned

medal-first-win = First victory
medal-first-win-how = Beat the computer.
medal-first-corner = Cornerstone
medal-first-corner-how = Take a corner.
medal-four-corners = Four corners
medal-four-corners-how = Take all four corners in one game.
medal-big-capture = Big catch
medal-big-capture-how = Flip 10 discs or more with one move.
medal-huge-capture = Tidal wave
medal-huge-capture-how = Flip 20 discs or more with one move.
medal-wipe-out = Clean sweep
medal-wipe-out-how = Win by flipping every disc that your opponent has.
medal-comeback = Comeback
medal-comeback-how = Win after your opponent had twice your discs, in the second half of the game.
medal-by-a-whisker = By a whisker
medal-by-a-whisker-how = Win by one disc or two.
medal-landslide = Landslide
medal-landslide-how = Win with three quarters of the discs or more.
medal-make-them-pass = No way out
medal-make-them-pass-how = Leave your opponent without a move, so that they must pass.
medal-whole-edge = Coast to coast
medal-whole-edge-how = Hold a whole edge, from corner to corner.
medal-grand-board = Wide ocean
medal-grand-board-how = Win on the 16×16 board.
medal-fewest-wins = Less is more
medal-fewest-wins-how = Win a game in which the fewest discs win.
medal-beat-club = Club player
medal-beat-club-how = Beat Club, or a stronger level.
medal-beat-master = Giant slayer
medal-beat-master-how = Beat Master or Champion.
medal-first-lesson = Apprentice
medal-first-lesson-how = Finish a lesson.
medal-all-lessons = Top of the class
medal-all-lessons-how = Finish every lesson.
medal-ten-puzzles = Puzzler
medal-ten-puzzles-how = Solve ten different puzzles.
medal-week-streak = Seven days
medal-week-streak-how = Solve the daily puzzle on seven days in a row.
medal-first-island = Land ho!
medal-first-island-how = Win on an island of the voyage.
medal-all-islands = Ruler of the seas
medal-all-islands-how = Win on every island.
medal-all-stars = Starry sky
medal-all-stars-how = Earn every star of the voyage.
