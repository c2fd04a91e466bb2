"""Claims that code was added: a number of tests, or a name."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.counts import counts_in
from auditor.claims.statement import Statement
from auditor.model.verdict import Kind


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    line = statement.line.number
    for clause in statement.clauses:
        words = clause.words
        for verb in words.positions("added created"):
            target = words.skip(verb, 1, "article new function")
            if words.at(target, "number"):
                tests = [count.value for count in counts_in(words.span(target, target + 5)) if count.role == "tests"]
                if tests:
                    yield Claim(Kind.CODE, Act.COUNT, statement.text_of(clause), line, counts={"tests": tests[0]})
            elif words.at(target, "name") and (name := words[target].value.removesuffix("()")).isidentifier():
                described = words.at(target, "bare") or words.before(verb).has("name")
                yield Claim(Kind.CODE, Act.CREATE, statement.text_of(clause), line, names=(name,), implied=described)
