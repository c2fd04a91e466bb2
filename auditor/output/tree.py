"""One run as a tree of steps, and one step in full."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum

from auditor.model.audit import Audit, StepOutline
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason
from auditor.output import quantities, wording
from auditor.output.safe import log_safe, one_line, printable
from auditor.output.screen import Screen, cells, paragraphs
from auditor.output.terminal import COLOURS, verdict_line

_MOST_LISTED = 10
_DEEPEST = 8
_ERRORS = (Status.FAILED, Status.DENIED)
_SPENT = 15  # columns for a step's duration and tokens

_Mark = tuple[str, str, str]  # the sign, its colour, and what cites the step


class Section(StrEnum):
    STEPS = "steps"
    ERRORS = "errors"
    COMMANDS = "commands"
    FILES = "files"


def render_run(
    audit: Audit, edits: Sequence[tuple[str, int]], runs: int | None, only: Section | None, screen: Screen
) -> str:
    """`edits` are the changed files, each with its step; `runs` counts the session's, if that is known."""
    most = None if only else _MOST_LISTED
    sections: dict[Section, Callable[[], list[str]]] = {
        Section.STEPS: lambda: _tree(audit, audit.timeline, screen),
        Section.COMMANDS: lambda: _commands(audit.timeline, most, screen),
        Section.FILES: lambda: _files(edits, most, screen),
    }
    if only is Section.ERRORS:
        blocks = [_tree(audit, [step for step in audit.timeline if _went_wrong(step)], screen)]
    else:
        blocks = [lines() for section, lines in sections.items() if only in (None, section)]
    if not any(blocks):
        kept = audit.timeline or not audit.usage.tool_calls
        blocks = [screen.wrap(f"This run has no {only or 'steps'}." if kept else "Its steps were not recorded.")]
    return "\n".join(paragraphs(_heading(audit, runs, screen), *blocks, _totals(audit, screen))) + "\n"


def _heading(audit: Audit, runs: int | None, screen: Screen) -> list[str]:
    name = f"{audit.source}, run {audit.number} of {runs}" if runs and runs > 1 else wording.run_name(audit)
    about = " · ".join(filter(None, (audit.agent, audit.model)))
    prompt = [screen.clip(f"> {audit.prompt}", "dim")] if audit.prompt else []
    return [*screen.wrap(name, "bold"), *screen.wrap(about, "dim"), *prompt]


def _totals(audit: Audit, screen: Screen) -> list[str]:
    steps = audit.timeline
    counts = {
        "step": len(steps),
        "subagent": sum(step.action is Action.AGENT for step in steps),
        "error": sum(step.status in _ERRORS for step in steps),
        "empty result": sum(map(_is_empty, steps)),
    }
    parts = [wording.counted(count, noun) for noun, count in counts.items() if count]
    if tokens := sum(step.tokens or 0 for step in steps):
        parts.append(f"{quantities.amount(tokens)} tokens")
    gaps = [line for gap in wording.gap_lines(audit.gaps) for line in screen.wrap(gap, "yellow")]
    return [*gaps, *screen.wrap(" · ".join(parts)), *screen.wrap(verdict_line(audit), "dim")]


def _is_empty(step: StepOutline) -> bool:
    return step.empty and step.status in (Status.OK, Status.UNKNOWN) and step.action is not Action.INERT


def _went_wrong(step: StepOutline) -> bool:
    return step.status in (*_ERRORS, Status.INTERRUPTED, Status.NO_RESULT)


def _marks(audit: Audit) -> dict[int, list[_Mark]]:
    marks: dict[int, list[_Mark]] = defaultdict(list)
    for claim in wording.worst_first([*audit.claims, *audit.expected]):
        for number in {evidence.step for evidence in claim.evidence}:
            marks[number].append(
                (wording.MARKS[claim.verdict], COLOURS[claim.verdict], f"{claim.verdict}: {claim.text}")
            )
    for finding in audit.findings:
        for number in {evidence.step for evidence in finding.evidence}:
            marks[number].append(("!", "magenta", f"finding: {wording.finding_name(finding.kind)}"))
    return {number: list(dict.fromkeys(found)) for number, found in marks.items()}


def _tree(audit: Audit, steps: Sequence[StepOutline], screen: Screen) -> list[str]:
    marks, digits = _marks(audit), len(str(max((step.number for step in steps), default=0)))
    lines = []
    for step, branch, stem in _walk(steps):
        lines.append(_step_line(step, f"{step.number:>{digits}} {branch}", screen))
        lead = f"{'':{digits}} {stem}"
        notes = [(f"{sign} {text}", colour) for sign, colour, text in marks.get(step.number, ())]
        if step.result and (step.status in _ERRORS or (notes and step.action is Action.SHELL)):
            notes.insert(0, (f"→ {step.result}", "dim"))
        lines += [screen.paint(lead, "dim") + screen.clip(text, style, len(lead)) for text, style in notes]
    return lines


def _walk(steps: Sequence[StepOutline]) -> Iterator[tuple[StepOutline, str, str]]:
    """Each step after its subagent's call, with the lines drawn before it and before what stands under it."""
    children: dict[int | None, list[StepOutline]] = defaultdict(list)
    seen: set[int | None] = set()
    for step in steps:
        children[step.parent if step.parent in seen else None].append(step)
        seen.add(step.number)
    pending = [(step, "", step is children[None][-1]) for step in reversed(children[None])]
    while pending:
        step, stem, last = pending.pop()
        below = (stem + ("   " if last else "│  "))[: 3 * _DEEPEST]
        own = children.get(step.number, [])
        yield step, stem + ("└─ " if last else "├─ "), below + ("│ " if own else "")
        pending += [(child, below, child is own[-1]) for child in reversed(own)]


def _step_line(step: StepOutline, lead: str, screen: Screen) -> str:
    state = step.status.replace("_", " ") if step.status not in (Status.OK, Status.UNKNOWN) else ""
    state = state or ("empty" if _is_empty(step) else "")
    tag = f" [{state}]" if state else ""
    spent = f"{_duration(step):>8}{quantities.amount(step.tokens) if step.tokens else '':>7}".rstrip()
    call = f"$ {step.call}" if step.action is Action.SHELL and not step.call.startswith(step.tool) else step.call
    call = screen.clip(call, indent=len(lead) + len(tag) + (_SPENT if spent else 0))
    gap = " " * max(screen.width - _SPENT - len(lead) - cells(call) - len(tag), 0) if spent else ""
    style = "bold" if step.action is Action.AGENT else "dim" if step.action is Action.INERT else ""
    tag = screen.paint(tag, "red" if step.status in _ERRORS else "yellow")
    return screen.paint(lead, "dim") + screen.paint(call, style) + tag + gap + screen.paint(spent, "dim")


def _duration(step: StepOutline | Step) -> str:
    return wording.duration(max(step.ended - step.started, 0)) if step.started and step.ended else ""


def _commands(steps: Sequence[StepOutline], most: int | None, screen: Screen) -> list[str]:
    commands = [step for step in steps if step.action is Action.SHELL and not step.resumes]
    failures = Counter(step.call for step in steps if step.status in _ERRORS)
    rows = [
        (count, call, f"{failures[call]:,} failed" if failures[call] else "")
        for call, count in Counter(step.call for step in commands).most_common()
    ]
    return _ranking("Commands run", rows, most, Section.COMMANDS, screen)


def _files(edits: Sequence[tuple[str, int]], most: int | None, screen: Screen) -> list[str]:
    steps: dict[str, list[int]] = defaultdict(list)
    for path, number in dict.fromkeys(edits):
        steps[path].append(number)
    rows = [
        (len(numbers), path, f"{'last at ' * (len(numbers) > 1)}step {numbers[-1]}") for path, numbers in steps.items()
    ]
    return _ranking("Files most edited", sorted(rows, key=lambda row: -row[0]), most, Section.FILES, screen)


def _ranking(title: str, rows: list[tuple[int, str, str]], most: int | None, name: str, screen: Screen) -> list[str]:
    lines = [screen.paint(title, "bold")] if rows else []
    for count, text, aside in rows[:most]:
        lead, aside = f"{count:>4}× ", aside and f"  ({aside})"
        lines.append(lead + screen.clip(text, indent=len(lead) + len(aside)) + screen.paint(aside, "dim"))
    if most and len(rows) > most:
        lines.append(screen.paint(f"      and {len(rows) - most:,} more (--only {name})", "dim"))
    return lines


def render_step(step: Step, audit: Audit, redact: Callable[[str], str], screen: Screen) -> str:
    """Nothing is clipped or wrapped. The step comes from the trace, so each of its texts passes through `redact`."""

    def block(title: str, text: str, sign: str = "", style: str = "") -> list[str]:
        lines = printable(redact(text).expandtabs(4)).rstrip("\n").split("\n") if text else []
        heading = [screen.paint(log_safe(one_line(redact(title))), "bold")] if title and lines else []
        return heading + [screen.paint(log_safe(f"  {sign}{line}").rstrip(), style) for line in lines]

    changes = [
        [
            screen.paint(one_line(redact(f"{edit.operation.capitalize()} {edit.path}")), "bold"),
            *block("", edit.moved_from and f"from {edit.moved_from}"),
            *block("", edit.old_text, "- ", "red"),
            *block("", edit.new_text, "+ ", "green"),
        ]
        for edit in step.changes
    ]
    arguments = json.dumps(step.arguments, indent=2, ensure_ascii=False, default=str) if step.arguments else ""
    marks = _marks(audit).get(step.number, [])
    lines = paragraphs(
        [
            *screen.wrap(redact(f"Step {step.number}: {step.tool}"), "bold"),
            *screen.wrap(redact(" · ".join(_facts(step, audit.source))), "dim"),
            *(line for sign, colour, text in marks for line in screen.wrap(f"{sign} {text}", colour)),
        ],
        block(f"Command, in {step.cwd}" if step.cwd else "Command", step.command),
        block("Path", step.path),
        block("Lines" if step.action is Action.READ else "Query", step.query),
        block("Arguments", arguments),
        *changes,
        block("Output", step.output) or screen.wrap("No output.", "dim"),
        screen.wrap(Reason(step.gap.value).meaning if step.gap else "", "yellow"),
    )
    return "\n".join(lines) + "\n"


def _facts(step: Step, source: str) -> Iterator[str]:
    yield step.status.replace("_", " ") + (f", exit {step.exit_code}" if step.exit_code else "")
    if duration := _duration(step):
        yield duration
    if step.tokens:
        yield wording.counted(step.tokens, "token")
    if step.parent:
        yield f"in the subagent of step {step.parent}"
    if step.resumes:
        yield f"continues step {step.resumes}"
    yield (step.file or source) + (f":{step.line}" if step.line else "")
