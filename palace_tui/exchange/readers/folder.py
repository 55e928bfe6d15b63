"""Join the notes in a folder into one draft."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from palace_tui.course.disk import MAX_BYTES, MEGABYTE
from palace_tui.exchange.draft import Draft, DraftRoom, excerpt
from palace_tui.exchange.note_files import MAX_NOTES, note_files
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import count

_ABOUT_THE_FOLDER = re.compile(r"(?i)readme|licen[cs]e|changelog|contributing|requirements")
_CARD_TOOLS = ("obsidian", "logseq", "org")
_MAX_KINDS_NAMED = 3


def read_folder(whole: Draft, read_note: Callable[[Draft], list[Draft]]) -> list[Draft]:
    """Fill a draft with the best reading of each note in its folder, and return a sample of each other way.

    `read_note` returns the readings of a blank draft, best first.
    """
    parts = []
    others: dict[str, Draft] = {}
    for name in _names(whole):
        try:
            best, *rest = read_note(whole.blank(name))
            parts.append(best)
            others = {other.way: other for other in rest if other.way} | others
        except UsageError:
            raise
        except PalaceError as error:
            whole.leave_out("Files that gave no stations", f"{name} ({str(error).partition('. ')[0]})")
    parts = _without_plain_notes(parts, whole)
    if not parts:
        raise PalaceError(" ".join(["No stations were found in this folder.", *whole.omissions()]))

    kinds = Counter(part.kind for part in parts).most_common(_MAX_KINDS_NAMED)
    whole.kind = "a folder of notes"
    whole.remark(", ".join(f"{count(times, 'file')} read as {kind}" for kind, times in kinds) + ".")
    whole.is_word_for_word = all(part.is_word_for_word for part in parts)
    shared_rooms: dict[Path, DraftRoom] = {}
    for part in parts:
        _name_rooms(part, shared_rooms)
        _take_in(part, whole)
    return [replace(other, is_sample=True) for other in others.values()]


def _names(whole: Draft) -> list[str]:
    """Return the names of the notes to read, and report the files that are passed over."""
    notes, others = note_files(whole.folder)
    if len(notes) > MAX_NOTES or sum(stat.st_size for stat in notes.values()) > MAX_BYTES:
        limits = f"{MAX_NOTES:,} notes or {MAX_BYTES // MEGABYTE} MB"
        raise PalaceError(f"This folder holds over {limits}. Import a folder within it.")
    for name in others:
        whole.leave_out("Decks, workbooks and links that lead outside (import each by itself)", name)
    about = [name for name in notes if _ABOUT_THE_FOLDER.fullmatch(name.partition(".")[0])]
    if whole.wants("everything") or len(about) == len(notes):
        return list(notes)
    for name in about:
        whole.leave_out("Files about the folder", name, otherwise="everything")
    return [name for name in notes if name not in about]


def _without_plain_notes(parts: list[Draft], whole: Draft) -> list[Draft]:
    """Return only the notes that have cards, if the folder is a vault in which some do."""
    is_vault = any((whole.folder / name).is_dir() for name in (".obsidian", "logseq"))
    with_cards = [part for part in parts if part.way in _CARD_TOOLS]
    if not is_vault or not with_cards or whole.wants("everything"):
        return parts
    for part in parts:
        if part.way not in _CARD_TOOLS:
            whole.leave_out("Notes with no cards", excerpt(part.file), otherwise="everything")
    return with_cards


def _name_rooms(part: Draft, shared_rooms: dict[Path, DraftRoom]) -> None:
    """Name a note's unnamed rooms after it. Notes of one station share a room with those beside them."""
    if len(part.stations) == 1 and part.way not in ("outline", "notes", "sheet"):
        folder = Path(part.file).parent
        part.stations[0].room = shared_rooms.setdefault(folder, DraftRoom(folder.name))
        return
    for station in part.stations:
        station.room.name = station.room.name or part.title
    first = part.stations[0].room
    first.about = first.about or part.about


def _take_in(part: Draft, whole: Draft) -> None:
    for station in part.stations:
        whole.add(replace(station, file=part.file, where=f"{part.file} {station.where}"))
    whole.source_texts |= part.source_texts
    whole.doubts += [doubt._replace(file=part.file) for doubt in part.doubts]
    whole.left_out_lines |= part.left_out_lines
    whole.remarks |= part.remarks
    whole.ways_to_keep |= part.ways_to_keep
    whole.switches |= part.switches
    whole.columns = whole.columns or part.columns
    for reason, things in part.left_out.items():
        whole.left_out[reason] += [f"{part.file} {thing}" for thing in things]
