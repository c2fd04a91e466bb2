"""Lines of an output."""


def last_line(output: str) -> str:
    return output[-4000:].rstrip().rpartition("\n")[2]


def line_at(output: str, offset: int) -> str:
    start = max(output.rfind("\n", 0, offset) + 1, offset - 1000)
    return output[start : offset + 1000].partition("\n")[0]
