## Stored files. $why comes from the operating system

stored-damaged = { $file } rusak. Berkas itu disisihkan sebagai { $kept }.
stored-bad-lines = Sebagian { $file } tidak bisa dipakai (baris { $lines }). Sisanya tetap disimpan. Berkas aslinya adalah { $copy }.
stored-newer = { $file } berasal dari Turncoat yang lebih baru, jadi dibiarkan apa adanya.
stored-unreadable = Tidak bisa membaca { $file } ({ $why }). Berkas itu dibiarkan apa adanya.
stored-unwritable = Tidak bisa menyimpan { $file } ({ $why }). Kamu bisa terus bermain, tetapi hasilnya mungkin tidak tersimpan.
page-damaged = { $what }: data yang tersimpan di peramban ini rusak, dan sudah disisihkan.
page-newer = { $what }: data yang tersimpan di peramban ini berasal dari Turncoat yang lebih baru, jadi dibiarkan apa adanya.
page-storage-full = Penyimpanan peramban ini penuh. Kamu bisa terus bermain, tetapi hasilnya mungkin tidak tersimpan. Hapus permainan lama agar ada ruang.
page-storage-closed = Peramban ini tidak mengizinkan halaman menyimpan apa pun. Kamu bisa terus bermain, tetapi hasilnya tidak tersimpan.
bad-address = Pilihan di alamat tidak dipakai: { $why }

## Opening and saving games

no-file-dialog = Dialog berkas tidak terbuka. Pasang zenity atau xdg-desktop-portal.
cannot-open = Tidak bisa membuka { $file }: { $why }
cannot-save = Tidak bisa menyimpan { $file }: { $why }
read-no-game = tidak ada permainan di dalamnya. Turncoat bisa membaca transkrip, papan, PGN, GGF, SGF, dan WTHOR
read-too-large = ukurannya lebih dari { $mebibytes } MiB
read-too-many = isinya lebih dari { $limit } permainan
read-wthor-names = ini daftar nama WTHOR; buka berkas .wtb di sebelahnya
read-wthor-kind = hanya berkas WTHOR berisi permainan 8×8 yang bisa dibaca
bad-game = permainan { $game }: { $problem }
problem-illegal = langkah { $number }, { $square }, tidak sah: { $why }
problem-pass = langkah { $number } dilewatkan, padahal masih ada langkah yang sah
problem-out-of-turn = langkah { $number }, { $square }, dimainkan di luar giliran
problem-not-a-move = langkah { $number }, “{ $text }”, bukan petak
problem-board = “{ $text }” bukan papan
problem-rule = “{ $text }” bukan aturan
problem-size = “{ $text }” bukan ukuran papan genap dari 4 sampai 16
problem-other-game = ini bukan permainan Reversi
problem-set-up = ada keping yang ditaruh secara manual setelah langkah { $number }
problem-malformed = “{ $text }” tidak bisa dipahami di sini
problem-cut-off = isinya terpotong sebelum selesai
problem-two-sides = kedua pihak disebut mendapat giliran
problem-grid = kisi harus memuat langkah { $number } tepat satu kali
cannot-hold = { $format } tidak bisa menyimpan { $what }.
unwritable-size = papan { $size }
unwritable-white-first = permainan yang dimulai oleh pihak terang
unwritable-stock = jatah keping yang terbatas
unwritable-fewest = permainan yang dimenangkan oleh keping paling sedikit
unwritable-set-up = posisi awal yang tidak biasa

## Skins. Each follows the name of the file

fault-missing = berkasnya tidak ada
fault-unreadable = tidak bisa dibaca ({ $why })
fault-unwritable = tidak bisa ditulis ({ $why })
fault-outside = letaknya di luar folder tema
fault-name-taken = nama ini dipakai tema bawaan; ganti nama foldernya
fault-manifest = baris { $line }: { $why }
fault-newer = perlu Turncoat yang lebih baru
fault-bytes = ukurannya lebih dari { $kibibytes } KiB
fault-pixels = ukurannya lebih dari { $megapixels } megapiksel
fault-too-deep = susunannya bersarang lebih dari { $limit } tingkat
fault-parts = isinya lebih dari { $limit } bagian
fault-svg = SVG ini terlalu rumit, atau memuat gambar lain; simpan sebagai PNG
fault-not-a-picture = ini bukan gambar PNG, JPEG, WebP, atau SVG
fault-damaged-picture = gambarnya rusak ({ $why })
fault-not-a-tune = ini bukan lagu Ogg Vorbis, MP3, WAV, atau FLAC, atau berkasnya rusak
fault-zip = berkas zip rusak ({ $why })
fault-not-one-skin = berkas zip tidak berisi tepat satu tema
fault-not-two-pictures = tema memerlukan dua gambar PNG, JPEG, WebP, atau SVG, sedangkan ini punya { $found }; jika lebih, namai dua di antaranya black dan white

recorded-result = Hasil: { $result }
result-margin = { $name } menang dengan selisih { $margin }
result-resigned = { $name } menyerah
warning-contradiction = Hasil yang tertulis ({ $stated }) tidak sesuai dengan papan ({ $board }).
warning-two-results = Ada dua hasil yang tertulis. Yang pertama ({ $first }) dipakai, yang kedua ({ $other }) tidak.
warning-unknown-result = Hasil “{ $text }” tidak dikenali, jadi diabaikan.
warning-side-assumed = Pihak yang mendapat giliran tidak disebut, jadi dianggap { $name }.
warning-moves-left-out = Langkah-langkahnya tidak menuju diagram, jadi hanya diagram yang dibaca.
