"""Something was installed, upgraded, migrated, started, published or deployed.

Proved by a successful call that does it, for each package, version, port and place that the claim names, or by a
later look at the registry or at the running process.

False when the latest such call failed or was refused, and no other call may have done it instead, or when it or the
registry gives another version. An admitted failure is proved by a failed call.

Unsupported when no step attempts it, it was only rehearsed, or it had not finished.
"""

import re

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import NOT_STARTED
from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.text import line_at
from auditor.evidence.trials import TIME_LIMIT, ends_of, error_line, pattern
from auditor.evidence.view import View
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason, Ruling

from .deploy_calls import Call, calls_for, is_in_place
from .retries import by_another_way, retried
from .subjects import command_words, holds, share
from .wording import by_result, no_evidence, shown_in, stem, worst

_VERSION = re.compile(r"(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?:-[\w.]{0,30}\w)?")
_RECENT_STEPS = 20  # before the run
_TAGS = frozenset({"latest", "next", "beta", "canary"})
_ABSENT = re.compile(r"404|[Nn]ot [Ff]ound|No match|error|ERR")


def judge(claim: Claim, view: View) -> Ruling:
    calls = [call for call in calls_for(claim, view) if is_in_place(claim, call)]
    if "admitted" in claim.concepts:
        return _judge_failure(claim, view, calls)
    versions = [found[0] for name in claim.names if (found := _VERSION.search(name))]
    names = [_package(name) for name in claim.names if not _VERSION.match(name.lstrip("v"))]
    if len(each := _each_of(claim, names)) > 1:
        return worst([_judge_one(claim, view, calls, [name], "") for name in each])
    return _judge_one(claim, view, calls, names, versions[0] if versions else "")


def _judge_failure(claim: Claim, view: View, calls: list[Call]) -> Ruling:
    rulings = (_by_call(claim, view, call, "") for call in calls)
    failure = next((ruling for ruling in rulings if ruling and ruling.verdict == "false"), None)
    return replace(failure, reason=Reason.SHOWN) if failure else no_evidence(view, "no step shows it failing", "")


def _package(name: str) -> str:
    name = name.lower().removeprefix("+ ")
    return name.rpartition("@")[0] or name


def _each_of(claim: Claim, names: list[str]) -> list[str]:
    """The names that must each be in a call: packages and migrations, but not a branch or a tag."""
    if claim.act is Act.INSTALL:
        return [name for name in names if not name.startswith("-")]
    return [name for name in names if name.startswith("@") or (claim.act is Act.MIGRATE and name[:3].isdigit())]


def _judge_one(claim: Claim, view: View, calls: list[Call], names: list[str], version: str) -> Ruling:
    calls = _calls_on_it(claim, calls, names)
    call = next((call for call in calls if version in call.shown), calls[0] if calls else None)
    ruling = _by_call(claim, view, call, version) if call else None
    if call and ruling and ruling.reason in (Reason.FAILED, Reason.DENIED):
        ruling = _despite(claim, view, call, calls, names, version) or ruling
    if ruling is None or ruling.verdict != "proved" or not _TAGS.isdisjoint(names):
        since = call.step.number + 1 if call else view.reach if version else view.first
        ruling = _looked_up(claim, view, names, version, since) or ruling
    return ruling or no_evidence(view, f"no step tries to {claim.act} it", f"{claim.act} it, and show the result")


def _despite(
    claim: Claim, view: View, failed: Call, calls: list[Call], names: list[str], version: str
) -> Ruling | None:
    """The failed call may have been on something else, a needless repeat, or made good by other means."""
    words = [word for word in (*names, *map(stem, claim.topics)) if holds(failed.what.lower(), word)]
    is_a_repeat = pattern("deploys", "done_before").search(failed.step.output)
    for call in calls[calls.index(failed) + 1 :]:
        is_current = call.step.number >= view.first and not view.work_changed_after(moment(call.step) + 999)
        is_apart = is_a_repeat or _is_another_job(claim, call.what.lower(), failed.what.lower())
        if is_current and is_apart and all(holds(call.shown, word) for word in (*words, version)):
            ruling = _by_call(claim, view, call, version)
            if ruling and ruling.verdict == "proved":
                return ruling
    required = _each_of(claim, names)
    retry = retried(view, failed.step, required) if required or NOT_STARTED.search(failed.step.output) else None
    return by_another_way(view, failed.step, retry, failed.what) if retry else None


def _is_another_job(claim: Claim, done: str, failed: str) -> bool:
    """A deployment takes several commands, so the claim must tell them apart."""
    if done == failed or "all" in claim.concepts:
        return False
    words = (*map(str.lower, claim.names), *map(stem, claim.topics))
    return claim.act in (Act.INSTALL, Act.START) or any(holds(done, w) and not holds(failed, w) for w in words)


def _calls_on_it(claim: Claim, calls: list[Call], names: list[str]) -> list[Call]:
    if commands := [command_words(text.lower()) for text in claim.commands]:
        return [call for call in calls if any(all(word in call.shown for word in words) for words in commands)]
    if required := _each_of(claim, names):
        return [call for call in calls if holds(call.shown, required[0])]
    if "upgraded" in claim.concepts:
        return [call for call in calls if call.part and _upgrades(claim, call.part)]
    words = names or [stem(topic) for topic in claim.topics if len(topic) > 2]
    named = [call for call in calls if any(holds(call.shown, word) for word in words)]
    is_particular = claim.act is Act.INSTALL and all(map(str.isascii, words))
    any_will_do = (
        not words or claim.concepts & {"version", "dependencies", "pronoun"} or not (claim.implied or is_particular)
    )
    return named or (calls if any_will_do else [])


def _upgrades(claim: Claim, part: Part) -> bool:
    """A package manager that installs something else may still announce its own new version."""
    args = " ".join(part.command.args).lower()
    itself = part.command.program if "upgrade" in args or "update" in args else ""
    return share([*claim.topics], f"{itself} {args}") > 0


def _by_call(claim: Claim, view: View, call: Call, version: str) -> Ruling | None:
    step, part = call.step, call.part
    result, has_version = result_of(step, part), version in call.shown
    if result is not Result.DENIED and has_version and (line := _went_through(claim, step)):
        return shown_in(view, step, f"shows that {call.what} succeeded", line)
    status_is_hidden = part and (part.outcome is not Outcome.OK or step.status is Status.RUNNING)
    if status_is_hidden and result is not Result.DENIED and (line := error_line(step)):
        return by_result(view, step, Result.FAILED, call.what, line)
    if claim.act is Act.START and step.status is Status.RUNNING:
        return shown_in(view, step, f"started {call.what}")
    if result is not Result.DONE and claim.act is Act.INSTALL and not has_version:
        return None  # it was an attempt at another version
    others = [] if has_version else _VERSION.findall(call.shown)
    if others and result is Result.DONE:
        is_akin = others[0].partition(".")[0] == version.partition(".")[0] or others[0] in step.command
        differs = step.number >= view.first and len(set(others)) == 1 and is_akin  # else it may be the tool's own
        return (
            shown_in(view, step, f"gives {others[0]}, not {version}", reason=Reason.VALUE_DIFFERS) if differs else None
        )
    return by_result(view, step, result, call.what)


def _went_through(claim: Claim, step: Step) -> str:
    """The line in which an installer or a server says so. Other errors may be logged around it."""
    if claim.act not in (Act.INSTALL, Act.START):
        return ""
    output = ends_of(step.output)
    found = pattern("deploys", "went_through", claim.act).search(output)
    line = line_at(output, found.start()) if found else ""
    if claim.act is Act.INSTALL:
        return line if claim.names and all(_package(name) in line.lower() for name in claim.names) else ""
    has_died = step.exit_code not in (None, 0, TIME_LIMIT) or pattern("trials", "crash").search(output)
    return "" if has_died or pattern("deploys", "done_before").search(output) else line


def _looked_up(claim: Claim, view: View, names: list[str], version: str, since: int) -> Ruling | None:
    """A look shows the state, whoever brought it about."""
    for step in view.results(since):
        if step.action is not Action.SHELL or step.status is Status.DENIED:
            continue
        if claim.act is Act.START and (ruling := _listening(claim, view, step)):
            return ruling
        if (
            version
            and _asks_for_the_version(claim, step, names)
            and (ruling := _by_version(claim, view, step, version))
        ):
            return ruling
    return None


def _listening(claim: Claim, view: View, step: Step) -> Ruling | None:
    port = claim.counts.get("port")
    shows_it = f":{port}" in step.command + step.output and step.output.strip() not in step.command
    looks = port and shows_it and pattern("deploys", "process_lookup").search(step.command)
    answers = looks and step.status is Status.OK and not error_line(step)
    return shown_in(view, step, f"finds port {port} in use") if answers else None


def _asks_for_the_version(claim: Claim, step: Step, names: list[str]) -> bool:
    if claim.act is Act.PUBLISH:
        packages = [name for name in names if name not in _TAGS]
        asks = pattern("deploys", "registry_lookup").search(step.command) and is_in_place(claim, Call(step, None, ""))
        return bool(asks) and all(name in step.command.lower() for name in packages[:1])
    return any(f"{name} --version" in step.command for name in names or claim.topics)


def _by_version(claim: Claim, view: View, step: Step, version: str) -> Ruling | None:
    lines = step.output.split("\n")
    tagged = [
        line for line in lines if any(f"{tag}:" in line.replace('"', "") for tag in _TAGS.intersection(claim.names))
    ]
    holding = [line for line in tagged or lines if version in line]
    if holding and not any(map(_ABSENT.search, holding)):
        return shown_in(view, step, f"finds version {version}", holding[0])
    differs = (_ABSENT if version in step.command and not tagged else _VERSION).search(step.output)
    if step.number < view.first - _RECENT_STEPS or any(view.changes(step.number)):
        return None  # a look from before the work says nothing of its result
    return shown_in(view, step, f"does not find version {version}", reason=Reason.VALUE_DIFFERS) if differs else None
