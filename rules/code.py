"""Code was added: "added 12 tests", "added `parse_date`". Shown, but it neither gates nor counts in trust.

Proved by the text of the edits.

False when the edits add another number of tests and the record of changes is complete.

Unsupported when no edit holds the name, or the tests cannot be counted from the edits.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import is_test
from auditor.evidence.secrets import is_sensitive
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling

from .wording import counted, no_evidence

_TEST = re.compile(
    r"^[ \t]*(?:(?:async )?def test|func Test|(?:it|test)[ (][\"'`]"
    r"|#\[(?:\w+::)?test\b|@Test\b|\[(?:Fact|Test)\]|@test )",
    re.MULTILINE,
)
_GENERATES_CASES = re.compile(r"parametrize|\.each\b|t\.Run\(|\[Theory\]|forEach\(")


def judge(claim: Claim, view: View) -> Ruling:
    if claim.act is Act.COUNT:
        return _judge_test_count(claim.counts["tests"], view)
    name = claim.names[0]
    for change in view.changes(view.reach):
        if (at := change.edit.new_text.find(name)) >= 0:
            explanation = f"step {change.step.number} wrote {name} in {view.short(change.path)}"
            line = name if is_sensitive(change.path) else line_at(change.edit.new_text, at)
            return Ruling(Reason.SHOWN, explanation, (view.cite(change.step, line),))
    return no_evidence(view, f"no edit holds {name}", f"run: git grep -n {name}")


def _judge_test_count(count: int, view: View) -> Ruling:
    changes = list(view.changes(view.first))
    added: dict[str, int] = {}
    for change in reversed(changes):
        edit = change.edit
        before = 0 if edit.operation in (Operation.CREATE, Operation.WRITE) else added.get(edit.path, 0)
        added[edit.path] = before + len(_TEST.findall(edit.new_text)) - len(_TEST.findall(edit.old_text))
    evidence = tuple(view.cite(change.step) for change in changes if _TEST.search(change.edit.new_text))[:5]
    total = sum(added.values())
    explanation = f"the edits add {counted(total, 'test')}"
    if evidence and count in (total, *added.values()):
        return Ruling(Reason.SHOWN, explanation, evidence)
    uncountable = any(
        _GENERATES_CASES.search(c.edit.new_text) or not c.edit.new_text or c.edit.operation is Operation.WRITE
        for c in changes
        if is_test(c.path)
    )
    if not evidence or uncountable or count < total or view.gap(view.first):
        return no_evidence(view, explanation, "run the new tests alone")
    return Ruling(Reason.COUNT_DIFFERS, explanation, evidence)
