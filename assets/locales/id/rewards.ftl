## Mixing characters and boards

mix-and-match = Padu padan
mix-invitation = Dua tokoh mana pun, di papan mana pun
mix-name = { $black } dan { $white }
mix-lacks = Paduan ini memerlukan tema “{ $name }”, yang hilang atau sudah berubah. Tema lain menggantikannya.
cast-black = Pihak gelap
cast-white = Pihak terang
cast-board = Papan
cast-swap = Tukar pihak
cast-locked = Kalahkan { $name } dalam pelayaran untuk membukanya.
cast-on-island = Pulau punya papan dan lawannya sendiri. Di sana kamu bermain sebagai { $name }.

## Rewards

island-prize = Menanglah, lalu kamu bisa bermain sebagai { $name }, juga di papan ini.
new-character = Tokoh baru
new-medals = { $count ->
   *[other] Medali baru
}
medals = Medali
medals-of = { $count } dari { $all } medali
medals-rule = Prestasi dihitung dalam permainan yang selesai melawan komputer, tanpa urungkan, petunjuk, atau analisis.
medals-earned = Sudah diraih
medals-not-yet = Belum diraih

## Each medal, and how it is earned

medal-first-win = Menang pertama
medal-first-win-how = Kalahkan komputer.
medal-first-corner = Sudut pertama
medal-first-corner-how = Rebut satu sudut.
medal-four-corners = Empat sudut
medal-four-corners-how = Rebut keempat sudut dalam satu permainan.
medal-big-capture = Tangkapan besar
medal-big-capture-how = Balik 10 keping atau lebih dalam satu langkah.
medal-huge-capture = Ombak raksasa
medal-huge-capture-how = Balik 20 keping atau lebih dalam satu langkah.
medal-wipe-out = Sapu bersih
medal-wipe-out-how = Menang dengan membalik semua keping lawan.
medal-comeback = Bangkit lagi
medal-comeback-how = Menang setelah keping lawan dua kali lipat kepingmu di paruh kedua permainan.
medal-by-a-whisker = Menang tipis
medal-by-a-whisker-how = Menang dengan selisih satu atau dua keping.
medal-landslide = Menang telak
medal-landslide-how = Menang dengan tiga perempat keping atau lebih.
medal-make-them-pass = Jalan buntu
medal-make-them-pass-how = Buat lawan tak punya langkah hingga harus lewat.
medal-whole-edge = Sepanjang pantai
medal-whole-edge-how = Kuasai satu tepi penuh, dari sudut ke sudut.
medal-grand-board = Samudra luas
medal-grand-board-how = Menang di papan 16×16.
medal-fewest-wins = Sedikit itu hebat
medal-fewest-wins-how = Menang dengan aturan “Paling sedikit menang”.
medal-beat-club = Pemain klub
medal-beat-club-how = Kalahkan Klub atau tingkat yang lebih kuat.
medal-beat-master = Penakluk raksasa
medal-beat-master-how = Kalahkan Master atau Juara.
medal-first-lesson = Murid baru
medal-first-lesson-how = Selesaikan satu pelajaran.
medal-all-lessons = Juara kelas
medal-all-lessons-how = Selesaikan semua pelajaran.
medal-ten-puzzles = Jago teka-teki
medal-ten-puzzles-how = Pecahkan sepuluh teka-teki yang berbeda.
medal-week-streak = Tujuh hari
medal-week-streak-how = Pecahkan teka-teki harian tujuh hari berturut-turut.
medal-first-island = Daratan!
medal-first-island-how = Menang di satu pulau dalam pelayaran.
medal-all-islands = Penguasa laut
medal-all-islands-how = Menang di semua pulau.
medal-all-stars = Langit berbintang
medal-all-stars-how = Raih semua bintang dalam pelayaran.
