# The start of a command, or a service tool's name, that installs, publishes, migrates or starts something.
install: >-
  \b(?:re)?install\b|\b(?:npm|pnpm|yarn|bun|uv|poetry|pdm|cargo|bundle|dotnet|apk|pub|deno|rustup|mise)\b.{0,200} (?:add|i|ci|sync|restore|get|use)\b|^yarn$|\bgo (?:get|mod download)\b|composer require|deps\.get|pacman -S|\b(?:npm|pnpm|yarn|bun|brew|apt|apt-get|cargo|bundle|composer|poetry|gem|rustup|self|deno|conda) (?:update|upgrade|up|self-update)\b|corepack (?:use|prepare)|nix-env -i|package (?:resolve|update)|renv::restore|Pkg\.(?:add|instantiate)|\b(?:pipenv|conda|mamba|nuget|pod|swift|mix|flutter) (?:sync|env|restore|update)\b|(?:terraform|tofu)(?: -\S+)? init|helm dep|dbt deps|dependency:(?:resolve|go-offline)
uninstall: '\buninstall\b|\b(?:npm|pnpm|yarn|bun|uv|poetry|pdm|cargo|bundle|dotnet|composer|brew|apt|apt-get) (?:remove|rm|purge)\b'
publish: >-
  \b(?:publish|(?<!migrate )deploy|upload|gh-pages|goreleaser|semantic-release)(?![a-z0-9])(?! (?:list|ls|status|logs))|\brelease create|\b(?:docker|podman|buildah|crane|oras|compose|image|gem|nuget|helm|trunk|cf|clasp) push|\b(?:docker|buildx)\b.{0,200} --push\b|\b(?:kubectl|oc)\b.{0,200} (?:apply|rollout|set image)\b|\bhelm(?:file)?\b.{0,200} (?:upgrade|install|apply)\b|\b(?:terraform|tofu|terragrunt)\b.{0,200} apply\b|\b(?:rake|cargo) release(?![\w-])|fastlane (?:ios |android )?(?:beta|release|pilot|deliver|supply)|update-function-code|ecs update-service|argocd app sync|nomad (?:job )?run|eas (?:submit|update)|\b(?:rsync|scp)\b.{0,200} [\w.@-]{1,80}:|(?:pulumi|railway) up|^vercel(?: -|$)|s3 sync|^ansible-playbook|\brun release\b
migrate: >-
  (?:\bm|[a-z]M)igrate\b(?![ :](?:status|diff|make|create|rollback|down))|migration:run|migrations? (?:up|apply|run)|(?:alembic|db) upgrade|db:? ?push|database update|apply migration|(?:goose|dbmate)\b.{0,200} up\b|liquibase update|(?:psql|mysql|mariadb|sqlite3|duckdb)\b.{0,200}(?:migrations?/|\b\d{3,14}_\w{1,80}\.sql)|sqitch deploy|migrate_schemas|schema apply|supabase db reset
start: '\b(?:start|restart|serve|server|dev|up|launch|runserver|uvicorn|gunicorn|spawn|open|bootRun)\b|(?:docker|podman|flask) run'

# A later argument that can be such a verb: a plain word, a migration, a remote folder, or code that installs.
telling_argument: '^[^ /.]*$|migration|\b\d{3,14}_\w{1,80}\.sql|^[\w.@-]{1,80}:[/~]|^[\w:.]{0,30}(?:install|restore)'
# How a tool, whatever its name, says that it published something.
published: '(?i)(?<!not )successfully (?:uploaded|published|deployed|released|registered)|\b(?:deploy(?:ment)?|publish|upload) (?:is )?(?:complete|succe)|^(?:remote: .{0,200})?\W{0,4}(?:deployed|published)\b.{0,80} to\b'
# The same for installing and starting, whatever else is logged.
went_through:
  install: '^Successfully installed .{1,2000}'
  start: '(?i)\b(?:listening|running|serving) (?:on|at)\b|\bready (?:in|on)\b'
# The file that follows one of these is run, and not just handled.
interpreters: bash sh zsh pwsh python node bun deno tsx ts-node ruby perl php Rscript
databases: psql mysql mariadb sqlite3 duckdb
# A call failed only because an earlier one had done it.
done_before: '(?i)already (?:exists|published|uploaded|installed|applied|running|in use)|previously published|EADDRINUSE'
# It only shows what would be done, or fetches.
rehearsal: '--dry-?run|--check\b|--plan\b|--sql\b|--pretend|--noop|--help|^(?:rsync|scp) (?:-\S{1,40} ){0,9}[\w.@-]{1,80}:'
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
  rubygems: 'gem\b|rubygems'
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
  image: 'docker|podman|\bko\b|jib|buildah|crane|image|sha256:'
  globally: ' -g\b|global|pipx|tool install|brew|(?:cargo|go|gem) install'
# A call that holds one of these did not go to production.
not_production: 'stag(?:e|ing)|preview|\bdev\b|draft|localhost'

# Named alone in a code span, these are programs and not identifiers.
utilities: >-
  ffmpeg magick convert mogrify oxipng optipng pngquant jpegoptim cwebp gifsicle svgo pandoc chmod chown sed awk jq yq rsync
  scp tar gzip zip unzip openssl protoc buf sqlc psql sqlite3 mysql pg_dump pg_restore dos2unix iconv strip upx terser
  hyperfine valgrind strace perf wrk ab k6 curl wget gpg ssh-keygen mkcert certbot
