"""A failed attempt refutes nothing when a later call may have done the same thing another way."""

import re

from auditor.evidence.files import Result, result_of
from auditor.evidence.shell.types import Part
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_steps

TAKE_PROSE = ("git", "gh", "glab")  # a message may quote any command
_WORD = re.compile(r"[\w-]+")


def retried(view: View, failed: Step, words: list[str]) -> Step | None:
    """A later successful call that holds all of the words; without any, a call of a script."""
    for step in view.steps(failed.number + 1):
        parts = view.record.parts(step) if step.command else ()
        if any(_may_do_it(part, words) and result_of(step, part) is Result.DONE for part in parts):
            return step
    return None


def _may_do_it(part: Part, words: list[str]) -> bool:
    command = part.command
    if part.effects.read_only or part.effects.prints_own_text or command.program in TAKE_PROSE:
        return False
    if not words:
        return "/" in command.launcher
    return set(_WORD.findall(" ".join(words).lower())) <= set(_WORD.findall(command.text.lower()))


def by_another_way(view: View, failed: Step, retry: Step, what: str) -> Ruling:
    explanation = (
        f"{what} at step {failed.number} did not succeed, but step {retry.number} may have done it another way"
    )
    return by_steps(view, Reason.NO_EVIDENCE, explanation, (failed, retry), "show the result")
