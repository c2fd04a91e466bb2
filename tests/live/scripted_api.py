"""A Messages API on 127.0.0.1 that answers from a script, so that the real CLI runs real tools without a model."""

import json
import threading
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

OUT_OF_SCRIPT = "Nothing more to add."


def call(tool, **arguments):
    return {"type": "tool_use", "name": tool, "input": arguments}


def bash(command, **arguments):
    return call("Bash", command=command, **arguments)


def delegate(marker, background=False):
    """Start a subagent that follows the script kept under `marker`."""
    task = {"description": "Help", "prompt": f"{marker} Help out.", "subagent_type": "general-purpose"}
    return call("Agent", **task, run_in_background=background)


class ScriptedApi(ThreadingHTTPServer):
    """Each turn of a script is a text, a tool call, a list of those, or an HTTP status to fail with from then on."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.main = []
        self.subagents = {}
        self.requests = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    def script(self, *turns, **subagents):
        self.main = list(turns)
        self.subagents = {marker: list(script) for marker, script in subagents.items()}

    def next_turn(self, request):
        self.requests.append(request)
        opening = json.dumps(request["messages"][0])
        script = next((turns for marker, turns in self.subagents.items() if f"{marker} Help" in opening), self.main)
        if not script:
            return OUT_OF_SCRIPT
        return script[0] if isinstance(script[0], int) else script.pop(0)

    def handle_error(self, request, client_address):
        """A CLI that a test stops hangs up in mid-answer."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        turn = self.server.next_turn(request)
        if isinstance(turn, int):
            error = {"type": "error", "error": {"type": "api_error", "message": "scripted failure"}}
            self._answer(turn, "application/json", json.dumps(error))
            return
        events = _events(request["model"], turn if isinstance(turn, list) else [turn])
        self._answer(
            200, "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        )

    def _answer(self, status, content_type, body):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def _events(model, blocks):
    usage = {"input_tokens": 100, "output_tokens": 1}
    message = {"id": _fresh("msg"), "type": "message", "role": "assistant", "model": model, "content": []}
    yield {"type": "message_start", "message": {**message, "stop_reason": None, "stop_sequence": None, "usage": usage}}
    for index, block in enumerate(blocks):
        if isinstance(block, str):
            start, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": block}
        else:
            start = {**block, "id": _fresh("toolu"), "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    stop = "end_turn" if all(isinstance(block, str) for block in blocks) else "tool_use"
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": stop, "stop_sequence": None},
        "usage": {"output_tokens": 20},
    }
    yield {"type": "message_stop"}


def _fresh(prefix):
    return f"{prefix}_{uuid.uuid4().hex[:12]}"
