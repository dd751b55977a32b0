## Buttons and screens

tagline = Obkľúč ich a prejdú na tvoju stranu.
main-menu = Hlavné menu
new-game = Nová hra
continue = Pokračovať
resume = Späť do hry
how-to-play = Ako hrať
high-scores = Rebríček
my-games = Moje partie
choose-a-game = Vyber si partiu
board-editor = Editor pozície
settings = Nastavenia
skins = Vzhľady
skin = Vzhľad
music = Hudba
menu = Menu
exit = Ukončiť
back = Späť
close = Zavrieť
undo = Vrátiť
redo = Znova
hint = Rada
start = Začať
play = Hrať
save = Uložiť
open = Otvoriť
paste = Prilepiť
export = Export
delete = Vymazať
edit = Upraviť
replay = Záznam
review = Rozbor
rematch = Odveta
top-ten = Top 10
on = Zapnuté
off = Vypnuté
less = { $what }: menej
more = { $what }: viac
page-of = { $page } / { $pages }
page-first = Prvá strana
page-previous = Predchádzajúca strana
page-next = Ďalšia strana
page-last = Posledná strana
page-far-back = O veľa strán späť
page-far-on = O veľa strán ďalej

## The three games

preset-one-piece = One Piece
preset-classic = Klasika
preset-red-blue = Červený a modrý

## Built-in skins. One without a message here keeps the name in its manifest

skin-classic-name = Klasika
skin-classic-black = Čierny
skin-classic-white = Biely
skin-red-blue-name = Červený a modrý
skin-red-blue-black = Červený
skin-red-blue-white = Modrý
skin-high-contrast-name = Vysoký kontrast
skin-high-contrast-black = Čierny
skin-high-contrast-white = Biely
skin-sun-moon-name = Slnko a mesiac
skin-sun-moon-black = Mesiac
skin-sun-moon-white = Slnko
skin-fox-owl-name = Líška a sova
skin-fox-owl-black = Sova
skin-fox-owl-white = Líška

## New game

you-play = Tvoja strana
watch = Len sledovať
played-by = { $name } – kto hrá?
a-friend = Kamarát
board-size = Doska
first-move = Prvý ťah
goal = Cieľ
goal-most = Vyhráva väčšina
goal-fewest = Vyhráva menšina
stock = Zásoba kameňov
unlimited = Koľko treba
skin-is = Vzhľad: { $name }
balanced-opening = Náhodné férové otvorenie (bežná 8×8)
game-clock = Hracie hodiny
minutes-each = { $count ->
    [one] { $count } minúta na hráča
    [few] { $count } minúty na hráča
   *[other] { $count } minút na hráča
}
rules-white-first = začína svetlá strana
rules-stock = { $count ->
    [one] { $count } kameň na hráča
    [few] { $count } kamene na hráča
   *[other] { $count } kameňov na hráča
}

level-novice = Nováčik
level-greedy = Pažravec
level-blocker = Blokár
level-casual = Amatér
level-club = Klubista
level-expert = Expert
level-master = Majster
level-champion = Šampión
suits-human = Striedajte sa pri tejto obrazovke.
suits-novice = Na prvé detské partie. Aj on sa ešte len učí.
suits-greedy = Pre začiatočníkov. Vždy otočí čo najviac kameňov.
suits-blocker = Pre mierne pokročilých. Berie kamene a necháva ti málo ťahov.
suits-casual = Pre tých, čo vedia, že na rohoch záleží.
suits-club = Pre tých, čo hrávajú často a plánujú pár ťahov dopredu.
suits-expert = Pre silných klubových hráčov. Málokedy sa pomýli.
suits-master = Pre turnajových hráčov. Koncovku hrá bezchybne.
suits-champion = Pre odvážnych. Hrá najlepšie, ako len vie.

## On the board. $name is a side's name

you = Ty
computer-level = Počítač · { $level }
your-move = Tvoj ťah
thinking = Premýšľa
to-move = Na ťahu: { $name }
wins = { $name } vyhráva
draw = Remíza
discs-left = ešte { $count }
moves = Ťahy
opening = Otvorenie: { $name }
no-moves-yet = Zatiaľ žiadne ťahy
pass = pas
passed = { $name } musí pasovať
pass-no-move = { $name } nemá ťah a pasuje
pass-no-discs = { $name } už nemá kamene a pasuje
type-a-square = Políčko, potom Enter: { $typed }
not-a-square = „{ $text }“ nie je políčko. Napíš písmeno a číslo, napríklad f5
refused = Na { $square } to nejde: { $why }
refused-not-your-turn = Počkaj, kým budeš na ťahu
illegal-game-over = hra sa už skončila
illegal-off-board = políčko je mimo dosky
illegal-occupied = políčko je obsadené
illegal-no-flips = ťah musí otočiť aspoň jeden kameň
music-is-on = Hudba hrá
music-is-off = Bez hudby

## For screen readers

square-empty = { $square }, prázdne
square-disc = { $square }, { $name }
square-legal = { $count ->
    [one] { $square }, možný ťah, otočí { $count } kameň
    [few] { $square }, možný ťah, otočí { $count } kamene
   *[other] { $square }, možný ťah, otočí { $count } kameňov
}
announce-move = { $count ->
    [one] { $name } hrá na { $square } a otáča { $count } kameň
    [few] { $name } hrá na { $square } a otáča { $count } kamene
   *[other] { $name } hrá na { $square } a otáča { $count } kameňov
}
move-number = Ťah { $number }: { $square }

## The result and the top ten

out-of-time = { $name } už nemá čas
enter-your-name = { $score ->
    [one] Máš { $score } bod a { $rank }. miesto v top 10! Tvoje meno:
    [few] Máš { $score } body a { $rank }. miesto v top 10! Tvoje meno:
   *[other] Máš { $score } bodov a { $rank }. miesto v top 10! Tvoje meno:
}
entered = { $score ->
    [one] { $name } má { $score } bod a { $rank }. miesto v top 10.
    [few] { $name } má { $score } body a { $rank }. miesto v top 10.
   *[other] { $name } má { $score } bodov a { $rank }. miesto v top 10.
}
your-name = Tvoje meno
nameless = Čierny pasažier
no-entry-undo = Partia s vráteným ťahom sa do top 10 nepočíta.
no-entry-hint = Partia s radou sa do top 10 nepočíta.
no-entry-practice = Do top 10 sa počíta len partia hraná od začiatku.
no-entry-too-low = { $score ->
    [one] { $score } bod: na top 10 to ešte nestačí.
    [few] { $score } body: na top 10 to ešte nestačí.
   *[other] { $score } bodov: na top 10 to ešte nestačí.
}
no-scores-yet = Poraz počítač bez vracania ťahov a bez rád a tvoje meno sa objaví tu.
score-explained = Body sú tvoje kamene plus prázdne políčka. Ak vyhráva menej kameňov, namiesto tvojich sa rátajú súperove.

## The on-screen keyboard

name = Meno
done = Hotovo
key-capitals = Veľké
key-space = Medzera
key-erase = Zmazať

## Music and settings

music-volume = Hlasitosť hudby
effects-volume = Hlasitosť efektov
on-the-board = Na doske
show-legal-moves = Označovať možné ťahy
show-flip-lines = Ukazovať, čo ťah otočí
animation-speed = Rýchlosť animácií
speed-slow = Nízka
speed-normal = Bežná
speed-fast = Vysoká
speed-off = Vypnúť
reduced-motion = Menej pohybu
words-and-window = Text a okno
language = Jazyk
text-size = Veľkosť textu
text-normal = Bežná
text-large = Väčšia
text-larger = Najväčšia
full-screen = Celá obrazovka

## Replay, the editor and My games

step-first = Na začiatok
step-back = O ťah späť
step-on = O ťah ďalej
step-last = Na koniec
play-on = Hrať ďalej
play-on-as = Odtiaľto hráš ako { $name }. Kto bude tvoj súper?
analyse = Analyzovať
brush = Položiť
brush-empty = Nič
who-moves = Na ťahu
clear = Vyčistiť
reset = Obnoviť
nobody-can-move = Tu nikto nemá ťah. Polož ešte pár kameňov.
no-games-yet = Sem sa uloží každá partia, ktorú hráš.
a-person = Hráč
delete-for-good = Vymazať túto partiu navždy?
keep-it = Ponechať
games-in-file = { $file }: { $count ->
    [one] { $count } partia
    [few] { $count } partie
   *[other] { $count } partií
}{ $bad ->
    [0] {""}
    [one] . Jedna ďalšia sa nedala prečítať; je na konci zoznamu.
    [few] . Ďalšie { $bad } sa nedali prečítať; sú na konci zoznamu.
   *[other] . Ďalších { $bad } sa nedalo prečítať; sú na konci zoznamu.
}

## Files

copy-the-moves = Kopírovať ťahy
format-txt = Zápis (.txt)
format-pgn = PGN
format-ggf = GGF
format-sgf = SGF
format-obf = Pozícia (.obf)
format-png = Obrázok (.png)
format-gif = Animácia (.gif)
copied = Partia je v schránke
drawing = Kreslí sa…
saved-as = Uložené ako { $file }
open-a-game = Otvoriť partiu
the-clipboard = obsah schránky
link = Odkaz
copy-a-link = Kopírovať odkaz
link-copied = Odkaz je v schránke. Pošli ho kamarátovi
bad-link = Odkaz sa nedá otvoriť: { $why }
copy-this = Skopíruj si toto

## Skins

make-your-own = Vytvor si vlastný
install-a-skin = Pridať zo súboru zip
export-this-skin = Exportovať vzhľad
skin-added = Vzhľad „{ $name }“ je pripravený
maker-help = Vyber dva obrázky. Stačí hocijaká fotka či kresba.
picture-for-black = Obrázok tmavej strany
picture-for-white = Obrázok svetlej strany
name-for-black = Meno tmavej strany
name-for-white = Meno svetlej strany
side-black = Tmavý
side-white = Svetlý
add-a-background = Pridať pozadie (nepovinné)
add-a-tune = Pridať hudbu (nepovinné)

## Games in play, and what help costs them

in-play = Rozohraná
more-in-play = Ďalšie rozohrané: { $count }
game-is-gone = Táto partia bola vymazaná
played-on-elsewhere = Táto partia medzitým pokračovala v inom okne
other-line-kept = Toto je teraz samostatná partia. Tá druhá zostáva v Mojich partiách
link-answered = Na tento odkaz už je odpoveď. Takto partia stojí teraz
help-costs-top-ten = Vrátenie, rada či analýza: bez top 10
help-costs-stars = Vrátenie, rada či analýza: bez hviezd
help-cost-top-ten = S pomocou: tentoraz bez top 10
help-cost-stars = S pomocou: tentoraz bez hviezd
waiting-top-ten = Túto partiu ešte hráš. Po rozbore, analýze či hraní na kópii sa nedostane do top 10.
waiting-stars = Túto partiu ešte hráš. Po rozbore, analýze či hraní na kópii za ňu nezískaš hviezdy.
ask-the-coach = Aj tak urobiť rozbor
