"""Reviews made in Anki, entered in the journal as answers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from palace_tui.exchange.draft import Review
from palace_tui.history.event_writer import EVENT_ID_LENGTH
from palace_tui.history.joins import Joins
from palace_tui.history.station_keys import named
from palace_tui.journal.rows import KIND_NAMES
from palace_tui.model.events import ANKI, Answer, Entry, Event, FactReply, LessonReached, Payload, Purged
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import count
from palace_tui.quiz.state import FACT, RECALL
from palace_tui.study.study import Study

_EARLIEST_MILLIS = 946_684_800_000  # the year 2000, before there was an Anki
_KINDS: tuple[type[Answer | FactReply], ...] = (Answer, FactReply)


class Place(NamedTuple):
    """What a review was of: a station's concept, or one of its facts."""

    number: int
    fact: int | None = None
    """The fact's index among the station's."""


class Imported(NamedTuple):
    added: int
    of_facts: int
    """How many of the added reviews are of facts."""
    misdated: int
    """Reviews that were left out, because their dates cannot be right."""

    @property
    def misdated_notice(self) -> str:
        return f"Left out: {count(self.misdated, 'review')} dated in the future or before 2000."


def add_reviews(study: Study, reviews: Mapping[int, Sequence[Review]]) -> Imported:
    """Add each station's reviews, given by its number, and move the current lesson on to the furthest."""
    imported = take_in_reviews(study, {Place(number): each for number, each in reviews.items()})
    if imported.added:
        advance_lesson(study, max(number for number, each in reviews.items() if _well_dated(study, each)))
    return imported


def take_in_reviews(study: Study, reviews: Mapping[Place, Sequence[Review]]) -> Imported:
    """Add reviews to the journal. Taking in the same ones again adds nothing."""
    usable = {place: dated for place, each in reviews.items() if (dated := _well_dated(study, each))}
    misdated = sum(map(len, reviews.values())) - sum(map(len, usable.values()))
    if not usable:
        return Imported(0, 0, misdated)

    study.record([])  # records where the palace is, which settles its key
    before = _imported_replies(study)
    known_ids = {event.id for event in before}
    wordings, replies = _new_events(study, usable, before)
    if any(reply.id not in known_ids for reply in replies):
        study.add_history([*wordings, *replies])
    added = [event.payload for event in _imported_replies(study) if event.id not in known_ids]
    return Imported(len(added), len([reply for reply in added if isinstance(reply, FactReply)]), misdated)


def _new_events(
    study: Study, reviews: Mapping[Place, Sequence[Review]], before: Sequence[Event[Answer | FactReply]]
) -> tuple[list[Event[Payload]], list[Event[Payload]]]:
    """Return an event for each station's wording, and one for each review that it has not had before."""
    by_station: dict[int, list[Review]] = defaultdict(list)
    wordings: dict[int, Event[Payload]] = {}
    replies = []
    for place, of_place in reviews.items():
        wording, *replies_of_place = _events(study, place, of_place)
        wordings.setdefault(place.number, wording)
        replies += replies_of_place
        by_station[place.number] += of_place
    numbers = study.state.places | study.state.numbers  # A concept since replaced has had its reviews too.
    had = {(numbers.get(each.station), each.stamp) for each in before}
    had |= _purged_reviews(study, by_station)
    new = [reply for reply in replies if (numbers[reply.station], reply.stamp) not in had]
    return list(wordings.values()), new


def advance_lesson(study: Study, furthest: int) -> None:
    if furthest > study.state.lesson:
        study.record([Entry(LessonReached(furthest, moved_on=True), furthest)])


def _well_dated(study: Study, reviews: Sequence[Review]) -> list[Review]:
    latest_millis = (study.now() + timedelta(days=1)).timestamp() * 1000
    return [review for review in reviews if _EARLIEST_MILLIS <= review.millis <= latest_millis]


def _imported_replies(study: Study) -> list[Event[Answer | FactReply]]:
    return [event for event in study.library.journal.events(_KINDS, study.state.key) if event.machine == ANKI]


def _purged_reviews(study: Study, reviews: Mapping[int, Sequence[Review]]) -> set[tuple[int, int]]:
    """Return the number and the stamp of each review that was purged, under any key that it has had."""
    state, journal = study.state, study.library.journal
    purged = {event_id for marker in journal.events([Purged]) for event_id in marker.payload.ids}
    if not purged:
        return set()
    given_up = Joins(journal).given_up_palaces()
    palace_keys = [state.key, *(key for key, into in given_up.items() if into == state.key)]
    found = set()
    for station_key, number in (state.places | state.numbers).items():
        for palace_key, kind, review in product(palace_keys, _KINDS, reviews.get(number, ())):
            if _event_id(palace_key, station_key, kind, review.millis) in purged:
                found.add((number, review.millis * 1000))
    return found


def _event_id(palace: str, station: str, kind: type[Payload], millis: int) -> str:
    """Return an id that is made from a review, so that every import of it makes the same event."""
    source = f"{palace}\n{station}\n{KIND_NAMES[kind]}\n{millis}"
    return sha256(source.encode()).hexdigest()[:EVENT_ID_LENGTH]


def _events(study: Study, place: Place, reviews: Sequence[Review]) -> Iterator[Event[Payload]]:
    """Yield an event for the station's wording, then one for each review."""
    state, number = study.state, place.number
    palace, station, zone = state.key, state.key_of(number), study.now().tzinfo

    def event(payload: Payload, millis: int) -> Event[Payload]:
        at = datetime.fromtimestamp(millis / 1000, zone)
        return Event(
            id=_event_id(palace, station, type(payload), millis),
            machine=ANKI,
            stamp=millis * 1000,
            palace=palace,
            station=station,
            run="",
            at=at.isoformat(),
            day=study.today(at),
            payload=payload,
        )

    yield event(named(study.as_written.station(number)), reviews[0].millis)
    kind, form = (Answer, RECALL) if place.fact is None else (FactReply, FACT)
    for millis, grade, millis_taken in reviews:
        reply = kind(Grade(grade), form.name, Depth.QUICK, round=0, hint=False, ms=millis_taken)
        yield event(state.payload_of(Entry(reply, number, fact=place.fact)), millis)
