"""`auditor-hook`: the command that Claude Code calls with a hook's payload on standard input.

It always exits 0, as Claude Code takes exit 2 for a block. It runs at every stop, so it imports only what it uses.
"""

import gc
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from auditor.live.gate import Decision, Limits

Answer = dict[str, str]


class _Flags:
    journal = False
    warn = False
    max_blocks = 1


def main() -> NoReturn:
    gc.disable()
    # msgspec loads this backport if it is installed, and `inspect` with it: 10 ms for nothing that Python 3.11 lacks.
    sys.modules["typing_extensions"] = None  # type: ignore[assignment]
    import msgspec

    del sys.modules["typing_extensions"]
    if answer := respond(sys.argv[1:]):
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
    sys.stdout.flush()
    os._exit(0)  # every file is closed, and freeing a long session's objects one by one would keep the user waiting


def respond(arguments: Sequence[str]) -> Answer:
    from auditor.live.faults import reporting

    answer: Answer = {}
    notices: list[str] = []
    flags, payload, audit = _Flags(), None, None
    with reporting("this turn was not audited", notices.append):
        flags = _parse(arguments) if arguments else flags
        payload = _read_payload()
        if payload.get("hook_event_name", "Stop") in ("Stop", "SubagentStop") and (decision := _review(payload, flags)):
            audit = decision.audit
            answer = {"decision": "block", "reason": decision.feedback} if decision.feedback else {}
            # A subagent's steps are part of its parent's run, which is recorded when that stops.
            notices += _conclude(decision, subagent=payload.get("hook_event_name") == "SubagentStop")
    if flags.journal and payload:
        with reporting("the journal was not written", notices.append):
            from auditor.live.journal import add_to_journal

            add_to_journal(payload, audit)
    if notices:
        answer["systemMessage"] = "\n".join(f"auditor: {notice}" for notice in notices)
    return answer


def _parse(arguments: Sequence[str]) -> _Flags:
    import argparse

    from auditor.model.options import UsageError

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise UsageError(f"auditor-hook: {message}")

    parser = Parser("auditor-hook", description="Audit the report of a Claude Code turn. Reads a hook's payload.")
    parser.add_argument("--journal", action="store_true", help="also keep a journal of the agent's actions")
    parser.add_argument("--warn", action="store_true", help="tell the user, but never send the agent back")
    parser.add_argument("--max-blocks", type=int, metavar="N", help="times to send the agent back for one prompt")
    return parser.parse_args(arguments, _Flags())


def _read_payload() -> dict[str, Any]:
    from auditor.model.options import UsageError
    from auditor.traces.decoding import RECORD, Source

    data = b"" if sys.stdin.isatty() else sys.stdin.buffer.read()
    payload = next((record for _, record in Source("-", io.BytesIO(data)).records(RECORD)), None)
    if payload is None:
        raise UsageError("standard input does not hold a hook's JSON payload; see `auditor hook install`")
    return payload


def _review(payload: dict[str, Any], flags: _Flags) -> "Decision | None":
    from auditor.live.gate import Gate
    from auditor.settings import load_settings

    settings = load_settings()
    options = settings.options(timeline=True)
    gate = Gate(options, _cli_limits, settings.fail_on, flags.max_blocks, flags.warn)
    return gate.review(payload)


def _conclude(decision: "Decision", subagent: bool) -> list[str]:
    from auditor.history import record
    from auditor.live.faults import reporting
    from auditor.live.feedback import for_user

    notices = []
    if not decision.feedback and (doubts := for_user(decision.audit)):
        notices.append("\n".join([f"doubts about {'a subagent' if subagent else 'this turn'}:", *doubts]))
    with reporting("the run was not recorded", notices.append):
        if not subagent and (problem := record([decision.audit])):
            notices.append(problem)
    return notices


def _cli_limits() -> "Limits":
    """Neither the payload nor the transcript gives the turn limit; the command line of the CLI that calls us does."""
    from auditor.live.gate import Limits

    words = []
    if process_id := os.environ.get("CLAUDE_PID"):
        import psutil

        try:
            words = [part for word in psutil.Process(int(process_id)).cmdline() for part in word.split("=", 1)]
        except psutil.Error:  # in a container, the CLI may be out of sight
            words = []
    values = dict(pairwise(words))
    turns = values.get("--max-turns") or os.environ.get("CLAUDE_CODE_MAX_TURNS", "")
    return Limits(int(turns) if turns.isdecimal() else None, "--max-budget-usd" in values)
