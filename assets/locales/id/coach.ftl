### The coach's words: short, warm, and plain enough for a child.
### Never name a disc's colour, because every skin has its own.

## Review

grade-best = Terbaik
grade-good = Bagus
grade-inaccuracy = Kurang tepat
grade-mistake = Kesalahan
grade-blunder = Blunder

reason-gave-up-corner = Langkah ini menyerahkan sudut kepada lawan.
reason-opened-edge = Langkah ini membuka jalan ke tepi bagi lawan.
reason-too-few-moves = Setelah langkah ini, pilihan langkah jadi terlalu sedikit.
reason-lost-last-move = Langkah ini memberi lawan langkah terakhir di celah ini.

why-wipe-out = Setelah { $worse }, lawan bisa membalik semua keping dengan { $square }. Langkah { $better } menghindarinya.
why-gave-up-corner = Langkah { $worse } menyerahkan sudut: lawan mendapat { $square }. Langkah { $better } menahannya.
why-missed-corner = Langkah { $better } merebut sudut, yang tak pernah bisa dibalik. Langkah { $worse } melewatkannya.
why-lost-last-move = Langkah { $worse } memberi lawan langkah terakhir di celah ini. Langkah { $better } mempertahankannya.
why-wedge = Setelah { $worse }, lawan memasang pasak di { $square }, di antara dua keping tepi. Setelah { $better }, tidak.
why-diagonal = Setelah { $worse }, lawan menguasai seluruh diagonal ini. Setelah { $better }, tidak.
why-unbalanced-edge = Langkah { $worse } membuat tepi tak seimbang: hanya satu ujungnya di samping sudut. Langkah { $better } tidak.
why-x-square = Langkah { $worse } membangun jembatan ke sudut kosong di dekatnya. Langkah { $better } tidak.
why-lost-access = Langkah { $worse } menimbulkan celah yang hanya bisa diisi lawan. Langkah { $better } tidak.
why-opened-edge = Langkah { $worse } membuka jalan ke tepi bagi lawan di { $square }. Langkah { $better } menjaga petak itu tertutup.
why-wall = Langkah { $worse } membuat tembok lebih besar: { $count } keping menyentuh petak kosong, dibanding { $instead } dengan { $better }.
why-their-wall = Langkah { $better } membuat tembok lawan lebih besar: { $instead } keping menyentuh petak kosong, dibanding { $count } dengan { $worse }.
why-fewer-moves = Langkah { $better } menjaga lebih banyak pilihan: { $instead } langkah, dibanding { $count } dengan { $worse }.
why-fewer-safe-moves = Langkah { $better } menyisakan lebih banyak langkah yang tak membahayakan sudut: { $instead }, dibanding { $count } dengan { $worse }.
why-moves-given = Langkah { $worse } memberi lawan lebih banyak pilihan: { $count } langkah, dibanding { $instead } dengan { $better }.
why-quiet-move-spent = Langkah { $better } menyisakan lebih banyak langkah tenang yang aman (hanya membalik keping dalam): { $instead }; dengan { $worse }, { $count }.
why-quiet-move-given = Langkah { $worse } menambah langkah tenang yang aman bagi lawan (hanya membalik keping dalam): { $count }; dengan { $better }, { $instead }.
why-fewer-stable = Langkah { $better } meraih lebih banyak keping stabil, yang tak bisa dibalik: { $instead }, dibanding { $count } dengan { $worse }.
why-stable-given = Langkah { $worse } memberi lawan lebih banyak keping stabil, yang tak bisa dibalik: { $count }, dibanding { $instead } dengan { $better }.
why-stuck-with-discs = Langkah { $worse } menambah keping yang tak bisa dilepas lagi: { $count }, dibanding { $instead } dengan { $better }.

retry-best = Ya! Itu langkah terbaik.
retry-better = Itu lebih baik! Bisakah kamu menemukan yang terbaik?
retry-no-better = Yang itu tidak lebih baik. Coba lihat lagi.
retry-same-move = Itu langkah yang tadi dimainkan. Coba yang lain.

## After a game

# $level is the name of one of the computer's levels.
suggest-stronger = Kamu menang terus! Siap mencoba level { $level }?
suggest-gentler = Lawan yang tangguh, ya. Bagaimana kalau mencoba level { $level }?

## Puzzles

puzzle-find-win = Giliranmu. Bisakah kamu menemukan cara untuk menang?
puzzle-find-good-move = Ini dari salah satu permainanmu. Bisakah kamu menemukan langkah yang lebih baik kali ini?
puzzle-go-on = Bagus! Teruskan.
puzzle-defending = Coba kita lihat…
puzzle-refuting = Belum tepat. Lihat apa yang terjadi.
puzzle-solved = Terpecahkan! Hebat.
puzzle-failed = Langkah itu belum berhasil. Coba lagi!

## Lessons

lesson-illegal-move = Pilih petak kosong tempat kamu bisa mengapit minimal satu keping.

lesson-flipping = Membalik keping
lesson-flipping-first = Apit satu keping di antara dua kepingmu, maka ia berbalik jadi milikmu. Taruh di petak bertanda.
lesson-flipping-first-wrong = Itu juga bisa! Tapi sekarang, coba petak bertanda dulu.
lesson-flipping-first-done = Kamu membaliknya! Tapi lawan mengapitnya lagi dan merebutnya kembali.
lesson-flipping-again = Keping terus berganti pihak sepanjang permainan. Rebut lagi keping itu.
lesson-flipping-again-wrong = Coba petak bertanda. Keping di tengah akan terapit.
lesson-flipping-again-done = Jadi milikmu lagi! Setiap langkah harus membalik minimal satu keping.
lesson-flipping-row = Kamu bisa mengapit satu deret penuh. Balik empat keping dengan satu langkah.
lesson-flipping-row-wrong = Ikuti deretan dari kepingmu yang bertanda, lalu taruh di ujung satunya.
lesson-flipping-row-done = Empat sekaligus! Deretan boleh sepanjang apa pun, asal tidak ada celah.

lesson-lines = Banyak garis sekaligus
lesson-lines-slant = Garis miring juga berlaku. Taruh di petak bertanda.
lesson-lines-slant-wrong = Coba petak bertanda, dan perhatikan garis miringnya.
lesson-lines-slant-done = Ke samping, ke atas, ke bawah, atau miring: semua garis lurus boleh.
lesson-lines-three = Satu langkah bisa membalik ke beberapa arah. Taruh di petak bertanda, lalu perhatikan.
lesson-lines-three-wrong = Ada kejutan untukmu di petak bertanda.
lesson-lines-three-done = Tiga garis dengan satu keping! Semua garis yang terapit ikut dibalik.
lesson-lines-four = Sekarang cari petak yang membalik empat garis sekaligus.
lesson-lines-four-wrong = Belum. Cari petak kosong yang bersentuhan dengan banyak keping lawan.
lesson-lines-four-done = Empat garis! Matamu jeli.

lesson-passing = Lewat giliran
lesson-passing-theirs = Pemain yang tak bisa membalik apa pun harus lewat. Taruh di petak bertanda, dan lihat hasilnya.
lesson-passing-theirs-wrong = Coba petak bertanda. Lawan jadi tak bisa membalik apa pun.
lesson-passing-theirs-done = Lawan tak punya langkah, jadi harus lewat.
lesson-passing-twice = Jadi, giliranmu lagi! Taruh di mana saja yang bisa.
lesson-passing-twice-done = Dua langkah berturut-turut!
lesson-passing-yours = Kamu juga bisa mengalaminya. Taruh di petak bertanda, lalu perhatikan.
lesson-passing-yours-wrong = Coba petak bertanda.
lesson-passing-yours-done = Kamu tak punya langkah, jadi lawan main dua kali. Kalau punya langkah, kamu wajib melangkah.

lesson-winning = Cara menang
lesson-winning-count = Saat tak ada yang bisa melangkah, pemilik keping terbanyak menang. Kamu tertinggal jauh, tapi langkah terakhir milikmu!
lesson-winning-count-done = Kamu menang 34–30! Yang penting hanya hitungan paling akhir.
lesson-winning-wipeout = Permainan bisa berakhir lebih cepat. Cari langkah yang membalik semua keping lawan.
lesson-winning-wipeout-wrong = Masih akan ada yang tersisa. Lihat deretan terpanjang.
lesson-winning-wipeout-done = Tak tersisa satu keping pun! Tak ada yang bisa melangkah, jadi kamu menang.

lesson-corners = Sudut
lesson-corners-take = Keping di sudut tak pernah bisa diapit. Rebut satu sudut!
lesson-corners-take-wrong = Lihat keempat sudut papan. Salah satunya bisa kamu capai.
lesson-corners-take-done = Keping itu milikmu sampai permainan usai.
lesson-corners-grow = Keping yang berderet di tepi mulai dari sudutmu juga aman. Perpanjang deretanmu.
lesson-corners-grow-wrong = Taruh di tepi atas, di ujung deretan.
lesson-corners-grow-done = Lima keping yang tak akan pernah dibalik. Sudut bisa tumbuh!

lesson-beside-corners = Di samping sudut
lesson-beside-corners-trap = Petak di samping sudut kosong itu berbahaya. Taruh di petak bertanda, supaya kamu tahu sebabnya.
lesson-beside-corners-trap-wrong = Beranikan diri, sekali ini saja. Taruh di petak bertanda.
lesson-beside-corners-trap-done = Aduh! Kepingmu jadi jembatan ke sudut.
lesson-beside-corners-safe = Ayo kita ulang. Kedua petak bertanda memberikan sudut kepada lawan. Cari langkah yang lebih aman.
lesson-beside-corners-safe-wrong = Langkah itu membuka jalan ke sudut bagi lawan. Jauhi petak bertanda.
lesson-beside-corners-safe-done = Bagus. Tak ada sudut untuk lawan!
lesson-beside-corners-punish = Sekarang lawan menaruh keping di samping sudut. Manfaatkan!
lesson-beside-corners-punish-wrong = Pakai keping bertanda sebagai jembatanmu.
lesson-beside-corners-punish-done = Biar lawan yang membangun jembatan, kamu yang merebut sudut.

lesson-few-discs = Sedikit itu untung
lesson-few-discs-comeback = Kepingmu satu, lawan punya 59. Tak ada harapan? Terus main, dan lihat saja!
lesson-few-discs-comeback-done = Kamu menang 40–24! Semua keping itu memberimu langkah, sedangkan lawan tak kebagian.
lesson-few-discs-quiet = Di awal, langkah kecil sering kali paling baik. Cari langkah yang hanya membalik satu keping.
lesson-few-discs-quiet-wrong = Itu membalik lebih dari satu. Sedikit saja!
lesson-few-discs-quiet-done = Lawan kini punya 5 langkah. Kalau kamu membalik sebanyak mungkin, ia punya 11.

lesson-mobility = Ruang gerak
lesson-mobility-fewer = Simpan banyak langkah untukmu, dan sisakan sedikit untuk lawan. Balik ketiga keping bertanda.
lesson-mobility-fewer-wrong = Taruh di ujung terbuka deretan bertanda.
lesson-mobility-fewer-done = Lawan hanya punya 3 langkah. Langkah lain akan menyisakan 7 atau lebih.
lesson-mobility-squeeze = Kalau langkah tinggal sedikit, yang tersisa hanya yang buruk. Cari langkah yang menyisakan satu saja untuk lawan.
lesson-mobility-squeeze-wrong = Lawan masih punya pilihan. Coba tepi bawah.
lesson-mobility-squeeze-done = Lawan terpaksa menaruh keping di samping sudut!
lesson-mobility-collect = Sekarang ambil hadiahmu.
lesson-mobility-collect-wrong = Sudut itu menunggumu.
lesson-mobility-collect-done = Begitulah cara pemain hebat merebut sudut.

lesson-edges = Tepi
lesson-edges-gap = Keping di tepi hanya bisa dibalik dari sepanjang tepinya. Petak bertanda mana yang aman?
lesson-edges-gap-wrong = Pilih petak bertanda yang tidak bersentuhan dengan keping lawan di tepi.
lesson-edges-gap-done = Benar! Di sebelah keping lawan, kepingmu akan langsung dibalik.
lesson-edges-wedge = Menyeliplah di antara dua keping bertanda.
lesson-edges-wedge-wrong = Taruh di celah pada tepi atas.
lesson-edges-wedge-done = Itu namanya pasak. Tanpa ruang di sampingnya, lawan tak bisa mengapitnya.

lesson-parity = Langkah penutup
lesson-parity-single = Menjelang akhir, usahakan melangkah terakhir di setiap celah. Ini ada celah satu petak dan celah dua petak. Mulai dari yang ganjil.
lesson-parity-single-wrong = Di celah dua petak, lawanlah yang menutup. Ambil dulu petak yang tunggal.
lesson-parity-single-done = Lawan terpaksa membuka celah dua petak.
lesson-parity-pair = Sekarang tutup celah itu juga.
lesson-parity-pair-done = Kamu menutup kedua celah, dan menang!
lesson-parity-three = Ini ada celah tiga petak dan celah dua petak. Hanya satu langkah yang menang, dan letaknya di celah ganjil.
lesson-parity-three-wrong = Bukan yang itu. Coba petak lain di celah bertanda.
lesson-parity-three-done = Kamu, lawan, lalu kamu lagi.
lesson-parity-fill = Isi celahnya.
lesson-parity-fill-wrong = Tuntaskan dulu celah bertanda.
lesson-parity-fill-done = Sekali lagi, lawan harus membuka celah dua petak.
lesson-parity-finish = Selesaikan permainannya!
lesson-parity-finish-done = Kamu menang! Melangkahlah duluan di celah ganjil, dan biarkan lawan membuka yang genap.

## The voyage. An opponent says `won` after beating the player, and `lost` after losing.

island-bobbin = Teluk Kayu Hanyut
island-bobbin-opponent = Bobbin
island-bobbin-about = Melangkah sesuka hati, di papan kecil.
island-bobbin-greeting = Halo! Aku baru belajar kemarin. Main, yuk?
island-bobbin-pleased = Wah! Itu tadi aku?
island-bobbin-dismayed = Yah. Padahal aku suka yang itu.
island-bobbin-won = Aku menang? Aku menang! Lagi, lagi!
island-bobbin-lost = Kamu jago sekali! Sana, tunjukkan pada Mango.
island-bobbin-drew = Sama! Berarti kita berdua menang, kan?

island-mango = Air Terjun Celoteh
island-mango-opponent = Mango
island-mango-about = Selalu membalik sebanyak mungkin, dan tak pernah berpikir panjang.
island-mango-greeting = Kaok! Balik yang banyak! Aku suka yang banyak!
island-mango-pleased = Lagi! Lagi! Lagi!
island-mango-dismayed = Buluku! Kembalikan!
island-mango-won = Mango menang! Kabari semua! Eh, biar aku saja!
island-mango-lost = Kaok… Padahal tadi punyaku banyak sekali.
island-mango-drew = Seri? Seri! Seri cantik!

island-inka = Atol Koin Emas
island-inka-opponent = Putri Inka
island-inka-about = Menimbun keping sebanyak-banyaknya. Jatah kalian masing-masing hanya 24.
island-inka-greeting = Delapan lengan, Sayang, semuanya untuk mengoleksi.
island-inka-pleased = Punyaku, punyaku, dan itu juga punyaku.
island-inka-dismayed = Jangan sentuh hartaku!
island-inka-won = Satu permata lagi untuk koleksiku.
island-inka-lost = Ambil saja. Aku mau menghitung sendok-sendokku.
island-inka-drew = Berbagi? Aneh sekali.

island-sidle = Karang Miring
island-sidle-opponent = Kelasi Sidle
island-sidle-about = Merayap di sepanjang tepi papan yang lebar.
island-sidle-greeting = Bagian tengah itu buat ikan. Aku lewat samping.
island-sidle-pleased = Cetak, cetik! Selangkah demi selangkah.
island-sidle-dismayed = Demi teritip! Sakit juga capitannya.
island-sidle-won = Biar lambat dan miring, asal menang.
island-sidle-lost = Pelayaran yang hebat, Nak. Lurus melewatiku!
island-sidle-drew = Berdampingan. Persis seperti yang kusuka.

island-quoin = Benteng Empat Sudut
island-quoin-opponent = Quoin
island-quoin-about = Memburu sudut di papan raksasa.
island-quoin-greeting = Empat sudut. Aku bisa mencium semuanya.
island-quoin-pleased = Hap! Lezat.
island-quoin-dismayed = Hei! Itu mau kumakan.
island-quoin-won = Kamu tersudut!
island-quoin-lost = Kalah di bentengku sendiri. Berenanglah terus, Pelaut.
island-quoin-drew = Cuma setengah porsi. Aku masih lapar.

island-wick = Suar Palsu
island-wick-opponent = Nyonya Wick
island-wick-about = Di sini keping paling sedikit menang. Awas hadiahnya!
island-wick-greeting = Mendekatlah, Manis. Di sini, yang kepingnya lebih sedikit yang menang.
island-wick-pleased = Ya, ambillah. Ambil semuanya.
island-wick-dismayed = Aduh, jangan, aku tak mungkin menerimanya.
island-wick-won = Banyak sekali kepingmu, Manis. Kasihan.
island-wick-lost = Kamu tak tertipu lentera kecilku. Pintar.
island-wick-drew = Kita sama-sama tak termakan umpan.

island-vane = Pelabuhan Bara
island-vane-opponent = Kapten Vane
island-vane-about = Melangkah duluan, lalu pelan-pelan merampas langkah bagusmu.
island-vane-greeting = Aku duluan. Hitung langkahmu, Pelaut. Aku selalu menghitungnya.
island-vane-pleased = Persis seperti di petaku.
island-vane-dismayed = Hm. Angin berubah arah.
island-vane-won = Habis langkah, habis pula mujurmu. Datanglah lagi.
island-vane-lost = Pelayaran yang bagus. Kamu pantas jadi awak kapalku.
island-vane-drew = Sama kuat. Itu jarang terjadi.

island-marrow = Mahkota Hampa
island-marrow-opponent = Raja Marrow
island-marrow-about = Penguasa lautan ini melangkah duluan, di papan yang lebar.
island-marrow-greeting = Tiga ratus tahun aku menanti permainan yang seru.
island-marrow-pleased = Yang itu terasa sampai ke tulang!
island-marrow-dismayed = Kamu membuat tulangku gemeretak, Pelaut Kecil.
island-marrow-won = Mahkota ini tetap milikku. Coba lagi. Waktuku banyak.
island-marrow-lost = Akhirnya! Mahkota ini milikmu, wahai penguasa delapan pulau.
island-marrow-drew = Seri! Sudah lama sekali aku tak segembira ini.
