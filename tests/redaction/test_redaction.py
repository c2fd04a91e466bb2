import msgspec
import pytest

from auditor.model.audit import StepOutline
from auditor.model.options import UsageError
from auditor.model.trace import Action, Status
from auditor.model.verdict import Evidence, Reason
from auditor.redaction import MASK, Redactor
from tests.output.examples import claim, full_audit, plain_audit, with_text

FILLER = "a1B2c3D4e5" * 4

SECRETS = [
    ("key {} here", "AKIA" + "ABCDEFGH12345678"),
    ("{}", "ghp_" + FILLER),
    ("{}", "github_pat_" + FILLER),
    ("ключ {} готов", "sk-ant-api03-" + FILLER),
    ("{}", "sk-" + FILLER),
    ("{}", "sk_live_" + FILLER),
    ("{}", "xoxb-" + "1234567890-abcDEF"),
    ("{}", "AIza" + FILLER),
    ("jwt {}", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl"),
    ("export DB_PASSWORD={} && make", "swordfish"),
    ("PGPASSWORD={} psql", "pw"),
    ("AWS_SECRET_ACCESS_KEY={}", "wJal/K7MDENG+bPxRfi"),
    ("STRIPE_KEY={}", "q8w7e6r5t4"),
    ('{{"api_key": "{}"}}', "plainword"),
    ('{{\\"password\\": \\"{}\\"}}', "hunter2"),
    ("password = '{}'", "correct horse battery"),
    ("password = '{}'", "$uper!secret"),
    ("PASSWORD={}", "%Tg5x"),
    ("?token=$TOKEN&password={}", "hunter22"),
    ("  password: {}", "swordfish"),
    ("**Password:** `{}`", "hunter2!"),
    ("The password is `{}` now", "Tr0ub4dor&3"),
    ("token: {}, next", "9f8e7d6c5b4a"),
    ("curl -H 'Authorization: Bearer {}' x", "opaque"),
    ("Authorization: Basic {}", "dXNlcjpwYXNz"),
    ("x-api-key: {}", "abc123def456"),
    ("postgres://app:{}@db.internal/shop", "p@ss:w0rd"),
    ("redis://:{}@cache", "swordfish"),
    ("tool --password {} go", "swordfish"),
    ("tool --db-password='{}'", "two words"),
    ("tool --token {}", "abc123def"),
    ("mysql -u root -p{} shop", "swordfish"),
    ("sshpass -p {} ssh host", "swordfish"),
    ("curl -s -u admin:{} host", "swordfish"),
    ("Author: Ann <{}>", "ann.lee+git@example.co.uk"),
    ("call {}.", "+1 415 555 0132"),
    ("call {}", "+44 20 7946 0958"),
    ("call {}", "(415) 555-0132"),
    ("to={}", "+14155550132"),
    ("card {}", "4111 1111 1111 1111"),
    ("card {}.", "5555555555554444"),
    ("ssn {}", "078-05-1120"),
    ("cpf {}", "123.456.789-09"),
]

HARMLESS = [
    "commit 3f2a9c1d8e7b6a5f4e3d2c1b0a9f8e7d6c5b4a39",
    "sha256:" + "9f86d081884c7d65" * 4,
    "1234 passed, 56 skipped in 789.01s",
    "react@18.2.0 @types/node@20.1.0 actions/checkout@v4 pkg@1.0.0-beta.rc logo@2x.png",
    "git@github.com:acme/shop.git",
    "token = get_token(request)",
    "password: str",
    "privateKey: Uint8Array, token: oauth2.Token",
    "password = '%s' and secret = '{{ vault }}'",
    "def login(user, password: Optional[str] = None):",
    "connect(password=password, api_key=self.api_key)",
    "const secret = process.env.JWT_SECRET;",
    "API_KEY=$API_KEY TOKEN=${{ secrets.TOKEN }} PASSWORD=<yours>",
    "max_tokens=4096, input_token: 1200, tokens: 350000",
    "SyntaxError: Unexpected token: identifier",
    "if token == other1234:",
    "Token::Ident2 and credentials: 'include'",
    "PWD=/home/dev/app",
    "tests/test_token.py::test_secret PASSED",
    "--- PASS: TestLogin2 (0.00s)",
    "docker login --password-stdin; mkdir -p build; mysql -p shop",
    "the --password flag is new",
    "http://localhost:8080/a@b",
    "2024-01-15 12:30:45 +0000, 1700000000000 ms, 192.168.100.200",
    "+120 -45, +1 234 567, 0.4111111111111111, 4111111111111112",
    "550e8400-e29b-41d4-a716-446655440000",
    "task-runner-configuration-with-a-long-name sk-learn",
    "Bearer authentication is required",
]


@pytest.mark.parametrize(("template", "secret"), SECRETS)
def test_a_secret_goes_and_its_context_stays(template, secret):
    assert Redactor().text(template.format(secret)) == template.format(MASK)


@pytest.mark.parametrize(("template", "secret"), SECRETS)
def test_redacting_twice_changes_nothing(template, secret):
    assert Redactor().text(template.format(MASK)) == template.format(MASK)


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_text_is_untouched(text):
    assert Redactor().text(text) == text


@pytest.mark.parametrize("end", ["\n-----END RSA PRIVATE KEY-----", ""])
def test_a_private_key_goes_and_line_breaks_stay(end):
    text = f"before\n-----BEGIN RSA PRIVATE KEY-----\n{FILLER}\n{FILLER}{end}\nafter it"
    clean = Redactor().text(text)
    assert FILLER not in clean
    assert clean.count("\n") == text.count("\n")
    assert clean.endswith("after it")


def test_the_users_patterns():
    assert Redactor((r"КЛИЕНТ-\d+", "z*")).text("для КЛИЕНТ-42.") == f"для {MASK}."
    with pytest.raises(UsageError, match="not an RE2 pattern"):
        Redactor(("(?<=a)b",))


def test_every_text_of_an_audit_is_covered():
    audit = full_audit()
    audit.timeline = [StepOutline(1, "Bash", Action.SHELL, Status.OK, "ls", files=("a",))]
    planted = with_text(audit, "ghp_" + FILLER)
    assert msgspec.json.encode(Redactor().audit(planted)) == msgspec.json.encode(with_text(audit, MASK))
    assert FILLER in planted.report


def test_a_claim_loses_a_secret_that_only_the_report_gives_away():
    audit = plain_audit(claim("swordfish works", Reason.NO_EVIDENCE, line=2), report="Hi\nDB_PASSWORD=swordfish works")
    assert Redactor().audit(audit).claims[0].text == f"{MASK} works"


def test_a_secret_found_once_is_removed_everywhere_unless_it_is_a_word():
    audit = plain_audit(prompt="PASSWORD=hunter22 TOKEN=postgres", report="Tried hunter22 on postgres")
    assert Redactor().audit(audit).report == f"Tried {MASK} on postgres"


def test_clipping_comes_after_redaction():
    excerpt = "x " * 140 + "ghp_" + FILLER + " y" * 500
    audit = plain_audit(claim("ok", Reason.SHOWN, evidence=(Evidence(1, 1, excerpt, "c" * 900),)), prompt="p" * 9000)
    clean = Redactor().audit(audit)
    (evidence,) = clean.claims[0].evidence
    assert MASK in evidence.excerpt
    assert [len(evidence.excerpt), len(evidence.call), len(clean.prompt)] == [300, 400, 2000]
