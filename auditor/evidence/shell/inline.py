"""The effects of scripts written in the command itself."""

from collections.abc import Callable

from auditor.evidence.shell.files import Use, edited
from auditor.evidence.shell.options import split_options
from auditor.evidence.shell.programs import UNLISTED
from auditor.evidence.shell.types import Effects


def _perl(use: Use) -> Effects:
    args = [word.partition(".")[0] if word[:1] == "-" else word for word in use.args]  # drops the suffix of -pi.bak
    options, operands = split_options(args, use.program.valued)
    return edited(use, operands, options.get("-e", "")) if "-i" in options else UNLISTED


ROLES: dict[str, Callable[[Use], Effects]] = {"perl": _perl}
