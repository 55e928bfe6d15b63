"""A whole picture in a widget, with the spots that are marked on it."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import Worker

from palace_tui.activities.scenes import Scenes
from palace_tui.model.palace import Spot
from palace_tui.model.view import Sight
from palace_tui.scene.marks import TAG_INK, Mark, PictureCells, marks_of
from palace_tui.scene.shots import Failure, Label, Order, Run, Shot
from palace_tui.tui.director import canvas_of, segment_of
from palace_tui.tui.input_queue import HOLDS_INPUT
from palace_tui.tui.pixel_overlay import PixelOverlay
from palace_tui.tui.study_app import StudyApp

_SHADES = " .:-=+*#%@"
"""What stands for a picture where the terminal has no colours, from dark to light."""
_BOX = ("╭", "─", "╮"), "│", ("╰", "─", "╯")
_CHOSEN_BOX = ("┏", "━", "┓"), "┃", ("┗", "━", "┛")
_SECONDS_BEFORE_A_PREVIEW = 0.15


class Photograph(Widget):
    """The painter paints the picture once. The marks are drawn over it here, so they keep up with a drag."""

    ALLOW_SELECT = False

    class Failed(Message):
        def __init__(self, reason: str) -> None:
            super().__init__()
            self.reason = reason

    app = getters.app(StudyApp)

    def __init__(self, is_preview: bool = False) -> None:
        """Input waits for the picture, since a click needs it, unless it is only a preview."""
        super().__init__()
        self.picture: PictureCells | None = None
        """Where the picture is in the widget, once it has been painted."""
        self.marks: list[Mark] = []
        self._is_preview = is_preview
        self._shot: Shot | None = None
        self._painting: Worker[None] | None = None
        self._painted: Order | None = None
        self._runs: Sequence[Sequence[Run]] = ()
        self._strips: Sequence[Strip] = ()
        self.app.scenes = self.app.scenes or Scenes(self.app.study)
        self._painter = self.app.scenes.painter
        link = self.app.terminal_link
        self._pixels = PixelOverlay(self, self.app, link, self._painter) if link else None

    def show(self, path: Path | None, named_spots: dict[int, tuple[str, Spot]], chosen: int = 0) -> None:
        """Show a picture with some spots, which are given by number, each with its name."""
        spots = {number: spot for number, (_, spot) in named_spots.items()}
        labels = {number: Label(name) for number, (name, _) in named_spots.items()}
        last, self._shot = self._shot, Shot(path, Sight.MARKING, chosen, spots, labels) if path else None
        if not last or last.scene != path:
            self._paint_soon()
        elif self._shot != last:
            self._update_marks()

    def on_resize(self) -> None:
        self._paint_soon()

    def render_line(self, y: int) -> Strip:
        if y >= len(self._strips):
            return Strip.blank(self.size.width, self.rich_style)
        strip = self._strips[y]
        for mark in self.marks:
            if mark.cells.top <= y < mark.cells.bottom:
                strip = self._with_mark(strip, mark, y)
        return strip

    def _paint_soon(self) -> None:
        if self._painting:
            self._painting.cancel()
        self.picture, self._painted, self._strips = None, None, ()
        self._update_marks()
        self.refresh()
        if self._shot and self.size:
            order = Order(Shot(self._shot.scene, Sight.ROOM, 0, {}, {}), canvas_of(self))
            group = "preview" if self._is_preview else HOLDS_INPUT
            self._painting = self.run_worker(partial(self._paint, order), group=group)

    async def _paint(self, order: Order) -> None:
        if self._is_preview:  # the learner may be on the way to another
            await asyncio.sleep(_SECONDS_BEFORE_A_PREVIEW)
        frame = await self._painter.paint(order)
        if isinstance(frame, Failure):
            self.post_message(self.Failed(frame.message))
            return
        self.picture = PictureCells.of(frame.pose.view, order.canvas.window)
        self._painted, self._runs = order, frame.runs
        if self.app.shows_scenes:
            self._strips = [Strip(map(segment_of, runs)) for runs in frame.runs]
        else:
            self._strips = self._in_shades(self.picture)
        self._update_marks()
        self.refresh()

    def _update_marks(self) -> None:
        before = self.marks
        self.marks = marks_of(self._shot, self.picture) if self._shot and self.picture else []
        for mark in set(before).symmetric_difference(self.marks):
            _, top, _, bottom = mark.cells
            self.refresh(Region(0, top, self.size.width, bottom - top))
        if self._pixels and self._painted and self._shot and self.app.shows_scenes:
            self._pixels.follow(self._painted._replace(shot=self._shot))
        elif self._pixels:
            self._pixels.forget()

    def _in_shades(self, picture: PictureCells) -> list[Strip]:
        shades = _SHADES if self.app.current_theme.dark else _SHADES[::-1]
        strips = []
        for y, runs in enumerate(self._runs):
            line = "".join(
                shades[_lightness(paper) * len(shades) // 256] * len(text) for text, _, paper in runs
            )
            shown = (shade if picture.holds(x, y) else " " for x, shade in enumerate(line))
            strips.append(Strip([Segment("".join(shown), self.rich_style)]))
        return strips

    def _with_mark(self, strip: Strip, mark: Mark, y: int) -> Strip:
        """Return a row with the part of a mark that lies in it: its outline, and at the top its tag."""
        left, top, right, bottom = mark.cells
        upper, side, lower = _CHOSEN_BOX if mark.is_chosen else _BOX
        if top < y < bottom - 1:
            parts = [(left, side), (right - 1, side)]
        else:
            first, between, last = upper if y == top else lower
            parts = [(left, first + between * (right - left - 2)), (right - 1, last)]
        for x, text in parts:
            strip = _written_over(strip, x, self._outline(text, x, y, mark))
        if y == top:
            tag = Segment(mark.tag, self.rich_style + Style(reverse=True, bold=mark.is_chosen))
            if self.app.shows_scenes:
                tag = segment_of((mark.tag, TAG_INK, mark.colour))
            strip = _written_over(strip, mark.tag_corner[0], [tag])
        return strip

    def _outline(self, text: str, x: int, y: int, mark: Mark) -> list[Segment]:
        """Return a stretch of an outline, on the picture's own colours made darker so that it stands out."""
        if not self.app.shows_scenes:
            return [Segment(text, self.rich_style + Style(bold=True))]
        papers = [paper for cells, _, paper in self._runs[y] for _ in cells][x:]
        pairs = zip(text, papers, strict=False)
        return [segment_of((line, mark.colour, _half_as_bright(paper))) for line, paper in pairs]


def _written_over(strip: Strip, x: int, segments: list[Segment]) -> Strip:
    end = x + sum(cell_len(segment.text) for segment in segments)
    return Strip.join([strip.crop(0, x), Strip(segments), strip.crop(end)])


def _half_as_bright(colour: int) -> int:
    return int.from_bytes(channel // 2 for channel in colour.to_bytes(3))


def _lightness(colour: int) -> int:
    return sum(colour.to_bytes(3)) // 3
