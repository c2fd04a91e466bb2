"""One self-contained page, for audits or for trust. It loads nothing, and runs only its own script."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from msgspec.structs import replace

from auditor.history.figures import Tally
from auditor.history.prices import price_runs
from auditor.history.store import short_id
from auditor.history.summary import RunSummary, count, first_claims, summarise
from auditor.history.trust import LISTED_RUNS, TrustReport
from auditor.model.audit import Audit, JudgedClaim, StepOutline
from auditor.output import charts, quantities, trust_words, wording
from auditor.output.marked_report import mark_report
from auditor.output.safe import printable

MOST_TIMELINES = 100  # on the trust page; more make it slow to open
SIGNS = {str(verdict): sign for verdict, sign in wording.MARKS.items()} | {"gap": "…", "silent": "–"}


class RunView:
    """One audit, arranged for the templates."""

    def __init__(self, key: str, audit: Audit, summary: RunSummary, claims: list[JudgedClaim]) -> None:
        """`claims` are those that the run's row in a list sums up."""
        self.key = key  # prefixes its anchors; never text from a trace
        self.audit = audit
        self.summary = summary
        counts = count(claim for claim in claims if claim.scored)
        numbers = {
            "false": counts.false,
            "unsupported": counts.unsupported,
            "gap": counts.gaps,
            "proved": counts.proved,
        }
        found = {name: number for name, number in numbers.items() if number}
        self.state = next(iter(found), "silent")
        self.counts = ", ".join(
            f"{number:,} {'undecided' if name == 'gap' else name}" for name, number in found.items()
        )
        # The choices of the page's filter that show this run.
        self.filters = " ".join(sorted({self.state, *found.keys() - {"proved"}, *["findings"] * bool(audit.findings)}))
        self.steps = {step.number for step in audit.timeline}
        self.children: dict[int | None, list[StepOutline]] = defaultdict(list)
        for step in audit.timeline:
            nested = step.parent in self.steps and step.parent is not None and step.parent < step.number
            self.children[step.parent if nested else None].append(step)
        self.citing: dict[int, list[int]] = defaultdict(list)  # step number to the indexes of claims
        for index, claim in enumerate(audit.claims):
            for number in {evidence.step for evidence in claim.evidence}:
                self.citing[number].append(index)


def render_audits(audits: Sequence[Audit]) -> str:
    summaries = [summarise(audit) for audit in audits]
    price_runs(summaries)
    runs = [RunView(f"r{at + 1}", audit, summaries[at], audit.claims) for at, audit in enumerate(audits)]
    tally = Tally.of(count(claim for audit in audits for claim in audit.claims if claim.scored))
    return _render("audits.html", runs=runs, tally=tally)


def render_trust_page(report: TrustReport, audits: Sequence[Audit]) -> str:
    """`audits` are those of the runs to list: the first LISTED_RUNS of `report.runs`."""
    by_id = {audit.id: audit if len(audits) <= MOST_TIMELINES else replace(audit, timeline=[]) for audit in audits}
    listed = [run for run in report.runs[:LISTED_RUNS] if run.id in by_id]
    runs = [
        RunView(f"r{number}", by_id[run.id], run, first_claims(by_id[run.id])) for number, run in enumerate(listed, 1)
    ]
    return _render("trust.html", report=report, runs=runs, keys={run.audit.id: run.key for run in runs})


def _worst_first(claims: Sequence[JudgedClaim]) -> list[tuple[int, JudgedClaim]]:
    """Each with its number in the report."""
    return sorted(enumerate(claims, 1), key=lambda pair: wording.urgency(pair[1]))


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
        "worst_first": _worst_first,
        "signs": SIGNS,
        "short_id": short_id,
    }
    return environment


def _asset(name: str) -> str:
    return (files("auditor.output") / "templates" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
