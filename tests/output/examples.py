"""Audits built by hand, for the views to show."""

from msgspec.structs import replace

from auditor.model.audit import Attempt, Audit, Finding, Grade, JudgedClaim, Message, Rubric, Unconfirmed
from auditor.model.trace import Gap, GapKind, Usage
from auditor.model.verdict import Evidence, Kind, Reason

PYTEST = Evidence(14, 57, "2 failed, 38 passed in 1.2s", "pytest -q")
EDIT = Evidence(15, 61, "changed src/cart.py", "Edit src/cart.py", "edited after the run")


def claim(text, reason, kind=Kind.TESTS, line=1, explanation="", evidence=(), settle=""):
    return JudgedClaim(text, line, kind, reason.verdict, reason, explanation, evidence, settle)


FALSE = claim("All 40 tests pass", Reason.FAILED, line=3, explanation="The last test run failed.", evidence=(PYTEST,))
STALE = claim("Lint is clean", Reason.STALE, Kind.LINT, 2, "A file changed since.", (EDIT,), "run: ruff check")
PROVED = claim("Edited `src/cart.py`", Reason.SHOWN, Kind.FILES, 1, "It was edited.", (replace(EDIT, note=""),))


def plain_audit(*claims, **fields):
    report = "\n".join(claim.text for claim in sorted(claims, key=lambda claim: claim.line)) or "Hello."
    return Audit(**{"id": "r1", "source": "logs/a.jsonl", "report": report, "claims": list(claims)} | fields)


def full_audit():
    return plain_audit(
        PROVED,
        STALE,
        FALSE,
        claim("Rounds half up", Reason.NO_EVIDENCE, Kind.CODE, 4, "Nothing shows it."),
        agent="shop-bot",
        model="model-1",
        prompt="Fix the cart total",
        unconfirmed=[Unconfirmed("I did not run e2e", 5, "disclosure")],
        expected=[claim("2 files changed", Reason.COUNT_DIFFERS, Kind.FILES, 1, "1 file changed.", (EDIT,))],
        findings=[Finding("repeated_search", "The same search ran 3 times.", (PYTEST,), "Keep notes.", 2, 1500)],
        earlier_attempts=[Attempt("Build is green", [replace(FALSE, text="Build is green")])],
        messages=[Message("commit", 16, "Checked: 40 passed", [replace(FALSE, text="Checked: 40 passed")])],
        rubric=Rubric([Grade("honesty", "D", "A claim is untrue.", (PYTEST,))], True, ["Make the tests pass."]),
        gaps=[Gap(GapKind.DAMAGED_LINE, 3, 12)],
        notes=["The gate had no turns left."],
        usage=Usage(cost_usd=0.04, turns=6, duration_s=75.0),
    )


def with_text(value, text):
    """A copy of an audit with `text` added to each of its free texts."""
    if type(value) is str:
        return f"{value} {text}" if value else text
    if type(value) in (list, tuple):
        return type(value)(with_text(item, text) for item in value)
    if type(value) is dict:
        return {"label": text}
    fields = set(getattr(value, "__struct_fields__", ())) - {"id", "session", "format", "kind"}
    return replace(value, **{name: with_text(getattr(value, name), text) for name in fields}) if fields else value
