"""The same part of an unchanged file was read again.

It covers the read tool, and commands that do nothing but show a file.

It does not fire when:
- the text differs, or an edit to the file came in between, even a failed one;
- a command ran in between that could have changed it, or it is a log being watched;
- the second read is a closer look at a part of the first;
- another agent made the first read, or that was more than 20 steps earlier;
- there are fewer than three repeats, and they make up less than a twentieth of the run.
"""

from auditor.evidence.paths import is_scratch
from auditor.model.audit import Finding
from auditor.model.trace import Action, Status, Step
from auditor.review.repeats import Repeat, are_worth_telling, between, one_each, times, twins, waste
from auditor.review.work import LOGS, Work
from auditor_rules.wording import listed

KIND = "repeated_read"


def find(work: Work) -> Finding | None:
    reads = [
        step
        for step in work.steps
        if (step.action is Action.READ or step.command) and step.output and step.status is Status.OK
    ]
    repeats = one_each(repeat for repeat in twins(reads) if _is_idle(repeat, work))
    if not are_worth_telling(repeats, work):
        return None
    paths = dict.fromkeys(work.view.short(path) for repeat in repeats for path in _paths(repeat.again, work))
    explanation = f"Text that had not changed was read again {times(len(repeats))}: {listed(list(paths))}."
    return waste(KIND, explanation, repeats, work)


def _is_idle(repeat: Repeat, work: Work) -> bool:
    first, again = repeat.first, repeat.again
    if (first.path, first.query, first.command) != (again.path, again.query, again.command):
        return False
    paths = _paths(again, work)
    if not paths or any(is_scratch(path, work.view.root) or path.endswith(LOGS) for path in paths):
        return False
    return work.only_looks(again) and all(
        all(edit.path not in paths for edit in step.changes) if step.action is Action.EDIT else work.only_looks(step)
        for step in between(repeat, work)
    )


def _paths(step: Step, work: Work) -> list[str]:
    return [step.path] if step.path else [path for part in work.record.parts(step) for path in part.effects.reads]
