"""A plan that is ready to show: where everything is, and its rows with the learner's progress drawn in."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from palace_tui.floorplan.automatic import automatic_plan
from palace_tui.floorplan.geometry import neighbour, spread_stations
from palace_tui.floorplan.glyphs import role_of, to_ascii
from palace_tui.floorplan.interior import Interior
from palace_tui.floorplan.text import BLANK_OR_WALL, find_label, relabel, split_cells, write
from palace_tui.model.palace import Palace, Room
from palace_tui.model.plan import Box, Plan, Point
from palace_tui.model.progress import State

ROLES = ("wall", "furniture", "route", "text", "label", "tick", "break", "pointer", *map(str, State))
EMPHASES = ("selected", "selected-label", "lit", "here")

_TICK = "✓"
_WEAK_WAY = "╱"
_MAX_COLUMNS_TO_NEXT_STATION = 10
_RIGHT, _LEFT = 1, -1


def _unseen_mark(number: int) -> tuple[str, str]:
    return State.UNSEEN.mark(), State.UNSEEN


class Overlay(NamedTuple):
    """What is drawn over a plan: the learner's progress, and what is selected."""

    mark: Callable[[int], tuple[str, str]] = _unseen_mark
    """Given a station's number, returns its mark (one cell wide) and the `State` whose colour it takes."""
    room: str = ""
    """The id of the selected room."""
    here: int | None = None
    """The station at which the learner stands."""
    lit: frozenset[int] = frozenset()
    """The stations to highlight."""
    ticked: frozenset[str] = frozenset()
    """The ids of the rooms whose label has a tick."""
    weak: frozenset[int] = frozenset()
    """The stations at which the learner lost the way, not knowing that they came next."""
    ascii_only: bool = False


class Span(NamedTuple):
    """A stretch of a row that is all in one style."""

    text: str
    roles: tuple[str, ...]
    """One of `ROLES`, then any of `EMPHASES`."""


class PlacedRoom(NamedTuple):
    box: Box
    number: int
    name: str


class _Row:
    """The cells of a row that is being painted, and the roles of each."""

    def __init__(self, cells: list[str]) -> None:
        self.cells = cells
        self.roles: list[tuple[str, ...]] = []
        for cell in cells:
            # A blank, or the second cell of a wide character, joins the span before it.
            if cell in ("", " ") and self.roles:
                self.roles.append(self.roles[-1])
            else:
                self.roles.append((role_of(cell),))

    def cell(self, x: int) -> str | None:
        return self.cells[x] if 0 <= x < len(self.cells) else None

    def columns(self, start: int, stop: int) -> range:
        """Return the part of a range of columns that lies within the row."""
        return range(max(start, 0), min(stop, len(self.cells)))

    def put(self, x: int, glyph: str, *roles: str) -> None:
        write(self.cells, x, glyph)
        self.set_roles(x, x + 1, *roles)

    def set_roles(self, start: int, stop: int, *roles: str) -> None:
        for x in self.columns(start, stop):
            self.roles[x] = roles

    def spans(self) -> list[Span]:
        spans = []
        for roles, columns in groupby(range(len(self.cells)), key=lambda x: self.roles[x]):
            spans.append(Span("".join(self.cells[x] for x in columns), roles))
        return spans


class Drawing:
    """The plan of a palace or the inside of a room. It paints a row at a time, since a plan may be tall."""

    def __init__(
        self,
        art: Sequence[str],
        rooms: Mapping[str, PlacedRoom],
        positions: Mapping[int, Point],
        workbench: Box | None = None,
        number_cells: Mapping[Point, int] | None = None,
    ) -> None:
        self._art = art
        self._rooms = rooms
        self._positions = positions
        self._workbench = workbench
        self._number_cells = number_cells or {}
        self._found_labels: dict[str, Box] = {}
        self._stations_by_row: dict[int, list[int]] = {}
        for number, (_, y) in positions.items():
            self._stations_by_row.setdefault(y, []).append(number)

        # A mark, and the bracket after it, may lie past the end of the art: editors drop trailing blanks.
        last_mark_x = max((x for x, _ in positions.values()), default=0)
        last_mark_y = max(self._stations_by_row, default=0)
        art_width = max(map(cell_len, set(art)), default=0)
        self.width = max(art_width, last_mark_x + 2)
        self.height = max(len(art), last_mark_y + 1)

    def position(self, number: int) -> Point:
        """Return the cell of a station's mark."""
        return self._positions[number]

    def shows(self, number: int) -> bool:
        return number in self._positions

    def box(self, room_id: str) -> Box | None:
        return self._rooms[room_id].box if room_id in self._rooms else None

    def station_at(self, x: int, y: int) -> int | None:
        """Return the station whose mark or number is in this cell."""
        for number in self._stations_by_row.get(y, ()):
            if self._positions[number] == (x, y):
                return number
        return self._number_cells.get((x, y))

    def room_at(self, x: int, y: int) -> str | None:
        """Return the room at a cell.

        A cell in a shared wall belongs to the room whose label is there, or else to the later room.
        """
        room_ids = [room_id for room_id, room in self._rooms.items() if room.box.holds(x, y)]
        for room_id in reversed(room_ids):
            if self._label(room_id).holds(x, y):
                return room_id
        return room_ids[-1] if room_ids else None

    def is_workbench(self, x: int, y: int) -> bool:
        return self._workbench is not None and self._workbench.holds(x, y)

    def room_toward(self, room_id: str, dx: int, dy: int) -> str | None:
        """Return the room that an arrow key leads to, if there is one in that direction."""
        if room_id not in self._rooms or (dx, dy) == (0, 0):
            return None
        boxes = {other_id: room.box for other_id, room in self._rooms.items()}
        return neighbour(boxes, room_id, dx, dy)

    def row(self, y: int, overlay: Overlay, unstyled: bool = False) -> list[Span]:
        """Paint a row of exactly `width` cells. If it is to be `unstyled`, emphasis is shown by signs."""
        row = _Row(self._cells(y))
        self._paint_rooms(row, y, overlay, unstyled)
        self._paint_stations(row, y, overlay, unstyled)
        if overlay.ascii_only:
            return [Span(to_ascii(text), roles) for text, roles in row.spans()]
        return row.spans()

    def _cells(self, y: int) -> list[str]:
        cells = split_cells(self._art[y]) if 0 <= y < len(self._art) else []
        return cells + [" "] * (self.width - len(cells))

    def _label(self, room_id: str) -> Box:
        if room_id not in self._found_labels:
            room = self._rooms[room_id]
            self._found_labels[room_id] = find_label(room.box, room.number, room.name, self._cells)
        return self._found_labels[room_id]

    def _paint_rooms(self, row: _Row, y: int, overlay: Overlay, unstyled: bool) -> None:
        selected = self.box(overlay.room)
        if selected and selected.y <= y < selected.y + selected.height:
            _select_walls(row, selected)
        for room_id, room in self._rooms.items():
            # Testing the box first saves searching for the labels of rooms that are out of sight.
            if room.box.y <= y < room.box.y + room.box.height and self._label(room_id).y == y:
                label = self._label(room_id)
                row.set_roles(label.x, label.x + label.width, "label")
                if room_id in overlay.ticked:
                    _paint_tick(row, label.x + label.width)
                if room_id == overlay.room:
                    _select_label(row, label, unstyled)

    def _paint_stations(self, row: _Row, y: int, overlay: Overlay, unstyled: bool) -> None:
        """Paint the signs beside the stations, and then their marks, so that no sign hides a mark."""
        columns = {number: self._positions[number][0] for number in self._stations_by_row.get(y, ())}
        for number, x in columns.items():
            if unstyled and number in overlay.lit:
                row.put(x + self._direction_at(number), "'", "pointer")
        if overlay.here in columns:
            row.put(columns[overlay.here] - 1, "[", "pointer")
            row.put(columns[overlay.here] + 1, "]", "pointer")
        for number, x in columns.items():
            if number in overlay.weak:
                row.put(x - self._direction_at(number), _WEAK_WAY, "break")
        for number, x in columns.items():
            mark, state = overlay.mark(number)
            roles = [str(state)]
            if number in overlay.lit:
                roles.append("lit")
            if number == overlay.here:
                roles.append("here")
            row.put(x, mark, *roles)

    def _direction_at(self, number: int) -> int:
        """Return which way the route runs through a station, going by a neighbour close by in its row."""
        for earlier, later in ((number, number + 1), (number - 1, number)):
            if self.shows(earlier) and self.shows(later):
                (x1, y1), (x2, y2) = self._positions[earlier], self._positions[later]
                if y1 == y2 and abs(x2 - x1) <= _MAX_COLUMNS_TO_NEXT_STATION:
                    return _RIGHT if x2 > x1 else _LEFT
        return _RIGHT


def _select_walls(row: _Row, box: Box) -> None:
    for x in row.columns(box.x, box.x + box.width):
        if row.roles[x][0] in ("wall", "furniture"):
            row.roles[x] += ("selected",)


def _select_label(row: _Row, label: Box, unstyled: bool) -> None:
    """Emphasise a label and the blank on each side of it. With no styles, put it in brackets."""
    roles = ("label", "selected-label")
    start, stop = label.x, label.x + label.width
    row.set_roles(start, stop, *roles)
    for x, bracket in ((start - 1, "["), (stop, "]")):
        if unstyled and row.cell(x) != _TICK:
            row.put(x, bracket, *roles)
        elif row.cell(x) == " ":
            row.put(x, " ", *roles)


def _paint_tick(row: _Row, label_end: int) -> None:
    """Put a tick one space after a label, or hard against the label if the wall cannot spare the cells."""
    x = label_end + 1
    covered = row.cell(x)
    if row.cell(label_end) == " " and covered and covered in BLANK_OR_WALL:
        row.put(x, _TICK, "tick")
        if row.cell(x + 1) == covered:
            row.put(x + 1, " ", "tick")
    else:
        row.put(min(label_end, len(row.cells) - 1), _TICK, "tick")


def draw_palace(palace: Palace, renamed: Collection[str] = ()) -> Drawing:
    """Draw the palace's own plan if that places every room, and the automatic plan if not.

    `renamed` holds the ids of the rooms whose names differ from those in the palace's own plan.
    """
    own_plan = palace.plan if palace.plan and _places_every_room(palace.plan, palace) else None
    plan = own_plan or automatic_plan(palace)
    room_plans = {room_plan.room: room_plan for room_plan in plan.rooms}
    art = plan.art
    rooms: dict[str, PlacedRoom] = {}
    positions: dict[int, Point] = {}
    for room_number, room in enumerate(palace.rooms, palace.start):
        room_plan = room_plans[room.id]
        rooms[room.id] = PlacedRoom(room_plan.box, room_number, room.name)
        points = spread_stations(room_plan.runs, len(room.numbers))
        positions.update(zip(room.numbers, points, strict=True))
        if own_plan and room.id in renamed:
            art = relabel(art, room_plan.box, room_number, room.name)
    return Drawing(art, rooms, positions, plan.workbench)


def _places_every_room(plan: Plan, palace: Palace) -> bool:
    placed = {room_plan.room for room_plan in plan.rooms if room_plan.runs}
    return all(room.id in placed for room in palace.rooms)


def draw_room(palace: Palace, room: Room, width: int) -> Drawing:
    interior = Interior(palace, room, width)
    art = interior.art
    placed = PlacedRoom(Box(0, 0, cell_len(art[0]), len(art)), interior.room_number, room.name)
    return Drawing(art, {room.id: placed}, interior.positions, number_cells=interior.number_cells)


def plain_rows(drawing: Drawing, overlay: Overlay) -> list[str]:
    """Return every row as text with no styles."""
    rows = []
    for y in range(drawing.height):
        spans = drawing.row(y, overlay, unstyled=True)
        rows.append("".join(span.text for span in spans).rstrip())
    return rows
