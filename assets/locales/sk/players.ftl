## Players. $name is a player’s name

who-is-playing = Kto hrá?
playing-now = Teraz hrá { $name }
players-explained = Každý hráč má vlastnú plavbu, medaily, lekcie, úlohy a bilanciu. Prvému menu zostane všetko, čo sa doteraz podarilo získať.
another-player = Ďalší hráč
add = Pridať
type-a-name = Najprv napíš meno
name-is-taken = Hráč s menom { $name } už existuje
rename-player = Premenovať: { $name }
new-name-for = Nové meno namiesto „{ $name }“
delete-player = Vymazať: { $name }
delete-player-question = Natrvalo vymazať hráča „{ $name }“ aj s plavbou, medailami a bilanciou? Partie zostanú v časti Moje partie.
keep-player = Ponechať

## Names, clocks, handicap and advice in New game. $name is a side’s name

who-plays = Kto je { $name }
a-guest = Hosť
conditions = Hodiny a hendikep
increment = Prídavok za každý ťah
separate-clocks = Rôzny čas pre každú stranu
time-of = { $name }: čas
increment-of = { $name }: za ťah
handicap-corners = Hendikep: rohy pred prvým ťahom
handicap-for = Výhodu má { $name }
handicap-is = { $name }: náskok { $count ->
    [one] { $count } roh
    [few] { $count } rohy
   *[other] { $count } rohov
}
advice = Rady a analýza
no-advice = bez rád
advice-is-off = Rady a analýza sú v tejto partii vypnuté
no-entry-handicap = Partia s hendikepom sa do top 10 nepočíta.
time-days = { $count } d
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s

## Endings, rematches and links

resign = Vzdať sa
resign-question = Chceš túto partiu vzdať? Vyhrá { $name }.
resign-yes = Áno, vzdávam sa
resign-too-late = Táto partia sa skončila.
resign-who = Kto sa vzdáva? Druhá strana vyhrá.
resign-as = { $name } sa vzdáva
keep-playing = Hrať ďalej
result-abandoned = { $name } opúšťa partiu
result-draw-agreed = Remíza dohodou
match-score = Výhry: { $score }{ $draws ->
    [0] {""}
    [one] {" "}· { $draws } remíza
    [few] {" "}· { $draws } remízy
   *[other] {" "}· { $draws } remíz
}
link-copied-to-paste = Odkaz je v schránke. Pošli ho kamarátovi, nech ho vloží do hry Turncoat
