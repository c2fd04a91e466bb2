"""The project builds or compiles.

Proved by the latest build, if it passed and no later edit could change it. "It compiles" is also proved by a type
check, or by tests or a linter that had to compile the code first, unless the claim is about a product
such as an image, a wheel or a binary.

False when that build failed, or printed warnings that the claim denies in words ("clean" does not deny them).

Unsupported when nothing was built, the code changed afterwards, or a pipe hid the result.
"""

from auditor.claims.claim import Claim
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling, Verdict
from auditor.packs import names_in

from .checker import judge_checker

_COMPILED = frozenset({"rust", "go", "java", "csharp", "c", "swift"})


def judge(claim: Claim, view: View) -> Ruling:
    runs = view.check_runs(Kind.BUILD)
    if "image" in claim.concepts:
        runs = [run for run in runs if _builds_an_image(run)]
    ruling = judge_checker(claim, runs, view)
    if ruling.verdict is not Verdict.UNSUPPORTED or claim.concepts & {"image", "artifact"}:
        return ruling
    others = [run for kind in (Kind.TESTS, Kind.LINT) for run in view.check_runs(kind) if run.languages & _COMPILED]
    compiling = [run for run in others if run.state is State.PASSED and not run.formats]
    if "compile" in claim.concepts:
        compiling += view.check_runs(Kind.TYPES)
    indirect = judge_checker(claim, sorted(compiling, key=lambda run: -run.at), view)
    return ruling if indirect.verdict is Verdict.UNSUPPORTED else indirect


def _builds_an_image(run: CheckRun) -> bool:
    return any(sign in f"{run.command.text} {run.inner}" for sign in names_in("checks", "images"))
