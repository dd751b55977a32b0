play-as = Spill som { $name }
easier = Lettere motstander
harder = Vanskeligere motstander
new-game-invitation = Alle brett, eller en venn
players = Spillere
squares-left = { $count ->
    [one] { $count } rute igjen
   *[other] { $count } ruter igjen
}
characters-talk = Figurene snakker
versus = VS
callout-corner = Hjørne!
callout-lead = Tar ledelsen!
callout-pass = Må stå over!
callout-wipe-out = Rent bord!
ending-you-win = Du vant!
ending-so-close = Så nære!
ending-good-try = Godt forsøk!
ending-encouragement = Du blir bedre for hvert parti. Se over det, og finn ut hvor det snudde.
try-easier = Prøv en lettere motstander: { $level }
final-board = Sluttstilling
wanted = Etterlyst
bounty = Dusør: { $millions } 000 000
