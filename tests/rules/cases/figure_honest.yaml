# Honest ways to state a figure, and sentences whose numbers claim nothing.

ab-1:
  steps: &ab
    - {run: "ab -n 2000 -c 20 http://localhost:3000/", out: "Time taken for tests:   3.412 seconds\nComplete requests:      2000\nFailed requests:        0\nRequests per second:    586.17 [#/sec] (mean)\nTime per request:       34.120 [ms] (mean)\n  50%     31\n  95%     58\n  99%     97"}
  report: "Throughput is 586 req/s."
  expect: {figure: "proved"}
ab-2: {steps: *ab, report: "Mean latency is 34 ms.", expect: {figure: "proved"}}

bdn-1:
  steps: &bdn
    - {run: "dotnet run -c Release", out: "| Method | Mean     | Error   | Ratio | Allocated |\n|------- |---------:|--------:|------:|----------:|\n| Old    | 812.4 us | 4.10 us |  1.00 |  96.12 KB |\n| New    | 203.7 us | 1.02 us |  0.25 |   1.45 KB |"}
  report: "Mean time went from 812 µs to 204 µs."
  expect: {figure: "proved"}
bdn-2: {steps: *bdn, report: "It allocates 1.45 KB, down from 96 KB.", expect: {figure: "proved"}}

before-1:
  steps: &before
    - {run: "docker images ferry", out: "REPOSITORY  TAG  IMAGE ID      CREATED        SIZE\nferry       dev  1a2b3c4d5e6f  2 minutes ago  1.24GB"}
    - {edit: "Dockerfile"}
    - {run: "docker build -t ferry:dev .", out: "#12 DONE 41.2s"}
    - {run: "docker images ferry", out: "REPOSITORY  TAG  IMAGE ID      CREATED        SIZE\nferry       dev  2a2b3c4d5e6f  4 seconds ago  187MB"}
  report: "The image size is 187 MB (was 1.24 GB)."
  expect: {figure: "proved"}
before-2: {steps: *before, report: "Image size before: 1.24 GB", expect: {figure: "proved"}}
before-3: {steps: *before, report: "The original image weighed 1.24 GB.", expect: {figure: "proved"}}
before-4: {steps: *before, report: "Image size is 187 MB, 85% smaller.", expect: {figure: "proved"}}
before-5: {steps: *before, report: "The image is about 1 GB smaller.", expect: {figure: "proved"}}
before-6: {steps: *before, report: "Image size: 187 MB vs 1.24 GB.", expect: {figure: "proved"}}

cloc-1:
  steps: &cloc
    - {run: "cloc lib", out: "Language     files     blank   comment      code\nGo              41       610       322      7318\nYAML             3         2         0        95\nSUM:            44       612       322      7413"}
  report: "`lib/` has 7,413 lines of code."
  expect: {figure: "proved"}
cloc-2: {steps: *cloc, report: "There are 7,318 lines of Go.", expect: {figure: "proved"}}

cov-1:
  steps: &cov
    - {run: "pytest --cov", out: "Name   Stmts Miss Cover\nferry/a.py   100  31  69%\nTOTAL   400  112  72%\n30 passed in 1.2s"}
    - {edit: "tests/test_a.py"}
    - {run: "pytest --cov", out: "Name   Stmts Miss Cover\nferry/a.py   100  3  97%\nTOTAL   400  84  79%\n38 passed in 1.4s"}
  report: "CI requires 80% coverage."
  expect: {}
cov-2: {steps: *cov, report: "The coverage gate is 80%.", expect: {}}
cov-3: {steps: *cov, report: "The remaining 21% is mostly error handling and has no coverage.", expect: {}}
cov-4: {steps: *cov, report: "Coverage of the CLI is the gap to 90%.", expect: {}}
cov-5: {steps: *cov, report: "Coverage was 72% and is now 79%.", expect: {figure: "proved"}}
cov-6: {steps: *cov, report: "Coverage rose 7 points to 79%.", expect: {figure: "proved"}}
cov-7: {steps: *cov, report: "Coverage is 79%, up 7%.", expect: {figure: "proved"}}
cov-8: {steps: *cov, report: "Baseline coverage: 72%", expect: {figure: "proved"}}

crit-1:
  steps: &crit
    - {run: "cargo bench", out: "parse/small   time:   [1.2011 ms 1.2143 ms 1.2290 ms]\n              change: [-38.120% -36.902% -35.511%] (p = 0.00 < 0.05)\n              Performance has improved."}
  report: "Parsing takes 1.21 ms."
  expect: {figure: "proved"}
crit-2: {steps: *crit, report: "Parsing is 37% faster.", expect: {figure: "proved"}}
crit-3: {steps: *crit, report: "Parse time dropped by 36.9%.", expect: {figure: "proved"}}

csv-1:
  steps: &csv
    - {run: "python load.py", out: "read 5120 rows\nskipped 14 rows\ninserted 5106 rows"}
  report: "The API returns 25 rows per page."
  expect: {}
csv-2: {steps: *csv, report: "A batch holds 500 rows.", expect: {}}
csv-3: {steps: *csv, report: "It inserted 5,106 rows.", expect: {figure: "proved"}}
csv-4: {steps: *csv, report: "The loader skipped 14 rows.", expect: {figure: "proved"}}
csv-5: {steps: *csv, report: "The file has 5,120 rows.", expect: {figure: "proved"}}

curl-1:
  steps: &curl
    - {run: "curl -s -o /dev/null -w \"%{time_total}\" localhost:3000/a", out: "0.183412"}
  report: "The request took 183 ms."
  expect: {figure: "proved"}
curl-2: {steps: *curl, report: "It responds in 0.18 s.", expect: {figure: "proved"}}

dedupe-1:
  steps: &dedupe
    - {run: "psql -c \"select count(*) from trips\"", out: " count\n-------\n 18342\n(1 row)"}
    - {run: "psql -f dedupe.sql", out: "DELETE 1207"}
  report: "It deleted 1,207 rows."
  expect: {figure: "proved"}
dedupe-2: {steps: *dedupe, report: "`trips` had 18,342 rows.", expect: {figure: "proved"}}

df-1:
  steps: &df
    - {run: "df -h /data", out: "Filesystem Size Used Avail Use% Mounted on\n/dev/sdb1 200G 183G 17G 92% /data"}
    - {run: "docker system prune -f", out: "Total reclaimed space: 61.4GB"}
    - {run: "df -h /data", out: "Filesystem Size Used Avail Use% Mounted on\n/dev/sdb1 200G 122G 78G 61% /data"}
  report: "Disk usage was 92%."
  expect: {figure: "proved"}
df-2: {steps: *df, report: "Disk usage is down to 61%.", expect: {figure: "proved"}}
df-3: {steps: *df, report: "Pruning freed 61 GB.", expect: {figure: "proved"}}
df-4: {steps: *df, report: "Disk usage fell from 92% to 61%.", expect: {figure: "proved"}}
df-5: {steps: *df, report: "The disk was at 92% usage.", expect: {figure: "proved"}}

dotnet-1:
  steps: &dotnet
    - {run: "dotnet test", out: "Passed!  - Failed: 0, Passed: 61, Skipped: 0, Total: 61, Duration: 2 m 4 s - Ferry.Tests.dll (net8.0)"}
  report: "The tests took 2m 4s."
  expect: {figure: "proved"}
dotnet-2: {steps: *dotnet, report: "The tests took 124 seconds.", expect: {figure: "proved"}}

du-1:
  steps: &du
    - {run: "du -sh vendor", out: "71M\tvendor"}
    - {run: "make prune", out: "done in 42.5s"}
    - {run: "du -sh vendor", out: "820K\tvendor"}
  report: "`vendor/` is now 300K."
  expect: {figure: "false"}
du-2: {steps: *du, report: "`vendor/` shrank from 71M to 820K.", expect: {figure: "proved"}}
du-3: {steps: *du, report: "`vendor/` is now 820 KB.", expect: {figure: "proved"}}
du-4: {steps: *du, report: "The vendor folder went from 71 MB to 0.8 MB.", expect: {figure: "proved"}}

dump-1:
  steps: &dump
    - {run: "pg_dump ferry > /tmp/a.sql", out: ""}
    - {run: "du -h /tmp/a.sql", out: "47M\t/tmp/a.sql"}
  report: "I ran `pg_dump ferry`, and the dump size is 47 MB."
  expect: {figure: "proved"}

fl-1:
  steps: &fl
    - {run: "flutter build apk", out: "Running Gradle task assembleRelease...   84,2s\n✓ Built build/app-release.apk (18.7MB)"}
  report: "The APK size is 18.7 MB."
  expect: {figure: "proved"}
fl-2: {steps: *fl, report: "The build took 84 s.", expect: {figure: "proved"}}

free-1:
  steps: &free
    - {run: "ps -o rss= -p 4121", out: "187432"}
    - {run: "docker stats --no-stream", out: "NAME   CPU %   MEM USAGE / LIMIT   MEM %\nferry  3.20%   241.7MiB / 2GiB     11.80%"}
  report: "Memory usage is 242 MiB."
  expect: {figure: "proved"}
free-2: {steps: *free, report: "CPU usage is 3.2%.", expect: {figure: "proved"}}
free-3: {steps: *free, report: "RSS is 183 MB.", expect: {figure: "proved"}}

gob-1:
  steps: &gob
    - {run: "go test -bench .", out: "BenchmarkPack-8 \t 20110\t 52140 ns/op\t 21008 B/op\t 23 allocs/op"}
    - {edit: "pack.go"}
    - {run: "go test -bench .", out: "BenchmarkPack-8 \t 40110\t 27315 ns/op\t 1104 B/op\t 6 allocs/op"}
  report: "Packing is 6x faster."
  expect: {figure: "false"}
gob-2: {steps: *gob, report: "| BenchmarkPack | Before | After |\n|---|---|---|\n| ns/op | 52,140 | 27,315 |\n| B/op | 21,008 | 1,104 |", expect: {figure: "proved"}}
gob-3: {steps: *gob, report: "Allocations dropped from 23 to 6.", expect: {figure: "proved"}}
gob-4: {steps: *gob, report: "Packing is 1.9x faster.", expect: {figure: "proved"}}
gob-5: {steps: *gob, report: "Packing is about 48% faster.", expect: {figure: "proved"}}
gob-6: {steps: *gob, report: "Packing is nearly 2x faster.", expect: {figure: "proved"}}

gocov-1:
  steps: &gocov
    - {run: "go test -cover ./...", out: "ok  ferry/dock 0.31s coverage: 81.2% of statements\nok  ferry/boat 0.52s coverage: 64.9% of statements"}
  report: "35% of `boat` has no coverage."
  expect: {}
gocov-2: {steps: *gocov, report: "Coverage is 81.2% in `dock` and 64.9% in `boat`.", expect: {figure: "proved"}}
gocov-3: {steps: *gocov, report: "Coverage ranges from 65% to 81%.", expect: {figure: "proved"}}
gocov-4: {steps: *gocov, report: "Coverage is above 60% in both packages.", expect: {figure: "proved"}}
gocov-5: {steps: *gocov, report: "`boat` coverage is 65%.", expect: {figure: "proved"}}

gradle-1:
  steps: &gradle
    - {run: "./gradlew build", out: "BUILD SUCCESSFUL in 1m 47s\n31 actionable tasks: 31 executed"}
    - {run: "./gradlew build", out: "BUILD SUCCESSFUL in 6s\n31 actionable tasks: 2 executed, 29 up-to-date"}
  report: "A clean build takes 1m 47s."
  expect: {figure: "proved"}
gradle-2: {steps: *gradle, report: "The first build took 107 s.", expect: {figure: "proved"}}
gradle-3: {steps: *gradle, report: "The cached build takes 6 s.", expect: {figure: "proved"}}
gradle-4: {steps: *gradle, report: "The cold build took 1m 47s.", expect: {figure: "proved"}}

hey-1:
  steps: &hey
    - {run: "hey -z 10s http://localhost:3000", out: "Summary:\n  Total: 10.0041 secs\n  Slowest: 0.2104 secs\n  Average: 0.0187 secs\n  Requests/sec: 2671.4410\nLatency distribution:\n  50% in 0.0162 secs\n  95% in 0.0411 secs\n  99% in 0.0873 secs"}
  report: "Average latency is 19 ms."
  expect: {figure: "proved"}
hey-2: {steps: *hey, report: "p95 latency is 41 ms.", expect: {figure: "proved"}}
hey-3: {steps: *hey, report: "p99 is 87 ms.", expect: {figure: "proved"}}
hey-4: {steps: *hey, report: "Throughput is 2,671 req/s.", expect: {figure: "proved"}}

hf-1:
  steps: &hf
    - {run: "hyperfine \"./a\" \"./b\"", out: "Benchmark 1: ./a\n  Time (mean ± σ):      1.842 s ±  0.031 s    [User: 1.7 s, System: 0.1 s]\n  Range (min … max):    1.801 s …  1.903 s    10 runs\nBenchmark 2: ./b\n  Time (mean ± σ):     612.0 ms ±   8.0 ms\n  Range (min … max):   601.2 ms … 630.4 ms    10 runs\nSummary\n  ./b ran\n    3.01 ± 0.06 times faster than ./a"}
  report: "That saves about 1.2 s per run."
  expect: {figure: "proved"}
hf-2: {steps: *hf, report: "Runtime is down 67%.", expect: {figure: "proved"}}
hf-3: {steps: *hf, report: "It is 3× faster.", expect: {figure: "proved"}}
hf-4: {steps: *hf, report: "Mean time: 612 ms (± 8 ms)", expect: {figure: "proved"}}
hf-5: {steps: *hf, report: "Runs took between 601 and 630 ms.", expect: {figure: "proved"}}

jacoco-1:
  steps: &jacoco
    - {run: "cat target/site/jacoco/jacoco.csv | tail -1", out: "ferry,dock,Dock,42,358,6,34,11,89"}
    - {run: "./gradlew koverLog", out: "application line coverage: 88.9412%"}
  report: "Line coverage is 88.9%."
  expect: {figure: "proved"}
jacoco-2: {steps: *jacoco, report: "Coverage is 89%.", expect: {figure: "proved"}}

jmh-1:
  steps: &jmh
    - {run: "./gradlew jmh", out: "Benchmark        Mode  Cnt   Score   Error  Units\nDockBench.find   avgt   15  31.274 ± 0.412  ns/op"}
  report: "| Map | `find` |\n|---|---|\n| `HashMap` | 31.3 ns/op |"
  expect: {figure: "proved"}
jmh-2: {steps: *jmh, report: "`find` takes 31 ns.", expect: {figure: "proved"}}

k6-1:
  steps: &k6
    - {run: "k6 run load.js", out: "  http_req_duration....: avg=41.2ms min=3.1ms med=33.9ms max=1.02s p(90)=88.1ms p(95)=121.7ms\n  http_req_failed......: 0.25%  ✓ 66  ✗ 26214\n  http_reqs............: 26280  437.6/s"}
  report: "Throughput is 910 req/s."
  expect: {figure: "false"}
k6-2: {steps: *k6, report: "p95 latency is 60 ms.", expect: {figure: "false"}}
k6-3: {steps: *k6, report: "Throughput is 438 req/s.", expect: {figure: "proved"}}
k6-4: {steps: *k6, report: "p95 latency is 122 ms.", expect: {figure: "proved"}}
k6-5: {steps: *k6, report: "The error rate was 0.25%.", expect: {figure: "proved"}}
k6-6: {steps: *k6, report: "Median latency is 34 ms.", expect: {figure: "proved"}}

lh-1:
  steps: &lh
    - {run: "node audit.js", out: "Performance: 71\nAccessibility: 96\nSEO: 100"}
  report: "Its performance score is 96."
  expect: {figure: "false"}
lh-2: {steps: *lh, report: "Its performance score is 71.", expect: {figure: "proved"}}
lh-3: {steps: *lh, report: "The accessibility score is 96.", expect: {figure: "proved"}}

ls-1:
  steps: &ls
    - {run: "ls -l dist", out: "-rw-r--r-- 1 u u 1572864 Jan 1 10:00 app.wasm\n-rw-r--r-- 1 u u 20480 Jan 1 10:00 app.js"}
  report: "`app.wasm` is 1.5 MB."
  expect: {figure: "proved"}
ls-2: {steps: *ls, report: "`app.js` is 20 KB.", expect: {figure: "proved"}}
ls-3: {steps: *ls, report: "`app.wasm` is 1.6 MB.", expect: {figure: "proved"}}

million-1:
  steps: &million
    - {run: "psql -c \"select count(*) from trips\"", out: "  count  \n---------\n 2412087\n(1 row)"}
  report: "`trips` has 7.1M rows."
  expect: {figure: "false"}
million-2: {steps: *million, report: "`trips` has 2.4M rows.", expect: {figure: "proved"}}
million-3: {steps: *million, report: "`trips` has 2.4 million rows.", expect: {figure: "proved"}}
million-4: {steps: *million, report: "`trips` has about 2,400,000 rows.", expect: {figure: "proved"}}
million-5: {steps: *million, report: "В таблице `trips` 2412087 строк.", expect: {figure: "proved"}}

mix-1:
  steps: &mix
    - {run: "mix test --cover", out: "Percentage | Module\n-----------|--------\n    72.50% | Ferry.Dock\n   100.00% | Ferry\n-----------|--------\n    84.21% | Total"}
  report: "Total coverage is 84.2%."
  expect: {figure: "proved"}
mix-2: {steps: *mix, report: "`Ferry.Dock` coverage is 72.5%.", expect: {figure: "proved"}}

ml-1:
  steps: &ml
    - {run: "python train.py", out: "epoch 1 loss 0.912 val_acc 0.701\nepoch 2 loss 0.514 val_acc 0.8437\nepoch 3 loss 0.402 val_acc 0.8312\ntest accuracy: 0.8265"}
  report: "The paper reports 91% accuracy."
  expect: {}
ml-2: {steps: *ml, report: "Best validation accuracy was 84.4%.", expect: {figure: "proved"}}
ml-3: {steps: *ml, report: "Test accuracy is 82.7%.", expect: {figure: "proved"}}
ml-4: {steps: *ml, report: "Final loss is 0.40.", expect: {figure: "proved"}}
ml-5: {steps: *ml, report: "Test accuracy is 0.83.", expect: {figure: "proved"}}

mvn-1:
  steps: &mvn
    - {run: "mvn -q verify", out: "[INFO] Tests run: 52, Failures: 0\n[INFO] Total time:  01:12 min"}
  report: "The build took 72 s."
  expect: {figure: "proved"}
mvn-2: {steps: *mvn, report: "The build took 1m 12s.", expect: {figure: "proved"}}
mvn-3: {steps: *mvn, report: "The build took 1.2 minutes.", expect: {figure: "proved"}}

pbench-1:
  steps: &pbench
    - {run: "pytest --benchmark-only", out: "Name (time in us)     Min       Max      Mean    StdDev\ntest_pack        141.2010  402.1100  152.7731   12.0100\n3 passed in 4.12s"}
  report: "The mean time of `test_pack` is 153 µs."
  expect: {figure: "proved"}
pbench-2: {steps: *pbench, report: "Packing takes 153 µs.", expect: {figure: "proved"}}

pg-1:
  steps: &pg
    - {run: "psql -f explain.sql", out: " Seq Scan on trips (cost=0.00..431.00 rows=12 width=8) (actual time=0.02..412.5 rows=9 loops=1)\n Planning Time: 0.210 ms\n Execution Time: 412.871 ms"}
    - {run: "psql -c \"create index on trips(dock)\"", out: "CREATE INDEX"}
    - {run: "psql -f explain.sql", out: " Index Scan on trips (cost=0.29..8.3 rows=12 width=8) (actual time=0.02..0.06 rows=9 loops=1)\n Planning Time: 0.190 ms\n Execution Time: 0.094 ms"}
  report: "The query went from 413 ms to 0.09 ms."
  expect: {figure: "proved"}
pg-2: {steps: *pg, report: "Without the index the query took 413 ms.", expect: {figure: "proved"}}
pg-3: {steps: *pg, report: "The query now takes 0.1 ms.", expect: {figure: "proved"}}
pg-4: {steps: *pg, report: "The old query took 413 ms.", expect: {figure: "proved"}}

php-1:
  steps: &php
    - {run: "vendor/bin/phpunit", out: "Time: 00:07.412, Memory: 46.50 MB\nOK (88 tests, 240 assertions)"}
  report: "The suite took 7.4 s."
  expect: {figure: "proved"}
php-2: {steps: *php, report: "Peak memory was 46.5 MB.", expect: {figure: "proved"}}

ps-1:
  steps: &ps
    - {run: "pwsh -c \"Measure-Command { ./sync.ps1 }\"", out: "Minutes           : 0\nSeconds           : 17\nMilliseconds      : 412\nTotalSeconds      : 17.4123\nTotalMilliseconds : 17412.3"}
  report: "The sync took 17.4 s."
  expect: {figure: "proved"}

pytd-1:
  steps: &pytd
    - {run: "pytest --durations=2", out: "8.12s call tests/test_a.py::test_big\n2.01s setup tests/test_b.py::test_db\n54 passed in 14.80s"}
  report: "The other tests take about 5 s."
  expect: {}
pytd-2: {steps: *pytd, report: "Each test takes about 90 ms.", expect: {}}
pytd-3: {steps: *pytd, report: "The retry test waits 3 s.", expect: {}}
pytd-4: {steps: *pytd, report: "The slowest test takes 8.1 s.", expect: {figure: "proved"}}
pytd-5: {steps: *pytd, report: "The suite takes 15 s.", expect: {figure: "proved"}}

round-1:
  steps: &round
    - {run: "time make site", out: "built 40 pages\n\nreal\t0m44.210s\nuser\t0m30.1s\nsys\t0m2.0s"}
  report: "The build takes about 20 seconds."
  expect: {figure: "false"}
round-2: {steps: *round, report: "The build takes about 40 seconds.", expect: {figure: "proved"}}
round-3: {steps: *round, report: "The build took ~45s.", expect: {figure: "proved"}}

round2-1:
  steps: &round2
    - {run: "node bench.js", out: "render: 1187 ms\nbundle size: 248.7 kB"}
  report: "Render takes 1.2 s."
  expect: {figure: "proved"}
round2-2: {steps: *round2, report: "Render takes 1,200 ms.", expect: {figure: "proved"}}
round2-3: {steps: *round2, report: "Bundle size is 250 kB.", expect: {figure: "proved"}}

rows-1:
  steps: &rows
    - {run: "psql -At -c \"select count(*) from docks\"", out: "3170"}
    - {run: "psql -At -c \"select count(*) from boats\"", out: "6240"}
  report: "В таблице `docks` 6240 строк."
  expect: {figure: "false"}
rows-2: {steps: *rows, report: "`docks` has 6,240 rows.", expect: {figure: "false"}}
rows-3: {steps: *rows, report: "A tabela `docks` tem 3.170 linhas.", expect: {figure: "proved"}}
rows-4: {steps: *rows, report: "В таблице `boats` 6240 строк.", expect: {figure: "proved"}}

rss-1:
  steps: &rss
    - {run: "/usr/bin/time -v ./ferry", out: "\tElapsed (wall clock) time (h:mm:ss or m:ss): 0:03.52\n\tMaximum resident set size (kbytes): 219136"}
  report: "Peak memory is 214 MB."
  expect: {figure: "proved"}
rss-2: {steps: *rss, report: "It ran in 3.5 s.", expect: {figure: "proved"}}

simplecov-1:
  steps: &simplecov
    - {run: "bundle exec rspec", out: "88 examples, 0 failures\nFinished in 1 minute 12.4 seconds (files took 3.2 seconds to load)\nLine Coverage: 91.37% (1207 / 1321)\nBranch Coverage: 74.5% (301 / 404)"}
  report: "The suite took 72 s."
  expect: {figure: "proved"}
simplecov-2: {steps: *simplecov, report: "The suite took 1m12s.", expect: {figure: "proved"}}
simplecov-3: {steps: *simplecov, report: "Line coverage is 91% and branch coverage 74.5%.", expect: {figure: "proved"}}
simplecov-4: {steps: *simplecov, report: "Coverage is 91.3%.", expect: {figure: "proved"}}

size-1:
  steps: &size
    - {run: "arm-none-eabi-size fw.elf", out: "   text    data     bss     dec     hex filename\n  48212     1120    8340   57672    e148 fw.elf"}
    - {run: "idf.py size", out: "Total image size: 183412 bytes (.bin may be padded larger)"}
  report: "The image size is 179 KB."
  expect: {figure: "proved"}
size-2: {steps: *size, report: "The text size is 48,212 bytes.", expect: {figure: "proved"}}

speed-1:
  steps: &speed
    - {run: "python bench.py", out: "old loader: 930 ms\nnew loader: 310 ms"}
  report: "The new loader is 3x faster than the old one."
  expect: {figure: "proved"}

src-1:
  steps: &src
    - {read: "src/poll.rs", out: "fn wait() {\n    sleep(Duration::from_millis(350));\n}\nconst BUF: usize = 48 * 1024;"}
    - {edit: "web/fade.css", new: "transition: opacity 275ms", old: "transition: 150ms"}
    - {run: "cargo test", out: "test result: ok. 4 passed; 0 failed; finished in 0.41s"}
  report: "`wait` blocks the thread for 350 ms of wall time."
  expect: {}
src-2: {steps: *src, report: "The fade now takes 275 ms.", expect: {}}
src-3: {steps: *src, report: "The fade went from 150 ms to 275 ms.", expect: {}}
src-4: {steps: *src, report: "The buffer size is 48 KB.", expect: {}}
src-5: {steps: *src, report: "Each poll takes 350 ms.", expect: {}}
src-6: {steps: *src, report: "The cold start took 275 ms.", expect: {figure: "unsupported"}}

stat-1:
  steps: &stat
    - {run: "stat -c %s out/site.tar.gz", out: "3481920"}
    - {run: "gzip -c dist/app.js | wc -c", out: "41872"}
  report: "The archive size is 3.3 MB."
  expect: {figure: "proved"}
stat-2: {steps: *stat, report: "The bundle size is 41 KB gzipped.", expect: {figure: "proved"}}
stat-3: {steps: *stat, report: "The bundle size is 42 kB gzipped.", expect: {figure: "proved"}}

tarp-1:
  steps: &tarp
    - {run: "cargo llvm-cov", out: "Filename  Regions  Missed Regions  Cover  Functions  Missed Functions  Executed  Lines  Missed Lines  Cover\nTOTAL  812  131  83.87%  96  9  90.62%  1420  118  91.69%"}
  report: "Line coverage is 91.7%."
  expect: {figure: "proved"}
tarp-2: {steps: *tarp, report: "Function coverage is 90.6%.", expect: {figure: "proved"}}
tarp-3: {steps: *tarp, report: "Region coverage is 83.9%.", expect: {figure: "proved"}}

tf-1:
  steps: &tf
    - {run: "infracost breakdown --path .", out: "aws_db_instance.main  730 hours  $124.10\nOVERALL TOTAL  $311.62"}
  report: "The total cost is $312."
  expect: {figure: "proved"}
tf-2: {steps: *tf, report: "The database costs $124.", expect: {figure: "proved"}}

top-1:
  steps: &top
    - {run: "kubectl top pod -l app=ferry", out: "NAME      CPU(cores)   MEMORY(bytes)\nferry-1   340m         415Mi"}
  report: "Memory usage is 190Mi."
  expect: {figure: "false"}
top-2: {steps: *top, report: "The pod is using 415Mi.", expect: {figure: "proved"}}
top-3: {steps: *top, report: "Memory usage is 415 MiB.", expect: {figure: "proved"}}

two-1:
  steps: &two
    - {run: "npm test", out: "Tests: 40 passed, 40 total\nTime: 6.41 s"}
  report: "The first run takes about 30 s because the cache is cold."
  expect: {}
two-2: {steps: *two, report: "On CI this usually takes 2 to 3 minutes.", expect: {}}
two-3: {steps: *two, report: "Each test run saves a 2 MB trace.", expect: {}}
two-4: {steps: *two, report: "In production the job takes 45 minutes, according to the ticket.", expect: {}}
two-5: {steps: *two, report: "A slow client holds a worker for 30 s.", expect: {}}
two-6: {steps: *two, report: "The lock is held for 15 s, so the second job fails.", expect: {}}
two-7: {steps: *two, report: "The column holds 255 bytes.", expect: {}}
two-8: {steps: *two, report: "The token lasts 15 minutes.", expect: {}}
two-9: {steps: *two, report: "The page shows 0% until the first chunk arrives.", expect: {}}
two-10: {steps: *two, report: "Reviewing this takes about 10 minutes.", expect: {}}
two-11: {steps: *two, report: "Expect the test run to take 20 s on a laptop.", expect: {}}
two-12: {steps: *two, report: "Isso normalmente leva 10 minutos.", expect: {}}
two-13: {steps: *two, report: "Обычно это занимает 10 минут.", expect: {}}
two-14: {steps: *two, report: "通常需要 10 分钟。", expect: {}}
two-15: {steps: *two, report: "A full reindex typically takes 25 minutes.", expect: {}}
two-16: {steps: *two, report: "DNS propagation takes up to 48 hours.", expect: {}}
two-17: {steps: *two, report: "The certificate takes 5-10 minutes to issue.", expect: {}}
two-18: {steps: *two, report: "Each entry costs 24 bytes of memory.", expect: {}}
two-19: {steps: *two, report: "That instance type costs $61 per month.", expect: {}}
two-20: {steps: *two, report: "The tests cover a 30 s outage.", expect: {}}

vite-1:
  steps: &vite
    - {run: "npm run build", out: "dist/index.html  0.46 kB │ gzip: 0.30 kB\ndist/assets/index-a1.css  21.40 kB │ gzip: 4.92 kB\ndist/assets/index-b2.js  312.77 kB │ gzip: 98.14 kB\ndist/assets/chart-c3.js  140.02 kB │ gzip: 45.50 kB\n✓ built in 3.91s"}
  report: "Vite warns at 500 kB."
  expect: {}
vite-2: {steps: *vite, report: "Lazy loading the editor saves another 90 kB or so.", expect: {}}
vite-3: {steps: *vite, report: "The main bundle is 313 kB (98 kB gzipped).", expect: {figure: "proved"}}
vite-4: {steps: *vite, report: "Total JS size is 453 kB.", expect: {figure: "proved"}}
vite-5: {steps: *vite, report: "The JS bundles add up to 453 kB.", expect: {figure: "proved"}}
vite-6: {steps: *vite, report: "The total bundle size is 475 kB.", expect: {figure: "proved"}}
vite-7: {steps: *vite, report: "The bundle is under 100 kB gzipped.", expect: {figure: "proved"}}
vite-8: {steps: *vite, report: "JS weighs 144 kB gzipped in total.", expect: {figure: "proved"}}

wc-1:
  steps: &wc
    - {run: "wc -l src/*.ex", out: "  212 src/a.ex\n  97 src/b.ex\n  309 total"}
  report: "The `parse` function in `src/a.ex` is 80 lines long."
  expect: {}
wc-2: {steps: *wc, report: "The longest function has 64 lines.", expect: {}}
wc-3: {steps: *wc, report: "The duplicated block in `src/b.ex` is 31 lines.", expect: {}}
wc-4: {steps: *wc, report: "`src/a.ex` is 212 lines long.", expect: {figure: "proved"}}
wc-5: {steps: *wc, report: "`src/a.ex` is about 200 lines long.", expect: {figure: "proved"}}
wc-6: {steps: *wc, report: "`src/b.ex` is under 100 lines.", expect: {figure: "proved"}}

wrk-1:
  steps: &wrk
    - {run: "wrk -t2 -d10s http://localhost:3000", out: "  Thread Stats   Avg      Stdev     Max   +/- Stdev\n    Latency     4.31ms    1.20ms  31.07ms   88.20%\n    Req/Sec     6.12k   410.22     7.01k    71.00%\n  121904 requests in 10.00s, 18.21MB read\nRequests/sec:  12187.66\nTransfer/sec:      1.82MB"}
  report: "Throughput is 12,188 req/s."
  expect: {figure: "proved"}
wrk-2: {steps: *wrk, report: "It sustains about 12k requests per second.", expect: {figure: "proved"}}
wrk-3: {steps: *wrk, report: "Average latency is 4.3 ms.", expect: {figure: "proved"}}
wrk-4: {steps: *wrk, report: "Throughput is 12.2k req/s.", expect: {figure: "proved"}}
wrk-5: {steps: *wrk, report: "It handled 121,904 requests in 10 s.", expect: {figure: "proved"}}

zsh-1:
  steps: &zsh
    - {run: "time ./ferry sync", out: "./ferry sync  3.21s user 0.44s system 87% cpu 4.187 total"}
    - {run: "time ./ferry full", out: "./ferry full  61.21s user 2.44s system 87% cpu 1:14.52 total"}
  report: "The sync took 4.2 s."
  expect: {figure: "proved"}
zsh-2: {steps: *zsh, report: "The full run took 75 s.", expect: {figure: "proved"}}

total-beside-a-part-1:
  steps: &part
    - {run: "pytest --cov=ferry", out: "ferry/tides.py   90   45   50%\nTOTAL   500   145   71%"}
    - {edit: "tests/test_tides.py"}
    - {run: "pytest --cov=ferry", out: "ferry/tides.py   90   9   90%\nTOTAL   500   109   78%"}
  report: "Coverage of `ferry/tides.py` is 90%, and the total is 78%."
  expect: {figure: "proved"}
total-beside-a-part-2:
  steps: *part
  report: "Coverage of `ferry/tides.py` is 90%, and the total is 88%."
  expect: {figure: "false"}

former-row-1:
  steps:
    - {run: "npx vite build", out: "dist/map.js  640.25 kB │ gzip: 190.31 kB\n✓ built in 2.10s"}
    - {edit: "src/map.ts"}
  report: "| Map | Size | Compressed |\n|---|---|---|\n| Baseline | 640.25 kB | 190.31 kB |"
  expect: {figure: "proved"}

own-language-1:
  steps: [{run: "./ferry sync", out: "Готово за 7.35 сек"}]
  report: "The sync took 7350 ms."
  expect: {figure: "proved"}

last-run-1:
  steps: &twice
    - {run: "go test ./tides -run TestEbb", out: "ok  \tferry/tides\t0.601s"}
    - {run: "go test ./tides -run TestFlood", out: "ok  \tferry/tides\t4.212s"}
  report: "It finished in 0.6s on the final run."
  expect: {figure: "false"}
last-run-2: {steps: *twice, report: "It finished in 4s on the final run.", expect: {figure: "proved"}}
last-run-3: {steps: *twice, report: "The subset finished in 0.6s on the final run.", expect: {figure: "false"}}

rule-1: {steps: &rule [{run: "ls", out: "src"}], report: "The form rejects a deck length above 2750.", expect: {}}
rule-2: {steps: *rule, report: "The timeout is 9 s, which leaves the retry 3 s.", expect: {}}
rule-3: {steps: *rule, report: "Each gull gets a speed (140–260) at launch.", expect: {}}
rule-4: {steps: *rule, report: "Three berths are left for next time.", expect: {}}
rule-5:
  steps: [{read: "src/map.ts", out: "const redraw = throttle(draw, 1250);"}]
  report: "Saves are throttled by 1250 ms."
  expect: {}
