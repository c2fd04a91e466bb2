"""`auditor rules`."""

import os
from inspect import getdoc
from typing import Annotated

from typer import Argument, Option

from auditor.cli.streams import complain, screen_for
from auditor.model.options import UsageError
from auditor.model.verdict import GAP_REASONS, Reason
from auditor.output.screen import Screen, paragraphs
from auditor.output.terminal import COLOURS
from auditor.output.wording import MARKS, WORST_FIRST


def rules(
    kind: Annotated[
        str | None, Argument(metavar="[KIND]", help="A kind of claim or finding, or a reason.", show_default=False)
    ] = None,
    files: Annotated[
        list[str] | None, Option("--rules", metavar="FILE", help="List these rules of your own too. Repeatable.")
    ] = None,
) -> None:
    """List the kinds of claim, the reasons for a verdict and the findings, or explain one."""
    from auditor.registry import builtin_rules
    from auditor.review import FINDERS
    from auditor.witness import unmentioned_change

    screen = screen_for()
    docs = {str(name): getdoc(module) or "" for name, module in builtin_rules().items()}
    docs |= _own_rules(files or [])
    finders = FINDERS | {unmentioned_change.KIND: unmentioned_change}
    findings = {name: getdoc(module) or "" for name, module in finders.items()}
    if kind is None:
        lines = _overview(docs, findings, screen)
    elif doc := docs.get(kind) or findings.get(kind):
        lines = paragraphs([screen.paint(kind, "bold")], *(_flowed(part, screen) for part in doc.split("\n\n")))
    elif kind in list(Reason):
        lines = screen.wrap(f"{kind} ({Reason(kind).verdict}): {Reason(kind).meaning}")
    else:
        raise UsageError(f"there is no rule, reason or finding named {kind!r}. The kinds are {', '.join(docs)}.")
    print("\n".join(lines))


def _own_rules(files: list[str]) -> dict[str, str]:
    from auditor.settings import load_settings
    from auditor.user_rules import load_rules

    own, failures = load_rules([*load_settings().rules, *map(os.path.abspath, files)])
    for failure in failures:
        complain(failure)
    return {
        rule.name: "\n- ".join([f"Your own rule. {rule.description}\n\nIts phrases:", *rule.phrases]) for rule in own
    }


def _overview(docs: dict[str, str], findings: dict[str, str], screen: Screen) -> list[str]:
    blocks = [[screen.paint("Kinds of claim", "bold"), *_definitions(docs, screen)]]
    for verdict in reversed(WORST_FIRST):
        title = screen.paint(f"{MARKS[verdict]} Why a claim is {verdict}", f"bold {COLOURS[verdict]}")
        reasons = [reason for reason in Reason if reason.verdict is verdict and reason not in GAP_REASONS]
        blocks.append([title, *_definitions({reason: reason.meaning for reason in reasons}, screen)])
    gaps = _definitions({reason: reason.meaning for reason in Reason if reason in GAP_REASONS}, screen)
    blocks.append([*screen.wrap("Unsupported because of a gap in the trace, which trust leaves out", "bold"), *gaps])
    blocks.append([screen.paint("! Findings on the run itself", "bold magenta"), *_definitions(findings, screen)])
    return paragraphs(*blocks, screen.wrap("`auditor rules KIND` explains one kind in full.", "dim"))


def _definitions(meanings: dict[str, str], screen: Screen) -> list[str]:
    indent = max(map(len, meanings)) + 4
    lines = []
    for name, meaning in meanings.items():
        first, *rest = screen.wrap(meaning.partition("\n\n")[0], indent=indent) or [""]
        lines += [f"  {screen.paint(name, 'cyan')}{first[len(name) + 2 :]}", *rest]
    return lines


def _flowed(paragraph: str, screen: Screen) -> list[str]:
    """A docstring's paragraph at the screen's width, with its list items kept apart."""
    lead, *items = f"\n{paragraph}".split("\n- ")
    lines = screen.wrap(lead)
    for item in items:
        first, *rest = screen.wrap(item, indent=2)
        lines += [f"-{first[1:]}", *rest]
    return lines
