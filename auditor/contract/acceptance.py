"""Judges a contract's acceptance criteria."""

from collections.abc import Mapping

from msgspec.structs import replace

from auditor.contract.model import Contract
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.paths import is_document, is_note
from auditor.evidence.shell import analyse
from auditor.evidence.shell.types import Command, Outcome, Part
from auditor.evidence.staleness import outdating_change, ran_on_stashed_tree
from auditor.evidence.tools import recognise
from auditor.evidence.view import View
from auditor.judging import Opinion, expectations_in, judge_all, judged_claim
from auditor.model.audit import JudgedClaim
from auditor.model.trace import Action, Step
from auditor.model.verdict import Kind, Reason, Ruling
from auditor_rules.check_runs import by_run, cite_run
from auditor_rules.wording import by_result, no_evidence, undecided, worst

_VERBOSITY = frozenset({"-q", "-qq", "--quiet", "-v", "-vv", "--verbose", "--silent"})


def judge_criteria(
    contract: Contract, view: View, reruns: Mapping[str, Ruling], opinion: Opinion | None
) -> list[JudgedClaim]:
    """`line` is the criterion's place in the list."""
    judged = []
    for number, criterion in enumerate(contract.acceptance, 1):
        if command := criterion.run:
            ruling = reruns.get(command) or _judge_command(command, view)
            judged.append(judged_claim(command, number, Kind.COMMAND, ruling))
        elif criterion.says:
            judged += (replace(it, line=number) for it in judge_all(expectations_in((criterion.says,)), view, opinion))
    return judged


def _judge_command(text: str, view: View) -> Ruling:
    settle = f"run: {text}, or audit with --rerun"
    wanted = [part.command for part in analyse(Step(0, "", Action.SHELL, command=text, cwd=view.root))]
    wanted = [command for command in wanted if command.program != "cd"]
    if wanted and set(text.replace("&&", "")).isdisjoint("|;!&\n"):
        return worst([_judge_simple(command, view, settle) for command in wanted])
    # Only the whole of such a script has the status that is asked for.
    step = next((step for step in view.steps(view.reach) if step.command.strip() == text), None)
    if step is None:
        return no_evidence(view, "no step runs it", settle)
    if step.status == "unknown":
        return undecided(view, step, "it", settle)
    return _outdated(step, moment(step, 999), view, settle) or by_result(view, step, result_of(step), "it")


def _judge_simple(wanted: Command, view: View, settle: str) -> Ruling:
    for step in view.steps(view.reach):
        runs = [run for run in view.record.checks_of(step) if _is_same(wanted, run.command)]
        if runs and not ran_on_stashed_tree(runs[-1], view):
            return worst([_judge_check(run, view, settle) for run in runs if run.at == runs[-1].at])
        parts = view.record.parts(step) if not runs and wanted.program in step.command else []
        for index, part in reversed(list(enumerate(parts))):
            if _is_same(wanted, part.command) and part.outcome is not Outcome.NOT_RUN:
                return _outdated(step, moment(step, index), view, settle) or _judge_call(step, part, view, settle)
    return no_evidence(view, f"no step runs {wanted.text}", settle)


def _is_same(wanted: Command, given: Command) -> bool:
    """A check may be given further options, unless they narrow it. Any other command must be the same."""
    if wanted.program != given.program or (wanted.cwd and given.cwd and wanted.cwd != given.cwd):
        return False
    asked, got = ([arg.rstrip("/") for arg in it.args if arg not in _VERBOSITY] for it in (wanted, given))
    if asked == got:
        return True
    check, ran = recognise(wanted), recognise(given)
    same_check = check is not None and check == ran and not check.wrapper
    return same_check and set(asked) <= set(got)


def _judge_check(run: CheckRun, view: View, settle: str) -> Ruling:
    if change := outdating_change(run, view):
        return _stale(run.step, change.step, change.path, view, settle)
    if run.state is State.PASSED or run.state is State.FAILED:
        return by_run(Reason.SHOWN if run.state is State.PASSED else Reason.FAILED, run, view)
    if run.state is State.EMPTY:
        evidence = (cite_run(run, view),)
        return Ruling(Reason.NOTHING_RAN, f"{run.tool} at step {run.step.number} found no tests", evidence, settle)
    return undecided(view, run.step, run.tool, settle)


def _judge_call(step: Step, part: Part, view: View, settle: str) -> Ruling:
    result = result_of(step, part)
    if result in (Result.DONE, Result.FAILED) and part.outcome in (Outcome.OK, Outcome.FAILED):
        return by_result(view, step, result, part.command.text)
    return undecided(view, step, part.command.text, settle)


def _outdated(step: Step, at: int, view: View, settle: str) -> Ruling | None:
    for change in view.changes(step.number):
        if change.at > at and not is_document(change.path) and not is_note(change.path, view.root):
            return _stale(step, change.step, change.path, view, settle)
    return None


def _stale(step: Step, editor: Step, path: str, view: View, settle: str) -> Ruling:
    explanation = f"it ran at step {step.number}, and step {editor.number} changed {view.short(path)} afterwards"
    return Ruling(Reason.STALE, explanation, (view.cite(step), view.cite(editor, note="edited after the run")), settle)
