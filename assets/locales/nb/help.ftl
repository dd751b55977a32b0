## How to play. $black and $white are the sides' names

chapter-rules = Regler
chapter-keys = Taster
chapter-history = Historie

rule-place = Legg en brikke
rule-place-text = Spill etter tur. Legg brikken slik at en rett linje av motstanderens brikker ligger mellom den og en annen av dine. Ringene viser hvor { $black } kan legge.
rule-flip = Snu dem
rule-flip-text = Alle brikker du fanger, bytter side: vannrett, loddrett og på skrå, alt på én gang. En snudd brikke snur ikke flere.
rule-pass = Ingen trekk? Pass
rule-pass-text = Et trekk må snu minst én brikke. Her har { $black } ingen trekk og melder pass, så { $white } spiller igjen. Du kan aldri melde pass når du har et trekk.
rule-end = Tell opp
rule-end-text = Når ingen har flere trekk, vinner den med flest brikker. Like mange er uavgjort. Et tips: En brikke i et hjørne kan aldri snus.

keys-cursor = Piler, Enter eller mellomrom
keys-cursor-do = Flytt markøren, og legg der
keys-type = T
keys-type-do = Skriv en rute, som f5; Enter spiller trekket
keys-undo = U og Y
keys-undo-do = Angre og gjør om
keys-hint = H
keys-hint-do = Vis et godt trekk
keys-skin = S
keys-skin-do = Neste tema
keys-music = M
keys-music-do = Musikk på eller av
keys-new-game = N
keys-new-game-do = Nytt spill
keys-menu = Esc
keys-menu-do = Meny, eller tilbake
keys-controls = Tab
keys-controls-do = Fra knapp til knapp, og tilbake til brettet
keys-replay = Piler, Home, End
keys-replay-do = Bla gjennom en reprise; musehjulet virker også
keys-clipboard = Ctrl+C og Ctrl+V
keys-clipboard-do = Kopier spillet, eller lim inn et
keys-files = Ctrl+O og Ctrl+S
keys-files-do = Åpne et spill, eller lagre dette
keys-exit = Ctrl+Q
keys-exit-do = Avslutt; spillet lagres til neste gang
keys-gamepad = Spillkontroller
keys-gamepad-do = Styrekryss eller spak flytter, A legger, B er menyen, X angrer, Y gir hint, skulderknappene går til knappene

history-england = England, 1880-årene
history-england-text = Reversi dukket opp i England sent på 1800-tallet. To menn, Lewis Waterman og John Mollett, hevdet begge at de hadde funnet det opp, og ingen av dem ga seg noen gang.
history-germany = Tyskland, 1891
history-germany-text = Det unge forlaget Ravensburger ga ut sin egen utgave, og spillet fikk plass i skapet hos familier over hele Europa.
history-japan = Japan, tidlig i 1970-årene
history-japan-text = Leketøysprodusenten Tsukuda begynte å selge spillet som Othello, med det grønne brettet og den faste starten vi kjenner i dag. Det ble en suksess og spredte seg over verden på ny.
history-today = I dag
history-today-text = Det finnes klubber i alle verdensdeler og et verdensmesterskap, og datamaskiner spiller nå bedre enn noen av oss. Reglene får fortsatt plass på et postkort.
