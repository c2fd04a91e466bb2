"""A trace of any format, cut or damaged anywhere, is audited or refused."""

import random

import pytest

from auditor import audit_file
from auditor.model.trace import TraceError
from auditor.output.terminal import render_audit
from fuzz.inputs import with_other_value
from tests.properties.samples import traces

TRACES = traces()


def cut_end(data, chance):
    return data[: chance.randrange(len(data))]


def cut_start(data, chance):
    return data[chance.randrange(len(data)) :]


def overwritten(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(4)) + data[at + chance.choice([0, 1, 50, 2000]) :]


def lines_mixed_up(data, chance):
    lines = data.splitlines(keepends=True)
    return b"".join(chance.choice(lines) if chance.random() < 0.2 else line for line in lines)


@pytest.mark.parametrize("damage", [cut_end, cut_start, overwritten, lines_mixed_up, with_other_value])
@pytest.mark.parametrize("name", TRACES)
def test_damage_never_crashes(tmp_path, name, damage):
    chance, path = random.Random(name), tmp_path / "trace"
    for _ in range(10):
        path.write_bytes(damage(TRACES[name], chance))
        try:
            audits = audit_file(path, timeline=True)
        except TraceError as error:
            assert len(str(error).splitlines()) == 1
            continue
        for audit in audits:
            assert render_audit(audit).encode()
            assert all(claim.evidence or claim.verdict == "unsupported" for claim in audit.claims)
