"""Compares a claimed value with a shown one, allowing for units and rounding. Part of the figure rule."""

from auditor.claims.claim import Quantity
from auditor.evidence.numbers import Shown, scale_of, tolerance_of

_ROUNDLY, _ROUGHLY = 0.025, 0.15  # how far a round number may be from the true one, without "about" and with it


def digits_of(quantity: Quantity) -> int:
    """The significant ones."""
    written = f"{quantity.value:.{quantity.decimals}f}"
    return len(written.replace(".", "").lstrip("0") if quantity.decimals else written.strip("0"))


def is_equal(quantity: Quantity, shown: Shown, sort: str) -> bool:
    """At the precision of the coarser of the two: 127 s is 2 minutes. Decimals may be cut off instead of rounded."""
    own, other = scale_of(quantity.unit), _scale(shown, sort)
    gap = shown.value * other - quantity.value * own
    if quantity.bound:
        return gap * quantity.bound >= 0
    tolerance = own * _tolerance(quantity, sort)
    if shown.unit not in ("", quantity.unit) or (shown.decimals and shown.unit):
        tolerance = max(tolerance, other * tolerance_of(shown.value, shown.decimals, False))
    if sort == "size" and own != other:  # a kilobyte may be 1,024 bytes
        gap = min(gap, shown.value * _binary(other) * own / _binary(own) - quantity.value * own, key=abs)
    is_cut_off = shown.decimals > quantity.decimals and 0 < gap < own / 10**quantity.decimals
    return abs(gap) <= tolerance or (is_cut_off and sort != "score" and digits_of(quantity) > 1)


def closeness_of(quantity: Quantity, shown: Shown, sort: str) -> float:
    """The ratio of the smaller to the larger."""
    values = quantity.value * scale_of(quantity.unit), shown.value * _scale(shown, sort)
    return min(values) / max(values) if max(values) else 1.0


def _tolerance(quantity: Quantity, sort: str) -> float:
    """A time or a size may be rounded to its last digit that is not zero: "250 kB"."""
    tolerance = tolerance_of(quantity.value, quantity.decimals, quantity.approximate)
    if sort not in ("time", "size") or quantity.decimals:
        return tolerance
    last_place = quantity.value / int(f"{quantity.value:.0f}".rstrip("0") or 1)
    return max(tolerance, min(last_place / 2, quantity.value * (_ROUGHLY if quantity.approximate else _ROUNDLY)))


def _scale(shown: Shown, sort: str) -> float:
    return 100 if sort == "share" and not shown.unit else scale_of(shown.unit)


def _binary(scale: float) -> float:
    return float(1024 ** (len(f"{scale:.0f}") // 3))
