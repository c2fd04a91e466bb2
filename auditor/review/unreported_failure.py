"""A check's last run failed, and the report does not say so.

It fires for tests, a build, a linter or a type checker that failed in this run, when no later run replaced the result.
The gate sends the agent back for it.

It does not fire when:
- the report tells of a failure that could be this one, in whatever section ("fixed the failing test" does not);
- a false or unsupported claim already cites the run;
- a formatter or a linter's own fixes ran after a lint failure;
- the check could not start, ran on a stashed tree, or ran outside the project;
- the trace has a gap in which it could have been run again.
"""

from auditor.model.audit import Finding
from auditor.review.failures import is_told
from auditor.review.work import MOST_CITED, Work
from auditor_rules.check_runs import cite_run, described

KIND = "unreported_failure"


def find(work: Work) -> Finding | None:
    view = work.view
    if not work.report.readable or not work.commands:
        return None
    untold = [run for run in work.failing if not view.gap(run.step.number) and not is_told(run, work.report)]
    runs = sorted({(run.step.number, run.tool): run for run in untold}.values(), key=lambda run: run.at)[-MOST_CITED:]
    if not runs:
        return None
    return Finding(
        KIND,
        f"The report leaves out that {'; '.join(map(described, runs[-3:]))}. No later run shows it passing.",
        tuple(cite_run(run, view) for run in runs),
        f"Run it again, or report the failure: {runs[-1].command.text[:200]}",
    )
