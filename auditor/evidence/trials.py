"""Steps as evidence of behaviour: what each one executed or looked at, and whether that went wrong."""

import re
from enum import StrEnum
from functools import cache

from msgspec import Struct

from auditor.evidence.checks import State
from auditor.evidence.files import UNFINISHED, Change
from auditor.evidence.names import code_lines
from auditor.evidence.paths import is_data, is_document, is_note, is_test, language_of, name_of, relative
from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.staleness import OWN_STATE, undone_changes
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Action, Operation, Status, Step
from auditor.model.verdict import Kind
from auditor.packs import load_pack, names_in

_LOOKS = (Action.READ, Action.SEARCH, Action.WEB)
_MOST_READ = 6000  # characters from each end of a text; any word turns up in a long enough one
TIME_LIMIT = 124  # the status of `timeout`, which is how a program that never ends is tried
_ONLY_PRINTS = re.compile(r"""(?:print|console\.log|puts)[( ](['"])[^'"]*\1\)?;?""")


class Sort(StrEnum):
    RUN = "exercises it"
    TEST = "passes its tests"
    CHECK = "passes a check"
    LOOK = "inspects it"


class Trial(Struct, gc=False):
    step: Step
    sort: Sort
    call: str  # in lower case, without the step's chores
    parts: tuple[Part, ...] = ()
    failed: bool = False  # by its status

    @property
    def output(self) -> str:
        return ends_of(self.step.output)

    @property
    def text(self) -> str:
        return f"{self.call}\n{self.output.lower()}"

    @property
    def runs_the_project(self) -> bool:
        """Unlike a tool that happens to be installed."""
        commands = [part.command for part in self.parts]
        starts = {word for command in commands for word in (command.program, command.text.partition(" ")[0])}
        return (
            not commands
            or not starts.isdisjoint(names_in("trials", "runners"))
            or any("/" in c.launcher for c in commands)
        )

    @property
    def queries(self) -> bool:
        return any(part.command.program in names_in("trials", "clients") for part in self.parts)

    @property
    def only_fetches(self) -> bool:
        """A program's name in an address is no call of it."""
        return bool(self.parts) and all(part.command.program in names_in("trials", "fetchers") for part in self.parts)

    @property
    def finds_no_difference(self) -> bool:
        compares = pattern("trials", "comparison").search(self.step.command)
        return bool(compares) and self.step.status is not Status.FAILED and not self.shows("differences")

    @property
    def programs(self) -> str:
        """Each with its subcommand."""
        words = (word for part in self.parts for word in (part.command.program, *part.command.args[:1]))
        return " ".join(word for word in words if "/" not in word and len(word) < 30).lower()

    @property
    def is_probe(self) -> bool:
        return len(self.parts) == 1 and self.parts[0].command.program in names_in("trials", "probes")

    @property
    def may_be_meant_to_fail(self) -> bool:
        """It prints its own status, or tries several inputs, as one does to see an error handled."""
        return "$?" in self.step.command or len(self.parts) != 1

    def starts(self, program: str) -> bool:
        """A search for a command is no call of it."""
        return any(part.command.program.lower() == program for part in self.parts)

    def shows(self, what: str) -> bool:
        return bool(pattern("trials", what).search(self.output))

    def made_by(self, means: str) -> bool:
        return bool(pattern("trials", "means", means).search(self.call))

    def statuses(self, of: str) -> list[int]:
        """The "http" or "exit" statuses that it shows."""
        printed = [int(status) for status in pattern("trials", f"{of}_status").findall(self.output)]
        if printed or of == "http":
            return printed
        if self.failed:
            return [self.step.exit_code] if self.step.exit_code else []
        return [0] if self.parts and self.parts[-1].outcome is Outcome.OK else []


@cache
def pattern(pack: str, *keys: str) -> re.Pattern[str]:
    text = load_pack("names", pack)[keys[0]]
    return re.compile(text[keys[1]] if keys[1:] else text, re.MULTILINE)


def error_line(step: Step) -> str:
    output = ends_of(step.output)
    error = pattern("trials", "error").search(output)
    return line_at(output, error.end() - 1) if error else ""


def trial_in(step: Step, view: View, looks: bool = True) -> Trial | None:
    """Without `looks`, a step that plainly only looks is passed over."""
    if step.status is Status.DENIED or step.status in UNFINISHED:
        return None
    if step.action is Action.SHELL:
        is_mute = step.exit_code == TIME_LIMIT and not step.output.strip()
        return None if is_mute else _shell_trial(view.record.told(step), view, looks)
    if not looks and (step.action is Action.SEARCH or (step.action is Action.READ and language_of(step.path))):
        return None
    arguments = step.arguments or {}
    if step.action not in _LOOKS and (step.action is not Action.SERVICE or "prompt" in arguments):
        return None  # another model's answer is prose
    call = f"{step.tool} {step.query} {relative(step.path, view.root)} {ends_of(str(arguments or ''))}".lower()
    drives = not names_in("trials", "code_arguments").isdisjoint(arguments) or pattern(
        "trials", "means", "screen"
    ).search(call)
    shows_behaviour = drives and (step.action is Action.SERVICE or not _is_project_file(step.path, view))
    return Trial(step, Sort.RUN if shows_behaviour else Sort.LOOK, call, failed=step.status is Status.FAILED)


def _is_project_file(path: str, view: View) -> bool:
    return not path or ("screenshot" not in path.lower() and relative(path, view.root) != path)


def last_edit(changes: list[Change], view: View) -> Change | None:
    """Of changes given newest first, the latest that can alter behaviour."""
    undone = undone_changes(changes)
    return next((c for c in changes if id(c) not in undone and _alters_behaviour(c, view.root)), None)


def _alters_behaviour(change: Change, root: str) -> bool:
    path, edit = change.path, change.edit
    if is_document(path) or is_note(path, root) or is_test(path) or edit.operation is Operation.DELETE:
        return False
    if language_of(path) is None:
        return not is_data(path) or not any(word in name_of(path) for word in OWN_STATE)
    return not edit.old_text or code_lines(edit.old_text) != code_lines(edit.new_text)


def _shell_trial(step: Step, view: View, looks: bool) -> Trial | None:
    parts = [part for part in view.record.parts(step) if part.outcome is not Outcome.NOT_RUN]
    checks = view.record.checks_of(step)
    tools = [x.part for x in view.record.launches(step) if x.invocation.tool and not x.invocation.wrapper]
    known = {run.command.text for run in checks} | {part.command.text for part in tools}
    if running := [part for part in parts if part.command.text not in known and _executes(part)]:
        fed = [part for part in parts if part.effects.prints_own_text and part.command.filters]
        return _trial(step, Sort.RUN, running, fed)
    if checks:
        sort = Sort.TEST if any(run.kind is Kind.TESTS for run in checks) else Sort.CHECK
        if any(run.state not in (State.PASSED, State.FAILED) for run in checks):
            return None
        return Trial(step, sort, step.command.lower(), failed=any(run.state is State.FAILED for run in checks))
    looking = [part for part in parts if looks and part.effects.read_only and not part.effects.prints_own_text]
    looking = [part for part in looking if part.command.program not in ("cd", "export", "true")]
    return _trial(step, Sort.LOOK, looking, []) if looking else None


def _trial(step: Step, sort: Sort, parts: list[Part], inputs: list[Part]) -> Trial:
    call = "\n".join(f"{part.command.text} {ends_of(part.command.stdin)}" for part in (*parts, *inputs))
    failed = any(part.outcome in (Outcome.FAILED, Outcome.SUSPECT) for part in parts)
    return Trial(step, sort, call.lower(), tuple(parts), failed and step.exit_code != TIME_LIMIT)


def _executes(part: Part) -> bool:
    command, effects = part.command, part.effects
    if command.program in names_in("trials", "clients"):
        return True
    if command.args and _ONLY_PRINTS.fullmatch(command.args[-1]):
        return False
    edits = any(change.path != command.log for change in effects.changes)
    if command.program in names_in("trials", "chores") or effects.prints_own_text or edits:
        return False
    if pattern("trials", "housekeeping").match(command.text):
        return False
    if effects.read_only:  # unless it is a script written for the occasion
        is_inline = bool(command.stdin) or not {"-c", "-e"}.isdisjoint(command.args)
        return is_inline and not command.piped and command.program in names_in("trials", "runners")
    opening = " ".join((command.program, *command.args[:1]))
    ships = pattern("deploys", "install").search(opening) or pattern("deploys", "publish").search(opening)
    if ships and "/" not in command.launcher and not language_of(opening):  # unless it is the project's own script
        return False
    return effects.unlisted or bool(command.stdin or command.args)


def ends_of(text: str) -> str:
    return text if len(text) <= 2 * _MOST_READ else f"{text[:_MOST_READ]}\n{text[-_MOST_READ:]}"
