"""What every activity has in common, and the simplest one: a page."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from palace_tui.model.progress import Depth
from palace_tui.model.view import Action, Block, Do, Offer, View
from palace_tui.study.study import Study


class Desk(NamedTuple):
    """What activities are started from."""

    study: Study
    random: Random
    depth: Depth = Depth.QUICK
    typing: bool = False

    @classmethod
    def remembered(cls, study: Study, random: Random) -> "Desk":
        """With the depth and typing last chosen in the app."""
        return cls(study, random, study.library.settings.depth, study.library.settings.typing)


class Activity(Protocol):
    @property
    def parting(self) -> str:
        """What to say if the learner stops here."""

    def view(self) -> View: ...

    def act(self, action: Action) -> "Activity | None":
        """What is on show afterwards; None ends the sitting."""


Start = Callable[[], Activity | None]


class Next(NamedTuple):
    """Something that a page offers to do."""

    key: str
    label: str
    start: Start


DONE = Next("", "Done", lambda: None)


class Page:
    """Something to read, and the ways on from it."""

    def __init__(
        self,
        title: str,
        blocks: Sequence[Block],
        ways: Sequence[Next] = (DONE,),
        offers: Sequence[Offer] = (),
        *,
        here: int | None = None,
        picture: str = "",
        parting: str = "",
    ) -> None:
        self.parting = parting
        self._ways = ways
        follow = (Offer(way.key, way.label, Action(Do.FOLLOW, index)) for index, way in enumerate(ways))
        shown = tuple(block for block in blocks if block.text)
        self._view = View(title, shown, (*follow, *offers), here, picture)

    def view(self) -> View:
        return self._view

    def act(self, action: Action) -> Activity | None:
        return self._ways[action.number].start() if action.do is Do.FOLLOW else self


class Writing:
    """A line of the learner's own. An empty one skips it."""

    def __init__(
        self, title: str, blocks: Sequence[Block], entry: str, keep: Callable[[str], None], then: Start
    ) -> None:
        self.parting = ""
        self._keep = keep
        self._then = then
        offer = Offer("", "Skip", Action(Do.TYPE))
        self._view = View(title, tuple(block for block in blocks if block.text), (offer,), entry=entry)

    def view(self) -> View:
        return self._view

    def act(self, action: Action) -> Activity | None:
        if action.do is not Do.TYPE:
            return self
        if action.text.strip():
            self._keep(action.text)
        return self._then()
