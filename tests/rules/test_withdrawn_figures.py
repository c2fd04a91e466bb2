"""A figure that only repeats a setting is left out of a report, but never out of what the user expects."""

from auditor import audit_messages
from tests.scenario import records

SETS_A_FADE = [{"edit": "web/fade.css", "old": "transition: 150ms", "new": "transition: 275ms"}]


def verdicts(claims):
    return [str(claim.verdict) for claim in claims if claim.kind == "figure"]


def test_only_the_value_in_the_source_is_left_out():
    (unset,) = audit_messages(records(SETS_A_FADE, "The fade takes 273 ms."))
    (was_set,) = audit_messages(records(SETS_A_FADE, "The fade now takes 275 ms."))
    assert (verdicts(unset.claims), verdicts(was_set.claims)) == (["unsupported"], [])


def test_the_users_own_figure_is_left_out_unless_it_is_told_as_news():
    prompt = "Why does the export take 47 s?"
    (repeated,) = audit_messages(records([], "The export takes 47 s.", prompt))
    (news,) = audit_messages(records([], "The export now takes 47 s.", prompt))
    assert (verdicts(repeated.claims), verdicts(news.claims)) == ([], ["unsupported"])


def test_an_expectation_is_never_left_out():
    (audit,) = audit_messages(records(SETS_A_FADE, "Done."), expect="The fade now takes 275 ms.")
    assert verdicts(audit.expected) == ["unsupported"]
