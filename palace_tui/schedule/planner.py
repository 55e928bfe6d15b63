"""The cheapest way to have one station ready on the day of a goal. docs/goal.md describes the method.

Every station is asked on the eve of the goal. The planner works back from there a day at a time. For each
memory on a grid it finds the gap to the next review that costs least, counting both the prompts still to
come and the risk of a hitch on the day. A memory between two points of the grid takes a share of each.

Throughout, `to_eve` is the number of days from a station's last counted answer to the eve.
"""

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from palace_tui.memory.model import Memory, MemoryModel

PROMPTS_PER_HITCH = 12_000
"""The plan's one trade-off: a hitch on the day of the goal costs as much as this many prompts."""

_FURTHEST_PLANNED = 120  # days before the eve
_GAPS_TRIED = (1, 2, 3, 5, 8, 12, 18, 27, 40, 60)

_LOWEST_STABILITY = 0.3
_STABILITY_RATIO = 1.5
_STABILITY_LEVELS = 21  # the highest is about a thousand days
_DIFFICULTIES = (2.0, 7.5, 9.3)  # typical of a station with no miss, one miss and several
_DIFFICULTY_BORDERS = [(easier + harder) / 2 for easier, harder in pairwise(_DIFFICULTIES)]
_GRID = [
    Memory(_LOWEST_STABILITY * _STABILITY_RATIO**level, difficulty)
    for difficulty in _DIFFICULTIES
    for level in range(_STABILITY_LEVELS)
]


class _DayPlan(NamedTuple):
    """The plan for one value of `to_eve`. Each list has an entry for each memory of the grid."""

    gaps: list[int]
    """The best gap to the next review."""
    costs: list[float]
    """The prompts to come, plus the risk priced in prompts."""
    risks: list[float]
    """The chance of a hitch on the day."""


class _Review:
    """A review of a memory after some gap, and the points of the grid at which it may leave that memory."""

    def __init__(self, model: MemoryModel, memory: Memory, gap: int) -> None:
        recall, passed, missed = model.forecast(memory, gap)
        self.gap = gap
        self.prompts = 2 - recall  # A miss costs a second prompt, the retry.
        self._chances = [*_share_out(passed, recall), *_share_out(missed, 1 - recall)]

    def expected(self, values: list[float]) -> float:
        """Return the mean of the grid's values over where this review may leave the memory."""
        total = 0.0
        for index, chance in self._chances:
            total += chance * values[index]
        return total


class Planner:
    def __init__(self, model: MemoryModel) -> None:
        self._model = model
        # No gap may outlast the ordinary schedule, which asks a station when it is due in any case.
        self._longest_gaps = [model.interval(memory.stability) for memory in _GRID]
        self._reviews = [
            [_Review(model, memory, gap) for gap in _GAPS_TRIED if gap <= longest]
            for memory, longest in zip(_GRID, self._longest_gaps, strict=True)
        ]
        # After an answer on the eve, all that is left is the risk of forgetting overnight.
        risks = [1 - model.recall(memory.stability, 1) for memory in _GRID]
        costs = [PROMPTS_PER_HITCH * risk for risk in risks]
        self._plans = [_DayPlan([0] * len(_GRID), costs, risks)]
        """Indexed by `to_eve`, and extended as far as is asked for."""

    def gap(self, memory: Memory, to_eve: int) -> int:
        """Return the days from the last counted answer to the next review, from 1 to `to_eve`."""
        below, share = _locate(memory)
        nearest = below + round(share)
        gap = self._plan(to_eve).gaps[nearest]
        if to_eve > _FURTHEST_PLANNED:
            # Stretching the gaps with the distance lets a far goal fade into the ordinary schedule.
            return gap * to_eve // _FURTHEST_PLANNED
        return gap

    def risk(self, memory: Memory, to_eve: int) -> float:
        """Return the chance of a hitch on the day, if the learner keeps to the plan."""
        below, share = _locate(memory)
        risks = self._plan(to_eve).risks
        return risks[below] * (1 - share) + risks[below + 1] * share

    def risk_after_gap(self, memory: Memory, to_eve: int, gap: int) -> float:
        """Return the chance of a hitch if the next review is after `gap` days, and the plan is then kept."""
        return _Review(self._model, memory, gap).expected(self._plan(to_eve - gap).risks)

    def _plan(self, to_eve: int) -> _DayPlan:
        to_eve = min(to_eve, _FURTHEST_PLANNED)
        while len(self._plans) <= to_eve:
            self._plans.append(self._solve(len(self._plans)))
        return self._plans[to_eve]

    def _solve(self, to_eve: int) -> _DayPlan:
        """Work out the plan for one day further from the eve than any so far."""
        plan = _DayPlan([], [], [])
        for index in range(len(_GRID)):
            best, least_cost = self._reviews[index][0], inf
            for review in self._reviews_to_try(index, to_eve):
                cost = review.prompts + review.expected(self._plans[to_eve - review.gap].costs)
                if cost < least_cost:
                    best, least_cost = review, cost
            plan.gaps.append(best.gap)
            plan.costs.append(least_cost)
            plan.risks.append(best.expected(self._plans[to_eve - best.gap].risks))
        return plan

    def _reviews_to_try(self, index: int, to_eve: int) -> list[_Review]:
        """Return the reviews that are worth trying for one memory of the grid.

        Their gaps are near the best gap for `to_eve - 1`. One more day hardly moves the best gap, and
        leaving out the others saves most of the planner's time.
        """
        known_best = self._plans[to_eve - 1].gaps[index]
        too_short = known_best // 3
        longest = min(2 * known_best + 1, to_eve)
        reviews = [review for review in self._reviews[index] if too_short < review.gap <= longest]
        # Waiting until the eve is tried only if that was best when the eve was one day nearer.
        waiting_was_best = known_best == to_eve - 1
        if waiting_was_best and to_eve <= self._longest_gaps[index]:
            reviews.append(_Review(self._model, _GRID[index], to_eve))
        return reviews


def planner_for(model: MemoryModel) -> Planner:
    """Return a planner that is shared by all equal models, so that the plan is worked out once."""
    return _shared_planner(model.retention, model.parameters)


@lru_cache(maxsize=2)
def _shared_planner(retention: float, parameters: tuple[float, ...]) -> Planner:
    return Planner(MemoryModel(retention, parameters))


def _locate(memory: Memory) -> tuple[int, float]:
    """Return the index of the grid's memory just below this one, and the share of the way to the next."""
    top_level = _STABILITY_LEVELS - 1
    level = log(memory.stability / _LOWEST_STABILITY, _STABILITY_RATIO)
    level = min(max(level, 0), top_level)
    level_below = min(int(level), top_level - 1)
    first_of_its_difficulty = bisect(_DIFFICULTY_BORDERS, memory.difficulty) * _STABILITY_LEVELS
    return first_of_its_difficulty + level_below, level - level_below


def _share_out(memory: Memory, chance: float) -> list[tuple[int, float]]:
    """Return the indexes of a memory's two neighbours on the grid, each with its part of `chance`."""
    below, share = _locate(memory)
    return [(below, chance * (1 - share)), (below + 1, chance * share)]
