"""The cheapest way to have one station ready on the day of a goal. docs/goal.md gives the method.

Every station is asked on the eve. Working back from there a day at a time, the planner finds for each
memory on a grid the gap to the next review that costs least, in prompts plus the risk of a hitch.
"""

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from palace_tui.memory.forecast import Memory, outcomes
from palace_tui.memory.model import MemoryModel

PROMPTS_PER_HITCH = 12_000
"""The plan's one trade-off: a prompt must take 1 in this many off the chance of a hitch on the day."""

_HORIZON = 120
_GAPS = (1, 2, 3, 5, 8, 12, 18, 27, 40, 60)
_LEAST, _RATIO, _RUNGS = 0.3, 1.5, 21  # stabilities up to a thousand days
_DIFFICULTIES = (2.0, 7.5, 9.3)  # about where no miss, one miss and more leave a station
_BORDERS = [(easier + harder) / 2 for easier, harder in pairwise(_DIFFICULTIES)]
_GRID = [Memory(_LEAST * _RATIO**rung, hard) for hard in _DIFFICULTIES for rung in range(_RUNGS)]


class _Row(NamedTuple):
    """For each memory of the grid, answered so many days before the eve."""

    cost: list[float]
    risk: list[float]
    gap: list[int]


_Move = tuple[int, float, int, float, float, int, float, float]
"""A review: its gap and its prompts, then where a pass and a miss land, each as `_spread` gives it."""


class Planner:
    """`to_eve` counts the days from a station's last counted answer to the eve of the goal."""

    def __init__(self, model: MemoryModel, prompts_per_hitch: float = PROMPTS_PER_HITCH) -> None:
        self._model = model
        # No gap may outlast the ordinary schedule, which asks a station when it is due in any case.
        self._longest = [model.interval(memory.stability) for memory in _GRID]
        self._moves = [
            [self._move(memory, gap) for gap in _GAPS if gap <= longest]
            for memory, longest in zip(_GRID, self._longest, strict=True)
        ]
        risk = [1 - model.recall(memory.stability, 1) for memory in _GRID]
        self._rows = [_Row([prompts_per_hitch * chance for chance in risk], risk, [0] * len(_GRID))]

    def gap(self, memory: Memory, to_eve: int) -> int:
        """Days from that answer to the next review, from 1 to `to_eve`."""
        index, share = _place(memory)
        gap = self._row(to_eve).gap[index + round(share)]
        # Stretching the gaps with the distance lets a far goal fade into the ordinary schedule.
        return gap * max(to_eve, _HORIZON) // _HORIZON

    def risk(self, memory: Memory, to_eve: int, wait: int = 0) -> float:
        """The chance of a hitch on the day if the plan is kept, or kept from a review after `wait` days."""
        if wait:
            return _expected(self._move(memory, wait), self._row(to_eve - wait).risk)
        index, share = _place(memory)
        risk = self._row(to_eve).risk
        return risk[index] * (1 - share) + risk[index + 1] * share

    def _row(self, to_eve: int) -> _Row:
        to_eve = min(to_eve, _HORIZON)
        while len(self._rows) <= to_eve:
            self._rows.append(self._solve(len(self._rows)))
        return self._rows[to_eve]

    def _solve(self, to_eve: int) -> _Row:
        rows, row = self._rows, _Row([], [], [])
        for index, last_gap in enumerate(rows[-1].gap):
            moves = self._moves[index]
            # Once it no longer pays to wait for the eve, it does not pay from further off either.
            if last_gap == to_eve - 1 < self._longest[index]:
                moves = [*moves, self._move(_GRID[index], to_eve)]
            # A day more hardly moves the best gap, and trying only its neighbours saves most of the time.
            least, best, shortest, longest = inf, moves[0], last_gap // 3, min(2 * last_gap + 1, to_eve)
            for move in moves:
                if shortest < move[0] <= longest:
                    cost = move[1] + _expected(move, rows[-move[0]].cost)
                    if cost < least:
                        least, best = cost, move
            row.cost.append(least)
            row.risk.append(_expected(best, rows[-best[0]].risk))
            row.gap.append(best[0])
        return row

    def _move(self, memory: Memory, gap: int) -> _Move:
        recall, passed, missed = outcomes(self._model, memory, gap)
        # A miss costs a second prompt, the retry.
        return gap, 2 - recall, *_spread(passed, recall), *_spread(missed, 1 - recall)


def planner_for(model: MemoryModel) -> Planner:
    return _shared(model.retention, model.parameters)


@lru_cache(maxsize=2)
def _shared(retention: float, parameters: tuple[float, ...]) -> Planner:
    return Planner(MemoryModel(retention, parameters))


def _place(memory: Memory) -> tuple[int, float]:
    """The index of the grid's memory just below this one, and how far it lies toward the next."""
    height = min(max(log(memory.stability / _LEAST, _RATIO), 0), _RUNGS - 1)
    rung = min(int(height), _RUNGS - 2)
    return bisect(_BORDERS, memory.difficulty) * _RUNGS + rung, height - rung


def _spread(memory: Memory, chance: float) -> tuple[int, float, float]:
    """The index of its lower neighbour on the grid, and `chance` shared out between that and the upper."""
    index, share = _place(memory)
    return index, chance * (1 - share), chance * share


def _expected(move: _Move, values: list[float]) -> float:
    _, _, passed, passed_low, passed_high, missed, missed_low, missed_high = move
    return (
        passed_low * values[passed]
        + passed_high * values[passed + 1]
        + missed_low * values[missed]
        + missed_high * values[missed + 1]
    )
