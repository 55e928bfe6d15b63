"""Printing lines to a pipe or a terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import TextIO

from palace_tui.floorplan.glyphs import to_ascii
from palace_tui.line.pages import Line

_WIDEST = 100


class Printer:
    def __init__(self, out: TextIO, ascii_only: bool = False) -> None:
        self._out = out
        self._ascii_only = ascii_only
        # A pipe gets whole lines, for programs to read. A terminal gets them wrapped between words.
        self._width = min(shutil.get_terminal_size().columns - 1, _WIDEST) if out.isatty() else 0

    def say(self, text: str) -> None:
        for line in self._drawable(text).split("\n"):
            print(self._wrapped(line), file=self._out)

    def flush(self) -> None:
        self._out.flush()

    def lines(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.is_warning:
                print(line.text, file=sys.stderr, flush=True)
            else:
                self.say(line.text)

    def picture(self, picture: str) -> None:
        if picture:
            print(self._drawable(picture), end="\n\n", file=self._out)

    def _wrapped(self, line: str) -> str:
        """Wrap a line that is too long for the terminal. What runs over keeps the line's indent."""
        if not 0 < self._width < len(line):
            return line
        indent = min(len(line) - len(line.lstrip(" ")), self._width // 2)
        return textwrap.fill(line, self._width, subsequent_indent=" " * indent)

    def _drawable(self, text: str) -> str:
        return to_ascii(text) if self._ascii_only else text
