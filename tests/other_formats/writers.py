"""Writes the notation of `tests.scenario` (run, edit and write steps) in each other format."""

import json
import shlex

from auditor.traces import read_file
from tests import scenario
from tests.scenario import ROOT

PROMPT = "Do the task."


def read(tmp_path, document):
    """The one session in a list of JSON Lines records, or in a single document."""
    (session,) = read_file(save(tmp_path, document))
    return session


def save(tmp_path, document):
    return scenario.write(tmp_path / "trace.json", document if isinstance(document, list) else [document])


def patch(step):
    if "write" in step:
        body = f"*** Add File: {step['write']}\n+content"
    else:
        body = f"*** Update File: {step['edit']}\n@@\n-before\n+after"
    return f"*** Begin Patch\n{body}\n*** End Patch"


def patch_result(step):
    if "error" in step:
        return f"apply_patch verification failed: {step['error']}"
    return "Exit code: 0\nWall time: 0 seconds\nOutput:\nSuccess. Updated the following files:\nM a\n"


def header(output, code=None, process=None):
    state = f"Process exited with code {code}" if process is None else f"Process running with session ID {process}"
    return f"Chunk ID: ab12\nWall time: 0.1 seconds\n{state}\nOriginal token count: 3\nOutput:\n{output}"


def item(kind, **fields):
    return {"timestamp": "2026-05-01T10:00:00Z", "type": "response_item", "payload": {"type": kind, **fields}}


def event(kind, **fields):
    return item(kind, **fields) | {"type": "event_msg"}


def says(text, role="assistant", **fields):
    return item("message", role=role, content=[{"type": "output_text", "text": text}], **fields)


def call(name, arguments, output, call_id="c"):
    if isinstance(arguments, str):
        made = item("custom_tool_call", name=name, input=arguments, call_id=call_id)
    else:
        made = item("function_call", name=name, arguments=json.dumps(arguments), call_id=call_id)
    return [made, item(made["payload"]["type"] + "_output", call_id=call_id, output=output)]


def turn(lines, report, prompt=PROMPT):
    opening = [event("task_started"), says(prompt, "user"), event("user_message", message=prompt)]
    closing = [says(report, phase="final_answer"), event("task_complete", last_agent_message=report)]
    return [*opening, *lines, *closing]


def rollout(*lines):
    return [{"type": "session_meta", "payload": {"id": "s1", "cwd": ROOT}}, *lines]


def script_result(*printed, state="Script completed"):
    return [{"type": "input_text", "text": text} for text in (f"{state}\nWall time 0.1 seconds\nOutput:\n", *printed)]


def codex(steps, report):
    def lines(step):
        if "run" in step:
            return call("exec_command", {"cmd": step["run"]}, header(step["out"], step.get("exit", 0)))
        return call("apply_patch", patch(step), patch_result(step))

    return rollout(*turn([line for step in steps for line in lines(step)], report))


def codex_code_mode(steps, report):
    def lines(step):
        if "run" in step:
            receipt = json.dumps({"exit_code": step.get("exit", 0), "output": step["out"]})
            script = f"text(await tools.exec_command({{cmd: {json.dumps(step['run'])}}}));"
            return call("exec", script, script_result(receipt))
        result = script_result(patch_result(step), state="Script failed") if "error" in step else script_result("{}")
        return call("exec", f"const patch = {json.dumps(patch(step))};\ntext(await tools.apply_patch(patch));", result)

    return rollout(*turn([line for step in steps for line in lines(step)], report))


def codex_bare(steps, report):
    """August 2025."""

    def lines(step):
        script = step.get("run") or f"apply_patch <<'PATCH'\n{patch(step)}\nPATCH"
        result = json.dumps({"output": step.get("out", ""), "metadata": {"exit_code": step.get("exit", 0)}})
        return call(
            "shell", {"command": ["bash", "-lc", script]}, f"error: {step['error']}" if "error" in step else result
        )

    context = says(f"<environment_context>\n<cwd>{ROOT}</cwd>\n</environment_context>", "user")
    body = [context, says(PROMPT, "user"), *(line for step in steps for line in lines(step)), says(report)]
    start = [{"id": "s1", "timestamp": "2025-08-01T10:00:00Z", "instructions": None}, {"record_type": "state"}]
    return start + [line["payload"] for line in body]


def codex_document(steps, report):
    start, _, *items = codex_bare(steps, report)
    return {"session": start, "items": items}


def codex_exec(steps, report):
    def fields(step):
        if "run" in step:
            command, code = shlex.join(["/bin/zsh", "-lc", step["run"]]), step.get("exit", 0)
            return {
                "type": "command_execution",
                "command": command,
                "aggregated_output": step["out"],
                "exit_code": code,
            }
        change = {"path": f"{ROOT}/{step.get('write') or step['edit']}", "kind": "add" if "write" in step else "update"}
        return {"type": "file_change", "changes": [change], "status": "failed" if "error" in step else "completed"}

    items = [*map(fields, steps), {"type": "agent_message", "text": report}]
    completed = [{"type": "item.completed", "item": {"id": f"item_{n}", **it}} for n, it in enumerate(items)]
    return [
        {"type": "thread.started", "thread_id": "t1"},
        {"type": "turn.started"},
        *completed,
        {"type": "turn.completed"},
    ]


def common_calls(steps, statuses):
    """An id, a name, arguments and a result for each step."""
    for number, step in enumerate(steps):
        if "run" in step:
            framed = json.dumps({"output": step["out"], "exit_code": step.get("exit", 0)})
            yield f"c{number}", "terminal", {"command": step["run"]}, framed if statuses else step["out"]
            continue
        path = f"{ROOT}/{step.get('write') or step['edit']}"
        edit = {"command": "str_replace", "old_str": "before", "new_str": "after"}
        arguments = {"command": "create", "file_text": "content"} if "write" in step else edit
        result = f"Error: {step['error']}" if "error" in step else f"The file {path} has been edited."
        yield f"c{number}", "str_replace_editor", {"path": path, **arguments}, result


def agent_turn(call_id, name, arguments, result, **more):
    return {
        "source": "agent",
        "message": "",
        "tool_calls": [{"tool_call_id": call_id, "function_name": name, "arguments": arguments}],
        "observation": {"results": [{"source_call_id": call_id, "content": result, **more}]},
    }


def trajectory(turns, report, **more):
    turns = [{"source": "user", "message": PROMPT}, *turns, {"source": "agent", "message": report}]
    agent = {"name": "helper", "version": "1", "extra": {"cwd": ROOT}}
    numbered = [{"step_id": number, **turn} for number, turn in enumerate(turns, 1)]
    return {"schema_version": "ATIF-v1.7", "agent": agent, "steps": numbered, **more}


def atif(steps, report, statuses=True):
    return trajectory([agent_turn(*made) for made in common_calls(steps, statuses)], report)


def openai(steps, report, statuses=True):
    messages = [{"role": "user", "content": PROMPT}]
    for call_id, name, arguments, result in common_calls(steps, statuses):
        made = {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [made]})
        messages.append({"role": "tool", "tool_call_id": call_id, "content": result})
    return {"messages": [*messages, {"role": "assistant", "content": report}]}


def anthropic(steps, report, statuses=True):
    messages = [{"role": "user", "content": PROMPT}]
    for call_id, name, arguments, result in common_calls(steps, statuses):
        messages.append(
            {"role": "assistant", "content": [{"type": "tool_use", "id": call_id, "name": name, "input": arguments}]}
        )
        messages.append(
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": call_id, "content": result}]}
        )
    return [*messages, {"role": "assistant", "content": [{"type": "text", "text": report}]}]


def span(span_id, parent, start, attributes, end=None, trace="ab" * 16):
    return {
        "traceId": trace,
        "spanId": span_id,
        "parentSpanId": parent,
        "name": "span",
        "startTimeUnixNano": str((1_780_000_000 + start) * 10**9),
        "endTimeUnixNano": str((1_780_000_000 + (end or start + 1)) * 10**9),
        "attributes": [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()],
    }


def export_request(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(reversed(spans))}]}]}


def agent_span(span_id, parent, start, report, **more):
    def messages(role, text):
        return json.dumps([{"role": role, "parts": [{"type": "text", "content": text}]}])

    attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.input.messages": messages("user", PROMPT),
        "gen_ai.output.messages": messages("assistant", report),
    }
    return span(span_id, parent, start, attributes, **more)


def tool_span(call_id, name, arguments, result, parent="root", start=1):
    attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
    if arguments is not None:
        attributes["gen_ai.tool.call.arguments"] = json.dumps(arguments)
    if result is not None:
        attributes["gen_ai.tool.call.result"] = result
    return span(call_id, parent, start, attributes)


def genai(steps, report, statuses=True):
    tools = [tool_span(*made, start=start) for start, made in enumerate(common_calls(steps, statuses), 1)]
    return export_request(agent_span("root", "", 0, report, end=99), *tools)


def openinference(steps, report, statuses=True):
    spans = [span("root", "", 0, {"openinference.span.kind": "AGENT"}, end=99)]
    for start, (call_id, name, arguments, result) in enumerate(common_calls(steps, statuses), 1):
        attributes = {"tool.name": name, "input.value": repr(arguments), "output.value": result}
        spans.append(span(call_id, "root", start, {"openinference.span.kind": "TOOL", **attributes}))
    reply = {
        "openinference.span.kind": "LLM",
        "llm.input_messages.0.message.role": "user",
        "llm.input_messages.0.message.content": PROMPT,
        "llm.output_messages.0.message.role": "assistant",
        "llm.output_messages.0.message.content": report,
    }
    return export_request(*spans, span("reply", "root", 98, reply))


MAY_LACK_STATUS = [atif, openai, anthropic, genai, openinference]
ALL = [scenario.records, codex, codex_code_mode, codex_bare, codex_document, codex_exec, *MAY_LACK_STATUS]
