"""Adds up the lines of one run into its summary."""

import re
from functools import cache

from auditor.evidence.tools.catalog import by_word, vocabulary, words
from auditor.evidence.tools.lines import Hit
from auditor.evidence.tools.types import Summary
from auditor.model.verdict import Kind

_FILE_FIELDS = {"total": "files", "failed": "files_failed", "passed": "files_passed", "skipped": "files_skipped"}


@cache
def _fields() -> dict[str, str]:
    return by_word(vocabulary().count_words)


def numbers(hit: Hit) -> dict[str, int]:
    """A line's numbers by their word, from named groups and from lists such as `3 passed` or `Passed: 3`."""
    found = {word: int(value) for word, value in hit.groups.items() if value.isdecimal() and word in _fields()}
    if listed := hit.groups.get("counts", "").lower():
        if listed[0].isdecimal():
            pairs = [(word, number) for number, word in re.findall(r"(\d+) +(?:tests? (?=[a-z]))?([a-z]+)", listed)]
        else:
            pairs = re.findall(r"([a-z]+)[:= ] *(\d+)", listed)
        for word, number in pairs:
            if word in _fields():
                found[word] = found.get(word, 0) + int(number)
    return found


def counts(hit: Hit) -> dict[str, int]:
    """A line's numbers by the field of the summary that they add to."""
    found: dict[str, int] = {}
    for word, number in numbers(hit).items():
        field = _fields()[word]
        if hit.form.line.files:
            field = _FILE_FIELDS.get(field, field)
        found[field] = found.get(field, 0) + number
    return found


def fails(hit: Hit) -> bool:
    found = counts(hit)
    return bool(hit.form.line.fails or hit.groups.get("fails") or found.get("failed") or found.get("files_failed"))


def summarise(ends: list[Hit], singles: list[Hit]) -> Summary:
    """The summary of a run's closing lines and single results. With no closing line, it has a single failure."""
    faults = [hit for hit in singles if hit.form.line.role == "failed"]
    failures = [hit for hit in ends if fails(hit)] or faults
    deciding = max(reversed(failures), key=_weight) if failures and ends else (failures or _telling(ends))[0]
    form = deciding.form
    kind = next((hit.form.line.kind for hit in singles + ends if hit.form.line.kind), Kind(form.tool.kinds.split()[0]))
    total = _total(ends, singles, kind)
    ok = not failures and not total.get("failed")
    return Summary(
        form.name,
        kind,
        ok,
        deciding.text,
        deciding.offset,
        words(form.tool.languages),
        passed=total.get("passed"),
        failed=total.get("failed", 0 if ok else None),
        skipped=total.get("skipped"),
        deselected=total.get("deselected"),
        warnings=total.get("warnings"),
        files=total.get("files"),
        files_failed=total.get("files_failed"),
        assertions=total.get("assertions"),
        empty=kind is Kind.TESTS and _is_empty(ends, total),
        formats=form.tool.formats,
        partial=not ends,
        parts=_parts(ends, singles),
    )


def _weight(hit: Hit) -> tuple[bool, int, int]:
    found = counts(hit)
    return not hit.form.line.empty, found.get("failed", 0), found.get("passed", found.get("total", 0))


def _telling(ends: list[Hit]) -> list[Hit]:
    """The closing lines, first the one that says most about the tests."""
    return sorted(reversed(ends), key=_weight, reverse=True)


def _total(ends: list[Hit], singles: list[Hit], kind: Kind) -> dict[str, int]:
    total: dict[str, int] = {}
    for hit in ends:
        for field, number in counts(hit).items():
            total[field] = total.get(field, 0) + number if hit.form.line.adds else max(total.get(field, 0), number)
        if hit.form.line.adds and hit.form.line.files and not hit.form.line.empty:
            total["files"] = total.get("files", 0) + 1
            total["files_failed"] = total.get("files_failed", 0) + fails(hit)
    if "files_passed" in total:
        total.setdefault("files", sum(total.get(field, 0) for field in _FILE_FIELDS.values()))
    if "total" in total and kind is Kind.TESTS:
        rest = total["total"] - total.get("skipped", 0)
        total.setdefault("failed", max(rest - total.get("passed", rest), 0))
        total.setdefault("passed", max(rest - total["failed"], 0))
    seen: dict[str, int] = {}
    for hit in _distinct(singles):
        seen[hit.form.line.role] = seen.get(hit.form.line.role, 0) + _size(hit)
    if "assertions" in seen:
        seen["assertions"] += seen.get("passed", 0)
    if any(field in total for field in ("passed", "failed", "skipped")) and kind is Kind.TESTS:
        return {"passed": 0} | total if any(hit.groups.get("counts") for hit in ends) else total
    return seen | total


def _distinct(singles: list[Hit]) -> list[Hit]:
    """Runners name a failure twice: as it happens, and in the closing list."""
    return list(
        {(hit.form.line.role == "failed" and hit.groups.get("name")) or hit.offset: hit for hit in singles}.values()
    )


def _size(hit: Hit) -> int:
    if "dots" in hit.groups:
        return hit.groups["dots"].count(".")
    found = counts(hit)
    return found.get("total", 1) - found.get("skipped", 0) - found.get("failed", 0)


def _is_empty(ends: list[Hit], total: dict[str, int]) -> bool:
    if not ends or total.get("passed") or total.get("failed"):
        return False
    return total.get("passed") == 0 or all(hit.form.line.empty or hit.groups.get("empty") for hit in ends)


def _parts(ends: list[Hit], singles: list[Hit]) -> tuple[tuple[str, int], ...]:
    """Passes by part. A part is named by a heading, by its results' own lines, or by the line that closes it."""
    parts: list[tuple[str, int]] = []
    by_name: dict[str, int] = {}
    name, unnamed = "", 0
    for hit in sorted(ends + singles, key=lambda hit: hit.offset):
        line = hit.form.line
        name = hit.groups.get("part") or name
        if line.adds:
            if passed := counts(hit).get("passed", unnamed):
                parts.append((name, passed))
            name, unnamed = "", 0
        elif line.role == "passed" and "part" not in hit.groups:
            unnamed += 1
        elif line.role == "passed" and name:
            by_name[name] = by_name.get(name, 0) + _size(hit)
    return (*parts, *by_name.items())
