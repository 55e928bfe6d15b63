"""The fault run: real walks meet real faults, and no acknowledged answer may be lost.

    python -m benchmarks.faults [--seed 0] [--kills 1000] [--rounds 10] [--jobs 2]

The seed fixes the faults, grades and delays. Where a kill lands also depends on the machine's timing.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.walker import Walker, environment
from palace_tui.model.events import CONCEPT_KINDS
from palace_tui.reports.answers import with_counted
from palace_tui.settings.home import find_home
from palace_tui.study.study import open_study

START = datetime.fromisoformat("2027-03-25T09:00+01:00")
_KILLS_PER_HOME = 25


class Trial:
    """One learner's folder, and the answers that must be in it."""

    def __init__(self, folder: Path, random: Random, tally: Counter[str]) -> None:
        self.home, self.random, self.tally = folder / "home", random, tally
        self.progress = self.home / "progress.db"
        self.now = START
        self._expected: Counter[tuple[int, int]] = Counter()

    @contextmanager
    def walk(self, refusal: str | None = "") -> Iterator[Walker]:
        """Run a walk, then check that the file has every acknowledged answer and no other.

        The walk must stop cleanly, or else with the words `refusal`. With None, it may end in any way.
        """
        with Walker(self.home, self.now) as walker:
            yield walker
        status = walker.process.returncode
        refused = bool(refusal and status == 1 and refusal in walker.errors)
        self.tally.update(walks=1, acknowledged=len(walker.acknowledged))
        if refused:
            self.tally["refused"] += 1
        if "Traceback" in walker.errors:
            self.tally["tracebacks"] += 1
        self.expect(refusal is None or refused or status == 0, f"status {status}: {walker.errors}")
        self._expected.update(walker.acknowledged)
        found = self._answers()
        self.tally["lost"] += (self._expected - found).total()
        self.expect(not found - self._expected - Counter(walker.in_flight), "an answer that was never given")
        self._expected = found

    def answer(self, walker: Walker, most: int = 4) -> bool:
        return all(walker.answer(self.random.randint(1, 4)) for _ in range(self.random.randint(1, most)))

    def study(self) -> None:
        with self.walk() as walker:
            self.expect(walker.prompted() and self.answer(walker), "a plain walk ended early")

    def expect(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self.tally["other failures"] += 1
            print(f"FAILED: {otherwise}", file=sys.stderr)

    def run_doctor(self) -> None:
        command = [sys.executable, "-m", "palace_tui", "doctor"]
        seen = subprocess.run(command, env=environment(self.home, self.now), capture_output=True, text=True)
        self.expect(seen.returncode == 0 and "differed" not in seen.stdout, seen.stdout + seen.stderr)

    def _answers(self) -> Counter[tuple[int, int]]:
        """Count the answers in a copy of the file, to leave any recovery from a crash to the next walk."""
        with tempfile.TemporaryDirectory(dir=self.home.parent) as copy:
            for path in self.home.glob("progress.db*"):
                shutil.copyfile(path, Path(copy, path.name))
                if path.name.endswith("-journal"):
                    self.tally["mid-write"] += 1
            with open_study(home=find_home(copy)._replace(cache=self.home.parent / "cache")) as study:
                answers = list(with_counted(study.history(*CONCEPT_KINDS)))
        days = [(answer.number, answer.day) for answer, counted in answers if counted]
        self.expect(len(days) == len(set(days)), "two counted answers on one day")
        return Counter((answer.number or 0, answer.payload.grade) for answer, _ in answers)


def kills(trial: Trial, many: int) -> None:
    """Kill walks: one in five during start-up, and the rest among answers given as fast as they are taken."""
    start_up, step = 0.3, 0.02  # in seconds, as last measured
    for _ in range(many):
        trial.now += timedelta(hours=trial.random.choice((0, 1, 24)))
        early, share = trial.random.random() < 0.2, trial.random.random()
        spared, grades = trial.random.randrange(4), Random(trial.random.random())
        began = time.perf_counter()
        with trial.walk(refusal=None) as walker:
            if early:
                walker.kill_after(share * start_up)
            alive = walker.prompted()
            start_up = time.perf_counter() - began if alive else start_up
            while alive:
                if not early and len(walker.acknowledged) == spared:
                    walker.kill_after(share * 4 * step)
                began = time.perf_counter()
                alive = walker.answer(grades.randint(1, 4))
                step = time.perf_counter() - began if alive else step
            walker.process.wait()
        trial.expect(not walker.errors, walker.errors)


def full_disk(trial: Trial) -> None:
    """Imitate a full disk with a limit on the size of the walk's files. Only Linux can set one."""
    import resource  # Windows has no such module

    trial.study()
    with trial.walk(refusal="the disk is full") as walker:
        walker.prompted()
        trial.answer(walker)
        room = trial.random.randrange(trial.progress.stat().st_size + 8_192)
        resource.prlimit(walker.process.pid, resource.RLIMIT_FSIZE, (room, room))
        while walker.answer(3):
            pass
    trial.expect(walker.process.returncode == 1, "the disk never filled")
    trial.study()


def read_only_folder(trial: Trial) -> None:
    with trial.walk(refusal="read-only") as walker:
        walker.prompted()
        trial.answer(walker)
        trial.home.chmod(0o500)
        trial.expect(not walker.answer(3), "an answer was taken in a read-only folder")
    trial.home.chmod(0o700)
    trial.study()


def _harm_during_walk(trial: Trial, harm: Callable[[Path, Path], object]) -> None:
    """Harm the file between two answers or after the last, when it holds two days of history."""
    older = trial.home.parent / "older.db"
    trial.study()
    shutil.copyfile(trial.progress, older)
    trial.now += timedelta(days=1)
    trial.study()
    with trial.walk() as walker:
        walker.prompted()
        trial.answer(walker)
        harm(trial.progress, older)
        if trial.random.random() < 0.7:
            trial.expect(trial.answer(walker), "the walk did not go on")


def swapped(trial: Trial) -> None:
    _harm_during_walk(trial, lambda progress, older: older.replace(progress))


def overwritten(trial: Trial) -> None:
    _harm_during_walk(trial, lambda progress, older: shutil.copyfile(older, progress))


def deleted(trial: Trial) -> None:
    _harm_during_walk(trial, lambda progress, _: progress.unlink())


def truncated(trial: Trial) -> None:
    def cut(progress: Path, _: Path) -> None:
        with progress.open("rb+") as file:
            file.truncate(trial.random.choice((0, trial.random.randrange(progress.stat().st_size))))

    _harm_during_walk(trial, cut)


def _study_at(trial: Trial, *times: str) -> None:
    for text in times:
        trial.now = datetime.fromisoformat(text) + timedelta(minutes=trial.random.randrange(25))
        trial.study()


def time_zones(trial: Trial) -> None:
    """Fly west over the date line, into the day before, and back east."""
    _study_at(trial, "2027-03-26T06:00+13:00", "2027-03-25T18:00-10:00", "2027-03-26T21:00+05:30")


def daylight_saving(trial: Trial) -> None:
    """Study around the hour that is skipped, and the one that comes twice."""
    spring = ("2027-03-28T01:30+01:00", "2027-03-28T04:00+02:00")
    _study_at(trial, *spring, "2027-10-31T02:30+02:00", "2027-10-31T02:00+01:00")


def clock_a_year_ahead(trial: Trial) -> None:
    _study_at(trial, "2027-03-25T09:00+01:00", "2028-03-26T09:00+01:00", "2027-03-27T09:00+01:00")


def clock_a_year_behind(trial: Trial) -> None:
    _study_at(trial, "2027-03-25T09:00+01:00", "2026-03-26T09:00+01:00", "2027-03-25T19:00+01:00")


FAULTS: list[Callable[[Trial], None]] = []
if sys.platform == "linux":
    FAULTS += [full_disk]
if sys.platform != "win32":  # Windows lets none of these happen
    FAULTS += [read_only_folder, swapped, deleted]
FAULTS += [overwritten, truncated, time_zones, daylight_saving, clock_a_year_ahead, clock_a_year_behind]

FAILURES = ("lost", "tracebacks", "other failures")


def run(fault: Callable[[Trial], None], seed: object) -> Counter[str]:
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder), Random(str(seed)), tally)
        fault(trial)
        trial.run_doctor()
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kills", type=int, default=1_000)
    parser.add_argument("--rounds", type=int, default=10, help="of each other fault")
    parser.add_argument("--jobs", type=int, default=2, help="how many learners at once")
    args = parser.parse_args()
    shares = [min(_KILLS_PER_HOME, args.kills - done) for done in range(0, args.kills, _KILLS_PER_HOME)]
    plan: dict[str, list[Callable[[Trial], None]]] = {
        "kill -9": [partial(kills, many=many) for many in shares]
    }
    plan |= {fault.__name__.replace("_", " "): [fault] * args.rounds for fault in FAULTS}
    columns = ("walks", "acknowledged", "mid-write", "refused", *FAILURES)
    print(f"{'':20}", *columns, sep="  ")
    failed = False
    for name, faults in plan.items():
        with ThreadPoolExecutor(args.jobs) as pool:
            tallies = list(pool.map(run, faults, [(args.seed, name, index) for index in range(len(faults))]))
        tally = sum(tallies, Counter[str]())
        print(f"{name:20}", *(f"{tally[column]:>{len(column)},}" for column in columns), sep="  ", flush=True)
        failed |= any(tally[column] for column in FAILURES)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
