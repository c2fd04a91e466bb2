import pytest


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("echo x > a; echo y >> b; ls 2>/dev/null >&2", "write a, modify b, search /p"),
        ("echo x | tee -a a /dev/stderr", "modify a"),
        ("> a", "write a"),
        ("sed -i '' -e s/a/b/ x y; sed -Ei.bak s/a/b/ z", "modify x, modify y, modify z"),
        ("perl -0pi.bak -e s/a/b/ x; awk -i inplace 1 y; yq -i .a=1 z", "modify x, modify y, modify z"),
        ("mv a.py b.py; git mv c.py lib; mv d e f/", "move a.py b.py, move c.py lib/c.py, move d f/d, move e f/e"),
        ("cp -r a b; ln -s c d; install -m 755 e f", "write b, write d, write f"),
        ("rm -rf -- a ../b *.log; git rm c; git rm --cached d", "delete a, delete /b, delete *.log, delete c"),
        ("touch a; chmod +x b; truncate -s 0 c", "write a, modify b, write c"),
        ("touch 'routes/$id.tsx'", "write routes/$id.tsx"),
        ("rm $FILE", "unlisted"),
        ("cd $WHERE && touch a", "unlisted"),
        ("echo x > /tmp/log.$$", "write /tmp/log.*"),
        ("grep -rl a . | xargs sed -i s/a/b/", "search /p, unlisted"),
        ("find src -name '*.x' -exec rm {} +", "search src, unlisted"),
        ("git checkout -- a; git checkout b.py; git restore c; git restore -S d", "restore a, restore b.py, restore c"),
        ("git checkout main -- a", "write a"),
        ("git stash -u; git stash push -m why a; git reset --hard", "restore /p, restore a, restore /p"),
        ("git checkout release/1.2; git pull; git stash pop", "unlisted, unlisted, unlisted"),
        ("curl -sSLo a http://h/x; wget http://h/b.zip?c; tar xzf d", "write a, write b.zip, unlisted"),
        ("npm i -D x; npm install", "modify package.json, unlisted, unlisted"),
        ("cd api && go mod tidy", "modify api/go.mod, unlisted"),
        ("git apply <<E\n--- a/x\n+++ b/x\n@@\n-1\n+2\n--- /dev/null\n+++ b/y\n@@\n+3\nE", "modify x, create y"),
        ("apply_patch <<E\n*** Update File: a\n*** Move to: b\n*** Delete File: c\nE", "move a b, delete c"),
        ("patch -p1 < fix.diff", "read fix.diff, unlisted"),
        ("cat a | head -n 3; sed -n 1,9p b; jq -r .x c; git show HEAD:d", "read a, read b, read c, read d"),
        ("cat a > b", "write b"),
        ("grep -A 3 x a b; rg -g '*.py' x; ls -l c", "search a, search b, search /p, search c"),
        ("docker exec web sh -c 'rm a; echo x > b' > c", "write c"),
        ("./bin/test; frobnicate; source setup.sh", "unlisted, unlisted, unlisted"),
    ],
)
def test_file_effects(effects_of, script, expected):
    assert effects_of(script) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("open('a', 'w').write('x')", "write a"),
        ("p = 'a'\ns = open(p).read()\nwith open(p, mode='w') as f:\n  f.write(s)", "modify a, read a"),
        (
            "from pathlib import Path as P\nfor n in ['a', 'b']:\n  (P('d') / f'{n}.x').touch()",
            "write d/a.x, write d/b.x",
        ),
        ("for p, s in {'a': 1, 'b': 2}.items():\n  open(p, 'a')", "modify a, modify b"),
        ("def main():\n  put('a')\ndef put(p):\n  open(p, 'w')\nmain()", "write a"),
        ("import os, shutil\nos.remove('a')\nshutil.move('b', 'c')", "delete a, move b c"),
        ("p = 'a'\nfor p in glob.glob('*'):\n  open(p, 'w')", "unlisted"),
        ("p = 'a'\nif x:\n  p = 'b'\nopen(p, 'w')", "unlisted"),
        ("from subprocess import run\nrun(['x'])", "unlisted"),
        ("open(", "unlisted"),
        ("import json\nprint(json.load(open('a')))", "read a"),
        ("import app\nprint(app.x.replace('a', 'b'))", ""),
    ],
)
def test_inline_python(effects_of, source, expected):
    assert effects_of(f"python3 - <<'EOF'\n{source}\nEOF") == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("const p = 'a'; fs.writeFileSync(p, fs.readFileSync(p, 'utf8'))", "modify a, read a"),
        ("for (const f of ['a', 'b']) fs.unlinkSync(f)", "delete a, delete b"),
        ("const p = 'a' + n; fs.writeFileSync(p, '')", "unlisted"),
        ("require('child_process').execSync('x')", "unlisted"),
        ("console.log(1)", ""),
    ],
)
def test_inline_node(effects_of, source, expected):
    assert effects_of(f'node -e "{source}"') == expected


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("X=1; cat > a <<'E'\n$X\nE", "$X\n"),
        ("X=1; cat <<-E > a\n\t$X $Y \\$Z\n\tE", "1 $Y $Z\n"),
        ("cat <<E | tee a\nx\nE", "x\n"),
        ("printf '%s\\n' x y > a", "x\ny\n"),
        ("sed -i 's|old|new|g' a", "new"),
    ],
)
def test_keeps_the_text_written(parts_of, script, text):
    assert parts_of(script)[-1].effects.changes[0].new_text == text


@pytest.mark.parametrize(
    ("script", "read_only"),
    [
        *[(s, True) for s in ("git status", "git branch -a", "gh pr view 1", "x --version", "python -c 'print(1)'")],
        *[(s, False) for s in ("git commit", "git checkout -b x", "git tag v1", "gh pr merge", "curl x", "mkdir x")],
        ("python -c 'import app'", False),
        ("node dist/cli.js --help", False),
    ],
)
def test_commands_that_change_no_working_file(parts_of, script, read_only):
    effects = parts_of(script)[0].effects
    assert (effects.read_only, effects.unlisted, effects.changes) == (read_only, False, ())


@pytest.mark.parametrize(
    ("script", "own"),
    [("echo 12 passed", True), ("cat <<E\nx\nE", True), ("cat log", False), ('o=$(a); echo "$o"', False)],
)
def test_tells_the_agents_words_from_output(parts_of, script, own):
    assert parts_of(script)[-1].effects.prints_own_text is own
