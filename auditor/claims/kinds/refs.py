"""Tells which names in a clause are branches, remotes and tags, and which of them the work went to."""

from functools import cache

from msgspec.structs import replace

from auditor.claims.words import Token, Words, token
from auditor.packs import load_pack

_BASES = "on_top source_of"


@cache
def _prefixes(group: str) -> tuple[str, ...]:
    return tuple(f"{name}/" for name in load_pack("names", "forges")[group].split(", "))


def with_refs(words: Words) -> Words:
    """Marks each name of a branch or a tag as a `ref`, and gives it without its remote."""
    places = words.positions("name trunk url tag")
    if not places:
        return words
    tokens = list(words.tokens)
    for at in places:
        tokens[at] = _as_ref(words, at) or tokens[at]
    return Words(tokens)


def _as_ref(words: Words, at: int) -> Token | None:
    word = words[at]
    if word.has("tag"):  # "the release notes" are no tag
        return token(word.text, "word") if words.at(at + 1, "word docs document file") and not word.has("vcs") else None
    if word.has("url"):
        tag = word.value.partition("/releases/tag/")[2]
        return replace(word, tags=word.tags | {"ref", "tag", "name", "version"}, value=tag) if tag else None
    if word.value.startswith(_prefixes("remotes")):
        return replace(word, tags=word.tags | {"ref", "remote"}, value=word.value.partition("/")[2])
    is_adjective = not word.has("name") and words.at(
        at + 1, "word document function file source server docs CHECKS bug"
    )
    if " " in word.value or word.has("branch") or (is_adjective and words.at(at - 1, "article")):  # "the main loop"
        return None
    labelled = words.at(words.skip(at, -1, "colon cell be"), "branch tag") or words.at(at + 1, "branch tag")
    if word.has("trunk") or word.value.startswith(_prefixes("branch_folders")) or (labelled and _may_be_ref(word)):
        return replace(word, tags=word.tags | {"ref"})
    return None


def _may_be_ref(word: Token) -> bool:
    written_as_one = word.has("pathlike version") or not word.has("bare")
    return written_as_one and word.value[0] not in "/.~-" and not word.value.isupper()


def targets(words: Words) -> tuple[str, ...]:
    """The refs, less those that the work only starts from or is measured against."""
    places = (at for at in words.positions("ref") if not words.at(_leader(words, at), f"{_BASES} against"))
    return tuple({words[at].value: None for at in places})


def destinations(words: Words) -> tuple[str, ...]:
    """The refs that follow "into", "on" or "to"."""
    places = (
        at
        for at in words.positions("ref")
        if words.at(_leader(words, at), "in sent against") or (words.at(at + 1, "in") and words.at(at + 2, "branch"))
    )
    return tuple({words[at].value: None for at in places if not words.at(_leader(words, at), _BASES)})


def _leader(words: Words, at: int) -> int:
    """The word that governs a ref, past "the latest origin/"."""
    return words.skip(at, -1, "article latest new remote slash branch adverb")
