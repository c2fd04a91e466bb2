"""Local processes and a Dask cluster, behind the one Executor interface."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module

from auditor.model.options import UsageError

_WAIT_S = 10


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
