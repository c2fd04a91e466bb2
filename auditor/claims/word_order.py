"""Puts a clause of a verb-last language into the order that the claim readers expect."""

from auditor.claims.concepts import MOODS, RESULTS, VERBS
from auditor.claims.literals import Token

_POSTPOSITIONS = frozenset({"in", "with", "outside", "only", "source_of"})
_AFTER_VERB = frozenset({"not", "done", "now", "be"})


def verb_first(tokens: list[Token]) -> list[Token]:
    """ "`a.py` in tests added not" becomes "not added in `a.py` tests". A modal governs the whole clause."""
    moods = [token for token in tokens if token.tags & MOODS and "not" not in token.tags]
    ordered: list[Token] = []
    segment: list[Token] = []
    for token in tokens:
        if token in moods:
            continue
        if "comma" in token.tags and any(word.tags & (VERBS | RESULTS | {"none"}) for word in segment):
            ordered += [*_reordered(segment), token]
            segment = []
        elif token.tags & _POSTPOSITIONS and segment:
            has_unit = len(segment) > 1 and "number" in segment[-2].tags
            segment.insert(-2 if has_unit else -1, token)
        else:
            segment.append(token)
    return [*moods[:1], *ordered, *_reordered(segment)]


def _reordered(segment: list[Token]) -> list[Token]:
    end = len(segment)
    while end and segment[end - 1].tags & _AFTER_VERB and not segment[end - 1].tags & (VERBS | RESULTS):
        end -= 1
    if not end:
        return segment
    *rest, verb = segment[:end]
    negation = [token for token in segment[end:] if "not" in token.tags]
    endings = [token for token in segment[end:] if "not" not in token.tags]
    if verb.tags & VERBS or (negation and verb.tags & {"push", "commit"}):
        return [*negation, verb, *rest, *endings]
    if "flags" in verb.tags and negation and rest:  # "errors were not found"
        return [*rest[:-1], *negation, rest[-1]]
    return [*rest, *negation, verb, *endings]
