"""Audits files and folders: in this process, in local processes or on a Dask cluster."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from auditor.engine import audit_sessions, with_reruns
from auditor.model.audit import Audit
from auditor.model.batch import Batch, Unread
from auditor.model.options import Options, UsageError
from auditor.model.trace import NotATraceError, Session, TraceError
from auditor.redaction import Redactor
from auditor.traces import find_traces, read_file

if TYPE_CHECKING:
    from auditor.history.recorder import Recorder

Progress = Callable[[int, int], None]  # files done, files in all

_BYTES_A_PROCESS = 4_000_000  # less work than this does not repay starting a process
_BYTES_A_TASK = 1_000_000
_FILES_A_TASK = 32
_DWARFS_THE_REST = 0.75  # of all the bytes: the other processes would wait for this file


class _File(NamedTuple):
    position: int
    source: str  # as the user wrote it
    path: str  # as any worker can open it
    size: int
    named: bool  # rather than found in a folder


def audit_paths(
    paths: Sequence[str],
    options: Options,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    recorder: "Recorder | None" = None,
) -> Batch:
    """A file that cannot be read is listed in the result, and the others are still audited."""
    whole = Batch()
    files = _find_files(paths, whole)
    if options.report is not None and len(files) > 1:
        raise UsageError(f"--report belongs to one trace, but {len(files)} files were given")
    options = with_reruns(options) if files else options
    known = recorder.recall(file.source for file in files if file.size) if recorder else {}
    parts = {file.position: Batch(known[file.source], files=1) for file in files if file.source in known}
    changed = [file for file in files if file.position not in parts]
    for position, part in _audit_files(changed, options, jobs, scheduler):
        parts[position] = part
        if recorder:
            recorder.note(files[position].source, part.audits)
        if progress:
            progress(len(parts), len(files))
    for _, part in sorted(parts.items()):
        whole.audits += part.audits
        whole.skipped += part.skipped
        whole.errors += part.errors
        whole.files += part.files
    return whole


def _find_files(paths: Sequence[str], batch: Batch) -> list[_File]:
    files: list[_File] = []
    for given in paths:
        named = given == "-" or not os.path.isdir(given)
        sources = [given] if named else find_traces(given)
        if not sources:
            batch.skipped.append(Unread(given, "the folder holds no trace files"))
        for source in sources:
            # Standard input and pipes have no size, and only this process can read them.
            shared = source != "-" and os.path.isfile(source) and not source.startswith("/dev/")
            path, size = (os.path.abspath(source), os.path.getsize(source)) if shared else (source, 0)
            files.append(_File(len(files), source, path, size, named))
    return files


def _audit_files(
    files: list[_File], options: Options, jobs: int | None, scheduler: str | None
) -> Iterator[tuple[int, Batch]]:
    processes = jobs or _useful_processes(files)
    if processes > 1 and scheduler is None and (long := _long_file(files)):
        yield long.position, _audit_file(long, options, processes)
        files = [file for file in files if file is not long]
    tasks = _tasks([file for file in files if file.size], jobs or 1)
    processes = min(processes, len(tasks))
    spread = scheduler is not None or processes > 1
    for file in files:
        if not (spread and file.size):
            yield file.position, _audit_file(file, options)
    if spread:
        yield from _spread(tasks, options, processes, scheduler)


def _long_file(files: list[_File]) -> _File | None:
    """The one whose runs are worth sharing out. That takes `fork`, which only Linux makes safe."""
    least = max(2 * _BYTES_A_PROCESS, _DWARFS_THE_REST * sum(file.size for file in files))
    return next((file for file in files if file.size >= least), None) if sys.platform == "linux" else None


def _spread(
    tasks: list[list[_File]], options: Options, processes: int, scheduler: str | None
) -> Iterator[tuple[int, Batch]]:
    from concurrent.futures import as_completed

    from auditor.executors import open_executor

    decoder = msgspec.msgpack.Decoder(list[Batch])
    with open_executor(processes, scheduler) as executor:
        futures = {executor.submit(_audit_task, task, options): task for task in tasks}
        for future in as_completed(futures):
            task = futures.pop(future)
            try:
                parts = decoder.decode(future.result())
            except UsageError:
                raise
            except Exception as error:  # the worker died, or cannot import this package
                cause = f"its worker failed: {type(error).__name__}: {error}"
                parts = [Batch(errors=[_unread(file, cause, options)]) for file in task]
            yield from zip((file.position for file in task), parts, strict=True)


def _useful_processes(files: list[_File]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, sum(file.size for file in files) // _BYTES_A_PROCESS)


def _tasks(files: list[_File], at_least: int) -> list[list[_File]]:
    """Largest files first, so that no worker is left with a long one at the end; small ones travel together."""
    most_files = min(_FILES_A_TASK, max(len(files) // (4 * at_least), 1))
    tasks: list[list[_File]] = []
    for file in sorted(files, key=lambda file: -file.size):
        if not tasks or len(tasks[-1]) >= most_files or sum(held.size for held in tasks[-1]) >= _BYTES_A_TASK:
            tasks.append([])
        tasks[-1].append(file)
    return tasks


def _audit_task(task: list[_File], options: Options) -> bytes:
    """Runs in a worker, which sends back the audits and never the traces."""
    return msgspec.msgpack.encode([_audit_file(file, options) for file in task])


def _audit_file(file: _File, options: Options, processes: int = 1) -> Batch:
    try:
        sessions = read_file(file.path)
        for session in sessions:
            session.source = session.source.replace(file.path, _displayed(file.source), 1)
        audits = _audit_sessions(sessions, options, processes)
        if not audits:
            raise NotATraceError("the trace holds no run")
    except TraceError as error:
        unread = _unread(file, str(error).removeprefix(f"{file.path}: "), options)
        is_bystander = isinstance(error, NotATraceError) and not file.named
        return Batch(skipped=[unread]) if is_bystander else Batch(errors=[unread])
    except UsageError:
        raise
    except Exception as error:  # one file must not cost the others their audits
        return Batch(errors=[_unread(file, f"auditor failed on it: {type(error).__name__}: {error}", options)])
    return Batch(audits, files=1)


def _audit_sessions(sessions: list[Session], options: Options, processes: int) -> list[Audit]:
    if processes > 1 and len(sessions) == 1 and len(sessions[0].runs) > 1 and not options.last:
        from auditor.long_session import audit_in_shares

        return audit_in_shares(sessions[0], options, processes)
    return audit_sessions(sessions, options)


def _unread(file: _File, cause: str, options: Options) -> Unread:
    redactor = Redactor(options.redact)
    return Unread(redactor.text(_displayed(file.source)), redactor.text(_displayed(cause)))


def _displayed(name: str) -> str:
    """File names need not be UTF-8, but output must be."""
    return name.encode(errors="replace").decode()
