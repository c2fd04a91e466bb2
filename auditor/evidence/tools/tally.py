"""Adds up the lines of one run into its summary."""

from auditor.evidence.tools.catalog import words
from auditor.evidence.tools.lines import Hit
from auditor.evidence.tools.types import Summary
from auditor.model.verdict import Kind

_OUTCOMES = ("passed", "failed", "skipped", "deselected", "other")


def summarise(ends: list[Hit], singles: list[Hit], kind: Kind | None = None) -> Summary:
    """Sums up a run from its closing lines and single results. Without closing lines it needs a single failure."""
    failures = [hit for hit in ends if hit.fails] or [hit for hit in singles if hit.is_fault][:1]
    deciding = max(reversed(failures or ends), key=_weight)
    form = deciding.form
    for hit in singles:
        kind = kind or hit.form.line.kind
    kind = kind or Kind(form.tool.kinds.partition(" ")[0])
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
        parts=_parts(ends, singles) if kind is Kind.TESTS else (),
    )


def _weight(hit: Hit) -> tuple[bool, int, int, bool]:
    """How much a line says about the result."""
    counts, line = hit.counts, hit.form.line
    return not line.empty, counts.get("failed", 0), counts.get("passed", counts.get("total", 0)), not line.weak


def _total(ends: list[Hit], singles: list[Hit], kind: Kind) -> dict[str, int]:
    total = _stated(ends)
    counted = _counted(singles)
    if kind is not Kind.TESTS or not any(field in total for field in (*_OUTCOMES, "total")):
        return counted | total
    if "total" in total:
        if "skipped" in counted:
            total.setdefault("skipped", counted["skipped"])
        ran = total["total"] - total.get("skipped", 0) - total.get("other", 0)
        total.setdefault("failed", max(ran - total.get("passed", ran), 0))
        total.setdefault("passed", max(ran - total["failed"], 0))
    elif any(hit.groups.get("counts") or hit.form.line.alone for hit in ends):
        total.setdefault("passed", 0)
    return total


def _stated(ends: list[Hit]) -> dict[str, int]:
    total: dict[str, int] = {}
    for hit in ends:
        line = hit.form.line
        for field, number in hit.counts.items():
            total[field] = total.get(field, 0) + number if line.adds else max(total.get(field, 0), number)
        if line.adds and line.files:
            total["files"] = total.get("files", 0) + 1
            total["files_failed"] = total.get("files_failed", 0) + hit.fails
    if "files_passed" in total:
        total.setdefault("files", total["files_passed"] + total.get("files_failed", 0))
    return total


def _counted(singles: list[Hit]) -> dict[str, int]:
    # Runners name a failure twice: as it happens, and in the closing list.
    distinct = {(hit.is_fault and hit.groups.get("name")) or hit.offset: hit for hit in singles}
    total: dict[str, int] = {}
    for hit in distinct.values():
        line = hit.form.line
        field = f"files_{line.role}" if line.files else line.role
        if not (hit.groups.get("nested") or "task" in hit.groups):
            total[field] = total.get(field, 0) + _size(hit)
    if "assertions" in total:
        total["assertions"] += total.get("passed", 0)
    return total


def _size(hit: Hit) -> int:
    """How many results a single line stands for."""
    if "dots" in hit.groups:
        return hit.groups["dots"].count(".")
    counts = hit.counts
    return counts.get("total", 1) - counts.get("skipped", 0) - counts.get("failed", 0) - counts.get("other", 0)


def _is_empty(ends: list[Hit], total: dict[str, int]) -> bool:
    if not ends or total.get("passed") or any(hit.fails and not hit.form.line.empty for hit in ends):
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
        if line.adds and not by_name:
            parts.append((name, _size(hit) if "total" in hit.counts else hit.counts.get("passed", unnamed)))
            name, unnamed = "", 0
        elif line.role == "passed" and "part" not in hit.groups:
            unnamed += 1
        elif line.role == "passed" and name:
            by_name[name] = by_name.get(name, 0) + _size(hit)
    return tuple(part for part in (*parts, *by_name.items()) if part[1])
