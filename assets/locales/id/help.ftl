## How to play. $black and $white are the sides' names

chapter-rules = Aturan
chapter-keys = Tombol
chapter-history = Sejarah

rule-place = Taruh keping
rule-place-text = Mainlah bergiliran. Taruh kepingmu sehingga sederet lurus keping lawan terapit di antara keping itu dan kepingmu yang lain. Lingkaran menandai tempat { $black } boleh melangkah.
rule-flip = Balik kepingnya
rule-flip-text = Setiap keping yang kamu apit berbalik pihak: mendatar, menurun, dan diagonal sekaligus. Keping yang dibalik tidak ikut membalik keping lain.
rule-pass = Buntu? Lewat
rule-pass-text = Setiap langkah harus membalik minimal satu keping. Di sini { $black } tak punya langkah dan harus lewat, jadi { $white } main lagi. Selama masih punya langkah, kamu tidak boleh lewat.
rule-end = Hitung keping
rule-end-text = Saat kedua pihak tak bisa melangkah, keping terbanyak menang; jika sama, hasilnya seri. Kiat: keping di sudut tak pernah bisa dibalik.

keys-cursor = Panah, Enter, atau Spasi
keys-cursor-do = Geser kursor, lalu melangkah di sana
keys-type = T
keys-type-do = Ketik petak, misalnya f5; Enter memainkannya
keys-undo = U dan Y
keys-undo-do = Urungkan dan ulangi
keys-hint = H
keys-hint-do = Tunjukkan langkah yang bagus
keys-skin = S
keys-skin-do = Tema berikutnya
keys-music = M
keys-music-do = Nyalakan atau matikan musik
keys-new-game = N
keys-new-game-do = Permainan baru
keys-menu = Esc
keys-menu-do = Menu, atau kembali
keys-controls = Tab
keys-controls-do = Dari tombol ke tombol, lalu kembali ke papan
keys-replay = Panah, Home, End
keys-replay-do = Telusuri tayangan ulang; bisa juga dengan roda mouse
keys-clipboard = Ctrl+C dan Ctrl+V
keys-clipboard-do = Salin atau tempel permainan
keys-files = Ctrl+O dan Ctrl+S
keys-files-do = Buka permainan, atau simpan yang ini
keys-exit = Ctrl+Q
keys-exit-do = Keluar; permainan disimpan untuk nanti
keys-gamepad = Gamepad
keys-gamepad-do = D-pad atau stik menggeser, A melangkah, B menu, X urungkan, Y petunjuk, tombol bahu menuju tombol di layar

history-england = Inggris, 1880-an
history-england-text = Reversi muncul di Inggris pada akhir abad ke-19. Dua orang, Lewis Waterman dan John Mollett, sama-sama mengaku sebagai penciptanya, dan tak satu pun mau mengalah.
history-germany = Jerman, 1891
history-germany-text = Penerbit muda Ravensburger merilis edisinya sendiri, dan permainan ini pun mendapat tempat di lemari keluarga di seluruh Eropa.
history-japan = Jepang, awal 1970-an
history-japan-text = Produsen mainan Tsukuda mulai menjualnya dengan nama Othello, dengan papan hijau dan posisi awal tetap yang kita kenal sekarang. Permainan ini laris dan kembali mendunia.
history-today = Kini
history-today-text = Ada klub di setiap benua, ada kejuaraan dunia, dan komputer kini bermain lebih baik daripada kita semua. Aturannya tetap muat di selembar kartu pos.
