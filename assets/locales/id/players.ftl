## Players. $name is a player’s name

who-is-playing = Siapa yang main?
playing-now = Sedang main: { $name }
players-explained = Setiap pemain punya pelayaran, medali, pelajaran, teka-teki, dan catatan sendiri. Nama pertama mendapat semua yang sudah diraih sejauh ini.
another-player = Pemain lain
add = Tambah
type-a-name = Ketik nama dulu
name-is-taken = Sudah ada pemain bernama { $name }
rename-player = Ganti nama { $name }
new-name-for = Nama baru untuk { $name }
delete-player = Hapus { $name }
delete-player-question = Hapus { $name } selamanya, beserta pelayaran, medali, dan catatannya? Permainannya tetap tersimpan.
keep-player = Biarkan

## Names, clocks, handicap and advice in New game. $name is a side’s name

who-plays = Siapa { $name }
a-guest = Tamu
conditions = Jam dan voor
increment = Tambahan waktu tiap langkah
separate-clocks = Waktu berbeda untuk tiap pihak
time-of = { $name }: waktu
increment-of = { $name }: per langkah
handicap-corners = Voor: sudut sebelum langkah pertama
handicap-for = Untuk membantu { $name }
handicap-is = { $name }: voor { $count } sudut
advice = Petunjuk dan analisis
no-advice = tanpa petunjuk
advice-is-off = Petunjuk dan analisis dimatikan di permainan ini
no-entry-handicap = Permainan dengan voor tidak masuk 10 besar.
time-days = { $count } hari
time-hours = { $count } jam
time-minutes = { $count } mnt
time-seconds = { $count } dtk

## Endings, rematches and links

resign = Menyerah
resign-question = Menyerah di permainan ini? { $name } akan menang.
resign-yes = Ya, aku menyerah
resign-too-late = Permainan ini sudah berakhir.
resign-who = Siapa yang menyerah? Pihak lain menang.
resign-as = { $name } menyerah
keep-playing = Lanjut main
result-abandoned = { $name } meninggalkan permainan
result-draw-agreed = Seri atas kesepakatan
match-score = Kemenangan: { $score }{ $draws ->
    [0] {""}
   *[other] {" "}· { $draws } seri
}
link-copied-to-paste = Tautan sudah disalin. Kirimkan ke temanmu untuk ditempel di Turncoat
