"""How far a share counted in a sample may be from the truth."""

from math import sqrt

_Z = 1.96


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sound for shares near 0 and 1.

    >>> [round(bound, 3) for bound in wilson(8, 10)], wilson(0, 0)
    ([0.49, 0.943], (0.0, 1.0))
    """
    if not trials:
        return 0.0, 1.0
    widened = trials + _Z**2
    centre = (hits + _Z**2 / 2) / widened
    reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / widened
    # Rounding must not leave a share of exactly 0 or 1 outside its own interval.
    return centre - reach if hits else 0.0, centre + reach if hits < trials else 1.0
