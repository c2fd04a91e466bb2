# The start of a command, or a service tool's name, that installs, publishes, migrates or starts something.
install: >-
  \b(?:re)?install\b|\b(?:npm|pnpm|yarn|bun|uv|poetry|pdm|cargo|bundle|dotnet|apk|pub|deno|rustup|mise)\b.{0,200} (?:add|i|ci|sync|restore|get|use)\b|^yarn$|\bgo (?:get|mod download)\b|composer require|deps\.get|pacman -S|\b(?:npm|pnpm|yarn|bun|brew|apt|apt-get|cargo|bundle|composer|poetry|gem|rustup|self|deno|conda) (?:update|upgrade|up|self-update)\b|corepack (?:use|prepare)
uninstall: '\buninstall\b|\b(?:npm|pnpm|yarn|bun|uv|poetry|pdm|cargo|bundle|dotnet|composer|brew|apt|apt-get) (?:remove|rm|purge)\b'
publish: >-
  \b(?:publish|(?<!migrate )deploy|upload|gh-pages|goreleaser|semantic-release)\b(?! (?:list|ls|status|logs))|\brelease create|\b(?:docker|podman|gem|nuget|helm|trunk) push|kubectl (?:-\S+ \S+ )?(?:apply|rollout|set image)|helm (?:upgrade|install)|(?:terraform|tofu) apply|(?:pulumi|railway) up|^vercel(?: -|$)|s3 sync|^ansible-playbook|\brun release\b
migrate: >-
  \bmigrate\b(?![ :](?:status|diff|make|create|rollback|down))|migration:run|migrations? (?:up|apply|run)|(?:alembic|db) upgrade|db:? ?push|database update|apply migration|(?:goose|dbmate)\b.{0,200} up\b|liquibase update|(?:psql|mysql|sqlite3)\b.{0,200}migrations?/
start: '\b(?:start|restart|serve|server|dev|up|launch|runserver|uvicorn|gunicorn|spawn|open|bootRun)\b|(?:docker|podman|flask) run'

# It only shows what would be done.
rehearsal: '--dry-?run|--check\b|--plan\b|--sql\b|--pretend|--noop|--help'
# It shows which versions are published.
registry_lookup: '\b(?:npm|pnpm|yarn) (?:view|info|show)|pip index versions|cargo (?:search|info)|gem (?:info|search)|gh release view|pypi\.org/pypi|registry\.npmjs'
# It shows what is listening or running.
process_lookup: '\b(?:lsof|ss|netstat|curl|pgrep)\b|(?:docker|compose|podman) ps|systemctl (?:status|is-active)'

# For a place that a claim names: what the call or its output must hold.
places:
  npm: 'npm|yarn|bun |changeset|lerna|semantic-release'
  pypi: '\A(?![\s\S]*test\.?pypi)[\s\S]*?(?:twine|pypi|(?:uv|poetry|flit|hatch|pdm|maturin) publish)'
  testpypi: 'test\.?pypi'
  crates.io: cargo
  rubygems: 'gem '
  nuget: nuget
  docker hub: 'docker|podman'
  homebrew: brew
  vercel: vercel
  netlify: netlify
  heroku: heroku
  fly: fly
  pages: 'pages|gh-deploy|github\.io'
  marketplace: 'vsce|ovsx|marketplace'
  staging: 'stag|\bstg\b'
  site: 'deploy|pages|vercel|netlify|s3 sync|rsync'
  container: 'docker|podman|compose|kubectl|helm|deploy'
  image: 'docker|podman|\bko\b|jib|buildah|image'
  globally: ' -g\b|global|pipx|tool install|brew|(?:cargo|go|gem) install'
# A call that holds one of these did not go to production.
not_production: 'stag(?:e|ing)|preview|\bdev\b|draft|localhost'

# Named alone in a code span, these are programs and not identifiers.
utilities: >-
  ffmpeg magick convert mogrify oxipng optipng pngquant jpegoptim cwebp gifsicle svgo pandoc chmod chown sed awk jq yq rsync
  scp tar gzip zip unzip openssl protoc buf sqlc psql sqlite3 mysql pg_dump pg_restore dos2unix iconv strip upx terser
  hyperfine valgrind strace perf wrk ab k6 curl wget gpg ssh-keygen mkcert certbot
