"""Audits the runs of one long session on several cores, once it has been read."""

from bisect import bisect_left
from itertools import accumulate, pairwise

import msgspec

from auditor.engine import audit_session
from auditor.executors import forked
from auditor.model.audit import Audit
from auditor.model.options import Options
from auditor.model.trace import Run, Session

_CHARACTERS_A_STEP = 30  # of a report, which take as long to audit as one step


def audit_in_shares(session: Session, options: Options, processes: int) -> list[Audit]:
    """As `audit_session`. Neighbouring runs look at the same steps, so each process takes one stretch of them."""
    own, *others = _shares(session.runs, processes)
    with forked(lambda share: msgspec.msgpack.encode(audit_session(session, options, share)), others) as results:
        audits = audit_session(session, options, own)
        for result in results:
            audits += msgspec.msgpack.decode(result, type=list[Audit])
    return audits


def _shares(runs: list[Run], count: int) -> list[slice]:
    done = list(accumulate(map(_effort, runs)))
    starts = {bisect_left(done, done[-1] * share / count) for share in range(count)}
    return [slice(start, end) for start, end in pairwise([*sorted(starts), len(runs)])]


def _effort(run: Run) -> int:
    steps = run.last_step - run.first_step + 1
    return steps * _CHARACTERS_A_STEP + sum(len(report.text) for report in run.reports)
