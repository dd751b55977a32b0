### The coach's words: short, warm, and plain enough for a child.
### Never name a disc's colour, because every skin has its own.

## Review

grade-best = Best
grade-good = Bra
grade-inaccuracy = Unøyaktig
grade-mistake = Feil
grade-blunder = Tabbe

reason-gave-up-corner = Dette trekket ga bort et hjørne.
reason-opened-edge = Dette trekket slapp motstanderen ut på en kant.
reason-too-few-moves = Etter dette trekket ble det for få trekk å velge mellom.
reason-lost-last-move = Dette trekket ga motstanderen det siste trekket i denne luken.

why-wipe-out = Etter { $worse } kan motstanderen snu hver eneste brikke med { $square }. Med { $better } unngås det.
why-gave-up-corner = Trekket { $worse } gir bort et hjørne: motstanderen får { $square }. Trekket { $better } holder motstanderen unna.
why-missed-corner = Trekket { $better } tar et hjørne, som aldri kan snus. Trekket { $worse } lar det ligge.
why-lost-last-move = Trekket { $worse } gir motstanderen det siste trekket i denne luken. Trekket { $better } beholder det.
why-wedge = Etter { $worse } setter motstanderen en kile på { $square }, mellom to kantbrikker. Etter { $better } skjer ikke det.
why-diagonal = Etter { $worse } har motstanderen hele denne diagonalen. Etter { $better } skjer ikke det.
why-unbalanced-edge = Trekket { $worse } fører til en ubalansert kant: den når bare inntil det ene hjørnet. Det gjør ikke { $better }.
why-x-square = Trekket { $worse } bygger en bro til det tomme hjørnet ved siden av. Det gjør ikke { $better }.
why-lost-access = Trekket { $worse } fører til en luke der bare motstanderen kan legge. Det gjør ikke { $better }.
why-opened-edge = Trekket { $worse } slipper motstanderen ut på kanten på { $square }. Trekket { $better } holder den ruten stengt.
why-wall = Trekket { $worse } fører til en større mur: { $count } brikker ligger inntil tomme ruter, mot { $instead } med { $better }.
why-their-wall = Trekket { $better } gir motstanderen en større mur: { $instead } brikker ligger inntil tomme ruter, mot { $count } med { $worse }.
why-fewer-moves = Trekket { $better } gir mer å velge i: { $instead } trekk, mot { $count } med { $worse }.
why-fewer-safe-moves = Trekket { $better } beholder flere trekk som ikke setter et hjørne i fare: { $instead }, mot { $count } med { $worse }.
why-moves-given = Trekket { $worse } gir motstanderen mer å velge i: { $count } trekk, mot { $instead } med { $better }.
why-quiet-move-spent = Trekket { $better } beholder flere trygge, stille trekk, som bare snur indre brikker: { $instead }, mot { $count } med { $worse }.
why-quiet-move-given = Trekket { $worse } gir motstanderen flere trygge, stille trekk, som bare snur indre brikker: { $count }, mot { $instead } med { $better }.
why-fewer-stable = Trekket { $better } vinner flere stabile brikker, som aldri kan snus: { $instead }, mot { $count } med { $worse }.
why-stable-given = Trekket { $worse } gir motstanderen flere stabile brikker, som aldri kan snus: { $count }, mot { $instead } med { $better }.
why-stuck-with-discs = Trekket { $worse } fører til flere brikker som aldri kan gis bort: { $count }, mot { $instead } med { $better }.

retry-best = Ja! Det er det beste trekket.
retry-better = Det var bedre! Finner du det aller beste trekket?
retry-no-better = Det der er ikke bedre. Se en gang til.
retry-same-move = Det er trekket fra spillet. Prøv et annet.

## After a game

# $level is the name of one of the computer's levels.
suggest-stronger = Du vinner og vinner! Klar for å prøve { $level }?
suggest-gentler = Det er en tøff motstander. Hva med et spill mot { $level }?

## Puzzles

puzzle-find-win = Din tur. Finner du veien til seier?
puzzle-find-good-move = Dette er fra et av spillene dine. Finner du et bedre trekk denne gangen?
puzzle-go-on = Bra! Fortsett sånn.
puzzle-defending = Skal vi se …
puzzle-refuting = Ikke helt. Se hva som skjer nå.
puzzle-solved = Løst! Godt spilt.
puzzle-failed = Det trekket gikk ikke. Prøv igjen!

## Lessons

lesson-illegal-move = Velg en tom rute der du fanger minst én brikke.

lesson-flipping = Snu brikker
lesson-flipping-first = Fang en brikke mellom to av dine, så snus den og blir din. Legg på den merkede ruten.
lesson-flipping-first-wrong = Det går også! Men prøv den merkede ruten nå.
lesson-flipping-first-done = Du snudde den! Men motstanderen fanget den igjen og snudde den tilbake.
lesson-flipping-again = Brikkene bytter side gjennom hele spillet. Vinn den tilbake.
lesson-flipping-again-wrong = Prøv den merkede ruten. Da fanger du brikken i midten.
lesson-flipping-again-done = Din igjen! Hvert trekk må snu minst én brikke.
lesson-flipping-row = Du kan fange en hel rad. Snu fire brikker med ett trekk.
lesson-flipping-row-wrong = Følg raden fra den merkede brikken din, og legg i den andre enden.
lesson-flipping-row-done = Fire på én gang! En rad kan være så lang du vil, men den kan ikke ha luker.

lesson-lines = Mange linjer på én gang
lesson-lines-slant = Skrå linjer teller også. Legg på den merkede ruten.
lesson-lines-slant-wrong = Prøv den merkede ruten, og følg med på den skrå linjen.
lesson-lines-slant-done = Bortover, opp, ned eller på skrå: Alle rette linjer gjelder.
lesson-lines-three = Ett trekk kan snu i flere retninger. Legg på den merkede ruten, og følg med.
lesson-lines-three-wrong = Den merkede ruten har en overraskelse til deg.
lesson-lines-three-done = Tre linjer med én brikke! Alle linjer du fanger, blir snudd.
lesson-lines-four = Finn nå ruten som snur fire linjer på én gang.
lesson-lines-four-wrong = Ikke ennå. Se etter en tom rute som ligger inntil mange av motstanderens brikker.
lesson-lines-four-done = Fire linjer! Du har falkeblikk.

lesson-passing = Å melde pass
lesson-passing-theirs = Den som ikke kan snu noe, må melde pass. Legg på den merkede ruten, så får du se.
lesson-passing-theirs-wrong = Prøv den merkede ruten. Da har motstanderen ingenting å snu.
lesson-passing-theirs-done = Motstanderen har ingen trekk og melder pass.
lesson-passing-twice = Da er det din tur igjen! Legg hvor som helst det går.
lesson-passing-twice-done = To trekk på rad!
lesson-passing-yours = Det kan skje med deg også. Legg på den merkede ruten, og følg med.
lesson-passing-yours-wrong = Prøv den merkede ruten.
lesson-passing-yours-done = Du hadde ingen trekk, så motstanderen spilte to ganger. Har du et trekk, må du spille.

lesson-winning = Å vinne
lesson-winning-count = Når ingen har flere trekk, vinner den med flest brikker. Du ligger langt bak, men det siste trekket er ditt!
lesson-winning-count-done = Du vinner 34–30! Bare opptellingen helt til slutt betyr noe.
lesson-winning-wipeout = Et spill kan ta slutt tidlig. Finn trekket som snur alle brikkene til motstanderen.
lesson-winning-wipeout-wrong = Da blir noen igjen. Se langs den lengste raden.
lesson-winning-wipeout-done = Ikke én brikke igjen! Ingen har flere trekk, så du vinner.

lesson-corners = Hjørner
lesson-corners-take = En brikke i et hjørne kan aldri fanges. Ta et hjørne!
lesson-corners-take-wrong = Se på de fire hjørnene på brettet. Du kan nå ett av dem.
lesson-corners-take-done = Den brikken er din resten av spillet.
lesson-corners-grow = Brikker som ligger på rekke langs kanten fra hjørnet ditt, er også trygge. Gjør rekken lengre.
lesson-corners-grow-wrong = Legg på den øverste kanten, i enden av raden.
lesson-corners-grow-done = Fem brikker som aldri kan snus. Hjørner vokser!

lesson-beside-corners = Ved siden av hjørnene
lesson-beside-corners-trap = Rutene ved siden av et tomt hjørne er farlige. Legg på den merkede, bare for å se hvorfor.
lesson-beside-corners-trap-wrong = Vær modig, bare denne ene gangen. Legg på den merkede ruten.
lesson-beside-corners-trap-done = Au! Brikken din ble broen til hjørnet.
lesson-beside-corners-safe = Vi går tilbake. Begge de merkede rutene gir bort et hjørne. Finn et tryggere trekk.
lesson-beside-corners-safe-wrong = Det slipper motstanderen inn i hjørnet. Hold deg unna de merkede rutene.
lesson-beside-corners-safe-done = Godt gjort. Ikke noe hjørne til motstanderen!
lesson-beside-corners-punish = Nå har motstanderen lagt ved siden av et hjørne. Grip sjansen!
lesson-beside-corners-punish-wrong = Bruk den merkede brikken som bro.
lesson-beside-corners-punish-done = La motstanderen bygge broene, så tar du hjørnene.

lesson-few-discs = Mindre er mer
lesson-few-discs-comeback = Du har én brikke mot 59. Håpløst? Spill videre, så får du se!
lesson-few-discs-comeback-done = Du vinner 40–24! Alle de brikkene ga deg trekk, mens motstanderen sto uten.
lesson-few-discs-quiet = Tidlig i spillet er små trekk ofte best. Finn trekket som snur bare én brikke.
lesson-few-discs-quiet-wrong = Det snur mer enn én. Tenk smått!
lesson-few-discs-quiet-done = Nå har motstanderen 5 trekk. Hadde du snudd flest mulig, ville det vært 11.

lesson-mobility = Albuerom
lesson-mobility-fewer = Behold mange trekk selv, og gi motstanderen få. Snu alle de tre merkede brikkene.
lesson-mobility-fewer-wrong = Legg i den åpne enden av den merkede raden.
lesson-mobility-fewer-done = Motstanderen har bare 3 trekk. Alle andre trekk ville gitt 7 eller flere.
lesson-mobility-squeeze = Med få trekk er bare de dårlige igjen. Finn trekket som gir motstanderen bare ett.
lesson-mobility-squeeze-wrong = Da kan motstanderen velge. Prøv den nederste kanten.
lesson-mobility-squeeze-done = Motstanderen måtte legge ved siden av hjørnet!
lesson-mobility-collect = Nå kan du hente premien.
lesson-mobility-collect-wrong = Hjørnet venter på deg.
lesson-mobility-collect-done = Slik vinner sterke spillere hjørner.

lesson-edges = Kanter
lesson-edges-gap = En kantbrikke kan bare snus langs kanten. På hvilken av de merkede rutene er den trygg?
lesson-edges-gap-wrong = Velg den merkede ruten som ikke ligger inntil motstanderens kantbrikke.
lesson-edges-gap-done = Riktig! Inntil motstanderens brikke ville din blitt snudd med en gang.
lesson-edges-wedge = Smett inn mellom de to merkede brikkene.
lesson-edges-wedge-wrong = Legg i luken på den øverste kanten.
lesson-edges-wedge-done = Det kalles en kile. Uten plass ved siden av kan ikke motstanderen fange den.

lesson-parity = Siste ord
lesson-parity-single = Mot slutten bør du legge sist i hver luke. Her er en luke på én rute og en på to. Begynn med den som har oddetall.
lesson-parity-single-wrong = I en luke på to får motstanderen siste ord. Ta den enslige ruten først.
lesson-parity-single-done = Motstanderen måtte åpne luken på to.
lesson-parity-pair = Ta siste ord der også.
lesson-parity-pair-done = Du la sist i begge lukene, og vant!
lesson-parity-three = Her er en luke på tre og en på to. Bare ett trekk vinner, og det er i luken med oddetall.
lesson-parity-three-wrong = Ikke den. Prøv en annen rute i den merkede luken.
lesson-parity-three-done = Du, motstanderen, og så du igjen.
lesson-parity-fill = Fyll luken.
lesson-parity-fill-wrong = Gjør ferdig den merkede luken først.
lesson-parity-fill-done = Igjen må motstanderen åpne luken på to.
lesson-parity-finish = Fullfør spillet!
lesson-parity-finish-done = Du vinner! Legg først i luker med oddetall, og la motstanderen åpne dem med partall.

## The voyage. An opponent says `won` after beating the player, and `lost` after losing.

island-bobbin = Rekvedvika
island-bobbin-opponent = Bobbin
island-bobbin-about = Spiller det som ser gøy ut, på et lite brett.
island-bobbin-greeting = Hei! Jeg lærte dette i går. Skal vi spille?
island-bobbin-pleased = Oi! Var det jeg som gjorde det?
island-bobbin-dismayed = Ops. Jeg likte jo dem.
island-bobbin-won = Vant jeg? Jeg vant! En gang til, en gang til!
island-bobbin-lost = Så flink du er! Dra og vis det til Mango.
island-bobbin-drew = Like mange! Da vinner vi begge, ikke sant?

island-mango = Skravlefossen
island-mango-opponent = Mango
island-mango-about = Snur alltid flest mulig, og tenker aldri framover.
island-mango-greeting = Kraa! Snu mange! Jeg elsker å snu mange!
island-mango-pleased = Mer! Mer! Mer!
island-mango-dismayed = Fjærene mine! Gi dem tilbake!
island-mango-won = Mango vinner! Si det til alle! Nei, det gjør jeg!
island-mango-lost = Kraa … Men jeg hadde jo så mange i sted.
island-mango-drew = Uavgjort? Uavgjort! Pene uavgjort!

island-inka = Dublonatollen
island-inka-opponent = Hertuginne Inka
island-inka-about = Hamstrer alle brikkene hun kan. Dere har bare 24 hver.
island-inka-greeting = Åtte armer, kjære deg, og alle er til å samle med.
island-inka-pleased = Min, min og også min.
island-inka-dismayed = Fingrene av skatten min!
island-inka-won = Enda en juvel til samlingen.
island-inka-lost = Så ta det, da. Jeg går og teller skjeene mine.
island-inka-drew = Dele? Så besynderlig.

island-sidle = Sidelengsrevet
island-sidle-opponent = Båtsmann Sidle
island-sidle-about = Kryper langs kantene på et bredt brett.
island-sidle-greeting = Midten er for fisk. Jeg går langs kanten.
island-sidle-pleased = Klipp, klapp! Steg for steg.
island-sidle-dismayed = Tang og tare! Den kløp.
island-sidle-won = Sakte og sidelengs vinner til slutt.
island-sidle-lost = Godt seilt, jungmann. Rett forbi meg!
island-sidle-drew = Side om side. Akkurat slik jeg liker det.

island-quoin = Firehjørne fort
island-quoin-opponent = Quoin
island-quoin-about = Jakter på hjørner på et digert brett.
island-quoin-greeting = Fire hjørner. Jeg lukter hvert eneste ett.
island-quoin-pleased = Glefs! Nydelig.
island-quoin-dismayed = Hei! Den skulle jeg spise.
island-quoin-won = Der fikk jeg deg opp i et hjørne!
island-quoin-lost = Slått i mitt eget fort. Svøm videre, matros.
island-quoin-drew = Et halvt måltid. Jeg er fortsatt sulten.

island-wick = Lokkelyset
island-wick-opponent = Enkefru Wick
island-wick-about = Her vinner færrest brikker. Pass deg for gavene hennes!
island-wick-greeting = Kom nærmere, vennen. Her vinner den som har færrest brikker.
island-wick-pleased = Ja, ta dem. Ta dem alle sammen.
island-wick-dismayed = Å nei, det kan jeg da ikke ta imot.
island-wick-won = Så mange brikker, vennen. Så synd.
island-wick-lost = Du gjennomskuet det lille lyset mitt. Luring.
island-wick-drew = Ingen av oss bet på kroken.

island-vane = Askehavn
island-vane-opponent = Kaptein Vane
island-vane-about = Begynner, og tar sakte fra deg de gode trekkene.
island-vane-greeting = Jeg begynner. Tell trekkene dine, matros. Det gjør jeg.
island-vane-pleased = Akkurat etter kursen jeg satte.
island-vane-dismayed = Hm. Vinden har snudd.
island-vane-won = Tom for trekk, tom for hell. Kom snart igjen.
island-vane-lost = Flott seilas. Deg ville jeg hatt i mannskapet.
island-vane-drew = Helt jevnt. Det er sjelden.

island-marrow = Den hule krone
island-marrow-opponent = Kong Marrow
island-marrow-about = Herskeren over disse hav begynner, på et bredt brett.
island-marrow-greeting = I tre hundre år har jeg ventet på et godt spill.
island-marrow-pleased = Den kjente jeg helt inn i margen!
island-marrow-dismayed = Du får meg til å skrangle, lille matros.
island-marrow-won = Kronen blir her. Prøv igjen. Jeg har god tid.
island-marrow-lost = Endelig! Kronen er din, hersker over de åtte øyene.
island-marrow-drew = Uavgjort! Så gøy har jeg ikke hatt det på evigheter.
