"""Reviews made in Anki, entered in the journal as answers."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from palace_tui.exchange.draft import Review
from palace_tui.history import identity
from palace_tui.journal.payloads import KIND_NAMES
from palace_tui.model.events import Answer, Entry, Event, LessonReached, Payload
from palace_tui.model.progress import Depth, Grade
from palace_tui.study.study import Study

_MACHINE = "anki"
_EARLIEST = 946_684_800_000  # the year 2000, before there was an Anki


class Imported(NamedTuple):
    added: int
    misdated: int
    """Reviews that were left out, because their dates cannot be right."""


def add_reviews(study: Study, reviews: Mapping[int, Sequence[Review]]) -> Imported:
    """`reviews` go by station number. Ids are made from them, so that a second import adds nothing."""
    latest = (study.now() + timedelta(days=1)).timestamp() * 1000
    sound = {
        number: dated
        for number, held in reviews.items()
        if (dated := [review for review in held if _EARLIEST <= review.millis <= latest])
    }
    misdated = sum(map(len, reviews.values())) - sum(map(len, sound.values()))
    if not sound:
        return Imported(0, misdated)
    study.record([])  # tells the journal of the palace, so that its key is settled
    names, answers = [], []
    for number, held in sound.items():
        name, *events = _events(study, number, held)
        names.append(name)
        answers += events
    known = _answers_held(study)
    if any(event.id not in known for event in answers):
        study.add_history(names + answers)
    # Counted afterwards, since a purge keeps its reviews out.
    if added := len(_answers_held(study) - known):
        _advance_lesson(study, max(sound))
    return Imported(added, misdated)


def _answers_held(study: Study) -> set[str]:
    return {event.id for event in study.library.journal.events([Answer], study.state.key)}


def _events(study: Study, number: int, reviews: Sequence[Review]) -> Iterator[Event[Payload]]:
    """The station's name, then its answers."""
    state = study.state
    palace, station, zone = state.key, state.key_of(number), study.now().tzinfo

    def event(payload: Payload, millis: int) -> Event[Payload]:
        kind = KIND_NAMES[type(payload)]
        at = datetime.fromtimestamp(millis / 1000, zone)
        name = sha256(f"{palace}\n{station}\n{kind}\n{millis}".encode()).hexdigest()[:20]
        return Event(
            name, _MACHINE, millis * 1000, palace, station, "", at.isoformat(), study.today(at), payload
        )

    yield event(identity.name_of(study.palace.station(number)), reviews[0].millis)
    for millis, grade, took in reviews:
        yield event(Answer(Grade(grade), "recall", Depth.QUICK, round=0, hint=False, ms=took), millis)


def _advance_lesson(study: Study, furthest: int) -> None:
    """The current lesson is the furthest station reached, here or in Anki."""
    if furthest > study.state.lesson:
        study.record([Entry(LessonReached(furthest), furthest)])
