"""What a front end is given to show: a page, and the commands that apply to it."""

from typing import NamedTuple

from palace_tui.model.commands import Command, Offer
from palace_tui.model.pages import Page


class QuestionCount(NamedTuple):
    """How far a quiz has got: question `current` of `total`, counted from 1."""

    current: int
    total: int


class View(NamedTuple):
    title: str
    page: Page
    offers: tuple[Offer, ...] = ()
    here: int | None = None
    """The station at which the learner stands."""
    picture: str = ""
    counter: QuestionCount | None = None
    text_wanted: str = ""
    """What the learner should type, if text can be typed."""
    warnings: tuple[str, ...] = ()

    def offer_of(self, command: Command) -> Offer | None:
        return next((offer for offer in self.offers if offer.command is command), None)
