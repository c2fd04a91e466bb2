"""What a clause says was done to a pull request or an issue."""

from collections.abc import Iterator

from auditor.claims.claim import Act
from auditor.claims.words import Words

Acts = Iterator[tuple[Act, bool]]  # each with whether it is stated outright

FILLERS = "be article me now new all number pass colon"
_NAMING = f"{FILLERS} reference pull_request issue name bracket unbracket cell"


def forge_acts(words: Words) -> Acts:
    subject = words.find("pull_request reference issue")
    if subject is not None:
        yield from _item_acts(words, subject)
    if words.has("posted") or (words.has("thread") and words.has("opened fixed")):
        yield Act.COMMENT, False


def _item_acts(words: Words, subject: int) -> Acts:
    known = words.has("reference") or (words.has("pull_request") and not words.has("cell"))
    around = _beside(words, subject)
    filed = words.has_all("me opened reference") and not words.at(subject - 1, "in")
    linked = (
        words.at(subject, "pull_request") and words.has("url") and len(words) <= 6 and not words.has("merged closed")
    )
    if filed or linked or around.has("opened created"):
        own = subject > 0 and not words.before(subject).has("number all be") and not words.at(subject + 1, "word")
        yield Act.OPEN, words.has("reference") or (own and (known or words.has("me"))) or (known and len(words) <= 5)
    elif around.has("closed") or (known and words.has("closed")):
        yield Act.CLOSE, known and around.has("closed")
    elif words.has_all("changed description pull_request"):
        yield Act.COMMENT, True
    elif words.has_all("pull_request reference") and not words.has("merged closed file posted ci checks"):
        yield Act.OPEN, False


def _beside(words: Words, subject: int) -> Words:
    """The nearest word that says something on each side, past one adjective."""
    before, after = words.skip(subject, -1, _NAMING), words.skip(subject, 1, f"{_NAMING} in")
    if words.at(before, "word"):
        before = words.skip(before, -1, _NAMING)
    if words.at(after, "word") and words.at(after + 1, "now"):
        after = words.skip(after, 1, f"{_NAMING} in")
    return words.span(before, before + 1) + words.span(after, after + 1)
