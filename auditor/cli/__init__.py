"""The `auditor` command."""

import atexit
import gc
import io
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from auditor.cli.streams import complain
from auditor.model.options import UsageError
from auditor.model.trace import TraceError

# One module a command, imported only when it is called. Each names a function, or a Typer for a group of commands.
COMMANDS = {
    "audit": "auditor.cli.audit:audit",
    "trust": "auditor.cli.trust:trust",
    "show": "auditor.cli.show:show",
    "runs": "auditor.cli.runs:app",
    "export": "auditor.cli.export:export",
    "rules": "auditor.cli.rules:rules",
    "demo": "auditor.cli.demo:demo",
    "run": "auditor.cli.run:run",
    "hook": "auditor.cli.hook:app",
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Ends in SystemExit. A command reports a wrong call by raising UsageError."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Audits make many objects and few cycles, so frequent collections, and the one at exit, only cost time.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    called = [name for name in arguments[:1] if name in COMMANDS]
    try:
        build_app(called or COMMANDS)(list(arguments), prog_name="auditor")
    except (UsageError, TraceError) as error:
        complain(str(error))
        sys.exit(2)


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_root)
    for name in names:
        module, attribute = COMMANDS[name].split(":")
        command = getattr(import_module(module), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("auditor", version("auditor"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    """Check an agent's final report against its trace: each claim proved, unsupported or false."""
