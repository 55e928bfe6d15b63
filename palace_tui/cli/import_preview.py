"""Show what `palace import` is about to write, and a progress bar while it works."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from palace_tui.cli.output import palace_size, print_table
from palace_tui.cli.streams import stderr_for_drawing
from palace_tui.exchange.draft import Draft
from palace_tui.exchange.update import Update
from palace_tui.model.palace import Palace
from palace_tui.model.text import count
from palace_tui.study.shifts import describe_update

_MAX_ROOMS = 10
_MAX_STATIONS = 6
_MAX_DOUBTS = 12
_MAX_LIST_LINES = 40
_LONGEST_CELL = 33
_UNWRAPPED_WIDTH = 10_000


def print_preview(palace: Palace, drafts: Sequence[Draft], update: Update | None) -> None:
    """Print the palace that the first of the readings makes, after any doubts about it."""
    draft, *others = drafts
    if draft.doubts:
        _print_list(
            "Check before you import",
            [*map(str, draft.doubts[:_MAX_DOUBTS]), *_after_doubts(draft, others)],
            gap="",
        )
        print()
    size = palace_size(palace)
    if empty := sum(1 for station in palace.stations if not station.concept):
        size += f" ({empty:,} with no concept yet)"
    print(f"{palace.title}: {size}, read as {draft.kind}.\n")
    _print_rooms(palace)
    print()
    _print_stations(palace)
    guesses = draft.remarks_with_advice()
    _print_list("How it was read", guesses if draft.doubts else [*guesses, *_other_readings(others)])
    _print_list("Left out", list(draft.omissions()))
    if update:
        changes = list(describe_update(update))
        if not update.is_from_same_path:
            changes[0] += " Otherwise: --new."
        _print_list(f"This updates {palace.path}", changes)
    print()


def _after_doubts(draft: Draft, others: Sequence[Draft]) -> list[str]:
    lines = (
        [f"And {count(len(draft.doubts) - _MAX_DOUBTS, 'more doubt')}."]
        if len(draft.doubts) > _MAX_DOUBTS
        else []
    )
    return lines + (_other_readings(others) or ["`palace import --help` lists the other ways to read it."])


def _other_readings(others: Sequence[Draft]) -> list[str]:
    ways = [f"as {other.kind} (--read {other.way})" for other in others if other.way]
    return [f"It can also be read {', or '.join(ways)}."] if ways else []


def _print_rooms(palace: Palace) -> None:
    rooms = palace.rooms
    _print_indented([[_shortened(room.name), f"{len(room.numbers):,}"] for room in rooms[:_MAX_ROOMS]])
    if len(rooms) > _MAX_ROOMS:
        print(f"  and {count(len(rooms) - _MAX_ROOMS, 'more room')}")


def _print_stations(palace: Palace) -> None:
    """Print the stations, or if there are many, the first few and the last."""
    stations = palace.stations
    is_cut = len(stations) > _MAX_STATIONS
    if is_cut:
        stations = (*stations[: _MAX_STATIONS - 2], stations[-1])
    rows = [[str(each.number), _shortened(each.object), _shortened(each.concept)] for each in stations]
    if is_cut:
        rows.insert(-1, ["...", "", ""])
    _print_indented([["#", "Object", "Concept"], *rows])


def _print_indented(rows: list[list[str]]) -> None:
    print_table([["", *row] for row in rows])


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[: _LONGEST_CELL - len('...')]}..."


def _print_list(title: str, lines: list[str], gap: str = "\n") -> None:
    if not lines:
        return
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else _UNWRAPPED_WIDTH
    wrapper = textwrap.TextWrapper(
        width, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False
    )
    print(f"{gap}{title}:")
    for line in lines[:_MAX_LIST_LINES]:
        print(wrapper.fill(line))
    if len(lines) > _MAX_LIST_LINES:
        print(f"  and {len(lines) - _MAX_LIST_LINES:,} more")


@contextmanager
def progress_bar(steps: int, is_long: bool) -> Iterator[Callable[[str], None]]:
    """Yield a function to call with each step's name. The bar is drawn only for long work on a terminal."""
    if not (is_long and sys.stderr.isatty()):
        yield lambda _: None
        return
    # Rich is slow to load, and a short import does not need it.
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(file=stderr_for_drawing()), transient=True) as bar:
        # The bar counts half steps and starts one back, so it stands in the middle of the step under way.
        task = bar.add_task("", total=steps * 2, completed=-1)
        yield lambda name: bar.update(task, description=name, advance=2, refresh=True)
