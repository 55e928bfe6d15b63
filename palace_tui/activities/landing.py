"""The landing's own lines: how to begin, and where the learner stopped. `advice` says what to do now."""

from typing import NamedTuple

from palace_tui.course.disk import bundled_name
from palace_tui.model.commands import Command, Offer
from palace_tui.model.days import when
from palace_tui.model.events import (
    Answer,
    Calibrated,
    FactReply,
    FinishLineCrossed,
    Logged,
    NoteForNextTime,
    QuestionReply,
    Reply,
)
from palace_tui.model.text import in_sentence, with_stop
from palace_tui.schedule.ways import is_holding
from palace_tui.settings.preferences import Settings
from palace_tui.study.study import Study

_REPLY_KINDS: tuple[type[Reply], ...] = (Answer, FactReply, QuestionReply)
_REPLIES_LOOKED_AT = 50
_DAYS_TO_RESUME = 7
INTRODUCTION = (
    "Each station is an object that acts out one concept. Walk the route in your head and name what lives "
    "at each; the ones that go fuzzy come back."
)
_FIRST_STEPS_OF_A_COURSE = (
    Offer(Command.TODAY, "New to the course? Begin with the first lesson."),
    Offer(Command.SET_LESSON, "Already on your way? Say which lesson you have reached."),
)
_FIRST_STEPS = (
    Offer(Command.TODAY, "Begin with the first station."),
    Offer(Command.SET_LESSON, "Know some already? Say which station you have reached."),
)
_FILL = Offer(Command.TODAY, "These places hold no concepts yet. Fill them.")


class Landing(NamedTuple):
    """What stands around the advice."""

    first_steps: tuple[Offer, ...] = ()
    """What a newcomer can do. Each label is a whole sentence."""
    introduction: str = ""
    last_stop: str = ""
    own_note: str = ""


def landing_title(study: Study) -> str:
    """Return the palace's title, with a star if its finish line has been crossed."""
    title = study.palace.title
    return f"{title} ★" if study.newest(FinishLineCrossed) else title


def landing(study: Study) -> Landing:
    if steps := first_steps(study):
        return Landing(steps, INTRODUCTION)
    latest = _latest_reply(study)
    last_stop = "" if stopped_walk(study) else _last_stop(study, latest)
    return Landing(last_stop=last_stop, own_note=_own_note(study, latest))


def is_first_launch(study: Study) -> bool:
    """Return whether the learner has no progress and has chosen no palace."""
    library = study.library
    is_default = library.settings.palace == bundled_name(study.as_written.path) == Settings().palace
    return is_default and not library.settings.palaces and not library.home.progress.exists()


def first_steps(study: Study) -> tuple[Offer, ...]:
    """Return the ways to begin, or none for a learner who has begun."""
    if not study.palace.has_concepts:
        return (_FILL,)
    if study.learner().lesson or study.state.studied:
        return ()
    is_course = any(room.phase for room in study.palace.rooms)
    return _FIRST_STEPS_OF_A_COURSE if is_course else _FIRST_STEPS


def _latest_reply(study: Study) -> Logged[Reply] | None:
    # Retries come last and out of order, so they do not say how far the learner got.
    replies = study.recent(_REPLY_KINDS, _REPLIES_LOOKED_AT)
    return next((reply for reply in reversed(replies) if not reply.payload.round), None)


def stopped_walk(study: Study) -> Offer | None:
    start, today = study.unfinished_walk(), study.today()
    if not start or today - start.day > _DAYS_TO_RESUME:
        return None
    latest = _latest_reply(study)
    stopped = f"stopped at {latest.number}" if latest and latest.run == start.run else "stopped"
    text = f"Continue: {start.payload.title}, {stopped} {when(start.day, today, on=True)}."
    return Offer(Command.RESUME_WALK, text)


def _last_stop(study: Study, latest: Logged[Reply] | None) -> str:
    if not latest or latest.number is None:
        return ""
    stopped = f"You stopped {when(latest.day, study.today(), on=True)}"
    if latest.payload.confidence is not None:  # only a test asks for it, and a test is in no order
        is_scored = any(score.run == latest.run for score in study.newest(Calibrated))
        return f"{stopped} after a test." if is_scored else f"{stopped} partway through a test."
    if is_holding(study.learner(), latest.number):  # its object may be the next thing to be asked for
        return f"{stopped} at station {latest.number}."
    return with_stop(
        f"{stopped} at {latest.number}, {in_sentence(study.palace.station(latest.number).object)}"
    )


def _own_note(study: Study, latest: Logged[Reply] | None) -> str:
    """Return the note for next time, until the learner has studied on a later day."""
    for note in study.newest(NoteForNextTime):
        if note.payload.text and (not latest or latest.day <= note.day):
            return note.payload.text
    return ""
