"""Printing results, for people and for programs."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: object) -> None:
    import json

    # Escapes survive any encoding, where a replaced character would change the data.
    print(json.dumps(value, ensure_ascii=not is_unicode()))


def is_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def wants_lines(args: Namespace) -> bool:
    return args.plain or not is_interactive() or os.environ.get("TERM") == "dumb"


def print_table(rows: Iterable[Sequence[str]], widest: int = 36) -> None:
    """Print rows with their columns padded up to `widest` cells. A longer value overhangs; none is cut."""
    from rich.cells import cell_len

    measured = [[(cell, cell_len(cell)) for cell in row] for row in rows]
    widths = [min(max(size for _, size in column), widest) for column in zip(*measured, strict=True)]
    for row in measured:
        cells = (cell + " " * (width - size) for (cell, size), width in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())
