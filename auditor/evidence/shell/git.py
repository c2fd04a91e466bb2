"""The effects of git on the working tree, and of patches."""

from collections.abc import Callable

from auditor.evidence.shell.files import Use, removes, showing
from auditor.evidence.shell.paths import UNKNOWN, resolve
from auditor.evidence.shell.programs import NO_CHANGE, READ_ONLY, UNLISTED, changing, listed, named
from auditor.evidence.shell.syntax import pattern
from auditor.evidence.shell.types import Effects
from auditor.model.trace import FileChange, Operation

_PATCH_HEADER = (
    r"(?m)^(?:--- ([^\t\n]++).*+\n\+\+\+ ([^\t\n]++).*"
    r"|\*\*\* (Add|Update|Delete) File: (.+)(?:\n\*\*\* Move to: (.+))?)"
)
_OPERATIONS = {"Add": Operation.CREATE, "Update": Operation.MODIFY, "Delete": Operation.DELETE}


def _restoring(use: Use, paths: list[str]) -> Effects:
    known = named(use.cwd, paths)
    return Effects(restores=known, unlisted=len(known) < len(paths))


def _taking_from(use: Use, revision: str, paths: list[str]) -> Effects:
    if revision in ("", "HEAD"):
        return _restoring(use, paths)
    return changing(FileChange(resolve(use.cwd, path), Operation.WRITE) for path in paths)


def _checks_out(use: Use) -> Effects:
    options, operands = use.split()
    if options.keys() & {"-b", "-B", "-c", "-C", "--create", "--orphan"}:
        return UNLISTED if operands else NO_CHANGE  # a new branch keeps the tree, unless it starts elsewhere
    if "--" in options:
        paths = use.args[use.args.index("--") + 1 :]
        return _taking_from(use, operands[0] if len(operands) > len(paths) else "", paths)
    if options.keys() & {"--ours", "--theirs"}:
        return _taking_from(use, "MERGE_HEAD", operands)
    if operands and _is_path(operands[0]):
        return _restoring(use, operands)
    return _taking_from(use, operands[0], operands[1:]) if len(operands) > 1 else UNLISTED


def _is_path(word: str) -> bool:
    """As opposed to a branch, which may hold dots too: release/1.2."""
    return word[0:1] == "." or bool(pattern(r"(?:/|\*|\.[A-Za-z]{2,5}|\.[chR])$").search(word[-8:]))


def _restores(use: Use) -> Effects:
    options, operands = use.split()
    if options.keys() & {"--staged", "-S"} and not options.keys() & {"--worktree", "-W"}:
        return NO_CHANGE
    return _taking_from(use, options.get("--source") or options.get("-s", ""), operands)


def _stashes(use: Use) -> Effects:
    operands = use.split()[1]
    if operands[:1] == ["save"]:
        return _restoring(use, ["."])
    return _restoring(use, operands[operands[:1] == ["push"] :] or ["."])


def _resets(use: Use) -> Effects:
    options, operands = use.split()
    if not options.keys() & {"--hard", "--merge", "--keep"}:
        return NO_CHANGE
    return Effects(restores=named(use.cwd, ["."]), unlisted=operands not in ([], ["HEAD"]))


def _untracks(use: Use) -> Effects:
    return NO_CHANGE if "--cached" in use.args else removes(use)


def _cleans(use: Use) -> Effects:
    return READ_ONLY if use.split()[0].keys() & {"-n", "--dry-run"} else UNLISTED


def _shows(use: Use) -> Effects:
    paths = [word.partition(":")[2] for word in use.args if ":" in word and word[0] != "-"]
    return showing(use, paths)


def _lists_or_sets(use: Use) -> Effects:
    """`git branch`, `tag`, `config` and `remote` only look when they are given nothing to set."""
    options, operands = use.split()
    looks = not operands or not listed("listing_options").isdisjoint([*options, operands[0]])
    return READ_ONLY if looks else NO_CHANGE


def _patches(use: Use) -> Effects:
    options = use.split()[0]
    if options.keys() & {"--check", "--stat", "--dry-run"}:
        return READ_ONLY
    if "--cached" in options:
        return NO_CHANGE
    patch = (use.stdin or next((word for word in use.args if "\n" in word), "")).replace(UNKNOWN, "")
    pieces = pattern(_PATCH_HEADER).split(patch)
    if len(pieces) == 1 or options.keys() & {"-R", "--reverse"}:
        return UNLISTED
    return changing(_patched(use.cwd, *pieces[at : at + 6]) for at in range(1, len(pieces), 6))


def _patched(cwd: str, before: str, after: str, verb: str, path: str, moved_to: str, hunks: str) -> FileChange:
    source = ""
    if moved_to:
        operation, source, path = Operation.MOVE, resolve(cwd, path.strip()), moved_to
    elif verb:
        operation = _OPERATIONS[verb]
    elif after == "/dev/null":
        operation, path = Operation.DELETE, before.removeprefix("a/")
    else:
        operation, path = Operation.CREATE if before == "/dev/null" else Operation.MODIFY, after.removeprefix("b/")
    lines = hunks.split("\n")
    old, new = ([line[1:] for line in lines if line[:1] == sign] for sign in "-+")
    return FileChange(resolve(cwd, path.strip()), operation, "\n".join(old), "\n".join(new), source, len(new), len(old))


ROLES: dict[str, Callable[[Use], Effects]] = {
    "checks_out": _checks_out,
    "restores": _restores,
    "stashes": _stashes,
    "resets": _resets,
    "untracks": _untracks,
    "cleans": _cleans,
    "shows": _shows,
    "lists_or_sets": _lists_or_sets,
    "patches": _patches,
}
