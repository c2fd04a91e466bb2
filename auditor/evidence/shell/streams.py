"""Where each command's input comes from and where its output goes."""

from msgspec import Struct
from msgspec.structs import replace

from auditor.evidence.shell.builtins import printed_text
from auditor.evidence.shell.flow import Stop
from auditor.evidence.shell.paths import UNKNOWN, is_device, resolve
from auditor.evidence.shell.programs import changing
from auditor.evidence.shell.syntax import Redirect
from auditor.evidence.shell.words import Expander
from auditor.model.trace import FileChange, Operation

_MAX_FILTERS = 16
_SCREEN = "/dev/stdout"


class Streams(Struct, gc=False):
    files: list[tuple[str, bool]]  # each file written, and whether it is appended to
    output: str = _SCREEN
    errors: str = _SCREEN
    stdin: str = ""
    reads: tuple[str, ...] = ()


def read_streams(redirects: list[Redirect], shell: Expander) -> Streams | None:
    """None when they change nothing that matters here."""
    if len(redirects) == 1 and redirects[0].operator == "2>&1":
        return None
    streams = Streams([])
    for each in redirects:
        operator, target = each.operator, shell.text(each.target)
        if "<<" in operator:
            streams.stdin = target + "\n" * operator.endswith("<<<")
        elif operator == "2>&1":
            streams.errors = streams.output
        elif operator in ("<", "0<") and not is_device(target) and UNKNOWN not in target:
            streams.reads += (resolve(shell.scope.cwd, target),)
        elif ">" in operator and target and target not in ("/dev/stderr", "/dev/tty") and target[:2] != UNKNOWN + ">":
            if not is_device(target):
                target = resolve(shell.scope.cwd, target)
                streams.files.append((target, ">>" in operator))
            if operator[0] in ">1&":
                streams.output = target
            if operator[0] in "2&" or operator == ">&":
                streams.errors = target
    return streams


def redirect(stops: list[Stop], streams: Streams) -> None:
    """Applies the redirections of a command, or of a group, to its commands."""
    writers = [stop for stop in stops if stop.command.shown]
    for stop in stops:
        stop.errors_shown &= streams.errors == _SCREEN
    if streams.output != _SCREEN:
        log = "" if is_device(streams.output) else streams.output.replace(UNKNOWN, "")
        for stop in writers:
            stop.marker, stop.command.shown, stop.command.log = "", False, stop.command.log or log
    if stops and streams.reads:
        stops[0].effects = replace(stops[0].effects, reads=stops[0].effects.reads + streams.reads)
    if stops and streams.files:
        text = "".join(printed_text(stop.command) for stop in writers if stop.effects.prints_own_text)
        written = changing(
            FileChange(path, Operation.MODIFY if appends else Operation.WRITE, new_text=text * (path == streams.output))
            for path, appends in streams.files
        )
        stop = (writers or stops)[0]
        stop.effects = replace(
            stop.effects,
            changes=stop.effects.changes + written.changes,
            reads=stop.effects.reads if streams.output == _SCREEN else (),
            unlisted=stop.effects.unlisted or written.unlisted,
            read_only=False,
        )


def connect(stops: list[Stop], bounds: list[int]) -> None:
    """Joins the stages of a pipeline; stage n is stops[bounds[n]:bounds[n + 1]]."""
    reader = None
    for stage in range(len(bounds) - 2, -1, -1):
        members = stops[bounds[stage] : bounds[stage + 1]]
        for stop in members:
            command = stop.command
            if stage:
                command.piped, stop.runs_with = True, stops[bounds[0]].index
            if reader and command.shown:
                stop.marker = ""
                command.filters = (*command.filters, reader.command.program, *reader.command.filters)[:_MAX_FILTERS]
                command.shown = reader.command.shown
                tees = reader.command.program == "tee" and reader.effects.changes
                command.log = command.log or (reader.effects.changes[0].path if tees else reader.command.log)
        reader = members[-1] if members else reader
