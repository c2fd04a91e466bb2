"""The results of all the checks in one output."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from auditor.evidence.tools.catalog import tools
from auditor.evidence.tools.lines import hits
from auditor.evidence.tools.runs import Runs
from auditor.evidence.tools.types import Invocation, Summary
from auditor.model.verdict import Kind


def summaries(output: str, ran: Sequence[Invocation] = ()) -> list[Summary]:
    """The result of every run of a check in an output, in order.

    `ran` holds the checks that the step is known to have run. It settles whose line it is where tools print the
    same one (clippy and `cargo build`, ty and ruff), and lets a compile error fail the tests that needed it.
    """
    streams: dict[tuple[str, str], Runs] = {}
    for hit in hits(output, ran[0].tool if ran else ""):
        key = hit.form.name, hit.stream
        if key not in streams:
            streams[key] = Runs()
        streams[key].add(hit)
    found = [summary for runs in streams.values() for summary in runs.finish()]
    if len(found) > 1:
        found = _without_echoes(sorted(found, key=lambda summary: summary.offset))
    return _with_implied(_attributed(found, ran), ran) if found and ran else found


@lru_cache(maxsize=256)
def failed_tests(output: str) -> frozenset[str]:
    """The names of the failing tests, as their runner prints them."""
    found = [hit for hit in hits(output) if hit.form.tool.kinds == Kind.TESTS]
    failing = {hit.form.name for hit in found if hit.fails or (hit.is_fault and not hit.form.line.weak)}
    return frozenset(
        hit.groups["name"] for hit in found if hit.is_fault and hit.form.name in failing and hit.groups.get("name")
    )


def _without_echoes(found: list[Summary]) -> list[Summary]:
    """Drops what only repeats another summary: stray failures, a wrapper's own total, a runner inside a runner."""
    catalog = tools()
    known = [summary for summary in found if not catalog[summary.tool].fallback]
    closed = [summary for summary in known if not summary.partial]
    failed = {(summary.kind, summary.formats, summary.languages) for summary in closed if not summary.ok}
    results = {(summary.kind, summary.ok, passed) for summary in closed for passed in (summary.passed, None)}
    quoted_until = {catalog[summary.tool].quotes: summary.offset for summary in closed}
    told = {summary.kind for summary in closed}
    explained = any(not summary.ok for summary in known)

    def is_echo(summary: Summary) -> bool:
        if summary.offset < quoted_until.get(summary.tool, 0):
            return True
        if not catalog[summary.tool].fallback:
            return summary.partial and (summary.kind, summary.formats, summary.languages) in failed
        if summary.partial:
            return explained or summary.kind in told
        return (summary.kind, summary.ok, summary.passed) in results

    return [summary for summary in found if not is_echo(summary)]


def _attributed(found: list[Summary], ran: Sequence[Invocation]) -> list[Summary]:
    """Gives a summary to the tool that ran, when that prints like the one that it was taken for."""
    catalog = tools()
    names = {invocation.tool for invocation in ran}
    heirs = {catalog[run.tool].like: run for run in ran if run.tool in catalog and catalog[run.tool].like not in names}
    return [
        replace(
            summary, tool=heir.tool, kind=Kind(catalog[heir.tool].kinds), languages=heir.languages, formats=heir.formats
        )
        if (heir := heirs.get(summary.tool))
        else summary
        for summary in found
    ]


def _with_implied(found: list[Summary], ran: Sequence[Invocation]) -> list[Summary]:
    """Adds what the last build says of checks that printed nothing: Gradle's passed, or the tests did not compile."""
    build = next((summary for summary in reversed(found) if summary.kind is Kind.BUILD), None)
    if build is None or (build.ok and not tools()[build.tool].concludes):
        return found
    implied = {
        kind: Summary(build.tool, kind, build.ok, build.line, build.offset, build.languages, partial=not build.ok)
        for run in ran
        if not run.languages.isdisjoint(build.languages) and (build.ok or run.kinds == {Kind.TESTS})
        for kind in sorted(run.kinds - {summary.kind for summary in found})
    }
    return sorted([*found, *implied.values()], key=lambda summary: summary.offset)
