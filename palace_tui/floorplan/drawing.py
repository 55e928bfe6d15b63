"""A plan made ready to show: where everything is, and its rows with progress laid over them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from palace_tui.floorplan.automatic import automatic_plan
from palace_tui.floorplan.cells import split_cells, write
from palace_tui.floorplan.geometry import neighbour, spread
from palace_tui.floorplan.glyphs import role_of, to_ascii
from palace_tui.floorplan.interior import Interior
from palace_tui.floorplan.labels import find_label, relabel
from palace_tui.model.palace import Palace, Room
from palace_tui.model.plan import Box, Point
from palace_tui.model.progress import State

ROLES = ("wall", "furniture", "route", "text", "label", "tick", "break", "pointer", *map(str, State))
EMPHASES = ("selected", "selected-label", "lit", "here")


def _unseen(number: int) -> tuple[str, str]:
    return State.UNSEEN.mark(), State.UNSEEN


class Overlay(NamedTuple):
    mark: Callable[[int], tuple[str, str]] = _unseen
    """A station's glyph, one cell wide, and its tone, which is a `State` value."""
    room: str = ""
    here: int | None = None
    lit: frozenset[int] = frozenset()
    ticked: frozenset[str] = frozenset()
    weak: frozenset[int] = frozenset()
    """Stations whose link from the one before is weak."""
    ascii_only: bool = False


class Run(NamedTuple):
    text: str
    roles: tuple[str, ...]
    """One of `ROLES`, then any of `EMPHASES`."""


class Area(NamedTuple):
    box: Box
    digit: int
    name: str


class _Row:
    """Cells being painted, each with its roles."""

    def __init__(self, cells: list[str]) -> None:
        self.cells = cells
        self.roles: list[tuple[str, ...]] = []
        for cell in cells:
            # Blanks and the tails of wide characters join the run before them.
            joins = cell in " " and self.roles
            self.roles.append(self.roles[-1] if joins else (role_of(cell),))

    def put(self, x: int, glyph: str, *roles: str) -> None:
        write(self.cells, x, glyph)
        self.cast(x, x + 1, *roles)

    def cast(self, start: int, stop: int, *roles: str) -> None:
        for x in self.within(start, stop):
            self.roles[x] = roles

    def within(self, start: int, stop: int) -> range:
        return range(max(start, 0), min(stop, len(self.cells)))


class Drawing:
    def __init__(
        self,
        art: Sequence[str],
        areas: Mapping[str, Area],
        spots: Mapping[int, Point],
        workbench: Box | None = None,
        tags: Mapping[Point, int] | None = None,
    ) -> None:
        self._art, self._areas, self._spots = art, areas, spots
        self._workbench, self._tags = workbench, tags or {}
        self._labels: dict[str, Box] = {}
        self._stations_by_row: dict[int, list[int]] = {}
        for number, (_, y) in spots.items():
            self._stations_by_row.setdefault(y, []).append(number)
        # Marks may stand past the end of the art, since trailing blanks seldom survive an editor.
        rightmost = max((x for x, _ in spots.values()), default=0)
        self.width = max([rightmost + 2, *map(cell_len, set(art))])
        self.height = max(len(art), max(self._stations_by_row, default=0) + 1)

    def position(self, number: int) -> Point:
        return self._spots[number]

    def shows(self, number: int) -> bool:
        return number in self._spots

    def box(self, room: str) -> Box | None:
        return self._areas[room].box if room in self._areas else None

    def station_at(self, x: int, y: int) -> int | None:
        marks = (number for number in self._stations_by_row.get(y, ()) if self._spots[number][0] == x)
        return next(marks, self._tags.get((x, y)))

    def room_at(self, x: int, y: int) -> str | None:
        """A shared wall goes to the room whose label is there, else to the later room."""
        rooms = [room for room, area in self._areas.items() if area.box.holds(x, y)]
        return max(reversed(rooms), key=lambda room: self._label(room).holds(x, y), default=None)

    def is_workbench(self, x: int, y: int) -> bool:
        return self._workbench is not None and self._workbench.holds(x, y)

    def room_toward(self, room_id: str, dx: int, dy: int) -> str | None:
        if room_id not in self._areas or not (dx or dy):
            return None
        return neighbour({room: area.box for room, area in self._areas.items()}, room_id, dx, dy)

    def row(self, y: int, overlay: Overlay, unstyled: bool = False) -> list[Run]:
        """Exactly `width` cells. `unstyled` adds shapes for what would be reversed or underlined."""
        row = _Row(self._cells(y))
        self._paint_rooms(row, y, overlay, unstyled)
        self._paint_stations(row, self._stations_by_row.get(y, []), overlay, unstyled)
        runs = []
        for roles, columns in groupby(range(self.width), row.roles.__getitem__):
            text = "".join(row.cells[x] for x in columns)
            runs.append(Run(to_ascii(text) if overlay.ascii_only else text, roles))
        return runs

    def _cells(self, y: int) -> list[str]:
        cells = split_cells(self._art[y]) if 0 <= y < len(self._art) else []
        return cells + [" "] * (self.width - len(cells))

    def _label(self, room: str) -> Box:
        if room not in self._labels:
            self._labels[room] = find_label(*self._areas[room], self._cells)
        return self._labels[room]

    def _paint_rooms(self, row: _Row, y: int, overlay: Overlay, unstyled: bool) -> None:
        selected = self.box(overlay.room)
        if selected and selected.holds(selected.x, y):
            for x in row.within(selected.x, selected.x + selected.width):
                if row.roles[x][0] in ("wall", "furniture"):
                    row.roles[x] += ("selected",)
        for room, area in self._areas.items():
            if 0 <= y - area.box.y < area.box.height and self._label(room).y == y:
                _paint_label(row, self._label(room), room == overlay.room, room in overlay.ticked, unstyled)

    def _paint_stations(self, row: _Row, numbers: list[int], overlay: Overlay, unstyled: bool) -> None:
        """Later signs cover earlier ones, and marks come last so that nothing hides a state."""
        for number in numbers:
            if unstyled and number in overlay.lit:
                row.put(self._spots[number][0] + self._heading(number), "'", "pointer")
        if overlay.here in numbers:
            x = self._spots[overlay.here][0]
            row.put(x - 1, "[", "pointer")
            row.put(x + 1, "]", "pointer")
        for number in overlay.weak.intersection(numbers):
            row.put(self._spots[number][0] - self._heading(number), "╱", "break")
        for number in numbers:
            glyph, tone = overlay.mark(number)
            emphases = ("lit",) * (number in overlay.lit) + ("here",) * (number == overlay.here)
            row.put(self._spots[number][0], glyph, str(tone), *emphases)

    def _heading(self, number: int) -> int:
        """-1 where the route runs from right to left through this station, else 1."""
        x, y = self._spots[number]
        for step in (1, -1):
            other = self._spots.get(number + step)
            if other and other[1] == y and abs(other[0] - x) <= 10:
                return 1 if (other[0] - x) * step > 0 else -1
        return 1


def _paint_label(row: _Row, label: Box, selected: bool, ticked: bool, unstyled: bool) -> None:
    start, stop = label.x, label.x + label.width
    row.cast(start, stop, "label")
    if ticked:
        _paint_tick(row, stop)
    if not selected:
        return
    row.cast(start, stop, "label", "selected-label")
    for x, bracket in ((start - 1, "["), (stop, "]")):
        if row.within(x, x + 1) and row.cells[x] != "✓" and (unstyled or row.cells[x] == " "):
            row.put(x, bracket if unstyled else " ", "label", "selected-label")


def _paint_tick(row: _Row, x: int) -> None:
    """After a space if the wall beyond can spare the cells, else hard against the label."""
    gap, place, beyond = [*row.cells[x : x + 3], "", "", ""][:3]
    if gap == " " and place and place in " ─═┄-=":
        row.put(x + 1, "✓", "tick")
        if beyond == place:
            row.put(x + 2, " ", "tick")
    else:
        row.put(min(x, len(row.cells) - 1), "✓", "tick")


def draw_palace(palace: Palace, renamed: Collection[str] = ()) -> Drawing:
    """The palace's own plan if it places every room, else the automatic one. It relabels `renamed`."""
    plan = palace.plan
    if plan is None or not {room.id for room in palace.rooms} <= {own.room for own in plan.rooms if own.runs}:
        plan = automatic_plan(palace)
    placed = {own.room: own for own in plan.rooms}
    areas: dict[str, Area] = {}
    spots: dict[int, Point] = {}
    for digit, room in enumerate(palace.rooms, palace.start):
        areas[room.id] = Area(placed[room.id].box, digit, room.name)
        spots.update(zip(room.numbers, spread(placed[room.id].runs, len(room.numbers)), strict=True))
    art = plan.art
    if plan is palace.plan:
        for room_id in areas.keys() & renamed:
            art = relabel(art, *areas[room_id])
    return Drawing(art, areas, spots, plan.workbench)


def draw_room(palace: Palace, room: Room, width: int) -> Drawing:
    interior = Interior(palace, room, width)
    art = interior.art
    area = Area(Box(0, 0, cell_len(art[0]), len(art)), interior.digit, room.name)
    return Drawing(art, {room.id: area}, interior.spots, tags=interior.tags)


def plain_rows(drawing: Drawing, overlay: Overlay) -> list[str]:
    rows = (drawing.row(y, overlay, unstyled=True) for y in range(drawing.height))
    return ["".join(run.text for run in row).rstrip() for row in rows]
