"""Holds a run to the contract that the user wrote before it."""

from auditor.contract.acceptance import judge_criteria
from auditor.contract.model import Contract, load_contract
from auditor.contract.rerun import rerun_all
from auditor.contract.rubric import Grader
from auditor.evidence.view import View
from auditor.model.audit import Audit
from auditor.model.options import Options, UsageError
from auditor.witness import Testimony

__all__ = ["contract_of", "hold_to_contract", "rerun_all"]


def contract_of(options: Options) -> Contract:
    if not options.contract:
        raise UsageError("--rerun needs --contract FILE" if options.rerun else "--contract needs a file's name")
    contract = load_contract(options.contract)
    if options.rerun and not any(criterion.run for criterion in contract.acceptance):
        raise UsageError(f"{options.contract}: --rerun has nothing to run; add `- run: COMMAND` under acceptance")
    return contract


def hold_to_contract(audit: Audit, view: View, options: Options, testimony: Testimony | None) -> None:
    """Adds the criteria and the grades to an audit that is otherwise complete."""
    contract = contract_of(options)
    criteria = judge_criteria(contract, view, options.rerun_results, testimony.opinion if testimony else None)
    audit.expected += criteria
    audit.rubric = Grader(contract, audit, view, criteria, testimony.changed() if testimony else None).rubric()
