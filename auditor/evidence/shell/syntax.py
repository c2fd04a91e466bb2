"""Parses shell text into a small tree, in linear time."""

import re
from enum import Enum
from functools import cache
from typing import TypeAlias

from msgspec import Struct

MAX_DEPTH = 30
_MAX_TOKENS = 40_000


class Bare(Struct, gc=False):
    """Unquoted text, in which `~` and braces expand."""

    text: str


class Expansion(Struct, gc=False):
    """A variable or a substitution."""

    text: str  # as written
    quoted: bool
    body: "Block | None" = None


Piece: TypeAlias = str | Bare | Expansion
Word: TypeAlias = str | list[Piece]


class Redirect(Struct, gc=False):
    operator: str  # with its descriptor: "2>", "<<"; a duplication is whole: "2>&1"
    target: Word = ""  # of a here-document, its body


class Form(Enum):
    SIMPLE = "simple"
    SUBSHELL = "subshell"
    BACKGROUND = "background"
    GROUP = "group"
    IF = "if"  # blocks: condition, branch, ..., and the `else` branch if their number is odd
    FOR = "for"  # words: the variable, `in`, the values
    WHILE = "while"
    CASE = "case"
    FUNCTION = "function"
    UNPARSED = "unparsed"


class Node(Struct, gc=False):
    form: Form
    words: list[Word]
    redirects: list[Redirect]
    text: str = ""
    literal: bool = True  # every word is a plain string
    blocks: "tuple[Block, ...]" = ()


class Pipeline(Struct, gc=False):
    link: str  # to what precedes it: ";", "&&" or "||"
    stages: list[Node]
    negated: bool = False


Block: TypeAlias = list[Pipeline]

_END = r"(?=[ \t\r\n;&|)]|\Z)"
_TOKEN = rf"""(?x) (?:[ \t\r]++|\\\r?\n)*+ (?:\#[^\n]*+)? (?:
    ((?:[^ \t\r\n;&|<>()'"`\\$\#~{{}}]++{_END}[ \t]*+){{1,64}}+)
  | (&&|\|[|&]?|;;&?|;&|&(?!>)|[;\n()]|\Z)
  | (\d?[<>]&[\d-]{_END})
  | (\d?(?:<<[<-]?|>[>|&]|<[&>]|[<>](?!\())|&>>?)
  | ('[^']*+'|"[^"\\$`]*+"|[{{}}]){_END}
  | () )"""
# Most commands are nothing more than this.
_PLAIN_COMMAND = r"""[ \t]*+([^\t\r\n;&|<>()'"`\\$#~{}]{1,400}+)((?<= 2)>&1 *+)?(&&|\|\||\|(?!&)|;(?![;&])|\n|\Z)"""
_PLAIN_WORDS, _OPERATOR, _DUPLICATION, _REDIRECTION, _WHOLE_WORD = range(1, 6)
_EXPANSIONS = r"""
  | (?P<variable>\$(?:[A-Za-z_]\w*+|[\d?@*\#!$-]|\{(?:[^{}]++|\{[^{}]*+\})*+\}|\(\((?:[^()]++|\([^()]*+\))*+\)\)))
  | (?P<substitution>[$<>]\() | (?P<backticks>`(?:[^`\\]++|\\.)*+`) | (?P<quote>") | (?P<dollar>\$(?!\{))"""
_UNQUOTED_PIECE = rf"""(?xs) (?P<bare>[^ \t\r\n;&|<>()'"`\\$]++) | '(?P<single>[^']*+)' | \\(?:\n|(?P<escaped>.)|\Z)
  | \$'(?P<ansi>(?:[^'\\]++|\\.)*+)' | (?P<brackets>\((?!\))[^()]*+\)) {_EXPANSIONS}"""
_QUOTED_PIECE = rf"""(?xs) (?P<text>(?:[^"`\\$]++|\\(?![\n"`\\$]))++) | \\(?:\n|(?P<escaped>.)) {_EXPANSIONS}"""

_CLOSERS = frozenset({"then", "elif", "else", "fi", "do", "done", "esac", "}", "!"})
_KEYWORDS = _CLOSERS | {"if", "for", "select", "while", "until", "case", "{", "[[", "function", "time"}
_SEPARATORS = frozenset({";", "\n", "&"})

SIMPLE = Form.SIMPLE  # looking a member up is slow, and this one is needed for every command
_MERGE = Redirect("2>&1")

pattern = cache(re.compile)


class _UnparsableError(Exception):
    pass


def parse(text: str, depth: int = 0) -> Block:
    """The script's pipelines. From the first list that cannot be parsed, the rest is one UNPARSED node."""
    parser = _Parser(text, depth)
    block: Block = []
    try:
        parser.fill(block, ("",))
    except _UnparsableError:
        rest = Node(Form.UNPARSED, [], [], text[parser.parsed_to :].strip())
        block.append(Pipeline(parser.top_link, [rest]))
    return block


def unescape(text: str) -> str:
    """Reads the escapes of `$'...'`, `printf` and `echo -e`."""
    return text.replace("\\n", "\n").replace("\\t", "\t").replace("\\'", "'")


class _Parser:
    def __init__(self, text: str, depth: int) -> None:
        self.text = text
        self.depth = self.top = depth
        self.position = self.parsed_to = 0
        self.top_link = ";"
        self.ending = ""  # the operator or keyword that ended the last command
        self.tokens_left = _MAX_TOKENS
        self.heredocs: list[tuple[Redirect, str]] = []
        self.match_token, self.match_plain = pattern(_TOKEN).match, pattern(_PLAIN_COMMAND).match

    def fill(self, block: Block, closers: tuple[str, ...]) -> None:
        link, negated, list_start = ";", False, 0
        stages: list[Node] = []
        while True:
            node = self._command()
            ending = self.ending
            if node is not None:
                stages.append(node)
            elif ending == "\n" or ending == "!":
                negated ^= ending == "!"
                continue
            if ending == "|" or ending == "|&":
                continue
            if stages:
                block.append(Pipeline(link, stages, negated))
                stages, negated = [], False
            if ending in closers:
                return
            if ending == "&&" or ending == "||":
                link = ending
            elif ending in _SEPARATORS:
                if ending == "&":
                    job = Node(Form.BACKGROUND, [], [], blocks=(block[list_start:],))
                    block[list_start:] = [Pipeline(";", [job])]
                link, list_start = ";", len(block)
            else:
                raise _UnparsableError
            if self.depth == self.top:
                self.parsed_to, self.top_link = self.position, link

    def _block(self, *closers: str) -> Block:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise _UnparsableError
        block: Block = []
        self.fill(block, closers)
        self.depth -= 1
        return block

    def _token(self) -> re.Match[str]:
        token = self.match_token(self.text, self.position)
        self.tokens_left -= 1
        if token is None or self.tokens_left < 0:
            raise _UnparsableError
        self.position = token.end()
        return token

    def _command(self) -> Node | None:
        """One command, and the operator after it."""
        if (plain := self.match_plain(self.text, self.position)) and self.tokens_left > 0:
            text, merges, operator = plain.groups()
            words: list[Word] = [*text.split()]
            if words and words[0] not in _KEYWORDS:
                self.position, self.ending = plain.end(), operator
                self.tokens_left -= 1
                if self.heredocs:
                    self._end_with(operator)
                if merges:  # the 2 of 2>&1 was taken for a word
                    return Node(SIMPLE, words[:-1], [_MERGE], text[:-2].rstrip())
                return Node(SIMPLE, words, [], text.rstrip())
        token = self._token()
        kind = token.lastindex or 0
        if kind == _OPERATOR and token[kind] != "(":
            self._end_with(token[kind])
            return None
        first = token[kind].partition(" ")[0]
        if kind == _OPERATOR or first in _KEYWORDS:
            self.position = token.start(kind) + len(first)
            if first in _CLOSERS:
                self.ending = first
                return None
            if node := self._compound(first):
                return self._finish(node, self._token())
            self.position = token.end()
        return self._finish(Node(SIMPLE, [], []), token)

    def _finish(self, node: Node, token: re.Match[str]) -> Node:
        """Adds words and redirections up to the next operator."""
        words, start, end = node.words, -1, 0
        while (kind := token.lastindex or 0) != _OPERATOR:
            if kind == _DUPLICATION:
                node.redirects.append(Redirect(token[kind]))
            elif kind == _REDIRECTION:
                node.redirects.append(self._redirect(token[kind]))
            else:
                if kind == _PLAIN_WORDS:
                    words += token[kind].split()
                else:
                    words.append(word := self._word(token))
                    node.literal &= isinstance(word, str)
                start, end = token.start(kind) if start < 0 else start, self.position
            token = self._token()
        if start >= 0 and node.form is SIMPLE:
            node.text = self.text[start:end].rstrip()
        if token[kind] == "(" and len(words) == 1 and self._token()[_OPERATOR] == ")":
            return self._finish(self._function(words), self._token())
        self._end_with(token[kind])
        return node

    def _end_with(self, operator: str) -> None:
        self.ending = operator
        if self.heredocs and operator == "\n":
            for redirect, delimiter in self.heredocs:
                body = self._heredoc_body(delimiter)
                if redirect.operator.endswith("-"):
                    body = pattern(r"(?m)^\t+").sub("", body)
                redirect.target = body if redirect.target == "" else _heredoc_pieces(body)
            self.heredocs.clear()

    def _heredoc_body(self, delimiter: str) -> str:
        text, start = self.text, self.position
        line_end = start - 1
        while (found := text.find(delimiter, line_end + 1)) >= 0:
            line_start = text.rfind("\n", 0, found) + 1
            line_end = text.find("\n", found) % (len(text) + 1)
            after = text[found + len(delimiter) : line_end].rstrip("\r")
            if not text[line_start:found].strip("\t") and (not after or (after[0] == ")" and self.depth > self.top)):
                self.position = found + len(delimiter)
                return text[start:line_start]
        self.position = len(text)
        return text[start:]

    def _redirect(self, operator: str) -> Redirect:
        token = self._token()
        kind = token.lastindex or 0
        if kind in (_OPERATOR, _DUPLICATION, _REDIRECTION):
            raise _UnparsableError
        target: Word
        if kind == _PLAIN_WORDS:
            target = token[kind].partition(" ")[0]
            self.position = token.start(kind) + len(target)
        else:
            target = self._word(token)
        if operator.lstrip("0") not in ("<<", "<<-"):
            return Redirect(operator, target)
        written = self.text[token.start(kind) : self.position]
        delimiter = written.replace("'", "").replace('"', "").replace("\\", "")
        redirect = Redirect(operator, [] if delimiter == written else "")  # a quoted delimiter keeps the body literal
        self.heredocs.append((redirect, delimiter or "\n"))
        return redirect

    def _word(self, token: re.Match[str]) -> Word:
        if whole := token[_WHOLE_WORD]:
            return whole[1:-1] if len(whole) > 1 else whole
        pieces: list[Piece] = []
        start, quoted = self.position, False
        matchers = pattern(_UNQUOTED_PIECE).match, pattern(_QUOTED_PIECE).match
        while self.tokens_left > 0 and (match := matchers[quoted](self.text, self.position)):
            self.position = match.end()
            self.tokens_left -= 1
            if match.lastgroup == "quote":
                quoted = not quoted
                pieces.append("")
            elif match.lastgroup:
                pieces.append(self._piece(match, match.lastgroup, quoted))
        if quoted or self.position == start:
            raise _UnparsableError
        texts = [piece for piece in pieces if isinstance(piece, str)]
        return "".join(texts) if len(texts) == len(pieces) else pieces

    def _piece(self, match: re.Match[str], kind: str, quoted: bool) -> Piece:
        text = match[kind]
        if kind == "bare":
            return Bare(text) if "~" in text or "{" in text else text
        if kind == "variable":
            return Expansion(text, quoted)
        if kind == "substitution":
            body = self._block(")")
            return Expansion(self.text[match.start() : self.position], quoted, body)
        if kind == "backticks":
            return Expansion(text, quoted, parse(text[1:-1], self.depth + 1))
        return unescape(text) if kind == "ansi" else text

    def _compound(self, opener: str) -> Node | None:
        if opener == "[[" or (opener == "(" and self.text.startswith("(", self.position)):
            return self._condition("[[", "]]") if opener == "[[" else self._condition("((", "))")
        if opener == "time":
            following = pattern(r" +([({])").match(self.text, self.position)
            if following is None:
                return None
            opener, self.position = following[1], following.end()
        if opener == "(":
            return Node(Form.SUBSHELL, [], [], blocks=(self._block(")"),))
        if opener == "{":
            return Node(Form.GROUP, [], [], blocks=(self._block("}"),))
        if opener == "if":
            return self._if()
        if opener == "case":
            return self._case()
        if opener == "function":
            return self._function([self._expect(r"\s*([^\s(){]+)(?: *\(\))?")[1]])
        if opener in ("while", "until"):
            return Node(Form.WHILE, [], [], blocks=(self._block("do"), self._block("done")))
        header = self._block("do")
        words = header[0].stages[0].words if header else []
        return Node(Form.FOR, words, [], blocks=(self._block("done"),))

    def _expect(self, expression: str) -> re.Match[str]:
        match = pattern(expression).match(self.text, self.position)
        if match is None:
            raise _UnparsableError
        self.position = match.end()
        return match

    def _condition(self, opener: str, closer: str) -> Node:
        start = self.text.rfind(opener, 0, self.position + 1)
        end = self.text.find(closer, self.position)
        if end < 0:
            raise _UnparsableError
        self.position = end + 2
        return Node(SIMPLE, [opener, *self.text[start + 2 : end].split()], [], self.text[start : self.position])

    def _if(self) -> Node:
        blocks: list[Block] = []
        while not blocks or self.ending == "elif":
            blocks += self._block("then"), self._block("elif", "else", "fi")
        if self.ending == "else":
            blocks.append(self._block("fi"))
        return Node(Form.IF, [], [], blocks=tuple(blocks))

    def _case(self) -> Node:
        self._expect(r"[^\n]*?\sin\b")
        blocks: list[Block] = []
        self.ending = ""
        while self.ending != "esac" and not self._expect(r"(?:\s++|#[^\n]*+)*+(?:(esac)\b|[^)\n]*+\))")[1]:
            blocks.append(self._block(";;", ";&", ";;&", "esac"))
        return Node(Form.CASE, [], [], blocks=tuple(blocks))

    def _function(self, name: list[Word]) -> Node:
        closer = "}" if self._expect(r"\s*+([{(])")[1] == "{" else ")"
        return Node(Form.FUNCTION, name, [], blocks=(self._block(closer),))


def _heredoc_pieces(body: str) -> Word:
    """Only variables are filled in; a substitution stays as written."""
    if "$" not in body and "\\" not in body:
        return body
    parts = pattern(r"(\\[$`\\]|\$[A-Za-z_]\w*+|\$\{\w++\})").split(body)
    return [
        part if index % 2 == 0 else part[1] if part[0] == "\\" else Expansion(part, True)
        for index, part in enumerate(parts)
    ]
