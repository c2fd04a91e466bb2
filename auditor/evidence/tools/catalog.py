"""The schema of rules/tools/*.yaml. A field that holds several words is one string, split at spaces."""

from functools import cache
from typing import Literal

from msgspec import Struct, convert

from auditor.model.verdict import Kind
from auditor.packs import load_pack, pack_names

_FOLDER = "tools"
_VOCABULARY = "vocabulary"


class Line(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """A line of output. `match` is tried only on lines that hold one of the literals in `at`."""

    at: str | tuple[str, ...]
    match: str
    role: Literal["end", "start", "plan", "part", "entry", "passed", "failed", "skipped", "warnings", "assertions"] = (
        "end"
    )
    fails: bool = False
    empty: bool = False
    files: bool = False  # it counts files, not tests or errors
    adds: bool = False  # one of several in a run: a package, a binary
    grows: bool = False  # printed for each suite and then for the whole, so the largest counts stand
    weak: bool = False  # too plain to believe without another line of the same tool
    aside: bool = False  # gives counts, but not whether the run passed
    follows: bool = False  # tried only when the last line recognised was the same tool's
    alone: bool = False  # the line with the passes is left out when there are none
    kind: Kind | None = None  # of the run that it appears in


class Tool(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    kinds: str = ""  # the first is the kind of its summaries
    languages: str = ""
    run: tuple[str, ...] = ()  # a program, then any subcommands
    operands: Literal["paths", "patterns", "names", "task", "tasks", "none"] = "paths"
    values: str = ""  # options that take a value
    filters: str = ""  # options that select tests by the name that follows
    narrows: str = ""  # options without a value that select some tests
    scopes: str = ""  # options whose value is a target
    needs: str = ""  # it is a check only with one of these
    never: str = ""  # it is no check with one of these
    checks: str = ""  # a formatter that rewrites unless given one of these
    writes: str = ""  # it rewrites when given one of these
    when: dict[str, str] = {}  # options, and the kinds that they make it show instead
    drops: dict[str, str] = {}  # options, and the kinds that they take away
    tasks: dict[str, str] = {}  # tasks whose kinds their name does not tell; "" is the default task
    task_options: str = ""  # options whose value is a task
    launches: bool = False  # a task may also be an installed program
    silent: bool = False
    formats: bool = False
    wrapper: bool = False
    fallback: bool = False  # its lines are tried last, and yield to a known tool's result
    concludes: bool = False  # a passing summary speaks for every task that it was given
    like: str = ""  # the tool whose output its own cannot be told from
    quotes: str = ""  # the tool whose results it prints before summing them up
    output: tuple[Line, ...] = ()


class Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    never: str
    folders: str
    task_words: dict[str, str]
    suffixes: dict[str, str]
    interpreters: dict[str, str]
    count_words: dict[str, str]
    prefixes: tuple[str, ...]
    subcommands: str
    last_words: dict[str, str]


@cache
def tools() -> dict[str, Tool]:
    packs = [load_pack(_FOLDER, name) for name in pack_names(_FOLDER) if name != _VOCABULARY]
    return convert({name: entry for pack in packs for name, entry in pack.items()}, dict[str, Tool])


@cache
def vocabulary() -> Vocabulary:
    return convert(load_pack(_FOLDER, _VOCABULARY), Vocabulary)


@cache
def words(field: str) -> frozenset[str]:
    return frozenset(field.split())


@cache
def kinds(field: str) -> frozenset[Kind]:
    return frozenset(map(Kind, field.split()))


def by_word(groups: dict[str, str]) -> dict[str, str]:
    """Turns `{meaning: "word word"}` into `{word: meaning}`."""
    return {word: meaning for meaning, field in groups.items() for word in field.split()}
