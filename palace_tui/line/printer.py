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
            print(textwrap.fill(line, self._width) if 0 < self._width < len(line) else line, file=self._out)

    def lines(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.is_warning:
                print(line.text, file=sys.stderr, flush=True)
            else:
                self.say(line.text)

    def picture(self, picture: str) -> None:
        if picture:
            print(self._drawable(picture), end="\n\n", file=self._out)

    def _drawable(self, text: str) -> str:
        return to_ascii(text) if self._ascii_only else text
