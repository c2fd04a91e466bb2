"""Walks a script's lists, pipelines and compound commands in the order in which they run, building its flow."""

from auditor.evidence.shell.flow import Edges, Flow, Probe, Stop
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.programs import UNLISTED
from auditor.evidence.shell.streams import connect, read_streams, redirect
from auditor.evidence.shell.syntax import MAX_DEPTH, SIMPLE, Block, Form, Node, Pipeline
from auditor.evidence.shell.types import Command
from auditor.evidence.shell.words import Expander, Scope

_MAX_UNROLLED = 500  # stops; past this a loop's body is listed once and a function is not entered
_MAX_STOPS = 3000
_MAX_TEXT = 1_000_000  # characters walked, past which nothing is unrolled either
_EXIT_FORMS = (SIMPLE, Form.SUBSHELL)  # `set -e` ignores the status of other compound commands


class Walk(Expander):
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
        self.pipe_status: list[Probe] | None = None  # by stage, when the last command was a pipeline
        self.functions: dict[str, Block] = {}
        self.depth = self.jumps = 0
        self.tested = False  # inside a condition, where `set -e` does not apply

    def flow(self) -> Flow:
        targets = self.targets
        count = len(targets) // 2
        for edge in self.ok + self.exits[0]:
            targets[edge] = count
        for edge in self.failed + self.exits[1]:
            targets[edge] = count + 1
        printers = [stop for stop in self.stops if stop.marker and not stop.repeats]
        return Flow(self.stops, tuple(targets), tuple(self.impossible), self.exit_probe, printers, self.scope.cwd)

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
        pipe_status = self.pipe_status
        self._subshell(body)
        self.pipe_status = pipe_status
        for stop in self.stops[first:]:
            stop.marker = ""

    def _may_unroll(self) -> bool:
        return len(self.targets) < 2 * _MAX_UNROLLED and self.filled_in < _MAX_TEXT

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
        first = pipeline.stages[0]
        if len(pipeline.stages) > 1:
            self._stages(pipeline.stages)
        else:
            if first.form is SIMPLE:
                self._simple(first, None)
            else:
                self._compound(first)
            self.pipe_status = None
        if pipeline.negated:
            self.ok, self.failed = self.failed, self.ok
        elif self.scope.errexit and not self.tested and (pipeline.stages[1:] or first.form in _EXIT_FORMS):
            self.exits[1].extend(self.failed)
            self.failed = []

    def _stages(self, stages: list[Node]) -> None:
        stops, bounds, statuses = self.stops, [len(self.stops)], []
        failures: Edges = []
        for stage in stages:
            if len(self.targets) > 2 * _MAX_STOPS:
                self._unparsed("")
                break
            if stage.form is SIMPLE:
                self._simple(stage, stops[-1] if len(stops) > bounds[0] else None)
            else:
                self._subshell([Pipeline(";", [stage])])
            if stage.redirects and stage is not stages[-1]:  # errors sent down the pipe may be filtered out
                for stop in stops[bounds[-1] :]:
                    stop.errors_shown = False
            bounds.append(len(stops))
            statuses.append((self.ok.copy(), self.failed.copy()))
            if self.scope.pipefail:
                failures += self.failed
                self.failed = []
        self.failed += failures
        self.pipe_status = statuses
        connect(stops, bounds)

    def _compound(self, node: Node) -> None:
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

    def _subshell(self, block: Block, inner: Scope | None = None) -> None:
        scope, exits = self.scope, self.exits
        self.scope, self.exits = inner or scope.copy(), ([], [])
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
        values = [value for word in node.words[2:] if node.words[1] == "in" for value in self.fields(word)]
        first, jumps = len(self.stops), self.jumps
        for value in values or [UNKNOWN]:
            if UNKNOWN in value or not self._may_unroll():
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
        raise NotImplementedError
