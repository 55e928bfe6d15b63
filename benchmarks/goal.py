"""How much work a flawless walk on a date takes, with the goal planner and without it.

    python -m benchmarks.goal [--runs 100] [--first-seed 0] [--table NAME]

The scheduler is the product's own: its rules of study, the fsrs library and `todays_review`. Only the
progress file is left out, and the table `sqlite` shows that this changes nothing.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from math import prod, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from palace_tui import api
from palace_tui.memory import rules
from palace_tui.memory.model import MemoryModel
from palace_tui.model.events import Answer
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.model.progress import Grade, Progress, Schedule
from palace_tui.schedule.goal import outlook
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import todays_review

START = datetime(2027, 1, 4, 9, tzinfo=UTC)
FSRS = MemoryModel()


class CachedModel(MemoryModel):
    """Runs pass through the same few memories again and again, and the library is the slow part."""

    review = staticmethod(lru_cache(maxsize=200_000)(FSRS.review))


class Scenario(NamedTuple):
    stations: int = 80
    days: int = 110
    """The cold walk is on this day. Study begins on day 0."""
    new_per_day: int = 1
    first_missed: float = 0.0
    """The chance that a station's first answer is a miss."""
    skipped: float = 0.0
    """The chance that a day, even the eve, goes by without study."""
    haste: float = 1.0
    """How many times faster than the model the learner forgets."""


class Policy(NamedTuple):
    goal: bool = False
    retention: float = 0.9
    daily_walk: bool = False
    eve_walk: bool = False


class Result(NamedTuple):
    prompts: int
    chance: float
    hitches: float


POLICIES = {
    "Walk from the start every day": Policy(daily_walk=True),
    "Due only, retention 0.90": Policy(),
    "Due only, retention 0.97": Policy(retention=0.97),
    "Due at 0.97, and a walk on the eve": Policy(retention=0.97, eve_walk=True),
    "Goal planner": Policy(goal=True),
}
SCENARIOS = {
    "20 stations, day 50": Scenario(20, 50),
    "300 stations, 3 a day, day 130": Scenario(300, 130, 3),
    "80 stations, 8 a day, day 14": Scenario(80, 14, 8),
    "One day in five skipped": Scenario(skipped=0.2),
    "Forgets twice as fast": Scenario(haste=2),
    "One first answer in ten missed": Scenario(first_missed=0.1),
    "One first answer in four missed": Scenario(first_missed=0.25),
}


def route(stations: int) -> Palace:
    numbers = range(1, stations + 1)
    places = tuple(Station(n, f"s{n}", "hall", f"Object {n}", f"Concept {n}", has_id=True) for n in numbers)
    return Palace("Route", Path("route.yaml"), (Room("hall", "Hall", numbers),), places, id="route")


class SimulatedLearner:
    """A learner who forgets as FSRS says. The scheduler sees their answers, but never their memory."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._scenario, self._random = scenario, Random(seed)
        self._memory: dict[int, tuple[float, float, int]] = {}

    def recall(self, number: int, day: int) -> float:
        if number not in self._memory:
            return 0.0
        stability, _, last = self._memory[number]
        return FSRS.recall(stability, (day - last) * self._scenario.haste)

    def answer(self, number: int, day: int) -> Grade:
        chance = self.recall(number, day) or 1 - self._scenario.first_missed
        grade = Grade.GOT_IT if self._random.random() < chance else Grade.FUZZY
        stability, difficulty, last = self._memory.get(number, (0.0, 0.0, day))
        self._memory[number] = (*CachedModel.review(stability, difficulty, day - last, grade), day)
        return grade


class InMemory:
    """The part of `api.Study` that a run uses, without the progress file."""

    def __init__(self, palace: Palace, retention: float) -> None:
        self._progress = [Progress()] * len(palace.stations)
        self.learner = Learner(palace, self._progress, CachedModel(retention), START.toordinal())

    def set_goal(self, on: date, at: datetime) -> None:
        self.learner = self.learner._replace(today=at.toordinal(), goal=on.toordinal())

    def answer(self, number: int, grade: int, at: datetime) -> None:
        before, model = self._progress[number - 1], self.learner.model
        self._progress[number - 1] = rules.advance(before, Answer(Grade(grade)), at.toordinal(), model)

    def todays_review(self, at: datetime) -> list[int]:
        return todays_review(self.learner._replace(today=at.toordinal()))


def simulate(
    scenario: Scenario, policy: Policy, seed: int, study: api.Study | InMemory | None = None
) -> Result:
    """Study day by day until the walk, and return the work that it took and how the walk would go."""
    study = study or InMemory(route(scenario.stations), policy.retention)
    learner = SimulatedLearner(scenario, seed)
    calendar = Random(f"calendar {seed}")
    met = prompts = 0
    if policy.goal:
        study.set_goal(START.date() + timedelta(scenario.days), at=START)
    for day in range(scenario.days):
        if calendar.random() < scenario.skipped:
            continue
        at = START + timedelta(day)
        walks = policy.daily_walk or (policy.eve_walk and day == scenario.days - 1)
        known = range(1, met + 1) if walks else study.todays_review(at=at)
        # The new stations of a skipped day are caught up on the next.
        new = range(met + 1, min((day + 1) * scenario.new_per_day, scenario.stations) + 1)
        met += len(new)
        for number in (*known, *new):
            grade = learner.answer(number, day)
            study.answer(number, grade, at=at)
            prompts += 1
            if grade == Grade.FUZZY:  # A miss is retried once, and then passed.
                study.answer(number, Grade.GOT_IT, at=at)
                prompts += 1
    chances = [learner.recall(number, scenario.days) for number in range(1, scenario.stations + 1)]
    return Result(prompts, prod(chances), len(chances) - sum(chances))


def through_sqlite(scenario: Scenario, seed: int) -> Result:
    with tempfile.TemporaryDirectory() as home, api.open_study(route(scenario.stations), home) as study:
        return simulate(scenario, Policy(goal=True), seed, study)


def forecast(scenario: Scenario) -> float:
    """Return the chance of a flawless walk that the planner promises on day 0, at the pace it asks for."""
    learner = InMemory(route(scenario.stations), 0.9).learner
    ahead = outlook(learner._replace(goal=learner.today + scenario.days))
    assert ahead is not None
    return ahead.chance_of_none


def summary(scenario: Scenario, policy: Policy, seeds: range) -> str:
    prompts, chances, hitches = zip(*(simulate(scenario, policy, seed) for seed in seeds), strict=True)
    error = stdev(chances) / sqrt(len(seeds))
    chance = f"chance {fmean(chances):.3f} +/- {error:.3f}"
    return f"{fmean(prompts):7,.0f} prompts  {chance}  hitches {fmean(hitches):.2f}"


def policies(seeds: range) -> Iterator[str]:
    for name, policy in POLICIES.items():
        yield f"{name:36}{summary(Scenario(), policy, seeds)}"
    yield f"{'The forecast on day 0':54}chance {forecast(Scenario()):.3f}"


def scenarios(seeds: range) -> Iterator[str]:
    for title, scenario in SCENARIOS.items():
        yield title
        for name in ("Walk from the start every day", "Due only, retention 0.90", "Goal planner"):
            yield f"  {name:34}{summary(scenario, POLICIES[name], seeds)}"


def sqlite(seeds: range) -> Iterator[str]:
    for seed in seeds[:5]:
        real = through_sqlite(Scenario(), seed)
        match = "as" if real == simulate(Scenario(), Policy(goal=True), seed) else "NOT as"
        yield f"Seed {seed}: {real.prompts} prompts, chance {real.chance:.3f}, {match} in memory"


def speed(seeds: range) -> Iterator[str]:
    random, today = Random(seeds[0]), START.toordinal()
    for stations in (80, 10_000):
        progress = [
            Progress(
                Schedule(2 ** random.uniform(0, 8), random.uniform(1, 10), 1, today - random.randint(1, 40))
            )
            for _ in range(stations)
        ]
        palace = route(stations)
        for goal in (None, today + 30, today + 365):
            # A new retention each time, so that the planner starts cold as it does in a new process.
            model = MemoryModel(0.9 + random.random() / 1e6)
            started = time.process_time()
            todays_review(Learner(palace, progress, model, today, 0, goal))
            taken = time.process_time() - started
            name = f"goal in {goal - today} days" if goal else "no goal"
            yield f"{stations:6,} stations, {name:18}{taken * 1000:4.0f} ms"


TABLES: dict[str, Callable[[range], Iterator[str]]] = {
    table.__name__: table for table in (policies, scenarios, sqlite, speed)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--table", choices=TABLES, help="only this one")
    parser.add_argument("--runs", type=int, default=100, help="at least 2")
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    for name in [args.table] if args.table else TABLES:
        for line in TABLES[name](range(args.first_seed, args.first_seed + args.runs)):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
