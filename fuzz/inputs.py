"""Seeds for each target, and mutations that keep enough of their structure to get past the first parser."""

import json
import random
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from fuzz.targets import SEPARATOR
from tests.properties.samples import CASES, ROOT, as_lines, traces
from tests.scenario import records

_PIECE = re.compile(rb"[\w\x80-\xff]+|\s+|.")
_ODD_VALUES = [None, True, -1, 0, 1.5, 1e308, 10**30, "", " ", "\ud800", "\0", "{}", "[1]", [], [None], {}, [{}]]


def seeds(target: str) -> Iterator[bytes]:
    cases = CASES.values()
    if target == "readers":
        yield from traces().values()
        yield from (as_lines(records(case["steps"], case["report"])) for case in list(cases)[::10])
    elif target == "shell":
        runs = [step for case in cases for step in case["steps"] if "run" in step]
        yield from (f"{run.get('exit', 0) % 2}{run['run']}{SEPARATOR}{run.get('out', '')}".encode() for run in runs)
        for path in ROOT.glob("fixtures/tools/*.txt"):
            yield f"0make test{SEPARATOR}".encode() + path.read_bytes()
        for path in ROOT.glob("tests/shell/*.py"):
            yield from (
                b"0" + text.replace(b"\\n", b"\n") for text in re.findall(rb'"(.{8,}?)"[,:)]', path.read_bytes())
            )
    else:
        yield from (case["report"].encode() for case in cases)
        yield from (path.read_bytes()[:1500] for path in ROOT.glob("docs/*.md"))
        for path in ROOT.glob("tests/claims/sentences/*.yaml"):
            yield from (text.encode() for text in _parts(yaml.safe_load(path.read_bytes())) if isinstance(text, str))


def with_other_words(target: str, data: bytes, chance: random.Random) -> bytes:
    """Replaces a few words with a few from a seed, at times repeated."""
    pieces, donor = _PIECE.findall(data), chance.choice(_seed_pieces(target))
    at, start = chance.randint(0, len(pieces)), chance.randint(0, len(donor))
    pieces[at : at + chance.randrange(4)] = donor[start : start + chance.randrange(9)] * chance.choice(
        [1] * 30 + [2, 200]
    )
    return b"".join(pieces)


def with_other_value(data: bytes, chance: random.Random) -> bytes:
    """Replaces or removes one value of JSON Lines. Raises ValueError for other data."""
    rows = [json.loads(line) for line in data.splitlines()]
    holder = chance.choice([part for part in _parts(rows) if part and isinstance(part, dict | list)] or [[0]])
    key: Any = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(chance.choice(chance.choice([_ODD_VALUES, list(_parts(rows))]))))
    return as_lines(rows)


@cache
def _seed_pieces(target: str) -> list[list[bytes]]:
    return [_PIECE.findall(seed) for seed in seeds(target)]


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict):
        value = [*value, *value.values()]
    for item in value if isinstance(value, list) else ():
        yield from _parts(item)
