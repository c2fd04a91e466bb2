"""What a step did to the repository or its forge, through git, gh or a service tool."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.shell.types import Outcome, Part
from auditor.model.trace import Action, Step
from auditor.packs import load_pack

_COMMIT_LINE = re.compile(r"^\[[^\]\n]*? ([0-9a-f]{7,40})\] .*", re.MULTILINE)
_CREATED_LINK = re.compile(r"https?://\S+/(?:pull|issues|merge_requests)/(\d{1,9})\b|\"number\": ?(\d{1,9})")
_PUSHED_REF = r"(?m)^ {0,3}(?:([!+*=]) )? {0,2}(?:\[[a-z ]+\]|[0-9a-f]+\.\.\.?[0-9a-f]+) +\S+ +-> (\S+)"
_SERVICE_HASH = re.compile(r"\b[0-9a-f]{40}\b")
_LISTING_FLAGS = frozenset({"-l", "--list", "-a", "--all", "-r", "-v", "-vv", "--contains", "--merged", "--points-at"})
_NO_BRANCH = ("origin/", "refs/for/")  # fetched, or sent for review
_QUIET = frozenset({"-q", "--quiet", "-qm", "-qam"})


class GitEvent(Struct, gc=False):
    step: Step
    at: int
    action: str  # a key of names/git.yaml: "commit", "push", "open_pull_request"
    result: Result
    args: tuple[str, ...] = ()
    line: str = ""  # of the output, that shows how it ended
    hash: str = ""
    number: int | None = None  # of the pull request or issue
    stdin: str = ""

    @property
    def branch(self) -> str:
        """Of a commit, if its output names one."""
        return self.line[1:].partition(" ")[0] if self.hash and self.line.startswith("[") else ""

    @property
    def is_pull(self) -> bool:
        return self.args[:1] == ("pull",)

    def pushed_refs(self) -> dict[str, bool]:
        """The branches and tags that a push shows, and whether the remote took each."""
        refs = re.findall(_PUSHED_REF, self.step.output[-20_000:])
        return {name.removeprefix("refs/heads/"): flag != "!" for flag, name in refs if not name.startswith(_NO_BRANCH)}


@cache
def _actions(source: str) -> dict[str, str]:
    actions = load_pack("names", "git")
    return {name: action for action, entry in actions.items() for name in entry.get(source, "").split(", ") if name}


@cache
def _sign(action: str, outcome: str) -> re.Pattern[str] | None:
    pattern = load_pack("names", "git")[action].get(outcome)
    return re.compile(f"^.*(?:{pattern}).*", re.MULTILINE) if pattern else None


def git_events_in(step: Step, parts: list[Part]) -> Iterator[GitEvent]:
    if step.action is Action.SERVICE:
        yield from _service_event(step)
    commits: Iterator[re.Match[str]] | None = None
    for index, part in enumerate(parts):
        if part.command.program not in ("git", "gh", "glab") or not (action := _action_of(part)):
            continue
        event = GitEvent(
            step, moment(step, index), action, result_of(step, part), part.command.args, stdin=part.command.stdin
        )
        if action == "commit" and event.result is not Result.DENIED:
            commits = commits or _COMMIT_LINE.finditer(step.output)
            if made := next(commits, None):
                event.result, event.line, event.hash = Result.DONE, made[0], made[1]
        if not event.hash and event.result is not Result.DENIED:
            _read_output(event, part)
        if action == "merge_pull_request" and _is_only_queued(event):
            event.result = Result.UNKNOWN
        if action.endswith(("pull_request", "issue", "comment")):
            event.number = _number(event)
        yield event
        makes_several = part.command.args[:1] in (("cherry-pick",), ("revert",))
        if makes_several and commits and event.hash and "commit" not in step.command:
            yield from (replace(event, line=made[0], hash=made[1]) for made in commits)


def _is_only_queued(merge: GitEvent) -> bool:
    output = merge.step.output
    is_deferred = "--auto" in merge.args and merge.result is Result.DONE and not merge.line
    return is_deferred or "will be automatically merged" in output or "merge queue" in output


def _action_of(part: Part) -> str | None:
    program, args = part.command.program, part.command.args
    if not args or "--help" in args:
        return None
    if program != "git":
        if args[0] == "api":
            return _api_action(" ".join(args))
        if "--push" in args:  # `gh repo create`
            return "push"
        return _actions("gh").get(" ".join(args[:2]).replace("mr ", "pr "))
    if args[0] == "push" and any(arg.startswith(":") for arg in args):
        return "delete_branch"
    actions = _actions("git")
    keys = (*(f"{args[0]} {arg}" for arg in args[1:4]), args[0])
    action = next((actions[key] for key in keys if key in actions), None)
    if action in ("tag", "branch") and args[0] == action:
        lists = not _LISTING_FLAGS.difference(["-a"] if action == "tag" else []).isdisjoint(args)
        return None if lists or all(arg.startswith("-") for arg in args[1:]) else action
    return None if "--dry-run" in args or "--abort" in args or action == "nothing" else action


def _api_action(call: str) -> str | None:
    writes = any(flag in call for flag in (" -f ", " -F ", "POST", "PUT", "PATCH", "--field", "--raw-field"))
    if not writes or " GET " in call or ("graphql" in call and "mutation" not in call):
        return None
    return next((action for word, action in _actions("api").items() if word in call), None)


def _read_output(event: GitEvent, part: Part) -> None:
    """The output decides where the status was hidden, or belongs to another command."""
    output = event.step.output[-20_000:]
    failure, success = _sign(event.action, "failure"), _sign(event.action, "success")
    succeeded = success.search(output) if success else None
    failed = failure.search(output) if failure and part.outcome is not Outcome.OK else None
    if failed and not (succeeded and succeeded.start() > failed.start()):
        event.result, event.line = Result.FAILED, failed[0]
    elif succeeded and (part.outcome is not Outcome.NOT_RUN):
        event.result, event.line = Result.DONE, succeeded[0]
    elif (
        event.result is Result.DONE
        and event.action != "stage"
        and part.outcome is Outcome.UNKNOWN
        and not part.command.shown
    ):
        event.result = Result.UNKNOWN
    elif event.action == "commit" and part.outcome is Outcome.SUSPECT and _QUIET.isdisjoint(event.args):
        event.result = Result.FAILED  # a commit that is not quiet always prints its hash


def _number(event: GitEvent) -> int | None:
    if event.action.startswith("open") and (link := _CREATED_LINK.search(event.step.output)):
        return int(link[1] or link[2])
    named = (arg.lstrip("#").rpartition("/")[2] for arg in event.args[2:4])
    return next((int(number) for number in named if number.isdecimal() and len(number) < 10), None)


def _service_event(step: Step) -> Iterator[GitEvent]:
    arguments = step.arguments or {}
    name = step.tool.rpartition("__")[2]
    actions = _actions("service")
    detail = arguments.get("state") if arguments.get("state") == "closed" else arguments.get("method")
    if not (action := actions.get(f"{name} {detail}") or actions.get(name)):
        return
    args = tuple(str(value) for value in arguments.values() if isinstance(value, str | int))
    event = GitEvent(step, moment(step), action, result_of(step), args, step.output.partition("\n")[0])
    given = next((value for key, value in arguments.items() if key.lower().endswith("number")), None)
    event.number = given if isinstance(given, int) else _number(event) if action.startswith("open") else None
    if action == "commit" and (made := _SERVICE_HASH.search(step.output)):
        event.hash = made[0]
    yield event
    if action == "commit" and name != "git_commit":  # a commit made on the forge needs no push
        yield GitEvent(step, moment(step, 1), "push", event.result, args, event.line)
