"""Time each kind of edit in a large palace whose stations have all been studied.

A time runs from the call until the file is saved and the study's palace and state are fresh.
"""

import gc
import re
import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.history import make_big
from palace_tui.cli import OBJECTS_BETWEEN_COLLECTIONS
from palace_tui.settings.home import Home, find_home
from palace_tui.study.editing import EditingSession
from palace_tui.study.study import open_study

ROUNDS = 7

# Each is made near the top of the file, so that all the stations below get new numbers or lines.
EDITS: dict[str, Callable[[EditingSession, int], object]] = {
    "Write a hint": lambda session, number: session.set_text(number, "hint", "A hint"),
    "Add a fact": lambda session, number: session.add_facts(number, [("Why?", "Because")]),
    "Rename a station": lambda session, number: session.rename_station(number, f"The thing {number}"),
    "Undo that": lambda session, number: session.undo(),
    "Replace a concept": lambda session, number: session.set_concept(number, f"Idea {number}"),
    "Add a station": lambda session, number: session.add_places(session.rooms[0].id, f"The nook {number}"),
    "Move a station to another room": lambda session, number: session.move_station(number + ROUNDS, 200),
    "Remove a station": lambda session, number: session.remove_station(number + ROUNDS),
    "Move a room": lambda session, number: session.move_room(session.rooms[1].id, 50),
}


class Stopwatch:
    def __init__(self) -> None:
        self._times: dict[str, list[tuple[float, float]]] = {}
        self.restart()

    def restart(self) -> None:
        self._start = time.process_time(), time.perf_counter()

    def lap(self, name: str) -> None:
        lap = time.process_time() - self._start[0], time.perf_counter() - self._start[1]
        self._times.setdefault(name, []).append(lap)
        self.restart()

    def report(self) -> None:
        print(f"{'Milliseconds':32}{'processor':>10}{'worst':>7}{'elapsed':>9}")
        for name, laps in self._times.items():
            processor, elapsed = (
                [1000 * seconds for seconds in column] for column in zip(*laps, strict=True)
            )
            medians = statistics.median(processor), statistics.median(elapsed)
            print(f"{name:32}{medians[0]:10.0f}{max(processor):7.0f}{medians[1]:9.0f}")


def launch(home: Home, watch: Stopwatch, name: str) -> None:
    gc.collect()
    watch.restart()
    with open_study(home=home) as study:
        study.learner()
        watch.lap(name)


def measure(home: Home, empties_first: bool) -> None:
    watch = Stopwatch()
    with open_study(home=home) as study:
        study.record([])  # fills the cache, and takes the day's backup
    launch(home, watch, "Open the study, before")
    with open_study(home=home) as study:
        watch.restart()
        session = EditingSession(study)
        watch.lap("Open the session")
        if empties_first:
            session.empty()
            watch.lap("Empty the palace")
        for number in range(1, ROUNDS + 1):
            for name, edit in EDITS.items():
                edit(session, number)
                study.learner()
                watch.lap(name)
        session.close()
        watch.lap("Close the session")
    launch(home, watch, "Open the study, after")
    watch.report()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stations", type=int, default=10_000)
    parser.add_argument("--facts", action="store_true", help="give each station a gist and three facts")
    parser.add_argument("--no-ids", action="store_true", help="take the stations' ids out of the file")
    parser.add_argument("--emptied", action="store_true", help="set every history aside first")
    args = parser.parse_args()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with TemporaryDirectory() as folder:
        path = make_big(folder, args.stations, answers=3 * args.stations, facts=args.facts)
        if args.no_ids:
            path.write_text(re.sub(r"id: s\d+\n +", "", path.read_text()))
        measure(find_home(Path(folder)), args.emptied)


if __name__ == "__main__":
    main()
