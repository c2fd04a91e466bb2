"""Finds the files that a Python script reads and writes, by following its literal values."""

import ast
import warnings
from posixpath import join
from typing import TypeAlias

from auditor.evidence.shell.inline import Accesses, transfers
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.programs import listed
from auditor.evidence.shell.syntax import pattern
from auditor.model.trace import FileChange, Operation

Value: TypeAlias = "str | list[Value]"  # a dictionary is the list of its keys, with its items kept beside it

_MAX_VISITS = 5000
_MAX_TEXT = 100_000
_PATH_METHODS = ("read_text", "read_bytes", "write_text", "write_bytes", "touch", "open", "unlink", "rename")
_SHELL_VALUE = "__shell__"  # stands for what the shell filled in


class _TooMuchWorkError(Exception):
    pass


def scan_python(script: str) -> Accesses:
    scan = _Scan(script)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(pattern(r"\0(?:\$\w+|\$\{\w+\})?").sub(_SHELL_VALUE, script))
        scan.run(tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError, _TooMuchWorkError):
        scan.found.unlisted = True
    return scan.found


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


class _Scan:
    def __init__(self, script: str) -> None:
        self.found = Accesses()
        self.visits = 0
        self.idle: list[ast.FunctionDef] = []
        self.source = script.split("\n")
        self.lines = [False] * len(self.source)  # whether each may touch a file; the rest is not walked
        for word in listed("python_file_words"):
            if word in script:
                self._mark(word)
        self.values: dict[str, Value] = {}
        self.imported: dict[str, str] = {}
        self.functions: dict[str, ast.FunctionDef] = {}
        self.entered: dict[str, list[dict[str, Value]]] = {}  # by function, the arguments already followed

    def run(self, tree: ast.Module) -> None:
        self._visit(tree)
        for name in sorted(self.functions.keys() - self.entered.keys()):  # it may be passed to something that calls it
            self._enter(self.functions[name], [], {})

    def _visit(self, node: ast.AST) -> None:
        self.visits += 1
        if self.visits > _MAX_VISITS:
            raise _TooMuchWorkError
        if (
            isinstance(node, ast.expr)
            and not isinstance(getattr(node, "ctx", None), ast.Store)
            and not self._matters(node)
        ):
            return
        if isinstance(node, ast.FunctionDef):
            self._define(node)
        elif isinstance(node, ast.For):
            self._loop(node, list(node.body + node.orelse), self._matters(node))
        elif isinstance(node, ast.ListComp | ast.GeneratorExp) and len(node.generators) == 1:
            self._loop(node.generators[0], [node.elt], True)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            self._import(node)
        elif isinstance(node, ast.If):
            self._branch(node)
        elif isinstance(node, ast.Assign):
            self._visit(node.value)
            self._assign(node)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.values.pop(node.id, None)
        else:
            for child in ast.iter_child_nodes(node):
                self._visit(child)
            if isinstance(node, ast.Call):
                self._call(node)

    def _mark(self, word: str) -> None:
        self.visits += len(self.source) // 20
        self.lines = [marked or word in line for marked, line in zip(self.lines, self.source, strict=True)]

    def _define(self, function: ast.FunctionDef) -> None:
        """A function matters when it touches files or calls one that does, which may be defined after it."""
        if not self._matters(function):
            self.idle.append(function)
            return
        self.functions[function.name] = function
        self._mark(function.name)
        waiting, self.idle = self.idle, []
        for other in waiting:
            self._visit(other)

    def _matters(self, node: ast.expr | ast.stmt) -> bool:
        return any(self.lines[node.lineno - 1 : node.end_lineno])

    def _branch(self, node: ast.If) -> None:
        before = self.values.copy()
        for child in ast.iter_child_nodes(node):
            self._visit(child)
        self.values = {name: value for name, value in self.values.items() if before.get(name) is value}

    def _assign(self, node: ast.Assign) -> None:
        value = self._value(node.value)
        for target in node.targets:
            self._bind(target, value)
            if isinstance(node.value, ast.Dict):
                self.values[f"{_dotted(target)}.items"] = self._items(node.value)

    def _loop(self, loop: ast.For | ast.comprehension, body: list[ast.AST], unroll: bool) -> None:
        self._visit(loop.iter)
        values = self._value(loop.iter) if unroll else UNKNOWN
        for value in values if isinstance(values, list) and values else [UNKNOWN]:
            self._bind(loop.target, value)
            for statement in body:
                self._visit(statement)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            self.imported[alias.asname or alias.name] = name
            if self._matters(node) and any(word in name for word in listed("python_file_words")):
                self._mark(alias.asname or alias.name)

    def _bind(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.values[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            fits = isinstance(value, list) and len(value) == len(target.elts)
            for index, element in enumerate(target.elts):
                self._bind(element, value[index] if fits else UNKNOWN)

    def _items(self, node: ast.Dict) -> Value:
        return [[self._value(key), self._value(value)] for key, value in zip(node.keys, node.values, strict=True)]

    def _text(self, node: ast.expr | None) -> str:
        value = self._value(node)
        return value if isinstance(value, str) and len(value) < _MAX_TEXT else UNKNOWN

    def _value(self, node: ast.expr | None) -> Value:
        match node:
            case ast.Constant(value=str(text)):
                return text.replace(_SHELL_VALUE, UNKNOWN)
            case ast.Name(id=name):
                return self.values.get(name, UNKNOWN)
            case ast.List(elts=elements) | ast.Tuple(elts=elements) | ast.Set(elts=elements):
                return [self._value(element) for element in elements]
            case ast.Dict(keys=keys):
                return [self._value(key) for key in keys]
            case ast.JoinedStr(values=pieces):
                return "".join(
                    self._text(getattr(piece, "value", None) if isinstance(piece, ast.FormattedValue) else piece)
                    for piece in pieces[:32]
                )
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._text(left) + self._text(right)
            case ast.BinOp(left=left, op=ast.Div(), right=right):
                return join(self._text(left), self._text(right))
            case ast.Call():
                return self._result(node)
        return UNKNOWN

    def _result(self, call: ast.Call) -> Value:
        name = self._name(call)
        if name.endswith(".items") and isinstance(call.func, ast.Attribute):
            owner = call.func.value
            return self._items(owner) if isinstance(owner, ast.Dict) else self.values.get(name, UNKNOWN)
        if name in ("pathlib.Path", "Path", "os.path.join", "os.path.abspath", "os.path.expanduser", "str"):
            return join(*[self._text(argument) for argument in call.args[:8]] or ["."])
        return f"/tmp/{UNKNOWN}" if name.startswith("tempfile.") else UNKNOWN

    def _name(self, call: ast.Call) -> str:
        first, dot, rest = _dotted(call.func).partition(".")
        return self.imported.get(first, first) + dot + rest

    def _call(self, call: ast.Call) -> None:
        name = self._name(call)
        method = name.rpartition(".")[2]
        keywords = {keyword.arg: keyword.value for keyword in call.keywords}
        first, second = [*call.args, None, None][:2]
        owner = call.func.value if isinstance(call.func, ast.Attribute) else None
        if name in self.functions:
            self._enter(self.functions[name], call.args, keywords)
        elif name in ("open", "io.open", "codecs.open", "gzip.open"):
            self._open(self._text(first or keywords.get("file")), second or keywords.get("mode"))
        elif name in ("os.remove", "os.unlink", "shutil.rmtree"):
            self._change(self._text(first), Operation.DELETE)
        elif name in ("os.rename", "os.replace", "shutil.move") or name.startswith("shutil.copy"):
            self.found.changes += transfers([self._text(first)], [self._text(second)], "copy" not in name)
        elif name in listed("python_escapes") or name.partition(".")[0] in listed("python_escapes"):
            self.found.unlisted = True
        elif owner is not None:
            self._method(method, self._text(owner) if method in _PATH_METHODS else "", first or keywords.get("mode"))

    def _method(self, method: str, path: str, argument: ast.expr | None) -> None:
        if method in ("read_text", "read_bytes"):
            self.found.reads.append(path)
        elif method in ("write_text", "write_bytes", "touch"):
            self._change(path, Operation.WRITE, self._text(argument))
        elif method == "open" and (path != UNKNOWN or self._text(argument) in ("w", "wb", "a", "x")):
            self._open(path, argument)
        elif method == "unlink":
            self._change(path, Operation.DELETE)
        elif method == "rename" and argument is not None:
            self.found.changes += transfers([path], [self._text(argument)], True)
        elif method in listed("python_savers") and argument is not None:
            self._change(self._text(argument), Operation.WRITE)

    def _open(self, path: str, mode_node: ast.expr | None) -> None:
        mode = "r" if mode_node is None else self._text(mode_node)
        if "w" in mode or "x" in mode:
            self._change(path, Operation.WRITE)
        elif "a" in mode or "+" in mode:
            self._change(path, Operation.MODIFY)
        elif UNKNOWN in mode:
            self.found.unlisted = True
        else:
            self.found.reads.append(path)

    def _change(self, path: str, operation: Operation, text: str = "") -> None:
        self.found.changes.append(FileChange(path, operation, new_text="" if UNKNOWN in text else text))

    def _enter(self, function: ast.FunctionDef, args: list[ast.expr], keywords: dict[str | None, ast.expr]) -> None:
        given = {
            parameter.arg: self._value(args[index] if index < len(args) else keywords.get(parameter.arg))
            for index, parameter in enumerate(function.args.args)
        }
        earlier = self.entered.setdefault(function.name, [])
        if given in earlier and given:
            return
        earlier.append(given)
        outer, self.values = self.values, self.values | given
        for statement in function.body:
            self._visit(statement)
        self.values = outer
