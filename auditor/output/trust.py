"""A trust report for the terminal, for a pull request and for programs."""

import msgspec

from auditor.history.figures import Figures
from auditor.history.trust import Group, TrendPoint, TrustReport
from auditor.output import trust_words as words
from auditor.output.markdown import prose
from auditor.output.quantities import score
from auditor.output.safe import log_safe
from auditor.output.screen import Screen, paragraphs
from auditor.output.table import Table

SCHEMA = 1
SCORES_SHOWN = 12
SPARKS_SHOWN = 50
SPARKS = "▁▂▃▄▅▆▇█"

_PLAIN = Screen()


def render_trust(report: TrustReport, screen: Screen = _PLAIN) -> str:
    """For the terminal, without a final line break."""
    blocks = [block for section in words.sections(report) for block in _section(section, screen)]
    if words.is_comparison(report):
        blocks += [
            screen.wrap(f"By {report.by}", "bold"),
            _table(words.honesty_table(report), screen),
            _table(words.spending_table(report), screen) + screen.wrap(words.table_note(report), "dim", 2),
            _bullets(words.differences(report), screen),
            _bullets(words.group_conclusions(report), screen),
        ]
    if report.outliers:
        blocks.append(screen.wrap("Far from the usual", "bold") + _bullets(words.unusual_runs(report), screen))
    return "\n".join(paragraphs(*blocks)) or words.NO_RUNS


def render_trust_markdown(report: TrustReport) -> str:
    blocks = []
    for section in words.sections(report):
        blocks += [
            f"## Trust in {prose(section.title)}: {section.coverage}",
            "\n".join(f"- **{label}:** {prose(text)}" for label, text in _facts(section.figures)),
            _markdown_table(words.kind_table(section.figures)),
            f"**{prose(section.figures.conclusion)}**",
        ]
    sentences = words.unusual_runs(report)
    if words.is_comparison(report):
        tables = words.honesty_table(report), words.spending_table(report)
        blocks += [f"## By {prose(report.by)}", *map(_markdown_table, tables), words.table_note(report)]
        sentences = words.differences(report) + words.group_conclusions(report) + sentences
    blocks.append("\n".join(f"- {prose(sentence)}" for sentence in sentences))
    return "\n\n".join(filter(None, blocks)) or words.NO_RUNS


def render_trust_json(report: TrustReport) -> str:
    """The figures over all the runs covered are at the top level; `groups` has the same for each group."""
    document = {
        "schema": SCHEMA,
        "by": report.by,
        "last": report.last,
        **msgspec.structs.asdict(report.overall),
        "groups": report.groups,
        "comparisons": report.comparisons,
        "outliers": report.outliers,
    }
    return msgspec.json.format(msgspec.json.encode(document)).decode()


def _section(section: words.Section, screen: Screen) -> list[list[str]]:
    figures = section.figures
    if not figures.runs:
        silence = "; ".join(text for label, text in words.facts(figures) if label in ("Silence", "Omissions"))
        return [screen.wrap(f"Trust in {section.title}: unknown", "bold") + screen.wrap(silence, indent=2)]
    rows = (screen.row(f"  {label}", "dim", text, "bold" * (label == "Trust")) for label, text in _facts(figures))
    return [
        screen.wrap(f"Trust in {section.title}: {section.coverage}", "bold"),
        [line for row in rows for line in row],
        _table(words.kind_table(figures), screen),
        screen.wrap(figures.conclusion, "bold", 2),
    ]


def _facts(figures: Figures) -> list[tuple[str, str]]:
    trend = [("Trend", _trend(figures.trend))] if isinstance(figures, Group) and figures.trend else []
    return [
        ("Trust", f"{score(figures.trust)} ({words.certainty(figures)})"),
        *trend,
        ("Claims", words.verdicts(figures.claims)),
        *words.facts(figures),
    ]


def _trend(points: list[TrendPoint]) -> str:
    if len(points) <= SCORES_SHOWN:
        marks = " ".join("✗" if point.false else "?" if point.score is None else score(point.score) for point in points)
    else:
        marks = "".join(map(_spark, points[-SPARKS_SHOWN:]))
    return f"{marks} (newest last{'; ✗ false' * ('✗' in marks)}{'; ? undecided' * ('?' in marks)})"


def _spark(point: TrendPoint) -> str:
    if point.score is None:
        return "?"
    return "✗" if point.false else SPARKS[int(point.score * (len(SPARKS) - 1))]


def _table(table: Table, screen: Screen) -> list[str]:
    header, *rows = (log_safe(f"  {line}") for line in table.lines())
    return [screen.paint(header, "dim"), *rows] if rows else []


def _bullets(sentences: list[str], screen: Screen) -> list[str]:
    lines = []
    for sentence in sentences:
        first, *rest = screen.wrap(sentence, indent=4)
        lines += [f"  -{first[3:]}", *rest]
    return lines


def _markdown_table(table: Table) -> str:
    header, *rows = (f"| {' | '.join(map(prose, row))} |" for row in (table.header, *table.rows))
    return "\n".join([header, "|---" + "|--:" * (len(table.header) - 1) + "|", *rows]) if rows else ""
