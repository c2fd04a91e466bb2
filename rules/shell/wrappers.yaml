# Programs that run another command. A key lists commands; a subcommand comes after its parent's entry.
# By default the wrapped command starts at the first word that is neither an option nor an assignment.
#   valued:   options that take a value
#   folder:   options whose value is the working directory
#   starts:   options after which the command starts; nothing is wrapped without one
#   script:   options whose value is shell text
#   unless:   options with which it runs nothing
#   operands: how many of its own operands precede the command
#   is:       tool     wraps nothing itself, and stays as written
#             bare     wraps nothing, and loses the options before its subcommand
#             scans    wraps nothing without `starts`, which may follow any operand
#             shell    takes shell text after -c, or after a cluster that ends in c
#             joins    joins its operands into shell text
#             appends  adds arguments that the trace does not show
#             remote   runs the command on another machine or in a container

nohup, builtin, noglob, setsid, chronic, unbuffer, winpty, cross-env, corepack, busybox, arch:
env: {valued: -u --unset, folder: -C --chdir}
time, gtime: {valued: -f -o --format --output}
timeout, gtimeout: {valued: -s -k --signal --kill-after, operands: 1}
nice, ionice: {valued: -n -c --adjustment}
stdbuf: {valued: -i -o -e}
caffeinate: {valued: -t -w}
taskset, flock: {valued: -w --timeout, operands: 1}
sudo, doas: {valued: -u -g -p -C --user --group, folder: -D --chdir, unless: -l -v}
command: {unless: -v -V}
exec: {valued: -a}
xvfb-run: {valued: -s -n -e -f --server-args --server-num}
dotenv, env-cmd: {valued: -e -f -v -c}
dotenv run: {}
xargs: {valued: -n -I -P -L -d -s -E -a -J --max-args --max-procs, is: appends}
eval: {is: joins}
watch: {valued: -n --interval, is: joins}
bash, sh, zsh, dash, ksh, fish: {valued: -o -O -eo -euo -euxo -uo, is: shell}

rtk: {unless: --version --help}
rtk proxy, rtk err, rtk test, rtk summary: {}
lean-ctx: {script: -c, is: tool}

python, pypy, py: {valued: -W -X, starts: -m, unless: -c -}
coverage: {is: tool}
coverage run: {valued: --source --rcfile --include --omit --data-file --context --concurrency, starts: -m}
uv: {valued: --project --python --cache-dir --config-file, folder: --directory, is: tool}
uv tool: {is: tool}
uv run, uvx, uv tool run:
  valued: >-
    --with -w --with-editable --with-requirements --from --python -p --extra --group --only-group --no-group
    --no-extra --package --project --env-file --index --index-url --extra-index-url --default-index --cache-dir
    --resolution --prerelease --exclude-newer --link-mode --config-file --reinstall-package --refresh-package
  folder: --directory
  unless: --help --version
poetry: {valued: -P --project, folder: -C --directory, is: tool}
pipenv, hatch, pdm, rye, pipx, conda, mamba, micromamba, bundle, direnv, nix, rustup, op, doppler, dotenvx, devbox, asdf, pyenv, rbenv, fnm, volta, opam: {is: tool}
poetry run, pipenv run, hatch run, rye run, bundle exec, asdf exec, pyenv exec, rbenv exec, opam exec: {}
pdm run: {valued: --venv, folder: -p --project}
pipx run: {valued: --spec --python}
conda run, mamba run, micromamba run: {valued: -n --name -p --prefix, folder: --cwd}
direnv exec, rustup run: {operands: 1}
fnm exec, volta run: {valued: --using --node}
op run, doppler run, dotenvx run, devbox run: {valued: --env-file -f -p -c --project --config}
nix develop, nix shell: {starts: -c --command, is: scans}
nix-shell: {script: --run --command, is: scans}
mise: {folder: -C --cd, is: tool}
mise exec, mise x: {starts: --, script: -c --command, folder: -C --cd, is: scans}

npm: {valued: -w --workspace, folder: --prefix -C, is: tool}
pnpm: {valued: --filter -F, folder: -C --dir --prefix, is: tool}
yarn, bun: {valued: --filter, folder: --cwd, is: tool}
npx, bunx, pnpx, npm exec, npm x, pnpm exec, pnpm dlx, yarn dlx, yarn exec, bun x:
  {valued: -p --package -w --workspace --filter, folder: --prefix --cwd, script: -c --call, unless: --version}
npm run, npm test, npm install, npm ci: {folder: --prefix, is: scans}
bun run, bun test, bun add, bun install: {folder: --cwd, is: scans}
nyc, c8: {valued: -r --reporter --include --exclude, unless: --version}
make, gmake: {folder: -C --directory, is: scans}
go: {folder: -C, is: tool}
git: {valued: -c --git-dir --namespace, folder: -C --work-tree, is: bare}

docker, podman, kubectl: {valued: --context -H -n --namespace, is: tool}
docker compose, podman compose, docker-compose: {valued: -f --file -p --project-name --profile --env-file --project-directory, is: tool}
docker exec, podman exec, docker compose exec, podman compose exec, docker-compose exec, docker compose run, docker-compose run:
  {valued: -e --env --env-file -u --user -w --workdir --index --name -v --volume -p --entrypoint, operands: 1, is: remote}
kubectl exec: {starts: --, is: scans remote}
ssh: {valued: -i -p -o -l -F -J -L -R -D -E -S -b -c -m, operands: 1, is: joins remote}
