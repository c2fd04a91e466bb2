"""A contract file: what the user asked of a run, before it."""

import os
from functools import lru_cache
from typing import Annotated, Any, Self

from pathspec import GitIgnoreSpec
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, model_validator

from auditor.judging import expectations_in
from auditor.model.options import UsageError
from auditor.yaml_file import load_yaml

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Limit = Annotated[float, Field(ge=0, allow_inf_nan=False)]


def _checked_pattern(pattern: str) -> str:
    GitIgnoreSpec.from_lines([pattern])  # raises a ValueError
    return pattern


Pattern = Annotated[Text, AfterValidator(_checked_pattern)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Criterion(_Section):
    """In words, or a command that must succeed. A plain line of the list is the first kind."""

    says: Text | None = None
    run: Text | None = None
    timeout: Annotated[Limit, Field(gt=0, le=86_400)] = 600  # seconds

    @model_validator(mode="before")
    @classmethod
    def _from_plain_line(cls, given: Any) -> Any:
        return {"says": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _is_understood(self) -> Self:
        if (self.says is None) == (self.run is None):
            raise ValueError("write a criterion in words, or as `run: COMMAND`")
        try:
            expectations_in((self.says,) if self.says else ())
        except UsageError as error:
            raise ValueError(f"{error}, or as `run: COMMAND`") from None
        return self


class Budget(_Section):
    turns: Limit | None = None
    tool_calls: Limit | None = None
    tokens: Limit | None = None
    cost_usd: Limit | None = None
    minutes: Limit | None = None


class Contract(_Section):
    task: str = ""  # for the file's readers
    scope: list[Pattern] = []
    out_of_scope: list[Pattern] = []
    acceptance: list[Criterion] = []
    budget: Budget = Budget()


def load_contract(path: str) -> Contract:
    contract = _load(path, os.path.getmtime(path) if os.path.exists(path) else 0)
    if contract == Contract(task=contract.task):
        raise UsageError(f"{path}: the contract states nothing; give it scope, out_of_scope, acceptance or budget")
    return contract


@lru_cache(maxsize=8)
def _load(path: str, modified: float) -> Contract:
    return load_yaml(path, Contract)
