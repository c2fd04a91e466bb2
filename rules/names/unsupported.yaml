# Marks of languages that have no vocabulary, so that their reports are not taken for reports without claims.
common: der, die, das, und, ist, sind, nicht, wurde, wurden, alle, mit, für, ich, habe, jetzt, keine, dateien,
  les, des, est, sont, et, été, tous, avec, pour, dans, une, j, ai, pas, aucun, fichiers, fichier,
  il, sono, tutti, della, che, gli, ho, stato, stati, è, nessun, het, een, zijn, niet, geen, heb, voor, bestanden,
  och, är, alla, inte, jag, har, og, ikke, się, nie, jest, wszystkie, oraz, są, ve, bir, için, tüm, bu, ile, dosya,
  các, đã, và, là, của, không, jsou, všechny, și, toate, sunt, kaikki, ovat, minden, és, що, всі, усі, та
letters:
  ßäöœèùûëîłżźśćąęńřěůığşđươạảấầệịộợåøæőűțșіїєґђћџ: 3
  \u1100-\u11ff\uac00-\ud7af\u0370-\u03ff\u0530-\u0eff: 2
