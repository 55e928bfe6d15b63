"""Read a file or a folder into a draft.

Each format has one module and one row in FORMATS or DIALECTS. A text is read in every dialect that recognises
it, `check` weighs the signs that each reading is wrong, and the readings are ranked by that.

A row names its module, which is loaded on first use. To load them all takes longer than to read most files.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from palace_tui.course.disk import read_bytes
from palace_tui.exchange.draft import UNNAMED, Choices, Draft, Fit, first_few
from palace_tui.exchange.readers import formats
from palace_tui.exchange.readers.check import check, loses_much_text
from palace_tui.exchange.readers.folder import read_folder
from palace_tui.exchange.readers.separators import SEPARATOR_FOR_SUFFIX, SEPARATORS
from palace_tui.exchange.readers.source import SAVE_AS, Source, archive_source, is_archive, text_source
from palace_tui.exchange.readers.vocabulary import OF_A_PALACE, names_a_place
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import count, one_line


class NoStationsError(PalaceError):
    """A reader found nothing to import."""


class Format(NamedTuple):
    kind: str
    """What the preview calls it, such as "an Anki package"."""
    module: str
    """Its `read(source, draft)` adds the source's stations to the draft, or raises PalaceError."""
    recognises: Callable[[Source], bool]


class Dialect(NamedTuple):
    kind: str
    module: str
    """It has `read` as a format's has, and `fit(source)`, which returns a Fit."""
    way: str = ""
    """The key of READINGS that chooses it."""


class _Trial(NamedTuple):
    dialect: Dialect
    draft: Draft
    weight: float
    """The weight of the signs that it is wrong."""


FORMATS = (
    Format("an Anki package", "anki_package", formats.is_anki_package),
    Format("an Excel workbook", "workbook", formats.is_workbook),
    Format("an exported outline", "own_outline", formats.is_own_outline),
    Format("an Anki text export", "anki_text", formats.is_anki_text),
)
"""A file says when it is in one of these, so no other reading is tried."""

_SINGLE_NOTE = Dialect("a single note", "dialects.single_note")

DIALECTS = (
    Dialect("an Org file", "dialects.org", "org"),
    Dialect("Logseq cards", "dialects.logseq", "logseq"),
    Dialect("cards between START and END", "dialects.obsidian_to_anki"),
    Dialect("Obsidian flashcards", "dialects.obsidian", "obsidian"),
    Dialect("questions and answers", "dialects.questions", "questions"),
    Dialect("verse", "dialects.verse", "verse"),
    Dialect("headings with answers", "dialects.headings", "headings"),
    Dialect("pegs in running text", "dialects.pegs", "peg-text"),
    Dialect("a Quizlet export", "dialects.quizlet", "quizlet"),
    _SINGLE_NOTE,
    Dialect("a sheet", "sheet", "sheet"),
    Dialect("notes from Obsidian or Logseq", "dialects.notes", "notes"),
    Dialect("an outline", "outline", "outline"),
)
"""The ways to read any other text, from the most particular to the last resort."""

MAX_LINES = 2_000_000

_WAYS_FOR_SHEET_FILES = ("quizlet", "sheet")
_GENERAL_WAYS = ("sheet", "notes", "outline")
_SWITCHES_FOR_ALL = ("swapped", "everything", "facts", "no-facts")
"""Any other switch is about a sheet or an outline, and so asks for one of those."""

_LEAD_OF_FIRST = 0.3
"""How much more weight of doubt the first of the dialects that fit equally may have, and still be taken."""

_WEIGHT_OF_A_FAILURE = 1

_UNSUPPORTED_TEXT = {
    r"(?m)^rooms: *\n\s*- ": "This is a palace file already. Study it with `palace use FILE`.",
    r'\A\s*(\{\s*"|\[\s*[{"])': f"JSON is not read. {SAVE_AS}",
    r"(?i)\A\s*(<!doctype|<html|<\?xml|\{\\rtf)": f"HTML, XML and RTF are not read. {SAVE_AS}",
    r"\Aversion https://git-lfs": "This is a Git LFS pointer. Fetch the real file with `git lfs pull`.",
}
_CHARACTERS_SEARCHED = 4000
_MAX_UNNAMED_LISTED = 5
_NO_CHOICES = Choices()


def readings(path: Path, choices: Choices = _NO_CHOICES) -> list[Draft]:
    """Return each reading of a file or a folder, best first. Only the first is sure to be of all of it.

    Each has a title and at least one station, and each station has an object.
    """
    draft = Draft(choices, path)
    # An archive is never read whole, since an Anki package may hold gigabytes of media.
    data = None if path.is_dir() or is_archive(path) else read_bytes(path)
    try:
        if data is not None:
            return _readings_of(text_source(path, data, draft), draft)
        if not path.is_dir():
            return _readings_of(archive_source(path), draft)
        others = read_folder(draft, _read_note)
    except PalaceError as error:
        raise type(error)(f"{path}: {error}") from None
    draft.title = one_line(draft.folder.name) or "Imported"
    return [draft, *others]


def read_source(path: Path, choices: Choices) -> Draft:
    """Return the best reading of a file or a folder."""
    return readings(path, choices)[0]


def _read_note(draft: Draft) -> list[Draft]:
    path = draft.folder / draft.file
    return _readings_of(text_source(path, read_bytes(path), draft), draft)


def _readings_of(source: Source, opened: Draft) -> list[Draft]:
    """Return the readings of a file. `opened` holds what was remarked on opening it."""
    for format_ in FORMATS:
        if format_.recognises(source):
            _fill(opened, format_, source)
            return [opened]
    _refuse_if_unsupported(source, opened)
    if source.text.count("\n") > MAX_LINES:
        raise PalaceError(f"This file has over {MAX_LINES:,} lines. Split it.")
    if source.suffix not in SEPARATOR_FOR_SUFFIX or opened.wants("outline"):  # Cells keep hard spaces.
        source = source.with_text(source.text.replace("\xa0", " "))
    return [trial.draft for trial in _ranked(source, opened)]


def _ranked(source: Source, opened: Draft) -> list[_Trial]:
    """Return a trial of each dialect that fits the source, best first. Only the best reads all of it."""
    chosen = _chosen_dialect(opened)
    fits: dict[Dialect, Fit] = {
        dialect: _load(dialect.module).fit(source) for dialect in _possible_dialects(source, opened)
    }
    first = chosen or max(fits, key=fits.__getitem__)
    sample = source.sample
    others = []
    for dialect, fit in fits.items():
        if fit and dialect is not first:
            with suppress(PalaceError):
                others.append(_try(dialect, fit, sample, opened))
                others[-1].draft.is_sample = sample is not source
    others.sort(key=lambda trial: (-trial.draft.fit, trial.weight))
    if chosen or not others:
        only = _try(first, fits.get(first, Fit.NONE), source, opened)
        _doubt_if_concepts_are_lost(only.draft, others)
        return [only, *others]
    if first.way in _GENERAL_WAYS:
        return _general_or_fuller(_try(first, fits[first], source, opened), others, source, opened)

    rival, *rest = others
    try:
        usual = _try(first, fits[first], source, opened)
    except NoStationsError:
        best = _try(rival.dialect, rival.draft.fit, source, opened)
        best.draft.doubt(f"It looks like {first.kind}, but no stations were found that way.")
        return [best, *rest]
    if rival.draft.fit == usual.draft.fit and rival.weight < usual.weight - _LEAD_OF_FIRST:
        return [_try(rival.dialect, rival.draft.fit, source, opened), usual, *rest]
    return [usual, *others]


def _doubt_if_concepts_are_lost(chosen: Draft, others: list[_Trial]) -> None:
    """Raise a doubt if a chosen reading finds no concepts, in a text that is clearly cards or verse."""
    if chosen.doubts or any(station.texts["concept"] for station in chosen.stations):
        return
    for dialect, other, _ in others:
        if dialect.way not in _GENERAL_WAYS and other.fit >= Fit.LIKELY and not other.doubts:
            text = f"No station has a concept, as each would if this were read as {dialect.kind}."
            chosen.doubt(text, chosen.stations[0].line)
            return


def _general_or_fuller(general: _Trial, others: list[_Trial], source: Source, opened: Draft) -> list[_Trial]:
    """Put a general reading first, unless it makes little of the text and another has no sign against it."""
    if general.weight < _WEIGHT_OF_A_FAILURE or not loses_much_text(general.draft):
        return [general, *others]
    # Where the objects would be places, or the text speaks of a palace, it is an outline after all.
    clean = [
        trial
        for trial in others
        if trial.dialect.way not in _GENERAL_WAYS
        and not trial.draft.doubts
        and not any(names_a_place(station.texts["object"]) for station in trial.draft.stations)
    ]
    if not clean or OF_A_PALACE.search(source.sample.text):
        return [general, *others]
    best = _try(clean[0].dialect, clean[0].draft.fit, source, opened)
    best.draft.doubt(f"It may be {general.dialect.kind}, but much of the text would be lost that way.")
    return [best, general, *(trial for trial in others if trial is not clean[0])]


def _chosen_dialect(draft: Draft) -> Dialect | None:
    ways = ["sheet" if way in SEPARATORS else way for way in draft.choices.readings]
    return next((dialect for dialect in DIALECTS if dialect.way in ways), None)


def _possible_dialects(source: Source, draft: Draft) -> list[Dialect]:
    switches = set(draft.choices.readings).difference(_SWITCHES_FOR_ALL, (each.way for each in DIALECTS))
    if switches:
        return [dialect for dialect in DIALECTS if dialect.way in _GENERAL_WAYS]
    if source.suffix in SEPARATOR_FOR_SUFFIX:
        return [dialect for dialect in DIALECTS if dialect.way in _WAYS_FOR_SHEET_FILES]
    return [dialect for dialect in DIALECTS if draft.file or dialect is not _SINGLE_NOTE]


def _try(dialect: Dialect, fit: Fit, source: Source, opened: Draft) -> _Trial:
    draft = opened.blank()
    draft.way, draft.fit, draft.remarks = dialect.way, fit, opened.remarks.copy()
    return _Trial(dialect, draft, _fill(draft, dialect, source))


def _fill(draft: Draft, reader: Format | Dialect, source: Source) -> float:
    """Read the source into a draft and check it. Return the weight of the signs that it is misread."""
    draft.kind = reader.kind
    if not source.is_archive:
        draft.source_texts[draft.file] = source.text
    _load(reader.module).read(source, draft)
    _tidy_stations(draft)
    draft.title = one_line(draft.title) or one_line(source.path.stem) or "Imported"
    # The other formats and a sheet have records, each of which is a station or is named as left out.
    is_free_text = isinstance(reader, Dialect) and reader.way != "sheet"
    return check(draft, _load("accounting").unaccounted(draft) if is_free_text else {})


def _load(module: str) -> ModuleType:
    return import_module(f"{__name__}.{module}")


def _refuse_if_unsupported(source: Source, draft: Draft) -> None:
    if source.is_archive:
        raise PalaceError(f"This archive is neither an Anki package nor an Excel workbook. {SAVE_AS}")
    if draft.choices.readings or source.suffix in (".md", ".markdown", ".csv", ".tsv"):
        return
    for pattern, message in _UNSUPPORTED_TEXT.items():
        if re.search(pattern, source.text[:_CHARACTERS_SEARCHED]):
            raise PalaceError(message)


def _tidy_stations(draft: Draft) -> None:
    """Give every station an object and a concept of one line, and drop those that have no text at all."""
    kept = []
    unnamed = []
    for station in draft.stations:
        texts = station.texts
        texts["object"] = one_line(texts.get("object", ""))
        texts["concept"] = one_line(texts.get("concept", ""))
        if draft.wants("swapped"):
            texts["object"], texts["concept"] = texts["concept"], texts["object"]
        if not any(text.strip() for text in texts.values()):
            draft.leave_out("Items with no text", station.where)
            continue
        if not texts["object"]:
            texts["object"] = UNNAMED
            unnamed.append(station.where)
        kept.append(station)
    draft.stations = kept
    if unnamed:
        how_many = count(len(unnamed), "station")
        where = first_few(unnamed, _MAX_UNNAMED_LISTED)
        draft.remark(f'"{UNNAMED}" stands in for the object of {how_many} ({where}).')
    if not kept:
        problem = "No stations were found. List one on each line, as in '- The kettle - Mercury'."
        raise NoStationsError(" ".join([problem, *draft.remarks_with_advice(), *draft.omissions()]))
