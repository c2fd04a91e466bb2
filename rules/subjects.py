"""What a claim about behaviour is about, in terms that can be looked for in a call and its output."""

from msgspec import Struct

from auditor.claims.claim import Claim
from auditor.evidence.checks import commands_in
from auditor.evidence.paths import name_of

from .wording import stem

_MEANS = frozenset({"screen", "request", "container", "staging", "production"})
_HTTP_METHODS = ("get", "post", "put", "patch", "delete", "head")
_PLACEHOLDER = frozenset("<>{}…*$")


class Subject(Struct):
    commands: list[list[str]]  # the words of each quoted command
    inputs: list[str]  # options and routes: a call on it holds them
    names: list[str]  # identifiers, files and quoted output
    details: list[str]  # the places and numbers that it gives: they must be seen, but mark no call as its own
    words: list[str]  # stems of its other words
    means: frozenset[str]
    foreign: int  # how many of its words are in a script that calls are not written in

    @property
    def literals(self) -> list[str]:
        return [*(word for command in self.commands for word in command), *self.inputs, *self.names]

    def is_called_in(self, call: str) -> bool:
        """The call is one of the quoted commands, or is given one of the options or routes."""
        if self.commands:
            return any(all(word in call for word in command) for command in self.commands)
        return any(holds(call, word) for word in self.inputs)

    def missing_from(self, calls: str, outputs: str) -> list[str]:
        """The parts of it that were never tried or seen."""
        untried = [" ".join(command) for command in self.commands if not all(word in calls for word in command)]
        seen = calls + outputs
        unseen = [name for name in self.names if not holds(seen, name)]
        spared = len(self.names) // 2 if len(self.names) > 1 else 0  # of several names, some only explain
        untried += [word for word in (*self.inputs, *self.details) if word not in seen]
        return untried + (unseen if len(unseen) > spared else [])


def subject_of(claim: Claim) -> Subject:
    written = (*claim.names, *map(name_of, claim.paths))
    names = [
        _without_method(name.lower().removesuffix("()")) for name in written if "..." not in name and "…" not in name
    ]
    inputs = [_fixed_start(name) for name in names if name.startswith(("-", "/"))]
    topics = [topic for topic in claim.topics if " " not in topic]
    return Subject(
        [words for text in claim.commands if (words := command_words(text.lower()))],
        [word for word in inputs if len(word) > 1],
        [name for name in dict.fromkeys(names) if name and not name.startswith(("-", "/"))],
        [*claim.tools, *map(str, claim.parts), *(str(status) for status in claim.counts.values() if status >= 300)],
        list(dict.fromkeys(stem(topic) for topic in topics if len(topic) > 2 and topic.isascii())),
        claim.concepts & _MEANS,
        sum(not topic.isascii() for topic in topics),
    )


def command_words(text: str) -> list[str]:
    """The program and arguments of a quoted command. A report often puts a placeholder for an argument."""
    commands = [command for command in commands_in(text.replace("<", "$").replace(">", "")) if command.program != "cd"]
    words = [word for command in commands[:1] for word in (command.program, *command.args)]
    return [name_of(word) for word in words if word not in ("run", "...") and _PLACEHOLDER.isdisjoint(word)]


def holds(text: str, word: str) -> bool:
    """A short word counts only at the start of one."""
    at = text.find(word)
    while len(word) <= 4 and at > 0 and text[at - 1].isalpha() and word[0].isalpha():
        at = text.find(word, at + 1)
    return at >= 0


def share(words: list[str], text: str) -> float:
    return sum(holds(text, word) for word in words) / len(words) if words else 0


def _without_method(name: str) -> str:
    """`/users` of `GET /users`."""
    method, _, route = name.partition(" ")
    return route if method in _HTTP_METHODS and route.startswith("/") else name


def _fixed_start(name: str) -> str:
    """`/users/` of `/users/:id`, and `--depth` of `--depth=N`."""
    return name[: next((at for at, mark in enumerate(name) if mark in "=:{<[?*"), len(name))].strip()
