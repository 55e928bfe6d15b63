"""The learner's own error profile. A finding fades once later answers have put it right."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from palace_tui.model.events import Answer, DrillReply, Logged, PlaceReply, Reply
from palace_tui.model.palace import Palace
from palace_tui.model.progress import Grade
from palace_tui.model.text import count, in_sentence
from palace_tui.schedule.learner import Learner

KINDS: tuple[type[Reply], ...] = (Answer, DrillReply, PlaceReply)
_DAYS_LOOKED_AT = 6
_MISSES_THAT_WORRY = 3
_PASSES_THAT_MEND = 2


class MixUps(NamedTuple):
    confused: list[tuple[int, int]]
    """Pairs, the most often confused first."""
    skipped: list[int]
    failing: list[int]
    flattered: list[int]
    """Graded as known, then missed when typed or asked out of order."""


class Finding(NamedTuple):
    kind: str
    numbers: tuple[int, ...]
    text: str
    remedy: str


def mix_ups(learner: Learner, history: Iterable[Logged[Reply]]) -> MixUps:
    """`history` holds events of KINDS, oldest first."""
    by_station: dict[int, list[Logged[Reply]]] = defaultdict(list)
    for event in history:
        if event.number is not None and learner.palace.station(event.number).concept:
            by_station[event.number].append(event)
    pairs = Counter(
        (min(number, other), max(number, other))
        for number, events in by_station.items()
        for other in _confusions(events)
        if other != number and learner.palace.station(other).concept
    )
    return MixUps(
        confused=[pair for pair, _ in pairs.most_common()],
        skipped=sorted(learner.lost_ways()),
        failing=sorted(number for number, events in by_station.items() if keeps_failing(events)),
        flattered=sorted(number for number, events in by_station.items() if _is_flattered(events)),
    )


def keeps_failing(events: Iterable[Logged[Reply]]) -> bool:
    """Of one station's events: missed at the first try on several recent days, and not mended since."""
    firsts: dict[int, bool] = {}
    for event in events:
        if isinstance(event.payload, Answer):
            firsts.setdefault(event.day, event.payload.missed)
    recent = list(firsts.values())[-_DAYS_LOOKED_AT:]
    return sum(recent) >= _MISSES_THAT_WORRY and any(recent[-_PASSES_THAT_MEND:])


def findings(palace: Palace, profile: MixUps) -> Iterator[Finding]:
    def named(number: int) -> str:
        return f"{number}, {in_sentence(palace.station(number).object)}"

    for first, second in profile.confused:
        text = f"You mix up {named(first)}, and {named(second)}."
        yield Finding("confused", (first, second), text, "A drill sets them side by side.")
    for number in profile.skipped:
        remedy = "Picture the step to it; review now gives it a longer run-in."
        yield Finding("skipped", (number,), f"You lose the way to {named(number)}.", remedy)
    for number in profile.failing:
        remedy = f"Give it an image of your own: `palace note {number}`."
        yield Finding("failing", (number,), f"You keep missing {named(number)}.", remedy)
    for number in profile.flattered:
        text = f"You graded {named(number)}, as known, then missed it when it was typed or out of order."
        yield Finding("flattered", (number,), text, "Say it in full before you reveal, or walk with --type.")


def headline(profile: MixUps) -> str:
    return count(sum(len(numbers) for numbers in profile), "mix-up")


def _confusions(events: Sequence[Logged[Reply]]) -> list[int]:
    others: list[int] = []
    clean_days: set[int] = set()
    missed_on = 0
    for event in events:
        if event.payload.missed:
            clean_days, missed_on = set(), event.day
            if event.confused_with is not None:
                others.append(event.confused_with)
        elif isinstance(event.payload, Answer) and event.day != missed_on:
            clean_days.add(event.day)
            if len(clean_days) >= _PASSES_THAT_MEND:
                others = []
    return others


def _is_flattered(events: Sequence[Logged[Reply]]) -> bool:
    known = flattered = False
    missed_on = 0
    for event in events:
        if isinstance(event.payload, PlaceReply) or event.payload.round:
            continue
        tested = event.payload.verdict is not None or isinstance(event.payload, DrillReply)
        if event.payload.missed:
            flattered, missed_on = flattered or (known and tested), event.day
        elif tested and event.day != missed_on:
            flattered = False
        known = not tested and event.payload.grade >= Grade.GOT_IT
    return flattered
