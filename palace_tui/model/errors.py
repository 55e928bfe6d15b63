"""Errors whose message is shown to the learner. Each message should say what to do next."""

from palace_tui.model.text import clean


class PalaceError(Exception):
    """A bad file or state."""

    exit_status = 1

    def __str__(self) -> str:
        # A message may name a file, and the app shows it without passing through standard error.
        return clean(super().__str__())


class UsageError(PalaceError, ValueError):
    """A bad argument."""

    exit_status = 2
