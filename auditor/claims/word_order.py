"""Puts a clause of a verb-last language into the order that the claim readers expect."""

from collections.abc import Iterator

from auditor.claims.concepts import EDITS, MOODS, RESULTS, VERBS
from auditor.claims.words import Token, token

_POSTPOSITIONS = frozenset({"in", "with", "outside", "only", "source_of"})
_AFTER_VERB = frozenset({"not", "none", "done", "now", "be"})
_PREDICATES = VERBS | RESULTS | {"none", "unchanged"}
_STATES = RESULTS | {"be", "measured", "flags", "number", "unchanged", "only", "skip"}  # reported in the present too
_MOVED_AHEAD = VERBS | {"did", "used", "run"}
_OBJECTS = frozenset({"path", "issue", "pull_request", "reference"})
_OBJECT_LIST = _OBJECTS | {"and", "comma", "file", "folder", "new", "all", "article"}
_FUTURE, _IN, _OF, _COMMA = (token("", tag) for tag in ("future", "in", "of", "comma"))


def verb_first(tokens: list[Token]) -> list[Token]:
    """ "`a.py` in tests added not" becomes "not added in `a.py` tests". A modal governs the whole clause."""
    ordered = sorted(filter(_is_mood, tokens), key=lambda mood: "hedge" not in mood.tags)[:1]
    if len(tokens) > 1 and "nonpast" in tokens[-1].tags and not tokens[-2].tags & _STATES:
        ordered.append(_FUTURE)
    for segment, joint in _segments(_fractions(_facts(tokens))):
        ordered += [*_reordered(segment), *joint]
    return ordered


def _is_mood(word: Token) -> bool:
    return bool(word.tags & MOODS) and "not" not in word.tags


def _facts(tokens: list[Token]) -> list[Token]:
    """Drop modals and marks of tense. A verb that is not past only describes: "a job that deletes `a.csv`"."""
    facts: list[Token] = []
    for word in tokens:
        if "nonpast" in word.tags and facts and facts[-1].tags & VERBS:
            described = 2 if len(facts) > 1 and "path" in facts[-2].tags else 1
            facts[-described:] = [token(facts[-1].text, "word")]
        elif "nonpast" not in word.tags and not _is_mood(word):
            facts.append(word)
    return facts


def _fractions(tokens: list[Token]) -> list[Token]:
    """ "45 among 44" becomes "44 of 45"."""
    for index in range(1, len(tokens) - 1):
        whole, among, part = tokens[index - 1 : index + 2]
        if "among" in among.tags and "number" in whole.tags & part.tags:
            tokens[index - 1 : index + 2] = part, _OF, whole
    return [word for word in tokens if "among" not in word.tags]


def _segments(tokens: list[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each run of words with a predicate of its own, postpositions put first, and the comma that ends it."""
    segment: list[Token] = []
    has_predicate = False
    for word in tokens:
        if "comma" in word.tags and has_predicate:
            yield segment, [word]
            segment, has_predicate = [], False
            continue
        if _ends_an_action(segment, word):
            yield segment, [_COMMA]
            segment, has_predicate = [], False
        if word.tags & _POSTPOSITIONS and segment:
            has_unit = len(segment) > 1 and "number" in segment[-2].tags
            segment.insert(-2 if has_unit else -1, word)
        else:
            segment.append(word)
        has_predicate |= bool(word.tags & _PREDICATES)
    yield segment, []


def _ends_an_action(segment: list[Token], following: Token) -> bool:
    """ "`a.py` edited `3c8d5f1` committed" tells of two actions, with no comma between them."""
    return (
        len(segment) > 1
        and bool(segment[-1].tags & VERBS)
        and "changes" not in segment[-1].tags
        and "path" in segment[-2].tags
        and not following.tags & (_AFTER_VERB | _POSTPOSITIONS | EDITS | {"colon", "bracket", "unbracket", "cell"})
    )


def _reordered(segment: list[Token]) -> list[Token]:
    end = len(segment)
    while end and segment[end - 1].tags & _AFTER_VERB and not segment[end - 1].tags & (VERBS | RESULTS):
        end -= 1
    if not end:
        return segment
    *rest, verb = segment[:end]
    negation = [word for word in segment[end:] if "not" in word.tags]
    endings = [word for word in segment[end:] if "not" not in word.tags]
    if "light" in verb.tags and rest and rest[-1].tags & (VERBS | {"run"}):  # "did a check"
        verb = rest.pop()
    bug_is_fixed = "fixed" in verb.tags and bool(rest) and "bug" in rest[-1].tags
    if (verb.tags & _MOVED_AHEAD and not bug_is_fixed) or (negation and verb.tags & {"push", "commit"}):
        objects = _object_first(rest) if verb.tags & (EDITS | {"read", "opened"}) else rest
        return [*negation, verb, *objects, *endings]
    if "flags" in verb.tags and negation and rest:  # "errors were not found"
        return [*rest[:-1], *negation, rest[-1]]
    return [*rest, *negation, verb, *endings]


def _object_first(words: list[Token]) -> list[Token]:
    """Put the object next to its verb, ahead of what describes it. A file that owns the object is its place."""
    if len(words) > 1 and "path" in words[0].tags and words[1].tags & {"word", "name", "function"}:
        return [_IN, *words]
    start = len(words)
    while start and words[start - 1].tags & _OBJECT_LIST:
        start -= 1
    if not start or words[start - 1].tags & _POSTPOSITIONS or not any(word.tags & _OBJECTS for word in words[start:]):
        return words
    described = [word for word in words[:start] if not word.tags & {"not", "none"}]  # "the not used `a.sh`"
    return [*words[start:], _COMMA, *described]
