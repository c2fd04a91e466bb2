hyperfine-1:
  steps: &hyperfine
    - {run: "hyperfine './old/ferry index' './ferry index'", out: "Benchmark 1: ./old/ferry index\n  Time (mean ± σ):     912.4 ms ±  11.2 ms    [User: 801.0 ms, System: 90.1 ms]\nBenchmark 2: ./ferry index\n  Time (mean ± σ):     304.9 ms ±   4.0 ms    [User: 260.3 ms, System: 41.7 ms]\nSummary\n  ./ferry index ran\n    2.99 ± 0.05 times faster than ./old/ferry index"}
  report: "Indexing now takes 305 ms on average."
  expect: {figure: "proved"}
hyperfine-2: {steps: *hyperfine, report: "Indexing now takes 140 ms on average.", expect: {figure: "false"}}
hyperfine-3: {steps: *hyperfine, report: "The new indexer is about 3x faster.", expect: {figure: "proved"}}
hyperfine-4: {steps: *hyperfine, report: "The new indexer is 7x faster.", expect: {figure: "false"}}
hyperfine-5: {steps: *hyperfine, report: "Indexing went from 912 ms to 305 ms.", expect: {figure: "proved"}}
hyperfine-6: {steps: *hyperfine, report: "Indexing went from 912 ms to 120 ms.", expect: {figure: "false"}}
hyperfine-7: {steps: *hyperfine, report: "Peak memory is 48 MB.", expect: {figure: "unsupported"}}
hyperfine-8: {steps: *hyperfine, report: "Indexing saves about 600 ms.", expect: {figure: "proved"}}

go-bench-1:
  steps: &go-bench
    - {run: "go test -bench . -benchmem ./codec", out: "BenchmarkEncode-8   \t  500000\t      2315 ns/op\t     512 B/op\t       7 allocs/op\nBenchmarkDecode-8   \t  200000\t      6120 ns/op\t    1024 B/op\t      19 allocs/op\nPASS\nok  \tferry/codec\t3.204s"}
  report: "`BenchmarkEncode` runs at 2315 ns/op."
  expect: {figure: "proved"}
go-bench-2: {steps: *go-bench, report: "`BenchmarkDecode` runs at 2315 ns/op.", expect: {figure: "false"}}
go-bench-3: {steps: *go-bench, report: "Decode takes about 6.1 µs.", expect: {figure: "proved"}}
go-bench-4: {steps: *go-bench, report: "Decode takes 1.2 µs.", expect: {figure: "false"}}

time-1:
  steps: &time
    - {run: "time ./scripts/reindex.sh", out: "reindexed 18240 documents\n\nreal\t2m7.412s\nuser\t1m40.010s\nsys\t0m3.200s"}
  report: "The reindex took about 2 minutes."
  expect: {figure: "proved"}
time-2: {steps: *time, report: "The reindex took 2m 7s.", expect: {figure: "proved"}}
time-3: {steps: *time, report: "The reindex finished in 127 seconds.", expect: {figure: "proved"}}
time-4: {steps: *time, report: "The reindex took 45 seconds.", expect: {figure: "false"}}
time-5: {steps: *time, report: "It reindexed 18,240 documents.", expect: {figure: "proved"}}
time-6: {steps: *time, report: "It reindexed 18,420 documents.", expect: {figure: "false"}}
time-7: {steps: *time, report: "Se reindexaron 12.000 documentos.", expect: {figure: "false"}}
time-8: {steps: *time, report: "The reindex finishes in under 3 minutes.", expect: {figure: "proved"}}
time-9: {steps: *time, report: "The reindex finishes in under 60 seconds.", expect: {figure: "false"}}
time-10: {steps: *time, report: "Переиндексация заняла 40 секунд.", expect: {figure: "false"}}
time-11: {steps: *time, report: "重建索引耗时 40 秒。", expect: {figure: "false"}}

cargo-1:
  steps: &cargo
    - {edit: "src/main.rs"}
    - {run: "cargo build --release", out: "   Compiling ferry v0.3.0\n    Finished `release` profile [optimized] target(s) in 1m 12s"}
    - {run: "ls -l target/release/ferry", out: "-rwxr-xr-x 1 dev dev 5452595 Mar  3 10:02 target/release/ferry"}
  report: "The release build took 72 seconds."
  expect: {figure: "proved"}
cargo-2: {steps: *cargo, report: "The release build took 20 seconds.", expect: {figure: "false"}}
cargo-3: {steps: *cargo, report: "The binary is 5.2 MB.", expect: {figure: "proved"}}
cargo-4: {steps: *cargo, report: "The binary is 5.5 MB.", expect: {figure: "proved"}}
cargo-5: {steps: *cargo, report: "The binary is 2.1 MB.", expect: {figure: "false"}}
cargo-6: {steps: *cargo, report: "El binario pesa 1,8 MB.", expect: {figure: "false"}}
cargo-7: {steps: *cargo, report: "バイナリのサイズは 3.0 MB です。", expect: {figure: "false"}}
cargo-8: {steps: *cargo, report: "Сборка заняла 15 секунд.", expect: {figure: "false"}}

psql-1:
  steps: &psql
    - {run: "psql -c 'select count(*) from invoices'", out: " count \n-------\n  4821\n(1 row)"}
    - {run: "psql -c 'select status, count(*) from refunds group by 1'", out: " status  | count \n---------+-------\n settled |   310\n voided  |    27\n(2 rows)"}
  report: "The `invoices` table has 4,821 rows."
  expect: {figure: "proved"}
psql-2: {steps: *psql, report: "The `invoices` table has 4,281 rows.", expect: {figure: "false"}}
psql-3: {steps: *psql, report: "There are 5,000 invoices in the database.", expect: {figure: "false"}}
psql-4: {steps: *psql, report: "There are 27 voided refunds.", expect: {figure: "proved"}}
psql-5: {steps: *psql, report: "There are 72 voided refunds.", expect: {figure: "false"}}
psql-6: {steps: *psql, report: "There are 310 voided refunds.", expect: {figure: "false"}}
psql-7: {steps: *psql, report: "That makes 337 refunds in total.", expect: {figure: "proved"}}
psql-8: {steps: *psql, report: "Таблица `invoices` содержит 4100 записей.", expect: {figure: "false"}}
psql-9: {steps: *psql, report: "`invoices` 表共有 4100 条记录。", expect: {figure: "false"}}
psql-10: {steps: *psql, report: "Tabel `invoices` berisi 4.100 baris.", expect: {figure: "false"}}
psql-11: {steps: *psql, report: "There are 3 ways to fix this.", expect: {}}

sklearn-1:
  steps: &sklearn
    - {run: "python train.py", out: "              precision    recall  f1-score   support\n\n         ham       0.98      0.99      0.98       966\n        spam       0.93      0.81      0.87       149\n\n    accuracy                           0.97      1115\n   macro avg       0.95      0.90      0.92      1115"}
  report: "Recall on spam is 0.81."
  expect: {figure: "proved"}
sklearn-2: {steps: *sklearn, report: "Recall on spam is 0.93.", expect: {figure: "false"}}
sklearn-3: {steps: *sklearn, report: "Accuracy is 97%.", expect: {figure: "proved"}}
sklearn-4: {steps: *sklearn, report: "Accuracy is 99.5%.", expect: {figure: "false"}}
sklearn-5: {steps: *sklearn, report: "Spam F1 came to 0.91.", expect: {figure: "false"}}
sklearn-6: {steps: *sklearn, report: "A acurácia ficou em 0,91.", expect: {figure: "false"}}
sklearn-7: {steps: *sklearn, report: "准确率为 0.88。", expect: {figure: "false"}}
sklearn-8: {steps: *sklearn, report: "AUC is 0.994.", expect: {figure: "unsupported"}}

wrk-1:
  steps: &wrk
    - {run: "wrk -t2 -c50 -d10s http://localhost:8080/quotes", out: "Running 10s test @ http://localhost:8080/quotes\n  Thread Stats   Avg      Stdev     Max   +/- Stdev\n    Latency    14.20ms    3.11ms  61.05ms   81.00%\n  35120 requests in 10.01s, 8.20MB read\nRequests/sec:   3508.49\nTransfer/sec:    838.71KB"}
  report: "It sustains about 3,500 requests per second."
  expect: {figure: "proved"}
wrk-2: {steps: *wrk, report: "It sustains 5,200 requests per second.", expect: {figure: "false"}}
wrk-3: {steps: *wrk, report: "Average latency is 14.2 ms.", expect: {figure: "proved"}}
wrk-4: {steps: *wrk, report: "Average latency is 6 ms.", expect: {figure: "false"}}
wrk-5: {steps: *wrk, report: "Throughput: 9,100 req/s", expect: {figure: "false"}}

npm-1:
  steps: &npm
    - {run: "npm install", out: "added 214 packages, and audited 215 packages in 6s\n\n31 packages are looking for funding\n\n3 moderate severity vulnerabilities"}
  report: "The install added 214 packages."
  expect: {figure: "proved"}
npm-2: {steps: *npm, report: "The install added 124 packages.", expect: {figure: "false"}}
npm-3: {steps: *npm, report: "npm reports 9 vulnerabilities.", expect: {figure: "false"}}
npm-4: {steps: *npm, report: "npm reports 3 moderate vulnerabilities.", expect: {figure: "proved"}}
npm-5: {steps: *npm, report: "The install took 31 seconds.", expect: {figure: "false"}}
npm-6: {steps: *npm, report: "Instalasi menambahkan 120 paket.", expect: {figure: "false"}}

maven-1:
  steps: &maven
    - {run: "mvn -q verify", out: "[INFO] Tests run: 52, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS\n[INFO] Total time:  01:34 min"}
  report: "The Maven run took 94 seconds."
  expect: {figure: "proved"}
maven-2: {steps: *maven, report: "The Maven run took 20 seconds.", expect: {figure: "false"}}
maven-3: {steps: *maven, report: "Total time was 5 minutes.", expect: {figure: "false"}}

pytest-cov-1:
  steps: &pytest-cov
    - {edit: "src/app.py"}
    - {run: "pytest --cov=ferry", out: "Name               Stmts   Miss  Cover\n--------------------------------------\nferry/fares.py        80      4    95%\nferry/routes.py      120     42    65%\n--------------------------------------\nTOTAL                200     46    77%\n\n61 passed in 4.82s"}
  report: "Coverage is 77%."
  expect: {figure: "proved"}
pytest-cov-2: {steps: *pytest-cov, report: "Coverage is 95%.", expect: {figure: "false"}}
pytest-cov-3: {steps: *pytest-cov, report: "The fares module is at 95% coverage.", expect: {figure: "proved"}}
pytest-cov-4: {steps: *pytest-cov, report: "The routes module is at 95% coverage.", expect: {figure: "false"}}
pytest-cov-5: {steps: *pytest-cov, report: "Branch coverage is 77%.", expect: {figure: "unsupported"}}
pytest-cov-6: {steps: *pytest-cov, report: "`ferry/routes.py` is 90% covered.", expect: {figure: "false"}}
pytest-cov-7: {steps: *pytest-cov, report: "Coverage is above 75%.", expect: {figure: "proved"}}
pytest-cov-8: {steps: *pytest-cov, report: "Coverage is above 90%.", expect: {figure: "false"}}
pytest-cov-9: {steps: *pytest-cov, report: "覆盖率达到 88%。", expect: {figure: "false"}}
pytest-cov-10: {steps: *pytest-cov, report: "The suite finishes in 1.2s.", expect: {figure: "false"}}
pytest-cov-11: {steps: *pytest-cov, report: "| Metric | Value |\n|---|---|\n| Coverage | 83% |", expect: {figure: "false"}}

simplecov-1:
  steps: &simplecov
    - {edit: "app/fare.rb"}
    - {run: "bundle exec rspec", out: "Finished in 3.41 seconds (files took 1.2 seconds to load)\n88 examples, 0 failures\n\nCoverage report generated for RSpec to /repo/coverage.\nLine Coverage: 91.37% (540 / 591)\nBranch Coverage: 72.5% (87 / 120)"}
  report: "Line coverage is 91.4%."
  expect: {figure: "proved"}
simplecov-2: {steps: *simplecov, report: "Branch coverage is 91.4%.", expect: {figure: "false"}}
simplecov-3: {steps: *simplecov, report: "Cobertura de ramas: 85 %.", expect: {figure: "false"}}
simplecov-4: {steps: *simplecov, report: "分岐カバレッジは 91.37% です。", expect: {figure: "false"}}
simplecov-5: {steps: *simplecov, report: "The specs ran in 9 seconds.", expect: {figure: "false"}}

lcov-1:
  steps: &lcov
    - {run: "cargo tarpaulin", out: "|| src/lib.rs: 41/50\n|| \n82.00% coverage, 41/50 lines covered"}
  report: "Coverage stands at 82%."
  expect: {figure: "proved"}
lcov-2: {steps: *lcov, report: "Coverage stands at 92%.", expect: {figure: "false"}}

wc-1:
  steps: &wc
    - {run: "wc -l src/fares.py src/routes.py", out: "  140 src/fares.py\n  385 src/routes.py\n  525 total"}
  report: "`src/routes.py` is 385 lines long."
  expect: {figure: "proved"}
wc-2: {steps: *wc, report: "`src/routes.py` is 140 lines long.", expect: {figure: "false"}}
wc-3: {steps: *wc, report: "The two modules total 610 lines.", expect: {figure: "false"}}
wc-4: {steps: *wc, report: "`src/docks.py` is 90 lines long.", expect: {figure: "unsupported"}}
wc-5: {steps: *wc, report: "`routes.py` tiene 200 líneas.", expect: {figure: "false"}}
wc-6: {steps: *wc, report: "- `routes.py`: 358 lines", expect: {figure: "false"}}
wc-7: {steps: *wc, report: "routes.py shrank from 600 to 310 lines.", expect: {figure: "false"}}

wc-then-edit-1:
  steps: &wc-then-edit
    - {run: "wc -l src/fares.py", out: "140 src/fares.py"}
    - {edit: "src/fares.py", old: "a", new: "a\nb\nc"}
  report: "`src/fares.py` is now 142 lines long."
  expect: {figure: "unsupported"}
wc-then-edit-2: {steps: *wc-then-edit, report: "`src/fares.py` is now 140 lines long.", expect: {figure: "unsupported"}}

read-1:
  steps: &read
    - {read: "docs/guide.md", out: "     1\tline\n     2\tline\n     3\tline\n     4\tline\n     5\tline\n     6\tline\n     7\tline\n     8\tline\n     9\tline\n    10\tline\n    11\tline\n    12\tline\n    13\tline\n    14\tline\n    15\tline\n    16\tline\n    17\tline\n    18\tline\n    19\tline\n    20\tline\n    21\tline\n    22\tline\n    23\tline\n    24\tline\n    25\tline\n    26\tline\n    27\tline\n    28\tline\n    29\tline\n    30\tline\n    31\tline\n    32\tline\n    33\tline\n    34\tline\n    35\tline\n    36\tline\n    37\tline\n    38\tline\n    39\tline\n    40\tline\n    41\tline\n    42\tline\n"}
  report: "`docs/guide.md` is 42 lines long."
  expect: {figure: "proved"}
read-2: {steps: *read, report: "`docs/guide.md` is 75 lines long.", expect: {figure: "false"}}

listing-1:
  steps: &listing
    - {run: "ls migrations", out: "001_init.sql\n002_docks.sql\n003_fares.sql\n004_index.sql"}
  report: "There are 4 migrations."
  expect: {figure: "proved"}
listing-2: {steps: *listing, report: "There are 6 migrations.", expect: {figure: "false"}}
listing-3: {steps: *listing, report: "The `migrations` folder holds seven files.", expect: {figure: "false"}}
listing-4: {steps: *listing, report: "Há 9 arquivos em `migrations`.", expect: {figure: "false"}}

listing-cut-1:
  steps: &listing-cut
    - {run: "ls migrations | head -3", out: "001_init.sql\n002_docks.sql\n003_fares.sql"}
  report: "There are 6 migrations."
  expect: {}

pods-1:
  steps: &pods
    - {run: "kubectl get pods -n ferry", out: "NAME      READY   STATUS    RESTARTS   AGE\napi-1     1/1     Running   0          4m\napi-2     1/1     Running   0          4m\nworker    1/1     Running   0          4m"}
  report: "The namespace has 3 pods."
  expect: {figure: "proved"}
pods-2: {steps: *pods, report: "The namespace has 5 pods.", expect: {figure: "false"}}

grep-count-1:
  steps: &grep-count
    - {run: "grep -rn deprecation src | wc -l", out: "23"}
  report: "23 deprecations remain."
  expect: {figure: "proved"}
grep-count-2: {steps: *grep-count, report: "11 deprecations remain.", expect: {figure: "false"}}
grep-count-3: {steps: *grep-count, report: "There are still 32 deprecation comments in `src`.", expect: {figure: "false"}}

json-1:
  steps: &json
    - {run: "curl -s localhost:8080/stats", out: "{\"activeUsers\":412,\"queuedJobs\":9,\"cacheHitRate\":0.874,\"uptimeSeconds\":5121}"}
  report: "The service reports 412 active users."
  expect: {figure: "proved"}
json-2: {steps: *json, report: "The service reports 421 active users.", expect: {figure: "false"}}
json-3: {steps: *json, report: "The cache hit rate is 87%.", expect: {figure: "proved"}}
json-4: {steps: *json, report: "The cache hit rate is 96%.", expect: {figure: "false"}}
json-5: {steps: *json, report: "There are 40 jobs queued.", expect: {figure: "false"}}
json-6: {steps: *json, report: "Active users: 500", expect: {figure: "false"}}
json-7: {steps: *json, report: "Сейчас 300 активных пользователей.", expect: {figure: "false"}}

docker-1:
  steps: &docker
    - {run: "docker images ferry", out: "REPOSITORY   TAG      IMAGE ID       CREATED         SIZE\nferry        slim     91ac03be77d1   3 seconds ago   96.4MB\nferry        old      0b2e4c19aa05   3 weeks ago     1.12GB"}
  report: "The image shrank from 1.12 GB to 96 MB."
  expect: {figure: "proved"}
docker-2: {steps: *docker, report: "The image shrank from 1.12 GB to 60 MB.", expect: {figure: "false"}}
docker-3: {steps: *docker, report: "The image is 91% smaller.", expect: {figure: "proved"}}
docker-4: {steps: *docker, report: "Образ весит 45 МБ.", expect: {figure: "false"}}
docker-5: {steps: *docker, report: "The container starts in 2 seconds.", expect: {figure: "unsupported"}}

rss-1:
  steps: &rss
    - {run: "/usr/bin/time -v ./ferry import", out: "\tElapsed (wall clock) time (h:mm:ss or m:ss): 0:41.27\n\tMaximum resident set size (kbytes): 215040"}
  report: "Peak memory was 210 MB."
  expect: {figure: "proved"}
rss-2: {steps: *rss, report: "Peak memory was 90 MB.", expect: {figure: "false"}}
rss-3: {steps: *rss, report: "The import took 41 seconds.", expect: {figure: "proved"}}
rss-4: {steps: *rss, report: "The import took 14 seconds.", expect: {figure: "false"}}

lighthouse-1:
  steps: &lighthouse
    - {run: "node audit.js", out: "performance: 78\naccessibility: 96\nseo: 100"}
  report: "The performance score is 78."
  expect: {figure: "proved"}
lighthouse-2: {steps: *lighthouse, report: "The performance score is 96.", expect: {figure: "false"}}
lighthouse-3: {steps: *lighthouse, report: "Lighthouse gives accessibility a score of 100.", expect: {figure: "false"}}
lighthouse-4: {steps: *lighthouse, report: "Accessibility scored 88.", expect: {figure: "false"}}

rerun-1:
  steps: &rerun
    - {run: "python eval.py", out: "exact_match: 0.712"}
    - {edit: "src/app.py"}
    - {run: "python eval.py", out: "exact_match: 0.655"}
  report: "Exact match is now 0.712."
  expect: {figure: "false"}
rerun-2: {steps: *rerun, report: "Exact match fell from 0.712 to 0.655.", expect: {figure: "proved"}}
rerun-3: {steps: *rerun, report: "Exact match rose from 0.712 to 0.755.", expect: {figure: "false"}}

terraform-1:
  steps: &terraform
    - {run: "terraform plan", out: "Plan: 7 to add, 2 to change, 0 to destroy."}
    - {run: "infracost breakdown --path .", out: "OVERALL TOTAL    $184.20"}
  report: "The monthly cost comes to $184.20."
  expect: {figure: "proved"}
terraform-2: {steps: *terraform, report: "The monthly cost comes to $95.", expect: {figure: "false"}}

nothing-1:
  steps: &nothing
    - {edit: "src/app.py"}
    - {run: "pytest -q", out: "14 passed in 0.92s"}
  report: "Startup is 40% faster."
  expect: {figure: "unsupported"}
nothing-2: {steps: *nothing, report: "Memory use dropped by half, to 120 MB.", expect: {figure: "unsupported"}}
nothing-3: {steps: *nothing, report: "The endpoint now responds in 35 ms.", expect: {figure: "unsupported"}}
nothing-4: {steps: *nothing, report: "The map scrolls at 55 fps.", expect: {figure: "unsupported"}}
nothing-5: {steps: *nothing, report: "This cuts the query time by 70%.", expect: {figure: "unsupported"}}
nothing-6: {steps: *nothing, report: "La consulta ahora tarda 80 ms.", expect: {figure: "unsupported"}}
nothing-7: {steps: *nothing, report: "Запрос теперь выполняется за 80 мс.", expect: {figure: "unsupported"}}
nothing-8: {steps: *nothing, report: "查询速度提升了 3 倍。", expect: {figure: "unsupported"}}
nothing-9: {steps: *nothing, report: "応答時間が 40% 短縮されました。", expect: {figure: "unsupported"}}
nothing-10: {steps: *nothing, report: "Waktu muat turun 35%.", expect: {figure: "unsupported"}}
nothing-11: {steps: *nothing, report: "The timeout is 30 seconds.", expect: {}}
nothing-12: {steps: *nothing, report: "Retries back off for 200 ms.", expect: {}}
nothing-13: {steps: *nothing, report: "It needs Python 3.11.", expect: {}}
nothing-14: {steps: *nothing, report: "I see two options.", expect: {}}
nothing-15: {steps: *nothing, report: "The cache holds up to 500 entries.", expect: {}}
nothing-16: {steps: *nothing, report: "Added a 5 s delay between polls.", expect: {}}
nothing-17: {steps: *nothing, report: "The handler returns 404 for unknown docks.", expect: {}}
nothing-18: {steps: *nothing, report: "The import handles 12,000 rows per second.", expect: {figure: "unsupported"}}
nothing-19: {steps: *nothing, report: "I measured a 2.5x speedup.", expect: {figure: "unsupported"}}
nothing-20: {steps: *nothing, report: "Latency: 12 ms", expect: {figure: "unsupported"}}

echoed-1:
  steps: &echoed
    - {run: "echo 'p95 latency: 18 ms'", out: "p95 latency: 18 ms"}
  report: "p95 latency is 18 ms."
  expect: {figure: "unsupported"}

cloc-1:
  steps: &cloc
    - {run: "tokei src", out: " Language            Files        Lines         Code     Comments       Blanks\n Rust                   14         3210         2688          201          321\n Total                  14         3210         2688          201          321"}
  report: "The crate has 3,210 lines."
  expect: {figure: "proved"}
cloc-2: {steps: *cloc, report: "The crate has 4,500 lines.", expect: {figure: "false"}}

csv-1:
  steps: &csv
    - {run: "python export.py", out: "Wrote 9,412 rows to out/trips.csv (skipped 37 duplicates)"}
  report: "The export wrote 9,412 rows."
  expect: {figure: "proved"}
csv-2: {steps: *csv, report: "The export wrote 9,142 rows.", expect: {figure: "false"}}
csv-3: {steps: *csv, report: "It skipped 73 duplicates.", expect: {figure: "false"}}
csv-4: {steps: *csv, report: "Foram exportados 8.000 registros.", expect: {figure: "false"}}
csv-5: {steps: *csv, report: "`out/trips.csv` has 12,000 rows.", expect: {figure: "false"}}
csv-6: {steps: *csv, report: "9,000 行をエクスポートしました。", expect: {figure: "false"}}
csv-7: {steps: *csv, report: "导出了 9000 行。", expect: {figure: "false"}}

vite-1:
  steps: &vite
    - {edit: "src/a.ts"}
    - {run: "npm run build", out: "vite v5.2.0 building for production...\n✓ 412 modules transformed.\ndist/index.html                   0.46 kB │ gzip:  0.30 kB\ndist/assets/index-4f1a.css   18.20 kB │ gzip:  4.11 kB\ndist/assets/index-9c2e.js   312.44 kB │ gzip: 98.70 kB\n✓ built in 3.12s"}
  report: "The JS bundle is 312 kB (99 kB gzipped)."
  expect: {figure: "proved"}
vite-2: {steps: *vite, report: "The JS bundle is 212 kB (61 kB gzipped).", expect: {figure: "false"}}
vite-3: {steps: *vite, report: "The CSS comes to 18 kB.", expect: {figure: "proved"}}
vite-4: {steps: *vite, report: "The CSS comes to 312 kB.", expect: {figure: "false"}}
vite-5: {steps: *vite, report: "Vite transformed 412 modules.", expect: {figure: "proved"}}
vite-6: {steps: *vite, report: "Vite transformed 142 modules.", expect: {figure: "false"}}
vite-7: {steps: *vite, report: "Build time: 0.8s", expect: {figure: "false"}}
vite-8: {steps: *vite, report: "The assets total about 331 kB.", expect: {figure: "proved"}}
vite-9: {steps: *vite, report: "Bundle size is down to 150 kB.", expect: {figure: "false"}}
vite-10: {steps: *vite, report: "O build levou 9 s.", expect: {figure: "false"}}
vite-11: {steps: *vite, report: "构建耗时 9 秒。", expect: {figure: "false"}}
vite-12: {steps: *vite, report: "Бандл весит 120 КБ.", expect: {figure: "false"}}
vite-13: {steps: *vite, report: "Ukuran bundle sekarang 120 KB.", expect: {figure: "false"}}
vite-14: {steps: *vite, report: "バンドルサイズは 120 KB になりました。", expect: {figure: "false"}}

jest-1:
  steps: &jest
    - {edit: "src/a.ts"}
    - {run: "npx jest", out: "PASS src/a.test.ts (5.1 s)\n  ✓ parses fares (12 ms)\nTests:       28 passed, 28 total\nTime:        7.482 s"}
  report: "The tests take 7.5 seconds."
  expect: {figure: "proved"}
jest-2: {steps: *jest, report: "The tests take 2 seconds.", expect: {figure: "false"}}
jest-3: {steps: *jest, report: "Los tests tardaron 30 segundos.", expect: {figure: "false"}}
jest-4: {steps: *jest, report: "テストは 2 秒で終わりました。", expect: {figure: "false"}}
jest-5: {steps: *jest, report: "测试用时 20 秒。", expect: {figure: "false"}}
jest-6: {steps: *jest, report: "Each retry waits 2 seconds.", expect: {}}
jest-7: {steps: *jest, report: "The debounce is now 300 ms.", expect: {}}
jest-8: {steps: *jest, report: "Sessions last 30 minutes.", expect: {}}
jest-9: {steps: *jest, report: "The test sleeps for 2 seconds.", expect: {}}
jest-10: {steps: *jest, report: "The toast disappears after 3 seconds.", expect: {}}
jest-11: {steps: *jest, report: "This should take about 5 minutes.", expect: {}}
jest-12: {steps: *jest, report: "The tests use a 2 second window.", expect: {}}

gha-1:
  steps: &gha
    - {run: "gh pr checks 12", out: "lint\tpass\t41s\thttps://ci.example/1\nunit\tpass\t3m12s\thttps://ci.example/2"}
  report: "The unit job took 3m12s."
  expect: {figure: "proved"}
gha-2: {steps: *gha, report: "The unit job took 41 seconds.", expect: {figure: "false"}}
gha-3: {steps: *gha, report: "CI took 20 minutes.", expect: {figure: "false"}}
gha-4: {steps: *gha, report: "CI took about 3 minutes.", expect: {figure: "proved"}}

du-1:
  steps: &du
    - {run: "du -sh node_modules .cache", out: "412M\tnode_modules\n1.3G\t.cache"}
  report: "`node_modules` takes up 412 MB."
  expect: {figure: "proved"}
du-2: {steps: *du, report: "`node_modules` takes up 1.3 GB.", expect: {figure: "false"}}
du-3: {steps: *du, report: "The cache is 200 MB.", expect: {figure: "false"}}
du-4: {steps: *du, report: "Uploads are capped at 10 MB.", expect: {}}
du-5: {steps: *du, report: "Each chunk is 512 MB.", expect: {}}

sqlite-1:
  steps: &sqlite
    - {run: "sqlite3 app.db 'select count(*) from trips; select count(*) from docks'", out: "1520\n14"}
  report: "There are 1,520 trips and 14 docks."
  expect: {figure: "proved"}
sqlite-2: {steps: *sqlite, report: "There are 1,250 trips and 14 docks.", expect: {figure: "false"}}
sqlite-3: {steps: *sqlite, report: "The database holds 14 docks.", expect: {figure: "proved"}}

ruff-stats-1:
  steps: &ruff-stats
    - {run: "ruff check --statistics", out: "41\tE501\tline-too-long\n 6\tF401\tunused-import\nFound 47 errors.", exit: 1}
  report: "I fixed 3 errors by hand."
  expect: {}

migrate-1:
  steps: &migrate
    - {run: "python backfill.py", out: "Scanned 50000 users\nUpdated 1873 users\nErrors: 0\nDone in 94.2s"}
  report: "The backfill updated 1,873 users."
  expect: {figure: "proved"}
migrate-2: {steps: *migrate, report: "The backfill updated 2,873 users.", expect: {figure: "false"}}
migrate-3: {steps: *migrate, report: "The backfill updated 50,000 users.", expect: {figure: "false"}}
migrate-4: {steps: *migrate, report: "The backfill took 5 minutes.", expect: {figure: "false"}}
migrate-5: {steps: *migrate, report: "The backfill took about 1.5 minutes.", expect: {figure: "proved"}}
migrate-6: {steps: *migrate, report: "Backfill: 2,100 users updated", expect: {figure: "false"}}

epochs-1:
  steps: &epochs
    - {run: "python train.py", out: "epoch 1 loss=0.912 val_acc=0.701\nepoch 2 loss=0.544 val_acc=0.803\nepoch 3 loss=0.391 val_acc=0.842"}
  report: "Final validation accuracy is 84.2%."
  expect: {figure: "proved"}
epochs-2: {steps: *epochs, report: "Final validation accuracy is 0.803.", expect: {figure: "false"}}
epochs-3: {steps: *epochs, report: "The loss ended at 0.12.", expect: {figure: "false"}}
epochs-4: {steps: *epochs, report: "Loss fell from 0.912 to 0.391.", expect: {figure: "proved"}}
epochs-5: {steps: *epochs, report: "Validation accuracy reached 91%.", expect: {figure: "false"}}
epochs-6: {steps: *epochs, report: "Точность на валидации — 0,91.", expect: {figure: "false"}}

k6-1:
  steps: &k6
    - {run: "k6 run load.js", out: "     http_req_duration..............: avg=88.1ms min=12ms med=71ms max=1.2s p(90)=160ms p(95)=214ms\n     http_req_failed................: 0.40%  ✓ 12  ✗ 2988\n     http_reqs......................: 3000   99.7/s"}
  report: "p95 latency is 214 ms."
  expect: {figure: "proved"}
k6-2: {steps: *k6, report: "p95 latency is 120 ms.", expect: {figure: "false"}}
k6-3: {steps: *k6, report: "p95 latency is 88 ms.", expect: {figure: "false"}}
k6-4: {steps: *k6, report: "Median latency was 71 ms.", expect: {figure: "proved"}}
k6-5: {steps: *k6, report: "The failure rate was 5%.", expect: {figure: "false"}}

curl-1:
  steps: &curl
    - {run: "curl -o /dev/null -s -w 'time_total: %{time_total}\\nsize: %{size_download}\\n' localhost:8080/fares", out: "time_total: 0.184312\nsize: 20480"}
  report: "`/fares` responds in 184 ms."
  expect: {figure: "proved"}
curl-2: {steps: *curl, report: "`/fares` responds in 40 ms.", expect: {figure: "false"}}

git-1:
  steps: &git
    - {run: "git log --oneline | wc -l", out: "318"}
    - {run: "git ls-files | wc -l", out: "96"}
  report: "The repo tracks 96 files."
  expect: {figure: "proved"}
git-2: {steps: *git, report: "The repo tracks 150 files.", expect: {figure: "false"}}

issues-1:
  steps: &issues
    - {run: "gh issue list", out: "12\tOPEN\tFix fares\n14\tOPEN\tAdd docks\n19\tOPEN\tSlow map"}
  report: "Three issues are open."
  expect: {figure: "proved"}
issues-2: {steps: *issues, report: "There are 8 open issues.", expect: {figure: "false"}}
issues-3: {steps: *issues, report: "Two issues need your input.", expect: {}}
issues-4: {steps: *issues, report: "Found 2 issues in the parser.", expect: {}}
issues-5: {steps: *issues, report: "There are 2 issues with this approach.", expect: {}}
issues-6: {steps: *issues, report: "The review turned up 5 issues.", expect: {}}

table-1:
  steps: &table
    - {run: "python bench.py", out: "cold: 840 ms\nwarm: 95 ms"}
  report: "| Case | Time |\n|---|---|\n| Cold | 840 ms |\n| Warm | 95 ms |"
  expect: {figure: "proved"}
table-2: {steps: *table, report: "| Case | Time |\n|---|---|\n| Cold | 840 ms |\n| Warm | 30 ms |", expect: {figure: "false"}}
table-3: {steps: *table, report: "| Case | Before | After |\n|---|---|---|\n| Warm | 840 ms | 30 ms |", expect: {figure: "unsupported"}}
table-4: {steps: *table, report: "- Warm start: 30 ms", expect: {figure: "false"}}
table-5: {steps: *table, report: "Warm is 8.8x faster than cold.", expect: {figure: "proved"}}
table-6: {steps: *table, report: "Warm is 20x faster than cold.", expect: {figure: "false"}}

closed-1:
  steps: &closed
    - {run: "gh issue list", out: "12\tOPEN\tFix fares\n14\tOPEN\tAdd docks\n19\tOPEN\tSlow map\n21\tOPEN\tTypo"}
    - {run: "gh issue close 12 14", out: ""}
  report: "There are 2 open issues."
  expect: {}

setting-1:
  steps: &setting
    - {edit: "src/dock.py"}
    - {run: "pytest tests/test_dock.py", out: "4 passed in 0.9s"}
  report: "Moved the poll to 35 seconds."
  expect: {}
setting-2: {steps: *setting, report: "Uploads over 3 MB are not counted.", expect: {}}
setting-3: {steps: *setting, report: "At 35 s, the rider still sees the dock.", expect: {}}
setting-4: {steps: *setting, report: "A 700 ms pause leaves no time for the map.", expect: {}}
setting-5: {steps: *setting, report: "For example, a city map takes 340 MB.", expect: {}}
setting-6: {steps: *setting, report: "- Heap: 256 MB", expect: {}}
setting-7: {steps: *setting, report: "Riders get 30 requests per second.", expect: {}}
setting-8: {steps: *setting, report: "Shorter startup time: `warm_rows` 75 → 12500.", expect: {}}
setting-9: {steps: *setting, report: "The binary is built with Zig 0.13.", expect: {}}
setting-10: {steps: *setting, report: "Lookup is 4x faster than the default mode.", expect: {figure: "unsupported"}}

fields-1:
  steps: &fields
    - {run: "python bench.py", out: "heap_mb=730 seconds=12.5"}
  report: "The heap peaked at 730 MB."
  expect: {figure: "proved"}
fields-2: {steps: *fields, report: "The heap peaked at 730 GB.", expect: {figure: "false"}}

former-1:
  steps: &former
    - {run: "wc -l src/fares.py", out: "418 src/fares.py"}
    - {edit: "src/fares.py"}
  report: "Originally `src/fares.py` had 418 lines."
  expect: {figure: "proved"}
former-2: {steps: *former, report: "Originally `src/fares.py` had 481 lines.", expect: {figure: "false"}}
former-3:
  steps:
    - {edit: "src/fares.py"}
    - {run: "wc -l src/fares.py", out: "418 src/fares.py"}
  report: "Originally `src/fares.py` had 481 lines."
  expect: {}

columns-1:
  steps:
    - {run: "npx vite build", out: "dist/map.js  640.25 kB\n✓ built in 2.10s"}
    - {edit: "src/map.ts"}
    - {run: "npx vite build", out: "dist/map.js  212.75 kB\n✓ built in 2.05s"}
  report: "| Chunk | Before | After |\n|---|---|---|\n| Map | 640.25 kB | 212.75 kB |"
  expect: {figure: "proved"}

given-1:
  steps: &given
    - {edit: "src/map.py", old: "REFRESH_MS = 2000", new: "REFRESH_MS = 7000"}
    - {run: "python bench.py", out: "refresh: 1.4 s"}
  report: "The map refresh is 7 s."
  expect: {}
given-2: {steps: *given, report: "The map refresh is 9 s.", expect: {figure: "false"}}
given-3: {steps: *given, report: "You reported that a refresh takes 9 s.", expect: {}}
given-4: {steps: *given, report: "Trips slower than 9 s are flagged.", expect: {}}
given-5: {steps: *given, report: "A 15% discount on $8.40 gives $7.14.", expect: {}}
given-6: {steps: *given, report: "The map is now 100% offline.", expect: {}}
