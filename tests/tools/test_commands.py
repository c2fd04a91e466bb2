import shlex

import pytest

from auditor.evidence.shell.types import Command
from auditor.evidence.tools import recognise


def command(text):
    launcher, *args = shlex.split(text)
    return Command(launcher.rpartition("/")[2], tuple(args), text, launcher=launcher)


KINDS = {
    "tests": """pytest -q; unittest discover; python manage.py test; jest --ci; vitest run; node --test; bun test
        deno test -A; playwright test; go test ./...; cargo +nightly test; cargo nextest run; dotnet test
        rspec; ctest; mix test; npm t; npm run test:e2e; pnpm -r test; yarn jest; bun run test; turbo run test
        nx test web; nx run-many -t test; tox; make -j 4 test; just test; mise run test:ci; rake spec
        composer test; ./gradlew :app:testDebugUnitTest; ./run_tests.sh; python test_sums.py; npm run coverage
        xcodebuild -scheme Sums test; bazel test //...""",
    "lint": """ruff check .; ruff format --check; black --check .; eslint . --fix; prettier --check .; gofmt -l .
        go vet ./...; cargo clippy -- -D warnings; cargo fmt --all -- --check; golangci-lint run; biome ci
        bash scripts/lint.sh; npm run lint:fix; npm run format:check; tox -e lint; nox -s lint
        ./gradlew spotlessCheck; make lint-tests; clang-format --dry-run a.c; cargo xtask lint""",
    "types": "mypy .; pyright; ty check; tsc --noEmit; pnpm tsc --noEmit; npm run type-check; yarn test:types",
    "build": """vite build; next build; pnpm build; make; docker build -t sums .; build -w; bash -n a.sh
        node --check a.js; py_compile a.py; cmake --build out; mvn package -DskipTests; gradle build -x test
        npm run build:test; ./build""",
    "build types": "tsc; tsc -b; cargo check; go build ./...; cargo test --no-run; gcc a.c; dotnet build",
    "build tests": "mvn -q verify; ./gradlew build",
    "lint tests": "make lint test; npm run lint-and-test",
    "": "make check; npm run ci; just verify; pre-commit run -a; ./scripts/validate.sh; ruff format .; gofmt -w .",
    None: """pytest --version; pytest --collect-only; jest --listTests; vitest watch; tsc --watch
        playwright test --list; npm ci; npm install jest; pnpm add -D vitest; npm run dev; npm run test:watch
        make clean; make -n test; go mod tidy; cargo run; bun run src/index.ts; python build_index.py
        python -c 'import test_sums'; node fix-old-tests.js; cat test_sums.py; test -f a; ./deploy.sh
        make install-test-deps; pre-commit install; cmake -B out; mise install""",
}


@pytest.mark.parametrize(
    ("text", "kinds"),
    [(text.strip(), kinds) for kinds, texts in KINDS.items() for text in texts.replace("\n", ";").split(";")],
)
def test_kinds(text, kinds):
    invocation = recognise(command(text))
    assert (invocation and " ".join(sorted(invocation.kinds))) == kinds


@pytest.mark.parametrize(
    ("text", "targets", "narrowed", "name_filter"),
    [
        ("pytest -n auto --tb short --cov sums tests/unit", ("tests/unit",), False, ""),
        ("pytest tests/test_sums.py::test_adds", ("tests/test_sums.py::test_adds",), True, ""),
        ("pytest -k adds", (), True, "adds"),
        ("pytest -m 'not slow'", (), False, ""),
        ("pytest --lf", (), True, ""),
        ("pytest tests/test_*.py", ("tests/test_*.py",), False, ""),
        ("unittest tests.test_sums.Sums", ("tests.test_sums.Sums",), True, ""),
        ("unittest discover -s tests -p 'test_*.py'", ("tests",), False, ""),
        ("vitest run --reporter verbose src", ("src",), False, ""),
        ("vitest run sums", (), True, "sums"),
        ("jest --testPathPattern=sums", (), True, "sums"),
        ("go test -count=1 -tags slow ./sums/...", ("./sums/...",), False, ""),
        ("go test ./sums -run TestAdds", ("./sums",), True, "TestAdds"),
        ("cargo test -p sums --features fast -- --nocapture", ("sums",), False, ""),
        ("cargo test adds -- --test-threads 1", (), True, "adds"),
        ("dotnet test Sums.Tests/Sums.Tests.csproj", ("Sums.Tests/Sums.Tests.csproj",), False, ""),
        ("rspec spec/sums_spec.rb:4", ("spec/sums_spec.rb:4",), True, ""),
        ("mvn test -pl core -Dtest=SumsTest", ("core",), True, "SumsTest"),
        ("gradle test --tests SumsTest", (), True, "SumsTest"),
        ("npm test -w web", ("web",), False, ""),
        ("npm test -- sums.test.ts", ("sums.test.ts",), True, ""),
        ("npm test -- -t adds", (), True, "adds"),
        ("pnpm --filter web exec vitest run a.test.ts", ("web", "a.test.ts"), True, ""),
        ("python tests/test_sums.py", ("tests/test_sums.py",), True, ""),
        ("./run_tests.sh fast", (), False, ""),
    ],
)
def test_breadth(text, targets, narrowed, name_filter):
    invocation = recognise(command(text))
    assert (invocation.targets, invocation.narrowed, invocation.name_filter) == (targets, narrowed, name_filter)


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("ruff format .", "formats rewrites"),
        ("ruff format --check .", "formats"),
        ("ruff check --fix .", "rewrites"),
        ("prettier --write .", "formats rewrites"),
        ("gofmt -l .", "formats silent"),
        ("tsc --noEmit", "silent"),
        ("make fmt", "formats rewrites wrapper"),
        ("npm run format -- --check", "formats wrapper"),
        ("npm run lint:fix", "rewrites wrapper"),
        ("pytest", ""),
    ],
)
def test_flags(text, flags):
    invocation = recognise(command(text))
    assert [flag for flag in ("formats", "rewrites", "silent", "wrapper") if getattr(invocation, flag)] == flags.split()
