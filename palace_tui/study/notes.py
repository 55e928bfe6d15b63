"""The learner's own words: images, names, sentences, wordings and lessons from elsewhere."""

import os
from typing import NamedTuple

from palace_tui.course.material import is_url, read_source
from palace_tui.model.days import Day
from palace_tui.model.errors import UsageError
from palace_tui.model.events import (
    Entry,
    NoteForNextTime,
    OwnImage,
    OwnLesson,
    OwnName,
    OwnWording,
    RoomSentence,
)
from palace_tui.model.text import clean, count, one_line
from palace_tui.study.study import Study

LONGEST_NOTE = 5_000


class Version(NamedTuple):
    """One of the images that the learner has written for a station."""

    text: str
    day: Day
    why_not: str = ""
    """Why it didn't stick, if the learner said."""


def cleaned(text: str) -> str:
    """Return the text cleaned and trimmed. Raises UsageError if it is too long for a note."""
    text = clean(text).strip()
    if len(text) > LONGEST_NOTE:
        raise UsageError(f"That is {count(len(text), 'character')} long. Keep it to {LONGEST_NOTE:,}.")
    return text


def by_station(study: Study, kind: type[OwnImage | OwnLesson | OwnName]) -> dict[int, str]:
    """Return the latest text of that kind for each station that has one."""
    latest = {note.number: note.payload.text for note in study.history(kind)}
    return {number: text for number, text in latest.items() if number is not None and text}


def by_room(study: Study, kind: type[RoomSentence | OwnName]) -> dict[str, str]:
    """Return the latest text of that kind for each room that has one."""
    latest = {note.payload.room: note.payload.text for note in study.history(kind)}
    return {room: text for room, text in latest.items() if room and text}


def rename_object(study: Study, number: int, name: str) -> None:
    study.record([Entry(OwnName(one_line(cleaned(name))), number)])


def rename_room(study: Study, room: str, name: str) -> None:
    study.record([Entry(OwnName(one_line(cleaned(name)), room))])


def write_sentence(study: Study, room: str, text: str) -> None:
    study.record([Entry(RoomSentence(one_line(cleaned(text)), room))])


def write_for_next_time(study: Study, text: str) -> None:
    study.record([Entry(NoteForNextTime(one_line(cleaned(text))))])


def write_image(study: Study, number: int, text: str, why_not: str = "") -> None:
    """Give a station the learner's own image. `why_not` says why the one before it did not stick."""
    study.record([Entry(OwnImage(cleaned(text), one_line(cleaned(why_not))), number)])


def restore_image(study: Study, number: int, version: int, why_not: str = "") -> None:
    """Go back to an earlier image. Versions count from 1."""
    versions = image_versions(study, number)
    if not 1 <= version <= len(versions) or not versions[version - 1].text:
        raise UsageError(f"Station {number} has no version {version}. `palace note {number}` lists them.")
    write_image(study, number, versions[version - 1].text, why_not)


def write_source(study: Study, number: int, source: str) -> None:
    """Point a station at the learner's own file or URL. A file must be readable. Its full path is kept."""
    source = cleaned(source)
    if source and not is_url(source):
        # Path.expanduser would raise on a name such as "~notes".
        source = os.path.abspath(os.path.expanduser(source))  # noqa: PTH100, PTH111
        read_source(source)
    study.record([Entry(OwnLesson(source), number)])


def image_versions(study: Study, number: int) -> list[Version]:
    """Return a station's own images, oldest first. The last is the one in use, unless its text is empty."""
    study.palace.station(number)  # refuses a number that is out of range
    versions: list[Version] = []
    for note in study.history(OwnImage, number=number):
        if versions:  # each event says why the image before it did not stick
            versions[-1] = versions[-1]._replace(why_not=note.payload.why_not)
            if not versions[-1].text:
                versions.pop()  # a withdrawal is listed only while it is the latest
        versions.append(Version(note.payload.text, note.day))
    return versions


def own_image(study: Study, number: int) -> str:
    versions = image_versions(study, number)
    return versions[-1].text if versions else ""


def wordings(study: Study, number: int) -> tuple[str, ...]:
    """Return the typed answers that the learner has confirmed as right for this station."""
    kept = {note.payload.text: note.payload.kept for note in study.history(OwnWording, number=number)}
    return tuple(text for text, is_kept in kept.items() if is_kept)


def forget_wording(study: Study, number: int, text: str) -> None:
    study.palace.station(number)  # refuses a number that is out of range
    matches = [known for known in wordings(study, number) if known.casefold() == one_line(text).casefold()]
    if not matches:
        raise UsageError(f"Station {number} has no wording {text!r}. `palace note {number}` lists them.")
    study.record([Entry(OwnWording(known, kept=False), number) for known in matches])
