### The coach's words: short, warm, and plain enough for a child.
### Never name a disc's colour, because every skin has its own.

## Review

grade-best = Najlepší
grade-good = Dobrý
grade-inaccuracy = Nepresnosť
grade-mistake = Chyba
grade-blunder = Hrubá chyba

reason-gave-up-corner = Tento ťah daroval súperovi roh.
reason-opened-edge = Tento ťah pustil súpera na okraj.
reason-too-few-moves = Po tomto ťahu zostalo na výber primálo ťahov.
reason-lost-last-move = Tento ťah prenechal súperovi posledný ťah v tejto medzere.

why-wipe-out = Po { $worse } môže súper ťahom { $square } otočiť úplne všetky kamene. Ťah { $better } tomu zabráni.
why-gave-up-corner = Ťah { $worse } daruje roh: súper získa { $square }. Ťah { $better } ho tam teraz nepustí.
why-missed-corner = Ťah { $better } berie roh, ktorý sa už nikdy neotočí. Ťah { $worse } ho nechá tak.
why-lost-last-move = Ťah { $worse } prenechá súperovi posledný ťah v tejto medzere. Ťah { $better } si ho udrží.
why-wedge = Po { $worse } súper vrazí klin na { $square }, medzi dva kamene na okraji. Po { $better } sa to nestane.
why-diagonal = Po { $worse } súper ovládne celú túto uhlopriečku. Po { $better } sa to nestane.
why-unbalanced-edge = Ťah { $worse } vedie k nevyváženému okraju: siaha len k jednému rohu. Ťah { $better } nie.
why-x-square = Ťah { $worse } stavia most k prázdnemu rohu vedľa. Ťah { $better } nie.
why-lost-access = Ťah { $worse } vedie k medzere, do ktorej môže hrať len súper. Ťah { $better } nie.
why-opened-edge = Ťah { $worse } pustí súpera na okraj na { $square }. Ťah { $better } nechá toto políčko zavreté.
why-wall = Ťah { $worse } vedie k väčšej stene. Kamene pri prázdnych políčkach: { $count }, po { $better } len { $instead }.
why-their-wall = Ťah { $better } nechá súperovi väčšiu stenu. Jeho kamene pri prázdnych políčkach: { $instead }, po { $worse } len { $count }.
why-fewer-moves = Ťah { $better } zachová väčší výber. Možné ťahy: { $instead }, po { $worse } len { $count }.
why-fewer-safe-moves = Ťah { $better } zachová viac ťahov, ktoré neriskujú roh: { $instead }, po { $worse } len { $count }.
why-moves-given = Ťah { $worse } dá súperovi väčší výber. Jeho možné ťahy: { $count }, po { $better } len { $instead }.
why-quiet-move-spent = Ťah { $better } zachová viac bezpečných tichých ťahov, čo otáčajú len vnútorné kamene: { $instead }, po { $worse } len { $count }.
why-quiet-move-given = Ťah { $worse } dá súperovi viac bezpečných tichých ťahov, čo otáčajú len vnútorné kamene: { $count }, po { $better } len { $instead }.
why-fewer-stable = Ťah { $better } získa viac stabilných kameňov, ktoré sa už neotočia: { $instead }, po { $worse } len { $count }.
why-stable-given = Ťah { $worse } dá súperovi viac stabilných kameňov, ktoré sa už neotočia: { $count }, po { $better } len { $instead }.
why-stuck-with-discs = Ťah { $worse } vedie k viacerým kameňom, ktorých sa už nedá zbaviť: { $count }, po { $better } len { $instead }.

retry-best = Áno! To je najlepší ťah.
retry-better = To je lepšie! Nájdeš aj ten úplne najlepší ťah?
retry-no-better = Tento nie je o nič lepší. Pozri sa ešte raz.
retry-same-move = To je ťah z partie. Skús iný.

## After a game

# $level is the name of one of the computer's levels.
suggest-stronger = Stále vyhrávaš! Trúfneš si na úroveň { $level }?
suggest-gentler = To je ťažký súper. Čo tak skúsiť úroveň { $level }?

## Puzzles

puzzle-find-win = Si na ťahu. Nájdeš cestu k výhre?
puzzle-find-good-move = Toto je z jednej tvojej partie. Nájdeš tentoraz lepší ťah?
puzzle-go-on = Dobre! Len tak ďalej.
puzzle-defending = Pozrime sa na to…
puzzle-refuting = Nie celkom. Sleduj, čo sa stane.
puzzle-solved = Vyriešené! Pekná práca.
puzzle-failed = Tento ťah nevyšiel. Skús to znova!

## Lessons

lesson-illegal-move = Vyber prázdne políčko, z ktorého uzavrieš aspoň jeden kameň.

lesson-flipping = Otáčanie
lesson-flipping-first = Uzavri kameň medzi dva svoje a otočí sa na tvoju stranu. Zahraj na označené políčko.
lesson-flipping-first-wrong = Aj to sa dá! Teraz však skús označené políčko.
lesson-flipping-first-done = Podarilo sa! Lenže súper ho znova uzavrel a otočil naspäť.
lesson-flipping-again = Kamene menia strany počas celej hry. Získaj ho späť.
lesson-flipping-again-wrong = Skús označené políčko. Uzavrieš tak kameň uprostred.
lesson-flipping-again-done = Zase je tvoj! Každý ťah musí otočiť aspoň jeden kameň.
lesson-flipping-row = Uzavrieť môžeš aj celý rad. Otoč štyri kamene jedným ťahom.
lesson-flipping-row-wrong = Choď po rade od svojho označeného kameňa a zahraj na jeho druhý koniec.
lesson-flipping-row-done = Štyri naraz! Rad môže byť akokoľvek dlhý, len v ňom nesmie byť medzera.

lesson-lines = Viac radov naraz
lesson-lines-slant = Platia aj šikmé rady. Zahraj na označené políčko.
lesson-lines-slant-wrong = Skús označené políčko a sleduj šikmý rad.
lesson-lines-slant-done = Nabok, hore, dole či šikmo: platí každý rovný rad.
lesson-lines-three = Jeden ťah môže otáčať viacerými smermi. Zahraj na označené políčko a pozeraj sa.
lesson-lines-three-wrong = Na označenom políčku ťa čaká prekvapenie.
lesson-lines-three-done = Tri rady jedným kameňom! Otočí sa každý uzavretý rad.
lesson-lines-four = Teraz nájdi políčko, ktoré otočí štyri rady naraz.
lesson-lines-four-wrong = Ešte nie. Hľadaj prázdne políčko, ktoré susedí s mnohými súperovými kameňmi.
lesson-lines-four-done = Štyri rady! Máš bystré oči.

lesson-passing = Pasovanie
lesson-passing-theirs = Kto nemôže nič otočiť, musí pasovať, teda vynechať ťah. Zahraj na označené políčko a uvidíš.
lesson-passing-theirs-wrong = Skús označené políčko. Súper potom nebude mať čo otočiť.
lesson-passing-theirs-done = Súper nemá ťah a pasuje.
lesson-passing-twice = Takže si znova na ťahu! Zahraj, kam sa len dá.
lesson-passing-twice-done = Dva ťahy za sebou!
lesson-passing-yours = Môže sa to stať aj tebe. Zahraj na označené políčko a pozeraj sa.
lesson-passing-yours-wrong = Skús označené políčko.
lesson-passing-yours-done = Nezostal ti žiadny ťah, a tak súper hral dvakrát. Ak ťah máš, hrať musíš.

lesson-winning = Výhra
lesson-winning-count = Keď už nikto nemá ťah, vyhráva ten, kto má viac kameňov. Poriadne zaostávaš, ale posledný ťah je tvoj!
lesson-winning-count-done = Vyhrávaš 34:30! Záleží len na počte na úplnom konci.
lesson-winning-wipeout = Partia sa môže skončiť aj skôr. Nájdi ťah, ktorý otočí všetky súperove kamene.
lesson-winning-wipeout-wrong = Niektoré by zostali. Pozri sa na najdlhší rad.
lesson-winning-wipeout-done = Nezostal ani jeden! Nikto nemá ťah, takže vyhrávaš.

lesson-corners = Rohy
lesson-corners-take = Kameň v rohu sa nikdy nedá uzavrieť. Obsaď roh!
lesson-corners-take-wrong = Pozri sa na štyri rohy dosky. Na jeden z nich dosiahneš.
lesson-corners-take-done = Tento kameň je tvoj až do konca hry.
lesson-corners-grow = V bezpečí sú aj kamene, ktoré sa od tvojho rohu ťahajú po okraji. Predĺž svoj rad.
lesson-corners-grow-wrong = Zahraj na horný okraj, na koniec radu.
lesson-corners-grow-done = Päť kameňov, ktoré už nikto neotočí. Rohy rastú!

lesson-beside-corners = Vedľa rohov
lesson-beside-corners-trap = Políčka vedľa prázdneho rohu sú nebezpečné. Zahraj na označené, nech vidíš prečo.
lesson-beside-corners-trap-wrong = Odváž sa, len tento raz. Zahraj na označené políčko.
lesson-beside-corners-trap-done = Au! Z tvojho kameňa sa stal most do rohu.
lesson-beside-corners-safe = Vráťme sa. Obe označené políčka darujú súperovi roh. Nájdi bezpečnejší ťah.
lesson-beside-corners-safe-wrong = Tento ťah pustí súpera do rohu. Označeným políčkam sa vyhni.
lesson-beside-corners-safe-done = Výborne. Súper roh nedostane!
lesson-beside-corners-punish = Teraz zahral vedľa rohu súper. Využi to!
lesson-beside-corners-punish-wrong = Použi označený kameň ako most.
lesson-beside-corners-punish-done = Mosty nech stavia súper, ty ber rohy.

lesson-few-discs = Menej je viac
lesson-few-discs-comeback = Máš jeden kameň proti 59. Beznádejné? Hraj ďalej a uvidíš!
lesson-few-discs-comeback-done = Vyhrávaš 40:24! Všetky tie kamene dávali ťahy tebe a súperovi nenechali žiadny.
lesson-few-discs-quiet = Na začiatku bývajú najlepšie malé ťahy. Nájdi ťah, ktorý otočí len jeden kameň.
lesson-few-discs-quiet-wrong = Tento otočí viac ako jeden. Skromnejšie!
lesson-few-discs-quiet-done = Súper má teraz 5 ťahov. Po najväčšom úlovku by ich mal 11.

lesson-mobility = Priestor na ťahy
lesson-mobility-fewer = Sebe nechaj veľa ťahov a súperovi málo. Otoč všetky tri označené kamene.
lesson-mobility-fewer-wrong = Zahraj na voľný koniec označeného radu.
lesson-mobility-fewer-done = Súper má len 3 ťahy. Po každom inom ťahu by ich mal aspoň 7.
lesson-mobility-squeeze = Keď je ťahov málo, zostanú len tie zlé. Nájdi ťah, ktorý súperovi nechá jediný.
lesson-mobility-squeeze-wrong = Takto má súper na výber. Skús dolný okraj.
lesson-mobility-squeeze-done = Súper musel zahrať vedľa rohu!
lesson-mobility-collect = A teraz si choď po odmenu.
lesson-mobility-collect-wrong = Roh na teba čaká.
lesson-mobility-collect-done = Takto získavajú rohy silní hráči.

lesson-edges = Okraje
lesson-edges-gap = Kameň na okraji sa dá otočiť len pozdĺž okraja. Na ktorom označenom políčku to nehrozí?
lesson-edges-gap-wrong = Vyber označené políčko, ktoré nesusedí so súperovým kameňom na okraji.
lesson-edges-gap-done = Správne! Vedľa súperovho kameňa by sa ten tvoj hneď otočil.
lesson-edges-wedge = Vtlač sa medzi dva označené kamene.
lesson-edges-wedge-wrong = Zahraj do medzery na hornom okraji.
lesson-edges-wedge-done = Tomu sa hovorí klin. Vedľa neho nie je miesto, a tak ho súper neuzavrie.

lesson-parity = Posledné slovo
lesson-parity-single = Ku koncu sa snaž mať v každej medzere posledný ťah. Tu je medzera s jedným políčkom a medzera s dvoma. Začni nepárnou.
lesson-parity-single-wrong = V medzere s dvoma políčkami má posledné slovo súper. Najprv obsaď osamelé políčko.
lesson-parity-single-done = Súper musel otvoriť medzeru s dvoma políčkami.
lesson-parity-pair = Teraz maj posledné slovo aj tam.
lesson-parity-pair-done = Posledný ťah v oboch medzerách bol tvoj a vyhrávaš!
lesson-parity-three = Tu je medzera s tromi políčkami a medzera s dvoma. Vyhráva jediný ťah a je v tej nepárnej.
lesson-parity-three-wrong = Toto nie. Skús iné políčko v označenej medzere.
lesson-parity-three-done = Ty, súper a potom zase ty.
lesson-parity-fill = Zaplň medzeru.
lesson-parity-fill-wrong = Najprv dokonči označenú medzeru.
lesson-parity-fill-done = Súper opäť musí otvoriť medzeru s dvoma políčkami.
lesson-parity-finish = Dohraj partiu!
lesson-parity-finish-done = Vyhrávaš! V nepárnych medzerách začínaj ty a párne nech otvára súper.

## The voyage. An opponent says `won` after beating the player, and `lost` after losing.

island-bobbin = Zátoka naplavenín
island-bobbin-opponent = Bobbin
island-bobbin-about = Hrá na malej doske, len tak pre zábavu.
island-bobbin-greeting = Ahoj! Viem to hrať len od včera. Zahráme si?
island-bobbin-pleased = Jéj! To ja?
island-bobbin-dismayed = Ups. Tie sa mi páčili.
island-bobbin-won = Vyhrávam? Vyhrávam! Ešte, ešte!
island-bobbin-lost = Tebe to ale ide! Nech to vidí aj Mango.
island-bobbin-drew = Rovnako! Takže vyhrávame spolu, však?

island-mango = Džavotavé vodopády
island-mango-opponent = Mango
island-mango-about = Vždy otočí čo najviac a nikdy nemyslí dopredu.
island-mango-greeting = Škrek! Veľa kameňov! Zbožňujem otáčať veľa kameňov!
island-mango-pleased = Viac! Viac! Viac!
island-mango-dismayed = Moje pierka! Vráť mi ich!
island-mango-won = Mango vyhráva! Povedz to všetkým! Nie, ja to poviem!
island-mango-lost = Škrek… Veď ich pred chvíľou bolo toľko mojich.
island-mango-drew = Remíza? Remíza! Krrrásna remíza!

island-inka = Dublónový atol
island-inka-opponent = Vojvodkyňa Inka
island-inka-about = Hromadí všetky kamene, čo môže. Každý ich máte len 24.
island-inka-greeting = Osem ramien, zlatko, a všetky na zbieranie.
island-inka-pleased = Môj, môj a tento tiež môj.
island-inka-dismayed = Ruky preč od môjho pokladu!
island-inka-won = Ďalší klenot do mojej zbierky.
island-inka-lost = Tak si to vezmi. Idem si prepočítať lyžičky.
island-inka-drew = Deliť sa? Aké zvláštne.

island-sidle = Bočný útes
island-sidle-opponent = Bocman Sidle
island-sidle-about = Zakráda sa po okrajoch širokej dosky.
island-sidle-greeting = Stred je pre ryby. Ja chodím bokom.
island-sidle-pleased = Cvak, cvak! Krôčik po krôčiku.
island-sidle-dismayed = Tisíc mušlí! To štíplo.
island-sidle-won = Pomaly a bokom ďalej zájdeš.
island-sidle-lost = Pekná plavba, mlaď. Rovno popri mne!
island-sidle-drew = Bok po boku. Tak to mám rád.

island-quoin = Pevnosť Štyri rohy
island-quoin-opponent = Quoin
island-quoin-about = Loví rohy na obrovskej doske.
island-quoin-greeting = Štyri rohy. Zavetrím každý jeden.
island-quoin-pleased = Chňap! Mňam.
island-quoin-dismayed = Hej! To mal byť môj obed.
island-quoin-won = A si v kúte!
island-quoin-lost = Porážka vo vlastnej pevnosti. Plávaj ďalej, námorník.
island-quoin-drew = Polovičná porcia. Stále mám hlad.

island-wick = Bludné svetlo
island-wick-opponent = Vdova Wick
island-wick-about = Tu vyhráva menej kameňov. Pozor na jej dary!
island-wick-greeting = Poď bližšie, dušička. Tu vyhráva ten, kto má menej kameňov.
island-wick-pleased = Áno, ber si. Vezmi si všetky.
island-wick-dismayed = Ale nie, to predsa nemôžem prijať.
island-wick-won = Toľko kameňov, dušička. Aká škoda.
island-wick-lost = Moje svetielko ťa neoklamalo. Ty hlavička.
island-wick-drew = Na návnadu sa nechytil nikto z nás.

island-vane = Popolavý prístav
island-vane-opponent = Kapitánka Vane
island-vane-about = Začína a pomaly ti berie dobré ťahy.
island-vane-greeting = Začínam ja. Rátaj si ťahy, námorník. Ja ich rátam.
island-vane-pleased = Presne podľa mojej mapy.
island-vane-dismayed = Hm. Vietor sa obrátil.
island-vane-won = Došli ťahy, došlo šťastie. Príď zas.
island-vane-lost = Skvelá plavba. Teba by som brala do posádky.
island-vane-drew = Vyrovnaný súboj. To sa len tak nevidí.

island-marrow = Dutá koruna
island-marrow-opponent = Kráľ Marrow
island-marrow-about = Pán týchto morí začína, a to na širokej doske.
island-marrow-greeting = Tristo rokov čakám na dobrú partiu.
island-marrow-pleased = Ten ťah cítim až v kostiach!
island-marrow-dismayed = Až mi z teba hrkocú kosti, námorníček.
island-marrow-won = Koruna zostáva mne. Skús to znova. Ja mám čas.
island-marrow-lost = Konečne! Koruna je tvoja a s ňou vláda nad ôsmimi ostrovmi.
island-marrow-drew = Remíza! Takto som sa nezabavil celé veky.
