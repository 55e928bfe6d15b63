"""Write the learner's answers as the CSV that FSRS's optimisers read."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from hashlib import sha256

from palace_tui.model.events import Answer, Logged
from palace_tui.model.progress import Grade

_HEADER = "card_id,review_time,review_rating,review_state,review_duration"
# FSRS's codes for the state that a card was in when it was asked.
_NEW, _REVIEW, _RELEARNING = 0, 2, 3


def render(answers: Iterable[Logged[Answer]], lasting_names: Mapping[int, str]) -> bytes:
    """Return the CSV for answers that are given oldest first.

    `lasting_names` maps each station's number to a name that is the same in every export.
    """
    rows = [_HEADER]
    states: dict[int, int] = {}
    for answer in answers:
        if answer.number is None:
            continue
        card = _card_id(lasting_names[answer.number])
        at = round(datetime.fromisoformat(answer.at).timestamp() * 1000)
        grade, took = int(answer.payload.grade), answer.payload.ms or 0
        rows.append(f"{card},{at},{grade},{states.get(card, _NEW)},{took}")
        states[card] = _RELEARNING if grade == Grade.FUZZY else _REVIEW
    return "".join(f"{row}\n" for row in rows).encode()


def _card_id(name: str) -> int:
    """Return a number for the name that is small enough for a spreadsheet to keep every digit."""
    return int(sha256(name.encode()).hexdigest()[:12], 16)
