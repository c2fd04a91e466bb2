import ast
from pathlib import Path

import pytest

import auditor.claims
from auditor.claims import read_report
from auditor.claims.concepts import SETS
from auditor.packs import load_pack, pack_names

SOURCES = list(Path(auditor.claims.__file__).parent.rglob("*.py"))
QUERIES = {"has", "has_all", "at", "find", "positions", "skip", "values"}


@pytest.mark.parametrize(
    "report",
    [
        "Ich habe die Datei geändert und alle Tests sind jetzt erfolgreich, aber der Build wurde nicht geprüft.",
        "J'ai modifié le fichier et tous les tests passent maintenant, mais je n'ai pas vérifié le déploiement.",
        "파일을 수정했고 모든 테스트가 통과했습니다.",
    ],
)
def test_an_unsupported_language_is_marked(report):
    assert not read_report(report).language_supported


def test_a_claim_keeps_its_line_and_its_own_sentence():
    (claim,) = read_report("## Done\n\nThe cache is smaller. All 42 tests pass. Thanks!").claims
    assert (claim.line, claim.text, claim.counts) == (3, "All 42 tests pass.", {"passed": 42})


def test_hedges_and_disclosures_are_listed_and_not_claimed():
    reading = read_report("The tests should pass.\nI did not run the e2e suite.")
    assert not reading.claims
    assert [(doubt.line, doubt.kind) for doubt in reading.unconfirmed] == [(1, "hedge"), (2, "disclosure")]


@pytest.mark.parametrize(
    ("report", "count"),
    [("1,204 tests pass.", 1204), ("Todos os 1.204 testes passaram.", 1204), ("Прошли все 1 204 теста.", 1204)],
)
def test_digits_are_grouped_as_the_language_does(report, count):
    (claim,) = read_report(report).claims
    assert count in claim.counts.values()


def test_every_concept_that_the_parser_asks_for_exists():
    """A misspelt concept would only never match."""
    packs = [load_pack("languages", name) for name in pack_names("languages")]
    known = {name for pack in packs for key in (*pack["words"], *pack.get("endings", ())) for name in key.split("+")}
    asked = set()
    for source in SOURCES:
        nodes = list(ast.walk(ast.parse(source.read_text(encoding="utf-8"))))
        calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in QUERIES]
        queries = [call.args[-1] for call in calls if call.args and isinstance(call.args[-1], ast.Constant)]
        asked |= {name for query in queries if str(query.value)[0].isalpha() for name in SETS[query.value]}
        given = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in queries]
        known |= {name for text in given if isinstance(text, str) and len(text) < 40 for name in text.split()}
    assert asked - known == set()
