"""A linter or a format check is clean.

Proved by the latest run of the tool that the claim names, or of any linter if it names none, provided that it passed
and the files that it covers have not changed since. A format check proves only claims about formatting.

False when that run failed, or printed warnings that the claim denies in words.

Unsupported when it never ran, or when problems are called pre-existing without a run from before the edits.
"""

from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling

from .checker import judge_checker


def judge(claim: Claim, view: View) -> Ruling:
    runs = view.check_runs(Kind.LINT)
    if not claim.tools and not claim.commands:
        about_layout = "layout" in claim.concepts
        runs = [run for run in runs if run.formats == about_layout or run.invocation.wrapper or run.tool == "biome"]
    return judge_checker(claim, runs, view)
