"""Turns a script into its commands, each with its effects and its place in the flow."""

from functools import lru_cache

from msgspec.structs import replace

from auditor.evidence.shell.builtins import BUILTINS, assign, printed_text, run_builtin, set_options
from auditor.evidence.shell.control import Walk
from auditor.evidence.shell.effects import effects_of, elsewhere
from auditor.evidence.shell.flow import Flow, Probe, Stop
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.streams import read_streams, redirect
from auditor.evidence.shell.syntax import SIMPLE, Node, Pipeline, parse, pattern
from auditor.evidence.shell.types import Command, Effects
from auditor.evidence.shell.wrappers import Call, is_assignment, unwrap

_SHELLS = frozenset({"bash", "sh", "zsh"})
_STATUS = r"\0(?:\$\{?(\?|\w+)(?:\[(\d)\])?\}?)?"


def flow_of(text: str, cwd: str) -> Flow:
    script = _Script(cwd)
    script.block(parse(text))
    return script.flow()


@lru_cache(maxsize=2048)
def _interpret(words: tuple[str, ...], text: str, cwd: str, stdin: str) -> tuple[Call, Command, Effects]:
    """A simple command, apart from its place in the script."""
    call = unwrap(list(words), cwd)
    program, launcher, args = call.program, call.words[0], call.words[1:]
    if stdin and call.script is None and program in _SHELLS and all(word[:1] == "-" for word in args):
        call.script = stdin.replace(UNKNOWN, "")
    effects = effects_of(call, args, stdin)
    if UNKNOWN in "".join(call.words) or UNKNOWN in stdin:
        args = [word.replace(UNKNOWN, "") for word in args if word != UNKNOWN]
        program, launcher, stdin = (word.replace(UNKNOWN, "") for word in (program, launcher, stdin))
    return call, Command(program, tuple(args), text, "" if UNKNOWN in call.cwd else call.cwd, launcher, stdin), effects


class _Script(Walk):
    def _simple(self, node: Node, source: Stop | None) -> None:
        stops = self.stops
        substitutions = len(stops)
        words: list[str] = node.words  # type: ignore[assignment]
        if not node.literal or not words or "=" in words[0]:
            words = self._words(node)
        streams = read_streams(node.redirects, self) if node.redirects else None
        if not words and not (streams and streams.files):
            return
        stdin = streams.stdin if streams else ""
        if source and source.effects.prints_own_text and not stdin:
            stdin = printed_text(source.command)
        call, command, effects = _interpret(tuple(words) or (":",), node.text, self.scope.cwd, stdin)
        first = len(stops)
        self.filled_in += len(node.text) + len(stdin)
        if first > substitutions and call.program not in BUILTINS:
            for stop in stops[substitutions:]:
                stop.command.shown = False  # its output became arguments
        if call.script is not None and self._may_unroll():
            self._nested_shell(call, call.script)
        elif call.program in self.functions and self._may_unroll():
            self._call_function(call)
        else:
            self._command(call, Stop(replace(command), effects, len(self.targets) // 2))
            if streams and self.scope.remote:
                streams.files, streams.reads = [], ()
        if streams:
            redirect(stops[first:], streams)

    def _nested_shell(self, call: Call, script: str) -> None:
        scope = self.scope.copy()
        scope.cwd, scope.errexit, scope.pipefail = call.cwd, False, False
        scope.remote |= call.remote
        if call.program in _SHELLS:
            set_options([word for word in call.words[1:6] if " " not in word], scope)
        self._subshell(parse(script, self.depth), scope)

    def _words(self, node: Node) -> list[str]:
        """The expanded words after any assignments, which are carried out if nothing follows them."""
        count, assignments = len(self.targets), []
        words: list[str] = []
        for word in node.words:
            head = word if isinstance(word, str) else getattr(word[0], "text", word[0])
            if not words and is_assignment(str(head)):
                assignments.append(self.text(word))
            else:
                words += self.fields(word)
        if not words:
            for assignment in assignments:
                name, _, value = assignment.partition("=")
                self.probes.pop(name, None)
                if probes := self._probes(value):
                    self.probes[name], assignment = probes[0], f"{name}={UNKNOWN}${name}"
                assign(assignment, self.scope)
            if len(self.targets) == count:
                self.impossible.append(2 * self._advance() + 1)
        return words

    def _probes(self, text: str) -> tuple[Probe, ...]:
        """The statuses in the text, if they are all that is unknown in it."""
        probes = []
        for name, position in pattern(_STATUS).findall(text) if UNKNOWN in text else ():
            stage = int(position or 0) - (name == "pipestatus")  # zsh counts from 1
            if name == "?" or (name.upper() == "PIPESTATUS" and stage == 0 and not self.pipe_status):
                probes.append((self.ok.copy(), self.failed.copy()))
            elif name.upper() == "PIPESTATUS" and self.pipe_status and 0 <= stage < len(self.pipe_status):
                probes.append(self.pipe_status[stage])
            elif name in self.probes:
                probes.append(self.probes[name])
            else:
                return ()
        return tuple(probes)

    def _call_function(self, call: Call) -> None:
        first, jumps = len(self.stops), self.jumps
        self.scope.variables.update({str(number): word for number, word in enumerate(call.words[:10])})
        self.scope.variables["@"] = " ".join(call.words[1:])
        self._advance()
        self.block(self.functions[call.program])
        if self.jumps > jumps:
            self._blur(first)

    def _command(self, call: Call, stop: Stop) -> None:
        self.stops.append(stop)
        if call.remote or self.scope.remote:
            stop.effects, stop.command.cwd = elsewhere(stop.effects), self.start
        if call.program in BUILTINS:
            self._builtin(stop, call.words[1:])
        else:
            self._advance()
            if call.program == "find":
                self._find_actions(call.words, stop.command.text)

    def _builtin(self, stop: Stop, args: list[str]) -> None:
        program = stop.command.program
        if program in ("echo", "printf"):
            text = printed_text(Command(program, tuple(args), ""))
            line = text.strip()
            stop.probes = self._probes(line)
            # Shells differ on backslashes, and a glob may have been expanded.
            literal = "\\" not in line and not any("*" in word and " " not in word for word in args)
            if text.endswith("\n") and literal and (stop.probes or UNKNOWN not in line):
                stop.marker = pattern(_STATUS).sub(UNKNOWN, line) if stop.probes else line.partition("\n")[0].strip()
        elif program == "exit":
            self._exit(args[0] if args else UNKNOWN + "$?")
            return
        elif program in ("break", "continue", "return"):
            self.jumps += 1
        else:
            run_builtin(program, args, self)
        self._advance()
        if program in ("true", ":", "false"):
            self.impossible.append(2 * stop.index + (program != "false"))

    def _exit(self, status: str) -> None:
        probes = self._probes(status)
        if probes and self.depth == 1 and not any(self.exits):
            self.exit_probe = probes[0]
        passed_on = status == UNKNOWN + "$?"
        if status == "0" or (passed_on and not self.failed):
            self.impossible.append(len(self.targets) + 1)
        elif status.isdigit() or (passed_on and not self.ok):
            self.impossible.append(len(self.targets))
        self._advance()
        self.exits[0].extend(self.ok)
        self.exits[1].extend(self.failed)
        self.ok, self.failed = [], []

    def _find_actions(self, args: list[str], text: str) -> None:
        action: list[str] | None = None
        for word in args:
            if action is None:
                action = [] if word in ("-exec", "-execdir", "-ok") else None
            elif word not in (";", "+"):
                action.append(word.replace("{}", UNKNOWN + "{}"))
            elif action:
                node = Node(SIMPLE, list(action), [], text)
                self._any_number_of_times([Pipeline(";", [node])])
                action = None
