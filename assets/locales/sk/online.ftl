## Play together

play-together = Hrať spolu
at-this-screen = Dvaja pri tejto obrazovke
across-the-room = V jednej miestnosti
across-the-world = Cez celý svet
host-explained = Kamarát na rovnakej Wi-Fi sa pripojí z Turncoatu alebo z telefónu bez inštalácie.
host = Hostiť hru
rooms-nearby = Hry v tejto sieti
no-rooms-nearby = Teraz nikto nehostí. Hra sa tu ukáže sama.
join-explained = Prilep odkaz od kamaráta alebo napíš adresu hostiteľa či klubu.
link-or-address = Odkaz alebo adresa
join = Pripojiť
join-name = Hrať: { $name }
watch-name = Sledovať: { $name }
your-clubs = Tvoje kluby
no-clubs = Klub, ktorý navštíviš, zostane tu. Turncoat nemá verejný server.
unfinished-games = Rozohrané hry
game-with = Súper: { $name }
you-host = hostíš ty
forget = Odstrániť zo zoznamu: { $name }

## A room

new-room = Nová miestnosť
open-the-room = Otvoriť
days-for-each-move = Dni na ťah namiesto hodín
room = Miestnosť
qr-code = QR kód odkazu
scan-or-type = Namier sem fotoaparát telefónu alebo napíš do prehliadača:
other-addresses = V iných sieťach: { $list }
invite-watchers = Pozvať divákov
invite-to-watch = Ostatní sa môžu pozerať
back-to-the-game = Späť do hry
leave-room = Odísť
stop-hosting = Prestať hostiť
left-unfinished = Opúšťaš rozohranú hru. Nájdeš ju v časti Hrať spolu
hosted-game-waits = Tvoja partia s hráčom { $name } nie je dohraná, a kým hostíš, môže si vyžiadať výhru. Ak v nej chceš pokračovať, prestaň hostiť a otvor ju v časti Hrať spolu
sent-when-connected = Odošle sa to hneď, ako sa obnoví spojenie
you-watch = Pozeráš sa
is-not-looking = { $name } sa nepozerá na dosku
waits-for-you = { $name } čaká na tvoj ťah
game-with-is-over = Hra sa skončila. Súper: { $name }

## What can go wrong. $why is in the system’s words

not-an-address = To nie je adresa. Napíš ju ako 192.168.1.5:7878 alebo https://club.example
port-in-use = Port { $port } sa už používa. Nehostí už iné okno Turncoatu?
cannot-host = Miestnosť sa nedá otvoriť: { $why }
cannot-announce = Iné hry túto miestnosť neukážu, ale odkaz funguje: { $why }
cannot-look = V sieti sa nedá hľadať: { $why }
host-has-no-network = Tento počítač nie je v žiadnej sieti, a tak sa nikto nepripojí. Pripoj ho k Wi-Fi a adresa sa ukáže tu.
still-trying = Stále to skúšam…
game-too-old = Server má novšiu verziu Turncoatu. Ak tam chceš hrať, aktualizuj túto.
game-too-new = Server má staršiu verziu Turncoatu a treba ho aktualizovať.
trouble-nobody-listens = Na tej adrese a porte nič nepočúva. Hostiteľ možno skončil.
trouble-no-network = Nie je sieť alebo k tej adrese nevedie cesta.
trouble-unknown-host = Tento názov sa nedá nájsť. Je v ňom preklep alebo nie je sieť.
trouble-silent = Server neodpovedá.
trouble-cut = Spojenie sa prerušilo.
trouble-unreachable = Nepodarilo sa pripojiť. Server nebeží alebo túto stránku nepovoľuje. Stránka na https sa spojí len so serverom na https.
trouble-insecure = Zabezpečené spojenie zlyhalo: { $why }
trouble-not-a-server = To, čo tam odpovedá, nie je server Turncoatu, alebo nebeží (HTTP { $status }).
trouble-not-http = To, čo tam odpovedá, nie je server Turncoatu. Skontroluj port a či sa adresa začína na https.
trouble-garbled = Server a táto hra si nerozumejú. Jedno z nich možno treba aktualizovať.

## Counts

watchers = { $count ->
    [one] { $count } divák
    [few] { $count } diváci
   *[other] { $count } divákov
}
days-a-move = { $count ->
    [one] { $count } deň na ťah
    [few] { $count } dni na ťah
   *[other] { $count } dní na ťah
}
corners-given = { $count ->
    [one] náskok { $count } roh
    [few] náskok { $count } rohy
   *[other] náskok { $count } rohov
}
games-played = { $count ->
    [one] { $count } hra
    [few] { $count } hry
   *[other] { $count } hier
}
