### The screens of the coach and the voyage. What the coach and the opponents say is in coach.ftl.

## The title screen. An invitation is a few words under a button's name

lessons = Leksjoner
puzzles = Oppgaver
voyage = Sjøreisen
lessons-invitation = Ny her? Lær å spille
puzzles-invitation = Dagens oppgave venter
voyage-invitation = Åtte øyer å erobre
done-of = { $done } av { $all } fullført
stars-of = { $count } av { $all } stjerner

## Review. $square is a square such as f5, and $name a side's name

# Very little room: about 14 letters.
accuracy = Presisjon { $percent } %
review-graph = Graf over hvem som sto best
review-under-way = Treneren ser over …
turning-points = Vendepunkter
turning-point = Vendepunkt i trekk { $number }: { $square }, { $grade }
no-turning-points = Ingen vendepunkter: Ingen gjorde feil.
review-start = Bla gjennom spillet, eller trykk på grafen. Treneren har noe å si om hvert trekk.
review-no-moves = Ingen trekk ennå. Analyse viser hva hvert trekk er verdt.
review-not-yet = Treneren har ikke kommet til dette trekket ennå.
review-forced = Det fantes ikke noe annet trekk.
review-better = { $square } var bedre.
# $moves is a list of squares.
review-best-line = { $square } var bedre. Da kunne spillet fortsatt med { $moves }.
cost-exact = { $count ->
    [one] kostet { $count } brikke
   *[other] kostet { $count } brikker
}
cost-estimated = { $count ->
    [one] kostet ca. { $count } brikke
   *[other] kostet ca. { $count } brikker
}
standing-exact = Med perfekt spill vinner { $name } med { $count }.
standing-estimated = { $name } står best, med omtrent { $count }.
standing-draw = Med perfekt spill blir det uavgjort.
standing-even = Det står omtrent likt.
try-again = Prøv igjen
next-mistake = Neste feil
back-to-review = Til gjennomgangen
retry-task = I spillet var trekket { $square }. Finner du et bedre?

## Analysis. $value is a signed number of discs

analysis = Analyse
legend-exact = Nøyaktig: ledelsen i brikker til slutt
legend-estimated = Anslått: ledelsen i brikker til slutt
value-exact = { $square }: nøyaktig { $value }
value-estimated = { $square }: omtrent { $value }
keys-analysis = A
keys-analysis-do = Vis hva hvert trekk er verdt; i et spill teller det som et hint

## Lessons

lessons-about = Hver tar omtrent ett minutt, og du spiller den på brettet.
lessons-all-done = Du har fullført alle leksjonene. Øyene venter!
lesson-number = Leksjon { $number }
lesson-step = Steg { $step } av { $all }
lesson-is-done = { $title }, fullført
lesson-go-on = Videre
next-lesson = Neste leksjon
to-the-voyage = Sett seil!
# On a small button: about 10 letters.
start-over = På nytt

## Puzzles

daily-puzzle = Dagens oppgave
daily-about = Lik for alle, og ny hver dag.
daily-solved = Løst! Det kommer en ny i morgen.
solve-daily = Dagens oppgave
streak = { $count ->
    [one] { $count } dag på rad
   *[other] { $count } dager på rad
}
best-streak = Din rekord: { $count }
own-blunders = En ny sjanse
blunders-waiting = { $count ->
    [0] Se over et spill du har spilt, så kommer tabbene dine tilbake her som oppgaver.
    [one] { $count } tabbe fra dine egne spill venter på å bli rettet opp.
   *[other] { $count } tabber fra dine egne spill venter på å bli rettet opp.
}
solve-blunders = Rett opp
endgames = Sluttspill
endgames-about = Bare ett førstetrekk vinner. Velg hvor mange ruter som er tomme: Jo flere, jo vanskeligere.
empty-squares = { $count ->
    [one] { $count } tom rute
   *[other] { $count } tomme ruter
}
puzzle-number = Oppgave { $number }
next-puzzle = Neste oppgave
skip = Hopp over

## The voyage. $count is a margin in discs

sea-chart = Sjøkart
next-island = Neste øy
island-locked = låst
island-win-first = Slå { $name } først, så åpnes denne øya.
island-not-counted = Dette spillet er avsluttet før, og stjernene fra den gangen beholdes. Bare en omkamp kan gi flere.
star-for-win = Vinn
star-for-margin = Vinn med { $count }
star-next-win = Vinn for å få en stjerne.
star-next-margin = Vinn med { $count } for å få neste stjerne.
star-all = Alle tre stjernene!

## The record against each level

my-record = Mine resultater
record-wins = Seier
record-draws = Uavgjort
record-losses = Tap
record-against = Mot { $level }: { $wins } vunnet, { $draws } uavgjort, { $losses } tapt
