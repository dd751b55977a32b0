## How to play. $black and $white are the sides' names

chapter-rules = Pravidlá
chapter-keys = Klávesy
chapter-history = História

rule-place = Polož kameň
rule-place-text = Hráči sa striedajú. Polož kameň tak, aby medzi ním a iným tvojím kameňom ležal rovný rad súperových. Krúžky ukazujú, kam môže hrať { $black }.
rule-flip = Otoč ich
rule-flip-text = Každý kameň, ktorý uzavrieš, zmení stranu: v riadkoch, stĺpcoch aj po uhlopriečkach naraz. Otočený kameň už ďalšie neotáča.
rule-pass = Nemáš ťah? Pasuj
rule-pass-text = Ťah musí otočiť aspoň jeden kameň. Tu { $black } taký ťah nemá a pasuje, takže { $white } hrá znova. Kým máš ťah, pasovať nesmieš.
rule-end = Spočítaj kamene
rule-end-text = Keď už nikto nemá ťah, vyhráva ten, kto má viac kameňov; pri rovnosti je remíza. Tip: kameň v rohu sa nikdy nedá otočiť.

keys-cursor = Šípky, Enter či medzerník
keys-cursor-do = Posunúť kurzor a zahrať tam
keys-type = T
keys-type-do = Napísať políčko, napríklad f5; Enter ho zahrá
keys-undo = U a Y
keys-undo-do = Vrátiť ťah a zahrať ho znova
keys-hint = H
keys-hint-do = Ukázať dobrý ťah
keys-skin = S
keys-skin-do = Ďalší vzhľad
keys-music = M
keys-music-do = Zapnúť alebo vypnúť hudbu
keys-new-game = N
keys-new-game-do = Nová hra
keys-menu = Esc
keys-menu-do = Menu alebo späť
keys-controls = Tab
keys-controls-do = Z tlačidla na tlačidlo a späť na dosku
keys-replay = Šípky, Home, End
keys-replay-do = Prechádzať záznam; ide to aj kolieskom myši
keys-clipboard = Ctrl+C a Ctrl+V
keys-clipboard-do = Kopírovať alebo prilepiť partiu
keys-files = Ctrl+O a Ctrl+S
keys-files-do = Otvoriť partiu alebo uložiť túto
keys-exit = Ctrl+Q
keys-exit-do = Ukončiť; partia zostane uložená
keys-gamepad = Herný ovládač
keys-gamepad-do = Krížik či páčka posúva, A hrá, B je menu, X vracia ťah, Y radí, horné tlačidlá prepínajú na tlačidlá hry

history-england = Anglicko, 80. roky 19. storočia
history-england-text = Hra Reversi sa objavila v Anglicku koncom 19. storočia. Dvaja muži, Lewis Waterman a John Mollett, tvrdili každý o sebe, že ju vymyslel, a ani jeden nikdy neustúpil.
history-germany = Nemecko, 1891
history-germany-text = Mladé vydavateľstvo Ravensburger prišlo s vlastným vydaním a hra si našla miesto v skriniach rodín po celej Európe.
history-japan = Japonsko, začiatok 70. rokov 20. storočia
history-japan-text = Výrobca hračiek Tsukuda začal hru predávať pod názvom Othello, so zelenou doskou a pevným začiatkom, ako ich poznáme dnes. Stal sa z nej hit a znova obletela svet.
history-today = Dnes
history-today-text = Kluby sú na každom kontinente, konajú sa majstrovstvá sveta a počítače už hrajú lepšie než ktokoľvek z nás. Pravidlá sa stále zmestia na pohľadnicu.
