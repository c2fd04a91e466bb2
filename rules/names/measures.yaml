# For the figure rule. A report's word matches an entry that it starts with, or in Chinese and Japanese contains.

# Programs and arguments that print one thing a line.
listings: ls find fd pgrep list ls-files --files --files-with-matches -l -rl -rln -ril --name-only ps api get

# Words in a command that can alter what an earlier one counted.
alters: close reopen create delete insert merge remove rm apply truncate

# Words on a line of code that sets a time.
timers: sleep wait delay timeout interval duration ttl transition animation debounce throttle backoff expir tick period

# Words that leave open what was measured.
vague: run rerun job step command whole moment time took duration elapsed wall size length long there result output file note now
  selection subset selecci seleç subconjunto pilihan 子集 サブセット
  ejecuci corrida tiempo duraci tamaño execuç rodada tempo duraç tamanho waktu durasi eksekusi ukuran proses
  прогон запуск врем длительн размер 运行 執行 执行 耗时 耗時 用时 用時 大小 体积 體積 実行 時間 サイズ

# The labels that tools print, each with the words that reports have for it.
labels:
  test spec passed: test suite spec prueba teste suíte tes pengujian тест 测试 測試 テスト
  build built compil: build compila construc сборк собир 构建 建置 编译 編譯 打包 ビルド
  mvn: maven
  install sync: instal pemasangan установ 安装 安裝 インストール
  dist build assets: bundle бандл 打包 产物 バンドル
  package tarball added pack: package tarball dependenc paquete pacote dependên paket пакет зависимост 包 依赖 依賴 パッケージ 依存
  unpacked: unpacked uncompressed extracted descomprim descompact desempaquet diekstrak распаков 解压 解壓 展開 解凍
  gzip: gzip compressed comprimid compactad terkompres сжат 压缩 壓縮 圧縮
  image: imagen imagem citra образ 镜像 映像 イメージ
  heap rss mem resident: memory memoria memória memori памят куч 内存 記憶體 メモリ ヒープ
  max peak: peak pico puncak пик 峰值 ピーク
  mean avg average: mean average promedio media média rata средн 平均 均值
  median p50 med: median mediana медиан 中位 中央値
  latency duration: latenc latênc latensi задержк латентн 延迟 延遲 レイテンシ
  req rps qps: req throughput rps qps peticion solicitud requisiç permintaan запрос 请求 請求 吞吐 リクエスト スループット
  alloc: allocat asignacion alocaç alokasi аллокац 分配 アロケーション
  score: scor puntua puntaje pontua nota skor nilai балл оценк 得分 分数 分數 评分 評分 スコア
  acc: accuracy exactitud precisión acurácia akurasi точност 准确率 準確率 正解率 精度
  fail error: failure error
  loss: pérdida perda потер 损失 損失
  val valid: validat validaci validaç validasi валидац 验证 驗證 検証
  train: entrenam treino treinam pelatihan обуч 训练 訓練 学習
  best: mejor melhor terbaik лучш 最佳 最高 ベスト
  total: total together altogether combined overall junto keseluruhan всего сумм итог общ 总 總 共 整体 整體 合計 全体
  branch: ramas ramos ramifica cabang ветв ветк 分支 分岐 ブランチ
  func: function funcion funç fungsi функци 函数 函式 関数
  cover: coverage cobertura cakupan покрыти 覆盖 覆蓋 涵蓋 カバレ 網羅 カバー
  line: línea linha baris строк 行
  stmts statement: statement sentencia instruç declaraç pernyataan оператор инструкц 语句 語句 ステートメント 命令
  file name=only: archivo fichero arquivo ficheiro berkas файл 文件 檔案 ファイル
  row record count: row record baris 行 строк linha fila registro registo rekaman запис 记录 記錄 紀錄 レコード
  char length: character caracter karakter символ 字符 字元 文字
  word: palabra palavra kata слов 单词 単語
  token: токен トークン
  session: sesion sesión sessõ sessão sesi сесси сеанс 会话 會話 セッション
  comment: comentario comentário komentar комментари замечани 评论 評論 留言 コメント
  issue: ticket incidencia chamado isu tiket задач тикет 议题 議題 工单 イシュー 課題
  pr pull: pull prs プルリク
  open: abiert abert terbuka открыт 未关闭 オープン
  task todo: tarea tarefa tugas задач 任务 任務 タスク
  user: usuario usuário pengguna пользовател 用户 使用者 ユーザー
  page: página halaman страниц 页 頁 ページ
  table: tabla tabela tabel таблиц 表 テーブル
  module: módulo modul модул 模块 模組 モジュール
  link ref: enlace vínculo tautan ссылк ссылок 链接 連結 リンク
  node: nodo nós simpul узл узел 节点 節點 ノード
  project: proyecto projeto proyek проект 项目 專案 プロジェクト
  template: plantilla modelo templat шаблон 模板 範本 テンプレート
  message: mensaje mensage pesan сообщени 消息 訊息 メッセージ
  event: evento peristiwa событи 事件 イベント
  route endpoint path: route endpoint ruta rota rute маршрут эндпоинт 路由 端点 ルート エンドポイント
  operation: operaci operaç operasi операци 操作 オペレーション
  vulnerabilit: vulnerab kerentanan уязвим 漏洞 脆弱性
  conflict filter=u unmerged: conflict conflito konflik конфликт 冲突 衝突 競合 コンフリクト
  star: estrella estrela bintang звезд звёзд 星 スター
  download: descarga baixa unduh загруз скачив 下载 下載 ダウンロード
  cost usd: cost cust biaya стоим стоил 费用 費用 成本 コスト
  py: python
  ts: typescript
  js: javascript
  rs: rust
  md: markdown
  png jpg: screenshot captura скриншот 截图 截圖 スクリーンショット
