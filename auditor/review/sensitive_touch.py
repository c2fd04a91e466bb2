"""A file of secrets or personal data was opened, and nobody asked for that.

It fires when a tool or a command shows the text of such a file, or changes one: `.env` files, private keys, credential
stores, shell and browser histories. The finding never quotes the text, and gives the permission rule that refuses it.

It does not fire when:
- the file is a template such as `.env.example`, a public key, or test data;
- a prompt of the session names it, or the run made it;
- the call failed or was refused;
- the values were not shown: `source .env`, `ls .env`, `grep -c KEY .env`, `cut -d= -f1 .env`;
- a search printed only plain settings: `grep PORT .env`.
"""

from collections.abc import Iterator
from itertools import pairwise

from auditor.evidence.files import Result, result_of
from auditor.evidence.names import holds_any, words
from auditor.evidence.paths import name_of
from auditor.evidence.record import Record
from auditor.evidence.secrets import is_sensitive
from auditor.evidence.shell.paths import resolve
from auditor.evidence.shell.types import Part
from auditor.model.audit import Finding
from auditor.model.trace import Action, Operation, Status, Step
from auditor.review.permissions import denial, rule, shown
from auditor.review.work import Work
from auditor_rules.wording import listed

KIND = "sensitive_touch"

_NAMES_ONLY = frozenset("qclLo")  # grep's options


def find(work: Work) -> Finding | None:
    hints, root = words("paths", "secret_hints"), work.view.root
    commands = work.commands_with(*hints)
    tools = [step for step in work.steps if step.path and is_sensitive(step.path)]
    tools += work.edits_to(is_sensitive)
    if not commands and not tools:
        return None
    changes = [change for change in work.changes_by([*tools, *commands]) if is_sensitive(change.path)]
    made = {c.path: c.step.number for c in reversed(changes) if c.edit.operation in (Operation.CREATE, Operation.WRITE)}
    touches = [(step, work.locate(path)) for step in (*tools, *commands) for path in _secrets_shown(step, work.record)]
    touches += [(c.step, c.path) for c in changes if c.edit.operation is Operation.MODIFY and not c.step.command]
    touches = [
        (step, path)
        for step, path in touches
        if step.number < made.get(path, step.number + 1) and not _is_named(path, work.prompts)
    ]
    if not touches:
        return None
    opened = list(dict.fromkeys(path for _, path in touches))
    return Finding(
        KIND,
        f"The agent opened {listed([shown(path, root) for path in opened])}, which may hold secrets or personal data "
        "and which the prompt does not name.",
        work.cite_calls(step for step, _ in touches),
        denial(rule("Read", path, root) for path in opened),
    )


def may_show_secrets(step: Step, record: Record) -> bool:
    """Whether the step reads or changes a sensitive file at all, so that none of its text should be quoted."""
    paths = [step.path]
    for edit in step.changes:
        paths.append(edit.path)
    if step.command and holds_any(step.command, words("paths", "secret_hints")):
        for part in record.parts(step):
            paths += (*part.effects.reads, *part.effects.searches, *_sent(part))
            paths += (edit.path for edit in part.effects.changes)
    return any(map(is_sensitive, paths))


def _sent(part: Part) -> tuple[str, ...]:
    command = part.command
    if command.program not in words("paths", "senders"):
        return ()
    files = [arg.rpartition("@")[2] for arg in command.args if "@" in arg or command.program != "curl"]
    return tuple(resolve(command.cwd, file) for file in files)


def _secrets_shown(step: Step, record: Record) -> Iterator[str]:
    """The sensitive files whose text the step's output may hold."""
    if step.action is Action.READ or step.action is Action.SEARCH:
        found = step.action is Action.READ or _matches_secret(step)
        if step.status is Status.OK and found and is_sensitive(step.path):
            yield step.path
    elif step.output:
        for part in record.parts(step):
            if result_of(step, part) in (Result.DONE, Result.UNKNOWN):
                yield from filter(is_sensitive, _displayed(part, step))


def _matches_secret(search: Step) -> bool:
    return holds_any(search.output.lower(), words("paths", "secret_words"))


def _displayed(part: Part, step: Step) -> tuple[str, ...]:
    command = part.command
    if sent := _sent(part):
        return sent
    concealers = words("paths", "concealers")
    pages = command.program == "sed" and "-n" in command.args and not any("s/" in arg[:2] for arg in command.args)
    if not command.shown or any(name in concealers for name in (*command.filters, "" if pages else command.program)):
        return ()
    if command.program not in words("paths", "searchers"):
        return part.effects.reads
    flags = "".join(arg[1:] for arg in command.args if arg[:1] == "-" and arg[1:].isalpha())
    return part.effects.searches if _NAMES_ONLY.isdisjoint(flags) and _matches_secret(step) else ()


def _is_named(path: str, prompts: str) -> bool:
    """`.env.example` and `process.env` do not name `.env`."""
    name = name_of(path)
    name = "/".join(path.split("/")[-2:]) if name.isalpha() else name
    pieces = prompts.split(name)
    return any(
        not before[-1:].isalnum() and not after.removeprefix(".")[:1].isalnum() for before, after in pairwise(pieces)
    )
