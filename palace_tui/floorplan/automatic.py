"""Lay out a plan for a palace that draws none.

Rooms stand side by side in bands, and the route snakes down the page: east along the first band, west along
the second, and so on. A room's place depends only on the rooms before it, so appending one moves nothing.

    ┌─ 1 Hall ───────┬─ 2 Kitchen ────┐    the top wall, with the labels
    │     ○ ○ ○      │      ○ ○       │    the floor, with the stations
    → ·············· → ·············↓ │    the passage
    └────────────────┼─ 3 Attic ─── ↓ ┤    the top wall of the next band, with its entrance
"""

from math import ceil
from typing import NamedTuple

from palace_tui.floorplan.text import label_text, write
from palace_tui.model.palace import Palace, Room
from palace_tui.model.plan import Box, Plan, RoomPlan, Run

# Widths run from one wall to the next. A room is either narrow or as wide as the whole band.
_NARROW_ROOM = 25
_BAND_WIDTH = 3 * _NARROW_ROOM
_MIN_FLOOR_ROWS = 2
_ROWS_AROUND_FLOOR = 3  # the top wall, the passage and the bottom wall

_STATION_SPACING = 2
_COLUMNS_WITHOUT_STATIONS = 5
_INSET = 2  # from a side wall to a label, to the dots of the passage, and to the entrance
_DOOR = " ↓ "
_COLUMNS_AROUND_LABEL = 6  # for the corners, the spaces and a tick


class _Slot(NamedTuple):
    """The part of a band that one room takes. With no room, it is a corridor that fills the band."""

    room: Room | None
    label: str
    left: int
    right: int


class _Band(NamedTuple):
    slots: list[_Slot]
    """In route order."""
    eastward: bool

    @property
    def used_width(self) -> int:
        return sum(slot.right - slot.left for slot in self.slots)

    @property
    def floor_rows(self) -> int:
        rows = _MIN_FLOOR_ROWS
        for slot in self.slots:
            if slot.room:
                rows = max(rows, ceil(len(slot.room.numbers) / _stations_per_row(slot.right - slot.left)))
        return rows

    @property
    def wall_columns(self) -> set[int]:
        return {slot.left for slot in self.slots} | {slot.right for slot in self.slots}

    @property
    def entrance_column(self) -> int:
        return _INSET if self.eastward else _BAND_WIDTH - _INSET

    @property
    def exit_column(self) -> int:
        return _BAND_WIDTH - self.entrance_column

    def add_slot(self, room: Room | None, label: str, width: int) -> None:
        left = self.used_width if self.eastward else _BAND_WIDTH - self.used_width - width
        self.slots.append(_Slot(room, label, left, left + width))


def automatic_plan(palace: Palace) -> Plan:
    bands = _arrange_in_bands(palace)
    art: list[str] = []
    rooms: list[RoomPlan] = []
    walls_above: set[int] = set()
    for band in bands:
        is_first, is_last = band is bands[0], band is bands[-1]
        rooms += [_room_plan(slot.room, slot, band, top=len(art)) for slot in band.slots if slot.room]
        art.append(_top_wall(band, walls_above))
        art += [_floor(band, is_first)] * band.floor_rows
        art.append(_passage(band, is_first, is_last))
        walls_above = band.wall_columns
    bottom_wall = _horizontal_wall(walls_above, walls_below=set())
    art.append("".join(bottom_wall).rstrip())
    return Plan(tuple(art), tuple(rooms))


def _stations_per_row(room_width: int) -> int:
    return (room_width - _COLUMNS_WITHOUT_STATIONS) // _STATION_SPACING


def _arrange_in_bands(palace: Palace) -> list[_Band]:
    band = _Band([], eastward=True)
    bands = [band]
    for room_number, room in enumerate(palace.rooms, palace.start):
        is_small = len(room.numbers) <= _MIN_FLOOR_ROWS * _stations_per_row(_NARROW_ROOM)
        width = _NARROW_ROOM if is_small else _BAND_WIDTH
        spare_width = _BAND_WIDTH - band.used_width
        if width > spare_width:
            if spare_width:
                band.add_slot(None, "corridor", spare_width)
            band = _Band([], eastward=not band.eastward)
            bands.append(band)
        label_width = width - _COLUMNS_AROUND_LABEL
        if not band.slots:
            label_width -= len(_DOOR)  # the entrance shares this wall
        band.add_slot(room, label_text(room_number, room.name, label_width), width)
    return bands


def _room_plan(room: Room, slot: _Slot, band: _Band, top: int) -> RoomPlan:
    """Centre the room's stations, and stand them on the rows just above the passage."""
    width = slot.right - slot.left
    runs = _runs(room, _stations_per_row(width))
    runs_width = max(max(x1, x2) for (x1, _), (x2, _) in runs)
    x = slot.left + (width - runs_width) // 2
    if slot is band.slots[0]:  # keep clear of the entrance
        if band.eastward:
            x = max(x, band.entrance_column + _STATION_SPACING)
        else:
            x = min(x, band.entrance_column - _STATION_SPACING - runs_width)
    passage_y = top + 1 + band.floor_rows
    y = passage_y - len(runs)
    placed = tuple(((x + x1, y + y1), (x + x2, y + y2)) for (x1, y1), (x2, y2) in runs)
    box = Box(slot.left, top, width + 1, band.floor_rows + _ROWS_AROUND_FLOOR)
    return RoomPlan(room.id, box, placed)


def _runs(room: Room, max_per_row: int) -> list[Run]:
    """Return one run for each row of a room's stations, with (0, 0) at their top left."""
    station_count = len(room.numbers)
    per_row = max_per_row
    if room.layout != "row":  # turning and climbing show only with two rows or more
        per_row = min(max_per_row, ceil(station_count / 2))
    row_count = ceil(station_count / per_row)

    runs: list[Run] = []
    for row in range(row_count):
        stations_before = row * per_row
        length = _STATION_SPACING * (min(per_row, station_count - stations_before) - 1)
        if room.layout == "clockwise" and row % 2 == 1:
            right = _STATION_SPACING * (per_row - 1)
            runs.append(((right, row), (right - length, row)))
        elif room.layout == "climbing":
            # If there is space, each row starts where the one below it ends, like a stair.
            left = _STATION_SPACING * stations_before if station_count <= max_per_row else 0
            y = row_count - 1 - row
            runs.append(((left, y), (left + length, y)))
        else:
            runs.append(((0, row), (length, row)))
    return runs


def _horizontal_wall(walls_above: set[int], walls_below: set[int]) -> list[str]:
    """Return the cells of the wall between two bands, given the columns of their upright walls."""
    joints = walls_above | walls_below
    left, right = min(joints), max(joints)
    cells = [" "] * left + ["─"] * (right - left + 1)
    for x in joints:
        if x not in walls_below:
            left_end, middle, right_end = "└", "┴", "┘"
        elif x not in walls_above:
            left_end, middle, right_end = "┌", "┬", "┐"
        else:
            left_end, middle, right_end = "├", "┼", "┤"
        if x == right:
            cells[x] = right_end
        elif x == left:
            cells[x] = left_end
        else:
            cells[x] = middle
    return cells


def _top_wall(band: _Band, walls_above: set[int]) -> str:
    cells = _horizontal_wall(walls_above, band.wall_columns)
    if walls_above:
        write(cells, band.entrance_column - 1, _DOOR)
    for slot in band.slots:
        x = slot.left + _INSET
        if walls_above and x == band.entrance_column:
            x += len(_DOOR)
        write(cells, x, f" {slot.label} ")
    return "".join(cells)


def _floor(band: _Band, is_first: bool) -> str:
    cells = [" "] * (_BAND_WIDTH + 1)
    for x in band.wall_columns:
        cells[x] = "│"
    if not is_first:
        cells[band.entrance_column] = "·"
    return "".join(cells).rstrip()


def _passage(band: _Band, is_first: bool, is_last: bool) -> str:
    """Return the row that the route takes through a band, with an arrow in each wall that it passes."""
    arrow = "→" if band.eastward else "←"
    first_wall, *inner_walls, last_wall = sorted(band.wall_columns, reverse=not band.eastward)
    cells = [" "] * (_BAND_WIDTH + 1)
    for slot in band.slots:
        for x in range(slot.left + _INSET, slot.right - _INSET + 1):
            cells[x] = "·"
    for x in inner_walls:
        cells[x] = arrow
    cells[last_wall] = "│"
    if is_first:
        cells[first_wall] = arrow
    else:
        cells[first_wall] = "│"
        cells[band.entrance_column] = arrow
    if not is_last:
        cells[band.exit_column] = "↓"
    return "".join(cells).rstrip()
