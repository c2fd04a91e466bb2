import gzip
import io
import json
import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from auditor.model.trace import GapKind, NotATraceError, Status, TraceError
from auditor.traces import limits, read_file, read_records
from tests.scenario import records

STEPS = [{"edit": "é.py"}, {"run": "pytest", "out": 'a\u2028b {"x": 1}\n3 passed'}, {"agent": [{"read": "b.py"}]}]
ROWS = records(STEPS, "Tests pass ✅")
LINES = [json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in ROWS]
TEXT = "\n".join(LINES) + "\n"
NOISE = ["", "[INFO] start", '{"level": "info", "message": "hi", "type": 5}', 'warn: got {"type": "as', "{x}", "42"]

FORMS = {
    "no last newline": TEXT.strip().encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "utf-8 mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "gzip": gzip.compress(TEXT.encode()),
    "gzip utf-16": gzip.compress(TEXT.encode("utf-16")),
    "array": json.dumps(ROWS).encode(),
    "array after a log line": b"starting\n" + json.dumps(ROWS).encode(),
    "indented array": json.dumps(ROWS, indent=2).encode("utf-8-sig"),
    "indented array and a log line": json.dumps(ROWS, indent=2).encode() + b"\ndone\n",
    "array of lines": ("[\n" + ",\n".join(LINES) + "\n]").encode(),
    "indented records": "\r\n".join(json.dumps(row, indent=2) for row in ROWS).encode(),
    "log lines": "\n".join(line for row in LINES for line in (*NOISE, row)).encode(),
    "timestamps": "".join(f"2026-01-01T00:00:00Z {line}\n" for line in LINES).encode(),
    "colour": "".join(f"\x1b[1m{line}\x1b[0m\n" for line in LINES).encode(),
    "colour in the report": TEXT.replace("Tests pass", r"\u001b[32mTests pass\u001b[0m").encode(),
    "numbers rewritten": TEXT.replace(":100,", ":100.0,").replace(":20}", ':"20"}').encode(),
    "glued": "".join(LINES).encode(),
    "nul runs": TEXT.replace("\n", "\n\0\0\0").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "trace"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_file(str(path))

    return read


def essence(sessions):
    (session,) = sessions
    runs = [(run.id, run.prompt, run.usage, [report.text for report in run.reports]) for run in session.runs]
    return [replace(step, line=None) for step in session.steps], runs, session.gaps


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_result(read, form):
    assert essence(read(FORMS[form])) == essence(read_records(ROWS, "clean"))


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FORMS["gzip"])))
    assert essence(read_file("-")) == essence(read_records(ROWS, "clean"))


@pytest.mark.parametrize("form", ["indented array", "indented records", "log lines"])
def test_a_steps_line_is_where_its_result_starts(read, form):
    line = read(FORMS[form])[0].steps[1].line
    assert b'"user"' in b"".join(FORMS[form].split(b"\n")[line - 1 : line + 1])


@pytest.mark.parametrize("torn", [LINES[5][:70], LINES[5][70:], LINES[5][:70] + "\0\0\0"])
def test_a_torn_record_is_a_gap(read, torn):
    (session,) = read("\n".join([*LINES[:5], torn, *LINES[6:]]))
    assert [(gap.kind, gap.line, gap.after_step) for gap in session.gaps] == [(GapKind.DAMAGED_LINE, 6, 2)]
    assert (session.steps[1].status, len(session.steps)) == (Status.NO_RESULT, 4)


def test_a_record_written_over_a_tear_is_recovered_wherever_the_tear_is(read):
    for length in range(1, len(LINES[5])):
        (session,) = read("\n".join([*LINES[:5], LINES[5][:length] + LINES[6], *LINES[7:]]))
        assert (len(session.steps), [gap.line for gap in session.gaps]) == (4, [6]), LINES[5][:length]


def test_a_message_glued_to_a_skipped_row_is_kept(read):
    (session,) = read("\n".join([*LINES[:6], '{"type":"stream_event","ev' + LINES[6], *LINES[7:]]))
    assert len(session.steps) == 4


@pytest.mark.parametrize("form", ["array", "indented array", "indented records"])
def test_a_cut_document_keeps_what_came_before(read, form):
    (session,) = read(FORMS[form][:-60])
    assert (len(session.steps), [gap.kind for gap in session.gaps]) == (4, [GapKind.DAMAGED_LINE])


@pytest.mark.parametrize(("bad", "shown"), [(rb"\ud83d", "?"), (b"\xff", "\ufffd")])
def test_text_that_is_not_unicode_costs_one_character(read, bad, shown):
    (session,) = read(TEXT.encode().replace(b"3 passed", b"3 passed" + bad))
    assert (session.steps[1].output[-9:], session.gaps) == ("3 passed" + shown, [])


@pytest.mark.parametrize(
    ("data", "error", "cause"),
    [
        (b"", NotATraceError, "empty"),
        (b" \n", NotATraceError, "empty"),
        (b"just words\n", NotATraceError, "not a trace"),
        (b'{"name": "app"}', NotATraceError, "not a trace"),
        (random.Random(1).randbytes(5000), NotATraceError, "not a trace"),
        (LINES[1][:50], NotATraceError, "line 1 is damaged"),
        (LINES[0] + "\n" + LINES[1][:50], TraceError, "line 2 is damaged"),
        (FORMS["gzip"][:-20], TraceError, "gzip data is damaged"),
        (gzip.compress(b" " * 40_000_000), TraceError, "expands more than"),
        (TEXT + '{"a":' * 5000 + "1" + "}" * 5000, TraceError, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_refusals_name_the_cause(read, data, error, cause):
    with pytest.raises(error, match=cause):
        read(data)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(TraceError, match="no such file"):
        read_file(str(tmp_path / "none"))
    with pytest.raises(TraceError, match="directory"):
        read_file(str(tmp_path))


@pytest.mark.parametrize(
    ("limit", "data"),
    [
        ("MAX_RECORD_BYTES", TEXT + "x" * 2000),
        ("MAX_UNPACKED_BYTES", FORMS["gzip"]),
        ("MAX_LINES_WITHOUT_RECORD", TEXT + "\n" * 2000),
    ],
    ids=["line", "unpacked", "no records"],
)
def test_limits(read, monkeypatch, limit, data):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(TraceError, match="over"):
        read(data)


def assert_is_consistent(sessions):
    for session in sessions:
        assert [step.number for step in session.steps] == list(range(1, len(session.steps) + 1))
        assert all(report.after_step <= run.last_step for run in session.runs for report in run.reports)


@pytest.mark.parametrize("form", ["crlf", "indented array", "glued"])
def test_damage_anywhere_never_crashes(read, form):
    chance = random.Random(form)
    for _ in range(200):
        data = bytearray(FORMS[form])
        start = chance.randrange(len(data))
        data[start : start + chance.choice([1, 40, 10_000])] = chance.randbytes(chance.randrange(3))
        try:
            assert_is_consistent(read(bytes(data)))
        except TraceError:
            assert start < len(data) / 4 or len(data) < 1500


def test_a_field_of_any_type_never_crashes():
    chance = random.Random(1)
    for _ in range(600):
        rows = json.loads(json.dumps(ROWS))
        holder = chance.choice(rows)
        while True:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.8):
                break
            holder = holder[key]
        holder[key] = chance.choice([None, -1, 10**400, 1.5, True, "", "x", [], [None], {}, {"type": []}])
        assert_is_consistent(read_records(rows, "test"))


def test_reading_a_transcript_imports_nothing_heavy(tmp_path):
    path = tmp_path / "trace"
    path.write_bytes(TEXT.encode())
    code = "import sys, auditor.traces; auditor.traces.read_file(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, check=True).stdout
    assert not {"claude_agent_sdk", "pydantic", "gzip", "auditor.traces.recovery"} & set(loaded.split())
