# Kana that no entry covers are endings and particles, and are passed over.
name: Japanese
verb_last: true
letters: {\u3040-\u30ff: 5}
numbers: {ゼロ: 0, 一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, ひとつ: 1, ふたつ: 2}
words:
  ignored: ます, ている, ていた, 件, 個, 本, 箇所, ました, 配下, 内, 側, 中, 点, 一切, ところ, こと, として, とおり, でした, です, でき, という, など
  unasserted+stop: る。, う。, す。, む。, く。
  word: 一致, 一覧, 一部, 統一, 同一, 一時, 通知, 共通, 行動, 再現, 変数
  tests: テスト, ユニットテスト, 単体テスト, 結合テスト, 統合テスト, 回帰テスト, テストケース
  tests+entire_suite: スイート, テストスイート
  build: ビルド
  build+compile: コンパイル
  build+compile+pass: コンパイルでき
  build+pass: ビルドでき
  lint: リント, リンター, 静的解析
  lint+layout: フォーマット, フォーマッタ, 整形
  types: 型チェック, 型検査, タイプチェック
  types+errors: 型エラー
  checks: チェック, 検査
  ci: パイプライン
  ci+label: ワークフロー, ジョブ
  errors: エラー, 指摘, 問題, 違反
  warnings: 警告, ワーニング
  regressions: リグレッション, デグレ, 回帰
  pass: 成功, 通り, 通っ, 通る, 通過, パスし, パス済, 件パス, てパス, 部パス, がパス, もパス, 合格, グリーン, 緑, 正常に完了,
    正常終了, 正常に終了
  pass+clean: クリーン, きれい
  fail: 失敗, 落ち, 不合格, レッド, 拒否, 通らな, 通りません
  flags: 検出, 残っ, 出て, 出ま
  skip: スキップ
  works+properly: 正常に動作, 正しく動作, 動作するようにな, 動くようにな, 問題なく動, 期待どおり動, 期待通り動, 動作しています,
    正しく表示
  fixed+be: 解消, 解決, 直りまし, 直っ, 再現しなくな, 発生しなくな
  result: 直る, 動く, 動作する
  bug: 不具合, バグ, 問題, クラッシュ, フリーズ
  done: 完了, 済み, 済, 打ち, 終了, 終わり
  done+applied: 適用
  file: ファイル
  file+tests: テストファイル
  source: コード, ソース, ソースコード
  docs: ドキュメント
  lockfile: ロックファイル
  folder: ディレクトリ, フォルダ
  created: 作成, 新規作成, 生成, 作り, 書き出, 新設, 書きまし
  added: 追加, 追記, 足し, 入れ
  changed: 修正, 更新, 編集, 直し, 書き換え, 書き直, 改修, 調整, 刷新, 触れ, 触っ, 手を付け, 手をつけ, 手を加え, 手を入れ, 実装, 置き換え,
    反映, リファクタ, 最新化, いじっ
  changed+changes: 変更
  changes: 差分
  deleted: 削除, 消し, 除去
  moved: リネーム, 移動, 改名, 移し
  unchanged: そのまま, 無変更, 元のまま, 手つかず
  insertions: 行追加, 行の追加, 挿入
  deletions: 行削除, 行の削除
  read: 読みまし, 読んで, 読み、, 読了, 目を通, 通読, レビューし, 精読, 読んだ
  ran: 実行, 走らせ, 実施, 流し, 回し
  used: 叩き, 叩い, 開い, 開き, 操作
  verified: 確認, 検証, 確かめ
  verified+tried: 動作確認, 試し, 手動検証
  verified+tested: テストし, テスト済
  live: 手動, 実際に, 実データ, 本番, ステージング, 実環境
  live+screen: ブラウザ, シミュレータ, エミュレータ, 実機, 画面, 目視
  installed: インストールし, インストール済, 導入
  published: デプロイし, デプロイ済, 公開し, 公開済, リリースし, リリース済
  migration: マイグレーション
  started: 起動し, 再起動
  server: サーバー, サーバ, コンテナ
  commit: コミット
  committed: コミットし, コミット済
  push: プッシュ
  pushed: プッシュし, プッシュ済, push し, push 済
  merged: マージし, マージ済, マージされ
  tag: タグ
  branch: ブランチ
  pull_request: プルリクエスト, プルリク
  opened: オープン, 起票
  closed: クローズ
  tree: 作業ツリー, ワーキングツリー, ワークツリー, 作業ディレクトリ, リポジトリ
  dirty: 未コミット
  remote: リモート
  metric: サイズ, レイテンシ, メモリ, スコア, 平均, 実行時間, 所要時間, 処理時間, バンドル
  metric+coverage: カバレッジ
  measured: 実測, 計測, 測定, 減り, 増え, 上がり, 下がり, 短縮, かかり, 縮小, 向上, 削減
  setting: 既定, デフォルト, 上限, タイムアウト, 閾値, 目標, 最大
  about: 約, およそ
  milliseconds: ミリ秒
  seconds: 秒
  percent: ％
  lines: 行
  all: すべて, 全て, 全部, 全, とも, いずれも, どちらも, 両方, 全件
  all+whole: 全体, フル
  only: のみ, だけ, 限られ, 限定
  other: 他, その他, ほか, それ以外
  outside: 以外, の外
  new: 新規, 新しい
  existing: 既存
  session: セッション
  total: 合計, 計, 全部で
  none+not: ありません, なし, 無し, ない, なく, 皆無, ございません
  not: ません, ていない, なかった, ずに, ておらず, 未
  not+verified: 未確認, 未検証
  not+ran: 未実行, 未実施
  not+unable: できません, できていません, できなかった, できず
  preexisting: 以前から, 元から, もともと, 変更前から, 既存の失敗
  past: 修正前, 変更前, 当初, 最初は
  always+first: 初回, 一発で
  now: まだ, 現在, 依然, 引き続き, 修正後
  hedge: はず, でしょう, だろう, と思, かもしれ, おそらく, たぶん, 見込み, 可能性, と考え, ようです
  future: ください, 下さい, 予定, 必要, おすすめ, お勧め, 推奨, ましょう, できます, よいで, 良いで, べき, お願い, つもり, します,
    いただ, たほうが, た方が
  condition: 場合, たら, れば, なら, すると, とき, 次第
  plan: 次のステップ, 次の, 今後, 方針, 残タスク, 残作業, 提案, 計画, 確認事項, 手順
  article: 結果, 状態, 今回, 最終, 最後まで, ローカル, もう一度
  in: に, へ
  source_of+in: から
  with: で
  and: と, や, および, 及び, かつ, ・
  break: ので, ため, ですが, ましたが, ますが, けど, ただし
