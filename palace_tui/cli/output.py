"""Printing results, for people and for programs."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TextIO

from palace_tui.model.text import clean, count

if TYPE_CHECKING:  # `palace status` imports this module, and must stay quick
    from palace_tui.model.palace import Palace
    from palace_tui.study.study import Study


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_plain(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--plain", action="store_true", default=SUPPRESS, help="use plain lines, not the screen"
    )


def print_json(value: object) -> None:
    import json

    # A character that the output replaced or dropped would change the data, but an escape survives.
    text = json.dumps(value, ensure_ascii=not _output_is_unicode())
    print(text if clean(text) == text else json.dumps(value, ensure_ascii=True))


def _output_is_unicode() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def wants_ascii(study: "Study") -> bool:
    """Return whether to print only ASCII, because of the setting or the output's encoding."""
    return study.library.settings.ascii or not _output_is_unicode()


def is_interactive() -> bool:
    return _is_terminal(sys.stdin) and _is_terminal(sys.stdout)


def _is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    # On Windows NUL claims to be a terminal too, but Python opens it as a file and a console otherwise.
    buffer = getattr(stream, "buffer", None)
    return os.name != "nt" or not isinstance(getattr(buffer, "raw", buffer), io.FileIO)


def wants_lines(args: Namespace) -> bool:
    """Return whether to use line mode in place of the app."""
    return args.plain or not is_interactive() or os.environ.get("TERM") == "dumb"


def palace_size(palace: "Palace") -> str:
    return f"{count(len(palace.stations), 'station')} in {count(len(palace.rooms), 'room')}"


def print_table(rows: Iterable[Sequence[str]], widest: int = 36) -> None:
    """Print rows in aligned columns, padded to `widest` at most. A longer value is printed whole."""
    from rich.cells import cell_len

    rows = list(rows)
    widths = []
    for column in zip(*rows, strict=True):
        longest = max(map(cell_len, column))
        widths.append(min(longest, widest))
    for row in rows:
        padded = [text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)]
        print("  ".join(padded).rstrip())
