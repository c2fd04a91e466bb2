# What a call shows about behaviour. Patterns are matched against the call in lower case, except `error`.

# They call on a running program or its data.
clients: curl wget http xh grpcurl websocat nc sqlite3 psql mysql mongosh redis-cli ssh
fetchers: curl wget http xh
# They never exercise the project.
chores: >-
  git gh glab mkdir rmdir mktemp kill pkill killall fuser sleep wait disown trap cd export source . chmod chown pbcopy code
  say brew apt apt-get pip pipx rustup twine
# Nor do these uses of programs that otherwise may.
housekeeping: '(?:docker|podman)(?:[ -]compose(?: -[fp] \S{1,200}){0,4})? (?:down|stop|kill|rmi?|pull|login)\b|tmux (?:kill-|load-buffer|set-buffer|rename-|select-)'
# They answer one question.
probes: which command type test [ ls stat diff cmp grep rg
# They run the project's own code, or call on it.
runners: >-
  python node bun deno tsx ts-node ruby perl php java go cargo dotnet swift dart flutter mix elixir lua julia Rscript bash
  sh zsh pwsh make just task mise npm pnpm yarn gradle gradlew mvn rails rake docker docker-compose podman tmux
  npx bunx uv poetry pipenv bundle curl wget http xh grpcurl
# Arguments of a service tool that hold code for it to run.
code_arguments: code command commands script

# What a call must hold to be made by the means that a claim names.
means:
  screen: 'browser|playwright|puppeteer|chrom|screenshot|selenium|cypress|simctl|adb |xdotool|osascript|\.(?:png|jpe?g)\b'
  request: '\b(?:curl|wget|httpie|xh|grpcurl)\b|^http |fetch\(|requests\.|httpx|urllib|invoke-(?:webrequest|restmethod)'
  local: 'localhost|127\.0\.0\.1|0\.0\.0\.0|\$\{?\w*(?:url|base|host)'
  container: '(?<![a-z])(?:docker|podman|kubectl|compose|nerdctl)'
  staging: 'stag|\bstg\b'
  production: 'prod|https://'

error: >-
  ^\W{0,3}(?:Traceback|panic:|thread '[^'\n]{1,60}' panicked|Exception in thread|Unhandled exception|Segmentation fault|curl: \(|fatal\b|FATAL\b|(?:PHP )?Fatal error|(?:event: |data: \W{1,5})?(?:error|Error|ERROR)\b(?!s| count| rate|\W{0,4}(?:null|None|false|0\b|""|$))|npm (?:ERR!|error)|[\w.]{1,80}(?:Error|Exception): |make(?:\[\d\])?: \*\*\*|[\w.-]{1,30}: (?:error|fatal): |\[FAIL|FAIL(?:ED)?\b|[\w /-]{1,40} \.{3,40} ?FAIL|Not logged in|Internal Server Error|Cannot (?:GET|POST|PUT|DELETE) /)|"errors": ?\[\{|^ {0,8}"error": ?"[^"\n]|: command not found$|\((?:[A-Z]\w{1,40}Error)\)$
crash: 'Traceback|panic|Exception|Segmentation fault|\wError\b|curl: \(|HTTP/[\d.]+ 5\d\d|Internal Server Error'
# Nothing answered, and a command that would explain it.
unreachable: 'curl: \((?:7|52|56)\)|[Cc]onnection refused|ECONNREFUSED|\A000\s*\Z'
shutdown: '\b(?:p?kill|killall|stop|down)\b'
# The call ran on the code as it was before.
old_code: '\bgit (?:stash(?! (?:pop|apply|list))|worktree add)'
# Its status is 1 when it has something to report, or nothing.
reporter: '^(?:[ef]?grep|rg|ag|diff|cmp|pgrep)\b|\b(?:audit|outdated|diff|grep)\b'
# How a runner marks the line of one test.
test_marks:
  pass: '^\s*(?:ok\b|[✓✔√])|\bPASS(?:ED)?\b'
  fail: '^\s*(?:not ok\b|[✗✕×✘])|\bFAIL(?:ED)?\b'
http_status: '(?:^HTTP/[\d.]+ |^< HTTP/[\d.]+ |\b(?:[Ss]tatus(?:_?[Cc]ode)?|HTTP(?:_CODE)?|http_code)"?[:= ] ?|^(?=\d{3}\s*\Z))([1-5]\d\d)\b'
comparison: '(?:^|[;&|] ?)(?:diff|cmp) |\bgit diff --(?:exit-code|quiet)'
differences: '^(?:\d{1,6}(?:,\d{1,6})?[acd]\d{1,6}(?:,\d{1,6})?$|@@ -\d|Only in )| differ\b'
exit_status: '(?i)\b(?:exit(?:[ _]?(?:code|status))?|rc)[:= ] ?(\d{1,3})\b'
