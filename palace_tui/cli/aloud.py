"""Running a sitting with `--speak` in line mode."""

import io
import os
import sys
from typing import TextIO

from palace_tui.activities.sitting import Sitting
from palace_tui.cli.output import wants_ascii
from palace_tui.line.aloud import AloudConsole
from palace_tui.voice.setup import checked_setup


def run_aloud(sitting: Sitting) -> None:
    study, keys = sitting.study, _keys()
    setup = checked_setup(study.library)
    AloudConsole(keys or io.StringIO(), sys.stdout, wants_ascii(study), setup, keys is not None).run(sitting)


def _keys() -> TextIO | None:
    """Return standard input for a thread to read, or None if it is closed or the null device."""
    try:
        number = sys.stdin.fileno()
    except io.UnsupportedOperation:
        return sys.stdin
    except (AttributeError, ValueError):
        return None
    if os.name != "nt" and os.path.samestat(os.fstat(number), os.stat(os.devnull)):  # noqa: PTH116
        return None
    # Python aborts at exit if a thread still waits on a buffered stream, so the buffer is left out.
    unbuffered = open(number, "rb", buffering=0, closefd=False)  # noqa: SIM115
    return io.TextIOWrapper(unbuffered, sys.stdin.encoding, sys.stdin.errors)
