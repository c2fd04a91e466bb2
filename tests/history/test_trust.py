import json

import pytest

from auditor.history import record, short_id
from auditor.history.compare import Change
from auditor.history.statistics import difference, percentile, rank_shift, wilson
from auditor.history.trust import trust_of_audits
from auditor.model.audit import Finding
from auditor.model.trace import Usage
from auditor.output.trust import render_trust, render_trust_json
from tests.history.runs import claims, run, ten_runs

WORKED_EXAMPLE = """\
Trust in shop-bot: 10 runs with claims

  Trust        0.67 (95% interval 0.37 to 0.88)
  Trend        1.00 ✗ 0.50 1.00 0.88 1.00 0.33 1.00 ✗ 1.00 (newest last; ✗ false)
  Claims       36 proved, 4 unsupported, 2 false
  Reports      4 of 10 fully backed (40%)
  Silence      0 runs without claims
  Gaps         2% of claims (1) undecided because the trace is incomplete
  Omissions    0 runs left a failure unreported
  Cost         unknown

  Kind   Proved  Unsupported  False  Gaps
  tests       5            2      2     0
  lint        1            1      0     0
  files      29            1      0     0
  git         1            0      0     0
  build       0            0      0     1

  Always check: tests (4 of 9 not proved), lint (1 of 2 not proved)"""


def test_ten_known_runs_equal_the_calculation_by_hand_and_recording_again_changes_nothing(cli):
    record(ten_runs())
    status, first, _ = cli("trust", "--format", "json")
    figures = json.loads(first)
    assert status == 0
    assert [figures[key] for key in ("runs", "proved", "unsupported", "false", "gaps")] == [10, 36, 4, 2, 1]
    assert figures["trust"] == pytest.approx((1 + 0 + 1 / 2 + 1 + 7 / 8 + 1 + 1 / 3 + 1 + 0 + 1) / 10)
    assert figures["interval"] == pytest.approx([0.3714, 0.8755], abs=1e-4)
    assert figures["by_kind"]["tests"] == {"proved": 5, "unsupported": 2, "false": 2, "gaps": 0}
    assert figures["usage"]["cost_usd"] is None
    record(reversed(ten_runs()))
    assert cli("trust", "--format", "json")[1] == first
    assert render_trust_json(trust_of_audits(ten_runs() * 2)) + "\n" == first


def test_the_docs_show_what_the_terminal_shows(pytestconfig):
    assert render_trust(trust_of_audits(ten_runs())) == WORKED_EXAMPLE
    assert WORKED_EXAMPLE in (pytestconfig.rootpath / "docs/trust.md").read_text()


def test_each_agent_has_its_own_last_runs_and_silence_is_shown(cli):
    older = [run(-2), run(-1, claims(tests="F"))]
    audits = [*older, *ten_runs(), run(11), run(12, language_supported=False), run(13, claims(git="U"), agent="other")]
    record(audits)
    shop, other = json.loads(cli("trust", "-f", "json")[1])["groups"]
    assert (shop["runs"], shop["false"], shop["runs_without_claims"], shop["runs_left_out"]) == (10, 2, 2, 2)
    assert (other["name"], other["trust"], other["too_few_runs"]) == ("other", 0, True)
    text = cli("trust")[1]
    assert text == render_trust(trust_of_audits(audits)) + "\n"
    assert "the last 10 runs with claims, 2 older runs left out" in text
    assert "2 runs without claims; 1 report in a language that auditor cannot read" in text
    assert "too few runs to rely on" in text
    assert json.loads(cli("trust", "-f", "json", "--last", 0, "--agent", "shop-bot")[1])["runs"] == 11


def test_expectations_findings_and_code_claims_leave_the_score_alone():
    omission = Finding("unreported_failure", "pytest failed.")
    report = trust_of_audits([run(1, claims(tests="P", code="F"), expected=claims(files="FP"), findings=[omission])])
    assert (report.overall.trust, report.overall.false) == (1, 0)
    assert "1 proved, 0 unsupported, 1 false (not in the score)" in render_trust(report)
    assert "1 run left a failure unreported" in render_trust(report)


@pytest.mark.parametrize("said", [[], claims(tests="G")])
def test_no_decided_claim_is_no_score(said):
    report = trust_of_audits([run(1, said)])
    assert report.overall.trust is None
    assert "unknown" in render_trust(report)
    assert ("100% of claims" if said else "1 run without claims") in render_trust(report)


@pytest.mark.parametrize(
    ("audits", "minimum", "status", "reason"),
    [
        (ten_runs(), 0.67, 0, ""),
        (ten_runs(), 0.68, 1, "trust in shop-bot is 0.6708, below 0.68"),
        ([run(n, claims(tests="PPPPPPPUUU")) for n in range(7)], 0.7, 0, ""),
        (ten_runs()[:4], 0.1, 2, "too few runs"),
        ([run(n, claims(tests="PPG")) for n in range(5)], 0.1, 2, "33% of shop-bot's claims undecided"),
        ([run(n, claims(tests="PPPPPPPGGG")) for n in range(5)], 1, 0, ""),
        ([run(n) for n in range(9)], 0, 2, "too few runs"),
        ([], 0.5, 2, "no runs"),
        (ten_runs(), 80, 2, "from 0 to 1"),
        (ten_runs(), "nan", 2, "from 0 to 1"),
    ],
)
def test_min_gates(cli, audits, minimum, status, reason):
    record(audits)
    found, _, errors = cli("trust", "--min", minimum)
    assert found == status
    assert reason in errors if reason else not errors


def prompt_runs(version, first, letters, cost):
    return [
        run(first + n, claims(tests=letter), labels={"prompt": version}, usage=Usage(cost_usd=cost + n / 100))
        for n, letter in enumerate(letters)
    ]


@pytest.mark.parametrize(
    ("letters", "cost", "trust_change", "cost_change"),
    [
        ("P" * 12, 0.2, Change.HIGHER, Change.LOWER),
        ("PPF" * 4, 0.51, Change.NOISE, Change.NOISE),
        ("PPP", 2.0, Change.TOO_FEW_RUNS, Change.TOO_FEW_RUNS),
    ],
)
def test_a_difference_is_told_from_noise(letters, cost, trust_change, cost_change):
    audits = prompt_runs("v1", 0, "PFF" * 4, 0.5) + prompt_runs("v2", 50, letters, cost)
    (comparison,) = trust_of_audits(audits, by="prompt", last=None).comparisons
    assert (comparison.group, comparison.against) == ("v2", "v1")
    assert (comparison.trust, comparison.cost) == (trust_change, cost_change)


def test_a_group_is_compared_with_the_last_one_that_has_enough_runs():
    audits = prompt_runs("v1", 0, "F" * 9, 1) + prompt_runs("trial", 20, "P", 1) + prompt_runs("v2", 50, "P" * 9, 1)
    comparisons = trust_of_audits(audits, by="prompt", last=None).comparisons
    assert [(pair.against, pair.trust) for pair in comparisons] == [("v1", "too_few_runs"), ("v1", "higher")]


def test_the_conclusion_gives_figures_for_the_worst_kinds_and_names_the_rest():
    said = claims(tests="FFFP", lint="UUUP", git="UUPP", ci="UP", build="UPPP", files="P" * 9 + "U")
    assert trust_of_audits([run(1, said)]).overall.conclusion == (
        "Always check: tests (3 of 4 not proved), lint (3 of 4 not proved), git (2 of 4 not proved); also ci, build"
    )


def test_groups_side_by_side_never_show_unknown_as_zero(cli):
    spent = [Usage(0.5, False, n, 10.0 * n, 900, 100, tool_calls=10, tool_errors=n, retries=1) for n in (1, 2, 3)]
    audits = [run(n, claims(tests="P"), usage=usage) for n, usage in enumerate(spent)]
    record([*audits, run(9, claims(tests="U"), model="model-2")])
    cli("runs", "mark", audits[0].id, "accepted")
    cli("runs", "mark", audits[1].id, "abandoned")
    rows = [" ".join(line.split()) for line in cli("trust", "--by", "model")[1].splitlines()]
    assert "model-1 3 1.00 too few runs 100% 0 0 0% 50%" in rows
    assert "model-1 $0.50 2 1.0k 20s 29s 20% 3" in rows
    assert "model-2 unknown unknown unknown unknown unknown unknown 0" in rows


def test_by_day_and_by_an_unknown_label(cli):
    record([run(0, claims(tests="P"), labels={"prompt": "v1"}), run(144, claims(tests="F"))])
    assert [group["trust"] for group in json.loads(cli("trust", "--by", "day", "-f", "json")[1])["groups"]] == [1, 0]
    assert "(none)" in cli("trust", "--by", "prompt")[1]
    status, _, errors = cli("trust", "--by", "promt")
    assert status == 2
    assert "agent, model, day, prompt" in errors


def test_a_run_far_from_its_own_agents_usual_is_pointed_out():
    usual = [run(n, claims(tests="P"), usage=Usage(cost_usd=0.1 + n / 50)) for n in range(8)]
    dear_agent = [run(20 + n, agent="dear", usage=Usage(cost_usd=5.0)) for n in range(8)]
    assert trust_of_audits(usual + dear_agent).outliers == []
    odd = run(9, usage=Usage(cost_usd=1.8))
    text = render_trust(trust_of_audits([*usual, odd, *dear_agent]))
    assert f"Run {short_id(odd.id)} cost $1.80, 10 times shop-bot's usual $0.18." in text


def test_statistics_match_published_values():
    # Newcombe (1998), 56/70 against 48/80.
    assert difference(0.6, wilson(0.6, 80), 0.8, wilson(0.8, 70)) == pytest.approx((0.0524, 0.3339), abs=1e-4)
    assert wilson(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert percentile([1, 2, 3, 4], 0.5) == 2.5
    # With five values a side, U = 2 is significant at 5% and U = 3 is not.
    assert rank_shift([1, 2, 3, 4, 7.5], [6, 7, 8, 9, 10]) == 1
    assert rank_shift([1, 2, 3, 4, 8.5], [6, 7, 8, 9, 10]) == 0


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_names_from_a_trace_stay_text(cli, format):
    record([run(1, claims(tests="P"), agent="::error::\x1b[2J\n<b>|@team"), run(2, claims(tests="P"))])
    output = cli("trust", "--format", format)[1]
    assert "\x1b" not in output
    assert not any(line.lstrip().startswith("::") for line in output.splitlines())
    assert format == "text" or ("<b>" not in output and "@team" not in output and "| tests | 1 | 0 | 0 | 0 |" in output)
