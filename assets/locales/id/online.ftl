## Play together

play-together = Main bersama
at-this-screen = Berdua di layar ini
across-the-room = Di ruangan yang sama
across-the-world = Di seluruh dunia
host-explained = Teman di Wi-Fi yang sama bisa ikut dari Turncoat, atau dari ponsel tanpa memasang apa pun.
host = Jadi tuan rumah
rooms-nearby = Permainan di jaringan ini
no-rooms-nearby = Belum ada tuan rumah. Permainan akan muncul sendiri di sini.
join-explained = Tempel tautan dari teman, atau ketik alamat tuan rumah atau klub.
link-or-address = Tautan atau alamat
join = Ikut
join-name = Lawan { $name }
watch-name = Tonton { $name }
your-clubs = Klubmu
no-clubs = Klub yang kamu kunjungi disimpan di sini. Turncoat tidak punya server umum.
unfinished-games = Permainan belum selesai
game-with = Melawan { $name }
you-host = kamu tuan rumah
forget = Hapus dari daftar: { $name }

## A room

new-room = Ruang baru
open-the-room = Buka ruang
days-for-each-move = Hari per langkah, pengganti jam
room = Ruang
qr-code = Kode QR tautannya
scan-or-type = Arahkan kamera ponsel ke sini, atau ketik ini di perambannya:
other-addresses = Di jaringan lain: { $list }
invite-watchers = Undang penonton
invite-to-watch = Orang lain bisa menonton
back-to-the-game = Kembali ke permainan
leave-room = Keluar dari ruang
stop-hosting = Tutup ruang
left-unfinished = Permainanmu belum selesai. Ada di Main bersama
hosted-game-waits = Permainanmu dengan { $name } belum selesai, dan kemenangannya bisa diklaim selagi kamu menjadi tuan rumah. Untuk melanjutkan, tutup ruang ini lalu buka di Main bersama
sent-when-connected = Ini dikirim begitu sambungan pulih
you-watch = Kamu menonton
is-not-looking = { $name } sedang tidak melihat papan
waits-for-you = { $name } menunggu langkahmu
game-with-is-over = Permainan melawan { $name } sudah usai

## What can go wrong. $why is in the system’s words

not-an-address = Itu bukan alamat. Tulis seperti 192.168.1.5:7878 atau https://club.example
port-in-use = Porta { $port } sedang dipakai. Apakah jendela Turncoat lain sudah jadi tuan rumah?
cannot-host = Ruang tidak bisa dibuka: { $why }
cannot-announce = Ruang ini tidak muncul di permainan lain, tetapi tautannya berfungsi: { $why }
cannot-look = Jaringan tidak bisa ditelusuri: { $why }
host-has-no-network = Komputer ini tidak tersambung ke jaringan, jadi tak ada yang bisa ikut. Sambungkan ke Wi-Fi, lalu alamatnya muncul di sini.
still-trying = Masih mencoba…
game-too-old = Versi Turncoat di server lebih baru. Perbarui yang ini untuk bermain di sana.
game-too-new = Versi Turncoat di server lebih lama dan perlu diperbarui.
trouble-nobody-listens = Tidak ada yang mendengar di alamat dan porta itu. Mungkin ruangnya sudah ditutup.
trouble-no-network = Tidak ada jaringan, atau alamat itu tak terjangkau.
trouble-unknown-host = Nama itu tidak ditemukan. Salah ketik, atau tidak ada jaringan.
trouble-silent = Server tidak menjawab.
trouble-cut = Sambungan terputus.
trouble-unreachable = Tidak bisa tersambung. Server mati, atau tidak mengizinkan halaman ini. Halaman https hanya bisa menghubungi server https.
trouble-insecure = Sambungan aman gagal: { $why }
trouble-not-a-server = Yang menjawab bukan server Turncoat, atau servernya mati (HTTP { $status }).
trouble-not-http = Yang menjawab bukan server Turncoat. Periksa portanya, dan apakah alamatnya diawali https.
trouble-garbled = Server dan permainan ini tidak saling mengerti. Salah satunya mungkin perlu diperbarui.

## Counts

watchers = { $count } penonton
days-a-move = { $count } hari/langkah
corners-given = voor { $count } sudut
games-played = { $count } permainan
