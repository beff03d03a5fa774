"""Benchmarks: `python -m tests.benchmarks [NAME ...]`. Each is a module with a `measure()`."""

from typing import NamedTuple


class Ratio(NamedTuple):
    """A measurement against a baseline from the same run, in the same unit."""

    name: str
    measured: float
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def value(self):
        return self.measured / self.baseline

    @property
    def holds(self):
        return (self.at_least or 0) <= self.value <= (self.at_most or float("inf"))
