"""The answers that fed FSRS, station by station, and how well a model foretells them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.days import Day
from palace_tui.model.events import Answer, ConceptPayload, Event
from palace_tui.model.progress import Grade


class Counted(NamedTuple):
    day: Day
    gap: int
    """Days since the counted answer before; 0 for a station's first."""
    grade: int

    @property
    def passed(self) -> bool:
        return self.grade > Grade.FUZZY


History = Sequence[Counted]


def histories(events: Iterable[Event[ConceptPayload]]) -> list[History]:
    """From events of the CONCEPT_KINDS kinds in replay order, of any number of palaces."""
    replays: dict[tuple[str, str], rules.Replay] = defaultdict(rules.Replay)
    found: dict[tuple[str, str], list[Counted]] = defaultdict(list)
    for event in events:
        station = event.palace, event.station
        before = replays[station].progress.concept
        if replays[station].take(event) and isinstance(event.payload, Answer):
            gap = rules.elapsed(before, event.day)
            if gap or not before.seen:  # after a clock jumped back, the gap is unknown
                found[station].append(Counted(event.day, gap, event.payload.grade))
    return list(found.values())


def predictions(model: MemoryModel, past: Iterable[History], since: Day) -> Iterator[tuple[float, bool]]:
    """For each repeat answer from that day on, the chance given to a pass beforehand, and if it was one."""
    for history in past:
        stability = difficulty = 0.0
        for answer in history:
            if answer.gap and answer.day >= since:
                yield model.recall(stability, answer.gap), answer.passed
            stability, difficulty = model.review(stability, difficulty, answer.gap, answer.grade)
