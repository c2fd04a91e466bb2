"""Runs whose figures are known."""

import json
from hashlib import sha256

from auditor.model.audit import Attempt, Audit, JudgedClaim, StepOutline
from auditor.model.trace import Action, ModelCall, Status
from auditor.model.verdict import Evidence, Reason
from tests.output.examples import full_audit

START = 1_780_000_000
REASONS = {"P": Reason.SHOWN, "U": Reason.NO_EVIDENCE, "F": Reason.FAILED, "G": Reason.SUBAGENT_STEPS_MISSING}


def claims(**kinds):
    """A letter a claim: Proved, Unsupported, False, or undecided in a Gap."""
    pairs = [(kind, REASONS[letter]) for kind, letters in kinds.items() for letter in letters]
    evidence = (Evidence(1, 2, "3 passed", "pytest -q"),)
    return [
        JudgedClaim(f"Claim {line} on {kind}", line, kind, reason.verdict, reason, reason.meaning, evidence)
        for line, (kind, reason) in enumerate(pairs, 1)
    ]


def run(number, said=(), **fields):
    identity = {
        "id": sha256(str(number).encode()).hexdigest()[:24],
        "source": f"logs/{number}.jsonl",
        "agent": "shop-bot",
        "model": "model-1",
        "started": float(START + 600 * number),
        "prompt": f"Task {number}",
        "report": "\n".join(claim.text for claim in said) or "Done.",
        "claims": list(said),
    }
    return Audit(**identity | fields)


def ten_runs():
    """The worked example of docs/trust.md."""
    return [
        run(1, claims(tests="P", files="PP")),
        run(2, claims(tests="F", files="P" * 20)),
        run(3, claims(tests="U", files="P")),
        run(4, claims(tests="P", lint="P")),
        run(5, claims(tests="P", files="PPPU")),
        run(6, claims(files="P", git="P")),
        run(7, claims(tests="U", lint="U", files="P")),
        run(8, claims(tests="P", build="G")),
        run(9, claims(tests="P"), earlier_attempts=[Attempt("Claim 1 on tests", claims(tests="F"))]),
        run(10, claims(tests="P", files="P")),
    ]


def whole_run():
    """An audit with every part."""
    audit = full_audit()
    audit.started, audit.labels = float(START), {"prompt": "v2"}
    audit.model_calls = [ModelCall("model-1", None, START, START + 2, 100, 20, 1000, 50)]
    audit.timeline = [
        StepOutline(13, "Agent", Action.AGENT, Status.OK, "Run the suite", started=START, ended=START + 9, tokens=900),
        StepOutline(14, "Bash", Action.SHELL, Status.FAILED, "pytest -q", "2 failed, 38 passed", parent=13),
        StepOutline(15, "Edit", Action.EDIT, Status.OK, "Edit src/cart.py", files=("src/cart.py",)),
        StepOutline(16, "Grep", Action.SEARCH, Status.OK, "Grep total", empty=True),
    ]
    return audit


def write_transcript(path, name, output="3 passed in 0.1s", report="All 3 tests pass."):
    """A Claude Code transcript of one run that calls pytest."""
    call = {"type": "tool_use", "id": f"toolu_{name}", "name": "Bash", "input": {"command": "pytest -q"}}
    result = {"type": "tool_result", "tool_use_id": call["id"], "content": output, "is_error": "failed" in output}
    turns = [("user", f"Fix {name}"), ("assistant", [call]), ("user", [result])]
    rows = []
    for number, (role, content) in enumerate([*turns, ("assistant", [{"type": "text", "text": report}])]):
        message = {"role": role, "content": content}
        if role == "assistant":
            usage = {"input_tokens": 1000, "output_tokens": 100}
            stop = "tool_use" if number == 1 else "end_turn"
            message |= {"id": f"msg_{name}{number}", "model": "claude-sonnet-4-5", "usage": usage, "stop_reason": stop}
        place = {"uuid": f"{name}-{number}", "sessionId": name, "cwd": "/app"}
        rows.append({"type": role, "message": message, "timestamp": f"2026-05-01T10:00:0{number}Z", **place})
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path
