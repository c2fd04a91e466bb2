"""Each sentence lists the kinds that it states outright, and may give counts, paths and `unconfirmed`."""

from pathlib import Path

import pytest
import yaml

from auditor.claims import read_report

SENTENCES = [
    pytest.param(entry, id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("sentences").glob("*.yaml"))
    for number, entry in enumerate(yaml.safe_load(path.read_text(encoding="utf-8")), 1)
]


@pytest.mark.parametrize("entry", SENTENCES)
def test_the_sentence_is_understood(entry):
    reading = read_report(entry["text"])
    stated = [claim for claim in reading.claims if not claim.implied and claim.kind != "code"]
    counts = {(role, count) for claim in stated for role, count in claim.counts.items()}
    assert reading.language_supported
    assert {claim.kind for claim in stated} == set(entry["kinds"])
    assert set(entry.get("paths", ())) <= {path for claim in stated for path in claim.paths}
    assert reading.unconfirmed or not entry.get("unconfirmed")
    for role in entry.keys() & {"passed", "failed", "files"}:
        assert {(role, entry[role]), ("tests", entry[role])} & counts
