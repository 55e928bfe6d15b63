"""Which past answers counted, and what did the memory model expect of each?"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Answer, ConceptPayload, Logged
from palace_tui.model.progress import Grade


class PastAnswer(NamedTuple):
    day: Day
    grade: int
    seconds: float
    counted: bool
    predicted: float | None
    """The model's chance of a pass beforehand. It is None for practice, and for the first answer ever."""
    stability: float
    """The stability after the answer."""

    @property
    def passed(self) -> bool:
        return self.grade > Grade.FUZZY


def with_counted(history: Iterable[Logged[ConceptPayload]]) -> Iterator[tuple[Logged[Answer], bool]]:
    """Yield each answer in the history of any number of stations, and whether it fed FSRS."""
    replays: dict[int | None, rules.Replay] = defaultdict(rules.Replay)
    for event in history:
        counted = replays[event.number].take(event)
        if isinstance(event.payload, Answer):
            yield cast("Logged[Answer]", event), counted


def past_answers(history: Iterable[Logged[ConceptPayload]], model: MemoryModel) -> Iterator[PastAnswer]:
    """Replay one station's history, oldest first, and yield each answer beside the model's figures."""
    replay = rules.Replay(model)
    for event in history:
        before = replay.progress.concept
        counted = replay.take(event)
        if not isinstance(event.payload, Answer):
            continue
        predicted = None
        if counted and before.seen:
            predicted = model.recall(before.stability, max(rules.elapsed(before, event.day), 1))
        answer, after = event.payload, replay.progress.concept
        yield PastAnswer(event.day, answer.grade, answer.seconds, counted, predicted, after.stability)
