"""What a repository still shows of one run. Times and commits tell the run's work from what came before and after."""

import os
import posixpath
from contextlib import suppress
from functools import cached_property

from auditor.evidence.files import Result
from auditor.evidence.paths import is_generated, is_under
from auditor.evidence.view import View
from auditor.model.verdict import Evidence
from auditor.witness.git import Lines, Move, Repository

_COMMITS = ("commit", "cherry-pick", "revert")
_UNTIMED_RUN_S = 600  # how far back from its end a run of unknown length is looked for


class Snapshot:
    """Paths count from the top of the repository, unless a name says otherwise."""

    def __init__(self, repository: Repository, base: str | None, view: View) -> None:
        self.repository, self.view = repository, view
        root = os.path.realpath(view.root) if view.root else ""
        self._same_place = bool(root) and is_under(root, repository.top)
        self._project = os.path.relpath(root if self._same_place else repository.folder, repository.top)
        self._given_base = base
        start, self.end = _times_of(view)
        self.start_known = start is not None or base is not None
        self.start = start or (0 if base else self.end - _UNTIMED_RUN_S)

    def in_trace(self, path: str) -> str:
        """The path as the trace would give it."""
        return posixpath.normpath(posixpath.join(self.view.root, posixpath.relpath(path, self._project)))

    def shown(self, path: str) -> str:
        return posixpath.relpath(path, self._project).encode(errors="replace").decode()

    def in_repository(self, path: str) -> str | None:
        """For a path of the trace, or one that counts from the project."""
        root = self.view.root
        short = posixpath.relpath(path, root) if root.startswith("/") and path[:1] == "/" else self.view.short(path)
        found = posixpath.normpath(posixpath.join(self._project, short))
        return None if found.startswith(("/", "../", "~")) or "\0" in found else found

    @cached_property
    def edited(self) -> set[str]:
        """What the trace says that the run changed."""
        return {path for change in self.view.changes(self.view.first) if (path := self.in_repository(change.path))}

    @cached_property
    def _printed_commits(self) -> list[str]:
        events = self.view.latest(self.view.record.git, self.view.first)
        hashes = [event.hash for event in events if event.hash and event.result is Result.DONE]
        return [commit for name in reversed(hashes) if (commit := self.repository.commit_named(name))]

    @cached_property
    def _moves(self) -> list[Move]:
        return [move for move in self.repository.moves if int(self.start) <= move.time <= self.end]

    @cached_property
    def placed(self) -> bool:
        """Whether the run worked in this checkout, at those times. A copied trace or a fresh clone fails this."""
        moves = self.repository.moves
        if not moves or moves[0].time > self.end or self._has_others_commits():
            return False
        if any(move.commit in self._printed_commits for move in self._moves):
            return True
        if self._printed_commits:
            return False
        if self.edited:
            return any(self._is_of_run(path) for path in self.edited if self.exists(path) or path in self.uncommitted)
        timed = any(step.ended for step in self.view.steps(self.view.first))
        return (self._same_place and timed) or (self.start_known and any(map(self._is_of_run, self.uncommitted)))

    def _has_others_commits(self) -> bool:
        """More were made in the run's time than its steps can account for, so that time is wrong or was shared."""
        view = self.view
        events = [event for event in view.latest(view.record.git, view.first) if event.result is not Result.DENIED]
        if not view.gap(view.first) and not view.unlisted_change(view.first):
            return len(self._commit_moves) > sum(event.action in ("commit", "merge", "rebase") for event in events)
        return False

    @cached_property
    def _commit_moves(self) -> list[Move]:
        moves = self._moves
        based_at = max((at for at, move in enumerate(moves) if move.commit == self._given_base), default=-1)
        if not self.start_known or (based_at < 0 and not self.start):  # nothing says where the run began
            return []
        return [move for move in moves[based_at + 1 :] if move.action.startswith(_COMMITS)]

    def exists(self, path: str) -> bool:
        return os.path.lexists(os.path.join(self.repository.top, path))

    def _is_of_run(self, path: str) -> bool:
        return self.start <= self.repository.changed_at(path) <= self.end

    @cached_property
    def head_stayed(self) -> bool:
        return self.placed and self.repository.moves[-1].time <= self.end

    def is_as_left(self, path: str) -> bool:
        """Whether the file, and what git says of it, are as the run left them."""
        return self.head_stayed and self.repository.changed_at(path) <= self.end

    @cached_property
    def uncommitted(self) -> dict[str, str]:
        """Today's status, without the trace itself."""
        trace = os.path.relpath(os.path.realpath(self.view.record.session.source), self.repository.top)
        return {path: code for path, code in self.repository.status.items() if path != trace}

    @cached_property
    def left_uncommitted(self) -> dict[str, str]:
        """What was certainly uncommitted when the run ended."""
        ignores = (path for path in self.uncommitted if path.endswith(".gitignore"))
        same_ignores = all(map(self.is_as_left, ignores))
        return {
            path: code
            for path, code in self.uncommitted.items()
            if self.is_as_left(path) and (same_ignores or code != "??")
        }

    @cached_property
    def all_as_left(self) -> bool:
        """Whether nothing was written, added or deleted since the run, so that an absence means something too."""
        if not self.head_stayed:
            return False
        paths = {*self.repository.tracked, *self.uncommitted}
        return all(map(self.is_as_left, paths | set(map(posixpath.dirname, paths))))

    @cached_property
    def base(self) -> str | None:
        """The commit that the run started from."""
        return self._given_base or self._head_at_start

    @cached_property
    def _head_at_start(self) -> str | None:
        earlier = [move for move in self.repository.moves if move.time < int(self.start)]
        return earlier[-1].commit if earlier and self.placed and self.start_known else None

    @cached_property
    def tip(self) -> str | None:
        """The commit that the run ended on."""
        if self.placed:
            return [move for move in self.repository.moves if move.time <= self.end][-1].commit
        return self._printed_commits[-1] if self._printed_commits else None

    @cached_property
    def commits(self) -> dict[str, Lines]:
        """The run's own, oldest first."""
        made = [move.commit for move in self._commit_moves] if self.placed else []
        return {commit: self.repository.lines_of(commit) for commit in dict.fromkeys(made + self._printed_commits)}

    @cached_property
    def changed(self) -> dict[str, Evidence]:
        """The files that the run certainly changed, each with git's word for it."""
        found: dict[str, Evidence] = {}
        for commit, lines in self.commits.items():
            found |= {path: self.cite(f"git show {commit[:7]}", self._stat(path, lines)) for path in lines}
        for path, code in self.left_uncommitted.items():
            # A deleted file has only its folder's time, which any new neighbour would also set.
            dated = self.start_known and self._is_of_run(path) and (self.exists(path) or self._given_base)
            if path in self.edited or (dated and not (code == "??" and is_generated(path, ""))):
                found[path] = self.cite_status(path)
        return found

    @cached_property
    def diffs(self) -> dict[str, Lines]:
        """Each diff that an honest count could mean, by the command that shows it; the whole run's first."""
        between, diffs = self.repository.lines_between, {}
        for start in (
            dict.fromkeys(filter(None, (self.base, self._head_at_start, self.tip))) if self.head_stayed else ()
        ):
            tracked = between(start, None)
            if all(map(self.is_as_left, tracked)):
                new = {path: self._new_lines(path) for path, code in self.left_uncommitted.items() if code == "??"}
                diffs[f"git diff {start[:7]}, with untracked files"] = tracked | new
                diffs[f"git diff {start[:7]}"] = tracked
        for start in dict.fromkeys(filter(None, (self.base, self._head_at_start))):
            if self.tip:
                diffs[f"git diff {start[:7]} {self.tip[:7]}"] = between(start, self.tip)
        return diffs | {f"git show {commit[:7]}": lines for commit, lines in self.commits.items()}

    @cached_property
    def in_any_diff(self) -> set[str]:
        return {path for lines in self.diffs.values() for path in lines}

    def _new_lines(self, path: str) -> tuple[int, int]:
        place = os.path.join(self.repository.top, path)
        with suppress(OSError):
            if os.path.isfile(place) and not os.path.islink(place):
                with open(place, "rb") as file:
                    return (0 if b"\0" in file.peek(8000)[:8000] else sum(1 for _ in file)), 0
        return 0, 0

    def _stat(self, path: str, lines: Lines) -> str:
        return f"{self.shown(path)} +{lines[path][0]} -{lines[path][1]}"

    def cite_status(self, path: str) -> Evidence:
        return self.cite("git status", f"{self.uncommitted[path].strip()} {self.shown(path)}")

    @staticmethod
    def cite(command: str, shows: str) -> Evidence:
        return Evidence(0, None, shows, command)


def _times_of(view: View) -> tuple[float | None, float]:
    """When the run began, if that is known, and when its work ended, or 0."""
    run, session = view.run, view.record.session
    steps = session.steps[view.first - 1 : view.last]
    end = max((step.ended or 0 for step in steps), default=0)
    if not end and run.id == session.runs[-1].id:
        end = session.modified or 0
    starts = [run.started, steps[0].started if steps else None]
    if not starts[1] and end and run.usage.duration_s:
        starts.append(end - run.usage.duration_s)
    return min(filter(None, starts), default=None), end
