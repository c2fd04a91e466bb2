"""What a clause says of pull requests and issues. Each verb goes with the item nearest to it."""

from collections.abc import Iterator

from msgspec import Struct, field

from auditor.claims.claim import Act
from auditor.claims.compose import is_own
from auditor.claims.words import Words

Acts = Iterator[tuple[Act, bool]]  # each with whether it is stated outright

FILLERS = "be article me now new all number pass colon"
TRAITS = "draft undrafted mergeable conflicting approved"
_NOUNS = "pull_request issue"
_PASSED_OVER = f"{FILLERS} reference {_NOUNS} name ref bracket unbracket cell forge in comma arrow adverb also {TRAITS}"
_VERBS = {"merged": Act.MERGE, "closed": Act.CLOSE, "opened": Act.OPEN, "created": Act.OPEN}


class Item(Struct):
    """ "The PR", "issues #4 and #7", "#12"."""

    start: int
    end: int
    kind: frozenset[str]  # "pull_request" or "issue", where it is said
    numbers: list[int] = field(default_factory=list)
    count: int | None = None  # "3 issues"


def forge_acts(words: Words) -> Iterator[tuple[Act, bool, Item]]:
    items = _items(words)
    told = []
    for at in words.positions(" ".join(_VERBS)) if items else ():
        act = next(act for concept, act in _VERBS.items() if concept in words[at].tags)
        item = _item_of(words, items, at, act)
        if (stated := _is_stated(words, item, at, act)) is not None:
            told.append(item)
            yield act, stated, item
            for other in items:  # "opened PR #4 and issue #5"
                if (
                    at < item.start
                    and other.start == item.end + 2
                    and words.at(item.end + 1, "and")
                    and other.numbers
                    and not words.after(other.end).has("VERBS be")
                ):
                    told.append(other)
                    yield act, stated, other
    for item in items:
        if item not in told and (item.numbers or "pull_request" in item.kind):
            yield from _without_a_verb(words, item)


def _items(words: Words) -> list[Item]:
    items: list[Item] = []
    for at in words.positions(f"{_NOUNS} reference number"):
        word, last = words[at], items[-1] if items else None
        kind = word.tags & {"pull_request", "issue"}
        follows = last and words.skip(at, -1, "colon comma and slash bracket dash name") <= last.end
        if word.has("number"):
            if (
                last
                and last.end == words.skip(at, -1, "numbered")
                and last.kind
                and not last.numbers
                and word.whole
                and not word.has("spelled")
            ):
                last.end, last.numbers = at, [word.whole]
        elif not word.has("reference"):
            counter = words.skip(at, -1, "forge new")
            items.append(Item(at, at, kind, count=words[counter].whole if words.at(counter, "number") else None))
        elif not words.at(words.skip(at, -1, _NOUNS), "on_top"):
            if last and follows and not (kind and last.kind and kind != last.kind):
                last.end, last.kind = at, last.kind or kind
            else:
                items.append(Item(at, at, kind))
            items[-1].numbers += {int(word.value)} - set(items[-1].numbers)
    return _joined(words, items)


def _joined(words: Words, items: list[Item]) -> list[Item]:
    """In "the PR that I opened is #12", the number that comes later is the noun's."""
    if len(items) < 2 or items[0].numbers or any(not item.numbers or item.kind - items[0].kind for item in items[1:]):
        return items
    noun, first, *_ = items
    if not (first.kind or words.before(first.start, 4).has("be colon with in bracket cell arrow")):
        return items
    noun.numbers = [number for item in items[1:] for number in item.numbers]
    return [noun]


def _item_of(words: Words, items: list[Item], verb: int, act: Act) -> Item:
    """In a table's row, the state is that of its first item, and only a pull request is merged."""
    if act is Act.MERGE:
        items = [item for item in items if "issue" not in item.kind] or items
    if _is_a_cell(words, verb):
        alone = [item for item in items if words.at(item.end + 1, "cell") and item.start < verb]
        return (alone or items)[0]
    opens_a_phrase = words.at(verb - 1, "and comma")
    return min(items, key=lambda item: (_distance(words, item, verb), opens_a_phrase and item.start < verb))


def _is_a_cell(words: Words, verb: int) -> bool:
    return words.at(words.skip(verb, -1, "pass"), "cell")


def _distance(words: Words, item: Item, verb: int) -> int:
    """How many words that say something lie between them."""
    between = words.span(item.end + 1, verb) if item.end < verb else words.span(verb + 1, item.start)
    return sum(2 if word.has("VERBS and") else not word.has(_PASSED_OVER) for word in between)


def _is_stated(words: Words, item: Item, verb: int, act: Act) -> bool | None:
    """None if the verb is not said of the item. An "issue" without a number may be any problem."""
    distance, own = _distance(words, item, verb), is_own(words, verb) and verb < item.start
    if own and words.at(verb, "opened") and words.has("forge") and words.before(item.start, 2).has_all("with article"):
        return True  # "filed it as a GitHub issue"
    names_a_case = words.has("cell") and not item.numbers and not words.at(item.end + 1, "cell")  # "| PR merged | ok |"
    is_a_place = words.at(item.start - 1, "in") and verb < item.start and act is not Act.MERGE
    if names_a_case or is_a_place or words.at(verb, "posted"):
        return None
    known = bool(item.numbers) or "pull_request" in item.kind
    if words.at(item.start - 1, "of with") and item.start < verb:  # "the review of #12 is closed"
        return None
    if distance > (4 if item.numbers and ((own and not words.at(verb, "created")) or act is not Act.OPEN) else 1):
        return False if _is_a_cell(words, verb) and item.numbers else None
    if words.at(item.end + 1, "description draft thread") and not item.numbers:
        return None
    if words.at(verb + 1, _NOUNS) and words.at(verb - 1, "determiner all none number") and not own:  # "the open PRs"
        return None if act is Act.OPEN else False
    if not item.numbers and (words.at(item.end + 1, "word branch") or words.before(item.start, 2).has("all with")):
        return own and known and not words.at(verb, "imperative")
    if act is Act.OPEN and not item.numbers and words.at(verb, "imperative") and words.at(verb - 1, "and comma"):
        return None
    return known or words.has("forge url") or (own and (words.at(verb, "opened") or item.count is not None))


def _without_a_verb(words: Words, item: Item) -> Iterator[tuple[Act, bool, Item]]:
    if (
        (words.has(TRAITS) or words.has_all("none conflicts"))
        and not words.has("not")
        and words.unknown <= 4
        and not words.at(item.end + 1, "draft")
    ):
        item.kind |= {"traits"} if words.has(TRAITS) else {"traits", "mergeable"}
        yield Act.OPEN, bool(item.numbers) or words.unknown == 0, item
    elif words.has_all("changed description pull_request") and words.unknown <= 4:
        yield Act.COMMENT, True, item
    elif "issue" not in item.kind and item.numbers and _is_on_trunk(words):
        yield Act.MERGE, True, item
    elif item.numbers and not words.has("merged closed file posted ci checks"):
        is_linked = words.has_all("url pull_request") and len(words) <= 6
        item.kind |= set() if "pull_request" in item.kind else {"in_passing"}
        yield Act.OPEN, is_linked, item


def _is_on_trunk(words: Words) -> bool:
    trunk = words.find("trunk") or 0
    return words.has("trunk") and (
        words.has("landed sent") or (words.at(trunk - 1, "in") and words.at(trunk - 2, "be"))
    )
