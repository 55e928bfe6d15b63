"""Write an Anki package, with a subdeck for each room and a note for each station that has a concept."""

import html
import io
import json
import sqlite3
import zipfile
from collections.abc import Mapping
from contextlib import closing
from hashlib import sha256
from itertools import count
from typing import Any

import genanki

from palace_tui.model.palace import Palace, Room, Station

# Anki updates a note only while its type is unchanged, so these must never change.
_NOTE_TYPE_ID = 1_607_450_101
_FIELDS = ("Object", "Concept", "Image", "Picture", "Room", "Number")

_PRESET_ID = 1_607_450_102
_IN_ORDER_ADDED = 9  # One of Anki's review orders. The cards are added along the route.
_LOWEST_DECK_ID = 1 << 40

# The classes keep MathJax from reading a formula into the text.
_TEXT = '<div class="mathjax_ignore tex2jax_ignore">{}</div>'
_FRONT = _TEXT.format('<p class="where">{{Room}} · {{Number}}</p><p>{{Object}}</p>')
_BACK = '{{FrontSide}}<hr id="answer">' + _TEXT.format(
    '<p><b>{{Concept}}</b></p><p class="image">{{Image}}</p>{{#Picture}}<pre>{{Picture}}</pre>{{/Picture}}'
)
_STYLE = """\
.card { font: 22px sans-serif; text-align: center; }
.where { font-size: 14px; opacity: 0.7; }
.image { font-size: 17px; }
pre { display: inline-block; font-size: 14px; text-align: left; }
"""


def render(palace: Palace, lasting_names: Mapping[int, str], timestamp: float) -> bytes:
    """Return the bytes of the package.

    `lasting_names` maps each station's number to a name by which Anki knows its note in a later export. Anki
    updates that note only if `timestamp`, a Unix time, is later than the note's last change.
    """
    note_type = genanki.Model(
        _NOTE_TYPE_ID,
        "palace station",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Recall", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    top_deck = _deck(_deck_name(palace.title))
    top_deck.add_model(note_type)
    decks = [top_deck]
    ids = count(int(timestamp * 1000))
    # Anki sorts subdecks by name, so each starts with a number, and all the numbers are of one width.
    width = max(2, len(str(len(palace.rooms))))
    # genanki's `write_to_file` leaves a copy in the temporary folder, and is slow for many decks.
    with closing(sqlite3.connect(":memory:")) as database:
        cursor = database.cursor()
        genanki.Package(top_deck).write_to_db(cursor, timestamp, ids)
        for number, room in enumerate(palace.rooms, palace.start):
            deck = _deck(f"{top_deck.name}::{number:0{width}} {_deck_name(room.name)}")
            decks.append(deck)
            for station in palace.stations_in(room):
                if station.concept:
                    guid = genanki.guid_for(lasting_names[station.number])
                    note = genanki.Note(note_type, _fields(station, room), guid=guid, due=station.number + 1)
                    note.write_to_db(cursor, timestamp, deck.deck_id, ids)
        _add_decks(cursor, decks)
        database.commit()
        return _zipped(database.serialize())


def _deck(name: str) -> Any:
    """Return a deck whose id depends only on its name, and so is the same in every export."""
    digest = sha256(name.encode()).hexdigest()
    return genanki.Deck(_LOWEST_DECK_ID + int(digest[:10], 16), name)


def _deck_name(name: str) -> str:
    """Return the name with no two colons together, since those would start a subdeck."""
    parts = [part for part in name.split(":") if part]
    return ":".join(parts) or "Palace"


def _fields(station: Station, room: Room) -> list[str]:
    texts = (station.object, station.concept, station.image, station.picture, room.name, str(station.number))
    # Anki acts on [sound:...], [latex] and the like, wherever they stand.
    return [html.escape(text, quote=False).replace("[", "&#91;").replace("\n", "<br>") for text in texts]


def _add_decks(cursor: sqlite3.Cursor, decks: list[Any]) -> None:
    """Add the decks to the collection, with a preset that keeps their reviews in route order."""
    decks_json, presets_json = cursor.execute("SELECT decks, dconf FROM col").fetchone()
    all_decks, presets = json.loads(decks_json), json.loads(presets_json)
    default_preset = presets["1"]
    preset = {"id": _PRESET_ID, "name": "Route order", "reviewOrder": _IN_ORDER_ADDED}
    presets[str(_PRESET_ID)] = default_preset | preset
    all_decks |= {str(deck.deck_id): deck.to_json() | {"conf": _PRESET_ID} for deck in decks}
    cursor.execute("UPDATE col SET decks = ?, dconf = ?", (json.dumps(all_decks), json.dumps(presets)))


def _zipped(collection: bytes) -> bytes:
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", "{}")
    return package.getvalue()
