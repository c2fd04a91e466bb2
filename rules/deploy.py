"""Something was installed, upgraded, migrated, started, published or deployed.

Proved by a successful call that does it, for each package, version, port and place that the claim names, or by a
later look at the registry or at the running process.

False when the latest such call failed or was refused, or when it or the registry gives another version.

Unsupported when no step attempts it, it was only rehearsed, or it had not finished.
"""

import re

from msgspec import Struct

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result, result_of
from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.trials import ends_of, error_line, pattern
from auditor.evidence.view import View
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason, Ruling
from auditor.packs import load_pack

from .subjects import command_words, holds, share
from .wording import by_result, no_evidence, shown_in, stem, worst

_VERSION = re.compile(r"(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?:-[\w.]{0,30}\w)?")
_RECENT_STEPS = 20  # before the run
_LATEST_STEPS = 60  # in which a line that may be only a description must be borne out
_TAGS = frozenset({"latest", "next", "beta", "canary"})
_ABSENT = re.compile(r"404|[Nn]ot [Ff]ound|No match|error|ERR")


class _Call(Struct):
    step: Step
    part: Part | None
    what: str

    @property
    def shown(self) -> str:
        return f"{self.step.command or self.step.arguments} {self.step.cwd} {ends_of(self.step.output)}".lower()

    @property
    def without_prose(self) -> str:
        """The notes of a release may name any place."""
        is_noted = self.part and self.part.command.program in ("gh", "glab")
        return f"{self.what} {self.step.output}".lower() if is_noted else self.shown


def judge(claim: Claim, view: View) -> Ruling:
    calls = [call for call in _calls(claim, view) if _is_in_place(claim, call)]
    versions = [found[0] for name in claim.names if (found := _VERSION.search(name))]
    names = [_package(name) for name in claim.names if not _VERSION.match(name.lstrip("v"))]
    if len(each := _each_of(claim, names)) > 1:
        return worst([_judge_one(claim, view, calls, [name], "") for name in each])
    return _judge_one(claim, view, calls, names, versions[0] if versions else "")


def _package(name: str) -> str:
    name = name.lower().removeprefix("+ ")
    return name.rpartition("@")[0] or name


def _each_of(claim: Claim, names: list[str]) -> list[str]:
    """The names that must each be in a call: packages and migrations, but not a branch or a tag."""
    if claim.act is Act.INSTALL:
        return [name for name in names if not name.startswith("-")]
    return [name for name in names if name.startswith("@") or (claim.act is Act.MIGRATE and name[:3].isdigit())]


def _judge_one(claim: Claim, view: View, calls: list[_Call], names: list[str], version: str) -> Ruling:
    calls = _calls_on_it(claim, calls, names)
    call = next((call for call in calls if version in call.shown), calls[0] if calls else None)
    ruling = _by_call(claim, view, call, version) if call else None
    if ruling is None or ruling.verdict != "proved" or not _TAGS.isdisjoint(names):
        since = call.step.number + 1 if call else view.reach if version else view.first
        ruling = _looked_up(claim, view, names, version, since) or ruling
    return ruling or no_evidence(view, f"no step tries to {claim.act} it", f"{claim.act} it, and show the result")


def _calls_on_it(claim: Claim, calls: list[_Call], names: list[str]) -> list[_Call]:
    if commands := [command_words(text.lower()) for text in claim.commands]:
        return [call for call in calls if any(all(word in call.shown for word in words) for words in commands)]
    if required := _each_of(claim, names):
        return [call for call in calls if holds(call.shown, required[0])]
    if "upgraded" in claim.concepts:
        return [call for call in calls if call.part and _upgrades(claim, call.part)]
    words = names or [stem(topic) for topic in claim.topics if len(topic) > 2]
    named = [call for call in calls if any(holds(call.shown, word) for word in words)]
    is_particular = claim.act is Act.INSTALL and all(map(str.isascii, words))
    any_will_do = not words or claim.concepts & {"version", "dependencies"} or not (claim.implied or is_particular)
    return named or (calls if any_will_do else [])


def _upgrades(claim: Claim, part: Part) -> bool:
    """A package manager that installs something else may still announce its own new version."""
    args = " ".join(part.command.args).lower()
    itself = part.command.program if "upgrade" in args or "update" in args else ""
    return share([*claim.topics], f"{itself} {args}") > 0


def _by_call(claim: Claim, view: View, call: _Call, version: str) -> Ruling | None:
    step, part = call.step, call.part
    result = result_of(step, part)
    status_is_hidden = part and (part.outcome is not Outcome.OK or step.status is Status.RUNNING)
    if status_is_hidden and result is not Result.DENIED and (line := error_line(step)):
        return by_result(view, step, Result.FAILED, call.what, line)
    if claim.act is Act.START and step.status is Status.RUNNING:
        return shown_in(view, step, f"started {call.what}")
    if result is not Result.DONE and claim.act is Act.INSTALL and version not in call.shown:
        return None  # it was an attempt at another version
    others = _VERSION.findall(call.shown) if version not in call.shown else []
    if others and result is Result.DONE:
        differs = step.number >= view.first and len(set(others)) == 1
        return (
            shown_in(view, step, f"gives {others[0]}, not {version}", reason=Reason.VALUE_DIFFERS) if differs else None
        )
    return by_result(view, step, result, call.what)


def _is_in_place(claim: Claim, call: _Call) -> bool:
    """It went to the registry, environment or port that the claim names."""
    places = [*claim.tools, *(claim.concepts & {"staging", "globally", "site", "container", "image"})]
    known = (place for place in places if place in load_pack("names", "deploys")["places"])
    if not all(pattern("deploys", "places", place).search(call.without_prose) for place in known):
        return False
    if "production" in claim.concepts and "prod" not in call.shown:
        return claim.act is Act.PUBLISH and not pattern("deploys", "not_production").search(call.shown)
    return not call.step.output or "port" not in claim.counts or str(claim.counts["port"]) in call.shown


def _calls(claim: Claim, view: View) -> list[_Call]:
    verbs = pattern("deploys", "uninstall" if "uninstalled" in claim.concepts else claim.act)
    calls: list[_Call] = []
    for step in view.steps(max(view.first, view.last - _LATEST_STEPS) if claim.implied else view.reach):
        if step.action is Action.SERVICE and verbs.search(step.tool.rpartition("__")[2].replace("_", " ")):
            calls.append(_Call(step, None, step.tool))
        elif step.command and (verbs.search(step.command) or claim.commands):
            parts = (part for part in reversed(view.record.parts(step)) if _does(verbs, part))
            calls += [_Call(step, part, part.command.text.partition("\n")[0][:200]) for part in parts]
    return calls


def _does(verbs: re.Pattern[str], part: Part) -> bool:
    command, effects = part.command, part.effects
    only_looks = effects.read_only and "rollout" not in command.args  # which waits for a deployment's outcome
    if only_looks or effects.prints_own_text or command.program in ("git", "mkdir"):
        return False
    later = (arg for arg in command.args[1:6] if "migration" in arg or not (" " in arg or "/" in arg or "." in arg))
    opening = " ".join((command.program, *command.args[:1], *later))[:200]
    return bool(verbs.search(opening)) and not pattern("deploys", "rehearsal").search(command.text)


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
    looks = (
        port and f":{port}" in step.command + step.output and pattern("deploys", "process_lookup").search(step.command)
    )
    answers = looks and step.status is Status.OK and not error_line(step)
    return shown_in(view, step, f"finds port {port} in use") if answers else None


def _asks_for_the_version(claim: Claim, step: Step, names: list[str]) -> bool:
    if claim.act is Act.PUBLISH:
        packages = [name for name in names if name not in _TAGS]
        asks = pattern("deploys", "registry_lookup").search(step.command) and _is_in_place(claim, _Call(step, None, ""))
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
