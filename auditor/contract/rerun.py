"""Runs the commands that the user wrote in a contract. Nothing else is ever executed."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress

from auditor.contract.model import Contract
from auditor.evidence.checks import invocations_in
from auditor.evidence.text import last_line
from auditor.evidence.tools import summaries
from auditor.model.verdict import Evidence, Reason, Ruling
from auditor.traces.text import clean_output

_TAIL_BYTES = 100_000


def rerun_all(contract: Contract, folder: str) -> dict[str, Ruling]:
    limits = {criterion.run: criterion.timeout for criterion in contract.acceptance if criterion.run}
    return {command: _rerun(command, folder, limit) for command, limit in limits.items()}


def _rerun(command: str, folder: str, limit: float) -> Ruling:
    status, output = _run(command, folder, limit)
    found = summaries(output, invocations_in(command))
    telling = [summary for summary in found if summary.ok == (status == 0)]
    line = telling[-1].line if telling else last_line(output)
    evidence = (Evidence(0, None, line.strip() or "no output", command, "run again"),)
    if status is None:
        explanation = f"it was run again, and stopped at its time limit of {limit:g} s"
        return Ruling(Reason.UNFINISHED, explanation, evidence, "raise `timeout` for it in the contract")
    if status:
        return Ruling(Reason.FAILED, f"it was run again, and failed with exit status {status}", evidence)
    return Ruling(Reason.SHOWN, "it was run again, and succeeded", evidence)


def _run(command: str, folder: str, limit: float) -> tuple[int | None, str]:
    """The exit status, None at the time limit, and the end of the output."""
    # A pipe would stay open for as long as anything that the command started lives.
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, shell=True, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
        )
        try:
            status = process.wait(limit)
        except subprocess.TimeoutExpired:
            status = None
        finally:
            with suppress(ProcessLookupError, PermissionError):  # nothing is left of the group
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        log.seek(max(log.seek(0, os.SEEK_END) - _TAIL_BYTES, 0))
        return status, clean_output(log.read(_TAIL_BYTES).decode(errors="replace"))
