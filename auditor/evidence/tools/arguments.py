"""Sorts a tool's arguments into options, operands and selections."""

import posixpath

from msgspec import Struct

from auditor.evidence.tools.catalog import Tool, words


class Arguments(Struct, gc=False):
    options: set[str]  # each both bare and as `name=value`
    operands: list[str]
    positions: list[int]  # of the operands among the arguments
    scopes: list[str]
    filters: list[str]
    tasks: list[str]

    def has(self, field: str) -> bool:
        return not self.options.isdisjoint(words(field))


def parse(args: tuple[str, ...], tool: Tool) -> Arguments:
    parsed = Arguments(set(), [], [], [], [], [])
    valued = words(f"{tool.values} {tool.filters} {tool.scopes} {tool.task_options}")
    remaining = enumerate(args)
    for position, arg in remaining:
        if not arg.startswith(("-", "+")):
            parsed.operands.append(arg)
            parsed.positions.append(position)
            continue
        name, equals, value = arg.partition("=")
        if name in valued and not equals:
            value = next(remaining, (0, ""))[1]
        elif name not in valued and name[:2] in valued:
            name, value = arg[:2], arg[2:]
        parsed.options.update((name, f"{name}={value}"))
        if name in words(tool.filters):
            parsed.filters.append(value)
        elif name in words(tool.scopes):
            parsed.scopes.append(value)
        elif name in words(tool.task_options):
            parsed.tasks += value.split(",")
    return parsed


def suffix(path: str) -> str:
    return posixpath.splitext(path.partition(":")[0])[1][1:]


def paths(operands: list[str]) -> list[str]:
    """Drops what can only be a setting or the value of an option that the catalog does not list."""
    return [
        operand
        for operand in operands
        if operand and not operand.isdigit() and operand not in ("true", "false") and "=" not in operand.split("[")[0]
    ]
