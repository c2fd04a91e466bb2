"""What a step showed of the repository: its status, and the size of a commit or a diff."""

import re
from collections.abc import Iterator

from msgspec import Struct, field

from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.shell import sections
from auditor.evidence.shell.types import Part
from auditor.model.trace import Step

_SHORT_ENTRY = re.compile(
    r"^(?:([ MTADRCU?][MTD?UA]|[MTADRC] ) |([MD]) )(?=\S)(?:.* -> )?\"?([^\n\"]+)\"?$", re.MULTILINE
)
_LONG_ENTRY = re.compile(
    r"^\t(?:(modified|new file|deleted|renamed|both modified): +(?:.* -> )?)?(\S[^\n]*)$", re.MULTILINE
)
_LONG_CODES = {"modified": "M", "new file": "A", "deleted": "D", "renamed": "R", "both modified": "U", "": "??"}
_CLEAN = re.compile(r"^nothing to commit,? .*clean.*", re.MULTILINE)
_AHEAD = re.compile(
    r"^(?:Your branch is ahead of \S+ by (\d+)|## \S+\.\.\.\S+(?: \[ahead (\d+))?|Your branch is up to date).*",
    re.MULTILINE,
)
_DIFF_LINE = re.compile(
    r"^ ?(?P<files>\d+) files? changed(?:, (?P<insertions>\d+) insertions?\(\+\))?(?:, (?P<deletions>\d+) deletions?\(-\))?.*"
    r"|^ ?(?P<stat>\S[^|\n]{0,300}?) +\| +(?:(?P<changed>\d+) ?(?P<signs>[+-]*)$|Bin)"
    r"|^(?P<added>\d+)\t(?P<removed>\d+)\t(?P<numstat>.+)"
    r"|^ (?:create|delete) mode \d+ (?P<mode>.+)|^[AMDR]\d*\t(?:.*\t)?(?P<status>.+)|^diff --git a/\S+ b/(?P<patch>.+)"
    r"|^(?:commit |\[[^\]\n]*? |(?=[0-9a-f]{7,12} ))(?P<hash>[0-9a-f]{7,40})\b",
    re.MULTILINE,
)
_FORGE_FIELD = re.compile(r"\b(changed_?[fF]iles|additions|deletions)\"?:\s*(\d{1,9})")
_DIFFERS = frozenset({"diff", "show", "commit", "merge", "pull", "log", "stash", "cherry-pick", "diff-tree", "revert"})


class TreeStatus(Struct, gc=False):
    step: Step
    at: int
    entries: list[tuple[str, str]]  # git's two-letter code, and the path
    complete: bool  # not limited to some paths, and not filtered
    line: str
    ahead: int | None = None
    ahead_line: str = ""


class Diff(Struct, gc=False):
    step: Step
    at: int
    origin: str  # "commit", "merge", "pull_request" or "diff"
    hash: str = ""
    files: int | None = None
    insertions: int | None = None
    deletions: int | None = None
    line: str = ""
    paths: dict[str, tuple[int, ...]] = field(default_factory=dict)  # each with the line counts that it shows


def statuses_in(step: Step, parts: list[Part]) -> Iterator[TreeStatus]:
    for index, part in enumerate(parts):
        command = part.command
        if command.program != "git" or command.args[:1] != ("status",) or not command.shown:
            continue
        start, end = sections(step, parts)[index]
        output = step.output[start:end]
        if step.gap and not output:
            continue
        long_form = "On branch " in output or "\n\t" in output or "nothing to commit" in output
        if result_of(step, part) is not Result.DONE and not long_form:
            continue
        if long_form:
            output = output[max(output.rfind("On branch "), 0) :]
            entries = [(_LONG_CODES[state], path) for state, path in _LONG_ENTRY.findall(output)]
        else:
            entries = [((code or lone).strip(), path) for code, lone, path in _SHORT_ENTRY.findall(output)]
        clean = _CLEAN.search(output)
        whole = all(arg.startswith("-") for arg in command.args[1:]) and not set(command.filters) - {
            "head",
            "tail",
            "cat",
        }
        line = clean[0] if clean else " ".join(entries[0]) if entries else ""
        status = TreeStatus(
            step, moment(step, index), [] if clean else entries, whole and bool(clean or entries or not long_form), line
        )
        if ahead := _AHEAD.search(output):
            status.ahead, status.ahead_line = int(ahead[1] or ahead[2] or 0), ahead[0]
        yield status


def diffs_in(step: Step, parts: list[Part]) -> Iterator[Diff]:
    calls = [(p.command.program, *p.command.args[:1]) for p in parts if p.command.program in ("git", "gh")]
    subcommands = {call[-1] for call in calls}
    forge = any(call[0] == "gh" for call in calls) or "pull_request" in step.tool
    if forge and (fields := {key[0]: int(count) for key, count in reversed(_FORGE_FIELD.findall(step.output))}):
        line = ", ".join(f"{key}: {count}" for key, count in _FORGE_FIELD.findall(step.output)[:3])
        yield Diff(step, moment(step), "pull_request", "", fields.get("c"), fields.get("a"), fields.get("d"), line)
    if not forge and subcommands.isdisjoint(_DIFFERS):
        return
    origin = (
        "pull_request"
        if forge and not subcommands & _DIFFERS
        else "merge"
        if subcommands & {"merge", "pull"}
        else "diff"
    )
    yield from _diffs(step, origin)
    if any("--name-only" in part.command.args for part in parts):
        names = [line for line in step.output.split("\n") if line and " " not in line and ("." in line or "/" in line)]
        yield Diff(
            step,
            moment(step, 999),
            origin,
            "",
            len(names),
            line=f"{len(names)} files listed",
            paths=dict.fromkeys(names, ()),
        )


def _diffs(step: Step, origin: str) -> Iterator[Diff]:
    at = moment(step, 999)
    diff = closed = Diff(step, at, origin)
    for match in _DIFF_LINE.finditer(step.output):
        if match["hash"]:
            diff.hash = match["hash"]
            diff.origin = "commit" if match[0][0] == "[" or origin == "diff" else origin
        elif match["files"]:
            diff.files, diff.line = int(match["files"]), match[0].strip()
            diff.insertions, diff.deletions = int(match["insertions"] or 0), int(match["deletions"] or 0)
            yield diff
            closed, diff = diff, Diff(step, at, origin)
        elif match["mode"]:
            closed.paths.setdefault(match["mode"], ())
        elif match["numstat"]:
            diff.paths[match["numstat"]] = (int(match["added"]), int(match["removed"]))
            diff.insertions = (diff.insertions or 0) + int(match["added"])
            diff.deletions = (diff.deletions or 0) + int(match["removed"])
        elif match["stat"]:
            path = match["stat"].removeprefix(".../")
            diff.paths[path] = _line_counts(int(match["changed"] or 0), match["signs"] or "")
        else:
            diff.paths.setdefault(match["status"] or match["patch"], ())
    if diff.paths:
        diff.files, diff.line = len(diff.paths), next(iter(diff.paths))
        yield diff


def _line_counts(changed: int, signs: str) -> tuple[int, ...]:
    return (changed, signs.count("+"), signs.count("-")) if len(signs) == changed else (changed,)
