## The study board. $square is a square such as f5

study-tools = Nástroje
side-move-number = Variant, ťah { $number }: { $square }
back-to-game = Hlavná línia
promote-line = Povýšiť
delete-line = Zmazať tento variant
delete-line-question = Zmazať variant od ťahu { $square } aj s komentármi?
line-deleted = Variant od ťahu { $square } je zmazaný
comment = Komentár
before-the-first-move = Pred prvým ťahom
refused-still-in-play = Táto partia sa ešte hrá, takže skúšať tu ťahy by bola pomoc
too-many-lines = Partia s variantmi má najviac { $count } ťahov. Ostatné sú vynechané
warning-side-line-cut = Jeden variant je skrátený, lebo „{ $text }“ nemôže byť jeho { $number }. ťah
turn-board = Otočiť dosku
move-numbers = Čísla ťahov na kameňoch
stable-discs = Označiť stabilné kamene
square-stable = { $square } sa už nedá otočiť
copy-position = Kopírovať pozíciu
position-copied = Pozícia je v schránke
with-the-review = S rozborom trénera
formats-with-lines = Varianty a komentáre uchová len SGF a PGN.
show-why = Prečo?
better-line = Lepší ťah
hint-with-reason = Skús { $square }. { $why }
hint-no-reason = Tréner by zahral { $square }. Jednoduchý dôvod tu nie je.
analysis-depth = Hĺbka { $depth }
analysis-deepening = Hĺbka { $depth }, hľadá ďalej…
analysis-solved = Vyriešené do konca
analysis-deeper = Hlbšie
analysis-stop = Zastaviť
analysis-line = Variant s hodnotou { $value }: { $moves }
keys-back-to-game = G
keys-back-to-game-do = Z variantu späť na partiu
keys-other-line = V
keys-other-line-do = V zázname ďalší variant namiesto tohto ťahu
keys-comment = C
keys-comment-do = Komentár k ťahu v zázname
keys-turn-board = R
keys-turn-board-do = Otočiť dosku v zázname
keys-explorer = E
keys-explorer-do = Čo sa tu hralo v partiách z knižnice
keys-other-game = J a K
keys-other-game-do = Predošlá a ďalšia partia zo zoznamu

## The library

library = Knižnica
the-library = Knižnica
library-explained = Importuj súbor alebo priečinok s partiami, napríklad WTHOR, a potom v nich hľadaj a skúmaj ich ťahy. Priečinok sem môžeš aj pretiahnuť.
library-explained-page = Otvor súbor s partiami a ulož ho, a potom v nich hľadaj a skúmaj ich ťahy.
reading-games = Načítavam partie…
kept-games = Uložené partie
all-collections = Všetky zbierky
game-count = { $count ->
    [one] { $count } partia
    [few] { $count } partie
   *[other] { $count } partií
}
import-a-file = Importovať súbor
import-a-folder = Importovať priečinok
importing = Importujem { $name }…
cancel-import = Zrušiť
one-import-at-a-time = Počkaj, kým sa skončí tento import
imported = { $name } je v knižnici. Počet partií: { $count }
imported-with-faults = Importované partie: { $count }. Vynechané: { $bad }, napríklad { $first }
no-files-of-games = V tom priečinku nie sú súbory s partiami
keep-in-library = Uložiť do knižnice
game-kept = Partia je v knižnici, medzi uloženými
keep-file = Uložiť súbor
file-is-kept = V knižnici
delete-collection = Zmazať: { $name }
delete-collection-question = Zmazať „{ $name }“ z knižnice? Pôvodné súbory zostanú.
unreadable-collection = Nečitateľná zbierka
collection-missing = Tá zbierka bola zmazaná
collection-damaged = Súbor { $file } je poškodený alebo chýba. Zbierka zostala nedotknutá
collection-no-room = Na zbierku nie je miesto: úložisko je plné
collection-too-large = Zbierka má najviac { $limit } partií
search = Hľadať
search-hint = Hráč, turnaj, rok, otvorenie
sort-file = Súbor
sort-date = Dátum
sort-black = Čierny
sort-white = Biely
sort-event = Turnaj
sort-result = Výsledok
games-found = { $file }, nájdené partie: { $count }
games-reaching = Partie s touto pozíciou: { $count }
game-of = Partia { $number } z { $all }
previous-game = Predošlá partia
next-game = Ďalšia partia

## The explorer. Its headings have room for about 7 letters

explorer = Prieskum
explorer-move = Ťah
explorer-score = Úspešnosť
explorer-value = Počítač
explorer-games = Partie
explorer-row = Zahrať { $square }: výhry { $wins }, remízy { $draws }, prehry { $losses }; hodnota { $value }
explorer-games-with = Partie s ťahom { $square }: { $count }
explorer-all = Všetky partie ({ $count })
explorer-more = Ďalšie ťahy ({ $page } / { $pages })
explorer-no-library = Prieskum ukazuje, čo sa hralo v tvojich zbierkach, no zatiaľ žiadnu nemáš.
explorer-no-moves = Žiadna partia z knižnice odtiaľto nepokračuje.
explorer-no-games = K tejto pozícii nedošlo v žiadnej partii z knižnice.

## Openings and the drill. The openings' names are not translated

openings = Otvorenia
search-openings = Hľadať otvorenie
search-openings-hint = Názov alebo ťahy, napr. f5d6
no-such-opening = Žiadne otvorenie sa tak nevolá ani sa tak nezačína.
openings-from-a-file = Otvoriť súbor otvorení
practise = Hrať či cvičiť
practise-lines = Precvičiť varianty
these-lines = Tieto varianty
line-count = { $count ->
    [one] { $count } variant
    [few] { $count } varianty
   *[other] { $count } variantov
}
opponent = Súper v partii
play-one-line = Hrať z jedného
drill = Precvičiť
study-opening = Prezrieť varianty
drill-task = Nájdi svoje ťahy v tomto variante: { $name }.
drill-wrong = Ťah { $square } nie je v žiadnom variante. Skús iný, alebo si daj poradiť.
drill-line-done = Správne! To bol variant { $name }.
drill-line-missed = To bol variant { $name }. Jeden ťah ti ušiel, takže sa ešte vráti.
drill-next-line = Ďalší variant
drill-finished = Všetky varianty sú zahrané. Chybné ťahy: { $misses }.
drill-due = Najprv prídu varianty, ktoré ti minule ušli: { $count }
drill-no-moves = V žiadnom variante nie je ťah pre teba
drill-too-large = Tieto varianty majú spolu viac ako { $limit } ťahov. Vyhľadaj ich menej
