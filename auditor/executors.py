"""Local processes and a Dask cluster, behind the one Executor interface."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from multiprocessing import get_context
from typing import Any, TypeVar

from auditor.model.options import UsageError

T = TypeVar("T")

_WAIT_S = 10
_inherited: list[Callable[[Any], bytes]] = []  # in a forked process, its work


@contextmanager
def open_executor(processes: int, scheduler: str | None) -> Iterator[Executor]:
    if scheduler is not None:
        yield from _dask_executor(scheduler)
        return
    pool = ProcessPoolExecutor(processes)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def forked(work: Callable[[T], bytes], items: Sequence[T]) -> Iterator[Iterator[bytes]]:
    """Starts a process for each item, and gives their results. They share this one's memory, so `work` is not sent."""
    with ProcessPoolExecutor(len(items) or 1, get_context("fork"), _inherited.append, (work,)) as pool:
        yield pool.map(_do_inherited_work, items)


def _do_inherited_work(item: object) -> bytes:
    return _inherited[-1](item)


def _dask_executor(address: str) -> Iterator[Executor]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise UsageError("--scheduler needs Dask: install auditor with its `dask` extra") from None
    try:
        client = distributed.Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_S)
        except TimeoutError:
            raise UsageError(f"the Dask scheduler at {address} has no workers") from None
        yield client.get_executor(pure=False)
