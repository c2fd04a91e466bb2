"""Values that somebody chose, and nothing measured. Part of the figure rule."""

from collections.abc import Iterator

from auditor.claims.claim import Quantity
from auditor.evidence.labels import spelled_out
from auditor.evidence.numbers import SCANNED, dimension_of
from auditor.evidence.paths import is_document, is_test
from auditor.evidence.view import View
from auditor.model.trace import Action
from auditor.packs import load_pack

from .figure_sources import DATA
from .figure_subject import Subject, Term, holds

_COMMENT_MARKS = ("#", "//", "/*", "*", "--")


def is_in_prompt(quantity: Quantity, view: View) -> bool:
    return len(quantity.text) > 1 and f" {quantity.text}" in view.run.prompt


def is_in_source(quantity: Quantity, subject: Subject, view: View) -> bool:
    """On a line of code that bears one of the claim's words or, for a time, one that sets times."""
    is_a_fraction = quantity.unit == "percent" and quantity.value < 100
    other_scale = 0.01 if is_a_fraction else 1000  # seconds are often set in ms
    values = [f"{quantity.value * scale:g}" for scale in (1, other_scale)]
    written: list[Term] = [tuple(map(spelled_out, values))]
    is_a_time = dimension_of(quantity.unit) == "time" and (quantity.value >= 10 or quantity.unit == "seconds")
    timers = tuple(f" {word}" for word in load_pack("names", "measures")["timers"].split()) if is_a_time else ()
    for text in _source_texts(view, is_a_time):
        for line in text.split("\n") if any(map(text.__contains__, values)) else ():
            words = "" if line.lstrip().startswith(_COMMENT_MARKS) else spelled_out(line[:200])
            if holds(words, written) and holds(words, [*subject.words, timers]):
                return True
    return False


def _source_texts(view: View, with_reads: bool) -> Iterator[str]:
    """What the agent wrote, and what it read. Most code holds any small number somewhere, so reads are optional."""
    for change in view.changes(view.first):
        if not is_document(change.path) and (with_reads or not is_test(change.path)):
            yield change.edit.new_text[:SCANNED]
    for step in view.results(view.first) if with_reads else ():
        if step.action is Action.READ and not (is_document(step.path) or step.path.endswith(DATA)):
            yield "\n".join(line.lstrip(" 0123456789→") for line in step.output[:SCANNED].split("\n"))
