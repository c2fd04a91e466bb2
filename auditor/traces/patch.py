"""The patch language of `apply_patch`, as file changes."""

from auditor.model.trace import FileChange, Operation
from auditor.traces.text import normalise_path, pattern

APPLIED = "Success. Updated the following files"
_BEGIN, _END = "*** Begin Patch", "*** End Patch"
_OPERATIONS = {"Add": Operation.CREATE, "Update": Operation.MODIFY, "Delete": Operation.DELETE}
_OPENING = r"""\s*(?:cd +("[^"]*"|'[^']*'|[^\s&;]+) *&& *)?apply_?patch\s+(?:<<-? *['"]?(\w+)['"]?\s*|['"])"""


def parse_patch(patch: str, folder: str = "") -> tuple[FileChange, ...]:
    """One change for each hunk, so that a hunk and its reversal can be matched."""
    _, *sections = pattern(r"\n\*\*\* (Add|Update|Delete) File: ").split("\n" + patch.replace("\r\n", "\n"))
    changes: list[FileChange] = []
    for verb, section in zip(sections[::2], sections[1::2], strict=True):
        name, _, body = section.partition("\n" + _END)[0].partition("\n")
        path = normalise_path(name.strip(), folder)
        if verb == "Delete":
            changes.append(FileChange(path, Operation.DELETE))
            continue
        if body.startswith("*** Move to: "):
            target, _, body = body.removeprefix("*** Move to: ").partition("\n")
            source, path = path, normalise_path(target.strip(), folder)
            changes.append(FileChange(path, Operation.MOVE, moved_from=source))
        hunks = (_change(path, _OPERATIONS[verb], hunk) for hunk in f"\n{body}".split("\n@@"))
        changes += [hunk for hunk in hunks if hunk.lines_added or hunk.lines_removed or verb == "Add"]
    return tuple(changes)


def _change(path: str, operation: Operation, hunk: str) -> FileChange:
    lines = hunk.split("\n")[1:]
    old = [line[1:] for line in lines if line[:1] == "-"]
    new = [line[1:] for line in lines if line[:1] == "+"]
    return FileChange(path, operation, "\n".join(old), "\n".join(new), "", len(new), len(old))


def patch_in_command(command: str) -> tuple[tuple[FileChange, ...], bool]:
    """The changes of an `apply_patch` in a shell command, and whether the command does nothing else."""
    before, found, rest = command.partition(_BEGIN)
    if not found or not pattern(r"apply_?patch").search(before):
        return (), False
    opening = pattern(_OPENING).fullmatch(before)
    folder = (opening[1] or "").strip("\"'") if opening else ""
    after = rest.partition("\n" + _END)[2].strip().strip("\"'")
    return parse_patch(rest, folder), bool(opening and after in ("", opening[2]))
