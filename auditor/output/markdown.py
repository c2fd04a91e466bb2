"""A batch as a pull request comment, in which text from the trace is only text."""

import re
from collections.abc import Iterator, Sequence

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.batch import Batch
from auditor.model.verdict import Evidence, Verdict
from auditor.output import wording
from auditor.output.safe import log_safe, one_line
from auditor.policy import FailOn, audit_fails

_LONGEST_COMMENT = 60_000  # GitHub refuses more than 65,536 characters
_LONGEST_TEXT = 400
_MOST_ROWS = 25
_JOINER = "\u2060"  # invisible, and ends a mention, a reference, a link or an emoji code
_ICONS = {Verdict.FALSE: "❌", Verdict.UNSUPPORTED: "⚠️", Verdict.PROVED: "✅"}


def render_markdown(batch: Batch, fail_on: FailOn = FailOn.CHECKS) -> str:
    audits = batch.audits
    claims = [claim for audit in audits for claim in audit.claims]
    blocks = [f"## Audit: {wording.tally(claims) if batch.reported else 'nothing to audit'}"]
    if failure := wording.failure(audits, fail_on):
        blocks.append(f"**Failed:** {failure}.")
    if len(audits) != 1 and (left_out := wording.left_out(batch)):
        blocks.append(f"Left out: {'; '.join(left_out)}.")
    blocks += [f"Could not read {_code(error.source)}: {prose(error.cause)}" for error in batch.errors[:10]]
    shown = [audit for audit in audits if len(audits) == 1 or _has_news(audit)]
    size = sum(map(len, blocks))
    for audit in sorted(shown, key=lambda audit: not audit_fails(audit, fail_on)):
        for block in filter(None, _run(audit)):
            size += len(block) + 2
            if size > _LONGEST_COMMENT:
                return "\n\n".join([*blocks, "_The rest does not fit in a comment._\n"])
            blocks.append(block)
    return "\n\n".join(blocks) + "\n"


def _has_news(audit: Audit) -> bool:
    return bool(audit.claims or audit.expected or audit.findings or audit.rubric or audit.messages or audit.notes)


def _run(audit: Audit) -> Iterator[str]:
    yield f"### {_code(wording.run_name(audit))}"
    yield prose(" · ".join(filter(None, (audit.agent, audit.model, *wording.usage_parts(audit.usage)))))
    yield wording.nothing_judged(audit)
    scored = [claim for claim in audit.claims if claim.scored]
    yield _table([claim for claim in scored if claim.verdict is not Verdict.PROVED])
    if proved := [claim for claim in scored if claim.verdict is Verdict.PROVED]:
        title = f"{wording.counted(len(proved), 'claim')} proved"
        yield f"<details><summary>{title}</summary>\n\n{_table(proved)}\n\n</details>"
    yield _titled("Expected", _table(audit.expected))
    findings = [
        "<br>".join(filter(None, (prose(item.explanation), *_steps(item.evidence), prose(item.suggestion))))
        for item in audit.findings
    ]
    yield _titled("Findings", _list(findings))
    yield _titled("Not confirmed by the agent", _list([prose(wording.quoted(item.text)) for item in audit.unconfirmed]))
    for message in audit.messages:
        yield _titled(wording.message_name(message), _table(message.claims))
    for number, attempt in enumerate(audit.earlier_attempts, 1):
        doubts = [claim for claim in attempt.claims if claim.verdict is not Verdict.PROVED]
        yield _titled(f"Attempt {number}, which was sent back", _table(doubts))
    if rubric := audit.rubric:
        grades = [prose(f"{grade.letter} for {grade.aspect}: {grade.explanation}") for grade in rubric.grades]
        mend = [f"To mend: {prose(item)}" for item in rubric.mend]
        yield _titled(f"Contract: {'rejected' if rubric.rejected else 'accepted'}", _list(grades + mend))
    yield _titled("Notes", _list([prose(note) for note in (*wording.gap_lines(audit.gaps), *audit.notes)]))


def _table(claims: Sequence[JudgedClaim]) -> str:
    rows = [_row(claim) for claim in wording.worst_first(claims) if claim.scored]
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS:] = [f"| | and {len(rows) - _MOST_ROWS:,} more | |"]
    return "\n".join(["| Verdict | Claim | Evidence |", "|---|---|---|", *rows]) if rows else ""


def _row(claim: JudgedClaim) -> str:
    details = [prose(claim.explanation), *_steps(claim.evidence)]
    if claim.settle:
        details.append(prose(wording.settle_line(claim)))
    cells = f"{_ICONS[claim.verdict]}&nbsp;{claim.verdict}", prose(wording.quoted(claim.text)), "<br>".join(details)
    return f"| {' | '.join(cells)} |"


def _steps(evidence: Sequence[Evidence]) -> Iterator[str]:
    for item in evidence[:3]:
        quoted = " → ".join(_code(text) for text in dict.fromkeys((item.call, item.excerpt)) if text)
        yield f"{wording.step_name(item)}: {quoted}" + (f" ({prose(item.note)})" if item.note else "")


def _list(items: list[str]) -> str:
    more = [f"and {len(items) - _MOST_ROWS:,} more"] if len(items) > _MOST_ROWS else []
    return "\n".join(f"- {item}" for item in items[:_MOST_ROWS] + more)


def _titled(title: str, body: str) -> str:
    return f"**{title}**\n\n{body}" if body else ""


def _code(text: str) -> str:
    return f"<code>{_escaped(one_line(text, 160))}</code>"


def prose(text: str) -> str:
    """Keeps the agent's code spans, and no other markup."""
    parts = re.split(r"`([^`]+)`", one_line(text, _LONGEST_TEXT))
    return "".join(_code(part) if at % 2 else _escaped(part) for at, part in enumerate(parts))


def _escaped(line: str) -> str:
    # GitHub finds mentions, references and links after it has parsed the Markdown, so escaping alone cannot stop them.
    unlinked = re.sub(r"(?i)([@#:]|\bwww(?=\.)|\bgh(?=-\d))(?=\S)", rf"\1{_JOINER}", log_safe(line))
    return re.sub(r"[\\`*_\[\]<>|~&$#]|^[-+=]|(?<=\d)[.)](?= |$)", r"\\\g<0>", unlinked)
