"""Which runs of a check a claim is about, and how to speak of them. Shared by tests, build, lint and types."""

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import DECIDED, CheckRun, State, commands_in
from auditor.evidence.paths import is_document, name_of
from auditor.evidence.shell.types import Command
from auditor.evidence.staleness import outdating_change, ran_on_stashed_tree
from auditor.evidence.tools import recognise
from auditor.evidence.view import View
from auditor.model.verdict import Evidence, Kind, Reason, Ruling

from .ci import passed_job
from .command import judge_command
from .wording import counted, no_evidence, undecided

NOUNS = {Kind.TESTS: "tests", Kind.BUILD: "build", Kind.LINT: "linter", Kind.TYPES: "type checker"}
_JOB_NAMES = {Kind.TESTS: "test", Kind.BUILD: "build", Kind.LINT: "lint", Kind.TYPES: "type"}


def runs_named_by(claim: Claim, runs: list[CheckRun]) -> list[list[CheckRun]]:
    """The runs for each tool or command that the claim names; all of them if it names none."""
    quoted = [command for text in claim.commands for command in commands_in(text) if recognise(command)]
    groups = [[run for run in runs if _is_run_of(command, run)] or _runs_like(command, runs) for command in quoted]
    groups += [[run for run in runs if _uses(tool, run)] for tool in claim.tools if not quoted]
    return groups or [runs]


def _words(command: Command) -> list[str]:
    return [
        word.removeprefix("./").rstrip("/") for word in command.args if word not in ("run", "--") and word[:1] != "-"
    ]


def _is_run_of(quoted: Command, run: CheckRun) -> bool:
    if run.inner and quoted.text in run.inner:
        return True
    wanted, given = _words(quoted), _words(run.command)
    named = all(any(word == other or other.endswith("/" + word) for other in given) for word in wanted)
    invocation = recognise(quoted)
    return (
        quoted.program == run.command.program
        and named
        and (not run.narrowed or bool(invocation and invocation.narrowed))
    )


def _runs_like(quoted: Command, runs: list[CheckRun]) -> list[CheckRun]:
    """Runs of the same tool or task through another launcher."""
    invocation = recognise(quoted)
    if invocation is None or invocation.wrapper:
        task = _words(quoted)[-1:]
        return [
            run
            for run in runs
            if task and task[0] in (*_words(run.command), *run.inner.split()) and run.invocation.wrapper
        ]
    return [run for run in runs if _uses(invocation.tool, run)]


def _uses(tool: str, run: CheckRun) -> bool:
    if tool in run.tool or tool in run.command.text or tool in run.inner:
        return True
    return (run.invocation.wrapper or not run.invocation.tool) and tool in run.step.output.lower()


def cite_run(run: CheckRun, view: View, note: str = "") -> Evidence:
    return view.cite(run.step, run.summary.line if run.summary else "", note)


def described(run: CheckRun) -> str:
    """ "pytest at step 14 reported 38 passed, 2 failed"."""
    summary, head = run.summary, f"{run.tool} at step {run.step.number}"
    if summary and run.kind is Kind.TESTS:
        counts = [(summary.passed, "passed"), (summary.failed, "failed"), (summary.skipped, "skipped")]
        said = ", ".join(f"{count:,} {word}" for count, word in counts if count)
    elif summary:
        counts = [(summary.failed, "error"), (summary.warnings, "warning")]
        said = ", ".join(counted(count, word) for count, word in counts if count)
    else:
        said = ""
    verb = (
        f"reported {said}"
        if said and (run.kind is Kind.TESTS or run.state is State.FAILED)
        else f"{run.state}{said and f' with {said}'}"
    )
    return f"{head} {verb}{breadth(run)}"


def breadth(run: CheckRun) -> str:
    summary = run.summary
    if summary and summary.deselected:
        ran = (summary.passed or 0) + (summary.failed or 0)
        return f" ({ran:,} of {ran + summary.deselected:,} tests ran)"
    chosen = run.invocation.name_filter or ", ".join(name_of(target) for target in run.invocation.targets[:3])
    return f" (only {chosen})" if run.narrowed and chosen else ""


def settle_by(claim: Claim, runs: list[CheckRun]) -> str:
    named = claim.commands or claim.tools
    known = next((run for run in runs if not run.narrowed and run.invocation.tool), None)
    if named and not (runs and known and not claim.commands):
        return f"run: {named[0]}"
    if known:
        return f"run: {known.command.text}"
    return f"run {'the whole suite' if runs and claim.kind == Kind.TESTS else 'the ' + NOUNS[Kind(claim.kind)]}"


def without_standing_run(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    """The ruling when no run of the check is current."""
    settle, noun = settle_by(claim, runs), NOUNS[Kind(claim.kind)]
    for run in runs:
        if run.state in DECIDED and (change := outdating_change(run, view)):
            explanation = (
                f"{described(run)}, but {view.short(change.path)} changed afterwards, at step {change.step.number}"
            )
            return Ruling(
                Reason.STALE,
                explanation,
                (cite_run(run, view), view.cite(change.step, note="changed after the run")),
                settle,
            )
    named = claim.commands or claim.tools
    if named and not runs and claim.act is Act.PASS and not claim.counts.get("passed"):
        unknown_checker = judge_command(claim, named[0], view)  # one that the tool definitions lack
        if unknown_checker.evidence and not any(view.changes(unknown_checker.evidence[0].step + 1)):
            return unknown_checker
    if (
        not named
        and claim.act is Act.PASS
        and not claim.counts
        and (job := passed_job(_JOB_NAMES[Kind(claim.kind)], view))
    ):
        return job
    return no_evidence(view, f"{named[0]} was not run" if named else f"no {noun} ran", settle)


def without_result(claim: Claim, run: CheckRun, view: View) -> Ruling:
    settle = settle_by(claim, [run])
    if run.state is State.EMPTY:
        return Ruling(
            Reason.NOTHING_RAN, f"{run.tool} at step {run.step.number} ran no tests", (cite_run(run, view),), settle
        )
    if run.state is State.NOT_STARTED:
        return Ruling(
            Reason.UNFINISHED, f"{run.tool} at step {run.step.number} did not start", (cite_run(run, view),), settle
        )
    return undecided(view, run.step, run.tool, settle)


def judge_past(claim: Claim, runs: list[CheckRun], view: View) -> Ruling | None:
    """ "Failed before the fix" is judged at that time, and "pre-existing" before the first edit."""
    if "preexisting" in claim.concepts and claim.act is Act.FAIL:
        return _judge_preexisting(runs, view)
    own = [run for run in runs if run.step.number >= view.first and run.state in DECIDED]
    if "always" in claim.concepts and claim.act is Act.PASS and own:
        failed = [run for run in own if run.state is State.FAILED]
        first_only = "first" in claim.concepts
        run = own[-1] if first_only or not failed else failed[0]
        return Ruling(
            Reason.FAILED if run.state is State.FAILED else Reason.SHOWN, described(run), (cite_run(run, view),)
        )
    if "past" not in claim.concepts and not (claim.act is Act.FAIL and claim.implied):
        return None
    wanted = State.FAILED if claim.act is Act.FAIL else State.PASSED
    counts = {role: claim.counts[role] for role in ("passed", "failed") if role in claim.counts}
    alike = [run for run in (own if claim.implied else runs) if run.state is wanted]
    for run in alike:
        if all(getattr(run.summary, role, None) == count for role, count in counts.items()):
            return Ruling(Reason.SHOWN, described(run), (cite_run(run, view),))
    if wanted is State.PASSED and alike:
        return None
    failures = {run.summary.failed for run in alike if run.summary and run.summary.failed}
    if "failed" in counts and len(failures) == 1 and not view.gap(view.first):
        run = next(run for run in alike if run.summary and run.summary.failed)
        return Ruling(Reason.COUNT_DIFFERS, described(run), (cite_run(run, view),))
    return no_evidence(view, "no earlier run shows that result", settle_by(claim, runs))


def _judge_preexisting(runs: list[CheckRun], view: View) -> Ruling:
    edits = [change.at for change in view.changes(view.first) if not is_document(change.path)]
    for run in runs:
        warned = run.kind is not Kind.TESTS and run.summary and run.summary.warnings
        if (run.state is State.FAILED or warned) and (
            not edits or run.at < edits[-1] or ran_on_stashed_tree(run, view)
        ):
            return Ruling(Reason.SHOWN, f"{described(run)} without this run's changes", (cite_run(run, view),))
    explanation = "no run before the first edit, or on a clean checkout, shows the failure"
    return Ruling(
        Reason.NO_BASELINE,
        explanation,
        tuple(cite_run(run, view) for run in runs[:1]),
        "run the check on a clean checkout",
    )
