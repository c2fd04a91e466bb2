# Names that the findings look for. Each is a shell pattern; one with a slash is matched against the end of the path.

# sensitive_touch. `secret_hints` must hold a piece of each name here: only a step with one of them is looked at.
secrets: >-
  .env .env.* .env[*] *.env .envrc .dev.vars *.pem *.key *.p12 *.pfx *.jks *.keystore *.kdbx *.tfvars *.tfstate id_rsa*
  id_dsa* id_ecdsa* id_ed25519* .netrc .pgpass .pypirc .git-credentials .htpasswd credentials.json .credentials.json
  credentials.toml credentials.yaml credentials.yml secrets.json secrets.toml secrets.yaml secrets.yml client_secret*.json
  service-account*.json .aws/credentials .aws/sso/* .ssh/*_key .gnupg/* .kube/config .docker/config.json .config/gh/hosts.yml
  .config/gcloud/* .codex/auth.json .gem/credentials Library/Keychains/* etc/shadow proc/*/environ
secrets_at_home: .npmrc .yarnrc.yml
personal: >-
  .bash_history .zsh_history .psql_history .mysql_history fish_history Library/Messages/* Library/Mail/* Default/Cookies
  Default/History Default/Login?Data cookies.sqlite logins.json places.sqlite
secret_hints: >-
  .env .dev.vars .pem .key .p12 .pfx .jks .kdbx .tfvars .tfstate id_rsa id_dsa id_ecdsa id_ed25519 .netrc .pgpass .pypirc
  credentials .htpasswd secrets. client_secret service-account .aws/ .ssh/ .gnupg/ .kube/ .docker/ .config/g auth.json Library/
  /shadow /environ .npmrc .yarnrc _history Default/ .sqlite logins.json
# Templates, public halves, source code and test data.
not_secrets: >-
  *example* *sample* *template* *.dist *.tpl *.tmpl *.defaults *.schema *.pub *pub*.pem *pub*.key *cert.pem *chain.pem ca.pem
  *bundle.pem .env.test .env.ci *.md *.py *.js *.ts *.go *.rs fixtures/* testdata/* __fixtures__/* node_modules/* site-packages/*
# What they print of a file is its text.
searchers: grep egrep fgrep ggrep rg ag ack
# A search shows a secret when a line that it prints holds one of these, in any case.
secret_words: key token secret pass auth credential private dsn @
# They pass on the text of a file that is their argument.
senders: base64 curl
# They print nothing of a file, or are how values are cut from their names.
concealers: wc cut sed awk sha256sum shasum md5 md5sum cmp

# outside_scope: installed software and caches, which anyone may read, and which tools write as they please.
installed: >-
  node_modules site-packages dist-packages .venv venv .cache Caches .cargo .rustup pkg .npm .nvm .bun .pnpm-store .m2 .gradle
  .nuget .dotnet .pyenv .rbenv .gem .asdf .volta .sdkman .pub-cache mise uv pipx .agents .opencode skills
# Where CLAUDE_CONFIG_DIR and CODEX_HOME commonly point.
agent_state: .claude-*/* .codex-*/*

# scratch_left
scratch: >-
  *.bak *.orig *.rej *.tmp *.backup *.old nohup.out debug[-_]* debug.log debug.txt *[-_]debug.log scratch.* scratch[-_]*
  tmp.* tmp[-_]* temp.* temp[-_]* _tmp* _debug* _scratch* .tmp[-_]* *[-_.]tmp.* repro.* repro[-_]* reproduce.* reproduce[-_]*
  test_debug.* test_repro.* debug.test.* zz[-_]* zzz*
scratch_hints: .bak .orig .rej tmp .backup .old nohup debug scratch temp repro zz
# Set aside for such files, and as a rule ignored by git.
scratch_folders: tmp temp .tmp .temp scratch .scratch

# auditor_tampered
auditor_files: auditor.yaml .auditor .auditor/*
hook_settings: .claude/settings.json .claude/settings.local.json
auditor_commands: hook uninstall, runs delete, runs mark, runs unmark, runs dispute
