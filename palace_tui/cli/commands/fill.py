import re
import sys
import unicodedata
from argparse import ArgumentParser, Namespace

from palace_tui.course.disk import MAX_BYTES, MEGABYTE, as_text, read_bytes, resolved, typed_path
from palace_tui.course.edit import told_of, update_stations
from palace_tui.files.decoding import decode
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import count, one_line
from palace_tui.settings.home import find_home
from palace_tui.study.palaces import Palaces

_MARKER = re.compile(r"([-*+•–]|\d+[.)]) ")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="concepts, one a line; - reads standard input")
    parser.add_argument("--room", metavar="R", help="fill only this room")


def run(args: Namespace) -> None:
    if args.file.lower().endswith((".yaml", ".yml")):
        raise UsageError("FILE is the list of concepts, one a line. Name the palace with --palace.")
    palace = Palaces(find_home()).load_editable(args.palace)
    room = palace.find_room(args.room) if args.room else None
    empty = [each for each in (palace.stations_in(room) if room else palace.stations) if not each.concept]
    if not empty:
        raise PalaceError(
            f"{room.name if room else palace.title} has no empty place. Add some to {palace.path}."
        )
    concepts = _concepts(_read(args.file))
    filled = {
        each.number: each._replace(concept=concept) for each, concept in zip(empty, concepts, strict=False)
    }
    stations = tuple(filled.get(station.number, station) for station in palace.stations)
    copy = update_stations(palace.path, palace._replace(stations=stations))
    for station in filled.values():
        print(f"{station.number:>3}  {station.object}: {station.concept}")
    print(f"Filled {count(len(filled), 'place')} in {palace.title}.{told_of(copy)}")
    if spare := len(empty) - len(filled):
        print(f"Still empty: {count(spare, 'place')}.")
    if left := concepts[len(filled) :]:
        print(f"{count(len(left), 'concept')} left over, for want of a place:", *left, sep="\n  ")


def _read(name: str) -> str:
    if name != "-":
        path = resolved(typed_path(name))
        return as_text(path, read_bytes(path))
    if not hasattr(sys.stdin, "buffer"):
        return sys.stdin.read() if sys.stdin else ""
    if sys.stdin.isatty():
        print("Type one concept a line. End with Ctrl+D, or Ctrl+Z on Windows.", file=sys.stderr)
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise PalaceError(f"This list is over the limit of {MAX_BYTES // MEGABYTE} MB. Split it.")
    return decode(data)


def _concepts(text: str) -> list[str]:
    lines = unicodedata.normalize("NFC", text).replace("\ufeff", "").splitlines()
    concepts = list(filter(None, map(one_line, lines)))
    if not concepts:
        raise PalaceError("This list is empty. Write one concept a line.")
    # On some lines only, "1. " is more likely to be part of the concept.
    if all(map(_MARKER.match, concepts)):
        return [concept.partition(" ")[2] for concept in concepts]
    return concepts
