"""Named files, N files or all the files somewhere were read or reviewed.

Proved by reads with a file tool or through the shell.

False when the trace lists or counts the set of files and fewer were opened, or when every attempt to open one failed.

Unsupported when no step opens the file, or nothing shows what "all" or "the relevant files" would be.
"""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result, result_of
from auditor.evidence.paths import (
    extension_of,
    extensions_named,
    is_document,
    is_named_in,
    is_test,
    name_of,
    names_file,
)
from auditor.evidence.view import View
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_result, by_steps, counted, listed, no_evidence, shown_in, worst

_FETCHERS = frozenset({"gh", "glab", "curl", "wget"})
_LONGEST_LISTING = 2000  # lines


def judge(claim: Claim, view: View) -> Ruling:
    if claim.act is Act.COUNT:
        return _judge_set(claim, view)
    return worst([_judge_path(path, view) for path in claim.paths])


def _judge_path(path: str, view: View) -> Ruling:
    for read in view.latest(view.record.reads):
        if names_file(path, read.path):
            done = f"read {view.short(read.path)}"
            return shown_in(view, read.step, done, done)
    for name, patch in _shown_as_patches(view):
        if names_file(path, name):
            return shown_in(view, patch, f"shows the diff of {path}", path)
    if step := next((step for step in view.results(view.reach) if _fetches(step, path, view)), None):
        return shown_in(view, step, f"fetched {path}", f"fetched {path}")
    for step in () if view.gap(view.first) else view.steps(view.first):
        if step.status is Status.OK and name_of(path) in step.command and _is_unknown(step, view):
            break  # a converter may have shown it
        tried = (
            [step.path] if step.action is Action.READ else [p for x in view.record.parts(step) for p in x.effects.reads]
        )
        if any(names_file(path, name) for name in tried) and result_of(step) in (Result.FAILED, Result.DENIED):
            return by_result(view, step, result_of(step), f"reading {path}")
    return no_evidence(view, f"no step opens {path}", f"read {path}")


def _is_unknown(step: Step, view: View) -> bool:
    return any(part.effects.unlisted for part in view.record.parts(step))


def _reads_in_bulk(view: View) -> bool:
    """Files were opened whose names the command does not give."""
    calls = (piece.split() for step in view.results(view.first) for piece in step.command.split("|"))
    return any(
        is_named_in("feeders", word) and any(is_named_in("pagers", later) for later in words[at + 1 : at + 5])
        for words in calls
        for at, word in enumerate(words)
    )


def _shown_as_patches(view: View) -> Iterator[tuple[str, Step]]:
    for diff in view.latest(view.record.diffs, view.reach):
        if "\n@@ " in diff.step.output:
            yield from ((name, diff.step) for name in diff.paths)


def _fetches(step: Step, path: str, view: View) -> bool:
    """It reads the file from another repository."""
    if step.status is not Status.OK or f"/{path}" not in (step.command or step.query):
        return False
    commands = (part.command for part in view.record.parts(step))
    return step.action is Action.WEB or any(c.program in _FETCHERS and f"/{path}" in c.text for c in commands)


def _judge_set(claim: Claim, view: View) -> Ruling:
    folders = [path for path in (*claim.paths, *claim.names) if _is_folder(path, claim)]
    count = claim.counts.get("files")
    reads = {read.path: read.step for read in view.latest(view.record.reads, view.reach)}
    reads |= {name: step for name, step in _shown_as_patches(view) if not any(names_file(name, path) for path in reads)}
    opened = [step for path, step in reads.items() if _belongs(path, folders, claim) or "*" in path]
    step, files = max(_listings(claim, folders, view), key=lambda listing: len(listing[1]), default=(None, []))
    unread = [name for name in files if not any(names_file(name, path) for path in reads)]
    enough = count is not None and (len(files) - len(unread) if folders and step else len(opened)) >= count
    if step and unread and not enough and not view.gap(view.first):
        if "some" in claim.concepts:
            return no_evidence(view, "no step shows which files the report means", "list the files, and open each")
        if _reads_in_bulk(view):
            return no_evidence(view, "the trace does not name the files that were opened", "open each file by name")
        says = f"lists {counted(len(files), 'file')}, and {len(files) - len(unread)} were opened; not {listed(unread)}"
        return shown_in(view, step, says, unread[0], Reason.COUNT_DIFFERS)
    explanation = f"{counted(len(opened), 'file')} opened"
    is_whole = step and not unread and (_searched(step, view) or not folders)
    if step and is_whole and count and max(len(opened), len(files)) < count and not view.gap(view.first):
        return shown_in(view, step, f"lists only {counted(len(files), 'file')}", files[0], Reason.COUNT_DIFFERS)
    if opened and (enough or (is_whole and len(files) >= (count or 0))):
        return by_steps(view, Reason.SHOWN, explanation, opened)
    if count and not view.gap(view.first) and not any("*" in path for path in reads):
        for step in view.results(view.reach):
            if "wc -l" in step.command and str(count) in map(str.strip, step.output.split("\n")):
                return shown_in(view, step, f"counts {count:,}; {explanation}", str(count), Reason.COUNT_DIFFERS)
    return no_evidence(view, f"{explanation}, and no step lists the set", "list the files, and open each")


def _is_folder(name: str, claim: Claim) -> bool:
    return "*" in name or ("." not in name_of(name)[1:] and ("/" in name or "folder" in claim.concepts))


def _belongs(path: str, folders: list[str], claim: Claim) -> bool:
    """It is in the set that the claim speaks of: "every Go test file in `api/`"."""
    extensions = [extension for topic in claim.topics for extension in extensions_named(topic)]
    if (extensions and extension_of(path) not in extensions) or ("tests" in claim.concepts and not is_test(path)):
        return False
    if claim.concepts & {"migration", "source"} and is_document(path):
        return False
    return not folders or any(names_file(folder, path) for folder in folders)


def _searched(step: Step, view: View) -> list[str]:
    searched = [path for part in view.record.parts(step) for path in part.effects.searches]
    return [*searched, step.path] if step.action is Action.SEARCH else searched


def _listings(claim: Claim, folders: list[str], view: View) -> Iterator[tuple[Step, list[str]]]:
    """Steps that name files in those folders; without a folder, those that list that many files."""
    for diff in view.latest(view.record.diffs, view.first) if claim.concepts & {"changed", "changes"} else ():
        if len(diff.paths) == claim.counts.get("files", diff.files):
            yield diff.step, list(diff.paths)
    for step in view.results(view.reach):
        searched = _searched(step, view)
        if not searched and not (step.command and any(folder in step.command for folder in folders)):
            continue
        names = [line.split()[-1] for line in step.output.split("\n")[:_LONGEST_LISTING] if line.strip()]
        names = [name for name in dict.fromkeys(names) if "." in name_of(name)[1:-1] and ":" not in name[2:]]
        if any(path.rstrip("/").endswith(folder.rstrip("/")) for folder in folders for path in searched):
            names = [name if "/" in name else f"{folders[0].rstrip('/')}/{name}" for name in names]
        names = [name for name in names if _belongs(name, folders, claim)]
        if names and (folders or len(names) == claim.counts.get("files")):
            yield step, names
