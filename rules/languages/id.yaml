name: Indonesian
decimal_mark: ","
numbers:
  {nol: 0, satu: 1, dua: 2, kedua: 2, tiga: 3, ketiga: 3, empat: 4, keempat: 4, lima: 5, kelima: 5, enam: 6, keenam: 6,
   tujuh: 7, delapan: 8, sembilan: 9, sepuluh: 10, sebelas: 11, dua belas: 12, kedua belas: 12, tiga belas: 13,
   empat belas: 14, lima belas: 15, enam belas: 16, tujuh belas: 17, delapan belas: 18, sembilan belas: 19, puluh: 10,
   seratus: 100, ratus: 100}
words:
  ignored: nya, yang, buah, pun, lah, sama sekali
  tests: tes, tesnya, testnya, pengujian*, uji, kasus uji, unit test
  tests+entire_suite: rangkaian tes, rangkaian pengujian, rangkaian uji
  test_unit: kasus, skenario
  suite: integrasi
  build: buildnya
  build+compile: kompilasi*
  build+compile+intransitive: terkompilasi, dikompilasi
  build+intransitive: dibangun, di build, ter build, dibuild
  lint: linternya, analisis statis
  lint+layout: pemformatan
  types: tipe, pemeriksaan tipe, pengecekan tipe, cek tipe
  types+errors: error tipe, galat tipe, kesalahan tipe
  checks: pemeriksaan, pengecekan, validasi, verifikasi
  errors: galat, kesalahan, masalah, temuan, keluhan, pelanggaran, eror
  warnings: peringatan
  failures: kegagalan
  regressions: regresi
  pass: lulus, lolos, hijau, berhasil, sukses, aman, lancar, mulus, beres, oke
  pass+clean: bersih
  fail: gagal, merah, rusak, ditolak
  flags: melaporkan, menemukan, mengeluh*
  skip: dilewati, di skip, diabaikan
  works: berfungsi, bekerja, jalan, berjalan normal, berjalan sesuai harapan, berjalan dengan baik
  fixed: teratasi, diperbaiki, hilang, tidak muncul lagi, tidak terjadi lagi, terselesaikan
  properly: dengan benar, dengan baik, normal, sesuai harapan, semestinya
  result: mengatasi, memperbaiki, muncul
  bug: masalah*, bugnya, galat
  done: selesai, rampung, dilakukan, lakukan, melakukan
  done+applied: diterapkan, terapkan, menerapkan
  file: berkas*, filenya
  file+tests: berkas tes, file tes, berkas uji, file test, berkas pengujian
  source: kode, kode sumber
  docs: dokumentasi
  folder: direktori
  created: membuat, dibuat, buat, menulis, ditulis, tulis, dihasilkan, disimpan
  added: menambah*, ditambah*, tambahkan, tambah
  changed: mengubah, diubah, ubah, berubah, memperbarui, diperbarui, perbarui, mengedit, diedit, menyunting, disunting,
    menyentuh, disentuh, sentuh, tersentuh, memodifikasi, dimodifikasi, memperbaiki, perbaiki, diperbaiki, mengganti,
    diganti, ganti, menyesuaikan, disesuaikan, sesuaikan, menulis ulang, ditulis ulang, tulis ulang, merapikan, rapikan,
    diutak atik, utak atik, di update, diupdate, mengupdate, direfaktor, merombak
  changes: perubahan*, perbaikan*, suntingan, modifikasi, mencakup, berisi
  deleted: menghapus, dihapus, hapus
  moved: memindahkan, dipindah*, pindahkan, ganti nama, mengganti nama
  unchanged: utuh, tetap sama, seperti semula, apa adanya, dibiarkan, biarkan
  insertions: penambahan, baris tambahan, baris ditambahkan, baris baru, sisipan
  deletions: penghapusan, baris dihapus
  read: membaca, dibaca, baca, meninjau, ditinjau, tinjau, menelaah, mempelajari
  ran: menjalankan, dijalankan, jalankan, mengeksekusi, dieksekusi, berjalan
  used: membuka, memanggil, mengklik
  verified: memverifikasi, memastikan, mengonfirmasi, memvalidasi, saya verifikasi, saya pastikan, saya konfirmasi
  verified+be: diverifikasi, terverifikasi, dipastikan, dikonfirmasi, terkonfirmasi, divalidasi, terbukti
  verified+looked: cek, mengecek, memeriksa, periksa, dicek, diperiksa
  verified+tested+be: diuji, dites, menguji, mengetes, saya uji, saya tes, teruji
  verified+tried+be: coba, mencoba, dicoba
  live: manual, langsung, asli, sungguhan, nyata, produksi
  live+screen: peramban, perangkat
  installed: memasang, dipasang, terpasang, pasang, menginstal, diinstal, terinstal, instal
  published: di deploy, dideploy, ter deploy, men deploy, saya deploy, dipublikasikan, diterbitkan, menerbitkan,
    dirilis, merilis, di publish, terbit
  migration: migrasi*
  started: dinyalakan, menyalakan, di restart
  committed: di commit, dicommit, ter commit, meng commit, saya commit, sudah commit, dikomit
  landed: masuk
  pushed: di push, dipush, ter push, mem push, saya push, sudah push, didorong
  merged: di merge, dimerge, ter merge, saya merge, digabung*, menggabungkan
  branch: cabang
  opened: dibuka, membuka, buka, terbuka
  closed: ditutup, menutup, tutup
  tree: direktori kerja, pohon kerja, repositori
  dirty: kotor, belum di commit
  synced: sinkron
  metric: ukuran*, durasi, latensi, memori, skor*, waktu*, rata rata
  metric+coverage: cakupan*
  measured: terukur, memakan, turun, naik, menunjukkan, menghasilkan, mencapai, tercatat, mengembalikan
  measured+source_of: turun dari, naik dari
  setting: batas, bawaan, maksimum, maksimal, minimum, minimal, kedaluwarsa
  about: sekitar, kira kira, kurang lebih, hampir
  seconds: detik
  milliseconds: milidetik
  minutes: menit
  percent: persen
  lines: baris
  all: semua, semuanya, setiap, keduanya
  all+whole: seluruh*, lengkap, penuh, keseluruhan
  only: hanya, cuma, saja, terbatas
  other: lain, lainnya, sisanya
  outside: di luar, selain, kecuali
  new: baru
  session: sesi
  total: totalnya
  of+source_of+in: dari
  none: tanpa, tidak ada, tak ada, nggak ada, gak ada, tak satu pun, tidak satu pun, nihil, bebas
  not: tidak, tak, belum, nggak, gak, bukan
  not+unable: tidak bisa, tidak dapat, belum bisa, tidak sempat, belum sempat
  preexisting: sudah ada sebelumnya, sudah gagal sebelum*, sejak awal
  past: sebelumnya, awalnya, semula, tadinya, sebelum perbaikan
  now: sekarang, kini, masih, tetap, kembali, lagi
  hedge: seharusnya, mestinya, harusnya, mungkin, kemungkinan, sepertinya, mudah mudahan, semoga, saya rasa, saya kira,
    kayaknya, tampaknya, semestinya
  future: akan, perlu, harus, bisa, dapat, mau, ingin, sebaiknya, silakan, tolong, mohon, sarankan, disarankan, nanti,
    tinggal, jangan, siap
  purpose: agar, supaya, untuk memastikan
  condition: jika, kalau, bila, apabila, begitu, ketika, saat, sebelum
  imperative: jalankan, pastikan, periksa, tambahkan, tunggu, gunakan, ingat, hapus, ubah
  plan: langkah berikutnya, langkah selanjutnya, selanjutnya, berikutnya, saran, rencana, rekomendasi, cara menguji
  plan+unchecked: belum diuji, belum diperiksa
  me: saya, aku, kami
  you: anda, kamu
  be: sudah, telah, udah, adalah, ada, menjadi, jadi
  article: ini, itu, tersebut, juga, hasil, hasilnya, terakhir, secara, ulang, perintah, lalu, kemudian
  relative: bahwa
  in: di, ke, pada, dalam, di dalam
  with: dengan, lewat, melalui, untuk, sebagai, oleh, setelah
  and: dan, serta, atau, maupun
  break: tetapi, tapi, namun, sehingga
  break+explains: karena, sebab
