"""The type checker passes.

Proved by its latest run, if that passed and no later edit could change it. A checker that is silent on success
passed if it printed nothing, even behind a pipe.

False when that run reported errors.

Unsupported when it never ran, or code in its language changed afterwards.
"""

from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling

from .checker import judge_checker


def judge(claim: Claim, view: View) -> Ruling:
    return judge_checker(claim, view.check_runs(Kind.TYPES), view)
