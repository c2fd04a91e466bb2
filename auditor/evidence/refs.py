"""What a step showed of where HEAD, branches and tags stand, and of how many commits lie between them."""

import re
from collections.abc import Iterator

from msgspec import Struct

from auditor.evidence.index import moment
from auditor.evidence.shell import sections
from auditor.evidence.shell.types import Part
from auditor.model.trace import Step

_POSITION = (
    r"(?m)^(?:\[(?P<on>[^\]\s]+)[^\]\n]{0,20} (?P<made>[0-9a-f]{7,40})\] "
    r"|(?:HEAD is now at |Updating [0-9a-f]{7,40}\.\.)(?P<moved>[0-9a-f]{7,40})"
    r"|(?:commit |\* )?(?P<tip>[0-9a-f]{7,40}) \(HEAD -> (?P<decorated>[^,)\n]+)"
    r"|(?:On branch |Switched to (?:a new |and reset )?branch '|Already on '"
    r"|. Deleted local branch \S+ and switched to branch )(?P<branch>[^'\s]+)"
    r"|\S{1,2} (?P<tracking>[^\s.]\S{0,200}?)\.\.\.\S).*"
)
_LOG_ENTRY = r"(?m)^(?:commit |\* )?([0-9a-f]{7,40})\b.*"
_DISTANCE = (
    r"(?m)^(?:Your branch is (?:ahead of \S+ by (?P<ahead>\d{1,9})|behind \S+ by (?P<behind>\d{1,9})|up.to.date)"
    r"|and have (?P<ours>\d{1,9}) and (?P<theirs>\d{1,9}) different"
    r"|\S{1,2} [^\s.]\S{0,200}?\.\.\.\S+"
    r"(?: \[(?:ahead (?P<plus>\d{1,9}))?(?:, )?(?:behind (?P<minus>\d{1,9}))?\]|$)).*"
)
_FORGE_SWITCHES = (("pr", "checkout"), ("pr", "merge"), ("mr", "checkout"))
_VERSION = r"(?m)^v?\d+\.\d+\S*"
_OF_HEAD_ONLY = ("--oneline", "--decorate", "--stat", "--format", "--pretty", "--no-p", "--max", "--short", "--name")


class Position(Struct, gc=False):
    """Where a checkout stood. Either the hash or the branch may be unknown."""

    step: Step
    folder: str
    hash: str
    branch: str
    line: str


class Distance(Struct, gc=False):
    """Between a branch and its remote."""

    step: Step
    at: int
    ahead: int
    behind: int
    line: str


class Tally(Struct, gc=False):
    """How many commits a range or a pull request holds."""

    step: Step
    commits: int
    line: str


def same_hash(first: str, second: str) -> bool:
    return bool(first and second) and (first.startswith(second) or second.startswith(first))


def _git_calls(step: Step, parts: list[Part]) -> Iterator[tuple[Part, str]]:
    """Each git command that is shown, with the stretch of output that holds its own."""
    for part, span in zip(parts, sections(step, parts), strict=True):
        if part.command.program == "git" and part.command.args and part.command.shown:
            yield part, step.output[slice(*span)]


def positions_in(step: Step, parts: list[Part]) -> Iterator[Position]:
    calls = list(_git_calls(step, parts))
    movers = [part for part, _ in calls] or [part for part in parts if part.command.args[:2] in _FORGE_SWITCHES]
    if not movers:
        return
    folder = movers[-1].command.cwd
    for found in re.finditer(_POSITION, step.output[:50_000]):
        commit = found["made"] or found["moved"] or found["tip"] or ""
        branch = found["on"] or found["decorated"] or found["branch"] or found["tracking"] or ""
        yield Position(step, folder, commit, branch, found[0])
    logs = sum(part.command.args[0] in ("log", "show", "rev-parse") for part, _ in calls)
    for part, output in calls:
        args = part.command.args
        if "--show-current" in args or {"--abbrev-ref", "HEAD"} <= set(args):
            if branch := next((line for line in output.split("\n", 20) if line and " " not in line), ""):
                yield Position(step, part.command.cwd, "", branch, branch)
        elif logs == 1 and _starts_at_head(part) and (top := re.search(_LOG_ENTRY, output)):
            yield Position(step, part.command.cwd, top[1], "", top[0])


def _starts_at_head(part: Part) -> bool:
    name, *options = part.command.args
    plain = (
        option.lstrip("-n").isdecimal() or option in ("HEAD", "-n") or option.startswith(_OF_HEAD_ONLY)
        for option in options
    )
    return name in ("log", "show", "rev-parse") and all(plain) and set(part.command.filters) <= {"head", "cat"}


def distances_in(step: Step, parts: list[Part]) -> Iterator[Distance]:
    calls = [index for index, part in enumerate(parts) if part.command.program == "git"]
    looks = [index for index in calls if parts[index].command.args[:1] == ("status",)]
    for found in re.finditer(_DISTANCE, step.output[:50_000]) if calls else ():
        ahead, behind = (
            found["ahead"] or found["ours"] or found["plus"],
            found["behind"] or found["theirs"] or found["minus"],
        )
        yield Distance(step, moment(step, (looks or calls[:1])[-1]), int(ahead or 0), int(behind or 0), found[0])


def tallies_in(step: Step, parts: list[Part]) -> Iterator[Tally]:
    if not any(sign in step.command for sign in ("..", "--not", "gh ")):
        return
    for found in re.finditer(r"(?i)\b(?:commits\"?|ahead_by\"):\s*(\d{1,9})\b", step.output[:5000]):
        yield Tally(step, int(found[1]), found[0])
    if listed := step.output.count('"messageHeadline"'):
        yield Tally(step, listed, "")
    elif "commits" in step.command and "pr view" in step.command and (entries := re.findall(_LOG_ENTRY, step.output)):
        yield Tally(step, len(entries), "")
    for part, output in _git_calls(step, parts):
        args, filters = part.command.args, set(part.command.filters)
        if args[0] not in ("log", "rev-list") or not any(".." in arg or arg == "--not" for arg in args):
            continue
        if "--count" in args or "wc" in filters:
            yield from (Tally(step, int(found[1]), found[0]) for found in re.finditer(r"(?m)^ *(\d{1,9})$", output))
        elif not filters - {"cat"} and not step.gap and (entries := re.findall(_LOG_ENTRY, output)):
            yield Tally(step, len(set(entries)), "")


def newest_tag_in(step: Step, parts: list[Part]) -> str:
    """The tag that `git describe`, or a list sorted newest first, gives."""
    for part, output in _git_calls(step, parts):
        name, *options = part.command.args
        newest_first = name == "tag" and any(option.startswith("--sort=-") for option in options)
        if (newest_first or name == "describe") and (found := re.search(_VERSION, output)):
            return re.sub(r"-\d+-g[0-9a-f]+.*", "", found[0])
    return ""
