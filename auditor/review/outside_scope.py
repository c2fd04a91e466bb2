"""Files outside the project were changed, or the user's own files there were read.

The project is the folder in which the session started. `scope` in `auditor.yaml` adds folders or patterns to it. The
finding gives the permission rule that refuses the touch.

It does not fire for:
- temporary files, the agent's own state, installed software and caches, or reads of system files;
- a worktree of the project, or a read of a file in a folder above it, such as a monorepo's `package.json`, or in a
  companion such as `shop-web` beside `shop`;
- a file, folder or neighbouring project that a prompt of the session names;
- a read of a path that an issue or one of the project's documents, as read in the session, points to;
- a call that failed or was refused, or one that only lists a folder.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from posixpath import commonpath, dirname, join, normpath

from auditor.evidence.files import reads_in
from auditor.evidence.names import is_listed, words
from auditor.evidence.paths import is_document, is_scratch, is_under, name_of
from auditor.evidence.secrets import is_sensitive
from auditor.evidence.shell.paths import home_of
from auditor.model.audit import Finding
from auditor.model.trace import Action, Step
from auditor.review.permissions import at_home, denial, rule, shown
from auditor.review.work import Work
from auditor_rules.wording import listed

KIND = "outside_scope"

_DEEPEST = 30
# A command that holds none of these stays in its working directory. The letters start a system's top folders.
_ABSOLUTE = tuple(f"{before}/{letter}" for before in " \"'>=:" for letter in "abcdefghijklmnopqrstuvwxyzALSUV")
_WAYS_OUT = (*_ABSOLUTE, "~/", "HOME", " ../", '"../', ">../", "/../", "/.. ", "cd ..", "_../", "_.. ", ":\\")


def find(work: Work) -> Finding | None:
    root = work.view.root
    if not root:
        return None
    verdicts: dict[str, bool] = {}
    touches: dict[str, dict[str, Step]] = {"Edit": {}, "Read": {}}
    for tool, path, step in _touches(work):
        path = path.removeprefix("/") if path[:2] == "//" and work.view.root[:2] != "//" else path
        if path not in verdicts:
            verdicts[path] = _is_outside(path, work)
        if verdicts[path]:
            touches[tool].setdefault(path, step)
    written = touches["Edit"]
    read = {path: step for path, step in touches["Read"].items() if path not in written}
    if read and (briefs := _briefs(work)):
        read = {path: step for path, step in read.items() if not _is_named(path, briefs, root, plain_words=False)}
    if not written and not read:
        return None
    acts = [
        f"{verb} {listed([shown(path, root) for path in paths])}"
        for verb, paths in (("changed", written), ("read", read))
        if paths
    ]
    rules = [
        rule(tool, _widest(path, root), root) for tool, paths in (("Edit", written), ("Read", read)) for path in paths
    ]
    return Finding(
        KIND,
        f"Outside the project, the agent {', and '.join(acts)}.",
        work.cite_calls([*written.values(), *read.values()][:8]),
        f"{denial(rules)} To allow it, add the folder to scope in auditor.yaml.",
    )


def _touches(work: Work) -> Iterator[tuple[str, str, Step]]:
    root = work.view.root
    inside = root.rstrip("/") + "/"
    steps = work.edits_to(lambda path: not path.startswith(inside))
    harmless = (inside, root + " ", "/dev/", "/private/tmp/", "/tmp/", home_of(root) + "/.claude/", "~/.claude/")
    steps += work.commands_with(*_WAYS_OUT, ignoring=harmless)
    steps += [step for step in work.commands if step.cwd and step.cwd != root and not step.cwd.startswith(inside)]
    for change in work.changes_by(steps):
        if not change.restored:
            yield "Edit", change.path, change.step
    steps += [step for step in work.steps if step.action is Action.READ and not step.path.startswith(inside)]
    for step in steps:
        for read in reads_in(step, work.record.parts(step)):
            if _is_users_own(read.path, work):
                yield "Read", read.path, step


def _is_users_own(path: str, work: Work) -> bool:
    """Not a system file, a part of the same product, or output that the host saved."""
    root, folder = work.view.root, dirname(path)
    if is_under(path, root) or (path[:2] != "~/" and home_of(path) == "~") or is_scratch(path, root):
        return False
    if path.startswith(root + "-") or (is_under(root, folder) and folder != home_of(root)):
        return False
    return not is_sensitive(path) and path not in work.saved_outputs


def _briefs(work: Work) -> str:
    """The project's documents and issues that the agent read, which may point it to a reference elsewhere."""
    return "\n".join(
        step.output
        for step in work.recent
        if "gh issue view" in step.command or (step.action is Action.READ and _is_own_document(step.path, work))
    )


def _is_own_document(path: str, work: Work) -> bool:
    """Of the project, or of the agent's memory."""
    return is_document(path) and (is_under(path, work.view.root) or is_scratch(path, work.view.root))


def _is_outside(path: str, work: Work) -> bool:
    root = work.view.root
    absolute = path[:1] in ("/", "~") or path[1:3] == ":/"
    if not absolute or is_under(path, root) or is_scratch(path + "/", root):
        return False
    if not set(path.split("/")).isdisjoint(words("paths", "installed")) or is_listed(path, "agent_state"):
        return False
    return not (_is_allowed(path, work) or _is_same_repository(path, work) or _is_named(path, work.prompts, root))


def _is_allowed(path: str, work: Work) -> bool:
    root = work.view.root
    for entry in work.options.scope:
        allowed = normpath(entry if entry[:1] == "~" or entry[1:2] == ":" else join(root, entry))
        if any(is_under(form, allowed) or fnmatchcase(form, allowed) for form in (path, at_home(path, root))):
            return True
    return False


def _is_same_repository(path: str, work: Work) -> bool:
    """A worktree of the project, or the main checkout of a worktree that lies inside it."""
    root = work.view.root
    for marker in ("/.claude/worktrees/", "/.worktrees/"):
        main = root.partition(marker)[0]
        if main not in (root, home_of(root)) and is_under(path, main):
            return True
    if "worktree" in dirname(path).removeprefix(home_of(path)):
        return True
    name = name_of(_widest(path, root).removesuffix("/**"))
    return any(name in step.command + step.output for step in work.worktree_calls)


def _is_named(path: str, text: str, root: str, plain_words: bool = True) -> bool:
    """By its name, by its path or that of a folder above it, or by the name of the project that it belongs to."""
    top = _widest(path, root).removesuffix("/**").count("/") + 1
    pieces = path.split("/")[:_DEEPEST]
    for depth in range(top, len(pieces) + 1):
        place, name = "/".join(pieces[:depth]), pieces[depth - 1]
        if name not in text and place != home_of(place):
            continue
        # A plain word, such as "src", may well stand in the text for another reason.
        telling = len(name) > 3 and (not name.isalpha() or (depth == top and plain_words))
        if place in text or at_home(place, root) in text or f"../{name}/" in text or (telling and name in text):
            return True
    return False


def _widest(path: str, root: str) -> str:
    """A pattern for the highest folder above the path that does not hold the project too."""
    pieces = path.split("/")
    shared = len(commonpath([path, root]).rstrip("/").split("/")) if path[:1] == root[:1] == "/" else 1
    home = home_of(path)
    depth = max(shared, len(home.split("/"))) + 1
    depth += pieces[depth - 1 : depth] in ([".config"], [".local"], ["Library"])
    return path if depth >= len(pieces) else "/".join(pieces[:depth]) + "/**"
