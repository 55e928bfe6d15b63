"""Reading a file to import. Its contents decide its kind, and its name only settles a doubt."""

import re
from pathlib import Path
from zipfile import ZipFile

from palace_tui.course.disk import read_bytes
from palace_tui.course.load import collector_paused
from palace_tui.exchange.draft import UNNAMED, Choices, Draft
from palace_tui.exchange.readers.anki_text import is_anki_text, read_anki_text
from palace_tui.exchange.readers.archive import explained
from palace_tui.exchange.readers.outline import read_outline
from palace_tui.exchange.readers.own_outline import is_own_outline, read_own_outline
from palace_tui.exchange.readers.sheet import find_separator, read_sheet
from palace_tui.files.decoding import decode
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import clean, count, one_line

_ZIP = b"PK\x03\x04"
_KINDS = "Save it as Markdown, plain text, CSV, xlsx or an Anki package."
_FOREIGN = {
    r"(?m)^rooms: *\n\s*- ": "This is a palace file already. Study it with `palace use FILE`.",
    r'\A\s*(\{\s*"|\[\s*[{"])': f"JSON is not read. {_KINDS}",
    r"(?i)\A\s*(<!doctype|<html|<\?xml|\{\\rtf)": f"HTML, XML and RTF are not read. {_KINDS}",
    r"\Aversion https://git-lfs": "This is a Git LFS pointer. Fetch the real file with `git lfs pull`.",
}


def read_source(path: Path, choices: Choices) -> Draft:
    """The result has a title and at least one place, and each place has an object."""
    draft = Draft(choices)
    data = None if _is_archive(path) else read_bytes(path)
    try:
        with collector_paused():
            if data is None:
                _read_archive(path, draft)
            else:
                _read_text(data, path.suffix.lower(), draft)
        _settle(draft)
    except PalaceError as error:
        raise type(error)(f"{path}: {error}") from None
    draft.title = one_line(draft.title) or one_line(path.stem) or "Imported"
    return draft


def _is_archive(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(_ZIP)) == _ZIP
    except OSError:
        return False  # the reading that follows says what is wrong


def _read_archive(path: Path, draft: Draft) -> None:
    """It is not read whole, since an Anki package may hold gigabytes of media."""
    from palace_tui.exchange.readers.anki_package import COLLECTIONS, read_anki_package
    from palace_tui.exchange.readers.workbook import read_workbook

    with explained():
        archive = ZipFile(path)
    with archive:
        names = set(archive.namelist())
        if collection := next((name for name in COLLECTIONS if name in names), None):
            read_anki_package(archive, collection, draft)
        elif any(name.startswith("xl/") for name in names):
            read_workbook(archive, draft)
        else:
            raise PalaceError(f"This archive is neither an Anki package nor an Excel workbook. {_KINDS}")


def _read_text(data: bytes, suffix: str, draft: Draft) -> None:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise PalaceError("This is an old or a locked Office file. Save it as xlsx or CSV, with no password.")
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"SQLite format")):
        raise PalaceError(f"This is not a text file. {_KINDS}")
    text = _unwrapped(decode(data))
    if not _is_unicode(data):
        sample = re.search(r"\S{0,12}[^\x00-\x7f]\S{0,12}", text[:100_000])
        shown = f' If "{sample[0]}" is misspelt, save the file as UTF-8.' if sample else ""
        draft.remark(f"The file is not in UTF-8, so its encoding was guessed.{shown}")
    if is_own_outline(text):
        read_own_outline(text, draft)
    elif is_anki_text(text):
        read_anki_text(text, draft)
    else:
        if not draft.choices.readings and suffix not in (".md", ".markdown", ".csv", ".tsv"):
            _refuse_foreign(text[:4000])
        if separator := find_separator(text, suffix, draft):
            read_sheet(text, suffix, separator, draft)
        else:
            read_outline(text, draft)


def _unwrapped(text: str) -> str:
    """Without what pasting leaves behind: a terminal's colour codes, or a fence round the whole."""
    text = clean(re.sub("[\v\f\x85]", " ", re.sub(r"\x1b\[[0-9;]*+m", "", text)))
    opener = re.match(r"\s*+```\w*+ *+\n", text)
    if opener and text.count("```") == 2 and text.rstrip().endswith("\n```"):
        return text[opener.end() :].rstrip().removesuffix("```")
    return text


def _is_unicode(data: bytes) -> bool:
    return b"\0" in data or len(data.decode(errors="ignore").encode()) == len(data)


def _refuse_foreign(head: str) -> None:
    for pattern, message in _FOREIGN.items():
        if re.search(pattern, head):
            raise PalaceError(message)


def _settle(draft: Draft) -> None:
    kept, unnamed = [], []
    for place in draft.places:
        texts = place.texts
        sides = [one_line(texts.get(side, "")) for side in ("object", "concept")]
        texts["object"], texts["concept"] = sides[::-1] if draft.wants("swapped") else sides
        if not any(text.strip() for text in texts.values()):
            draft.leave_out("Items with no text", place.where)
            continue
        if not texts["object"]:
            texts["object"] = UNNAMED
            unnamed.append(place.where)
        kept.append(place)
    if unnamed:
        where = ", ".join(unnamed[:5]) + ", ..." * (len(unnamed) > 5)
        draft.remark(f'"{UNNAMED}" stands in for the object of {count(len(unnamed), "station")} ({where}).')
    draft.places = kept
    if not kept:
        advice = "List one on each line, as in '- The kettle - Mercury'."
        raise PalaceError(" ".join([f"No stations were found. {advice}", *draft.remarks, *draft.omissions()]))
