"""Tells which names in a clause are branches, remotes and tags, and which of them the work went to."""

from functools import cache

from msgspec.structs import replace

from auditor.claims.words import Token, Words, token
from auditor.packs import load_pack

_NOUNS = "word document function file source server docs CHECKS bug"
_BASES = "on_top source_of"


@cache
def _prefixes(group: str) -> tuple[str, ...]:
    return tuple(f"{name}/" for name in load_pack("names", "forges")[group].split(", "))


def with_refs(words: Words) -> Words:
    """Marks each name of a branch or a tag as a `ref`, and gives it without its remote."""
    places = words.positions("name trunk url tag")
    refs = {at: ref for at in places if (ref := _as_ref(words, at))}
    return Words([refs.get(at, word) for at, word in enumerate(words)]) if refs else words


def _as_ref(words: Words, at: int) -> Token | None:
    word = words[at]
    if word.has("tag"):  # "the release notes" are no tag
        return token(word.text, "word") if words.at(at + 1, "word docs document file") and not word.has("vcs") else None
    if word.has("url"):
        tag = word.value.partition("/releases/tag/")[2]
        return replace(word, tags=word.tags | {"ref", "tag", "name", "version"}, value=tag) if tag else None
    if word.value.startswith(_prefixes("remotes")):
        return replace(word, tags=word.tags | {"ref", "remote"}, value=word.value.partition("/")[2])
    if not (word.has("trunk") or word.value.startswith(_prefixes("branch_folders")) or _is_labelled(words, at)):
        return None
    is_adjective = not word.has("name") and words.at(at - 1, "article") and words.at(at + 1, _NOUNS)  # "the main loop"
    return None if " " in word.value or word.has("branch") or is_adjective else replace(word, tags=word.tags | {"ref"})


def _is_labelled(words: Words, at: int) -> bool:
    if not words.has("branch tag"):
        return False
    if not (words.at(words.skip(at, -1, "colon cell be"), "branch tag") or words.at(at + 1, "branch tag")):
        return False
    word = words[at]
    written_as_one = word.has("pathlike version") or not word.has("bare")
    if word.value.lower() in load_pack("names", "forges")["keywords"].split(", "):
        return False
    return written_as_one and word.value[0] not in "/.~-" and not word.value.isupper()


def targets(words: Words) -> tuple[str, ...]:
    """The refs, less those that the work only starts from or is measured against."""
    places = (at for at in words.positions("ref") if not words.at(_leader(words, at), f"{_BASES} against not"))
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
