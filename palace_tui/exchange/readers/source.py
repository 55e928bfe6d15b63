"""Open the file to import, which is either text or a zip archive.

It may come from a stranger, so no name in an archive is ever used as a path.
"""

import html
import lzma
import re
import struct
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from palace_tui.course.disk import MEGABYTE
from palace_tui.exchange.draft import Draft
from palace_tui.files.decoding import decode, is_utf8
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import clean, without_paste_marks

SAVE_AS = "Save it as Markdown, plain text, CSV, xlsx or an Anki package."

_ZIP_START = b"PK\x03\x04"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_BINARY_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"SQLite format")

_ENTITY = re.compile(r"&#?\w{1,32};")
_NON_ASCII_WORD = re.compile(r"\S{0,12}[^\x00-\x7f]\S{0,12}")
_CHARACTERS_IN_SAMPLE = 24_000
_CHARACTERS_SEARCHED = 100_000

_ZIP_ERRORS = (
    BadZipFile,
    zlib.error,
    lzma.LZMAError,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)
"""Everything that zipfile may raise for a bad file."""


@dataclass(frozen=True)
class Source:
    path: Path
    text: str = ""
    """The decoded contents. An archive has none."""
    is_archive: bool = False
    members: frozenset[str] = frozenset()
    """The names of the files in an archive."""

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def with_text(self, text: str) -> "Source":
        return replace(self, text=text)

    @cached_property
    def sample(self) -> "Source":
        """The source with only the first lines of a long text, which are enough to judge it by."""
        if len(self.text) <= _CHARACTERS_IN_SAMPLE:
            return self
        start = self.text[:_CHARACTERS_IN_SAMPLE]
        return self.with_text(start.rpartition("\n")[0] or start)


def text_source(path: Path, data: bytes, draft: Draft) -> Source:
    """Decode a file's bytes, with a remark if their encoding had to be guessed."""
    if data.startswith(_OLD_OFFICE_START):
        raise PalaceError("This is an old or a locked Office file. Save it as xlsx or CSV, with no password.")
    if data.startswith(_BINARY_STARTS):
        raise PalaceError(f"This is not a text file. {SAVE_AS}")
    text = composed(without_paste_marks(decode(data)))
    if not _is_unicode(data):
        remark = "The file is not in UTF-8, so its encoding was guessed."
        if word := _NON_ASCII_WORD.search(text[:_CHARACTERS_SEARCHED]):
            remark += f' If "{word[0]}" is misspelt, save the file as UTF-8.'
        draft.remark(remark)
    return Source(path, text)


def composed(text: str) -> str:
    """Join accents to their letters, as a palace file is read, so that what looks the same is equal."""
    return unicodedata.normalize("NFC", text)


def _is_unicode(data: bytes) -> bool:
    is_utf_16_or_32 = b"\0" in data
    return is_utf_16_or_32 or is_utf8(data)


def decode_entities(text: str) -> str:
    """Decode HTML entities that end in a semicolon. `html.unescape` would also find one in "cut&copy"."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def decode_printable_entities(text: str) -> str:
    """Decode HTML entities, and clean what they stand for while leaving the rest of the text alone."""
    return _ENTITY.sub(lambda entity: clean(html.unescape(entity[0])), text) if "&" in text else text


def is_archive(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_ZIP_START)) == _ZIP_START
    except OSError:
        return False  # Reading it as text will say what is wrong.


def archive_source(path: Path) -> Source:
    with open_archive(path) as archive:
        return Source(path, is_archive=True, members=frozenset(archive.namelist()))


def open_archive(path: Path) -> ZipFile:
    with explaining_zip_errors():
        return ZipFile(path)


@contextmanager
def explaining_zip_errors() -> Iterator[None]:
    try:
        yield
    except _ZIP_ERRORS as error:
        raise PalaceError(
            "This archive is damaged, cut short or locked with a password. Export or download it again."
        ) from error


def check_unpacked_size(size: int, limit: int) -> None:
    if size > limit:
        raise PalaceError(f"This archive unpacks to over the limit of {limit // MEGABYTE} MB. Split it.")
