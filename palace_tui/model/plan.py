"""A floor plan as a palace file draws it. Cells count from 0 at the top left."""

from typing import NamedTuple

Point = tuple[int, int]
Run = tuple[Point, Point]
"""The first and last cell of a straight stretch along which stations are spread."""


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class RoomPlan(NamedTuple):
    room: str
    """The id of the room."""
    box: Box
    runs: tuple[Run, ...]


class Plan(NamedTuple):
    art: tuple[str, ...]
    """The rows of the drawing, without the marks of the stations."""
    rooms: tuple[RoomPlan, ...]
    workbench: Box | None = None
