## Stored files. $why comes from the operating system

stored-damaged = Súbor { $file } bol poškodený. Je odložený ako { $kept }.
stored-bad-lines = Časť súboru { $file } sa nedala použiť (riadok { $lines }). Zvyšok je zachovaný. Pôvodný súbor je { $copy }.
stored-newer = Súbor { $file } je z novšej verzie hry Turncoat a zostáva bez zmeny.
stored-unreadable = Súbor { $file } sa nedá prečítať ({ $why }). Zostáva bez zmeny.
stored-unwritable = Súbor { $file } sa nedá uložiť ({ $why }). Môžeš hrať ďalej, ale zmeny sa možno nezachovajú.
page-damaged = { $what }: údaje uložené v tomto prehliadači boli poškodené a sú odložené nabok.
page-newer = { $what }: údaje uložené v tomto prehliadači sú z novšej verzie hry Turncoat a zostávajú bez zmeny.
page-storage-full = Úložisko prehliadača je plné. Môžeš hrať ďalej, ale zmeny sa možno nezachovajú. Miesto uvoľníš vymazaním starých partií.
page-storage-closed = Prehliadač nedovoľuje stránke nič ukladať. Môžeš hrať ďalej, ale zmeny sa nezachovajú.
bad-address = Nastavenia z adresy sa nepoužili: { $why }

## Opening and saving games

no-file-dialog = Okno na výber súboru sa neotvorilo. Nainštaluj zenity alebo xdg-desktop-portal.
cannot-open = Nedá sa otvoriť { $file }: { $why }
cannot-save = Nedá sa uložiť { $file }: { $why }
read-no-game = nie je tam žiadna partia. Turncoat číta zápisy, pozície, PGN, GGF, SGF a WTHOR
read-too-large = má viac ako { $mebibytes } MiB
read-too-many = { $limit ->
    [one] obsahuje viac ako { $limit } partiu
    [few] obsahuje viac ako { $limit } partie
   *[other] obsahuje viac ako { $limit } partií
}
read-wthor-names = je to zoznam mien WTHOR; otvor súbor .wtb vedľa neho
read-wthor-kind = čítať sa dajú len súbory WTHOR s partiami 8×8
bad-game = partia { $game }: { $problem }
problem-illegal = ťah { $number }, { $square }, je proti pravidlám: { $why }
problem-pass = ťah { $number } je pas, hoci sa dalo hrať
problem-out-of-turn = ťah { $number }, { $square }, je zahraný mimo poradia
problem-not-a-move = ťah { $number }, „{ $text }“, nie je políčko
problem-board = „{ $text }“ nie je pozícia na doske
problem-rule = „{ $text }“ nie je pravidlo
problem-size = „{ $text }“ nie je párny rozmer dosky od 4 do 16
problem-other-game = nie je to partia Reversi
problem-set-up = po ťahu { $number } sú kamene rozostavené ručne
problem-malformed = „{ $text }“ tu nedáva zmysel
problem-cut-off = chýba jej koniec
problem-two-sides = na ťahu sú uvedené obe strany
problem-grid = mriežka musí obsahovať ťah { $number } práve raz
cannot-hold = Do formátu { $format } sa nedá uložiť { $what }.
unwritable-size = doska { $size }
unwritable-white-first = partia, v ktorej začína svetlá strana
unwritable-stock = obmedzená zásoba kameňov
unwritable-fewest = partia, v ktorej vyhráva menej kameňov
unwritable-set-up = iná ako bežná začiatočná pozícia

## Skins. Each follows the name of the file

fault-missing = súbor chýba
fault-unreadable = nedá sa prečítať ({ $why })
fault-unwritable = nedá sa zapísať ({ $why })
fault-outside = leží mimo priečinka vzhľadu
fault-name-taken = tento názov už má vstavaný vzhľad; premenuj priečinok
fault-manifest = riadok { $line }: { $why }
fault-newer = potrebuje novšiu verziu hry Turncoat
fault-bytes = má viac ako { $kibibytes } KiB
fault-pixels = { $megapixels ->
    [one] má viac ako { $megapixels } megapixel
    [few] má viac ako { $megapixels } megapixely
   *[other] má viac ako { $megapixels } megapixelov
}
fault-too-deep = { $limit ->
    [one] má viac ako { $limit } úroveň vnorenia
    [few] má viac ako { $limit } úrovne vnorenia
   *[other] má viac ako { $limit } úrovní vnorenia
}
fault-parts = { $limit ->
    [one] má viac ako { $limit } časť
    [few] má viac ako { $limit } časti
   *[other] má viac ako { $limit } častí
}
fault-svg = toto SVG je príliš zložité alebo obsahuje ďalší obrázok; ulož ho ako PNG
fault-not-a-picture = nie je to obrázok PNG, JPEG, WebP ani SVG
fault-damaged-picture = obrázok je poškodený ({ $why })
fault-not-a-tune = nie je to skladba Ogg Vorbis, MP3, WAV ani FLAC, alebo je poškodená
fault-zip = súbor zip je poškodený ({ $why })
fault-not-one-skin = súbor zip neobsahuje práve jeden vzhľad
fault-not-two-pictures = vzhľad potrebuje dva obrázky PNG, JPEG, WebP alebo SVG, no tento ich má { $found }; ak ich je viac, dva pomenuj black a white

recorded-result = Výsledok: { $result }
result-margin = { $name } vyhráva o { $margin }
result-resigned = { $name } sa vzdáva
warning-contradiction = Uvedený výsledok ({ $stated }) nesúhlasí s doskou ({ $board }).
warning-two-results = Sú uvedené dva výsledky. Platí prvý ({ $first }), nie druhý ({ $other }).
warning-unknown-result = Výsledok „{ $text }“ sa nedá rozpoznať, a preto sa vynechá.
warning-side-assumed = Nie je uvedené, kto je na ťahu, preto sa predpokladá: { $name }.
warning-moves-left-out = Ťahy nevedú k diagramu, preto sa načíta iba diagram.
