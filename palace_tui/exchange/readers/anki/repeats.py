"""Find what repeats among the cards of one template. That says little, whatever its field is called."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from palace_tui.exchange.readers.anki.cards import Card, with_presence, with_text
from palace_tui.exchange.readers.anki.markup import Content
from palace_tui.exchange.readers.anki.templates import Presence

_CARDS_FOR_EACH_VALUE = 4
"""Values are few if, on average, at least this many cards share each."""
_CARDS_SEARCHED_FOR_ECHOES = 500
_READING_OR_SPACE = re.compile(r"\([^()]*\)|\s")


class Repeats(NamedTuple):
    """Fields are given by their indices."""

    unvarying: Collection[int]
    """The fields that are the same on every card."""
    labels: Collection[int]
    """The fields that have few values, as a topic or a level has."""
    echoes: Collection[int]
    """The fields on the back that mostly say what the front did, perhaps with its reading."""
    fronts_are_alike: bool
    """Whether all the text that can be seen on a front has few values."""


def find_repeats(cards: Sequence[Card]) -> Repeats:
    contents: dict[int, list[Content]] = defaultdict(list)
    for card in cards:
        for field, content in {part.slot.field: part.content for part in card.front + card.back}.items():
            contents[field].append(content)
    value_counts = {field: len(set(of_field)) for field, of_field in contents.items()}
    on_every_card = [field for field, of_field in contents.items() if len(of_field) == len(cards)]
    most_that_are_few = len(cards) / _CARDS_FOR_EACH_VALUE
    return Repeats(
        unvarying={field for field in on_every_card if value_counts[field] == 1 and len(cards) > 1},
        labels={field for field, values in value_counts.items() if values <= most_that_are_few},
        echoes=_echoes(cards[:_CARDS_SEARCHED_FOR_ECHOES]),
        fronts_are_alike=len(set(map(_texts_in_view, cards))) <= most_that_are_few,
    )


def _texts_in_view(card: Card) -> tuple[str, ...]:
    in_view = with_presence(card.front, Presence.SHOWN, Presence.SMALL_PRINT)
    return tuple(part.text for part in with_text(in_view) if not part.is_rank)


def _echoes(cards: Sequence[Card]) -> set[int]:
    times: Counter[int] = Counter()
    for card in cards:
        asked = set(map(_without_readings, _texts_in_view(card)))
        times.update({part.slot.field for part in card.back if _without_readings(part.text) in asked})
    return {field for field in times if times[field] > len(cards) / 2}


def _without_readings(text: str) -> str:
    return _READING_OR_SPACE.sub("", text)
