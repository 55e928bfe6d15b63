"""Write an Anki package, with a subdeck for each room and a note for each concept and each fact."""

import io
import json
import sqlite3
import zipfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from hashlib import sha256
from itertools import count
from typing import Any

import genanki

from palace_tui.exchange.own_notes import FACT_FIELDS, STATION_FIELDS, OwnDeck

# Anki updates a note only while its type is unchanged, so these must never change.
_STATION_TYPE_ID = 1_607_450_101
_FACT_TYPE_ID = 1_607_450_103
_TYPES_CHANGED = 1_700_000_000
"""Anki keeps a learner's own changes to the templates and styles if they are later than this Unix time."""

_PRESET_ID = 1_607_450_102
_IN_ORDER_ADDED = 9  # One of Anki's review orders. The cards are added along the route.
_LOWEST_DECK_ID = 1 << 40

# The classes keep MathJax from reading a formula into the text.
_TEXT = '<div class="mathjax_ignore tex2jax_ignore">{}</div>'
_FRONT = _TEXT.format('<p class="where">{{Room}} · {{Number}}</p><p>{{Object}}</p>')
_BACK = '{{FrontSide}}<hr id="answer">' + _TEXT.format(
    '<p><b>{{Concept}}</b></p><p class="image">{{Image}}</p>{{#Picture}}<pre>{{Picture}}</pre>{{/Picture}}'
)
_FACT_FRONT = _TEXT.format('<p class="where">{{Room}} · {{Number}} · {{Object}}</p><p>{{Question}}</p>')
_FACT_BACK = '{{FrontSide}}<hr id="answer">' + _TEXT.format(
    '<p><b>{{Answer}}</b></p><p class="where">{{Concept}}</p>'
)
_STYLE = """\
.card { font: 22px sans-serif; text-align: center; }
.where { font-size: 14px; color: gray; }
img { max-width: 100%; max-height: 45vh; }
.image { font-size: 17px; }
pre { display: inline-block; font-size: 14px; text-align: left; }
"""


def render(own: OwnDeck) -> bytes:
    palace = own.palace
    station_type = _note_type(_STATION_TYPE_ID, "palace station", STATION_FIELDS, _FRONT, _BACK)
    fact_type = _note_type(_FACT_TYPE_ID, "palace fact", FACT_FIELDS, _FACT_FRONT, _FACT_BACK)
    top_deck = _deck(_deck_name(palace.title))
    top_deck.add_model(station_type)
    top_deck.add_model(fact_type)
    # Anki sorts subdecks by name, so each starts with a number, and all the numbers are of one width.
    width = max(2, len(str(len(palace.rooms))))
    subdecks = {
        room.id: _deck(f"{top_deck.name}::{number:0{width}} {_deck_name(room.name)}")
        for number, room in enumerate(palace.rooms, palace.start)
    }
    ids = count(int(own.made * 1000))
    # genanki's `write_to_file` leaves a copy in the temporary folder, and is slow for many decks.
    with closing(sqlite3.connect(":memory:")) as database:
        cursor = database.cursor()
        genanki.Package(top_deck).write_to_db(cursor, _TYPES_CHANGED, ids)
        for position, note in enumerate(own.notes, 1):
            note_type = fact_type if note.is_fact else station_type
            fields = [*note.fields, str(note.number)]
            made = genanki.Note(note_type, fields, tags=note.tags, guid=note.guid, due=position)
            made.write_to_db(cursor, note.stamp, subdecks[palace.station(note.number).room].deck_id, ids)
        _add_decks(cursor, [top_deck, *subdecks.values()])
        database.commit()
        return _zipped(database.serialize(), own.pictures)


def _note_type(type_id: int, name: str, fields: Sequence[str], front: str, back: str) -> Any:
    templates = [{"name": "Recall", "qfmt": front, "afmt": back}]
    return genanki.Model(type_id, name, [{"name": field} for field in fields], templates, _STYLE)


def _deck(name: str) -> Any:
    """Return a deck whose id depends only on its name, and so is the same in every export."""
    digest = sha256(name.encode()).hexdigest()
    return genanki.Deck(_LOWEST_DECK_ID + int(digest[:10], 16), name)


def _deck_name(name: str) -> str:
    """Return the name with no two colons together, since those would start a subdeck."""
    parts = [part for part in name.split(":") if part]
    return ":".join(parts) or "Palace"


def _add_decks(cursor: sqlite3.Cursor, decks: list[Any]) -> None:
    """Add the decks to the collection, with a preset that keeps their reviews in route order."""
    decks_json, presets_json = cursor.execute("SELECT decks, dconf FROM col").fetchone()
    all_decks, presets = json.loads(decks_json), json.loads(presets_json)
    default_preset = presets["1"]
    preset = {"id": _PRESET_ID, "name": "Route order", "reviewOrder": _IN_ORDER_ADDED}
    presets[str(_PRESET_ID)] = default_preset | preset
    all_decks |= {str(deck.deck_id): deck.to_json() | {"conf": _PRESET_ID} for deck in decks}
    cursor.execute("UPDATE col SET decks = ?, dconf = ?", (json.dumps(all_decks), json.dumps(presets)))


def _zipped(collection: bytes, pictures: Mapping[str, bytes]) -> bytes:
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("collection.anki2", collection)
        archive.writestr("media", json.dumps(dict(enumerate(pictures))))
        for number, jpeg in enumerate(pictures.values()):
            archive.writestr(str(number), jpeg, zipfile.ZIP_STORED)
    return package.getvalue()
