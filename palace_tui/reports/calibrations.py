"""Scores at the workbench."""

from collections.abc import Iterable

from palace_tui.model.events import Calibrated, Logged

PASS_PERCENT = 80


def passes(right: int, asked: int) -> bool:
    return asked > 0 and 100 * right >= PASS_PERCENT * asked


def ticked_rooms(calibrations: Iterable[Logged[Calibrated]]) -> frozenset[str]:
    """A tick is for good: a later, lower score does not take it away."""
    scores = (calibration.payload for calibration in calibrations)
    return frozenset(score.room for score in scores if passes(score.right, score.asked))
