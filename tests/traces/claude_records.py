"""Single rows of a Claude transcript or stream, for tests that need more control than a scenario gives."""

from uuid import uuid4

from auditor.traces import read_records


def user(content, **fields):
    return {"type": "user", "message": {"role": "user", "content": content}, **fields}


def assistant(block, message_id=None, stop=None, tokens=(100, 20), **fields):
    message = {"id": message_id or f"msg_{uuid4().hex}", "role": "assistant", "model": "claude-sonnet-4-5"}
    message |= {"content": [block], "stop_reason": stop}
    message |= {"usage": {"input_tokens": tokens[0], "output_tokens": tokens[1]}}
    return {"type": "assistant", "message": message, **fields}


def says(text, **fields):
    return assistant({"type": "text", "text": text}, **fields)


def call(call_id, name, arguments, **fields):
    return assistant({"type": "tool_use", "id": call_id, "name": name, "input": arguments}, **fields)


def answer(call_id, text, is_error=False, **fields):
    return user([{"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": is_error}], **fields)


def bash(call_id, command, output="", **fields):
    return [call(call_id, "Bash", {"command": command}, **fields), answer(call_id, output, **fields)]


def system(subtype, **fields):
    return {"type": "system", "subtype": subtype, **fields}


def result(text="", **fields):
    return {"type": "result", "subtype": "success", "is_error": False, "num_turns": 1, "result": text, **fields}


def transcript(*rows, session="s1"):
    return [{"sessionId": session, "isSidechain": False, "cwd": "/repo", "uuid": str(uuid4())} | row for row in rows]


def stream(*rows, session="s1"):
    return [{"session_id": session, "uuid": str(uuid4())} | row for row in (system("init", cwd="/repo"), *rows)]


def at(second):
    return f"2026-01-01T00:00:{second:02}Z"


def session_of(rows):
    (session,) = read_records(rows, "test")
    return session


def reports(session):
    return [[report.text for report in run.reports] for run in session.runs]
