"""Expands words: variables that the script set, `~`, brace lists and the substitutions whose value is plain."""

from auditor.evidence.shell.paths import UNKNOWN, home_of
from auditor.evidence.shell.syntax import Bare, Block, Expansion, Word, pattern

_MAX_VALUES = 64
_MAX_FILLED_IN = 2_000_000  # characters, as `a=$a$a` doubles each time


class Scope:
    """The state that ends with a subshell."""

    __slots__ = ("cwd", "errexit", "folders", "pipefail", "previous", "remote", "variables")

    def __init__(self, cwd: str) -> None:
        self.cwd = self.previous = cwd
        self.folders: tuple[str, ...] = ()
        self.variables: dict[str, str] = {}
        self.errexit = self.pipefail = self.remote = False

    def copy(self) -> "Scope":
        scope = Scope(self.cwd)
        scope.previous, scope.folders, scope.variables = self.previous, self.folders, self.variables.copy()
        scope.errexit, scope.pipefail, scope.remote = self.errexit, self.pipefail, self.remote
        return scope


class Expander:
    def __init__(self, cwd: str) -> None:
        self.start = cwd
        self.scope = Scope(cwd)
        self.filled_in = 0

    def substitute(self, body: Block) -> None:
        """Called for each command substitution, in the order in which they run."""
        raise NotImplementedError

    def text(self, word: Word) -> str:
        """The word where it is not split: an assignment, a redirection."""
        if isinstance(word, str):
            return word
        return "".join([self._piece(piece, index) for index, piece in enumerate(word)])

    def fields(self, word: Word) -> list[str]:
        if isinstance(word, str):
            return [word]
        text = self.text(word)
        if UNKNOWN not in text and all(_splits(piece) for piece in word if piece != ""):
            return text.split()
        if any(isinstance(piece, Bare) and "{" in piece.text for piece in word):
            return _brace_list(text)
        return [text]

    def _piece(self, piece: str | Bare | Expansion, index: int) -> str:
        if isinstance(piece, str):
            return piece
        if isinstance(piece, Bare):
            before, tilde, after = piece.text.partition("~")
            if tilde and index == 0 and before[-1:] in ("", "=") and after[:1] in ("", "/"):
                return before + home_of(self.start) + after
            return piece.text
        value = self._variable(piece.text) if piece.body is None else self._output(piece.text, piece.body)
        if value is None or self.filled_in > _MAX_FILLED_IN:
            return UNKNOWN + piece.text
        self.filled_in += len(value)
        return value

    def _variable(self, written: str) -> str | None:
        match = pattern(r"(?s)\$\{?(\w+|@)(?:\[@\])?(?:(:?-|%%?|##?)(.*))?(?(2)\}|\}?)").fullmatch(written)
        if match is None:
            return None
        name, operator, operand = match.groups()
        value = self.scope.variables.get(name)
        if value is None and name in ("HOME", "PWD", "TMPDIR"):
            value = {"HOME": home_of(self.start), "PWD": self.scope.cwd or ".", "TMPDIR": "/tmp"}[name]
        if value is None or not operator:
            return value
        if "$" in operand or UNKNOWN in value:
            return None
        return (value or operand) if operator[-1] == "-" else _trim(value, operator, operand)

    def _output(self, written: str, body: Block) -> str | None:
        if len(body) != 1 or len(body[0].stages) != 1 or written[0] in "<>":
            self.substitute(body)
            return None
        node = body[0].stages[0]
        if node.words == ["cat"] and len(node.redirects) == 1 and node.redirects[0].operator in ("<<", "<<-"):
            return self.text(node.redirects[0].target).rstrip("\n")  # the usual way to write a long string
        self.substitute(body)
        if node.words == ["pwd"]:
            return self.scope.cwd or "."
        if node.text == "git rev-parse --show-toplevel":
            return self.start or "."
        if node.words[:1] == ["mktemp"]:
            return f"/tmp/tmp.{self.filled_in}"  # its real name is random; what matters is that it is scratch
        if node.words[:1] == ["seq"] and (ends := pattern(r"seq(?: (\d{1,4}))? (\d{1,4})").fullmatch(node.text)):
            return " ".join(_numbers(int(ends[1] or 1), int(ends[2]))) or None
        return None


def _splits(piece: str | Bare | Expansion) -> bool:
    return isinstance(piece, Expansion) and (not piece.quoted or piece.text.endswith(("[@]}", "$@")))


def _trim(value: str, operator: str, operand: str) -> str | None:
    """`${f%.py}`, `${f%.*}`, `${f##*/}` and the like."""
    longest = len(operator) == 2
    if "*" not in operand:
        return value.removesuffix(operand) if operator[0] == "%" else value.removeprefix(operand)
    mark = operand.removesuffix("*") if operator[0] == "%" else operand.removeprefix("*")
    if not mark or "*" in mark:
        return None
    if operator[0] == "%":
        return (value.split(mark, 1) if longest else value.rsplit(mark, 1))[0]
    return (value.rsplit(mark, 1) if longest else value.split(mark, 1))[-1]


def _numbers(first: int, last: int) -> list[str]:
    return [str(number) for number in range(first, last + 1)] if last - first < _MAX_VALUES else []


def _brace_list(text: str) -> list[str]:
    braces = pattern(r"(?<!\$)\{(?:(\d{1,4})\.\.(\d{1,4})|([^{},]*+,[^{}]*+))\}")
    done: list[str] = []
    pending = [text]
    for _ in range(4 * _MAX_VALUES if len(text) < 4096 else 0):
        word = pending.pop()
        match = braces.search(word)
        values = match and (match[3].split(",") if match[3] else _numbers(int(match[1]), int(match[2])))
        if match and values:
            pending += [word[: match.start()] + value + word[match.end() :] for value in reversed(values)]
        else:
            done.append(word)
        if not pending:
            return done
    return [UNKNOWN + text]
