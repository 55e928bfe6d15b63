"""What a reader makes of a source: stations not yet numbered, and an account of how it was read."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from palace_tui.course.tree import MAX_STATIONS
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import one_line

UNNAMED = "Unnamed place"

READINGS = {
    "header": "the first row names the columns",
    "no-header": "the first row is a station",
    "across": "a folded table runs along its rows",
    "down": "a folded table runs down its columns",
    "comma": "cells are separated by commas",
    "semicolon": "cells are separated by semicolons",
    "tab": "cells are separated by tabs",
    "pipe": "cells are separated by |",
    "outline": "the file is an outline or a list, not a sheet",
    "html": "cells hold HTML, as Anki writes it",
    "no-html": "tags in cells are plain text",
    "pegs": "a leading number is the object",
    "numbered": "a leading number is only numbering",
    "nested": "an item with items under it is a room",
    "flat": "no list item is a room",
    "unsplit": "a line is one object, whatever signs it holds",
    "long-concepts": "all that follows the object is the concept",
    "swapped": "objects and concepts change places",
    "everything": "overviews, asides and title rows are stations too",
}


class Choices(NamedTuple):
    """What the learner has said about the source."""

    readings: Collection[str] = ()
    columns: Mapping[str, str] = {}
    """From a station's field to the name, number or letter of its column."""


class Review(NamedTuple):
    millis: int
    """Since 1970. Anki also uses it as the review's id."""
    grade: int
    took: int


@dataclass(slots=True, eq=False)
class Area:
    """A room to be."""

    name: str = ""
    id: str = ""
    subject: str = ""
    about: str = ""


@dataclass(slots=True)
class Place:
    """A station to be."""

    area: Area
    texts: dict[str, str]
    """By the names of `flat.FIELDS`."""
    where: str
    """Such as "line 4"."""
    reviews: Sequence[Review] = ()


@dataclass
class Draft:
    choices: Choices
    kind: str = ""
    title: str = ""
    about: str = ""
    start: int = 1
    places: list[Place] = field(default_factory=list)
    remarks: dict[str, None] = field(default_factory=dict)
    """Each reading that was taken where another was fair, in order and once."""
    left_out: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """From a reason to what was left out for it."""

    def wants(self, reading: str) -> bool:
        return reading in self.choices.readings

    def add(self, place: Place) -> None:
        self.places.append(place)
        check_size(len(self.places))

    def remark(self, taken: str, otherwise: str = "") -> None:
        """`otherwise` is the key in READINGS that undoes it."""
        advice = otherwise and f" Otherwise: --read {otherwise}."
        self.remarks[taken + advice] = None

    def leave_out(self, reason: str, what: str) -> None:
        self.left_out[reason].append(what)

    def omissions(self, most: int = 12) -> Iterator[str]:
        for reason, things in self.left_out.items():
            more = f" and {len(things) - most:,} more" if len(things) > most else ""
            yield f"{reason}: {', '.join(things[:most])}{more}."


def check_size(stations: int) -> None:
    if stations > MAX_STATIONS:
        raise PalaceError(f"A palace holds at most {MAX_STATIONS:,} stations. Split this file into several.")


def excerpt(text: str, length: int = 40) -> str:
    short = one_line(text[: length * 4])
    return f'"{short}"' if len(short) <= length else f'"{short[: length - 3]}..."'
