# Parts of words, in lower case, where "." also stands for the end of a line. A line of a commit message or a pull
# request body that holds none only describes the change, and is not read.
result_hints: [
  passed, passing, passes., "passes,", passes (, pass., "pass,", pass), pass;, pass (, "pass |", pass —, tests pass, suite pass,
  " green", clean., "clean,", clean), clean;, clean (, is clean, cleanly, succeeded, succeeds, successful,
  verified, "verification:", "# verification", tested, checked, confirmed, coverage, benchmark, measured,
  no errors, 0 errors, no warnings, 0 warnings, no failures, 0 failures, no regressions, ": ok", "[x]", ✅, ✓, ✔,
  pasan, passam, passent, réussi, bestanden, erfolgreich, проход, пройден, 通过, 通過, 成功, 合格, 통과, lulus,
]
