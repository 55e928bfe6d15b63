"""Bands of recall, told apart by shape as well as by colour."""

from typing import NamedTuple

from palace_tui.model.progress import State
from palace_tui.schedule.learner import Learner


class Band(NamedTuple):
    label: str
    least: float
    marks: str
    """Its glyph, then the stand-in for that in ASCII."""
    tone: State


BANDS = (
    Band("95%+", 0.95, "●#", State.SOLID),
    Band("90–95%", 0.9, "◕+", State.SOLID),
    Band("80–90%", 0.8, "◑~", State.DUE),
    Band("under 80%", 0.0, "◔!", State.FUZZY),
)
UNSEEN = Band("unseen", 0.0, "○o", State.UNSEEN)
_EMPTY_PLACE = Band("empty", 0.0, "◌o", State.UNSEEN)


def band_of(recall: float) -> Band:
    for band in BANDS:
        if recall >= band.least:
            return band
    return BANDS[-1]


def heat_mark(learner: Learner, ascii_only: bool, number: int) -> tuple[str, str]:
    """A station's glyph and tone, as an overlay takes them."""
    recall = learner.recall(learner.concept(number), learner.today)
    band = UNSEEN if recall is None else band_of(recall)
    if not learner.palace.station(number).concept:
        band = _EMPTY_PLACE
    return band.marks[ascii_only], band.tone
