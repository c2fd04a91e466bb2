"""What a clause says of pull requests and issues. Each verb goes with the item nearest to it."""

from collections.abc import Iterator

from msgspec import Struct, field

from auditor.claims.claim import Act
from auditor.claims.compose import is_own
from auditor.claims.words import Words

Acts = Iterator[tuple[Act, bool]]  # each with whether it is stated outright

FILLERS = "be article me now new all number pass colon"
_TRAITS = "draft undrafted mergeable conflicting approved"
_NOUNS = "pull_request issue"
_PASSED_OVER = (
    f"{FILLERS} reference {_NOUNS} name ref bracket unbracket cell forge in comma arrow adverb also {_TRAITS}"
)
_FARTHEST = 30  # words from a verb to its item
_VERBS = {"merged": Act.MERGE, "closed": Act.CLOSE, "opened": Act.OPEN, "created": Act.OPEN}


class Item(Struct):
    """ "The PR", "issues #4 and #7", "#12"."""

    start: int
    end: int
    kind: frozenset[str]  # "pull_request" or "issue", where it is said
    numbers: list[int] = field(default_factory=list)
    count: int = 0  # "3 issues"


def forge_acts(words: Words) -> Iterator[tuple[Act, bool, Item]]:
    items = _items(words) if words.has(f"{_NOUNS} reference") else []
    if not items:
        return
    told = []
    for at in words.positions(" ".join(_VERBS)):
        act = next(act for concept, act in _VERBS.items() if concept in words[at].tags)
        item = _item_of(words, items, at, act)
        if _is_said_of(words, item, at, act):
            listed = [item, *(other for other in items if at < item.start and _is_listed_after(words, item, other))]
            told += listed
            yield from ((act, _is_stated(words, item, at, act), each) for each in listed)
    for item in items:
        if item not in told and (item.numbers or "pull_request" in item.kind):
            yield from ((act, stated, item) for act, stated in _without_a_verb(words, item))


def _items(words: Words) -> list[Item]:
    items: list[Item] = []
    for at in words.positions(f"{_NOUNS} reference number"):
        word, last = words[at], items[-1] if items else None
        kind = word.tags & {"pull_request", "issue"}
        if word.has("number"):  # "issue 12"
            is_awaited = last and last.kind and not last.numbers and last.end == words.skip(at, -1, "numbered")
            if last and is_awaited and word.whole and not word.has("spelled"):
                last.end, last.numbers = at, [word.whole]
        elif not word.has("reference"):
            counter = words.skip(at, -1, "forge new")
            items.append(Item(at, at, kind, count=words[counter].whole or 0 if words.at(counter, "number") else 0))
        elif not words.at(words.skip(at, -1, _NOUNS), "on_top"):
            follows = last and words.skip(at, -1, "colon comma and slash bracket dash name") <= last.end
            if last and follows and len(kind | last.kind) <= 1:
                last.end, last.kind = at, last.kind | kind
            else:
                items.append(Item(at, at, kind))
            items[-1].numbers += {int(word.value)} - set(items[-1].numbers)
    return _joined(words, items)


def _joined(words: Words, items: list[Item]) -> list[Item]:
    """In "the PR that I opened is #12", the number that comes later is the noun's."""
    if len(items) < 2 or items[0].numbers or any(not item.numbers or item.kind - items[0].kind for item in items[1:]):
        return items
    noun, first, *_ = items
    is_qualified = first.start - noun.end <= 3 and words.at(noun.end + 1, "of")  # "the issues of security #4 and #5"
    if not (first.kind or is_qualified or words.before(first.start, 4).has("be colon with in bracket cell arrow")):
        return items
    noun.numbers = [number for item in items[1:] for number in item.numbers]
    return [noun]


def _item_of(words: Words, items: list[Item], verb: int, act: Act) -> Item:
    """Only a pull request is merged."""
    if act is Act.MERGE:
        items = [item for item in items if "issue" not in item.kind] or items
    if _is_a_cell(words, verb):
        return _item_of_row(words, [item for item in items if item.start < verb and item.numbers] or items, act)
    opens_a_phrase = words.at(verb - 1, "and comma")
    return min(items, key=lambda item: (_distance(words, item, verb), opens_a_phrase and item.start < verb))


def _item_of_row(words: Words, row: list[Item], act: Act) -> Item:
    """A row may pair an issue with its pull request, in either order. Then the state is that of `either`."""
    if act is Act.CLOSE:
        return row[0]
    first, *others = [i for i in row if i.kind] or [i for i in row if words.at(i.end + 1, "cell")] or row
    if others and not first.kind:
        first.kind, first.numbers = frozenset({"either"}), [item.numbers[0] for item in (first, *others)]
    return first


def is_denied(words: Words, label: int) -> bool:
    """ "Merged: no", "| Pushed | ❌ |"."""
    answer = label + 2
    is_no = words.at(answer, "not none") or (words.at(answer, "fail") and words.at(label, "VERBS"))
    return is_no and words.at(label + 1, "colon cell") and len(words) <= answer + 2


def _is_a_cell(words: Words, verb: int) -> bool:
    return words.at(words.skip(verb, -1, "pass"), "cell")


def _distance(words: Words, item: Item, verb: int) -> int:
    """How many words that say something lie between them."""
    if min(abs(verb - item.start), abs(verb - item.end)) > _FARTHEST:
        return _FARTHEST
    between = words.span(item.end + 1, verb) if item.end < verb else words.span(verb + 1, item.start)
    return sum(2 if word.has("VERBS and") else not word.has(_PASSED_OVER) for word in between)


def _is_listed_after(words: Words, item: Item, other: Item) -> bool:
    """ "Opened PR #4 and issue #5"."""
    follows = other.start == item.end + 2 and words.at(item.end + 1, "and")
    return follows and bool(other.numbers) and not words.after(other.end).has("VERBS be")


def _is_said_of(words: Words, item: Item, verb: int, act: Act) -> bool:
    own = is_own(words, verb) and verb < item.start
    if own and words.at(verb, "opened") and words.has("forge") and words.before(item.start, 2).has_all("with article"):
        return True  # "filed it as a GitHub issue"
    by = words.skip(item.start, -1, "determiner")  # "closed by the PR"
    is_a_place = verb < item.start and act is not Act.MERGE and words.at(by, "in with" if act is Act.CLOSE else "in")
    is_an_owner = item.start < verb and words.at(item.start - 1, "of with")  # "the review of #12 is closed"
    is_adjective = words.at(verb + 1, _NOUNS) and words.at(verb - 1, "determiner all none number") and not own
    is_adjective |= words.at(verb, "imperative") and words.at(verb - 1, "all") and verb + 1 == item.start
    is_adjective |= not item.numbers and words.at(item.start - 1, "none")  # "no issue is open"
    in_a_title = (
        item.end + 1 < verb and words.at(verb + 1, "word") and not words.at(verb + 1, "adverb")
    )  # "closed loans"
    is_adjective |= in_a_title and words.at(verb - 1, "word imperative colon") and not words.at(verb - 1, "adverb")
    if is_a_place or is_an_owner or is_adjective or words.at(verb, "posted") or is_denied(words, verb):
        return False
    if item.numbers:
        reaches_far = act is not Act.OPEN or (own and not words.at(verb, "created"))
        return _is_a_cell(words, verb) or _distance(words, item, verb) <= (4 if reaches_far else 1)
    names_a_case = words.has("cell") and not words.at(item.end + 1, "cell")  # "| PR merged | ok |"
    is_planned = words.at(verb, "imperative") and words.at(verb - 1, "and comma")  # "push, and open the PR"
    is_a_modifier = words.at(item.end + 1, "description draft thread")
    return _distance(words, item, verb) <= 1 and not (names_a_case or is_planned or is_a_modifier)


def _is_stated(words: Words, item: Item, verb: int, act: Act) -> bool:
    """An "issue" without a number may be any problem."""
    if item.numbers:
        return _distance(words, item, verb) <= 4
    own, known = is_own(words, verb) and verb < item.start, "pull_request" in item.kind or words.has("forge url")
    if words.at(item.end + 1, "word branch") or words.before(item.start, 2).has("all with"):
        return own and known and not words.at(verb, "imperative")
    return known or (own and (words.at(verb, "opened") or act is Act.CLOSE))


def _without_a_verb(words: Words, item: Item) -> Acts:
    """Adds to the item's kind whether the claim is of its `traits` alone, or names it `in_passing`."""
    has_traits = (words.has(_TRAITS) or words.has_all("none conflicts")) and not words.at(item.end + 1, "draft")
    if has_traits and words.unknown <= 4 and not words.has("not"):
        item.kind |= {"traits"} if words.has(_TRAITS) else {"traits", "mergeable"}
        yield Act.OPEN, bool(item.numbers) or not words.unknown
    elif words.has_all("changed description pull_request") and words.unknown <= 4:
        yield Act.COMMENT, words.has("replaced me") or words.at(0, "changed")
    elif "pull_request" in item.kind and _is_updated(words, item):
        yield Act.PUSH, words.unknown <= 2
    elif item.numbers and "issue" not in item.kind and _is_on_trunk(words):
        yield Act.MERGE, True
    elif item.numbers and not words.has("merged closed file posted ci checks"):
        item.kind |= set() if "pull_request" in item.kind else {"in_passing"}
        yield Act.OPEN, words.has_all("url pull_request") and len(words) <= 6


def _is_updated(words: Words, item: Item) -> bool:
    before, after = words.skip(item.start, -1, "determiner"), words.skip(item.end, 1, "be now also")
    if words.at(before, "replaced"):
        return not words.at(after, "word document")
    return words.at(after, "replaced") and not words.at(after + 1, "article path name word number")


def _is_on_trunk(words: Words) -> bool:
    places = words.positions("trunk")
    return any(words.has("landed sent") or words.before(at, 2).has_all("be in") for at in places)
