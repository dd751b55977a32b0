## Players. $name is a player’s name

who-is-playing = Hvem spiller?
playing-now = Nå spiller { $name }
players-explained = Hver spiller har sin egen sjøreise og egne medaljer, leksjoner, oppgaver og resultater. Det første navnet beholder alt som er vunnet så langt.
another-player = En spiller til
add = Legg til
type-a-name = Skriv et navn først
name-is-taken = Det finnes allerede en spiller som heter { $name }
rename-player = Gi { $name } nytt navn
new-name-for = Nytt navn for { $name }
delete-player = Slett { $name }
delete-player-question = Vil du slette { $name } for godt, med sjøreise, medaljer og resultater? Spillene blir liggende under Mine spill.
keep-player = Behold

## Names, clocks, handicap and advice in New game. $name is a side’s name

who-plays = Hvem er { $name }
a-guest = En gjest
conditions = Klokke og handikap
increment = Tilleggstid per trekk
separate-clocks = Ulik tid for de to sidene
time-of = { $name }: tid
increment-of = { $name }: per trekk
handicap-corners = Handikap: hjørner før første trekk
handicap-for = Til hjelp for { $name }
handicap-is = { $name }: { $count ->
    [one] { $count } hjørne
   *[other] { $count } hjørner
} i forsprang
advice = Hint og analyse
no-advice = uten hint
advice-is-off = Hint og analyse er slått av i dette spillet
no-entry-handicap = Et spill med handikap kommer ikke på topp ti.
time-days = { $count } d
time-hours = { $count } t
time-minutes = { $count } min
time-seconds = { $count } s

## Endings, rematches and links

resign = Gi opp
resign-question = Vil du gi opp spillet? Da vinner { $name }.
resign-yes = Ja, jeg gir opp
resign-too-late = Dette spillet er slutt.
resign-who = Hvem gir opp? Den andre vinner.
resign-as = { $name } gir opp
keep-playing = Spill videre
result-abandoned = { $name } forlot spillet
result-draw-agreed = Uavgjort etter avtale
match-score = Seire: { $score }{ $draws ->
    [0] {""}
    [one] {" "}· { $draws } uavgjort
   *[other] {" "}· { $draws } uavgjorte
}
link-copied-to-paste = Lenken ligger på utklippstavlen. Send den til en venn, som limer den inn i Turncoat
