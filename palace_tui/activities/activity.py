"""What every activity has in common, and the two simplest: reading a page, and writing a line."""

import operator
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from palace_tui.model.commands import Action, Command, Offer
from palace_tui.model.pages import Page
from palace_tui.model.progress import Depth
from palace_tui.model.view import View, Viewpoint
from palace_tui.study.study import Study


class Context(NamedTuple):
    """What an activity is started with: the study, and how the learner wants to be asked."""

    study: Study
    random: Random
    depth: Depth = Depth.QUICK
    typing: bool = False
    is_aloud: bool = False
    adds_facts: bool = False
    """Whether facts were asked for, so that a walk asks them all and a review the due ones."""
    follows_plan: bool = False
    """Whether a review asks the day plan, and a lesson's check its facts. Line mode does neither."""
    once_shown: Callable[[Callable[[], object]], object] = operator.call
    """Does a piece of work that may wait until the first page is on screen."""

    @classmethod
    def from_settings(cls, study: Study, random: Random) -> "Context":
        """Return the app's context, with the depth and typing that were last chosen there."""
        settings = study.library.settings
        return cls(study, random, settings.depth, settings.typing, follows_plan=True)

    def aloud(self) -> "Context":
        return self._replace(is_aloud=True, typing=False)

    def at_depth(self, depth: Depth) -> "Context":
        return self._replace(depth=depth)


class Activity(Protocol):
    @property
    def stop_message(self) -> str:
        """What to say if the learner stops here."""

    def view(self) -> View: ...

    def act(self, action: Action) -> "Activity | None":
        """Take a command, and return the activity that is on show afterwards. None ends the sitting."""


Start = Callable[[], Activity | None]


class NextStep(NamedTuple):
    """Something that a page offers to go on to."""

    offer: Offer
    start: Start

    def as_default(self) -> "NextStep":
        return self._replace(offer=self.offer._replace(is_default=True))


def next_step(command: Command, label: str, start: Start, number: int = 0) -> NextStep:
    return NextStep(Offer(command, label, number), start)


def continue_to(start: Start, label: str = "Go on") -> NextStep:
    """Return the step that a page leads to by default."""
    return next_step(Command.CONTINUE, label, start).as_default()


DONE_BY_CHOICE = next_step(Command.DONE, "Done", lambda: None)
DONE = DONE_BY_CHOICE.as_default()
"""The default step of a page that leads nowhere else. It ends the sitting."""


class Reading:
    """A page to read, and the steps that lead on from it."""

    def __init__(self, view: View, next_steps: Sequence[NextStep] = (DONE,), stop_message: str = "") -> None:
        self.stop_message = stop_message
        self._starts = {step.offer.action: step.start for step in next_steps}
        self._view = view._replace(offers=(*(step.offer for step in next_steps), *view.offers))

    def view(self) -> View:
        return self._view

    def act(self, action: Action) -> Activity | None:
        return self._starts[action]() if action in self._starts else self


class Writing:
    """A request for a line of the learner's own. An empty line skips it."""

    stop_message = ""

    def __init__(
        self,
        title: str,
        page: Page,
        wanted: str,
        save: Callable[[str], None],
        then: Start,
        viewpoint: Viewpoint | None = None,
    ) -> None:
        self._save = save
        self._then = then
        skip = Offer(Command.SEND, "Skip", is_default=True)
        self._view = View(title, page, (skip,), text_wanted=wanted, viewpoint=viewpoint)

    def view(self) -> View:
        return self._view

    def act(self, action: Action) -> Activity | None:
        if action.command is not Command.SEND:
            return self
        if action.text.strip():
            self._save(action.text)
        return self._then()
