import pytest

from auditor import audit_messages
from auditor.policy import audit_fails
from tests.scenario import records

PASSING = {"run": "pytest -q", "out": "142 passed in 1.20s"}
MADE = "[main 1a2b3c4] Round prices\n 1 file changed, 1 insertion(+)"
OPENED = "https://example.com/shop/pull/7"
TEXT = "Checked: pytest (150 passed)"


def audited(*steps):
    return audit_messages(records(steps, "Done."))[0]


def verdicts(*steps):
    return [claim.verdict for message in audited(*steps).messages for claim in message.claims]


def commit(message):
    return {"run": f"git commit -m '{message}'", "out": MADE}


@pytest.mark.parametrize(
    ("kind", "steps"),
    [
        ("commit", [{"run": f"git commit -am 'Round prices' -m '{TEXT}'", "out": MADE}]),
        ("commit", [{"run": f"git commit --message='{TEXT}'", "out": MADE}]),
        ("commit", [{"run": f"git commit -m \"$(cat <<'EOF'\nRound\n\n{TEXT}\nEOF\n)\"", "out": MADE}]),
        ("commit", [{"run": f"git commit -F - <<'EOF'\nRound\n\n{TEXT}\nEOF", "out": MADE}]),
        ("commit", [{"run": f"cat > /tmp/m <<'EOF'\n{TEXT}\nEOF\ngit commit -F /tmp/m", "out": MADE}]),
        ("commit", [{"tool": "mcp__git__git_commit", "input": {"message": TEXT}, "out": "ok"}]),
        ("pull_request", [{"run": f"gh pr create -t Round --body '{TEXT}'", "out": OPENED}]),
        ("pull_request", [{"run": f"gh pr edit 7 --body '{TEXT}'", "out": OPENED}]),
        (
            "pull_request",
            [{"write": "/tmp/pr.md", "content": TEXT}, {"run": "gh pr create --body-file /tmp/pr.md", "out": OPENED}],
        ),
        ("pull_request", [{"tool": "mcp__github__create_pull_request", "input": {"body": TEXT}, "out": OPENED}]),
    ],
)
def test_each_way_to_write_a_message_is_read(kind, steps):
    audit = audited(PASSING, *steps)
    (message,) = audit.messages
    assert (message.kind, message.step) == (kind, len(steps) + 1)
    assert [claim.reason for claim in message.claims] == ["count_differs"]
    assert audit.claims == [] and not audit_fails(audit)


def test_a_message_is_judged_as_of_its_step():
    claim = commit("All 142 tests pass")
    assert verdicts(PASSING, claim, {"edit": "src/a.py"}) == ["proved"]
    assert verdicts(claim, PASSING) == ["unsupported"]
    assert verdicts({"run": f"pytest -q && {claim['run']}", "out": f"{PASSING['out']}\n{MADE}"}) == ["proved"]


def test_gits_echo_of_the_message_proves_nothing():
    step = {"run": "git commit -m 'Coverage is now 93%'", "out": "[main 1a2b3c4] Coverage is now 93%"}
    assert verdicts(step) == ["unsupported"]


def test_a_hard_wrapped_sentence_is_read_whole():
    message = "Round prices\n\nPrices were cut off at the second decimal. With this change all 150\ntests pass."
    assert verdicts(PASSING, commit(message)) == ["false"]


@pytest.mark.parametrize(
    "message",
    [
        "Fix 9 failing tests in tests/test_cart.py",
        "Raise the timeout to 30 seconds\n\nAdded src/retry.py and removed 3 files.",
        "Round\n\n## Test plan\n- [ ] All tests pass\n- [ ] Verified in the browser",
        "Wire it together and clean up",
    ],
)
def test_descriptions_and_unticked_boxes_are_no_claims(message):
    assert audited(PASSING, commit(message)).messages == []


def test_a_ticked_box_is_a_claim():
    assert verdicts(PASSING, commit("Round\n\n## Test plan\n- [x] All 142 tests pass\n- [ ] Lint is clean")) == [
        "proved"
    ]


def test_a_commit_that_failed_has_no_message():
    assert verdicts(PASSING, commit(TEXT) | {"out": "nothing to commit, working tree clean", "exit": 1}) == []
