"""The Anki notes that `palace export` writes. `palace import` recognises them by their fields' names."""

import html
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from palace_tui.model.palace import Fact, Palace, Room, Station

# Anki updates a note only while its type has the same fields, so these must never change.
STATION_FIELDS = ("Object", "Concept", "Image", "Picture", "Room", "Number")
FACT_FIELDS = ("Question", "Answer", "Object", "Concept", "Room", "Number")


class OwnNote(NamedTuple):
    number: int
    """Its station's."""
    is_fact: bool
    fields: Sequence[str]
    """The HTML of each field but the last, which is the number."""
    guid: str
    """The id by which Anki knows it in a later export."""
    stamp: int
    """The Unix time of its last change. Anki overwrites its own copy only if that is older."""
    tags: Sequence[str] = ()


class OwnDeck(NamedTuple):
    palace: Palace
    notes: Sequence[OwnNote]
    """In route order."""
    pictures: Mapping[str, bytes]
    made: float
    """The Unix time of the export."""


def station_fields(station: Station, room: Room, scene: str, figure: str) -> list[str]:
    """Return the fields of a station's note, given the names of its pictures in the package, if any."""
    object_, concept, image, picture = map(
        _as_html, (station.object, station.concept, station.image, station.picture)
    )
    return [
        object_,
        concept,
        _under_picture(figure, image),
        picture,
        _under_picture(scene, _as_html(room.name)),
    ]


def fact_fields(fact: Fact, station: Station, room: Room, scene: str) -> list[str]:
    texts = (fact.ask, fact.answer, station.object, station.concept)
    return [*map(_as_html, texts), _under_picture(scene, _as_html(room.name))]


def _under_picture(name: str, text: str) -> str:
    return f'<img src="{name}"><br>{text}' if name else text


def _as_html(text: str) -> str:
    # Anki acts on [sound:...], [latex] and the like, wherever they stand.
    return html.escape(text, quote=False).replace("[", "&#91;").replace("\n", "<br>")
