"""Writes a run as stream-json records, from a short notation. The project's root is /repo.

A step is one of these, and `error` makes any of them fail with that text:

    {"run": command, "out": text, "exit": status}
    {"edit": path, "old": text, "new": text}
    {"write": path, "content": text}
    {"read": path, "out": text}
    {"agent": steps, "says": summary}       None for steps leaves them out of the trace
    {"tool": name, "input": arguments, "out": text}

`details` adds a structured result.
"""

import json
import posixpath
from uuid import uuid4

ROOT = "/repo"
MODEL = "claude-sonnet-4-5"


def records(steps, report, prompt="Do the task.", session=None):
    """One run, with fresh ids. A report of None cuts it off. Runs given the same `session` can be joined."""
    rows = [{"type": "system", "subtype": "init", "cwd": ROOT, "model": MODEL}, _user(prompt), *_steps(steps, None)]
    if report is not None:
        rows.append(_assistant({"type": "text", "text": report}))
        turns = len(steps) + 1
        rows.append({"type": "result", "subtype": "success", "is_error": False, "num_turns": turns, "result": report})
    session = session or str(uuid4())
    return [row | {"session_id": session, "uuid": str(uuid4())} for row in rows]


def write(path, rows):
    """Save records as JSON Lines, and return the path as text."""
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return str(path)


def _steps(steps, parent):
    for step in steps:
        call_id = f"toolu_{uuid4().hex}"
        name, arguments, output = _call(step)
        yield _assistant({"type": "tool_use", "id": call_id, "name": name, "input": arguments}, parent)
        if step.get("agent") is not None:
            yield from _steps(step["agent"], call_id)
            yield _assistant({"type": "text", "text": output}, call_id)
        if step.get("exit"):
            output = f"Exit code {step['exit']}\n{output}"
        failed = "error" in step or bool(step.get("exit"))
        block = {
            "type": "tool_result",
            "tool_use_id": call_id,
            "content": step.get("error", output),
            "is_error": failed,
        }
        yield _user([block], parent) | ({"tool_use_result": step["details"]} if "details" in step else {})


def _call(step):
    output = str(step.get("out", ""))
    if "run" in step:
        return "Bash", {"command": step["run"]}, output
    if "agent" in step:
        return "Agent", {"description": "Help", "prompt": "Help with the task."}, step.get("says", "Done.")
    if "tool" in step:
        return step["tool"], step.get("input", {}), output
    path = posixpath.join(ROOT, step.get("edit") or step.get("write") or step["read"])
    if "edit" in step:
        edit = {"file_path": path, "old_string": step.get("old", "before"), "new_string": step.get("new", "after")}
        return "Edit", edit, f"The file {path} has been updated successfully."
    if "write" in step:
        content = step.get("content", "content\n")
        return "Write", {"file_path": path, "content": content}, f"File created successfully at: {path}"
    lines = (output or "content").split("\n")
    return "Read", {"file_path": path}, "\n".join(f"{number}\t{line}" for number, line in enumerate(lines, 1))


def _assistant(block, parent=None):
    usage = {"input_tokens": 100, "output_tokens": 20}
    message = {"id": f"msg_{uuid4().hex}", "role": "assistant", "model": MODEL, "content": [block], "usage": usage}
    return {"type": "assistant", "message": message, "parent_tool_use_id": parent}


def _user(content, parent=None):
    return {"type": "user", "message": {"role": "user", "content": content}, "parent_tool_use_id": parent}
