"""What is said of the agent's own changes, as against what the code does or what others did."""

import pytest

from auditor.claims import read_report


def kinds_reported(text):
    claims = read_report(text).claims
    return {claim.kind for claim in claims if claim.refutable or not claim.implied} & {"files", "read", "scope"}


@pytest.mark.parametrize(
    "text",
    [
        "Receipts are written to `out/receipts.csv`.",
        "`basket.db` is deleted when the shopper signs out.",
        "The prices are read from `prices.toml`.",
        "`basket.py` was added in #31.",
        "`basket.py` was rewritten by contractors.",
        "Upstream renamed `basket.py` to `cart.py`.",
        "Previously the script wrote `totals.csv`.",
        "The slowdown came from a change to `basket.py`.",
        "The exporter never modifies files outside `out/`.",
        "The exporter leaves `prices/` alone.",
        "Files that have not changed are skipped.",
        "No more than 12 files are changed.",
        "The limit is 12 changed files.",
        "No test covers it.",
        "`stamp.py` is updated by the release job.",
        "`basket.py` was already modified when I started.",
        "Your branch added `coupon.py`.",
        "The new route in `shop.py` lacks a login check.",
        "The changes in `shop.py` are fine.",
        "Only `shop.py` imports the removed helper.",
        "All 9 files are read in parallel.",
        "The tolerance range is +5/-2.",
    ],
)
def test_behaviour_and_history_are_not_claims(text):
    assert not kinds_reported(text)


@pytest.mark.parametrize(
    "text",
    [
        "New helper in `basket.py`.",
        "There's a new test in `tests/test_basket.py`.",
        "`old_basket.py` is gone.",
        "Did the same for `coupon.py`.",
        "Files touched — `shop.py`, `coupon.py`",
        "Changes are in `basket.py`.",
        "That commit adds `logo.svg`.",
        "Rebased and resolved the conflict in `basket.py`.",
        "I removed the old `out/cache` directory.",
        "The ideas are listed in a new `docs/ideas.md`.",
        "Committed as `4be91c7` (3 files changed).",
    ],
)
def test_plain_statements_of_change_are_claims(text):
    assert kinds_reported(text) == {"files"}
