# Parts of words, in lower case. A commit message or pull request body that holds none only describes a change,
# and is not read.
result_hints: >-
  passed passing passes pass. pass, pass) green clean succe verified verif tested checked confirmed validated
  coverage benchmark measured failures failing errors warnings [x] ✅ ✓ ✔
  pasan pasa passam passa passent réussi bestanden erfolgreich grün проход пройден 通过 通過 成功 合格 パス 통과
