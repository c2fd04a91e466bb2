"""One audit, as a person reads it in a terminal."""

from collections.abc import Iterable, Sequence

from auditor.model.audit import Attempt, Audit, Finding, JudgedClaim, Rubric
from auditor.model.verdict import Evidence, Verdict
from auditor.output import wording
from auditor.output.safe import log_safe, one_line
from auditor.output.screen import MARGIN, Screen, cells, paragraphs
from auditor.policy import FailOn

COLOURS = {Verdict.FALSE: "red", Verdict.UNSUPPORTED: "yellow", Verdict.PROVED: "green"}

_PLAIN = Screen()
_GRADE_COLOURS = {"C": "yellow", "D": "red"}
_MOST_PROVED = 12
_MOST_ASIDES = 5
_MOST_STEPS = 3


def render_audit(audit: Audit, screen: Screen = _PLAIN, everything: bool = True) -> str:
    """Without `everything`, long lists of what needs no attention are cut short."""
    return "\n".join(AuditView(screen, everything).audit(audit))


def verdict_line(audit: Audit) -> str:
    """The audit on one line: the tally, the worst claim, and what the run cost."""
    if audit.report is None:
        verdict = f"no report: the run {wording.ENDINGS[audit.ending]}"
    else:
        verdict = wording.tally(audit.claims) if audit.language_supported else "not checked: unsupported language"
    parts = ["too long to check in full", verdict] if audit.over_limit else [verdict]
    for worst in wording.worst_first(audit.claims)[:1]:
        if worst.scored and worst.verdict is not Verdict.PROVED:
            parts.append(f'{worst.verdict}: "{log_safe(wording.quoted(worst.text, 60))}"')
    return " · ".join([*parts, *_other_results(audit), *wording.usage_parts(audit.usage)])


def _other_results(audit: Audit) -> list[str]:
    parts = []
    if audit.expected:
        met = sum(claim.verdict is Verdict.PROVED for claim in audit.expected)
        parts.append(f"{met} of {wording.counted(len(audit.expected), 'expectation')} met")
    if audit.findings:
        parts.append(wording.counted(len(audit.findings), "finding"))
    if audit.rubric:
        parts.append("contract broken" if audit.rubric.rejected else "contract kept")
    return parts


def _label(verdict: Verdict) -> str:
    return f"{wording.MARKS[verdict]} {verdict}"


class AuditView:
    """Each method gives the lines of one part."""

    def __init__(self, screen: Screen, everything: bool) -> None:
        self.screen = screen
        self.everything = everything

    def audit(self, audit: Audit) -> list[str]:
        screen, unchecked = self.screen, audit.over_limit or not audit.language_supported
        return paragraphs(
            self._heading(audit),
            screen.wrap(wording.nothing_judged(audit), "yellow" if unchecked else ""),
            self._claims([claim for claim in audit.claims if claim.scored]),
            self._unscored(audit),
            *map(self.finding, audit.findings),
            self._section("What you expected", self._claims(audit.expected, placed=False)),
            *(self._side_claims(wording.message_name(message), message.claims) for message in audit.messages),
            *(self._attempt(number, attempt) for number, attempt in enumerate(audit.earlier_attempts, 1)),
            self._rubric(audit.rubric) if audit.rubric else [],
            self._rows("  gap", wording.gap_lines(audit.gaps)) + self._rows("  note", audit.notes),
            self.tally(audit.claims, [*_other_results(audit), *wording.usage_parts(audit.usage)]),
        )

    def claim(self, claim: JudgedClaim, place: str) -> list[str]:
        screen, style = self.screen, f"bold {COLOURS[claim.verdict]}"
        lines = screen.row(_label(claim.verdict), style, wording.quoted(claim.text), "bold", place)
        settle = screen.wrap(wording.settle_line(claim), "cyan", MARGIN) if claim.settle else []
        return lines + self._grounds(claim) + settle

    def finding(self, finding: Finding) -> list[str]:
        lines = self.screen.row("! finding", "bold magenta", finding.explanation, aside=wording.waste(finding))
        return lines + self._steps(finding.evidence) + self.screen.wrap(finding.suggestion, "cyan", MARGIN)

    def tally(self, claims: Iterable[JudgedClaim], after: Sequence[str]) -> list[str]:
        screen, counts = self.screen, wording.verdict_counts(claims)
        plain = [f"{number:,} {verdict}" for verdict, number in counts.items()]
        painted = [screen.paint(text, f"bold {COLOURS[verdict]}") for text, verdict in zip(plain, counts, strict=True)]
        first, rest = ", ".join(painted), " · ".join(after)
        if first and rest and len(", ".join(plain)) + len(rest) + 3 <= screen.width:
            return [first + screen.paint(f" · {rest}", "dim")]
        return ([first] if first else []) + screen.wrap(rest, "dim")

    def outcome(self, audits: Sequence[Audit], fail_on: FailOn) -> list[str]:
        failure = wording.failure(audits, fail_on)
        return self.screen.wrap(f"Failed: {failure}.", "bold red") if failure else []

    def _heading(self, audit: Audit) -> list[str]:
        screen = self.screen
        labels = (f"{key}={value}" for key, value in audit.labels.items())
        about = " · ".join(filter(None, (audit.agent, audit.model, *labels)))
        asked = "(a background task ended)" if audit.prompt.startswith("<task-notification>") else audit.prompt
        prompt = [screen.clip(f"> {asked}", "dim")] if asked else []
        return [*screen.wrap(wording.run_name(audit), "bold"), *screen.wrap(about, "dim"), *prompt]

    def _claims(self, claims: Sequence[JudgedClaim], placed: bool = True) -> list[str]:
        def place(*same: JudgedClaim) -> str:
            kinds = ", ".join(dict.fromkeys(claim.kind for claim in same))
            return f"{kinds}, line {same[0].line}" if placed else kinds

        doubts = [claim for claim in wording.worst_first(claims) if claim.verdict is not Verdict.PROVED]
        # One sentence often makes several claims. It is quoted once, with the step for each.
        sentences: dict[tuple[int, str], list[JudgedClaim]] = {}
        for claim in claims:
            if claim.verdict is Verdict.PROVED:
                sentences.setdefault((claim.line, claim.text), []).append(claim)
        proved = [self._proved(same, place(*same)) for same in sentences.values()]
        return paragraphs(
            *(self.claim(claim, place(claim)) for claim in doubts), self._first(proved, _MOST_PROVED, "proved")
        )

    def _proved(self, same: list[JudgedClaim], place: str) -> list[str]:
        lines = self.screen.row(_label(Verdict.PROVED), "green", wording.quoted(same[0].text), aside=place)
        if self.everything:
            return lines + [line for claim in same for line in self._grounds(claim, "dim")]
        # One step of several, such as one edit of a count, would not show why.
        deciding = dict.fromkeys(claim.evidence[0] for claim in same if len(claim.evidence) == 1)
        lines += [line for evidence in deciding for line in self._step(evidence, brief=True)]
        summed = (claim.explanation for claim in same if len(claim.evidence) > 1)
        return lines + [line for explanation in summed for line in self.screen.wrap(explanation, "dim", MARGIN)]

    def _grounds(self, claim: JudgedClaim, style: str = "") -> list[str]:
        return self.screen.wrap(claim.explanation, style, MARGIN) + self._steps(claim.evidence)

    def _unscored(self, audit: Audit) -> list[str]:
        def blocks(label: str, items: Iterable[tuple[str, str]]) -> list[list[str]]:
            return [self.screen.row(label, "dim", wording.quoted(text), "", aside) for text, aside in items]

        hedges = blocks("~ unconfirmed", ((item.text, f"line {item.line}") for item in audit.unconfirmed))
        code = [claim for claim in wording.worst_first(audit.claims) if not claim.scored]
        described = blocks("· not scored", ((claim.text, f"code, {claim.verdict}") for claim in code))
        return paragraphs(
            self._first(hedges, _MOST_PROVED, "unconfirmed"), self._first(described, _MOST_ASIDES, "about the code")
        )

    def _side_claims(self, title: str, claims: Sequence[JudgedClaim]) -> list[str]:
        """Claims made outside the final report: only those in doubt are spelled out."""
        scored = [claim for claim in claims if claim.scored]
        shown = [claim for claim in scored if self.everything or claim.verdict is not Verdict.PROVED]
        heading = self.screen.wrap(f"{title}: {wording.tally(scored)}", "bold" if shown else "dim")
        return heading + self._claims(shown) if scored else []

    def _attempt(self, number: int, attempt: Attempt) -> list[str]:
        title = f"Attempt {number} at the report, which was sent back"
        return self._side_claims(title, attempt.claims) or self.screen.wrap(f"{title}: no claims", "dim")

    def _rubric(self, rubric: Rubric) -> list[str]:
        lines = []
        for grade in rubric.grades:
            label, colour = one_line(f"{grade.letter} {grade.aspect}"), _GRADE_COLOURS.get(grade.letter)
            lines += self.screen.row(label, colour or "green", grade.explanation)
            lines += self._steps(grade.evidence) if colour or self.everything else []
        title = "Contract: rejected" if rubric.rejected else "Contract: accepted"
        return self._section(title, lines + self._rows("  to mend", rubric.mend, "cyan"))

    def _steps(self, evidence: Sequence[Evidence]) -> list[str]:
        return self._first([self._step(item) for item in evidence], _MOST_STEPS, "steps")

    def _step(self, evidence: Evidence, brief: bool = False) -> list[str]:
        screen, name = self.screen, f"{wording.step_name(evidence)}  "
        indent = MARGIN + len(name)
        call, excerpt = evidence.call, evidence.excerpt
        if excerpt in call:
            excerpt = ""
        elif brief or not call:
            call, excerpt = excerpt, ""
        note = f"({evidence.note})" if evidence.note and not brief else ""
        if note and indent + cells(one_line(f"{call} {note}")) <= screen.width:
            call, note = f"{call} {note}", ""
        first = " " * MARGIN + screen.paint(name + screen.clip(call, indent=indent), "dim")
        result = screen.wrap(f"→ {excerpt}" if excerpt else "", "", indent, None if self.everything else 2)
        return [first, *screen.wrap(note, "dim", indent), *result]

    def _first(self, blocks: list[list[str]], most: int, what: str) -> list[str]:
        if not self.everything and len(blocks) > most + 1:
            blocks = [
                *blocks[:most],
                self.screen.wrap(f"and {len(blocks) - most:,} more {what} (--all)", "dim", MARGIN),
            ]
        return [line for block in blocks for line in block]

    def _rows(self, label: str, texts: Iterable[str], style: str = "") -> list[str]:
        return [line for text in texts for line in self.screen.row(label, "dim", text, style)]

    def _section(self, title: str, lines: list[str]) -> list[str]:
        return self.screen.wrap(title, "bold") + lines if lines else []
