## Buttons and screens

tagline = Apit mereka, dan mereka pun berbalik pihak.
main-menu = Menu utama
new-game = Main baru
continue = Lanjutkan
resume = Kembali main
how-to-play = Cara bermain
high-scores = Skor tertinggi
my-games = Permainanku
choose-a-game = Pilih permainan
board-editor = Editor papan
settings = Pengaturan
skins = Tema
skin = Tema
music = Musik
menu = Menu
exit = Keluar
back = Kembali
close = Tutup
undo = Urungkan
redo = Ulangi
hint = Petunjuk
start = Mulai
play = Main
save = Simpan
open = Buka
paste = Tempel
export = Ekspor
delete = Hapus
edit = Ubah
replay = Putar ulang
review = Ulasan
rematch = Main lagi
top-ten = 10 besar
on = Nyala
off = Mati
less = { $what }: kurangi
more = { $what }: tambah
page-of = { $page } / { $pages }
page-first = Halaman pertama
page-previous = Halaman sebelumnya
page-next = Halaman berikutnya
page-last = Halaman terakhir
page-far-back = Mundur banyak halaman
page-far-on = Maju banyak halaman

## The three games

preset-one-piece = One Piece
preset-classic = Klasik
preset-red-blue = Merah dan biru

## Built-in skins. One without a message here keeps the name in its manifest

skin-classic-name = Klasik
skin-classic-black = Hitam
skin-classic-white = Putih
skin-red-blue-name = Merah dan biru
skin-red-blue-black = Merah
skin-red-blue-white = Biru
skin-high-contrast-name = Kontras tinggi
skin-high-contrast-black = Hitam
skin-high-contrast-white = Putih
skin-sun-moon-name = Matahari dan bulan
skin-sun-moon-black = Bulan
skin-sun-moon-white = Matahari
skin-fox-owl-name = Rubah dan burung hantu
skin-fox-owl-black = Burung hantu
skin-fox-owl-white = Rubah

## New game

you-play = Kamu main sebagai
watch = Tonton saja
played-by = { $name } dimainkan oleh
a-friend = Teman
board-size = Papan
first-move = Langkah pertama
goal = Tujuan
goal-most = Paling banyak menang
goal-fewest = Paling sedikit menang
stock = Jatah keping
unlimited = Tanpa batas
skin-is = Tema: { $name }
balanced-opening = Pembukaan acak seimbang (8×8 standar)
game-clock = Jam permainan
minutes-each = { $count } menit per pemain
rules-white-first = pihak terang duluan
rules-stock = { $count } keping per pemain

level-novice = Pemula
level-greedy = Serakah
level-blocker = Pengadang
level-casual = Santai
level-club = Klub
level-expert = Ahli
level-master = Master
level-champion = Juara
suits-human = Bermain bergiliran di layar ini.
suits-novice = Untuk anak yang baru mulai bermain. Ia juga masih belajar.
suits-greedy = Untuk pemain baru. Ia selalu membalik keping sebanyak mungkin.
suits-blocker = Untuk yang mulai mahir. Ia merebut keping dan membatasi langkahmu.
suits-casual = Untuk yang sudah tahu bahwa sudut itu penting.
suits-club = Untuk yang sering main dan berpikir beberapa langkah ke depan.
suits-expert = Untuk pemain klub yang kuat. Ia jarang keliru.
suits-master = Untuk pemain turnamen. Babak akhirnya tanpa cela.
suits-champion = Untuk yang pemberani. Ia bermain sekuat tenaga.

## On the board. $name is a side's name

you = Kamu
computer-level = Komputer · { $level }
your-move = Giliranmu
thinking = Berpikir
to-move = Giliran { $name }
wins = { $name } menang
draw = Seri
discs-left = sisa { $count }
moves = Langkah
opening = Pembukaan: { $name }
no-moves-yet = Belum ada langkah
pass = lewat
passed = { $name } terpaksa lewat
pass-no-move = { $name } tak punya langkah, jadi harus lewat
pass-no-discs = { $name } kehabisan keping, jadi harus lewat
type-a-square = Petak, lalu Enter: { $typed }
not-a-square = “{ $text }” bukan petak. Ketik huruf dan angka, misalnya f5
refused = Tidak bisa di { $square }: { $why }
refused-not-your-turn = Tunggu giliranmu
illegal-game-over = permainan sudah selesai
illegal-off-board = petak itu di luar papan
illegal-occupied = petak itu sudah terisi
illegal-no-flips = setiap langkah harus membalik minimal satu keping
music-is-on = Musik nyala
music-is-off = Musik mati

## For screen readers

square-empty = { $square }, kosong
square-disc = { $square }, { $name }
square-legal = { $square }, sah, membalik { $count } keping
announce-move = { $name } melangkah ke { $square } dan membalik { $count } keping
move-number = Langkah { $number }: { $square }

## The result and the top ten

out-of-time = { $name } kehabisan waktu
enter-your-name = Peringkat { $rank } di 10 besar, dengan { $score } poin! Namamu:
entered = { $name } meraih peringkat { $rank } di 10 besar, dengan { $score } poin.
your-name = Namamu
nameless = Penumpang gelap
no-entry-undo = Permainan dengan langkah yang diurungkan tidak masuk 10 besar.
no-entry-hint = Permainan yang memakai petunjuk tidak masuk 10 besar.
no-entry-practice = Hanya permainan yang dimainkan dari awal yang masuk 10 besar.
no-entry-too-low = { $score } poin: belum cukup untuk 10 besar.
no-scores-yet = Kalahkan komputer tanpa mengurungkan langkah atau memakai petunjuk, dan namamu akan tampil di sini.
score-explained = Poinmu adalah jumlah kepingmu ditambah petak kosong. Jika yang paling sedikit menang, keping lawanlah yang dihitung.

## The on-screen keyboard

name = Nama
done = Selesai
key-capitals = Kapital
key-space = Spasi
key-erase = Hapus

## Music and settings

music-volume = Volume musik
effects-volume = Volume efek
on-the-board = Di papan
show-legal-moves = Tandai langkah yang sah
show-flip-lines = Tunjukkan yang akan dibalik
animation-speed = Kecepatan animasi
speed-slow = Lambat
speed-normal = Normal
speed-fast = Cepat
speed-off = Mati
reduced-motion = Kurangi gerakan
words-and-window = Teks dan jendela
language = Bahasa
text-size = Ukuran teks
text-normal = Normal
text-large = Besar
text-larger = Terbesar
full-screen = Layar penuh

## Replay, the editor and My games

step-first = Ke awal
step-back = Mundur satu langkah
step-on = Maju satu langkah
step-last = Ke akhir
play-on = Lanjut main
play-on-as = Dari sini kamu main sebagai { $name }. Siapa lawanmu?
analyse = Analisis
brush = Taruh
brush-empty = Kosong
who-moves = Giliran
clear = Kosongkan
reset = Atur ulang
nobody-can-move = Tak ada yang bisa melangkah. Taruh beberapa keping lagi.
no-games-yet = Setiap permainan yang kamu mainkan disimpan di sini.
a-person = Pemain
delete-for-good = Hapus permainan ini selamanya?
keep-it = Biarkan
games-in-file = { $count } permainan di { $file }{ $bad ->
    [0] {""}
   *[other] . Ada { $bad } lagi yang tidak terbaca; letaknya di akhir daftar.
}

## Files

copy-the-moves = Salin langkah
format-txt = Transkrip (.txt)
format-pgn = PGN
format-ggf = GGF
format-sgf = SGF
format-obf = Posisi (.obf)
format-png = Gambar (.png)
format-gif = Animasi (.gif)
copied = Permainan sudah disalin ke papan klip
drawing = Menggambar…
saved-as = Disimpan sebagai { $file }
open-a-game = Buka permainan
the-clipboard = papan klip
link = Tautan
copy-a-link = Salin tautan
link-copied = Tautan sudah disalin ke papan klip. Kirimkan ke temanmu
bad-link = Tidak bisa membuka tautan: { $why }
copy-this = Salin ini

## Skins

make-your-own = Buat sendiri
install-a-skin = Pasang dari berkas zip
export-this-skin = Ekspor tema ini
skin-added = Tema “{ $name }” sudah siap
maker-help = Pilih dua gambar. Foto atau gambar apa saja boleh.
picture-for-black = Gambar pihak gelap
picture-for-white = Gambar pihak terang
name-for-black = Nama pihak gelap
name-for-white = Nama pihak terang
side-black = Gelap
side-white = Terang
add-a-background = Tambah latar (opsional)
add-a-tune = Tambah lagu (opsional)

## Games in play, and what help costs them

in-play = Sedang dimainkan
more-in-play = { $count } lagi sedang dimainkan
game-is-gone = Permainan itu sudah dihapus
played-on-elsewhere = Permainan ini sudah berlanjut di jendela lain
other-line-kept = Ini kini permainan tersendiri. Yang lain tersimpan di Permainanku
link-answered = Tautan ini sudah kamu jawab. Beginilah permainannya sekarang
help-costs-top-ten = Urungkan, petunjuk, analisis: tanpa 10 besar
help-costs-stars = Urungkan, petunjuk, analisis: tanpa bintang
help-cost-top-ten = Dibantu: kali ini tanpa 10 besar
help-cost-stars = Dibantu: kali ini tanpa bintang
waiting-top-ten = Permainan ini masih kamu mainkan. Ulasan, analisis, atau bermain di salinannya membuatnya tak masuk 10 besar.
waiting-stars = Permainan ini masih kamu mainkan. Ulasan, analisis, atau bermain di salinannya menghapus bintangnya.
ask-the-coach = Tetap ulas
