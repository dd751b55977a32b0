## Mixing characters and boards

mix-and-match = Namiešaj si
mix-invitation = Ľubovoľné dve postavy na ľubovoľnej doske
mix-name = { $black } a { $white }
mix-lacks = Táto kombinácia potrebuje vzhľad „{ $name }“, ktorý chýba alebo sa zmenil. Nahradí ho iný.
cast-black = Tmavá strana
cast-white = Svetlá strana
cast-board = Doska
cast-swap = Vymeniť strany
cast-locked = Na plavbe ťa čaká { $name }. Vyhraj a toto sa odomkne.
cast-on-island = Ostrov má vlastnú dosku aj súpera. Tvoja postava je tam { $name }.

## Rewards

island-prize = Vyhraj a { $name } aj táto doska pribudnú do tvojej zbierky.
new-character = Nová postava
new-medals = { $count ->
    [one] Nová medaila
   *[other] Nové medaily
}
medals = Medaily
medals-of = Medaily: { $count }/{ $all }
medals-rule = Kúsky sa rátajú v dohraných hrách proti počítaču, bez vrátenia, rady či analýzy.
medals-earned = Získaná
medals-not-yet = Zatiaľ nezískaná

## Each medal, and how it is earned

medal-first-win = Prvé víťazstvo
medal-first-win-how = Poraz počítač.
medal-first-corner = Prvý roh
medal-first-corner-how = Obsaď roh.
medal-four-corners = Štyri rohy
medal-four-corners-how = Obsaď všetky štyri rohy v jednej hre.
medal-big-capture = Veľký úlovok
medal-big-capture-how = Otoč jedným ťahom aspoň 10 kameňov.
medal-huge-capture = Prílivová vlna
medal-huge-capture-how = Otoč jedným ťahom aspoň 20 kameňov.
medal-wipe-out = Čistý stôl
medal-wipe-out-how = Vyhraj tak, že otočíš všetky súperove kamene.
medal-comeback = Veľký obrat
medal-comeback-how = Vyhraj, hoci mal súper v druhej polovici hry dvakrát viac kameňov.
medal-by-a-whisker = O vlások
medal-by-a-whisker-how = Vyhraj o jeden alebo dva kamene.
medal-landslide = Lavína
medal-landslide-how = Vyhraj aspoň s tromi štvrtinami kameňov.
medal-make-them-pass = Niet úniku
medal-make-them-pass-how = Nenechaj súperovi žiadny ťah, aby musel pasovať.
medal-whole-edge = Celé pobrežie
medal-whole-edge-how = Obsaď celý okraj, od rohu po roh.
medal-grand-board = Šíry oceán
medal-grand-board-how = Vyhraj na doske 16×16.
medal-fewest-wins = Menej je viac
medal-fewest-wins-how = Vyhraj hru, v ktorej vyhráva menšina.
medal-beat-club = Člen klubu
medal-beat-club-how = Poraz Klubistu alebo silnejšiu úroveň.
medal-beat-master = Premožiteľ obrov
medal-beat-master-how = Poraz Majstra alebo Šampióna.
medal-first-lesson = Učeň
medal-first-lesson-how = Dokonči lekciu.
medal-all-lessons = Jednotkár
medal-all-lessons-how = Dokonči všetky lekcie.
medal-ten-puzzles = Lúštiteľ
medal-ten-puzzles-how = Vyrieš desať rôznych úloh.
medal-week-streak = Sedem dní
medal-week-streak-how = Vyrieš úlohu dňa sedem dní po sebe.
medal-first-island = Zem na obzore!
medal-first-island-how = Vyhraj na jednom z ostrovov plavby.
medal-all-islands = Vládca morí
medal-all-islands-how = Vyhraj na každom ostrove.
medal-all-stars = Hviezdne nebo
medal-all-stars-how = Získaj všetky hviezdy plavby.
