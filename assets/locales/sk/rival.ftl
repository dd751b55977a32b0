rival = Rival
rival-at = Rival { $points }
rival-invitation = Súper na mieru
suits-rival = Pre každého. Po každej partii pridá alebo uberie, aby ti sedel.
rival-explained = Keď vyhráš, Rival pridá, keď prehráš, uberie, až kým nevyhrávaš asi polovicu partií. Počas partie sa nemení.
rival-unplayed = Zahraj si na tejto doske pár partií a Rival zistí tvoju silu.
play-the-rival = Hrať s Rivalom
try-the-rival = Skús Rivala na mieru
your-strength = Tvoja sila: { $points }
level-reached = Dosiahnutá úroveň: { $level }
rival-at-gentlest = Rival už miernejší nebude
strength-key = Každý stĺpec je partia: nahor výhra, nadol prehra.
strength-graph = Tvoja sila po každej partii: { $ratings }
rival-games-since = { $count ->
    [one] 1 partia, { $date }
    [few] { $count } partie od { $date }
   *[other] { $count } partií od { $date }
}
strength-unchanged = Tvoju silu mení len prvý koniec partie. Výhra s pomocou ani partia s hendikepom sa nepočíta.
help-costs-strength = Vrátenie, rada či analýza: výhra sa nepočíta
help-cost-strength = S pomocou: výhra sa nepočíta
waiting-strength = Túto partiu ešte hráš. Po rozbore, analýze či hraní na kópii výhra tvoju silu nezvýši.
