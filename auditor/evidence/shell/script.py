"""Walks a parsed script in the order in which it would run, listing its commands and building its flow."""

from auditor.evidence.shell.builtins import BUILTINS, assign, printed_text, run_builtin
from auditor.evidence.shell.effects import effects_of, elsewhere
from auditor.evidence.shell.flow import Edges, Flow, Probe, Stop
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.programs import UNLISTED
from auditor.evidence.shell.streams import Streams, connect, read_streams, redirect
from auditor.evidence.shell.syntax import MAX_DEPTH, Block, Form, Node, Pipeline, parse, pattern
from auditor.evidence.shell.types import Command
from auditor.evidence.shell.words import Expander
from auditor.evidence.shell.wrappers import Call, is_assignment, unwrap

_MAX_UNROLLED = 500  # stops; past this a loop's body is listed once and a function is not entered
_MAX_STOPS = 3000
_SHELLS = frozenset({"bash", "sh", "zsh"})
_STATUS = r"\0(?:\$\{?(\?|\w+)(?:\[(\d)\])?\}?)?"


def flow_of(text: str, cwd: str) -> Flow:
    walk = _Walk(cwd)
    walk.block(parse(text))
    count = len(walk.targets) // 2
    for end, edges in enumerate((walk.ok + walk.exits[0], walk.failed + walk.exits[1]), count):
        for edge in edges:
            walk.targets[edge] = end
    return Flow(walk.stops, tuple(walk.targets), tuple(walk.impossible), walk.exit_probe)


class _Walk(Expander):
    """`ok` and `failed` hold the edges that lead to whatever comes next, by the status that they carry."""

    def __init__(self, cwd: str) -> None:
        super().__init__(cwd)
        self.stops: list[Stop] = []
        self.targets: list[int] = []
        self.impossible: Edges = []
        self.ok: Edges = []
        self.failed: Edges = []
        self.exits: Probe = ([], [])
        self.exit_probe: Probe | None = None
        self.probes: dict[str, Probe] = {}
        self.pipe_status: list[Probe] = []
        self.functions: dict[str, Block] = {}
        self.depth = self.jumps = 0
        self.tested = False  # inside a condition, where `set -e` does not apply

    def block(self, block: Block) -> None:
        self.depth += 1
        outer = self.tested
        for position, pipeline in enumerate(block, 1):
            if len(self.targets) > 2 * _MAX_STOPS or self.depth > 2 * MAX_DEPTH:
                self._unparsed("")
                break
            self.tested = outer or pipeline.negated or (position < len(block) and block[position].link != ";")
            if pipeline.link == "&&":
                skipping, self.failed = self.failed, []
                self._pipeline(pipeline)
                skipping += self.failed
                self.failed = skipping
            elif pipeline.link == "||":
                skipping, self.ok = self.ok, []
                self._pipeline(pipeline)
                skipping += self.ok
                self.ok = skipping
            else:
                self._pipeline(pipeline)
        self.tested = outer
        self.depth -= 1

    def substitute(self, body: Block) -> None:
        first = len(self.stops)
        self._subshell(body)
        for stop in self.stops[first:]:
            stop.marker = ""

    def _advance(self) -> int:
        """Adds a stop to the graph."""
        targets = self.targets
        edge = len(targets)
        for incoming in self.ok + self.failed:
            targets[incoming] = edge // 2
        targets += (0, 0)
        self.ok, self.failed = [edge], [edge + 1]
        return edge // 2

    def _pipeline(self, pipeline: Pipeline) -> None:
        if len(pipeline.stages) == 1:
            self._node(pipeline.stages[0])
        else:
            self._stages(pipeline.stages)
        if pipeline.negated:
            self.ok, self.failed = self.failed, self.ok
        elif self.scope.errexit and not self.tested:
            self.exits[1].extend(self.failed)
            self.failed = []

    def _stages(self, stages: list[Node]) -> None:
        stops, bounds, statuses = self.stops, [len(self.stops)], []
        failures: Edges = []
        for stage in stages:
            if stage.form is Form.SIMPLE:
                self._simple(stage, stops[-1] if len(stops) > bounds[0] else None)
            else:
                self._subshell([Pipeline(";", [stage])])
            bounds.append(len(stops))
            statuses.append((self.ok.copy(), self.failed.copy()))
            if self.scope.pipefail:
                failures += self.failed
                self.failed = []
        self.failed += failures
        self.pipe_status = statuses
        connect(stops, bounds)

    def _node(self, node: Node) -> None:
        if node.form is Form.SIMPLE:
            self._simple(node, None)
            return
        first = len(self.stops)
        streams = read_streams(node.redirects, self) if node.redirects else None
        match node.form:
            case Form.SUBSHELL:
                self._subshell(node.blocks[0])
            case Form.GROUP:
                self.block(node.blocks[0])
            case Form.BACKGROUND:
                self._background(node.blocks[0])
            case Form.IF:
                self._if(node.blocks)
            case Form.FOR:
                self._for(node)
            case Form.WHILE | Form.CASE:
                self._any_number_of_times(*node.blocks)
            case Form.FUNCTION:
                self.functions[self.text(node.words[0])] = node.blocks[0]
            case Form.UNPARSED:
                self._unparsed(node.text)
        if streams:
            redirect(self.stops[first:], streams)

    def _unparsed(self, text: str) -> None:
        self.stops.append(Stop(Command("", (), text, self.scope.cwd.replace(UNKNOWN, "")), UNLISTED, self._advance()))

    def _subshell(self, block: Block, call: Call | None = None) -> None:
        scope, exits = self.scope, self.exits
        self.scope, self.exits = scope.copy(), ([], [])
        if call:
            self.scope.cwd, self.scope.remote = call.cwd, scope.remote or call.remote
            self.scope.errexit = self.scope.pipefail = False
            if call.program in _SHELLS:
                run_builtin("set", [word for word in call.words[1:6] if " " not in word], self)
        self.block(block)
        self.ok, self.failed = self.ok + self.exits[0], self.failed + self.exits[1]
        self.scope, self.exits = scope, exits

    def _background(self, block: Block) -> None:
        first = len(self.stops)
        self._subshell(block)
        self.ok, self.failed = self.ok + self.failed, []
        for stop in self.stops[first:]:
            stop.repeats = stop.command.background = True

    def _if(self, blocks: tuple[Block, ...]) -> None:
        ok: Edges = []
        failed: Edges = []
        for condition, branch in zip(blocks[::2], blocks[1::2], strict=False):
            outer, self.tested = self.tested, True
            self.block(condition)
            self.tested = outer
            otherwise, self.failed = self.failed, []
            self.block(branch)
            ok += self.ok
            failed += self.failed
            self.ok, self.failed = otherwise, []
        if len(blocks) % 2:
            self.ok, self.failed = [], self.ok
            self.block(blocks[-1])
        self.ok, self.failed = ok + self.ok, failed + self.failed

    def _for(self, node: Node) -> None:
        name = self.text(node.words[0]) if node.words else ""
        values = [value for word in node.words[2:] for value in self.fields(word)]
        first, jumps = len(self.stops), self.jumps
        for value in values or [UNKNOWN]:
            if UNKNOWN in value or len(self.targets) > 2 * _MAX_UNROLLED:
                self.scope.variables.pop(name, None)
                self._any_number_of_times(node.blocks[0])
                break
            self.scope.variables[name] = value
            if "*" in value:
                self._any_number_of_times(node.blocks[0])
            else:
                self._advance()  # so that even an empty body counts towards the limit
                self.block(node.blocks[0])
        if self.jumps > jumps:
            self._blur(first)

    def _any_number_of_times(self, *blocks: Block) -> None:
        first = len(self.stops)
        for block in blocks:
            self._advance()
            skipping, self.failed = self.failed, []
            self.block(block)
            self.ok += skipping
        self._blur(first)

    def _blur(self, first: int) -> None:
        for stop in self.stops[first:]:
            stop.repeats = True
        self._advance()

    def _simple(self, node: Node, source: Stop | None) -> None:
        """`source` is the command whose output it reads."""
        first = len(self.stops)
        words = self._words(node)
        streams = read_streams(node.redirects, self) if node.redirects else None
        if not words:
            if not (streams and streams.files):
                return
            words = [":"]
        stdin = streams.stdin if streams else ""
        if source and not stdin and source.effects.prints_own_text:
            stdin = printed_text(source.command)
        call = unwrap(words, self.scope.cwd)
        if len(self.stops) > first and call.program not in BUILTINS:
            for stop in self.stops[first:]:
                stop.command.shown = False  # a substitution's output became arguments
        first = len(self.stops)
        if stdin and call.script is None and call.program in _SHELLS and call.words[-1][:1] in ("-", words[0][:1]):
            call.script = stdin
        if call.script is not None and self.filled_in < 1_000_000:
            self.filled_in += len(call.script)
            self._subshell(parse(call.script, self.depth), call)
        elif call.program in self.functions and len(self.targets) < 2 * _MAX_UNROLLED:
            self._call_function(call)
        else:
            self._command(call, node.text, stdin, streams)
        if streams:
            redirect(self.stops[first:], streams)

    def _words(self, node: Node) -> list[str]:
        """The expanded words after any assignments, which are carried out if nothing follows them."""
        if node.literal and node.words and "=" not in node.words[0]:
            return node.words  # type: ignore[return-value]
        count, assignments, words = len(self.targets), [], []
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
            if name == "?":
                probes.append((self.ok.copy(), self.failed.copy()))
            elif name.upper() == "PIPESTATUS" and 0 <= stage < len(self.pipe_status):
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

    def _command(self, call: Call, text: str, stdin: str, streams: Streams | None) -> None:
        program, args, cwd = call.program, call.words[1:], call.cwd
        effects = effects_of(call, args, stdin)
        if call.remote or self.scope.remote:
            effects, cwd = elsewhere(effects), self.start
            if streams and self.scope.remote:
                streams.files, streams.reads = [], ()
        joined = "".join(args)
        shown = tuple(args) if UNKNOWN not in joined else tuple(a.replace(UNKNOWN, "") for a in args if a != UNKNOWN)
        command = Command(program, shown, text, "" if UNKNOWN in cwd else cwd, call.words[0], stdin)
        if UNKNOWN in stdin or UNKNOWN in command.launcher:
            command.program, command.launcher = program.replace(UNKNOWN, ""), call.words[0].replace(UNKNOWN, "")
            command.stdin = stdin.replace(UNKNOWN, "")
        stop = Stop(command, effects, len(self.targets) // 2)
        self.stops.append(stop)
        if program in BUILTINS:
            self._builtin(stop, args)
        else:
            self._advance()
            if program == "find":
                self._find_actions(args, text)

    def _builtin(self, stop: Stop, args: list[str]) -> None:
        program = stop.command.program
        if program in ("echo", "printf"):
            line = printed_text(Command(program, tuple(args), "")).strip()
            stop.probes = self._probes(line)
            if stop.probes or UNKNOWN not in line:
                stop.marker = pattern(_STATUS).sub(UNKNOWN, line) if stop.probes else line.partition("\n")[0].strip()
        elif program == "exit":
            self._exit(args[0] if args else UNKNOWN + "$?")
            return
        elif program in ("break", "continue", "return"):
            self.jumps += 1
        else:
            run_builtin(program, args, self)
        self._advance()
        if program in ("true", ":", "false", "echo"):
            self.impossible.append(2 * stop.index + (program != "false"))

    def _exit(self, status: str) -> None:
        probes = self._probes(status)
        if probes and self.depth == 1 and not any(self.exits):
            self.exit_probe = probes[0]
        if status == "0" or not self.failed and status == UNKNOWN + "$?":
            self.impossible.append(len(self.targets) + 1)
        elif status.isdigit() or not self.ok and status == UNKNOWN + "$?":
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
                node = Node(Form.SIMPLE, list(action), [], text)
                self._any_number_of_times([Pipeline(";", [node])])
                action = None
