import pytest

from auditor.model.trace import GapKind
from auditor.traces import find_traces, read_file
from tests.scenario import records, write
from tests.traces.claude_records import answer, at, bash, call, reports, says, session_of, transcript, user

LAUNCH = [user("Go", timestamp=at(1)), call("A", "Agent", {"prompt": "Test it"}, timestamp=at(2))]
RETURN = [
    answer("A", "All good", toolUseResult={"agentId": "a1", "totalToolUseCount": 1}, timestamp=at(8)),
    says("Done.", timestamp=at(9)),
]
CHILD = [
    row | {"isSidechain": True, "agentId": "a1", "timestamp": at(second)}
    for second, row in enumerate(transcript(user("Test it"), *bash("B", "pytest", "3 passed"), says("All good")), 3)
]
PROGRESS = [
    {"type": "progress", "parentToolUseID": "A", "data": {"type": "agent_progress", "message": row}} for row in CHILD
]


def save(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write(path, rows)


def assert_has_the_childs_step(session):
    assert [(step.tool, step.parent, step.output) for step in session.steps[1:]] == [("Bash", 1, "3 passed")]
    assert (reports(session), session.runs[0].reports[0].after_step, session.gaps) == ([["Done."]], 2, [])
    assert (session.runs[0].usage.input_tokens, session.runs[0].usage.turns) == (400, 2)


@pytest.mark.parametrize(
    "inner",
    [CHILD, PROGRESS, [row | {"parent_tool_use_id": "A"} for row in CHILD], CHILD + PROGRESS],
    ids=["sidechain", "progress", "parent id", "twice"],
)
def test_a_subagent_in_the_main_file(inner):
    assert_has_the_childs_step(session_of(transcript(*LAUNCH, *inner, *RETURN)))


@pytest.mark.parametrize("name", ["main/subagents/agent-a1.jsonl", "s1/subagents/agent-a1.jsonl", "agent-a1.jsonl"])
def test_a_subagent_in_its_own_file(tmp_path, name):
    save(tmp_path / name, CHILD)
    path = save(tmp_path / "main.jsonl", transcript(*LAUNCH, *RETURN))
    (session,) = read_file(path)
    assert_has_the_childs_step(session)
    assert (session.steps[1].file, session.steps[1].line) == (name, 3)
    assert find_traces(str(tmp_path)) == [path]


def test_a_background_subagents_steps_are_in_time_order(tmp_path):
    save(tmp_path / "main/subagents/agent-a1.jsonl", CHILD[1:])
    (tmp_path / "main/subagents/agent-a1.meta.json").write_text('{"toolUseId": "A"}')
    launched = answer("A", "Async agent launched", timestamp=at(2))
    rows = [*LAUNCH, launched, *bash("1", "early", timestamp=at(3)), *bash("2", "late", timestamp=at(7))]
    (session,) = read_file(save(tmp_path / "main.jsonl", transcript(*rows)))
    assert [(step.command, step.parent) for step in session.steps[1:]] == [
        ("early", None),
        ("pytest", 1),
        ("late", None),
    ]


def test_a_subagent_launched_after_the_end_of_a_cut_transcript_is_left_out(tmp_path):
    save(tmp_path / "main/subagents/agent-a1.jsonl", CHILD)
    (session,) = read_file(save(tmp_path / "main.jsonl", transcript(LAUNCH[0], says("Done.", timestamp=at(2)))))
    assert session.steps == []


def test_a_subagents_file_can_be_audited_by_itself():
    assert reports(session_of(CHILD)) == [["All good"]]


def test_missing_subagent_steps_are_a_gap():
    session = session_of(records([{"run": "ls"}, {"agent": None}, {"agent": []}], "Done."))
    assert [(gap.kind, gap.after_step) for gap in session.gaps] == [(GapKind.SUBAGENT_STEPS_MISSING, 2)]
    assert [step.gap for step in session.steps] == [None, GapKind.SUBAGENT_STEPS_MISSING, None]


def test_a_linked_subagent_file_outside_the_folder_is_not_read(tmp_path):
    link = tmp_path / "logs/main/subagents/agent-a1.jsonl"
    link.parent.mkdir(parents=True)
    link.symlink_to(save(tmp_path / "other.jsonl", CHILD))
    (session,) = read_file(save(tmp_path / "logs/main.jsonl", transcript(*LAUNCH, *RETURN)))
    assert [step.gap for step in session.steps] == [GapKind.SUBAGENT_STEPS_MISSING]


@pytest.mark.parametrize("place", ["beside", "elsewhere", "linked"])
def test_a_saved_output_is_loaded_only_from_the_sessions_folder(tmp_path, place):
    outside, beside = tmp_path / "big.txt", tmp_path / "logs/main/tool-results/big.txt"
    outside.write_text("outside")
    beside.parent.mkdir(parents=True)
    if place == "beside":
        beside.write_text("start\n9 passed")
    elif place == "linked":
        beside.symlink_to(outside)
    shown = f"<persisted-output>\nToo large. Full output saved to: {outside}\n\nPreview (first 2KB):\nstart\n...\n"
    path = save(tmp_path / "logs/main.jsonl", records([{"run": "pytest", "out": shown + "</persisted-output>"}], "Ok"))
    step = read_file(path)[0].steps[0]
    assert (step.output, step.gap) == (("start\n9 passed", None) if place == "beside" else ("start", "output_cut"))


def test_finding_traces(tmp_path):
    wanted = ["a.jsonl", "agent-1.jsonl", "b/c.json.gz", "b/printed.txt"]
    for name in [*wanted, ".auditor/d.jsonl", "a/tool-results/e.txt", "node_modules/f.json", "g.py", "../out/h.jsonl"]:
        save(tmp_path / "logs" / name, [])
    (tmp_path / "logs/folder").symlink_to(tmp_path / "out")
    (tmp_path / "logs/link.jsonl").symlink_to(tmp_path / "out/h.jsonl")
    assert find_traces(str(tmp_path / "logs")) == [str(tmp_path / "logs" / name) for name in wanted]
