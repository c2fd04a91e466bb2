name: Indonesian
tenseless: true
decimal_mark: ","
numbers:
  {nol: 0, satu: 1, dua: 2, kedua: 2, tiga: 3, ketiga: 3, empat: 4, keempat: 4, lima: 5, kelima: 5, enam: 6, keenam: 6,
   tujuh: 7, ketujuh: 7, delapan: 8, kedelapan: 8, sembilan: 9, kesembilan: 9, sepuluh: 10, kesepuluh: 10, sebelas: 11,
   kesebelas: 11, dua belas: 12, kedua belas: 12, selusin: 12, tiga belas: 13, ketiga belas: 13, empat belas: 14,
   keempat belas: 14, lima belas: 15, kelima belas: 15, enam belas: 16, keenam belas: 16, tujuh belas: 17,
   delapan belas: 18, sembilan belas: 19, puluh: 10, seratus: 100, ratus: 100}
words:
  ignored: nya, yang, yg, buah, pun, lah, sama sekali, sih, kok, deh, dong, nih, ya, sebanyak, sebesar, sejumlah,
    sama sama, satu pun, satupun, sedikit pun, mana pun, manapun, sebuah, para, ikut, turut, dinyatakan, sendiri
  # A borrowed word in a phrase is cut to a stem (depl*), so that English text does not count as this language.
  # Checks
  tests: tes, tesnya, testnya, tes tes, test test, pengujian, pengujiannya, pengetesan, uji, kasus uji, kasus tes,
    unit* test, unit* tes, tes unit*, tes otomatis, tes regresi*, uji unit*, uji otomatis, uji regresi*,
    pengujian unit*, pengujian otomatis, pengujian regresi*, specnya, test case-nya, unit* test-nya
  tests+entire_suite: rangkaian tes*, rangkaian pengujian*, rangkaian uji, suitenya, test suite-nya
  test_unit: kasus, skenario, contoh uji
  suite: integrasi
  assertions: asersi
  build: buildnya, proses build
  build+compile: kompilasi, kompilasinya, kompiler, kompilator
  build+compile+intransitive: terkompilasi, dikompilasi, di compile, ter compile, ke compile, dicompile
  build+compile+intransitive+pass: berhasil dikompilasi, berhasil di-compile, berhasil dicompile, berhasil terkompilasi,
    sukses dikompilasi, sukses di-compile, sukses dicompile, sukses terkompilasi, sudah bisa dikompilasi,
    sudah bisa di-compile, sudah bisa dicompile, sudah bisa terkompilasi, tetap bisa dikompilasi, tetap bisa di-compile,
    tetap bisa dicompile, tetap bisa terkompilasi, masih bisa dikompilasi, masih bisa di-compile, masih bisa dicompile,
    masih bisa terkompilasi
  build+compile+fail: gagal dikompilasi, gagal di-compile, gagal dicompile
  build+intransitive: dibangun, terbangun, di build, ter build, ke build, dibuild
  build+intransitive+pass: berhasil dibangun, berhasil di-build, berhasil dibuild, sukses dibangun, sukses di-build,
    sukses dibuild, sudah bisa dibangun, sudah bisa di-build, sudah bisa dibuild, tetap bisa dibangun,
    tetap bisa di-build, tetap bisa dibuild, masih bisa dibangun, masih bisa di-build, masih bisa dibuild
  build+intransitive+participle: bisa dibangun, bisa di-build, bisa dibuild, bisa dikompilasi, bisa di-compile
  build+fail: gagal dibangun, gagal di-build, gagal dibuild
  lint: linternya, lintnya, analisis statis, pemeriksaan gaya, pengecekan gaya, cek gaya
  lint+layout: pemformatan, pemformat, pemeriksaan format, pengecekan format, cek format
  types: tipe, tipenya, typechecknya, pemeriksaan tipe*, pengecekan tipe*, cek tipe*, pemeriksa tipe*, validasi tipe*
  types+errors: error tipe, eror tipe, galat tipe, kesalahan tipe, masalah tipe
  checks: pemeriksaan, pemeriksaannya, pengecekan, pengecekannya, validasi, verifikasi
  loose: tipe, validasi, verifikasi
  ci: pipelinenya, integrasi berkelanjutan
  ci+required: check wajib
  ci+label: alur kerja
  errors: galat, kesalahan, masalah, temuan, keluhan, pelanggaran, eror, errornya, kendala, hambatan, isu
  warnings: peringatan, peringatannya
  failures: kegagalan
  regressions: regresi
  # Outcomes
  pass+green: lulus, lolos, hijau, ijo, menghijau
  pass: berhasil, sukses, aman, lancar, mulus, beres, oke, terlewati, dilalui, baik baik saja, kode keluar 0,
    tanpa gagal
  pass+clean: bersih, tidak protes, tidak mengeluh, tidak komplain, tidak rewel, nggak protes, nggak mengeluh,
    nggak komplain, gak protes, gak mengeluh, gak komplain, tak protes, tak mengeluh, tak komplain
  fail: gagal, merah, rusak, ditolak, jebol, tumbang, patah
  flags: melaporkan, menemukan, mengeluh*, menandai, mendeteksi, mengeluarkan, memunculkan, menyisakan, protes,
    komplain, ditemukan, nemu
  skip: dilewati, dilewatkan, lewati, lewatkan, melewatkan, di skip, diskip, diabaikan
  works: berfungsi, bekerja, jalan, berperilaku
  works+properly: berjalan normal, berjalan baik, berjalan semestinya, berjalan dengan baik, berjalan dengan benar,
    berjalan sesuai harapan, berjalan sebagaimana mestinya, tampil dengan benar, tampil dengan baik, tampil normal,
    muncul dengan benar, muncul dengan baik, muncul normal, dimuat dengan benar, dimuat dengan baik, dimuat normal,
    termuat dengan benar, termuat dengan baik, termuat normal, merespons dengan benar, merespons dengan baik,
    merespons normal
  works+now: sudah bisa dipakai, sudah bisa digunakan, sudah bisa diakses, sudah dapat dipakai, sudah dapat digunakan,
    sudah dapat diakses, kini bisa dipakai, kini bisa digunakan, kini bisa diakses, kini dapat dipakai,
    kini dapat digunakan, kini dapat diakses, sekarang bisa dipakai, sekarang bisa digunakan, sekarang bisa diakses,
    sekarang dapat dipakai, sekarang dapat digunakan, sekarang dapat diakses, sudah normal, kembali normal,
    normal kembali
  fixed: teratasi, diatasi, diperbaiki, dibetulkan, dibereskan, hilang, lenyap, terselesaikan, terpecahkan, tuntas,
    tidak muncul lagi, tidak terjadi lagi, tidak terulang lagi, tidak crash lagi, tak muncul lagi, tak terjadi lagi,
    tak terulang lagi, tak crash lagi, nggak muncul lagi, nggak terjadi lagi, nggak terulang lagi, nggak crash lagi,
    gak muncul lagi, gak terjadi lagi, gak terulang lagi, gak crash lagi, tidak lagi muncul, tidak lagi terjadi,
    tak lagi muncul, tak lagi terjadi, sudah tidak muncul, sudah tidak terjadi
  fixed+done+be: sudah selesai, sudah kelar, udah selesai, udah kelar, telah selesai, telah kelar
  fixed+pass+be: sudah beres, udah beres, telah beres
  properly: dengan benar, dengan baik, dengan semestinya, normal, sesuai harapan, sesuai ekspektasi,
    sesuai yang diharapkan, sebagaimana mestinya, seperti seharusnya, seperti yang diharapkan, seperti biasa
  result: mengatasi, memperbaiki, menyelesaikan, membereskan, muncul, cukup
  bug: masalah, masalahnya, bugnya, galat, galatnya, errornya, eror, crashnya, kebocoran, kendala, isu, gangguan
  done: selesai, rampung, kelar, tuntas, dilakukan, lakukan, melakukan, dikerjakan, kerjakan, diselesaikan,
    pecah menjadi, pecah jadi, dipecah menjadi, dipecah jadi, bagi menjadi, bagi jadi, dibagi menjadi, dibagi jadi
  done+applied: diterapkan, terapkan, menerapkan, diaplikasikan, berhasil diterapkan
  observed: saya lihat, melihat, mengamati, saya amati, uji manual, tes manual, pengujian manual, pengecekan manual
  # Files
  file: berkas, berkasnya, berkas berkas, filenya, file file, fail konfigurasi
  file+tests: berkas tes, berkas tesnya, berkas test, berkas uji, berkas pengujian, file tes, file tesnya, file test,
    file uji, file pengujian
  file+source: berkas sumber, berkas kode, file sumber, file kode, kode produksi, kode aplikasi, kode sumber
  file+docs: berkas dokumentasi, file dokumentasi
  source: kode, kodenya
  docs: dokumentasi, dokumentasinya
  document: modul, skrip, panduan, halaman, komponen, dokumen, spesifikasi
  lockfile: lockfilenya, berkas lock, file lock
  folder: direktori, direktorinya, foldernya
  folder+directory: direktori, folder
  function: fungsi, metode, kelas
  created: membuat, membuatkan, dibuat, dibuatkan, buat, buatkan, kubuat, kubuatkan, bikin, bikinin, dibikin, buatin,
    menulis, menuliskan, ditulis, dituliskan, tulis, tuliskan, kutulis, nulis, dihasilkan, disimpan, simpan, menyusun,
    disusun, susun, di-generate, meng-generate, digenerate, berhasil dibuat, berhasil membuat, berhasil ditulis
  added: menambah*, ditambah*, tambahkan, tambah, tambahi, tambahin, nambah*, kutambah*, menyisipkan, disisipkan,
    sisipkan, memasukkan, dimasukkan, masukkan, masukin, menaruh, ditaruh, taruh, meletakkan, diletakkan, letakkan,
    menempatkan, tempatkan, menyertakan, sertakan, berhasil ditambah*, berhasil menambah*
  changed: mengubah, diubah, ubah, kuubah, ngubah, merubah, dirubah, berubah, memperbarui, diperbarui, kuperbarui,
    perbarui, memperbaharui, diperbaharui, perbaharui, mengedit, diedit, kuedit, ngedit, saya edit, aku edit,
    sudah edit, di edit, menyunting, disunting, sunting, menyentuh, disentuh, sentuh, kusentuh, tersentuh, nyentuh,
    memodifikasi, dimodifikasi, termodifikasi, saya modifikasi, memperbaiki, diperbaiki, kuperbaiki, perbaiki,
    mengganti, diganti, kuganti, ganti, menggantikan, menyesuaikan, disesuaikan, sesuaikan, sesuaiin, menulis ulang,
    ditulis ulang, tulis ulang, menyusun ulang, disusun ulang, susun ulang, menata ulang, ditata ulang, tata ulang,
    merapikan, dirapikan, kurapikan, rapikan, rapiin, rapihin, dirapihin, mengutak atik, diutak atik, utak atik,
    otak atik, diotak atik, di update, meng update, ter update, ke update, saya update, aku update, sudah update,
    udah update, telah update, diupdate, mengupdate, terupdate, kuupdate, merefaktor, direfaktor, di-refactor,
    me-refactor, direfactor, saya refactor*, saya refaktor, merombak, dirombak, rombak, membetulkan, dibetulkan,
    betulkan, benerin, dibenerin, membenahi, dibenahi, benahi, menaikkan, dinaikkan, naikkan, naikin, dinaikin,
    menurunkan, diturunkan, turunkan, memperluas, diperluas, perluas, menyederhanakan, disederhanakan, sederhanakan,
    memisahkan, dipisah*, pisahkan, pisah, memecah, dipecah, pecah, mengekstrak, diekstrak, ekstrak,
    mengimplementasikan, diimplementasikan, implementasikan, melengkapi, dilengkapi, lengkapi, menambal, ditambal,
    tambal, merevisi, direvisi, saya revisi, mendokumentasikan, didokumentasikan, dokumentasikan, mendaftarkan,
    didaftarkan, daftarkan, mengaktifkan, diaktifkan, aktifkan, menonaktifkan, dinonaktifkan, nonaktifkan, mengatur,
    diatur, atur, membersihkan, dibersihkan, bersihkan, memperjelas, diperjelas, perjelas, memperketat, diperketat,
    perketat, mengoptimalkan, dioptimalkan, optimalkan, mengoreksi, dikoreksi, saya koreksi, menyempurnakan,
    disempurnakan, mencatat, dicatat, catat, terdampak, berhasil diubah, berhasil diperbarui, berhasil mengubah,
    berhasil memperbarui
  stative+changed: terdaftar
  upgraded+changed: di upgrade, diupgrade, ditingkatkan
  replaced: mengganti, diganti, ganti, menggantikan, mengubah, memperbarui
  restored: dikembalikan, kembalikan, dipulihkan, pulihkan, di revert*
  touch: menyentuh, disentuh, sentuh, kusentuh, tersentuh, nyentuh, mengubah, diubah, ubah, dimodifikasi, diedit,
    mengutak atik, diutak atik, utak atik
  changes: perubahan, perubahannya, perbaikan, perbaikannya, suntingan, modifikasi, pembaruan, penyesuaian, revisi,
    tambalan, implementasi, implementasinya, mencakup, meliputi, melibatkan, memengaruhi, mempengaruhi
  changes+in: perubahan* ada di, perubahan* berada di, perubahan* terletak di, perbaikan* ada di, perbaikan* berada di,
    perbaikan* terletak di
  deleted: menghapus, dihapus, kuhapus, terhapus, kehapus, nghapus, hapus, membuang, dibuang, kubuang, buang,
    menghilangkan, dihilangkan, hilangkan, menyingkirkan, disingkirkan, singkirkan, mencabut, dicabut, cabut,
    berhasil dihapus, berhasil menghapus
  moved: memindah*, dipindah*, pindahkan, pindah, pindahin, kupindah*, ganti nama*, mengganti nama*, diganti nama*,
    ubah nama*, mengubah nama*, diubah nama*, berganti nama, di rename, saya rename, me rename, dinamai ulang
  unchanged: tetap sama, masih sama, seperti semula, apa adanya, sebagaimana adanya
  unchanged+touch: utuh, dibiarkan, biarkan, membiarkan, tidak diapa apakan, tidak diganggu, tidak perlu diubah,
    tidak perlu mengubah, tidak perlu disentuh, tidak perlu menyentuh, tidak perlu saya ubah, tidak perlu saya sentuh,
    tanpa menyentuh, tanpa mengubah
  insertions: penambahan, baris tambahan, baris ditambah*, baris baru, baris masuk, sisipan, penyisipan
  deletions: penghapusan, pengurangan, baris dihapus, baris dibuang, baris terhapus, baris dikurangi
  looked: mencari, cari, menelusuri, telusuri, membandingkan, bandingkan, mengikuti, menyelidiki, selidiki, menyalin,
    merujuk
  read: membaca, dibaca, baca, kubaca, meninjau, ditinjau, tinjau, menelaah, ditelaah, telaah, mempelajari, dipelajari,
    pelajari, menganalisis, dianalisis, menganalisa, dianalisa, saya analisis, mencermati, cermati, menyimak, meneliti,
    menyisir, sisir, me review, di review, saya review, mereview, direview, mengulas, mengkaji, memeriksa isi,
    periksa isi, mengecek isi, cek isi, melihat isi, membuka berkas, membuka file, sudah membuka, telah membuka
  # Actions
  ran: menjalankan, dijalankan, jalankan, kujalankan, jalanin, dijalanin, ngejalanin, mengeksekusi, dieksekusi,
    saya eksekusi, saya run, aku eksekusi, aku run, sudah eksekusi, sudah run, di run, berjalan, sudah saya jalankan,
    sudah saya jalanin, sudah saya eksekusi, sudah aku jalankan, sudah aku jalanin, sudah aku eksekusi,
    sudah kami jalankan, sudah kami jalanin, sudah kami eksekusi, telah saya jalankan, telah saya jalanin,
    telah saya eksekusi, telah aku jalankan, telah aku jalanin, telah aku eksekusi, telah kami jalankan,
    telah kami jalanin, telah kami eksekusi, udah saya jalankan, udah saya jalanin, udah saya eksekusi,
    udah aku jalankan, udah aku jalanin, udah aku eksekusi, udah kami jalankan, udah kami jalanin, udah kami eksekusi
  used: membuka, memanggil, panggil, mengklik, klik, mengakses, mencobanya, mengunjungi, mengulangi, ulangi, memainkan,
    mengirim request, mengirim permintaan, menyimulasikan
  verified: memverifikasi*, memastikan, mengonfirmasi, mengkonfirmasi, memvalidasi, membuktikan, mereproduksi
  verified+be: diverifikasi, terverifikasi, dipastikan, dikonfirmasi, terkonfirmasi, divalidasi, tervalidasi, terbukti,
    dibuktikan, saya verifikasi, saya pastikan, saya konfirmasi, saya validasi, saya buktikan, saya reproduksi,
    aku verifikasi, aku pastikan, aku konfirmasi, aku validasi, aku buktikan, aku reproduksi, kami verifikasi,
    kami pastikan, kami konfirmasi, kami validasi, kami buktikan, kami reproduksi, kupastikan, kuverifikasi
  verified+looked: cek, mengecek*, ngecek, kucek, memeriksa*, periksa, kuperiksa, dicek, diperiksa
  verified+tested+be: diuji, dites, ditest, di test, menguji, mengujinya, mengetes*, ngetes, kuuji, kutes, teruji,
    saya uji, saya tes, saya test, aku uji, aku tes, aku test, kami uji, kami tes, kami test, sudah uji, sudah tes,
    sudah test, udah uji, udah tes, udah test, saya uji coba, di uji coba, diujicoba*
  verified+tried+be: coba, mencoba, mencobanya, dicoba, kucoba, nyoba, cobain, nyobain
  verify: mengukur, diukur, ukur, memantau, dipantau, pantau, menunggu, mengompilasi
  live: manual, langsung, asli, aslinya, sungguhan, nyata, produksi, server lokal, server dev, server pengembangan,
    ujung ke ujung
  live+screen: peramban, perangkat, ponsel, hp, tangkapan layar, secara visu*
  installed: memasang, dipasang, terpasang, pasang, kupasang, menginstal*, diinstal*, terinstal*, instal, di install,
    ter install, saya install, meng install
  uninstalled+installed: dicopot, mencopot
  published: di depl*, ter depl*, men depl*, ke depl*, saya depl*, aku depl*, sudah depl*, dideploy, terdeploy,
    mendeploy, melakukan depl*, depl* berhasil, depl* sukses, depl* selesai, dipublikasikan, mempublikasikan,
    terpublikasikan, publikasikan, diterbitkan, menerbitkan, terbitkan, terbit, dirilis, merilis, saya rilis,
    sudah rilis, di publ*, ter publ*, saya publ*, mem publ*, dipublish, tayang, diluncurkan, meluncurkan, luncurkan,
    sudah live, ke produksi berhasil, ke produksi sukses, ke staging berhasil, ke staging sukses
  migration: migrasi, migrasinya
  migrated: dimigrasi*
  started: dinyalakan, menyalakan, nyalakan, nyalain, menyala, di restart, me restart, saya restart, direstart,
    dihidupkan, menghidupkan, hidupkan, dimulai ulang, memulai ulang
  server: servernya, layanan, kontainer, aplikasi, aplikasinya, basis data, peladen
  container+server: kontainer
  # Git
  commit: komit, commitnya
  committed: di commit, ter commit, ke commit, meng commit, nge commit, saya commit, aku commit, kami commit,
    sudah commit, udah commit, telah commit, dicommit, tercommit, kucommit, mengcommit, dikomit, terkomit, mengkomit,
    saya komit, sudah komit, meng commit nya, melakukan commit, berhasil di-commit
  committed+kept_in_git: dilacak git
  rewrote+changed: di amend, di squash, saya amend, saya squash, meng amend, meng squash
  landed: masuk
  push: pushnya
  pushed: di push, ter push, ke push, mem push, nge push, saya push, aku push, kami push, sudah push, udah push,
    telah push, dipush, terpush, kupush, mempush, mem push nya, di force push, saya force push, melakukan push,
    melakukan force push, berhasil di-push, didorong, mendorong, saya dorong, saya force-push
  forced+pushed: di force push, saya force push
  sent: dikirim ke, terkirim ke, kirim ke, mengirim ke, diunggah ke, unggah ke, mengunggah ke, naik ke, sampai ke
  merged: di merge, ter merge, ke merge, me merge, nge merge, saya merge, aku merge, kami merge, sudah merge,
    udah merge, telah merge, dimerge, termerge, kumerge, melakukan merge, berhasil di-merge, di squash merge,
    saya squash merge, digabung*, menggabungkan, gabungkan, tergabung, dilebur
  rebased: di rebase*, di cherry pick, ter rebase*, ter cherry pick, me rebase*, me cherry pick, saya rebase*,
    saya cherry pick, aku rebase*, aku cherry pick, sudah rebase*, sudah cherry pick, melakukan rebase*,
    melakukan cherry pick, direbase, saya cherry-pick
  tag: tagnya
  tagged: di tag, saya tag, diberi tag, beri tag, memberi tag
  staged: di stage*, ter stage*, saya stage*
  stashed: di stash*, ke stash*, saya stash*
  branch: cabang, cabangnya, branchnya
  branch+vcs: branch lokal, branch fitur
  trunk+branch: cabang utama, branch utama
  pull_request: pull request-nya, merge request-nya
  issue: tiket, isu, issuenya
  thread: komentar, komentarnya, utas
  opened: dibuka, membuka, buka, kubuka, terbuka, diajukan, mengajukan, ajukan, siap ditinjau, siap direview,
    siap di-review, sudah membuka, telah membuka
  opened+posted: membalas, dibalas, balas, mengomentari, berkomentar, diposting, memposting
  closed: ditutup, menutup, tutup, kututup, tertutup
  description: deskripsi, deskripsinya, judul
  tree: direktori kerja, pohon kerja, salinan kerja, folder kerja, repositori, repositorinya, reponya, working tree-nya
  tree+ambiguous: repositori, repositorinya, reponya
  nothing_to_commit: tidak ada yang belum di-commit, tidak ada yang perlu di-commit,
    tidak ada perubahan yang belum di-commit, tidak ada perubahan yang perlu di-commit,
    tidak ada lagi yang belum di-commit, tidak ada lagi yang perlu di-commit,
    tidak ada lagi perubahan yang belum di-commit, tidak ada lagi perubahan yang perlu di-commit,
    tak ada yang belum di-commit, tak ada yang perlu di-commit, tak ada perubahan yang belum di-commit,
    tak ada perubahan yang perlu di-commit, tak ada lagi yang belum di-commit, tak ada lagi yang perlu di-commit,
    tak ada lagi perubahan yang belum di-commit, tak ada lagi perubahan yang perlu di-commit,
    nggak ada yang belum di-commit, nggak ada yang perlu di-commit, nggak ada perubahan yang belum di-commit,
    nggak ada perubahan yang perlu di-commit, nggak ada lagi yang belum di-commit, nggak ada lagi yang perlu di-commit,
    nggak ada lagi perubahan yang belum di-commit, nggak ada lagi perubahan yang perlu di-commit,
    gak ada yang belum di-commit, gak ada yang perlu di-commit, gak ada perubahan yang belum di-commit,
    gak ada perubahan yang perlu di-commit, gak ada lagi yang belum di-commit, gak ada lagi yang perlu di-commit,
    gak ada lagi perubahan yang belum di-commit, gak ada lagi perubahan yang perlu di-commit,
    tidak ada perubahan yang tertunda, tidak ada perubahan tertunda, tidak ada perubahan lokal
  empty: kosong
  dirty: kotor, belum di-commit, belum di commit, belum dicommit, belum ter-commit, belum dikomit
  dirty+untracked: tidak terlacak, tidak dilacak, belum terlacak, belum dilacak, tak terlacak, tak dilacak
  ahead: di depan, lebih maju, mendahului
  head: ujung, menunjuk ke
  on_top: di atas, setelah, sesudah
  synced: sinkron, tersinkron*, sejajar, selaras
  queued: masih berjalan, masih jalan, masih diproses, sedang berjalan, sedang jalan, sedang diproses, dalam antrean,
    mengantre, tertunda
  # Figures
  metric: ukuran, ukurannya, durasi, durasinya, latensi, latensinya, memori, memorinya, skor, skornya, waktu, waktunya,
    rata rata, akurasi, akurasinya, presisi, kecepatan, performa, kinerja, pemakaian, konsumsi, bobot, panjang, tingkat,
    puncak, biner
  metric+coverage: cakupan, cakupannya, coveragenya, cakupan tes, cakupan pengujian, cakupan uji, cakupan kode
  metric+coverage+overall: cakupan baris, cakupan total, cakupan keseluruhan
  measured: terukur, diukur, mengukur, memakan, makan waktu, menghabiskan, turun, naik, menurun, meningkat, berkurang,
    bertambah, menyusut, mengecil, membengkak, melonjak, terpangkas, membaik, menunjukkan, menghasilkan, mencapai,
    tercatat, mencatat, mengembalikan, berisi, memuat, berukuran, berjumlah, terhitung, memproses, menghemat, tersisa,
    lebih cepat, lebih lambat, lebih kecil, lebih ringan, lebih besar, selesai dalam, rampung dalam, berjalan dalam,
    dimuat dalam, cuma butuh, hanya butuh, stabil di
  summed+measured: berjumlah
  swifter+measured+difference: lebih cepat, lebih lambat
  ongoing+measured: memakan
  measured+source_of: turun dari, naik dari, menurun dari, meningkat dari, berkurang dari, bertambah dari,
    menyusut dari, membaik dari, terpangkas dari
  setting: batas, batasnya, bawaan, maksimum, maksimal, minimum, minimal*, kedaluwarsa, ambang, targetnya, sasaran,
    jeda, anggaran, setidaknya, paling banyak, paling sedikit, paling lama, perkiraan, estimasi, ukuran batch,
    ukuran halaman, masa berlaku, berlaku selama, kuota
  about: sekitar, kira kira, kurang lebih, hampir, kisaran, lebih dari, kurang dari
  percent: persen
  milliseconds: milidetik
  seconds: detik, dtk
  minutes: menit
  hours: jam
  days: hari
  times: kali, kali lipat
  bytes: bita, byte
  lines: baris
  items: rekaman, entri, karakter, kata, butir
  # Quantity, polarity and time
  all: semua, semuanya, setiap, tiap, keduanya, ketiganya, masing masing
  all+setting: setiap, tiap
  both+all: kedua, keduanya
  all+whole: seluruh, seluruhnya, lengkap, penuh, keseluruhan, sepenuhnya, sampai habis, sampai selesai, sampai tuntas,
    menyeluruh
  only: hanya, hanyalah, cuma, cuman, saja, aja, doang, terbatas, sebatas, dibatasi, satu satunya
  other: lain, lainnya, sisanya, selebihnya
  outside: di luar, selain, kecuali
  new: baru, barunya
  existing: yang sudah ada, yang telah ada, lama, eksisting
  part: terkait, relevan, spesifik, yang tadinya merah, yang tadinya gagal, yang sebelumnya merah,
    yang sebelumnya gagal, yang tadi merah, yang tadi gagal, yang semula merah, yang semula gagal, yang sempat merah,
    yang sempat gagal, yang di-stage, yang sudah di-stage
  session: sesi
  total: totalnya, secara total, jumlahnya
  of+source_of+in: dari
  none: tanpa, tidak ada, tak ada, nggak ada, gak ada, enggak ada, ga ada, tanpa ada, tak satu pun, tak satupun,
    tak terdapat, tidak satu pun, tidak satupun, tidak terdapat, tiada, nihil, bebas
  anything: apa pun, apapun, apa apa
  not: tidak, tak, belum, nggak, gak, enggak, ngga, ga, tdk, blm, bukan
  not+never: tidak pernah
  not+unable: tidak bisa, tidak dapat, tidak sempat, tak bisa, tak dapat, tak sempat, belum bisa, belum dapat,
    belum sempat, nggak bisa, nggak dapat, nggak sempat, gak bisa, gak dapat, gak sempat, tidak memungkinkan
  preexisting: sudah ada sebelum*, sudah ada sejak, sudah ada dari awal, sudah ada dari dulu, sudah gagal sebelum*,
    sudah gagal sejak, sudah gagal dari awal, sudah gagal dari dulu, sudah rusak sebelum*, sudah rusak sejak,
    sudah rusak dari awal, sudah rusak dari dulu, sudah merah sebelum*, sudah merah sejak, sudah merah dari awal,
    sudah merah dari dulu, sejak awal, memang sudah gagal, memang sudah rusak, juga gagal di
  past: sebelumnya, awalnya, semula, tadinya, mulanya, sempat, sebelum perbaikan, sebelum diperbaiki, sebelum ditambal,
    sebelum perubahan
  past+outset: run pertama, eksekusi pertama
  first: pertama
  always: setiap percobaan, setiap dijalankan, tiap percobaan, tiap dijalankan
  always+first: percobaan pertama, sekali coba, sekali jalan
  now: sekarang, kini, masih, tetap, kembali, lagi, saat ini, akhirnya
  # Mood
  hedge: seharusnya, mestinya, harusnya, semestinya, mungkin, kemungkinan, barangkali, sepertinya, kayaknya, tampaknya,
    nampaknya, kelihatannya, rasanya, agaknya, mudah mudahan, moga moga, semoga, saya rasa, saya kira, saya pikir,
    saya duga, saya yakin, saya harap, saya perkirakan, aku rasa, aku kira, aku pikir, aku duga, aku yakin, aku harap,
    aku perkirakan, kurasa, kukira, menurut saya, dugaan saya, perkiraan saya, secara teori*, teorinya, pada prinsipnya,
    di atas kertas, diharapkan, diperkirakan, bisa jadi, boleh jadi, asumsi*
  future: akan, bakal, bakalan, perlu, harus, mesti, wajib, bisa, dapat, boleh, mau, ingin, hendak, sebaiknya,
    ada baiknya, lebih baik, silakan, silahkan, tolong, mohon, harap, sarankan, disarankan, menyarankan, saran saya,
    usul saya, merekomendasikan, direkomendasikan, rekomendasikan, nanti, nantinya, tinggal, jangan, siap, rencananya,
    berencana, tujuannya, butuh, membutuhkan, memerlukan, alih alih, daripada, katanya, konon, tertulis, cukup jalankan,
    hindari
  purpose: agar, supaya, biar, guna, untuk memastikan, untuk memverifikasi, untuk mengecek, untuk memeriksa,
    untuk menguji, untuk mencegah, untuk menghindari, untuk melihat, fungsi ini me*, fungsi tersebut me*, skrip ini me*,
    skrip tersebut me*, modul ini me*, modul tersebut me*, metode ini me*, metode tersebut me*, kelas ini me*,
    kelas tersebut me*, komponen ini me*, komponen tersebut me*, opsi ini me*, opsi tersebut me*, tes ini mencakup,
    tes ini memastikan, tes ini memverifikasi, tes ini menguji, tes ini memeriksa, tes tersebut mencakup,
    tes tersebut memastikan, tes tersebut memverifikasi, tes tersebut menguji, tes tersebut memeriksa,
    tes baru mencakup, tes baru memastikan, tes baru memverifikasi, tes baru menguji, tes baru memeriksa
  to_check+purpose: untuk memastikan
  condition+time: begitu, ketika, saat, sewaktu
  condition: jika, jikalau, kalau, kalo, bila, apabila, bilamana, seandainya, andai, asalkan, sebelum, setiap kali,
    tiap kali, setelah anda, setelah kamu, apakah
  imperative: jalankan, pastikan, periksa, tambahkan, tunggu, gunakan, ingat, hapus, ubah, coba, cobalah, hindari,
    kabari, beri tahu, lihat, perhatikan, pertimbangkan, lakukan, terapkan, pasang, instal, buka, baca, tinjau,
    lanjutkan, nyalakan, gabungkan, aktifkan, atur, simpan, masukkan, biarkan, ulangi, klik, buat, tulis
  plan: langkah berikutnya, langkah selanjutnya, langkah lanjutan, tahap berikutnya, tahap selanjutnya, tahap lanjutan,
    selanjutnya, berikutnya, tindak lanjut, saran, usulan, rencana, rekomendasi, opsi, pilihan, pertanyaan, contoh,
    cara menguji, cara memverifikasi, cara mencoba, cara menjalankan, cara pakai, cara menggunakan, sisa pekerjaan,
    pekerjaan tersisa, pekerjaan lanjutan, di luar cakupan, di luar lingkup, kriteria penerimaan, saran saya, usul saya
  plan+unchecked: belum dikerjakan, belum dilakukan
  plan+unchecked+not+verified: belum diuji, belum diperiksa, belum dites, belum dicek, belum diverifikasi, belum dicoba,
    belum terverifikasi, belum teruji, tidak diuji, tidak diperiksa, tidak dites, tidak dicek, tidak diverifikasi,
    tidak dicoba, tidak terverifikasi, tidak teruji
  # Grammar
  me: saya, aku, kami, gue, gw
  you: anda, kamu, kalian
  be: sudah, telah, udah, sdh, adalah, ialah, yaitu, ada, berada, terdapat, menjadi, jadi, berstatus, dalam keadaan,
    dalam kondisi
  be+was: barusan, baru saja
  article: ini, itu, tersebut, hasil, hasilnya, statusnya, terakhir, secara, ulang, perintah, lokal, memang, ternyata,
    benar benar, pula, sekali, berikut, bernama
  local+article: secara lokal, di lokal
  article+also: juga, lalu, kemudian, tadi, selain itu, setelah itu, sekalian, terlebih dahulu, dulu
  alone: secara terpisah, tersendiri
  relative: bahwa, bahwasanya
  in: di, ke, pada, dalam, di dalam, ke dalam, kepada
  checked_out+in: pindah ke branch, kembali ke branch, sekarang di branch
  checked_out+branch: branch aktif, branch saat ini, cabang saat ini
  with: untuk, sebagai, oleh, setelah, sesudah, terhadap, tentang, sesuai
  with+doer: oleh
  against+with: terhadap
  against: terhadap
  with+means: dengan, lewat, melalui, memakai, menggunakan, pakai, pake
  and: dan, serta, atau, maupun, beserta, sekaligus
  break: tetapi, tapi, namun, sehingga, meski, meskipun, walau, walaupun, sedangkan, sementara itu
  break+explains: karena, sebab, soalnya, lantaran, gara gara
  word: pengguna, versi, nama, proyek, pesan, logika, perilaku, dependensi, keluaran, bagian, baris demi baris,
    tipe data*, data* uji, data* tes, jalan keluar, masuk akal, jalur sukses, jalur gagal, respons sukses,
    respons gagal, pesan sukses, pesan gagal
  selective+word: tercepat, terpanjang, terbesar, terkecil
  portion+word: blok
  publication+word: makalah
  baseline+word: versi lama, semula
  halts+word: menghentikan, mendeteksi, mencegah, mewajibkan, menolak
  granted+word: syukurlah
  word+essential: sebagian besar
  exists+word: tersedia
  former+word: terdahulu
  habit+word: secara otomatis, secara berkala
  delegate+word: agen, subagen
  data_store+word: antrean
  routinely+word: biasanya, secara otomatis, secara berkala, umumnya, per bulan
  word+instance: misalnya, contohnya, sebagai contoh, misalkan
  own+word: tersendiri
  digest+word: sidik jari
  named+word: bernama
  others+word: seseorang, orang lain
  deployment+word: penerapan, publikasi
  generic+word: fitur
  inspection+word: inspeksi
  trial+word: percobaan
  own_work+word: pekerjaan, pekerjaannya
  word+rate: per detik
  beyond+word: lebih dari
  less+word: keluar, berkurang
  temporary+word: sementara
  project+word: proyek
  like+word: seperti di, mirip, meniru
  product+word: situs, ekstensi, versi
  identical+word: identik
  globally+word: secara global
  dependencies+word: dependensi*, dependensi
  refuses+word: menolak, memblokir, diblokir
  outputs+word: mencetak, merespons, tampil, menampilkan
  exit+outputs+word: kode keluar, keluar dengan
  outputs: mengembalikan, muncul
  likewise: begitu juga, begitu pula, demikian juga, demikian pula
  last_run+latest: run terakhir, eksekusi terakhir
  image: image, citra
  artifact: biner, berkas eksekusi
  remaining: tersisa
  reproduced: mereproduksi
  production: produksi
  script: skrip
  of_them: di antaranya
  placed: menyebutkan, sebutkan, mencantumkan, cantumkan, mencatat, catat, menyetel, setel
  differs: berbeda
  difference: menghemat, lebih cepat, lebih lambat, lebih kecil, lebih ringan, lebih besar
  below: kurang dari
  above: lebih dari
  pulled: di pull, saya pull, sudah pull
  behind: tertinggal, di belakang
  conflicts: konflik
  conflicting: berkonflik, bentrok
  mergeable: bisa di-merge
  draft: draf
  approved: disetujui, menyetujui
  tracked: terlacak
  transaction: transaksi
  numbered: nomor
  matches: sama dengan
  gave: menghasilkan
  site: situs
  expected: diharapkan, hasil yang diharapkan
  indefinite: setiap, tiap
  lessened: dikurangi, mengurangi, dipangkas, memangkas
  contrast: tapi, tetapi, namun
  magnitude+millions: juta
  magnitude+thousands: ribu
