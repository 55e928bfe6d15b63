"""The lines beneath the plan: what to do now, or the thread that is lit."""

from collections.abc import Iterable

from textual.reactive import var

from palace_tui.activities.landing import Landing
from palace_tui.model.commands import Command, Offer
from palace_tui.model.palace import Thread
from palace_tui.model.text import listed
from palace_tui.tui import themes
from palace_tui.tui.widgets.prose import Items, Paragraph, Prose, Section

_KEYS = {
    Command.TODAY: "Space",
    Command.SET_LESSON: "L",
    Command.WALK: "w",
    Command.RESUME_WALK: "c",
    Command.SET_GOAL: "g",
}
"""The schematic's key for each command that a landing may offer."""
_KEY_COLUMN = 7


class LandingPanel(Prose):
    subject: var[Landing | Thread | None] = var(None, init=False)

    steps_first = var(False, init=False)
    """Whether the lines with a key come first, because not all of the lines may fit."""

    def __init__(self) -> None:
        super().__init__(tight=True)

    def watch_subject(self) -> None:
        self._lay_out()

    def watch_steps_first(self) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        if isinstance(self.subject, Thread):
            self.sections = self._thread_sections(self.subject)
        elif self.subject:
            self.sections = self._landing_sections(self.subject)

    def _thread_sections(self, thread: Thread) -> tuple[Section, ...]:
        name = Paragraph(f"{thread.name}: {listed(thread.numbers)}", themes.HEADING)
        why = Paragraph(thread.why)
        steps = _steps([Offer(Command.WALK, "Walk this thread. T chooses another, or none.")])
        return (steps, name, why) if self.steps_first else (name, why, steps)

    def _landing_sections(self, landing: Landing) -> tuple[Section, ...]:
        introduction = Paragraph(landing.introduction)
        steps = _steps([*landing.steps, landing.goal] if landing.goal else landing.steps)
        notes = Paragraph(landing.last_stop, themes.NOTE), Paragraph(landing.own_note, themes.OWN_WORDS)
        return (steps, introduction, *notes) if self.steps_first else (introduction, steps, *notes)


def _steps(offers: Iterable[Offer]) -> Items:
    return Items(tuple((_KEYS[offer.command].ljust(_KEY_COLUMN), offer.label) for offer in offers))
