### The screens of the coach and the voyage. What the coach and the opponents say is in coach.ftl.

## The title screen. An invitation is a few words under a button's name

lessons = Lekcie
puzzles = Úlohy
voyage = Plavba
lessons-invitation = Prvýkrát tu? Nauč sa hrať
puzzles-invitation = Dnešná úloha čaká
voyage-invitation = Dobyj osem ostrovov
done-of = Hotové: { $done }/{ $all }
stars-of = Hviezdy: { $count }/{ $all }

## Review. $square is a square such as f5, and $name a side's name

# Very little room: about 14 letters.
accuracy = Presnosť { $percent } %
review-graph = Graf, kto stál lepšie
review-under-way = Tréner sa na to pozerá…
turning-points = Zlomové chvíle
turning-point = Zlom v ťahu { $number }: { $square }, { $grade }
no-turning-points = Žiadne zlomy: nikto neurobil chybu.
review-start = Prejdi si partiu alebo ťukni na graf. Tréner ti povie niečo ku každému ťahu.
review-no-moves = Zatiaľ žiadne ťahy. Analýza ukáže hodnotu každého ťahu.
review-not-yet = K tomuto ťahu sa tréner ešte nedostal.
review-forced = Iný ťah nebol možný.
review-better = Lepší bol ťah { $square }.
# $moves is a list of squares.
review-best-line = Lepší bol ťah { $square }. Partia mohla pokračovať { $moves }.
cost-exact = { $count ->
    [one] strata { $count } kameň
    [few] strata { $count } kamene
   *[other] strata { $count } kameňov
}
cost-estimated = { $count ->
    [one] strata asi { $count } kameň
    [few] strata asi { $count } kamene
   *[other] strata asi { $count } kameňov
}
standing-exact = Pri dokonalej hre { $name } vyhrá o { $count }.
standing-estimated = { $name } stojí lepšie, asi o { $count }.
standing-draw = Pri dokonalej hre je to remíza.
standing-even = Partia je zhruba vyrovnaná.
try-again = Skús znova
next-mistake = Ďalšia chyba
back-to-review = Späť na rozbor
retry-task = V partii padol ťah { $square }. Nájdeš lepší?

## Analysis. $value is a signed number of discs

analysis = Analýza
legend-exact = Presne: náskok v kameňoch na konci
legend-estimated = Odhad: náskok v kameňoch na konci
value-exact = { $square }: presne { $value }
value-estimated = { $square }: asi { $value }
keys-analysis = A
keys-analysis-do = Ukázať hodnotu každého ťahu; počas partie sa to ráta ako rada

## Lessons

lessons-about = Každá trvá asi minútu a hráš ju priamo na doske.
lessons-all-done = Všetky lekcie máš za sebou. Ostrovy čakajú!
lesson-number = Lekcia { $number }
lesson-step = Krok { $step }/{ $all }
lesson-is-done = { $title }, hotovo
lesson-go-on = Ďalej
next-lesson = Ďalšia lekcia
to-the-voyage = Vyplávať!
# On a small button: about 10 letters.
start-over = Odznova

## Puzzles

daily-puzzle = Úloha dňa
daily-about = Pre všetkých rovnaká a každý deň nová.
daily-solved = Vyriešené! Nová príde zajtra.
solve-daily = Dnešná úloha
streak = { $count ->
    [one] { $count } deň v rade
    [few] { $count } dni v rade
   *[other] { $count } dní v rade
}
best-streak = Tvoj rekord: { $count }
own-blunders = Druhá šanca
blunders-waiting = { $count ->
    [0] Pozri si rozbor svojej partie a tvoje hrubé chyby sa sem vrátia ako úlohy.
    [one] { $count } hrubá chyba z tvojich partií čaká na opravu.
    [few] { $count } hrubé chyby z tvojich partií čakajú na opravu.
   *[other] { $count } hrubých chýb z tvojich partií čaká na opravu.
}
solve-blunders = Opraviť
endgames = Koncovky
endgames-about = Vyhráva jediný prvý ťah. Vyber si počet prázdnych políčok: čím viac, tým ťažšie.
empty-squares = { $count ->
    [one] { $count } prázdne políčko
    [few] { $count } prázdne políčka
   *[other] { $count } prázdnych políčok
}
puzzle-number = Úloha { $number }
next-puzzle = Ďalšia úloha
skip = Preskočiť

## The voyage. $count is a margin in discs

sea-chart = Námorná mapa
next-island = Ďalší ostrov
island-locked = zamknuté
island-win-first = Najprv ťa čaká { $name }. Vyhraj a tento ostrov sa otvorí.
island-not-counted = Táto partia sa už raz skončila a hviezdy z nej ti zostávajú. Ďalšie získaš len v odvete.
star-for-win = Vyhraj
star-for-margin = Vyhraj o { $count }
star-next-win = Vyhraj a získaš hviezdu.
star-next-margin = Vyhraj o { $count } a získaš ďalšiu hviezdu.
star-all = Všetky tri hviezdy!

## The record against each level

my-record = Moja bilancia
record-wins = Výhry
record-draws = Remízy
record-losses = Prehry
record-against = Proti úrovni { $level }: výhry { $wins }, remízy { $draws }, prehry { $losses }
