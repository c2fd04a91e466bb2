"""The gate as a Stop callback of the SDK, and an account of where it could not act."""

from collections.abc import Callable

import anyio.to_thread
from claude_agent_sdk import HookContext, HookInput, HookJSONOutput, HookMatcher

from auditor.live.faults import reporting
from auditor.live.feedback import objections
from auditor.live.gate import NOT_SENT_BACK, Decision, Gate
from auditor.model.audit import Audit

# The SDK stops reading from the CLI, callbacks included, while 100 messages wait for a slow caller.
_TIMEOUT_S = 24 * 3600
_NO_STOP = "the SDK did not call the gate, as happens in a turn that a background command starts under query()"


class StopCallback:
    def __init__(self, gate: Gate, report_fault: Callable[[str], None]) -> None:
        self._gate = gate
        self._report_fault = report_fault
        self._decisions: dict[str, Decision] = {}
        self._failed = False
        self._blocks = 0

    def matcher(self) -> HookMatcher:
        return HookMatcher(hooks=[self._on_stop], timeout=_TIMEOUT_S)

    def explain(self, audit: Audit) -> list[str]:
        """Notes for a run that the gate let through although it should not have ended so."""
        if audit.report is None:
            return [f"{NOT_SENT_BACK}the run ended without a report ({audit.ending.replace('_', ' ')})"]
        if not objections(audit, self._gate.fail_on):
            return []
        decision = self._decisions.get(audit.id)
        if decision and decision.obstacle:
            return [NOT_SENT_BACK + decision.obstacle]
        if decision and not decision.feedback and decision.audit.report == audit.report:
            return [NOT_SENT_BACK + "the report holds on the CLI's transcript, which has more of the session"]
        return [NOT_SENT_BACK + ("the gate failed" if self._failed else _NO_STOP)]

    async def _on_stop(self, payload: HookInput, _call_id: str | None, _context: HookContext) -> HookJSONOutput:
        decision, self._failed = None, True
        self._blocks = self._blocks if payload.get("stop_hook_active") else 0
        with reporting("the gate could not audit the report", self._report_fault):
            decision = await anyio.to_thread.run_sync(self._gate.review, {**payload, "earlier_blocks": self._blocks})
            self._failed = False
        if decision is None:
            return {}
        self._decisions[decision.audit.id] = decision
        self._blocks += bool(decision.feedback)
        return {"decision": "block", "reason": decision.feedback} if decision.feedback else {}
