"""Taking in the other machines' work in a second process, while this one loads the palace and the app.

The two jobs take about as long, and both are mostly Python, so a thread would gain little. The second process
is only a head start: whatever it leaves undone, even by being killed, is taken in afterwards as usual.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from palace_tui.cli.maintenance import DelayedBar
from palace_tui.settings.home import Home
from palace_tui.study.library import Library
from palace_tui.study.syncing import Sync


@contextmanager
def taking_in_meanwhile(home: Home) -> Iterator[None]:
    """Take in a day's work while the block runs, and wait for that at its end."""
    child = _start_child(home) if _can_fork_to_second_core() else None
    try:
        yield
    finally:
        if child:
            with suppress(ChildProcessError):  # if SIGCHLD is ignored, the wait ends in this
                os.waitpid(child, 0)


def _can_fork_to_second_core() -> bool:
    # Only Linux can fork safely, and a new interpreter would spend most of the gain on its own imports.
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def _start_child(home: Home) -> int | None:
    """Return the child's id, or None if nothing waits, or so much that it needs a progress bar."""
    with Library(home) as library:  # it is closed first, since SQLite's connections do not survive a fork
        sync = Sync(library)
        is_slow = sync.fetch()
    if is_slow or not sync.has_fetched:
        return None
    try:
        child = os.fork()
    except OSError:
        return None
    if child == 0:
        _take_in_and_exit(library, sync)
    return child


def _take_in_and_exit(library: Library, sync: Sync) -> NoReturn:
    try:
        library.journal.reopen()
        sync.take_in_fetched(DelayedBar())  # newly fitted parameters have every schedule worked out again
        for remark in sync.remarks:
            print(remark, file=sys.stderr, flush=True)
    finally:
        os._exit(0)  # the parent meets any failure again, and reports it
