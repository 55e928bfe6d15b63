import os
import re
import shlex
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from palace_tui.cli.import_preview import print_preview, progress
from palace_tui.course.disk import resolved
from palace_tui.course.load import collector_paused
from palace_tui.exchange.draft import READINGS, Choices, Review
from palace_tui.exchange.readers.columns import MAPPABLE
from palace_tui.exchange.source import read_source
from palace_tui.exchange.target import Target, save, target_among, target_at
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import clean, count
from palace_tui.settings.home import Home, find_home
from palace_tui.study.imported import add_reviews
from palace_tui.study.palaces import Palaces
from palace_tui.study.study import open_study

_LONG_FILE, _LONG_PALACE = 100_000, 2_000


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="Markdown, text, CSV, TSV, xlsx or apkg")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write this palace file, and nothing else")
    parser.add_argument("--yes", action="store_true", help="don't ask after the preview")
    parser.add_argument(
        "--columns", metavar="FIELD=COLUMN,...", help=f"by name, number or letter, for: {', '.join(MAPPABLE)}"
    )
    parser.add_argument(
        "--read",
        action="append",
        default=[],
        choices=READINGS,
        metavar="WAY",
        help="read it another way (see below)",
    )
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "\n".join(["ways to read:", *(f"  {way:15}{text}" for way, text in READINGS.items())])


def run(args: Namespace) -> None:
    home, source, out = find_home(), args.file, args.out
    if out and (resolved(out) == resolved(source) or out.is_dir()):
        raise UsageError(f"--out cannot be {out}. Name a palace file, such as palace.yaml.")
    with collector_paused(), progress(2, source.is_file() and source.stat().st_size > _LONG_FILE) as begin:
        begin("Reading")
        draft = read_source(source, Choices(args.read, _columns(args.columns or "")))
        begin("Matching")
        if out:
            target = target_at(out, draft, source)
        else:
            known = [each.path for each in Palaces(home).known()]
            target = target_among(known, Palaces(home).default_path(draft.title), draft, source)
    palace = target.palace
    reviews = {
        number: place.reviews for number, place in enumerate(draft.places, palace.start) if place.reviews
    }
    history = count(sum(map(len, reviews.values())), "review")
    if reviews and out:
        draft.leave_out("History, since --out writes no progress (import without --out to keep it)", history)
    elif reviews:
        draft.remark(f"Anki's history comes along: {history} of {count(len(reviews), 'station')}.")
    # With --yes, a reader that has gone, as `head` does, must not stop the import.
    with suppress(*[BrokenPipeError] * args.yes):
        print_preview(palace, draft, target.update)
    if _is_agreed(target, args.yes):
        _carry_out(target, None if out else home, reviews)
    else:
        print("Nothing was written." + " Add --yes to import without the question." * (not target.replaces))


def _columns(text: str) -> dict[str, str]:
    columns = {}
    for pair in filter(str.strip, re.split(r",(?=\s*\w+\s*=|$)", text)):
        field, equals, column = (part.strip() for part in pair.partition("="))
        if not equals or field.lower() not in MAPPABLE:
            fields = ", ".join(MAPPABLE)
            raise UsageError(
                f"--columns takes pairs such as object=Front, not {pair!r}. The fields: {fields}."
            )
        columns[field.lower()] = column
    return columns


def _is_agreed(target: Target, yes: bool) -> bool:
    path = target.palace.path
    if target.replaces and yes:
        raise PalaceError(
            f"{path} exists, and did not come from this source. "
            "Choose another --out, or leave out --yes to be asked whether to replace it."
        )
    if yes:
        return True
    verb = "Update" if target.update else "Write"
    question = f"{path} did not come from this source. Replace it?" if target.replaces else f"{verb} {path}?"
    print(f"{clean(question)} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        print()
    return answer.strip().lower() in ("y", "yes")


def _carry_out(target: Target, home: Home | None, reviews: Mapping[int, Sequence[Review]]) -> None:
    """With no `home`, only the palace file is written."""
    palace, path = target.palace, target.palace.path
    is_long = len(palace.stations) + sum(map(len, reviews.values())) > _LONG_PALACE
    with collector_paused(), progress(2, is_long) as begin:
        begin("Writing")
        copy = save(target)
        lines = [f"{'Updated' if target.update else 'Wrote'} {path}."]
        lines += [f"The file as it was is kept in {copy}."] if copy else []
        name = str(path)
        if home:
            Palaces(home).remember(path)
            name = next((each.name for each in Palaces(home).known() if each.path == path), name)
        if home and reviews:
            begin("Adding history")
            lines.append(_add_history(home, path, reviews))
    name = f'"{name}"' if os.name == "nt" else shlex.quote(name)
    lines.append(f"To walk it: palace use {name}, then palace walk --to {min(palace.end, 10)}")
    print(clean("\n".join(lines)))


def _add_history(home: Home, path: Path, reviews: Mapping[int, Sequence[Review]]) -> str:
    with open_study(str(path), home) as study:
        added, misdated = add_reviews(study, reviews)
        lesson = study.learner().lesson
    dropped = f" Left out: {count(misdated, 'review')} dated in the future or before 2000." * bool(misdated)
    return f"Added {count(added, 'review')} to your progress. Your current lesson is {lesson}.{dropped}"
