"""Runs of formatters, fixers and package managers, which change files without an edit in the trace."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from auditor.evidence.paths import files_kept_by
from auditor.evidence.shell.types import Outcome
from auditor.evidence.tools.types import Invocation
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.packs import load_pack


class Rewrite(Struct, gc=False):
    step: Step
    given: Sequence[str]  # the only files that it can change; empty if it can change any
    languages: frozenset[str] = frozenset()
    paths: Sequence[str] = ()  # that its output says it changed
    count: int | None = None  # of the files that it changed, where its output tells


@cache
def _sign(name: str) -> re.Pattern[str]:
    return re.compile("|".join(load_pack("names", "paths")["formatter_output"][name]), re.MULTILINE)


def rewrites(view: View, since: int) -> Iterator[Rewrite]:
    """Newest first."""
    for step in view.steps(since):
        for part in view.record.parts(step):
            kept = files_kept_by(part.command.program, part.command.args)
            if kept and part.outcome not in (Outcome.NOT_RUN, Outcome.FAILED):
                yield Rewrite(step, kept)
        for launch in view.record.launches(step) if step.command else ():
            if launch.invocation.rewrites and launch.part.outcome is not Outcome.NOT_RUN:
                yield _formatted(step, launch.invocation)


def unseen_writers(view: View, since: int) -> Iterator[Step]:
    """Steps that ran a program of unknown effect, other than a check or a formatter. Newest first."""
    for step in view.steps(since):
        parts = view.record.parts(step)
        unknown = {at for at, part in enumerate(parts) if part.effects.unlisted and part.outcome is not Outcome.NOT_RUN}
        launches = view.record.launches(step) if unknown else ()
        if unknown - {launch.index for launch in launches if launch.invocation.tool or launch.invocation.rewrites}:
            yield step


def _formatted(step: Step, invocation: Invocation) -> Rewrite:
    spares_some = bool(_sign("nothing").search(step.output))
    signs = ("path", "visited") if spares_some else ("path",)
    paths = [match[match.lastindex or 0] for sign in signs for match in _sign(sign).finditer(step.output)]
    rewrite = Rewrite(step, invocation.targets if invocation.narrowed else (), invocation.languages, paths)
    if match := _sign("count").search(step.output):
        rewrite.count = int(match[match.lastindex or 0])
    elif paths or spares_some:
        rewrite.count = len(paths)
    return rewrite
