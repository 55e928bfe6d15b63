"""The only tuning of Python's garbage collector. docs/figures.md gives what it buys."""

import gc

_DURING_START_UP = 250_000
_WHILE_KEYS_ARE_AWAITED = 1_000


def begin_start_up() -> None:
    """Collect rarely. Start-up makes many objects and little garbage, so looking for it is time lost."""
    gc.set_threshold(_DURING_START_UP)


def end_start_up() -> None:
    """Collect often, but never look again at what start-up made, so that no collection holds up a key."""
    gc.freeze()
    gc.set_threshold(_WHILE_KEYS_ARE_AWAITED)
