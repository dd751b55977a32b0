## The study board. $square is a square such as f5

study-tools = Verktøy
side-move-number = Sidevariant, trekk { $number }: { $square }
back-to-game = Hovedvariant
promote-line = Flytt opp
delete-line = Slett denne sidevarianten
delete-line-question = Slette varianten fra { $square } og kommentarene i den?
line-deleted = Varianten fra { $square } er slettet
comment = Kommentar
before-the-first-move = Før det første trekket
refused-still-in-play = Spillet pågår fortsatt, så det ville vært hjelp å prøve trekk her
too-many-lines = Et spill med sidevarianter rommer høyst { $count } trekk. Resten er utelatt
warning-side-line-cut = En sidevariant er kuttet, for «{ $text }» kan ikke være trekk { $number } i den
turn-board = Drei brettet
move-numbers = Trekknummer på brikkene
stable-discs = Merk de stabile brikkene
square-stable = { $square } kan aldri snus
copy-position = Kopier stillingen
position-copied = Stillingen ligger på utklippstavlen
with-the-review = Med trenerens gjennomgang
formats-with-lines = Bare SGF og PGN tar vare på sidevarianter og kommentarer.
show-why = Vis hvorfor
better-line = Bedre vei
hint-with-reason = Prøv { $square }. { $why }
hint-no-reason = Treneren ville spilt { $square }. Her er det ingen enkel grunn.
analysis-depth = Dybde { $depth }
analysis-deepening = Dybde { $depth }, og leter videre…
analysis-solved = Løst helt til slutt
analysis-deeper = Dypere
analysis-stop = Stopp
analysis-line = Variant verdt { $value }: { $moves }
keys-back-to-game = G
keys-back-to-game-do = Fra en sidevariant tilbake til spillet
keys-other-line = V
keys-other-line-do = I en reprise: neste variant i stedet for dette trekket
keys-comment = C
keys-comment-do = Kommenter et trekk i en reprise
keys-turn-board = R
keys-turn-board-do = Drei brettet i en reprise
keys-explorer = E
keys-explorer-do = Hva som ble spilt her i bibliotekets spill
keys-other-game = J og K
keys-other-game-do = Forrige og neste spill i en liste

## The library

library = Bibliotek
the-library = biblioteket
library-explained = Importer en fil eller en mappe med spill, for eksempel WTHOR, for å søke i dem og utforske trekkene. Du kan også slippe en mappe her.
library-explained-page = Åpne en fil med spill og behold den, for å søke i dem og utforske trekkene.
reading-games = Leser spillene…
kept-games = Beholdte spill
all-collections = Alle samlinger
game-count = { $count } spill
import-a-file = Importer en fil
import-a-folder = Importer en mappe
importing = Importerer { $name }…
cancel-import = Avbryt
one-import-at-a-time = Vent til denne importen er ferdig
imported = { $name } ligger i biblioteket, med { $count } spill
imported-with-faults = Importerte spill: { $count }. Utelatt: { $bad }, blant annet { $first }
no-files-of-games = Mappen har ingen filer med spill
keep-in-library = Behold i biblioteket
game-kept = Spillet ligger i biblioteket, under Beholdte spill
keep-file = Behold filen
file-is-kept = I biblioteket
delete-collection = Slett { $name }
delete-collection-question = Slette «{ $name }» fra biblioteket? Filene den kom fra, blir liggende.
unreadable-collection = Uleselig samling
collection-missing = Den samlingen er slettet
collection-damaged = { $file } er skadet eller borte. Samlingen er ikke rørt
collection-no-room = Det er ikke plass til samlingen: Lageret er fullt
collection-too-large = En samling rommer høyst { $limit } spill
search = Søk
search-hint = Spiller, turnering, år, åpning
sort-file = Som i fil
sort-date = Dato
sort-black = Svart
sort-white = Hvit
sort-event = Turnering
sort-result = Resultat
games-found = Spill funnet i { $file }: { $count }
games-reaching = { $count } spill nådde denne stillingen
game-of = Spill { $number } av { $all }
previous-game = Forrige spill
next-game = Neste spill

## The explorer. Its headings have room for about 7 letters

explorer = Utforsk
explorer-move = Trekk
explorer-score = Poeng for den i trekket
explorer-value = Motor
explorer-games = Spill
explorer-row = Spill { $square }: { $wins } vunnet, { $draws } uavgjort, { $losses } tapt; verdi { $value }
explorer-games-with = Spill med { $square }: { $count }
explorer-all = Vis alle spill ({ $count })
explorer-more = Flere trekk ({ $page } / { $pages })
explorer-no-library = Her ser du hva som ble spilt i samlingene dine, men du har ingen ennå.
explorer-no-moves = Ingen spill i biblioteket fortsetter herfra.
explorer-no-games = Ingen spill i biblioteket nådde denne stillingen.

## Openings and the drill. The openings' names are not translated

openings = Åpninger
search-openings = Søk i åpningene
search-openings-hint = Et navn, eller trekk som f5d6
no-such-opening = Ingen åpning heter det eller begynner med de trekkene.
openings-from-a-file = Åpne en fil med åpninger
practise = Spill eller øv
practise-lines = Øv på variantene
these-lines = Disse variantene
line-count = { $count ->
    [one] { $count } variant å lære
   *[other] { $count } varianter å lære
}
opponent = Motstander i et spill
play-one-line = Spill fra én av dem
drill = Øv
study-opening = Studer variantene
drill-task = Finn trekkene dine i denne varianten: { $name }.
drill-wrong = { $square } er ikke med i noen variant. Prøv et annet trekk, eller ta et hint.
drill-line-done = Riktig! Det var { $name }.
drill-line-missed = Det var { $name }. Du bommet på et trekk, så den kommer igjen.
drill-next-line = Neste variant
drill-finished = Du har spilt alle variantene. Trekk du bommet på: { $misses }.
drill-due = Varianter du har bommet på før, kommer først: { $count }
drill-no-moves = Ingen variant har et trekk du kan finne
drill-too-large = Variantene har til sammen over { $limit } trekk. Søk deg fram til færre
