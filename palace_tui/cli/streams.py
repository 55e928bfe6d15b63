"""Standard output and standard error, through which no text can control the terminal.

File names, arguments and other programs' messages may hold any character. Every command prints through
these streams, so none has to clean what it prints.
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from palace_tui.model.text import clean

# Libraries colour their help and their tracebacks, and a colour code without its ESC would be litter.
_COLOUR_CODE = r"\x1b\[[0-9;]*m"


class _TextOnly:
    """A stream that drops control characters, other than tabs and line breaks."""

    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream

    def write(self, text: str) -> int:
        if text.replace("\n", "").isprintable():  # this spares `palace status` compiling the patterns
            return self.unfiltered.write(text)
        self.unfiltered.write(clean(re.sub(_COLOUR_CODE, "", text)))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)


@contextmanager
def text_only_streams() -> Iterator[None]:
    """Filter all that is printed, and let no character fail for want of an encoding."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    originals = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = (_TextOnly(stream) if stream else None for stream in originals)
    try:
        yield
    finally:
        sys.stdout, sys.stderr = originals


def stderr_for_drawing() -> TextIO:
    """Return standard error without the filter, for a progress bar, which must move the cursor."""
    return getattr(sys.stderr, "unfiltered", sys.stderr)
