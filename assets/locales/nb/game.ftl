## Buttons and screens

tagline = Omring dem, så bytter de side.
main-menu = Hovedmeny
new-game = Nytt spill
continue = Fortsett
resume = Spill videre
how-to-play = Slik spiller du
high-scores = Toppliste
my-games = Mine spill
choose-a-game = Velg et spill
board-editor = Rediger brett
settings = Innstillinger
skins = Temaer
skin = Tema
music = Musikk
menu = Meny
exit = Avslutt
back = Tilbake
close = Lukk
undo = Angre
redo = Gjør om
hint = Hint
start = Start
play = Spill
save = Lagre
open = Åpne
paste = Lim inn
export = Eksporter
delete = Slett
edit = Rediger
replay = Reprise
review = Se over
rematch = Omkamp
top-ten = Topp ti
on = På
off = Av
less = { $what }: mindre
more = { $what }: mer
page-of = { $page } / { $pages }
page-first = Første side
page-previous = Forrige side
page-next = Neste side
page-last = Siste side
page-far-back = Mange sider tilbake
page-far-on = Mange sider fram

## The three games

preset-one-piece = One Piece
preset-classic = Klassisk
preset-red-blue = Rød og blå

## Built-in skins. One without a message here keeps the name in its manifest

skin-classic-name = Klassisk
skin-classic-black = Svart
skin-classic-white = Hvit
skin-red-blue-name = Rød og blå
skin-red-blue-black = Rød
skin-red-blue-white = Blå
skin-high-contrast-name = Høy kontrast
skin-high-contrast-black = Svart
skin-high-contrast-white = Hvit
skin-sun-moon-name = Sol og måne
skin-sun-moon-black = Månen
skin-sun-moon-white = Sola
skin-fox-owl-name = Rev og ugle
skin-fox-owl-black = Ugla
skin-fox-owl-white = Reven

## New game

you-play = Du spiller
watch = Bare se på
played-by = { $name } spilles av
a-friend = En venn
board-size = Brett
first-move = Første trekk
goal = Mål
goal-most = Flest brikker vinner
goal-fewest = Færrest brikker vinner
stock = Brikker å legge
unlimited = Så mange som trengs
skin-is = Tema: { $name }
balanced-opening = Tilfeldig, jevn åpning (vanlig 8×8)
game-clock = Spilleklokke
minutes-each = { $count ->
    [one] { $count } minutt hver
   *[other] { $count } minutter hver
}
rules-white-first = lys side begynner
rules-stock = { $count ->
    [one] { $count } brikke hver
   *[other] { $count } brikker hver
}

level-novice = Fersking
level-greedy = Grådig
level-blocker = Blokker
level-casual = Hobby
level-club = Klubb
level-expert = Ekspert
level-master = Mester
level-champion = Stormester
suits-human = Spill etter tur ved denne skjermen.
suits-novice = For barnets første spill. Den holder også på å lære.
suits-greedy = For nybegynnere. Den snur alltid så mange brikker den kan.
suits-blocker = For deg som er på vei opp. Den tar brikker og gir deg få trekk.
suits-casual = For deg som vet at hjørnene er viktige.
suits-club = For deg som spiller ofte og tenker noen trekk fram.
suits-expert = For sterke klubbspillere. Den gjør sjelden feil.
suits-master = For turneringsspillere. Sluttspillet er feilfritt.
suits-champion = For de modige. Den spiller så godt den bare kan.

## On the board. $name is a side's name

you = Du
computer-level = Maskin · { $level }
your-move = Din tur
thinking = Tenker
to-move = { $name } sin tur
wins = { $name } vinner
draw = Uavgjort
discs-left = { $count } igjen
moves = Trekk
opening = Åpning: { $name }
no-moves-yet = Ingen trekk ennå
pass = pass
passed = { $name } måtte melde pass
pass-no-move = { $name } har ingen trekk og melder pass
pass-no-discs = { $name } er tom for brikker og melder pass
type-a-square = Rute, så Enter: { $typed }
not-a-square = «{ $text }» er ikke en rute. Skriv en bokstav og et tall, for eksempel f5
refused = Ikke { $square }: { $why }
refused-not-your-turn = Vent til det er din tur
illegal-game-over = spillet er slutt
illegal-off-board = ruten er utenfor brettet
illegal-occupied = ruten er opptatt
illegal-no-flips = et trekk må snu minst én brikke
music-is-on = Musikk på
music-is-off = Musikk av

## For screen readers

square-empty = { $square }, tom
square-disc = { $square }, { $name }
square-legal = { $count ->
    [one] { $square }, lovlig, snur { $count } brikke
   *[other] { $square }, lovlig, snur { $count } brikker
}
announce-move = { $count ->
    [one] { $name } spiller { $square } og snur { $count } brikke
   *[other] { $name } spiller { $square } og snur { $count } brikker
}
move-number = Trekk { $number }: { $square }

## The result and the top ten

out-of-time = { $name } gikk tom for tid
enter-your-name = Nummer { $rank } på topp ti, med { $score } poeng! Navnet ditt:
entered = { $name } er nummer { $rank } på topp ti, med { $score } poeng.
your-name = Navnet ditt
nameless = Blindpassasjer
no-entry-undo = Et spill der du har angret, kommer ikke på topp ti.
no-entry-hint = Et spill der du har fått hint, kommer ikke på topp ti.
no-entry-practice = Bare spill som er spilt fra starten, kommer på topp ti.
no-entry-too-low = { $score } poeng: ikke helt nok til topp ti.
no-scores-yet = Slå datamaskinen uten å angre eller få hint, så kommer navnet ditt her.
score-explained = Poengene er brikkene dine pluss de tomme rutene. Når færrest vinner, teller motstanderens brikker i stedet.

## The on-screen keyboard

name = Navn
done = Ferdig
key-capitals = Store
key-space = Mellomrom
key-erase = Slett

## Music and settings

music-volume = Musikkvolum
effects-volume = Effektvolum
on-the-board = På brettet
show-legal-moves = Vis lovlige trekk
show-flip-lines = Vis hva et trekk vil snu
animation-speed = Animasjonsfart
speed-slow = Sakte
speed-normal = Normal
speed-fast = Rask
speed-off = Ingen
reduced-motion = Mindre bevegelse
words-and-window = Tekst og vindu
language = Språk
text-size = Tekststørrelse
text-normal = Normal
text-large = Stor
text-larger = Størst
full-screen = Fullskjerm

## Replay, the editor and My games

step-first = Til starten
step-back = Ett trekk tilbake
step-on = Ett trekk fram
step-last = Til slutten
play-on = Spill videre
play-on-as = Du spiller { $name } herfra. Mot hvem?
analyse = Analyser
brush = Legg
brush-empty = Tomt
who-moves = I trekket
clear = Tøm
reset = Nullstill
nobody-can-move = Her har ingen noe trekk. Legg på noen flere brikker.
no-games-yet = Alle spillene dine blir lagret her.
a-person = Spiller
delete-for-good = Slette dette spillet for godt?
keep-it = Behold det
games-in-file = { $count } spill i { $file }{ $bad ->
    [0] {""}
    [one] . Ett til kunne ikke leses; det står sist.
   *[other] . { $bad } til kunne ikke leses; de står sist.
}

## Files

copy-the-moves = Kopier trekkene
format-txt = Trekkliste (.txt)
format-pgn = PGN
format-ggf = GGF
format-sgf = SGF
format-obf = Stilling (.obf)
format-png = Bilde (.png)
format-gif = Animasjon (.gif)
copied = Spillet ligger på utklippstavlen
drawing = Tegner …
saved-as = Lagret som { $file }
open-a-game = Åpne et spill
the-clipboard = utklippstavlen
link = Lenke
copy-a-link = Kopier en lenke
link-copied = Lenken ligger på utklippstavlen. Send den til en venn
bad-link = Kan ikke åpne lenken: { $why }
copy-this = Kopier dette

## Skins

make-your-own = Lag ditt eget
install-a-skin = Installer fra zip-fil
export-this-skin = Eksporter temaet
skin-added = Temaet «{ $name }» er klart
maker-help = Velg to bilder. Alle slags fotografier og tegninger kan brukes.
picture-for-black = Bilde for den mørke siden
picture-for-white = Bilde for den lyse siden
name-for-black = Navn på den mørke siden
name-for-white = Navn på den lyse siden
side-black = Mørk
side-white = Lys
add-a-background = Legg til bakgrunn (valgfritt)
add-a-tune = Legg til musikk (valgfritt)

## Games in play, and what help costs them

in-play = Pågår
more-in-play = { $count } til pågår
game-is-gone = Det spillet er slettet
played-on-elsewhere = Spillet har gått videre i et annet vindu
other-line-kept = Dette er nå et eget spill. Det andre ligger under Mine spill
link-answered = Du har svart på denne lenken. Slik står spillet nå
help-costs-top-ten = Angre, hint eller analyse: ikke topp ti
help-costs-stars = Angre, hint eller analyse: ingen stjerner
help-cost-top-ten = Hjelp brukt: ikke topp ti denne gangen
help-cost-stars = Hjelp brukt: ingen stjerner denne gangen
waiting-top-ten = Du spiller fortsatt dette spillet. En gjennomgang, en analyse eller en kopi å spille på holder det utenfor topp ti.
waiting-stars = Du spiller fortsatt dette spillet. En gjennomgang, en analyse eller en kopi å spille på koster det stjernene.
ask-the-coach = Se over likevel
