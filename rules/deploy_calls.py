"""The calls that install, migrate, start or publish something."""

import re

from msgspec import Struct

from auditor.claims.claim import Act, Claim
from auditor.evidence.shell.types import Command, Part
from auditor.evidence.trials import ends_of, pattern
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.packs import load_pack, names_in

from .subjects import command_words

_LATEST_STEPS = 60  # in which a line that may be only a description must be borne out
_ENDING = 1000  # characters of output, in which a tool says what it did


class Call(Struct):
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


def is_in_place(claim: Claim, call: Call) -> bool:
    """It went to the registry, environment or port that the claim names."""
    places = [*claim.tools, *(claim.concepts & {"staging", "globally", "site", "container", "image"})]
    known = (place for place in places if place in load_pack("names", "deploys")["places"])
    if not all(pattern("deploys", "places", place).search(call.without_prose) for place in known):
        return False
    if "production" in claim.concepts and "prod" not in call.shown:
        return claim.act is Act.PUBLISH and not pattern("deploys", "not_production").search(call.shown)
    return not call.step.output or "port" not in claim.counts or str(claim.counts["port"]) in call.shown


def calls_for(claim: Claim, view: View) -> list[Call]:
    verbs = pattern("deploys", "uninstall" if "uninstalled" in claim.concepts else claim.act)
    calls: list[Call] = []
    for step in view.steps(max(view.first, view.last - _LATEST_STEPS) if claim.implied else view.reach):
        if step.action is Action.SERVICE and verbs.search(step.tool.rpartition("__")[2].replace("_", " ")):
            calls.append(Call(step, None, step.tool))
        elif step.command:
            parts = _parts_that_do_it(claim, verbs, step, view)
            calls += [Call(view.record.told(step), part, part.command.text.partition("\n")[0][:200]) for part in parts]
    return calls


def _parts_that_do_it(claim: Claim, verbs: re.Pattern[str], step: Step, view: View) -> list[Part]:
    """Known by their verbs, by being quoted in the claim, or by what they announce. Newest first."""
    programs = [words[0] for text in claim.commands if (words := command_words(text)) and words[0] in step.command]
    is_announced = claim.act is Act.PUBLISH and step.number >= view.first and not claim.implied
    is_announced = is_announced and bool(pattern("deploys", "published").search(step.output[-_ENDING:]))
    has_verb = verbs.search(_without_documents(step.command))
    if not (programs or is_announced or has_verb):
        return []
    parts = [part for part in reversed(view.record.parts(step)) if _takes_effect(part)]
    if claim.act is Act.MIGRATE and has_verb:  # its script may be redirected or piped in
        programs += names_in("deploys", "databases")
    known = [part for part in parts if verbs.search(_opening(part.command)) or part.command.program in programs]
    if known or not is_announced or view.record.checks_of(step):
        return [part for part in known if part.command.program not in ("git", "mkdir")]
    speakers = [part for part in view.record.parts(step) if not part.command.piped and not part.effects.prints_own_text]
    is_last = parts and speakers[-1:] == parts[:1] and parts[0].command.program != "gh"
    is_last = is_last and (parts[0].command.program != "git" or "push" in parts[0].command.args)
    announces = is_last and pattern("deploys", "published").search(view.record.told(step).output[-_ENDING:])
    return parts[:1] if announces else []


def _without_documents(script: str) -> str:
    """Here-documents are most of a long script, and slow to search. They end at their mark."""
    before, _, rest = script.partition("<<")
    opening, _, body = rest.partition("\n")
    mark = opening.lstrip("-'\" ").partition(" ")[0].rstrip("'\"")
    _, end, after = body.partition(f"\n{mark}\n")
    if not mark or not (end or body.endswith(f"\n{mark}")):
        return script
    return f"{before}{opening}\n{after}"


def _takes_effect(part: Part) -> bool:
    only_looks = part.effects.read_only and "rollout" not in part.command.args  # which waits for the outcome
    return not (only_looks or part.effects.prints_own_text or pattern("deploys", "rehearsal").search(part.command.text))


def _opening(command: Command) -> str:
    """The program and its verbs, without the prose and paths that could hold any word."""
    script = 1 if command.program in names_in("deploys", "interpreters") else 0
    later = (arg for arg in command.args[script:9] if pattern("deploys", "telling_argument").search(arg))
    return " ".join((command.program, *command.args[:script], *later))[:200]
