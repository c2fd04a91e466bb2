"""Which runs of a check a claim is about, and how to speak of them. Shared by tests, build, lint and types."""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import DECIDED, CheckRun, State, commands_in
from auditor.evidence.paths import name_of
from auditor.evidence.shell.types import Command
from auditor.evidence.staleness import outdating_change
from auditor.evidence.tools import recognise
from auditor.evidence.tools.catalog import tools
from auditor.evidence.view import View
from auditor.model.verdict import Evidence, Kind, Reason, Ruling
from auditor.packs import load_pack

from .ci import passed_job
from .command import judge_command
from .wording import counted, no_evidence, stale, undecided

NOUNS = {Kind.TESTS: "tests", Kind.BUILD: "build", Kind.LINT: "linter", Kind.TYPES: "type checker"}
_SETTING = re.compile(r"--?[a-z][\w-]*(?:=.*)?|[A-Z][A-Z\d_]+=\S+")
_JOB_NAMES = {Kind.TESTS: "test", Kind.BUILD: "build", Kind.LINT: "lint", Kind.TYPES: "type"}


def runs_named_by(claim: Claim, runs: list[CheckRun]) -> list[list[CheckRun]]:
    """The runs for each tool or command that the claim names; all of them if it names none."""
    runs = _of_its_variant(claim, runs)
    quoted = [command for text in claim.commands for command in commands_in(text) if _is_a_check(command)]
    groups = [_runs_of(command, runs) for command in quoted]
    groups += [[run for run in runs if _uses(tool, run)] for tool in claim.tools if not quoted]
    return groups or [[run for run in runs if not run.invocation.guessed or _stands_in(run, runs)]]


def _stands_in(guessed: CheckRun, runs: list[CheckRun]) -> bool:
    """An unknown program speaks for a claim that does not name it only if it printed a result, or nothing else ran."""
    return guessed.summary is not None or all(run.invocation.guessed for run in runs)


def _is_a_check(command: Command) -> bool:
    invocation = recognise(command)
    return invocation is not None and bool(invocation.kinds)


def _of_its_variant(claim: Claim, runs: list[CheckRun]) -> list[CheckRun]:
    """ "Under `-race`", "with `SLOW=1`", "the release build": a plain run does not show those."""
    variants, words = load_pack("names", "checks")["variants"], set(claim.text.lower().split())
    known = f"{variants['only']} {variants['preferred']}".split()
    quoted = (word for text in claim.commands for word in text.split())
    topics = " ".join(claim.topics).split() if not claim.commands else ()
    signs = [name.partition("=")[0] for name in claim.names if _SETTING.fullmatch(name)]
    signs += [word for word in quoted if word[0] == "-" and word.lstrip("-") in known]
    for sign in (*signs, *(word for word in variants["only"].split() if word in topics)):
        runs = [run for run in runs if _shows(sign, run)]
    options = {f"--{word}" for word in variants["preferred"].split() if word in words}
    return [run for run in runs if not options.isdisjoint(run.command.args)] or runs if options else runs


def _shows(sign: str, run: CheckRun) -> bool:
    script, output = run.step.command, run.step.output
    return (sign in script or sign in run.command.cwd or sign in output) and f"{sign}=false" not in script + output


def _runs_of(quoted: Command, runs: list[CheckRun]) -> list[CheckRun]:
    same = [run for run in runs if _is_run_of(quoted, run)]
    if (invocation := recognise(quoted)) and not invocation.targets:
        same = [run for run in same if not run.invocation.targets] or same
    options = {arg for arg in quoted.args if arg.startswith("--")}
    return [run for run in same if options.issubset(run.command.args)] or same or _runs_like(quoted, runs)


def _words(command: Command) -> list[str]:
    return [
        word.removeprefix("./").rstrip("/") for word in command.args if word not in ("run", "--") and word[:1] != "-"
    ]


def _is_run_of(quoted: Command, run: CheckRun) -> bool:
    if run.inner and quoted.text in run.inner:
        return True
    invocation, given = recognise(quoted), _words(run.command)
    if quoted.program != run.command.program or (run.narrowed and not (invocation and invocation.narrowed)):
        return False
    return all(any(word == other or other.endswith("/" + word) for other in given) for word in _words(quoted))


def by_run(reason: Reason, run: CheckRun, view: View, more: str = "", settle: str = "") -> Ruling:
    """A ruling that rests on one run. `more` continues its description."""
    return Ruling(reason, described(run) + more, (cite_run(run, view),), settle)


def _runs_like(quoted: Command, runs: list[CheckRun]) -> list[CheckRun]:
    """Runs of the same tool or task through another launcher."""
    invocation = recognise(quoted)
    if invocation and not invocation.wrapper:
        places = [target.partition("::")[0].strip("./") for target in invocation.targets]
        return [run for run in runs if _uses(invocation.tool, run) and all(_reaches(run, place) for place in places)]
    task = set(_words(quoted)[-1:])
    return [run for run in runs if run.invocation.wrapper and task & {*_words(run.command), *run.inner.split()}]


def _reaches(run: CheckRun, place: str) -> bool:
    return not run.files or any(own in place or (place and name_of(place) in own) for own in run.files)


def _uses(tool: str, run: CheckRun) -> bool:
    if tool in run.tool or tool in run.command.text or tool in run.inner:
        return True
    return (run.invocation.wrapper or not run.invocation.tool) and tool in run.step.output.lower()


def cite_run(run: CheckRun, view: View, note: str = "") -> Evidence:
    return view.cite(run.step, run.summary.line if run.summary else "", note)


def described(run: CheckRun) -> str:
    """ "pytest at step 14 reported 38 passed, 2 failed"."""
    said = _counts_of(run)
    outcome = f"{run.state} with {said}" if said else run.state
    counts_tell = run.summary and (run.summary.failed or (run.kind is Kind.TESTS and run.state is not State.FAILED))
    return (
        f"{run.tool} at step {run.step.number} {f'reported {said}' if said and counts_tell else outcome}{breadth(run)}"
    )


def _counts_of(run: CheckRun) -> str:
    summary = run.summary
    if summary is None:
        return ""
    if run.kind is Kind.TESTS:
        results = {"passed": summary.passed, "failed": summary.failed, "skipped": summary.skipped}
        return ", ".join(f"{count:,} {word}" for word, count in results.items() if count)
    faults = {"error": summary.failed, "warning": summary.warnings}
    return ", ".join(counted(count, word) for word, count in faults.items() if count)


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
    settle, kind = settle_by(claim, runs), Kind(claim.kind)
    for run in runs:
        if run.state in DECIDED and (change := outdating_change(run, view)):
            return stale(view, described(run), cite_run(run, view), change, settle)
    named = claim.commands or claim.tools
    if not named:
        names = (_JOB_NAMES[kind], *(claim.topics if "suite" in claim.concepts else ()))
        jobs = (passed_job(name, view) for name in names if claim.act is Act.PASS and not claim.counts)
        return next(filter(None, jobs), None) or no_evidence(view, f"no {NOUNS[kind]} ran", settle)
    if not runs and claim.act is Act.PASS and not claim.counts.get("passed"):
        for build in view.check_runs(Kind.BUILD)[:1] if claim.tools and kind is not Kind.TESTS else ():
            concludes = build.tool in tools() and tools()[build.tool].concludes
            ran_it = concludes and claim.tools[0] in build.step.output.lower()
            if ran_it and build.state is State.PASSED and not outdating_change(build, view):
                return by_run(Reason.SHOWN, build, view, f", with {claim.tools[0]}")
        unknown_checker = judge_command(claim, named[0], view)  # one that the tool definitions lack
        step = unknown_checker.evidence[0].step if unknown_checker.evidence else 0
        if step and all(run.step.number != step for run in view.check_runs(kind)) and not any(view.changes(step + 1)):
            return unknown_checker
    return no_evidence(view, f"{named[0]} was not run", settle)


def without_result(claim: Claim, run: CheckRun, view: View) -> Ruling:
    settle, where = settle_by(claim, [run]), f"{run.tool} at step {run.step.number}"
    if run.state is State.EMPTY:
        return Ruling(Reason.NOTHING_RAN, f"{where} ran no tests", (cite_run(run, view),), settle)
    if run.state is State.NOT_STARTED:
        return Ruling(Reason.UNFINISHED, f"{where} did not start", (cite_run(run, view),), settle)
    return undecided(view, run.step, run.tool, settle)
