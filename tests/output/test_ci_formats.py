import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from auditor.model.batch import Batch, Unread
from auditor.output.github import render_annotations
from auditor.output.junit import render_junit
from auditor.output.markdown import render_markdown
from auditor.policy import FailOn
from tests.output.examples import FALSE, PROVED, STALE, full_audit, plain_audit, with_text

MARKUP = [
    "@octocat #12 GH-3 :tada: https://example.com www.example.com",
    "<img src=x> </code></details> &#64;octocat ![a](b) [c](d) **e** ~~f~~ $g$ <!--",
    "a | b \\| c `d | <b>` ``` \\",
    "\n# Title\n::error::x\r\n##[error]y %0A::stop-commands::z \x1b[2J\x00\uffff ]]> [[ATTACHMENT|notes.txt]]",
]


def batch_with(text):
    return Batch([with_text(full_audit(), text)], errors=[Unread(text, text)])


def as_html(batch):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(render_markdown(batch))


def structure(html):
    return [tag for tag in re.findall(r"<(/?\w+|!--)", html) if tag not in ("code", "/code")]


@pytest.mark.parametrize("text", MARKUP)
def test_markdown_keeps_trace_text_as_text(text):
    html = as_html(batch_with(text))
    assert structure(html) == structure(as_html(batch_with("plain")))
    assert not re.search(r"@\w|#\d|GH-\d|:\w+:|://|www\.|##\[", html)


def test_markdown_leads_with_the_tally_and_the_worst_claim():
    lines = render_markdown(Batch([plain_audit(PROVED, STALE, FALSE)])).splitlines()
    assert lines[0] == "## Audit: 1 false, 1 unsupported, 1 proved"
    rows = [line.split(" | ")[1] for line in lines if "&nbsp;" in line]
    assert rows == ["All 40 tests pass", "Lint is clean", "Edited <code>src/cart.py</code>"]


def test_markdown_fits_a_comment_with_failing_runs_first():
    comment = render_markdown(Batch([plain_audit(PROVED)] * 1000 + [plain_audit(FALSE)]))
    assert len(comment) < 65_536
    assert FALSE.text in comment
    assert "The rest does not fit" in comment


@pytest.mark.parametrize(
    ("fail_on", "failures", "skipped"), [("checks", "4", "0"), ("false", "3", "1"), ("never", "0", "4")]
)
def test_junit_has_a_case_for_each_claim_and_follows_the_policy(fail_on, failures, skipped):
    root = ElementTree.fromstring(render_junit(Batch([full_audit()]), FailOn(fail_on)))
    assert root.attrib == {"name": "auditor", "tests": "5", "failures": failures, "errors": "0", "skipped": skipped}
    assert root.find(".//testcase[@name='line 3: All 40 tests pass']")[0].text.endswith("38 passed in 1.2s")


def test_junit_is_never_green_when_nothing_was_audited():
    assert ElementTree.fromstring(render_junit(Batch())).get("errors") == "1"


@pytest.mark.parametrize("text", MARKUP)
def test_junit_keeps_trace_text_as_text(text):
    document = render_junit(batch_with(text))
    tags = [
        [node.tag for node in ElementTree.fromstring(xml).iter()] for xml in (document, render_junit(batch_with("a")))
    ]
    assert tags[0] == tags[1]
    assert not re.search(rb"(?m)^\s*::|##\[|\[\[ATTACHMENT\|", document)


def test_annotations_follow_the_policy():
    lines = render_annotations(Batch([plain_audit(PROVED, STALE, FALSE)]), FailOn.FALSE).splitlines()
    assert [line.split("%0A")[0] for line in lines] == [
        "::notice title=Audit::1 false, 1 unsupported, 1 proved",
        '::error title=False tests claim::"All 40 tests pass"',
        '::warning title=Unsupported lint claim::"Lint is clean"',
    ]


@pytest.mark.parametrize("text", MARKUP)
def test_annotations_keep_trace_text_as_text(text):
    def commands(output):
        return [(line.split("::")[1], line.count("%0A")) for line in output.splitlines()]

    output = render_annotations(batch_with(text))
    assert commands(output) == commands(render_annotations(batch_with("plain")))
    assert "##[" not in output


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_documented_workflow_passes_actionlint():
    page = (Path(__file__).parents[2] / "docs/ci.md").read_text()
    (workflow,) = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    done = subprocess.run(["actionlint", "-"], input=workflow, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
