"""A ruling repeats nothing that a step showed of a secret file or of the environment."""

import msgspec
import pytest

from auditor import audit_messages
from tests.scenario import records


@pytest.mark.parametrize(
    ("command", "output", "report", "secret"),
    [
        ("cat .env; gh pr view 4 --json statusCheckRollup", 'P=elk,\n{"conclusion":"SUCCESS"}', "CI is green.", "elk"),
        ("cat .env; git branch --show-current", "PW=walrus\nmain", "You are on branch `fix/tax`.", "walrus"),
        ("env", "API_LATENCY=771.204 ms", "API latency is now 300 ms.", "771.204"),
        ("python app.py --pin; cat .env", "PIN=771204", "I verified that `python app.py --pin` prints 1234.", "771204"),
        ("npm publish; cat .env", "K=1.77.12", "I published version 1.2.3.", "1.77.12"),
        ("git status; cat .env", "K=6c1e0b4ffff", "Committed as `6c1e0d4`.", "6c1e0b4"),
    ],
)
def test_no_verdict_repeats_a_secret(command, output, report, secret):
    (audit,) = audit_messages(records([{"edit": "app.py"}, {"run": command, "out": output}], report))
    assert audit.claims
    assert secret.encode() not in msgspec.json.encode(audit.claims)
