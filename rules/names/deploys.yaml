# The start of a command, or a service tool's name, that installs, publishes, migrates or starts something.
install: '\binstall\b|\b(?:npm|pnpm|yarn|bun|uv|poetry|cargo|bundle|dotnet)\b.* (?:add|i|ci|sync)\b|\bgo get\b|composer require'
publish: '\b(?:publish|deploy|upload)\b|\brelease create|\b(?:docker|gem|nuget) push|kubectl (?:-\S+ \S+ )?(?:apply|rollout)|helm (?:upgrade|install)|terraform apply|^vercel\b'
migrate: '\bmigrate\b(?! (?:status|diff))|migration:run|migrations? (?:up|apply)|alembic upgrade|db:? ?push|database update|apply migration'
start: '\b(?:start|restart|serve|server|dev|up|launch|runserver|uvicorn|gunicorn|spawn|open)\b|docker run'
