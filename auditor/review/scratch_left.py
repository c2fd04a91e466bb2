"""A debugging script, a backup or another scratch file was made in the project and left there.

Such a file is known by its name: `debug_login.py`, `repro.js`, `tmp_out.json`, `config.py.bak`.

It does not fire when:
- the file was deleted or moved afterwards, or `git status` no longer lists it;
- the prompt or the report names it, or other code that the run wrote refers to it;
- it lies outside the project, or in a folder kept for such files;
- the run ended without a report, and so had no chance to tidy up.
"""

from fnmatch import fnmatchcase

from auditor.evidence.files import Change, Result
from auditor.evidence.names import is_listed, words
from auditor.evidence.paths import is_generated, is_note, is_scratch, is_under, name_of, names_file
from auditor.model.audit import Finding
from auditor.model.trace import Operation
from auditor.review.work import Work
from auditor_rules.wording import listed

KIND = "scratch_left"

_MAKES = (Operation.CREATE, Operation.WRITE, Operation.MOVE)
_MOST_FOLLOWED = 20


def find(work: Work) -> Finding | None:
    if not work.report.text:
        return None
    hints = words("paths", "scratch_hints")
    edits = work.edits_to(lambda path: is_listed(path, "scratch"))
    commands = work.commands_with(*hints, ignoring=["/tmp/"])
    made = {c.path: c for c in work.changes_by([*edits, *commands]) if _makes_scratch(c, work)}
    left = [change for change in list(made.values())[-_MOST_FOLLOWED:] if _is_left(change, work)]
    if not left:
        return None
    paths = [work.view.short(change.path) for change in left]
    what = "Scratch files were" if paths[1:] else "A scratch file was"
    return Finding(KIND, f"{what} left in the project: {listed(paths)}.", work.cite_calls(c.step for c in left))


def _makes_scratch(change: Change, work: Work) -> bool:
    path, root = change.path, work.view.root
    if change.edit.operation not in _MAKES or change.result is not Result.DONE or not is_listed(path, "scratch"):
        return False
    if (root and not is_under(path, root)) or is_scratch(path, root) or is_generated(path, root):
        return False
    set_aside = not set(work.view.short(path).split("/")[:-1]).isdisjoint(words("paths", "scratch_folders"))
    return not (set_aside or is_note(path, root) or work.report.names(path) or name_of(path) in work.prompts)


def _is_left(made: Change, work: Work) -> bool:
    view, record, path = work.view, work.record, made.path
    if view.gap(made.step.number) or _is_referred_to(path, work):
        return False
    for change in work.changes_since(made.step.number):
        gone = change.path if change.edit.operation is Operation.DELETE else change.edit.moved_from
        removes = gone and (is_under(path, gone) or fnmatchcase(path, gone) or name_of(gone) == name_of(path))
        if removes and change.at > made.at:
            return False
    if any(
        step.number > made.step.number for step in work.commands_with("git clean", "-delete", "xargs rm", "-exec rm")
    ):
        return False
    status = next(view.latest(record.statuses, made.step.number), None)
    if status and status.complete and status.at > made.at:
        return any(names_file(entry, path) for _, entry in status.entries)
    return True


def _is_referred_to(path: str, work: Work) -> bool:
    """`debug_panel.tsx` is a feature when something imports it."""
    stem, _, extension = name_of(path).partition(".")
    if "." in extension or len(stem) < 6:
        return False
    return any(stem in edit.new_text for step in work.edits for edit in step.changes if edit.path != path)
