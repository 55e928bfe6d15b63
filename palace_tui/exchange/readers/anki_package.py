"""Read an Anki package in any of its three formats. Each is a zip archive that holds a SQLite database."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from zstandard import ZstdError

from palace_tui.course.disk import MEGABYTE
from palace_tui.exchange.draft import Draft
from palace_tui.exchange.readers.anki.collection import Collection
from palace_tui.exchange.readers.anki.decks import add_notes
from palace_tui.exchange.readers.anki.media import Media
from palace_tui.exchange.readers.anki.package_notes import read_notes
from palace_tui.exchange.readers.anki.packed import pieces_of
from palace_tui.exchange.readers.formats import ANKI_DATABASES, ZSTD_DATABASE
from palace_tui.exchange.readers.source import Source, check_unpacked_size, open_archive
from palace_tui.journal.file import uri_of
from palace_tui.model.errors import PalaceError

MAX_UNPACKED = 512 * MEGABYTE

_DAMAGE_ERRORS = (
    sqlite3.Error,
    ZstdError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)
"""What is raised when the database is broken, or holds a value of the wrong type."""


def read(source: Source, draft: Draft) -> None:
    member = next(name for name in ANKI_DATABASES if name in source.members)
    with open_archive(source.path) as archive, TemporaryDirectory() as folder:
        path = Path(folder, "collection")
        try:
            _unpack(archive, member, path)
            with closing(sqlite3.connect(f"{uri_of(path)}?immutable=1", uri=True)) as database:
                media = Media(archive, member == ZSTD_DATABASE, draft)
                notes = read_notes(Collection(database), media, draft)
        except _DAMAGE_ERRORS as error:
            raise PalaceError(
                "The collection in this package is damaged. Export it again from Anki."
            ) from error
    add_notes(notes, draft)


def _unpack(archive: ZipFile, member: str, path: Path) -> None:
    """Copy the database to `path`, stopping as soon as it is over the limit."""
    check_unpacked_size(archive.getinfo(member).file_size, MAX_UNPACKED)
    with path.open("wb") as file:
        for piece in pieces_of(archive, member, uses_zstd=member == ZSTD_DATABASE):
            file.write(piece)
            check_unpacked_size(file.tell(), MAX_UNPACKED)
