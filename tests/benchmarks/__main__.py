"""Run the benchmarks, and print each ratio beside its target."""

import argparse
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

PREFIX = "bench_"


def row(ratio):
    bounds = ((">=", ratio.at_least), ("<=", ratio.at_most))
    target = ", ".join(f"{sign} {bound:g}x" for sign, bound in bounds if bound is not None)
    verdict = "" if not target else "ok" if ratio.holds else "MISSED"
    figures = f"{ratio.measured:,.5g} / {ratio.baseline:,.5g} {ratio.unit}"
    return f"{ratio.name:<58} {ratio.value:6.2f}x  {target:<9} {verdict:<6} {figures}"


def main():
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    known = [found.name.removeprefix(PREFIX) for found in modules if found.name.startswith(PREFIX)]
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    names = parser.parse_args().names or known
    if unknown := set(names) - set(known):
        parser.error(f"no benchmark named {', '.join(sorted(unknown))}")
    missed = 0
    for name in names:
        for ratio in import_module(f"tests.benchmarks.{PREFIX}{name}").measure():
            print(row(ratio), flush=True)
            missed += not ratio.holds
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
