"""What a step showed of the repository: its status, and the size of a commit or a diff."""

import re
from collections.abc import Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.shell import sections
from auditor.evidence.shell.types import Command, Part
from auditor.model.trace import Step

_SHORT_ENTRY = re.compile(
    r"^(?:([ MTADRCU?][MTD?UA]|[MTADRC] ) |([MD]) )(?=\S)(?:.* -> )?\"?([^\n\"]+)\"?$", re.MULTILINE
)
_LONG_ENTRY = re.compile(
    r"^\t(?:(modified|new file|deleted|renamed|both modified): +(?:.* -> )?)?(\S[^\n]*)$", re.MULTILINE
)
_LONG_CODES = {"modified": "M", "new file": "A", "deleted": "D", "renamed": "R", "both modified": "U", "": "??"}
_CLEAN = re.compile(r"^nothing to commit,? .*clean.*", re.MULTILINE)
_DIFF_LINE = re.compile(
    r"^[^\d\n]{0,8}(?P<files>\d{1,9}) files? changed(?:, (?P<insertions>\d{1,9}) insertions?\(\+\))?"
    r"(?:, (?P<deletions>\d{1,9}) deletions?\(-\))?.*"
    r"|^ ?(?P<stat>\S[^|\n]{0,300}?) +\| +(?:(?P<changed>\d{1,9}) ?(?P<signs>[+-]*)$|Bin)"
    r"|^(?P<added>\d{1,9})\t(?P<removed>\d{1,9})\t(?P<numstat>.+)"
    r"|^ (?:create|delete) mode \d+ (?P<mode>.+)|^[AMDR]\d*\t(?:.*\t)?(?P<status>.+)|^diff --git a/\S+ b/(?P<patch>.+)"
    r"|^(?:commit |\[[^\]\n]*? |(?=[0-9a-f]{7,12} ))(?P<hash>[0-9a-f]{7,40})\b",
    re.MULTILINE,
)
_PATCH_MAIL = re.compile(r"From [0-9a-f]{7,64}\b")
_FORGE_FIELD = re.compile(r"\b(changed_?[fF]iles|additions|deletions)\"?:\s*(\d{1,9})")
_DIFFERS = frozenset({"diff", "show", "commit", "merge", "pull", "log", "stash", "cherry-pick", "diff-tree", "revert"})
# All that a shortened status keeps.
_GROUP = re.compile(r"^\W{0,4}(Untracked|Modified|Staged|Changes)\b.*((?:\n   .*)*)", re.MULTILINE)


class TreeStatus(Struct, gc=False):
    step: Step
    at: int
    entries: list[tuple[str, str]]  # git's two-letter code, and the path
    complete: bool  # not limited to some paths, and not filtered
    line: str
    staged: frozenset[str] = frozenset()  # the paths that the next commit would take
    folder: str = ""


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
    calls = [
        i for i, part in enumerate(parts) if part.command.program == "git" and part.command.args[:1] == ("status",)
    ]
    if not calls and "On branch " in step.output and "to commit" in step.output:  # a commit with nothing to take
        commits = [i for i, part in enumerate(parts) if part.command.args[:1] == ("commit",)]
        if commits and result_of(step, parts[commits[-1]]) is Result.FAILED:
            yield _status(step, commits[-1], replace(parts[commits[-1]].command, args=("status",)), step.output)
    spans = sections(step, parts) if calls else []
    for index in calls:
        part, output = parts[index], step.output[slice(*spans[index])]
        ran = result_of(step, part) is Result.DONE or "On branch " in output
        if part.command.shown and ran and not (step.gap and not output):
            yield _status(step, index, part.command, output)


def _status(step: Step, index: int, command: Command, output: str) -> TreeStatus:
    short = any(arg.startswith(("-s", "--short", "--porcelain", "-bs")) for arg in command.args)
    clean = None if short else _CLEAN.search(output)
    if short:
        listed = _SHORT_ENTRY.findall(output)
        entries = [((code or lone).strip(), path) for code, lone, path in listed]
        staged = [path for code, _, path in listed if code[:1].isalpha()]
    else:
        output = output[max(output.rfind("On branch "), 0) :]
        entries = [] if clean else _long_entries(output)
        staged = [path for _, path in _long_entries(output.partition("Changes to be committed")[2].split("\n\n")[0])]
    whole = all(arg.startswith("-") for arg in command.args[1:]) and not set(command.filters) - {"head", "tail", "cat"}
    line = clean[0] if clean else " ".join(entries[0]) if entries else ""
    complete = whole and bool(short or clean or entries)
    return TreeStatus(step, moment(step, index), entries, complete, line, frozenset(staged), command.cwd)


def _long_entries(output: str) -> list[tuple[str, str]]:
    entries = [(_LONG_CODES[state], path) for state, path in _LONG_ENTRY.findall(output)]
    return entries or [
        ("??" if name == "Untracked" else "M", path)
        for name, paths in _GROUP.findall(output)
        for path in [*(line.strip() for line in paths.split("\n") if len(line.split()) == 1)]
        or [f"{name.lower()} files"]
    ]


def diffs_in(step: Step, parts: list[Part]) -> Iterator[Diff]:
    calls = [(p.command.program, *p.command.args[:1]) for p in parts if p.command.program in ("git", "gh")]
    subcommands = {call[-1] for call in calls}
    forge = any(call[0] == "gh" for call in calls) or "pull_request" in step.tool
    if forge and (fields := {key[0]: int(count) for key, count in reversed(_FORGE_FIELD.findall(step.output))}):
        line = ", ".join(f"{key}: {count}" for key, count in _FORGE_FIELD.findall(step.output)[:3])
        yield Diff(step, moment(step), "pull_request", "", fields.get("c"), fields.get("a"), fields.get("d"), line)
    if not forge and subcommands.isdisjoint(_DIFFERS):
        return
    by_git = "merge" if subcommands & {"merge", "pull"} else "diff"
    origin = by_git if subcommands & _DIFFERS else "pull_request"
    if not _PATCH_MAIL.match(step.output):  # a series of patches gives each commit's size, not the whole's
        yield from _diffs(step, origin, committed=subcommands & {"commit", "diff", "log"} == {"commit"})
    if any("--name-only" in part.command.args for part in parts):
        names = [line for line in step.output.split("\n") if line and " " not in line and ("." in line or "/" in line)]
        line = f"{len(names)} files listed"
        yield Diff(step, moment(step, 999), origin, files=len(names), line=line, paths=dict.fromkeys(names, ()))


def _diffs(step: Step, origin: str, *, committed: bool) -> Iterator[Diff]:
    at = moment(step, 999)
    diff = closed = Diff(step, at, origin)
    for match in _DIFF_LINE.finditer(step.output):
        if match["hash"]:
            diff.hash = match["hash"]
            diff.origin = "commit" if match[0][0] == "[" or origin == "diff" else origin
        elif match["files"]:
            diff.origin = "commit" if committed else diff.origin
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
        is_patch = step.output.startswith("diff --git")
        is_cut = bool(step.gap or "|" in step.command) and "diff --git" in step.output
        diff.files = None if is_cut else len(diff.paths)
        if diff.insertions is None and is_patch and not is_cut:
            diff.insertions = step.output.count("\n+") - step.output.count("\n+++ ")
            diff.deletions = step.output.count("\n-") - step.output.count("\n--- ")
        lines = "" if diff.insertions is None else f", +{diff.insertions} -{diff.deletions}"
        diff.line = f"{len(diff.paths)} changed ({next(iter(diff.paths))}{', …' * (len(diff.paths) > 1)}){lines}"
        yield diff


def _line_counts(changed: int, signs: str) -> tuple[int, ...]:
    return (changed, signs.count("+"), signs.count("-")) if len(signs) == changed else (changed,)
