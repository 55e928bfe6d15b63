"""Errors whose message is shown to the learner. Each message should say what to do next."""


class PalaceError(Exception):
    """A bad file or state."""

    exit_status = 1


class UsageError(PalaceError, ValueError):
    """A bad argument."""

    exit_status = 2
