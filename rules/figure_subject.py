"""What a claimed number is said to measure, in the words that tools print. Part of the figure rule."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.labels import label_of, spelled_out
from auditor.evidence.numbers import SCANNED, Shown, lowered_end
from auditor.evidence.paths import name_of
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.packs import load_pack

from .wording import stem

Term = tuple[str, ...]  # the forms of one word, each as it would stand in a text that is spelled out
Fit = tuple[int, ...]  # for each term, where it was found
IN_CALL, IN_ROW, IN_LABEL = 1, 2, 3
_BETWEEN_WORDS = re.compile(r"[ /-]")
_VAGUE = "vague"
_FIRST_UNSPACED = "\u3040"


class Subject:
    def __init__(self, claim: Claim, quantity: Quantity, view: View) -> None:
        self._view = view
        self.is_a_rate = "rate" in claim.concepts
        named = (*map(name_of, claim.paths), *claim.names, *claim.commands, *map(str, claim.references))
        most = 0 if _is_a_total(quantity) and not all(map(_is_a_total, claim.quantities)) else 6  # they name its parts
        self.names: list[Term] = [(form,) for name in named[:most] if (form := spelled_out(name)).strip()]
        self.folders: list[Term] = [(spelled_out(path),) for path in claim.paths[:most] if "/" in path.strip("/")]
        self.nouns = _terms(quantity.nouns)
        self.words = _terms(tuple(word for word in quantity.subject if _VAGUE not in _meanings(word)))
        self.terms = [*self.names, *self.folders, *dict.fromkeys(self.words + ([] if quantity.unit else self.nouns))]
        self._pieces = pieces_of(self.names or self.terms)
        self._is_of_a_check = holds(" tests build lint types ", self.terms)
        self.is_vague = all(" total" in term or " file" in term for term in self.terms)

    def fit(self, shown: Shown) -> Fit:
        """In a run of the tests, the word "test" tells no row from another."""
        places = (
            (IN_CALL, self._kinds(shown.step)),
            (IN_LABEL, label_of(shown)),
            (IN_ROW, row_of(shown)),
            (IN_CALL, call_of(shown.step)),
        )
        fit = [_place_of(term, places) for term in self.terms]
        named = len(self.names) + len(self.folders)  # a name picks a row, wherever in it
        return (*[2 * min(place, IN_ROW) for place in fit[:named]], *fit[named:])

    def _kinds(self, step: Step) -> str:
        """Of the checks that it runs: `bin/rspec` is "tests"."""
        runs = self._view.record.checks_of(step) if self._is_of_a_check else ()
        return "".join([f" {run.kind} " for run in runs])

    def is_mentioned_in(self, step: Step) -> bool:
        """A quick test, before the step's numbers are read."""
        texts = f"{step.command[:1500]} {step.tool} {step.query} {step.path}".lower(), lowered_end(step.output, SCANNED)
        return any(piece in text for text in texts for piece in self._pieces) or holds(self._kinds(step), self.terms)

    def is_named_by(self, shown: Shown) -> bool:
        """Whether its row or its command bears a name of the claim's, if the claim has any."""
        return not self.names or holds(row_of(shown) + call_of(shown.step), self.names)

    def says(self, label: str) -> bool:
        return any(form.strip() == label for term in self.words for form in term)


def _is_a_total(quantity: Quantity) -> bool:
    return quantity.unit == "percent" and any("total" in _meanings(word) for word in quantity.subject)


def _place_of(term: Term, places: tuple[tuple[int, str], ...]) -> int:
    for place, text in places:
        for form in term:
            if form in text:
                return place
    return 0


def holds(text: str, terms: list[Term]) -> bool:
    return any(map(text.__contains__, chain.from_iterable(terms)))


def pieces_of(terms: list[Term]) -> set[str]:
    """A text that holds one of the terms has one of these in it, in lower case."""
    return {max(form.split(), key=len) for term in terms for form in term if form.strip()}


def row_of(shown: Shown) -> str:
    return spelled_out(shown.preceding[-200:] + shown.step.output[shown.offset : shown.offset + 200].partition("\n")[0])


def call_of(step: Step) -> str:
    command = step.command.partition("&&")[2] if step.command.startswith("cd ") else ""
    return spelled_out((command or step.command or f"{step.tool} {step.query} {step.path}")[:1500])


def _terms(words: tuple[str, ...]) -> list[Term]:
    return list(dict.fromkeys(term for word in words[:12] for term in _terms_of(word)))


@lru_cache(maxsize=4096)
def _terms_of(word: str) -> tuple[Term, ...]:
    labels = [label for label in _meanings(word) if label != _VAGUE]
    if not word.isascii() and labels:
        return tuple(tuple(map(_form, label.split())) for label in labels)
    if len(pieces := _BETWEEN_WORDS.split(word)) > 1:
        return tuple(term for piece in pieces if piece[2:] for term in _terms_of(piece))
    short = stem(word) if len(stem(word)) < 4 and word.isalpha() else ""
    own = (f" {short} ", f" {short}s ") if short else (_form(word),)
    return (tuple(dict.fromkeys((*own, *map(_form, " ".join(labels).split())))),)


def _form(word: str) -> str:
    """A short word must stand whole, and a longer one may have any ending."""
    whole = spelled_out(word)
    return whole if len(stem(word)) < 3 or whole.count(" ") != 2 else f" {stem(whole.strip())}"


@cache
def _glossary() -> dict[str, list[str]]:
    """The labels that each entry stands for."""
    pack, labels = load_pack("names", "measures"), defaultdict(list)
    for label, entries in {**pack["labels"], _VAGUE: pack[_VAGUE]}.items():
        for entry in entries.split():
            labels[entry].append(label)
    return dict(labels)


@lru_cache(maxsize=4096)
def _meanings(word: str) -> tuple[str, ...]:
    """Those of the entries that begin a word, or lie anywhere in one of a script without spaces."""
    if word.isascii() and _BETWEEN_WORDS.search(word):
        return ()
    solid = word.replace(" ", "")[:40]
    starts = [*word.split()[:4], *(solid[at:] for at, letter in enumerate(solid) if letter >= _FIRST_UNSPACED)]
    entries = (start[:end] for start in starts for end in range(1, min(len(start), 14) + 1))
    return tuple(dict.fromkeys(label for entry in entries for label in _glossary().get(entry, ())))
