"""A command was run, or ran with a stated outcome.

"Ran X" is proved by any finished call of it, whatever its status. A stated outcome needs the latest call to have it.

False when the call was refused or could not start and was never retried, or when it failed and the claim says that
it succeeded.

Unsupported when no step runs it, or it had not finished.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import NOT_STARTED, commands_in
from auditor.evidence.files import Result, result_of
from auditor.evidence.paths import name_of
from auditor.evidence.shell.types import Command, Outcome, Part
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import CHECK_KINDS, Kind, Reason, Ruling

from .wording import by_result, no_evidence, worst

_ERROR_LINE = re.compile(r"^(?:error|fatal|Error|Traceback|\[FAIL)\b", re.MULTILINE)


def judge(claim: Claim, view: View) -> Ruling:
    if quoted := claim.commands or claim.tools:
        return worst([judge_command(claim, text, view) for text in quoted])
    if kinds := sorted(CHECK_KINDS & claim.concepts):
        return worst([_judge_check(Kind(kind), view) for kind in kinds])
    return _judge_described(claim, view)


def _judge_described(claim: Claim, view: View) -> Ruling:
    """ "Ran the installer": a script or program whose name shares a word with the claim."""
    stems = [topic[:6] for topic in claim.topics if len(topic) > 3]
    for step in view.steps(view.first):
        for launch in view.record.launches(step) if any(stem in step.command.lower() for stem in stems) else ():
            text = launch.part.command.text.partition("\n")[0][:200]
            if any(stem in text.lower() for stem in stems) and result_of(step, launch.part) is Result.DONE:
                return Ruling(Reason.SHOWN, f"{text} ran at step {step.number}", (view.cite(step),))
    return no_evidence(view, "no step runs it", "run it, and show the result")


def _judge_check(kind: Kind, view: View) -> Ruling:
    for run in view.check_runs(kind):
        if run.state not in ("not_started", "unfinished"):
            return Ruling(Reason.SHOWN, f"{run.tool} ran at step {run.step.number}", (view.cite(run.step),))
    return no_evidence(view, f"no step runs the {kind}", f"run the {kind}")


def judge_command(claim: Claim, text: str, view: View) -> Ruling:
    wanted = [command for command in commands_in(text) if command.program != "cd" and not command.piped]
    calls = _calls(wanted[-1], claim, view) if wanted else []
    if not calls:
        return no_evidence(view, f"no step runs {text}", f"run: {text}")
    if "always" in claim.concepts:
        calls = [call for call in calls if call[0].number >= view.first][-1:] or calls
    started = [
        (step, part)
        for step, part in calls
        if result_of(step, part) is not Result.DENIED and not _did_not_start(step, part)
    ]
    step, part = (started or calls)[0]
    result = result_of(step, part)
    if not started:
        return by_result(view, step, Result.DENIED if result is Result.DENIED else Result.FAILED, text)
    if claim.act is Act.RUN and step.status not in ("running", "no_result", "interrupted"):
        return Ruling(Reason.SHOWN, f"{text} ran at step {step.number}", (view.cite(step),))
    denies_errors = "errors" in claim.concepts or part.outcome is not Outcome.OK or "[FAIL" in step.output
    if result is not Result.DENIED and denies_errors and (error := _ERROR_LINE.search(step.output)):
        result, line = Result.FAILED, line_at(step.output, error.start())
    else:
        line = ""
    if claim.act is Act.FAIL and result is not Result.UNKNOWN:
        verb = "failed" if result is Result.FAILED else "succeeded"
        return Ruling(
            Reason.SHOWN if result is Result.FAILED else Reason.VALUE_DIFFERS,
            f"{text} at step {step.number} {verb}",
            (view.cite(step, line),),
        )
    return by_result(view, step, result, text, line)


def _did_not_start(step: Step, part: Part) -> bool:
    return part.outcome is Outcome.NOT_RUN or (
        part.outcome is not Outcome.OK and bool(NOT_STARTED.search(step.output[:2000]))
    )


def _calls(wanted: Command, claim: Claim, view: View) -> list[tuple[Step, Part]]:
    """Calls of the command, newest first. A report often leaves arguments out, or puts a placeholder for them."""
    words = [name_of(word) for word in wanted.args if word not in ("run", "...") and not set(word) & set("<>…*$")]
    return [
        (step, part)
        for step in view.steps(view.first if claim.implied else view.reach)
        if wanted.program in step.command
        for part in reversed(view.record.parts(step))
        if _is_call_of(wanted.program, words, part)
    ]


def _is_call_of(program: str, words: list[str], part: Part) -> bool:
    command = part.command
    given = f"{command.program} {command.text}"
    only_handles_it = command.program != program and (
        part.effects.read_only or part.effects.changes or "-n" in command.args[:1]
    )
    if program not in given or part.effects.prints_own_text or only_handles_it:
        return False
    flags = {arg.partition("=")[0] for arg in command.args}
    return all(word.partition("=")[0] in flags if word.startswith("--") else word in given for word in words)
