"""One room as a line of marks, with where you stand."""

from itertools import groupby

from textual.content import Content

from palace_tui.activities.overlay import station_mark
from palace_tui.model.palace import Room
from palace_tui.model.progress import State
from palace_tui.schedule.learner import Learner
from palace_tui.tui.widgets.lines import Lines

TONES: dict[str, str] = {
    State.UNSEEN: "$foreground 75%",
    State.FUZZY: "$text-error",
    State.DUE: "$text-warning",
    State.SOLID: "$text-success",
}
_IN_SIGHT = 100  # stations either way; more than any strip holds
_POINTER = "bold $text-accent"
_FAINT = "$foreground 35%"


def strip(learner: Learner, room: Room, here: int | None, width: int) -> Content:
    """A room too long for `width` shows the stretch around `here`."""
    numbers = room.numbers
    if len(numbers) < width <= 2 * len(numbers):
        return _packed(learner, numbers, here)
    pitch = next((pitch for pitch in (4, 2) if pitch * len(numbers) < width), 2)
    fits = max((width - 1) // pitch, 1)
    if len(numbers) > fits:
        fits = max(fits - 1, 1)
        middle = numbers.index(here) if here is not None and here in numbers else 0
        numbers = numbers[min(max(middle - fits // 2, 0), len(numbers) - fits) :][:fits]
    parts: list[tuple[str, str]] = [("…" * (numbers[0] != room.numbers[0]), _FAINT)]
    for number in (*numbers, numbers.stop):
        inside = number in numbers[1:]
        gap = list("─" * (pitch - 1) if inside and pitch > 2 else " ")
        if number - 1 == here and here in numbers:
            gap[0] = "]"
        if number == here and here in numbers:
            gap[-1] = "["
        parts += [
            ("".join(run), _POINTER if is_bracket else _FAINT) for is_bracket, run in groupby(gap, "[]".count)
        ]
        if number in numbers:
            glyph, tone = station_mark(learner, number)
            parts.append((glyph, TONES[tone]))
    return Content.assemble(*parts, ("…" * (numbers[-1] != room.numbers[-1]), _FAINT))


def _packed(learner: Learner, numbers: range, here: int | None) -> Content:
    marks = ((number, *station_mark(learner, number)) for number in numbers)
    return Content.assemble(
        " ", *((glyph, TONES[tone] + " reverse" * (at == here)) for at, glyph, tone in marks)
    )


class RoomStrip(Lines):
    DEFAULT_CSS = "RoomStrip { height: 1; }"

    _place: tuple[Learner, int] | None = None
    _marks: object = None

    def show(self, learner: Learner, here: int | None) -> None:
        self._place = None if here is None else (learner, here)
        marks = None
        if here is not None:
            room = learner.palace.room_of(here)
            near = range(max(room.numbers.start, here - _IN_SIGHT), min(room.numbers.stop, here + _IN_SIGHT))
            marks = room, here, learner.today, [learner.concept(number) for number in near]
        if marks != self._marks:
            self._marks = marks
            self.refresh()

    def lines(self, width: int) -> list[Content]:
        if not self._place:
            return [Content()]
        learner, here = self._place
        room = learner.palace.room_of(here)
        name = Content.styled(room.name, "$foreground 65%").truncate(max(width // 3, 4), ellipsis=True) + " "
        return [name + strip(learner, room, here, width - name.cell_length)]
