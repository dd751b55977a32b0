## Mixing characters and boards

mix-and-match = Miks og velg
mix-invitation = To valgfrie figurer, på valgfritt brett
mix-name = { $black } og { $white }
mix-lacks = Denne miksen trenger temaet «{ $name }», som mangler eller er endret. Et annet brukes i stedet.
cast-black = Mørk side
cast-white = Lys side
cast-board = Brett
cast-swap = Bytt side
cast-locked = Slå { $name } på sjøreisen for å låse opp.
cast-on-island = En øy har sitt eget brett og sin egen motstander. Der spiller du som { $name }.

## Rewards

island-prize = Vinn, så kan du spille som { $name }, og på dette brettet.
new-character = Ny figur
new-medals = { $count ->
    [one] Ny medalje
   *[other] Nye medaljer
}
medals = Medaljer
medals-of = { $count } av { $all } medaljer
medals-rule = Bragder teller i fullførte partier mot datamaskinen, uten angring, hint eller analyse.
medals-earned = Oppnådd
medals-not-yet = Ikke oppnådd ennå

## Each medal, and how it is earned

medal-first-win = Første seier
medal-first-win-how = Slå datamaskinen.
medal-first-corner = Hjørnestein
medal-first-corner-how = Ta et hjørne.
medal-four-corners = Fire hjørner
medal-four-corners-how = Ta alle fire hjørnene i ett parti.
medal-big-capture = Storfangst
medal-big-capture-how = Snu minst 10 brikker i ett trekk.
medal-huge-capture = Flodbølge
medal-huge-capture-how = Snu minst 20 brikker i ett trekk.
medal-wipe-out = Rent bord
medal-wipe-out-how = Vinn ved å snu alle brikkene til motstanderen.
medal-comeback = Opphenting
medal-comeback-how = Vinn etter at motstanderen hadde dobbelt så mange brikker i andre halvdel av partiet.
medal-by-a-whisker = På hengende håret
medal-by-a-whisker-how = Vinn med én eller to brikker.
medal-landslide = Brakseier
medal-landslide-how = Vinn med minst tre firedeler av brikkene.
medal-make-them-pass = Ingen utvei
medal-make-them-pass-how = Ta fra motstanderen alle trekk, så det blir pass.
medal-whole-edge = Hele kysten
medal-whole-edge-how = Hold en hel kant, fra hjørne til hjørne.
medal-grand-board = Storhavet
medal-grand-board-how = Vinn på 16×16-brettet.
medal-fewest-wins = Færre er mer
medal-fewest-wins-how = Vinn et parti der færrest brikker vinner.
medal-beat-club = Klubbspiller
medal-beat-club-how = Slå Klubb eller et sterkere nivå.
medal-beat-master = Mesterbane
medal-beat-master-how = Slå Mester eller Stormester.
medal-first-lesson = Lærling
medal-first-lesson-how = Fullfør en leksjon.
medal-all-lessons = Best i klassen
medal-all-lessons-how = Fullfør alle leksjonene.
medal-ten-puzzles = Nøtteknekker
medal-ten-puzzles-how = Løs ti forskjellige oppgaver.
medal-week-streak = Sju dager
medal-week-streak-how = Løs dagens oppgave sju dager på rad.
medal-first-island = Land i sikte!
medal-first-island-how = Vinn på en øy på sjøreisen.
medal-all-islands = Havets hersker
medal-all-islands-how = Vinn på alle øyene.
medal-all-stars = Alle stjernene
medal-all-stars-how = Samle alle stjernene på sjøreisen.
