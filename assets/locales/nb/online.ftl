## Play together

play-together = Spill sammen
at-this-screen = To ved denne skjermen
across-the-room = I samme rom
across-the-world = Over hele verden
host-explained = En venn på samme nettverk blir med fra Turncoat, eller fra en telefon uten å installere noe.
host = Vær vert
rooms-nearby = Partier på dette nettverket
no-rooms-nearby = Ingen er vert akkurat nå. Et parti dukker opp her av seg selv.
join-explained = Lim inn lenken fra en venn, eller skriv adressen til en vert eller en klubb.
link-or-address = Lenke eller adresse
join = Bli med
join-name = Spill mot { $name }
watch-name = Se på { $name }
your-clubs = Klubbene dine
no-clubs = En klubb du besøker, blir husket her. Turncoat har ingen offentlig tjener.
unfinished-games = Uferdige partier
game-with = Parti mot { $name }
you-host = du er vert
forget = Fjern fra listen: { $name }

## A room

new-room = Nytt rom
open-the-room = Åpne rommet
days-for-each-move = Dager per trekk, i stedet for klokke
room = Rom
qr-code = QR-kode for lenken
scan-or-type = Rett telefonkameraet hit, eller skriv dette i nettleseren:
other-addresses = På andre nettverk: { $list }
invite-watchers = Inviter tilskuere
invite-to-watch = Andre kan se på
back-to-the-game = Tilbake til partiet
leave-room = Forlat rommet
stop-hosting = Steng rommet
left-unfinished = Du har forlatt et uferdig parti. Det ligger under Spill sammen
hosted-game-waits = Spillet ditt mot { $name } er ikke ferdig, og seieren kan kreves mens du er vert. For å fortsette: Steng rommet, og åpne det under Spill sammen
sent-when-connected = Dette sendes så snart forbindelsen er tilbake
you-watch = Du ser på
is-not-looking = { $name } ser ikke på brettet
waits-for-you = { $name } venter på trekket ditt
game-with-is-over = Partiet mot { $name } er slutt

## What can go wrong. $why is in the system’s words

not-an-address = Det er ingen adresse. Skriv den som 192.168.1.5:7878 eller https://club.example
port-in-use = Port { $port } er i bruk. Er et annet Turncoat-vindu allerede vert?
cannot-host = Rommet kan ikke åpnes: { $why }
cannot-announce = Rommet vises ikke hos andre, men lenken virker: { $why }
cannot-look = Kan ikke søke på nettverket: { $why }
host-has-no-network = Denne maskinen er ikke på noe nettverk, så ingen kan bli med. Koble den til Wi-Fi, så vises adressen her.
still-trying = Prøver fortsatt…
game-too-old = Tjeneren har en nyere versjon av Turncoat. Oppdater denne for å spille der.
game-too-new = Tjeneren har en eldre versjon av Turncoat og må oppdateres.
trouble-nobody-listens = Ingenting lytter på den adressen og porten. Verten kan ha stengt rommet.
trouble-no-network = Det er ikke noe nettverk, eller ingen vei til den adressen.
trouble-unknown-host = Navnet kan ikke slås opp. Det er feilskrevet, eller det er ikke noe nettverk.
trouble-silent = Tjeneren svarer ikke.
trouble-cut = Forbindelsen ble brutt.
trouble-unreachable = Fikk ikke kontakt. Tjeneren er nede eller tillater ikke denne siden. En side på https når bare en tjener på https.
trouble-insecure = Den sikre forbindelsen mislyktes: { $why }
trouble-not-a-server = Det som svarer der, er ingen Turncoat-tjener, eller den er nede (HTTP { $status }).
trouble-not-http = Det som svarer der, er ingen Turncoat-tjener. Sjekk porten, og om adressen begynner med https.
trouble-garbled = Tjeneren og dette spillet forstår ikke hverandre. En av dem må kanskje oppdateres.

## Counts

watchers = { $count } ser på
days-a-move = { $count ->
    [one] { $count } dag per trekk
   *[other] { $count } dager per trekk
}
corners-given = { $count ->
    [one] { $count } hjørne i forsprang
   *[other] { $count } hjørner i forsprang
}
games-played = { $count ->
    [one] { $count } parti
   *[other] { $count } partier
}
