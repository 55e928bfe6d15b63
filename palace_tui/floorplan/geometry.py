"""Work out where stations stand along a room's runs, and which room lies beside which."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from palace_tui.model.plan import Box, Point, Run

_CELL_HEIGHT = 2  # in cell widths
_SIDEWAYS_COST_IN_LINE = 0.25  # for a room straight ahead, being off centre counts less than being far


def spread_stations(runs: Sequence[Run], station_count: int) -> list[Point]:
    """Share stations among the runs by how many each can hold, and space them evenly along each."""
    capacities = [_capacity(run, columns_apart=2) for run in runs]
    if sum(capacities) < station_count:
        capacities = [_capacity(run, columns_apart=1) for run in runs]
    total_capacity = sum(capacities)

    points: list[Point] = []
    capacity_so_far = 0
    for run, capacity in zip(runs, capacities, strict=True):
        capacity_so_far += capacity
        stations_so_far = ceil(station_count * capacity_so_far / total_capacity)
        points += _evenly_along(run, stations_so_far - len(points))
    return points


def _capacity(run: Run, columns_apart: int) -> int:
    (x1, y1), (x2, y2) = run
    return max(abs(x2 - x1) // columns_apart, abs(y2 - y1)) + 1


def _evenly_along(run: Run, count: int) -> list[Point]:
    (x1, y1), (x2, y2) = run
    gaps = max(count - 1, 1)
    points = []
    for step in range(count):
        x = x1 + _divide_to_nearest((x2 - x1) * step, gaps)
        y = y1 + _divide_to_nearest((y2 - y1) * step, gaps)
        points.append((x, y))
    return points


def _divide_to_nearest(dividend: int, divisor: int) -> int:
    """Divide, and round halves up. `round` sends them to the even side, which spaces stations unevenly."""
    return (dividend + divisor // 2) // divisor


class _Edges(NamedTuple):
    """The edges of a box, named from the direction of travel. `near` and `far` grow in that direction."""

    near: int
    far: int
    low_side: int
    high_side: int

    @property
    def middle(self) -> float:
        return (self.low_side + self.high_side) / 2


def neighbour(boxes: Mapping[str, Box], room_id: str, dx: int, dy: int) -> str | None:
    """Return the nearest room straight ahead, or else the nearest that lies wholly in that direction."""
    here = _edges(boxes[room_id], dx, dy)
    straight_ahead: dict[str, float] = {}
    off_to_a_side: dict[str, float] = {}
    for other_id, box in boxes.items():
        other = _edges(box, dx, dy)
        if other.near <= here.near or other.far <= here.far:
            continue
        gap = max(other.near - here.far, 0)
        sideways = abs(other.middle - here.middle)
        is_in_line = min(here.high_side, other.high_side) > max(here.low_side, other.low_side)
        if is_in_line:
            straight_ahead[other_id] = gap + sideways * _SIDEWAYS_COST_IN_LINE
        elif other.near >= here.far:
            off_to_a_side[other_id] = gap + sideways
    distances = straight_ahead or off_to_a_side
    return min(distances, key=lambda room: distances[room], default=None)


def _edges(box: Box, dx: int, dy: int) -> _Edges:
    left, right = box.x, box.x + box.width - 1
    top, bottom = _CELL_HEIGHT * box.y, _CELL_HEIGHT * (box.y + box.height - 1)
    if dx > 0:
        return _Edges(left, right, top, bottom)
    if dx < 0:
        return _Edges(-right, -left, top, bottom)
    if dy > 0:
        return _Edges(top, bottom, left, right)
    return _Edges(-bottom, -top, left, right)
