"""A YAML file of the user's own rules."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from auditor.user_rules.calls import FIELD, Needs
from auditor.user_rules.rule import check_name, check_phrase


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, AfterValidator(check_name)]
    description: str = ""
    claims: Annotated[list[Annotated[str, AfterValidator(check_phrase)]], Field(min_length=1)]
    needs: Needs

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        needs = self.needs
        words = needs.command.split()
        if bool(needs.tool) == bool(words) or (words and (needs.arguments or FIELD.search(words[0]))):
            raise ValueError("`needs` takes a `tool` with its `arguments`, or a `command` that names its program")
        used = FIELD.findall(" ".join([needs.command, needs.output, *needs.arguments.values()]))
        if unknown := set(used).difference(FIELD.findall(" ".join(self.claims))):
            raise ValueError(f"no phrase under `claims` has the field {{{min(unknown)}}}")
        return self


class RuleFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: Annotated[list[Entry], Field(min_length=1)]
