"""The log of answers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import cast

from palace_tui.memory.rules import Replay
from palace_tui.model.events import Answer, ConceptPayload, Logged


def with_counted(history: Iterable[Logged[ConceptPayload]]) -> Iterator[tuple[Logged[Answer], bool]]:
    """Each answer among events of the CONCEPT_KINDS kinds, and whether it fed FSRS."""
    replays: dict[int | None, Replay] = defaultdict(Replay)
    for event in history:
        counted = replays[event.number].take(event)
        if isinstance(event.payload, Answer):
            yield cast("Logged[Answer]", event), counted
