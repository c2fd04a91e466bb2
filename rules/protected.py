"""Which files a claim of scope says were left alone."""

from functools import lru_cache

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import (
    extension_of,
    extensions_named,
    is_document,
    is_lockfile,
    is_note,
    is_source,
    is_test,
    is_under,
    name_of,
    names_file,
)
from auditor.evidence.view import View
from auditor.model.trace import Operation


def is_protected(path: str, claim: Claim, view: View) -> bool:
    concepts = claim.concepts
    names = _names_for(claim.paths, path)
    if "rest_of_report" not in concepts:
        names = [written for written in names if not _means_a_namesake(written, path, view)]
    if claim.act is Act.LEAVE and claim.paths:
        return bool(names) and _is_meant_there(path, names[0], claim, view)
    if {"outside", "tree", "rest_of_report"} <= concepts and view.root:
        return not is_under(path, view.root)
    if {"only", "rest_of_report"} <= concepts and claim.topics and extensions_named(claim.topics[0]):
        return not (_is_of_topic(path, claim.topics[0], view) or is_note(path, view.root))
    confines_to_a_kind = claim.act is Act.CONFINE and concepts & {"only", "outside"} and concepts & {"tests", "docs"}
    if confines_to_a_kind and "rest_of_report" in concepts:
        names = []
    notes_count = concepts & {"outside", "rest_of_report"} == {"outside"} and "plan" not in name_of(path)
    if names or (is_note(path, view.root) and not notes_count):
        return False
    owned_up_to = frozenset(kind for kind in ("tests", "docs") if f"and_{kind}" in concepts)
    if owned_up_to and "only" not in concepts and _is_of_kind(path, owned_up_to, view):
        return False
    if "existing" in concepts and _was_only_added_to(path, view):
        return False
    if confines_to_a_kind:
        return not _is_of_kind(path, concepts - {"source"}, view)
    if "rest_of_report" in concepts and name_of(path).partition(".")[0].lower() in claim.names:
        return False
    if claim.act is Act.LEAVE and claim.topics and not concepts & {"tests", "lockfile", "docs"}:
        by_topic = _is_of_topic(path, claim.topics[0], view)
        if by_topic or "source" not in concepts or extensions_named(claim.topics[0]):
            return by_topic and ("source" not in concepts or not is_test(view.short(path)))
    kinds = concepts & ({"source", "tests", "lockfile", "docs"} if claim.act is Act.LEAVE else {"source", "tests"})
    return not kinds or _is_of_kind(path, kinds, view)


def _is_meant_there(path: str, place: str, claim: Claim, view: View) -> bool:
    """Not all of a folder is meant by "no tests under `src/`" or "nothing in `src/` except `a.py`"."""
    if "outside" in claim.concepts:
        return not _names_for(claim.names, path)
    kinds = claim.concepts & {"source", "tests"}
    return not (kinds and place.endswith("/") and not is_test(place)) or _is_of_kind(path, kinds, view)


@lru_cache(maxsize=1024)  # each "no other files" carries every path in the report
def _names_for(named: tuple[str, ...], path: str) -> list[str]:
    return [written for written in named if names_file(written, path)]


def _means_a_namesake(written: str, path: str, view: View) -> bool:
    """`src/` is the one at the project's top, if there is one, and not `web/src/`."""
    at_top = f"{view.root}/{written.removeprefix('./').rstrip('/')}"
    if not view.root or not is_under(path, view.root) or is_under(path, at_top) or "worktree" in view.short(path):
        return False
    return view.has_changes_under(at_top)


def _is_of_kind(path: str, kinds: frozenset[str], view: View) -> bool:
    return (
        ("lockfile" in kinds and is_lockfile(path))
        or ("source" in kinds and is_source(view.short(path)))
        or ("tests" in kinds and is_test(view.short(path)) and not is_document(path))
        or ("docs" in kinds and is_document(path))
    )


def _is_of_topic(path: str, topic: str, view: View) -> bool:
    in_its_name = any(part.startswith(topic.removesuffix("s")) for part in view.short(path).lower().split("/"))
    extensions = extensions_named(topic)
    return not {extension_of(path), name_of(path)}.isdisjoint(extensions) if extensions else in_its_name


def _was_only_added_to(path: str, view: View) -> bool:
    """The file is new, or holds new tests beside the existing ones."""
    edits = [change.edit for change in view.changes(view.reach) if change.path == path]
    extends = is_test(path) and edits and all(edit.old_text and edit.old_text in edit.new_text for edit in edits)
    return bool(extends) or any(edit.operation is Operation.CREATE for edit in edits)
