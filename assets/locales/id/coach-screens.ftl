### The screens of the coach and the voyage. What the coach and the opponents say is in coach.ftl.

## The title screen. An invitation is a few words under a button's name

lessons = Pelajaran
puzzles = Teka-teki
voyage = Pelayaran
lessons-invitation = Baru? Ayo belajar main
puzzles-invitation = Teka-teki hari ini menanti
voyage-invitation = Taklukkan delapan pulau
done-of = { $done } dari { $all } selesai
stars-of = { $count } dari { $all } bintang

## Review. $square is a square such as f5, and $name a side's name

# Very little room: about 14 letters.
accuracy = Akurasi { $percent }%
review-graph = Grafik siapa yang unggul
review-under-way = Pelatih sedang menyimak…
turning-points = Titik balik
turning-point = Titik balik di langkah { $number }: { $square }, { $grade }
no-turning-points = Tak ada titik balik: tak ada yang keliru.
review-start = Telusuri permainannya, atau ketuk grafik. Pelatih punya komentar untuk setiap langkah.
review-no-moves = Belum ada langkah. Analisis menunjukkan nilai setiap langkah.
review-not-yet = Pelatih belum sampai ke langkah ini.
review-forced = Tidak ada langkah lain.
review-better = { $square } lebih baik.
# $moves is a list of squares.
review-best-line = { $square } lebih baik. Lanjutannya bisa { $moves }.
cost-exact = rugi { $count } keping
cost-estimated = rugi sekitar { $count } keping
standing-exact = Dengan permainan sempurna, { $name } menang dengan selisih { $count }.
standing-estimated = { $name } unggul sekitar { $count }.
standing-draw = Dengan permainan sempurna, hasilnya seri.
standing-even = Kedudukan cukup seimbang.
try-again = Coba lagi
next-mistake = Kesalahan lain
back-to-review = Kembali ke ulasan
retry-task = Dalam permainan tadi, langkahnya { $square }. Bisakah kamu menemukan yang lebih baik?

## Analysis. $value is a signed number of discs

analysis = Analisis
legend-exact = Pasti: selisih keping di akhir
legend-estimated = Perkiraan: selisih keping di akhir
value-exact = { $square }: tepat { $value }
value-estimated = { $square }: sekitar { $value }
keys-analysis = A
keys-analysis-do = Tunjukkan nilai setiap langkah; saat bermain, ini dihitung sebagai petunjuk

## Lessons

lessons-about = Masing-masing sekitar satu menit, dan langsung kamu mainkan di papan.
lessons-all-done = Semua pelajaran sudah kamu selesaikan. Pulau-pulau menantimu!
lesson-number = Pelajaran { $number }
lesson-step = Tahap { $step } dari { $all }
lesson-is-done = { $title }, selesai
lesson-go-on = Lanjut
next-lesson = Pelajaran berikut
to-the-voyage = Ayo berlayar!
# On a small button: about 10 letters.
start-over = Dari awal

## Puzzles

daily-puzzle = Teka-teki harian
daily-about = Sama untuk semua, dan baru setiap hari.
daily-solved = Terpecahkan! Besok ada yang baru.
solve-daily = Teka-teki hari ini
streak = { $count } hari berturut-turut
best-streak = Rekormu: { $count }
own-blunders = Kesempatan kedua
blunders-waiting = { $count ->
    [0] Buka ulasan permainanmu, dan blundermu akan muncul di sini sebagai teka-teki.
   *[other] { $count } blunder dari permainanmu menunggu diperbaiki.
}
solve-blunders = Perbaiki
endgames = Babak akhir
endgames-about = Hanya satu langkah pertama yang menang. Pilih jumlah petak kosong: makin banyak, makin sulit.
empty-squares = { $count } petak kosong
puzzle-number = Teka-teki { $number }
next-puzzle = Teka-teki lain
skip = Lewati

## The voyage. $count is a margin in discs

sea-chart = Peta laut
next-island = Pulau berikut
island-locked = terkunci
island-win-first = Kalahkan { $name } dulu, baru pulau ini terbuka.
island-not-counted = Permainan ini sudah pernah tamat, dan bintangnya tetap milikmu. Main lagi untuk menambahnya.
star-for-win = Menang
star-for-margin = Unggul { $count }
star-next-win = Menanglah untuk meraih bintang.
star-next-margin = Menanglah dengan selisih { $count } untuk bintang berikutnya.
star-all = Tiga bintang penuh!

## The record against each level

my-record = Catatanku
record-wins = Menang
record-draws = Seri
record-losses = Kalah
record-against = Melawan { $level }: { $wins } menang, { $draws } seri, { $losses } kalah
