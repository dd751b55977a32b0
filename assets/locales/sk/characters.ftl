play-as = Hraj ako { $name }
easier = Ľahší súper
harder = Ťažší súper
new-game-invitation = Iná doska či kamarát
players = Hráči
squares-left = { $count ->
    [one] { $count } voľné pole
    [few] { $count } voľné polia
   *[other] { $count } voľných polí
}
characters-talk = Postavy rozprávajú
versus = VS
callout-corner = Roh!
callout-lead = Vo vedení!
callout-pass = Bez ťahu!
callout-wipe-out = Čistý stôl!
ending-you-win = Vyhrávaš!
ending-so-close = Tesne!
ending-good-try = Dobrý pokus!
ending-encouragement = Každou hrou sa zlepšuješ. Rozbor ukáže, kde sa táto zlomila.
try-easier = Skús ľahšieho súpera: { $level }
final-board = Záverečná doska
wanted = Hľadá sa
bounty = Odmena: { $millions } 000 000
