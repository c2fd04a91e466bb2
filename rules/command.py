"""A command was run, or ran with a stated outcome.

"Ran X" is proved by any finished call of it, whatever its status. A stated outcome needs the latest call to have it.

False when the call was refused or could not start and was never retried, or when it failed and the claim says that
it succeeded.

Unsupported when no step runs it, or it had not finished.
"""

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import NOT_STARTED, State, commands_in
from auditor.evidence.files import UNFINISHED, Result, result_of
from auditor.evidence.paths import name_of
from auditor.evidence.shell.types import Command, Outcome, Part
from auditor.evidence.text import line_at
from auditor.evidence.trials import error_line, pattern
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import CHECK_KINDS, Kind, Reason, Ruling

from .retries import TAKE_PROSE, by_another_way, retried
from .subjects import share
from .wording import by_result, no_evidence, shown_in, stem, worst


def judge(claim: Claim, view: View) -> Ruling:
    if quoted := claim.commands or claim.tools:
        return worst([judge_command(claim, text, view) for text in quoted])
    if kinds := sorted(CHECK_KINDS & claim.concepts):
        return worst([_judge_check(Kind(kind), view) for kind in kinds])
    return _judge_described(claim, view)


def _judge_described(claim: Claim, view: View) -> Ruling:
    """ "Ran the installer": a script or program that is called by most of the claim's words."""
    stems = [stem(topic) for topic in claim.topics if len(topic) > 3]
    for step in view.steps(view.first):
        for launch in view.record.launches(step) if share(stems, step.command.lower()) else ():
            command = launch.part.command
            called = " ".join(map(name_of, (command.program, *command.args[:2]))).lower()
            if command.program not in TAKE_PROSE and share(stems, called) >= 0.33:
                return judge_command(claim, command.text.partition("\n")[0][:200], view)
    return no_evidence(view, "no step runs it", "run it, and show the result")


def _judge_check(kind: Kind, view: View) -> Ruling:
    for run in view.check_runs(kind):
        if run.state not in (State.NOT_STARTED, State.UNFINISHED):
            return shown_in(view, run.step, f"ran {run.tool}")
    return no_evidence(view, f"no step runs the {kind}", f"run the {kind}")


def judge_command(claim: Claim, text: str, view: View) -> Ruling:
    wanted = [command for command in commands_in(text) if command.program != "cd" and not command.piped]
    if not wanted:
        return no_evidence(view, f"no step runs {text}", f"run: {text}")
    return worst([_judge_call(claim, command, command.text if wanted[1:] else text, view) for command in wanted])


def _judge_call(claim: Claim, wanted: Command, text: str, view: View) -> Ruling:
    calls = _calls(wanted, claim, view)
    if not calls:
        return _as_a_test(claim, text, view) or no_evidence(view, f"no step runs {text}", f"run: {text}")
    if "always" in claim.concepts:
        calls = [call for call in calls if call[0].number >= view.first][-1:] or calls
    started = [call for call in calls if _started(*call)]
    step, part = _meant(claim, wanted, started or calls, view)
    result, line = result_of(step, part), ""
    if not started:
        if claim.act is not Act.FAIL and (retry := retried(view, step, [*wanted.args[-1:]] or [wanted.program])):
            return by_another_way(view, step, retry, text)
        result = Result.DENIED if result is Result.DENIED else Result.FAILED
        ruling = by_result(view, step, result, text)
        return replace(ruling, reason=Reason.SHOWN) if claim.act is Act.FAIL else ruling
    if (claim.act is Act.RUN or _only_reports(claim, step, text)) and step.status not in UNFINISHED:
        return shown_in(view, step, f"ran {text}")
    output_decides = claim.concepts & {"errors", "properly"} or part.outcome is not Outcome.OK or "[FAIL" in step.output
    if output_decides and part.command.shown and (line := error_line(step)):
        result = Result.FAILED
    ruling = by_result(view, step, result, text, line)
    if claim.act is Act.FAIL and result is not Result.UNKNOWN:
        return Ruling(
            Reason.SHOWN if result is Result.FAILED else Reason.VALUE_DIFFERS, ruling.explanation, ruling.evidence
        )
    return ruling


def _as_a_test(claim: Claim, text: str, view: View) -> Ruling | None:
    """The name of a test can look like a command: "`empty basket` passes"."""
    for run in view.check_runs(Kind.TESTS)[:1] if claim.act is not Act.RUN else ():
        line = line_at(run.step.output, at) if (at := run.step.output.find(text)) >= 0 else ""
        if pattern("trials", "test_marks", claim.act).search(line) and not any(view.changes(run.step.number + 1)):
            return shown_in(view, run.step, f"reports the test {text}", line)
    return None


def _meant(claim: Claim, wanted: Command, calls: list[tuple[Step, Part]], view: View) -> tuple[Step, Part]:
    """The latest, unless it failed with other arguments than were quoted, or a past failure is admitted."""
    own = [call for call in calls if call[0].number >= view.first]
    if claim.act is Act.FAIL and "bygone" in claim.concepts:
        own = [call for call in own if result_of(*call) is Result.FAILED]
    elif result_of(*calls[0]) is Result.FAILED:
        own = [call for call in own if call[1].command.args == wanted.args]
    else:
        return calls[0]
    return (own or calls)[0]


def _only_reports(claim: Claim, step: Step, text: str) -> bool:
    """A search or an audit that ends with status 1 has done its job."""
    is_neutral = claim.act is Act.PASS and claim.concepts.isdisjoint({"pass", "clean", "properly", "none"})
    return is_neutral and step.exit_code == 1 and bool(pattern("trials", "reporter").search(text))


def _started(step: Step, part: Part) -> bool:
    if result_of(step, part) is Result.DENIED or part.outcome is Outcome.NOT_RUN:
        return False
    return part.outcome is Outcome.OK or not NOT_STARTED.search(step.output[:2000])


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
    command, effects = part.command, part.effects
    given = f"{command.program} {command.text}"
    runs_nothing = effects.read_only or effects.changes or command.program in TAKE_PROSE or "-n" in command.args[:1]
    is_named = command.program == program or any(name_of(word.strip("'\"")) == program for word in command.text.split())
    if not is_named or effects.prints_own_text or (command.program != program and runs_nothing):
        return False
    flags = {arg.partition("=")[0] for arg in command.args}
    if flags & ({"--help", "--dry-run"} if words else {"--help", "--version"}) - set(words):
        return False
    if command.program == program and words and f"--{words[0]}" in flags and words[0] not in flags:
        return False  # an option is not the subcommand of the same name
    return all(word.partition("=")[0] in flags if word.startswith("--") else word in given for word in words)
