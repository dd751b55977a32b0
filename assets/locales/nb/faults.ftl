## Stored files. $why comes from the operating system

stored-damaged = { $file } var skadet. Filen er lagt til side som { $kept }.
stored-bad-lines = En del av { $file } kunne ikke brukes (linje { $lines }). Resten er beholdt. Filen slik den var, er { $copy }.
stored-newer = { $file } kommer fra en nyere Turncoat og blir ikke rørt.
stored-unreadable = Kan ikke lese { $file } ({ $why }). Filen blir ikke rørt.
stored-unwritable = Kan ikke lagre { $file } ({ $why }). Du kan spille videre, men det blir kanskje ikke lagret.
page-damaged = { $what }: det som var lagret i denne nettleseren, var skadet og er lagt til side.
page-newer = { $what }: det som er lagret i denne nettleseren, kommer fra en nyere Turncoat og blir ikke rørt.
page-storage-full = Lagringsplassen i nettleseren er full. Du kan spille videre, men det blir kanskje ikke lagret. Slett gamle partier for å få plass.
page-storage-closed = Nettleseren lar ikke siden lagre noe. Du kan spille videre, men det blir ikke lagret.
bad-address = Valgene i adressen ble ikke brukt: { $why }

## Opening and saving games

no-file-dialog = Ingen filvelger ble åpnet. Installer zenity eller xdg-desktop-portal.
cannot-open = Kan ikke åpne { $file }: { $why }
cannot-save = Kan ikke lagre { $file }: { $why }
read-no-game = den inneholder ikke noe spill. Turncoat leser trekklister, brett, PGN, GGF, SGF og WTHOR
read-too-large = den er større enn { $mebibytes } MiB
read-too-many = den inneholder mer enn { $limit } spill
read-wthor-names = den er en WTHOR-navneliste; åpne .wtb-filen ved siden av
read-wthor-kind = bare WTHOR-filer med 8×8-spill kan leses
bad-game = spill { $game }: { $problem }
problem-illegal = trekk { $number }, { $square }, er ulovlig: { $why }
problem-pass = trekk { $number } er pass, men det fantes et lovlig trekk
problem-out-of-turn = trekk { $number }, { $square }, er spilt utenfor tur
problem-not-a-move = trekk { $number }, «{ $text }», er ikke en rute
problem-board = «{ $text }» er ikke et brett
problem-rule = «{ $text }» er ikke en regel
problem-size = «{ $text }» er ikke en brettstørrelse; den må være et partall fra 4 til 16
problem-other-game = det er ikke Reversi
problem-set-up = brikker er satt ut for hånd etter trekk { $number }
problem-malformed = «{ $text }» gir ingen mening her
problem-cut-off = slutten mangler
problem-two-sides = begge sider sies å være i trekket
problem-grid = rutenettet må ha trekk { $number } nøyaktig én gang
cannot-hold = { $format } kan ikke lagre { $what }.
unwritable-size = et brett på { $size }
unwritable-white-first = et spill der den lyse siden begynner
unwritable-stock = et begrenset antall brikker
unwritable-fewest = et spill der færrest brikker vinner
unwritable-set-up = en annen startstilling enn den vanlige

## Skins. Each follows the name of the file

fault-missing = filen mangler
fault-unreadable = den kan ikke leses ({ $why })
fault-unwritable = den kan ikke skrives ({ $why })
fault-outside = den ligger utenfor temaets mappe
fault-name-taken = et innebygd tema har dette navnet; gi mappen et nytt navn
fault-manifest = linje { $line }: { $why }
fault-newer = den krever en nyere Turncoat
fault-bytes = den er større enn { $kibibytes } KiB
fault-pixels = { $megapixels ->
    [one] den har mer enn { $megapixels } megapiksel
   *[other] den har mer enn { $megapixels } megapiksler
}
fault-too-deep = { $limit ->
    [one] den er nøstet i mer enn { $limit } nivå
   *[other] den er nøstet i mer enn { $limit } nivåer
}
fault-parts = { $limit ->
    [one] den har mer enn { $limit } del
   *[other] den har mer enn { $limit } deler
}
fault-svg = denne SVG-filen er for innviklet eller inneholder et annet bilde; lagre den som PNG
fault-not-a-picture = den er ikke et PNG-, JPEG-, WebP- eller SVG-bilde
fault-damaged-picture = bildet er skadet ({ $why })
fault-not-a-tune = den er ikke musikk i Ogg Vorbis, MP3, WAV eller FLAC, eller den er skadet
fault-zip = zip-filen er skadet ({ $why })
fault-not-one-skin = zip-filen inneholder ikke nøyaktig ett tema
fault-not-two-pictures = et tema trenger to PNG-, JPEG-, WebP- eller SVG-bilder, og dette har { $found }; er det flere, kall to av dem black og white

recorded-result = Resultat: { $result }
result-margin = { $name } vinner med { $margin }
result-resigned = { $name } ga opp
warning-contradiction = Det oppgitte resultatet ({ $stated }) stemmer ikke med brettet ({ $board }).
warning-two-results = To resultater er oppgitt. Det første ({ $first }) beholdes, ikke det andre ({ $other }).
warning-unknown-result = Resultatet «{ $text }» er ikke forstått og blir utelatt.
warning-side-assumed = Det står ikke hvem som er i trekket, så det antas å være { $name }.
warning-moves-left-out = Trekkene fører ikke til diagrammet, så bare diagrammet blir lest.
