"""The history as CSV, a row a run. Unknown is an empty cell, and no cell can be a formula."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from msgspec import structs

from auditor.history.store import short_id
from auditor.history.summary import Counts, RunSummary, total
from auditor.output.safe import one_line

COLUMNS = (
    *("id", "short_id", "started", "agent", "model", "headline", "score"),
    *(*Counts.__struct_fields__, "unreported_failure"),
    *("cost_usd", "cost_estimated", "turns", "tokens", "duration_s", "tool_calls", "tool_errors", "retries"),
    *("mark", "mark_reason", "disputed"),
)
# Where the list separator is a semicolon, a spreadsheet starts a new cell there, whatever the quotes.
FORMULA_START = re.compile(r"""(?:^|(?<=;))(?=[ "]*+[=+\-@＝＋－＠])""")


def run_record(run: RunSummary) -> dict[str, object]:
    """A run's flat fields, as CSV and `auditor runs --format json` give them."""
    fields = structs.asdict(run) | structs.asdict(total(run.kinds.values()))
    fields["short_id"] = short_id(run.id)
    fields["started"] = datetime.fromtimestamp(run.started, UTC).isoformat(timespec="seconds")
    return {column: fields[column] for column in COLUMNS}


def render_runs_csv(runs: Iterable[RunSummary]) -> str:
    """After the fixed columns comes a `label:NAME` column for each label in use."""
    listed = list(runs)
    labels = sorted({label for run in listed for label in run.labels})
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(map(_cell, [*COLUMNS, *(f"label:{label}" for label in labels)]))
    writer.writerows(map(_cell, [*run_record(run).values(), *map(run.labels.get, labels)]) for run in listed)
    return output.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return FORMULA_START.sub("'", one_line(value))
    return value
