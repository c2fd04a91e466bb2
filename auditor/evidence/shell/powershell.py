"""Rewrites PowerShell as the POSIX shell text that does the same to files and statuses."""

from auditor.evidence.shell.syntax import pattern
from auditor.packs import load_pack

_MAX_LENGTH = 200_000
_TOKEN = r"""(?xis)
    (?P<skip>[ \t\r]++|`\r?\n|\#[^\n]*+)
  | @(?P<mark>['"])\r?\n(?P<here>.*?)(?:\r?\n(?P=mark)@|\Z)
  | (?P<status>if\s*+\(\s*+(?:(?P<no>-not\s++|!)?\$\?|\$LASTEXITCODE\s++-(?:eq|(?P<ne>ne))\s++0)\s*+\)\s*+\{)
  | (?P<control>(?:if|elseif|foreach|for|while|switch)\s*+\([^{}\n]{0,500}+\s*+\{|(?:else|catch|do)\s*+\{)
  | (?P<group>(?:try|finally)\s*+\{)
  | \$(?:env:)?(?P<assigned>\w++)\s*+=\s*+
  | (?P<redirect>[\d*]?>>?(?:&1)?)
  | (?P<operator>&&|\|\||[$@]?\(|[;|\n(){}&])
  | (?P<word>(?:'(?:[^']|'')*+'?|"(?:[^"`]|`.)*+"?|`.?|[^\s;|&(){}>'"`])++)"""
_MAYBE = ("; while do ", "; done ")  # around a block that runs any number of times
_PIECE = r"""(?s)'((?:[^']|'')*+)'?|"((?:[^"`]|`.)*+)"?|([^'"]++)"""


def as_posix(text: str) -> str:
    if len(text) > _MAX_LENGTH:
        return "("  # which cannot be parsed
    translation = _Translation()
    for token in pattern(_TOKEN).finditer(text):
        kind = token.lastgroup
        if kind == "word":
            translation.words.append(_word(token[0], translation.last_status))
        elif kind == "here":
            translation.words.append(_quoted(token[kind]))
        elif kind == "redirect":
            translation.redirect(token[0])
        elif kind == "assigned":
            translation.assigned = token[kind]
        elif kind == "status":
            translation.test_status(bool(token["no"] or token["ne"]))
        elif kind == "control":
            translation.open(*_MAYBE)
        elif kind == "group":
            translation.open("; { ", "; } ")
        elif kind == "operator":
            translation.operator(token[0])
    translation.end("")
    return "".join(translation.text)


class _Translation:
    def __init__(self) -> None:
        self.text: list[str] = []
        self.words: list[str] = []
        self.closers: list[str] = []
        self.assigned = ""
        self.called = False  # after `&`, a string or a variable is a program
        self.continued = False  # after a closing bracket, words are the rest of an expression
        self.last_status = "$?"

    def redirect(self, operator: str) -> None:
        self.words.append("2>&1" if operator == "*>&1" else operator.replace("*", "&"))

    def operator(self, operator: str) -> None:
        if operator == "&":
            self.called = True
        elif operator == "{":
            self.open(*_MAYBE)
        elif operator.endswith("("):
            self.open(*((" $(", ")") if self.words or self.assigned else (" ( ", " )")))
        elif operator in ")}":
            self.end(self.closers.pop() if self.closers else "")
            self.continued = True
        else:
            self.end(f" {operator} ")

    def open(self, opener: str, closer: str) -> None:
        self.end(opener)
        self.closers.append(closer)

    def test_status(self, on_failure: bool) -> None:
        while self.text and self.text[-1].strip() in ("", ";"):
            self.text.pop()
        # After a pipe, the status that PowerShell tests is not the last stage's.
        if self.last_status != "$?":
            self.open(*_MAYBE)
        elif on_failure:
            self.open(" || { ", "; } ")
        else:
            self.open(" && { ", "; } || _= ")  # an `if` that is skipped does not fail

    def end(self, ending: str) -> None:
        piped = bool(self.text) and self.text[-1] == " | "
        if self.words and not self.continued:
            self.text.append(self._statement())
            self.last_status = "${PIPESTATUS[0]}" if piped else "$?"
        elif self.assigned:
            self.text.append(f"{self.assigned}=")
            ending = ending.lstrip(" ")
        self.text.append(ending)
        self.words, self.assigned, self.called, self.continued = [], "", False, False

    def _statement(self) -> str:
        first = self.words[0]
        is_value = not self.called and (first[:1] in "'\"$" or first.isdigit())
        if self.assigned and is_value and len(self.words) == 1:
            return f"{self.assigned}={first}"
        if is_value:
            return " ".join(["echo", *self.words]) if len(self.words) == 1 else ":"
        return _cmdlet(self.words)


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "'\\''") + "'"


def _word(written: str, last_status: str) -> str:
    if written.lower() == "$null":
        return "/dev/null"
    pieces = []
    for single, double, bare in pattern(_PIECE).findall(written):
        text = single.replace("''", "'") or double or bare
        if bare or pattern(r"[\w .:$~-]*+(?:\\[\w .*-]++)++\\?").fullmatch(text):
            text = text.replace("\\", "/")
        if not bare and not double:
            pieces.append(_quoted(text))
            continue
        text = text.replace("\\", "\\\\").replace("`n", "\n").replace('`"', '\\"').replace("`$", "\\$").replace("`", "")
        text = pattern(r"(?i)\$(env:|LASTEXITCODE)").sub(lambda match: "$" if ":" in match[0] else last_status, text)
        pieces.append(text.replace("<", "\\<") if bare else f'"{text}"')
    return "".join(pieces)


def _cmdlet(words: list[str]) -> str:
    pack = load_pack("shell", "powershell")
    name = words[0].lower()
    template: str | None = pack["cmdlets"].get(pack["aliases"].get(name, name))
    if template is None:
        return ":" if name.startswith(tuple(pack["looking_verbs"])) else " ".join(words)
    named: dict[str, str] = {}
    operands: list[str] = []
    redirects: list[str] = []
    rest = iter(words[1:])
    for word in rest:
        if word.lstrip("12&")[:1] == ">":
            redirects += [word] if word.endswith("&1") else [word, next(rest, "/dev/null")]
        elif word[:1] == "-" and word[1:].isalpha():
            named[word.lower()] = next(rest, "") if word.lower() in pack["valued"] else ""
        else:
            operands.append(word)
    if named.get("-itemtype", "").strip("'\"").lower() == "directory":
        template = "mkdir -p {path}"
    if "-append" in named:
        template = template.replace("tee", "tee -a")
    if "-first" in named:
        template = template.replace("tail", "head")

    def fill(slot: str) -> str:
        if slot == "rest":
            return " ".join(operands)
        value = named.get(f"-{slot}") or (slot == "path" and (named.get("-literalpath") or named.get("-filepath")))
        value = value or (operands.pop(0) if operands else "")
        while value.endswith(",") and operands:
            value += operands.pop(0)
        if slot == "path" and not value and template.startswith(("rm", "mv", "cp")):
            return "$_"  # the files come down the pipe
        return value.replace(",", " ") if slot == "path" else value

    filled = pattern(r"\{(\w+)\}").sub(lambda match: fill(match[1]), template)
    return " ".join([filled.replace("<<<  ", ""), *redirects])
