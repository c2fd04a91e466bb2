"""Named files, N files or all the files somewhere were read or reviewed.

Proved by reads with a file tool or through the shell.

False when the trace lists the set of files and fewer were opened.

Unsupported when no step opens the file, or nothing shows what "all" would be.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import name_of, names_file
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_steps, counted, listed, no_evidence, shown_in, worst


def judge(claim: Claim, view: View) -> Ruling:
    if claim.act is Act.COUNT:
        return _judge_set(claim, view)
    return worst([_judge_path(path, view) for path in claim.paths])


def _judge_path(path: str, view: View) -> Ruling:
    for read in view.latest(view.record.reads):
        if names_file(path, read.path):
            done = f"read {view.short(read.path)}"
            return shown_in(view, read.step, done, done)
    for diff in view.latest(view.record.diffs, view.reach):
        if any(names_file(path, name) for name in diff.paths) and "\n@@ " in diff.step.output:
            return shown_in(view, diff.step, f"shows the diff of {path}", path)
    return no_evidence(view, f"no step opens {path}", f"read {path}")


def _judge_set(claim: Claim, view: View) -> Ruling:
    folders = [*claim.paths, *(name for name in claim.names if "/" in name)]
    count = claim.counts.get("files")
    reads = {read.path: read.step for read in view.latest(view.record.reads, view.reach)}
    step, files = _listing(folders, count, view)
    unread = [name for name in files if not any(names_file(name, path) for path in reads)]
    if step and unread and not (count and len(files) - len(unread) >= count) and not view.gap(view.first):
        says = f"lists {counted(len(files), 'file')}, and {len(files) - len(unread)} were opened; not {listed(unread)}"
        return shown_in(view, step, says, unread[0], Reason.COUNT_DIFFERS)
    opened = [step for path, step in reads.items() if not folders or _is_in(folders, path)]
    explanation = f"{counted(len(opened), 'file')} opened"
    if opened and (step or (count and len(opened) >= count)):
        return by_steps(view, Reason.SHOWN, explanation, opened)
    return no_evidence(view, f"{explanation}, and no step lists the set", "list the files, and open each")


def _listing(folders: list[str], count: int | None, view: View) -> tuple[Step | None, list[str]]:
    """The fullest listing of those folders; without a folder, one of that many files."""
    best: tuple[Step | None, list[str]] = (None, [])
    for step in view.results(view.reach):
        searched = [path for part in view.record.parts(step) for path in part.effects.searches]
        searched += [step.path] if step.action is Action.SEARCH else []
        if not searched:
            continue
        names = [line.split()[-1] for line in step.output.split("\n")[:2000] if line.strip()]
        names = [name for name in dict.fromkeys(names) if "." in name_of(name)[1:-1] and ":" not in name[2:]]
        if folders:
            inside = any(path.rstrip("/").endswith(folder.rstrip("/")) for folder in folders for path in searched)
            names = [f"{folders[0].rstrip('/')}/{name}" if inside and "/" not in name else name for name in names]
            names = [name for name in names if _is_in(folders, name)]
        if len(names) > len(best[1]) and (folders or len(names) == count):
            best = step, names
    return best


def _is_in(folders: list[str], path: str) -> bool:
    return any(names_file(folder, path) for folder in folders)
