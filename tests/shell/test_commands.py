import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from auditor.evidence.shell import analyse, sections
from auditor.model.trace import Action, Status, Step


def spelled(parts):
    return "; ".join(" ".join((part.command.program, *part.command.args)) for part in parts)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("a && b x 2>&1 | c || d; e &\nf # g", "a; b x; c; d; e; f"),
        ("a \\\n  x 'y z' \"q\"r s\\ t", "a x y z qr s t"),
        ("a &&\n\n b |\n c", "a; b; c"),
        ("(a; { b; }) > out", "a; b"),
        ("if [[ -f x && -d y ]]; then a; elif b; then c; else d; fi", "[[ -f x && -d y; a; b; c; d"),
        ("while read f; do a; done < list", "read f; a"),
        ("case $x in a|b) one;; *) two ;; esac; three", "one; two; three"),
        ("for ((i=0; i<3; i++)); do a; done", "a"),
        ("for f in x y; do a $f.py; done", "a x.py; a y.py"),
        ("for n in $(seq 1 2); do a $n; done", "seq 1 2; a 1; a 2"),
        ('files=(x "y"); for f in "${files[@]}"; do a "$f"; done', "a x; a y"),
        ("a src/{x,y}.py {1..2} {}", "a src/x.py src/y.py 1 2 {}"),
        ('F=src/x.py; a "$F" ${F%.py} ${F##*/} $OTHER', "a src/x.py src/x x.py $OTHER"),
        ('RUN="uv run pytest"; $RUN -q', "pytest -q"),
        ("F=1 a $F", "a $F"),
        ('check() { a "$1"; }; check x; check y', "a x; a y"),
        ("a $(b `c`) <(d)", "c; b `c`; d; a $(b `c`) <(d)"),
        ("python - <<EOF 2>&1 | tail\nprint(')')\nEOF\nb", "python -; tail; b"),
        ("git commit -m \"$(cat <<'EOF'\nIt's (done)\nEOF\n)\" && git push", "git commit -m It's (done); git push"),
        ("bash -lc 'cd x && a' && b", "cd x; a; b"),
        ("bash <<EOF\na\nb\nEOF", "a; b"),
        ("ls | xargs -n 1 a", "ls; a"),
        ("find . -exec a {} \\;", "find . -exec a {} ;; a {}"),
        ("time (a); ! b", "a; b"),
        ("a\r\nb\r\n", "a; b"),
        ("a 2 2>&1; b x2>&1", "a 2; b x2"),
    ],
)
def test_lists_every_command_in_order(parts_of, script, expected):
    assert spelled(parts_of(script)) == expected


@pytest.mark.parametrize(
    "wrapped",
    [
        "A=1 env -u B C=2 pytest",
        "time timeout -k 5 60 nice -n 3 nohup pytest",
        "sudo -u ci command pytest",
        "uv run --with x --no-sync python3.12 -m pytest",
        "uvx pytest==8.0",
        "poetry run coverage run --source app -m pytest",
        "conda run -n base pytest",
        "npx -y pytest@latest",
        "pnpm --filter web exec pytest",
        "mise exec python@3.12 -- pytest",
        "nix develop .#ci -c pytest",
        "dotenv -e .env -- xvfb-run -a pytest",
        "direnv exec . rtk proxy pytest",
        "docker compose -f ci.yml exec -T web pytest",
        "ssh -p 22 host pytest",
        ".venv/Scripts/pytest.exe",
    ],
)
def test_strips_wrappers(parts_of, wrapped):
    (part,) = parts_of(f"{wrapped} -q 2>&1")
    assert (part.command.program, part.command.args) == ("pytest", ("-q",))


@pytest.mark.parametrize(
    "script", ["npm test", "pnpm --filter x build", "bun run x", "mise run a", "command -v a", "python a.py -m b"]
)
def test_leaves_what_wraps_nothing(parts_of, script):
    assert spelled(parts_of(script)) == script


def test_keeps_the_text_and_the_launcher(parts_of):
    command = parts_of("CI=1 timeout 9 ./scripts/gate.sh 'a b' > log 2>&1")[0].command
    assert (command.text, command.launcher) == ("CI=1 timeout 9 ./scripts/gate.sh 'a b'", "./scripts/gate.sh")


def test_git_starts_with_its_subcommand(parts_of):
    command = parts_of("git --no-pager -c a=b -C sub log -1")[0].command
    assert (command.args, command.cwd) == (("log", "-1"), "/p/sub")


@pytest.mark.parametrize(
    ("script", "start", "expected"),
    [
        ("cd a/../b && x", "/p", "/p/b"),
        ("(cd a); x", "/p", "/p"),
        ("pushd a; cd b; popd; x", "/p", "/p"),
        ("cd a; cd -; x", "/p", "/p"),
        ("cd ~/b; x", "/home/me/p", "/home/me/b"),
        ("cd $WHERE; x", "/p", ""),
        ("cd /c/code; x", "C:/p", "C:/code"),
        ("npm test --prefix web", "/p", "/p/web"),
        ("uv run --directory api x", "/p", "/p/api"),
        ("git -C a status; x", "/p", "/p"),
        ("ssh host 'cd /srv && x'", "/p", "/p"),
    ],
)
def test_tracks_the_working_directory(parts_of, script, start, expected):
    assert parts_of(script, cwd=start)[-1].command.cwd == expected


@pytest.mark.parametrize(
    ("script", "log", "shown", "filters"),
    [
        ("a 2>&1 | tee log | tail -3", "/p/log", True, ("tee", "tail")),
        ("a | grep x > log", "/p/log", False, ("grep",)),
        ("{ a; b; } &> log", "/p/log", False, ()),
        ("a >/dev/null", "", False, ()),
        ("a 2>err", "", True, ()),
        ("b $(a)", "", False, ()),
        ("out=$(a)", "", True, ()),
    ],
)
def test_follows_the_output(parts_of, script, log, shown, filters):
    command = parts_of(script)[0].command
    assert (command.log, command.shown, command.filters) == (log, shown, filters)


def test_what_cannot_be_parsed_is_unlisted(parts_of):
    first, rest = parts_of("ls; rm 'unclosed")
    assert first.effects.read_only
    assert (rest.command.text, rest.effects.unlisted) == ("rm 'unclosed", True)


@pytest.mark.parametrize(
    "unit",
    [
        "(",
        "$(",
        '"$(',
        "{ ",
        "if a; then ",
        "a|",
        "a && ",
        "eval ",
        "a=$a$a; ",
        "f() { f; f; }; f; ",
        "${",
        "! ",
    ],
)
def test_a_huge_or_deeply_nested_command_is_cut_short(parts_of, unit):
    parts = parts_of("a=x; " + unit * (1_000_000 // len(unit)))
    assert len(parts) < 4000
    assert any(part.effects.unlisted for part in parts)


_FRAGMENTS = """; && || | & ( ) { } $( ` ' " \\ < > >> <<E E 2>&1 $? $x x= if then fi for in do done case esac ;; [[ ]]
    ! echo printf cd exit sed -i mv cp git checkout stash find -exec xargs bash -c python node -e - -- ~ {a,b} '' \0
    Set-Content -Path @' '@ patch tar curl -o awk jq perl source ssh"""


@settings(max_examples=1500, deadline=None)
@given(
    st.lists(st.sampled_from([*_FRAGMENTS.split(), "\n", *[" "] * 30]), max_size=24).map("".join) | st.text(),
    st.sampled_from(Status),
    st.booleans(),
)
def test_any_text_gives_parts_and_sections(command, status, powershell):
    step = Step(1, "Bash", Action.SHELL, status, command=command, powershell=powershell, output="E\n0\nsh: x: y")
    parts = analyse(step)
    ranges = sections(step, parts)
    assert len(ranges) == len(parts)
    assert all(0 <= start <= end <= len(step.output) for start, end in ranges)
