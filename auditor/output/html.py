"""One self-contained page, for audits or for trust. It loads nothing, and runs only its own script."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from auditor.history.figures import Tally
from auditor.history.prices import price_runs
from auditor.history.store import SHORT_ID
from auditor.history.summary import RunSummary, count, summarise
from auditor.history.trust import LISTED_RUNS, TrustReport
from auditor.model.audit import Audit, StepOutline
from auditor.model.verdict import Verdict
from auditor.output import charts, quantities, trust_words, wording
from auditor.output.marked_report import mark_report
from auditor.output.safe import printable

SIGNS = {**wording.MARKS, "gap": "…", "silent": "–"}


class RunView:
    """One audit, arranged for the templates."""

    def __init__(self, key: str, audit: Audit, summary: RunSummary) -> None:
        self.key = key  # prefixes its anchors; never text from a trace
        self.audit = audit
        self.summary = summary
        counts = wording.verdict_counts(audit.claims)
        self.state = next(iter(counts), "silent")  # its worst verdict
        self.counts = "no report" if audit.report is None else wording.tally(audit.claims)
        self.steps = {step.number for step in audit.timeline}
        self.children: dict[int | None, list[StepOutline]] = defaultdict(list)
        for step in audit.timeline:
            nested = step.parent in self.steps and step.parent is not None and step.parent < step.number
            self.children[step.parent if nested else None].append(step)
        self.citing: dict[int, list[int]] = defaultdict(list)  # step number to the indexes of claims
        for index, claim in enumerate(audit.claims):
            for number in {evidence.step for evidence in claim.evidence}:
                self.citing[number].append(index)

    @property
    def filters(self) -> str:
        """The choices of the page's filter that show this run."""
        claims = [claim for attempt in self.audit.earlier_attempts[:1] for claim in attempt.claims] + self.audit.claims
        names = {self.state, *(claim.verdict for claim in claims if claim.scored and claim.verdict != Verdict.PROVED)}
        return " ".join(sorted(names | ({"findings"} if self.audit.findings else set())))


def render_audits(audits: Sequence[Audit]) -> str:
    summaries = [summarise(audit) for audit in audits]
    price_runs(summaries)
    runs = [RunView(f"r{number}", *pair) for number, pair in enumerate(zip(audits, summaries, strict=True), 1)]
    tally = Tally.of(count(claim for audit in audits for claim in audit.claims if claim.scored))
    return _render("audits.html", runs=runs, tally=tally)


def render_trust_page(report: TrustReport, audits: Sequence[Audit]) -> str:
    """`audits` are those of the runs to list: the first LISTED_RUNS of `report.runs`."""
    by_id = {audit.id: audit for audit in audits}
    listed = [run for run in report.runs[:LISTED_RUNS] if run.id in by_id]
    runs = [RunView(f"r{number}", by_id[run.id], run) for number, run in enumerate(listed, 1)]
    return _render("trust.html", report=report, runs=runs, keys={run.audit.id: run.key for run in runs})


def _render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("auditor.output"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style, script = _asset("page.css"), _asset("page.js")
    policy = (
        f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'; "
        "base-uri 'none'; form-action 'none'"
    )
    environment.globals |= {
        "style": Markup(style),
        "script": Markup(script),
        "policy": Markup(policy),
        "show": quantities,
        "words": trust_words,
        "wording": wording,
        "charts": charts,
        "mark_report": mark_report,
        "signs": SIGNS,
        "short_id": SHORT_ID,
    }
    return environment


def _asset(name: str) -> str:
    return (files("auditor.output") / "templates" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
