"""Figures that may be unknown, as people read them. Unknown is never shown as zero."""

import time

from auditor.output import wording

UNKNOWN = "unknown"


def score(value: float | None) -> str:
    if value is None:
        return UNKNOWN
    return f"{min(value, 0.99) if value < 1 else value:.2f}"  # 1.00 is kept for a clean record


def percent(share: float | None) -> str:
    if share is None:
        return UNKNOWN
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def dollars(cost: float | None, estimated: bool = False) -> str:
    return UNKNOWN if cost is None else wording.dollars(cost, estimated)


def amount(value: float | None) -> str:
    if value is None:
        return UNKNOWN
    for size, suffix in ((1e6, "M"), (1e3, "k")):
        if value >= size * 0.99995:
            return f"{value / size:.1f}{suffix}"
    return f"{round(value, 1):g}"


def duration(seconds: float | None) -> str:
    return UNKNOWN if seconds is None else wording.duration(seconds)


def moment(seconds: float | None) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)) if seconds else UNKNOWN
