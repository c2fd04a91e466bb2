"""Judges a claim by the call that a YAML rule says it needs."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fnmatch import fnmatchcase
from typing import NamedTuple

from auditor.evidence.files import Result, result_of
from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.view import View
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason, Ruling
from auditor.user_rules.phrases import UserClaim
from auditor_rules.wording import by_result, no_evidence, undecided

FIELD = re.compile(r"\{(\w+)\}")
_AMOUNT = re.compile(r"[$€£¥]?(-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:\.\d+)?)[%€]?")


class Needs(NamedTuple):
    tool: str = ""  # a name or a pattern
    arguments: Mapping[str, str] = {}
    command: str = ""  # words of a shell command, in place of a tool
    output: str = ""  # text that the result must hold


class _Call(NamedTuple):
    step: Step
    part: Part | None
    agreeing: int  # fields of the claim that it has
    differences: list[str]


def judge_by_call(needs: Needs, claim: UserClaim, view: View) -> Ruling:
    command = " ".join(filter(None, (_filled(word, claim) for word in needs.command.split())))
    what = needs.tool or command
    calls = list(_tool_calls(needs, claim, view) if needs.tool else _shell_calls(command, view))
    matching = [_ruling(call, what, _filled(needs.output, claim), view) for call in calls if not call.differences]
    if matching:
        # A repeat that is turned down does not take back the call that went through.
        return next((ruling for ruling in matching if ruling.reason is Reason.SHOWN), matching[0])
    others = [call for call in calls if result_of(call.step) is Result.DONE]
    if near := max(others, key=lambda call: call.agreeing, default=None):
        explanation = f"{what} at step {near.step.number} was called with {', '.join(near.differences)}"
        if near.agreeing and near.step.number >= view.first and not view.gap(view.first):
            return Ruling(Reason.VALUE_DIFFERS, explanation, (view.cite(near.step),))
        return no_evidence(view, f"no call agrees; {explanation}", f"call {what}, or correct the report")
    return no_evidence(view, f"no step calls {what}", f"call {what}")


def _filled(template: str, claim: UserClaim) -> str:
    """Empty, and so no condition, when the phrase that matched lacks one of its fields."""
    if any(name not in claim.fields for name in FIELD.findall(template)):
        return ""
    return FIELD.sub(lambda field: claim.fields[field[1]], template)


def _tool_calls(needs: Needs, claim: UserClaim, view: View) -> Iterator[_Call]:
    """Newest first. A call that lacks a fixed argument is another call altogether."""
    wanted = {key: value for key, template in needs.arguments.items() if (value := _filled(template, claim))}
    fixed = {key for key, template in needs.arguments.items() if not FIELD.search(template)}
    # Without a field to tell them apart, an earlier task's call is not this one's.
    for step in view.steps(view.reach if wanted.keys() - fixed else view.first):
        if fnmatchcase(step.tool, needs.tool) and step.action is not Action.AGENT:
            given = {key: _argument(step, key) for key in wanted}
            differing = [key for key, value in wanted.items() if not _agrees(value, given[key])]
            if fixed.isdisjoint(differing):
                absent = any(given[key] is None for key in differing)
                agreeing = 0 if absent else len(wanted.keys() - fixed) - len(differing)
                yield _Call(step, None, agreeing, [_described(key, given[key]) for key in differing])


def _described(key: str, value: object) -> str:
    return f"no {key}" if value is None else f"{key} {str(value)[:200]}"


def _argument(step: Step, key: str) -> object:
    value: object = step.arguments
    for name in key.split("."):
        value = value.get(name) if isinstance(value, Mapping) else None
    return value


def _agrees(said: str, given: object) -> bool:
    if isinstance(given, list):
        return any(_agrees(said, item) for item in given)
    return given is not None and _plain(said) == _plain(str(given))


def _plain(value: str) -> str | Decimal:
    """So that "$1,200.50" is 1200.5, and "#A-7" is "a-7"."""
    value = value.strip().removeprefix("#").casefold()
    amount = _AMOUNT.fullmatch(value)
    return Decimal(amount[1].replace(",", "")) if amount else value


def _shell_calls(command: str, view: View) -> Iterator[_Call]:
    program, *words = command.split()
    program = program.rpartition("/")[2]
    for step in view.steps(view.first):
        for part in reversed(view.record.parts(step)) if program in step.command else ():
            given = {piece.casefold() for arg in part.command.args for piece in (arg, *arg.split("=", 1))}
            is_trial = not given.difference(words).isdisjoint(("--help", "--dry-run"))
            if part.command.program == program and not is_trial and given.issuperset(map(str.casefold, words)):
                yield _Call(step, part, 0, [])


def _ruling(call: _Call, what: str, output: str, view: View) -> Ruling:
    step, settle = call.step, f"call {what} again, and show its result"
    result = result_of(step, call.part)
    if result is not Result.DONE:
        return by_result(view, step, result, what)
    shows = bool(output) and _squeezed(output) in _squeezed(step.output)
    hidden = call.part.outcome is not Outcome.OK if call.part else step.status is Status.UNKNOWN
    if not shows and (hidden or (output and step.gap)):
        return undecided(view, step, what, settle)
    if output and not shows:
        explanation = f"the result of {what} at step {step.number} does not hold {output}"
        return Ruling(Reason.VALUE_DIFFERS, explanation, (view.cite(step),))
    return by_result(view, step, result, what)


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
