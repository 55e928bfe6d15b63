"""Read the floor plan that a palace file draws, and check that it fits the palace."""

import re
import unicodedata
from collections.abc import Sequence

from palace_tui.course.faults import Faults, quoted
from palace_tui.course.fields import Fields
from palace_tui.course.tree import Node
from palace_tui.model.palace import Room
from palace_tui.model.plan import Box, Plan, Point, RoomPlan, Run
from palace_tui.model.text import count

_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")
_DOUBLE_WIDTHS = ("W", "F")


def cell_width(text: str) -> int:
    """Return how many terminal cells `text` takes. Rich can say too, but is too slow to import here."""
    if text.isascii():
        return len(text)
    width = 0
    for character in text:
        if unicodedata.category(character) not in _ZERO_WIDTH_CATEGORIES:
            width += 2 if unicodedata.east_asian_width(character) in _DOUBLE_WIDTHS else 1
    return width


def read_plan(node: Node, rooms: Sequence[Room], faults: Faults) -> Plan | None:
    """Return the plan, or None if it has errors or the palace has outgrown it."""
    errors_before = len(faults.errors)
    fields = Fields(node, "plan", faults)
    art = tuple(fields.verbatim("art").expandtabs().removesuffix("\n").split("\n"))
    if not any(art):
        fields.report_missing("art")
        return None

    positions = _PositionReader(art, faults)
    room_nodes = fields.by_id("rooms")
    drawn = {room_id: positions.read_room(room_id, entry) for room_id, entry in room_nodes.items()}
    workbench_node = fields.get("workbench")
    workbench = positions.read_box(workbench_node) if workbench_node else None
    if len(faults.errors) > errors_before:
        return None

    for unknown in sorted(drawn.keys() - {room.id for room in rooms}):
        faults.warn(
            room_nodes[unknown].line,
            f"The plan draws {quoted(unknown)}, but no room with stations has that id. Rename or remove it.",
        )
    fits = True
    for room in rooms:
        if reason := _why_room_does_not_fit(room, drawn.get(room.id)):
            line = room_nodes.get(room.id, node).line
            faults.warn(line, f"{reason} Until then the automatic plan is used.")
            fits = False
    if not fits:
        return None
    return Plan(art, tuple(drawn[room.id] for room in rooms), workbench)


def _why_room_does_not_fit(room: Room, drawn: RoomPlan | None) -> str | None:
    if drawn is None:
        return f"The plan lacks the room {quoted(room.id)}. Add it."
    cells = sum(_count_cells(run) for run in drawn.runs)
    if cells < len(room.numbers):
        stations = count(len(room.numbers), "station")
        return f"The runs of {quoted(room.id)} have {count(cells, 'cell')} for {stations}. Lengthen them."
    return None


def _count_cells(run: Run) -> int:
    (x1, y1), (x2, y2) = run
    return max(abs(x2 - x1), abs(y2 - y1)) + 1


class _PositionReader:
    """Reads boxes and runs, and checks that they lie within the art."""

    def __init__(self, art: tuple[str, ...], faults: Faults) -> None:
        self._bounds = Box(0, 0, max(map(cell_width, art)), len(art))
        self._faults = faults

    def read_room(self, room_id: str, node: Node) -> RoomPlan:
        fields = Fields(node, "room's plan", self._faults)
        if box_node := fields.get("box"):
            box = self.read_box(box_node)
        else:
            fields.report_missing("box")
            box = self._bounds
        runs = [self._read_run(entry) for entry in fields.items("runs")]
        return RoomPlan(room_id, box, tuple(run for run in runs if run))

    def read_box(self, node: Node) -> Box:
        match _whole_numbers(node):
            case [x, y, width, height] if width > 0 and height > 0:
                self._check_within_art(node, (x + width - 1, y + height - 1))
                return Box(x, y, width, height)
        message = "This is not a box. Write [x, y, width, height] in whole numbers, at least 1 by 1."
        self._faults.error(node.line, message)
        return self._bounds

    def _read_run(self, node: Node) -> Run | None:
        ends = node.value if isinstance(node.value, list) else []
        match [_whole_numbers(end) for end in ends]:
            case [[x1, y1], [x2, y2]]:
                self._check_within_art(node, (max(x1, x2), max(y1, y2)))
                return (x1, y1), (x2, y2)
        message = "This is not a run. Write its first and last cell, as [[x, y], [x, y]]."
        self._faults.error(node.line, message)
        return None

    def _check_within_art(self, node: Node, corner: Point) -> None:
        if not self._bounds.holds(*corner):
            size = f"{self._bounds.width} by {self._bounds.height}"
            message = f"This reaches {list(corner)}, outside the art, which is {size}. Count cells from 0."
            self._faults.error(node.line, message)


def _whole_numbers(node: Node) -> list[int] | None:
    """Return the numbers in a list that holds nothing but whole numbers."""
    if not isinstance(node.value, list):
        return None
    numbers = []
    for item in node.value:
        if not isinstance(item.value, str) or not re.fullmatch("[0-9]{1,9}", item.value):
            return None
        numbers.append(int(item.value))
    return numbers
