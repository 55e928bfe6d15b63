"""One station's answers, each beside what the memory model expected of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Answer, ConceptPayload, Logged
from palace_tui.model.progress import Grade


class Recall(NamedTuple):
    day: Day
    grade: int
    seconds: float
    counted: bool
    predicted: float | None
    """The chance of a pass; None for practice, and for the first answer ever."""
    stability: float
    """After the answer."""

    @property
    def passed(self) -> bool:
        return self.grade > Grade.FUZZY


def recalls(history: Iterable[Logged[ConceptPayload]], model: MemoryModel) -> Iterator[Recall]:
    """`history` holds one station's events of the CONCEPT_KINDS kinds, oldest first."""
    replay = rules.Replay(model)
    for event in history:
        before, counted = replay.progress.concept, replay.take(event)
        if isinstance(event.payload, Answer):
            predicted = None
            if counted and before.seen:
                predicted = model.recall(before.stability, max(rules.elapsed(before, event.day), 1))
            grade, seconds = event.payload.grade, event.payload.seconds
            yield Recall(event.day, grade, seconds, counted, predicted, replay.progress.concept.stability)
