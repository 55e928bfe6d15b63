"""The rooms as a list, for a terminal too small for the plan."""

from textual import events
from textual.content import Content

from palace_tui.floorplan.drawing import Overlay
from palace_tui.model.palace import Room
from palace_tui.schedule.learner import Learner
from palace_tui.tui.widgets.lines import Lines
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.room_strip import strip


class RoomList(Lines):
    DEFAULT_CSS = "RoomList { height: 1fr; }"

    _shown: tuple[Learner, Overlay] | None = None

    def show(self, learner: Learner, overlay: Overlay) -> None:
        self._shown = learner, overlay
        self.refresh()

    def lines(self, width: int) -> list[Content]:
        if not self._shown:
            return []
        learner, overlay = self._shown
        column = min(3 * width // 5, 28)
        lines = []
        for digit, room in self._window():
            chosen = room.id == overlay.room
            label = f"{'›' if chosen else ' '}{digit} {room.name}{' ✓' * (room.id in overlay.ticked)}"
            name = Content.styled(label, "bold $text-primary" if chosen else "")
            marks = strip(learner, room, overlay.here, width - column)
            lines.append(name.truncate(column, ellipsis=True, pad=True) + marks)
        return lines

    def on_click(self, event: events.Click) -> None:
        for _, room in self._window()[event.y :][:1]:
            self.post_message(PlanView.Clicked(room.id, None, False))

    def _window(self) -> list[tuple[int, Room]]:
        if not self._shown:
            return []
        palace, height = self._shown[0].palace, self.size.height
        chosen = next((index for index, room in enumerate(palace.rooms) if room.id == self._shown[1].room), 0)
        first = max(min(chosen - height // 2, len(palace.rooms) - height), 0)
        return list(enumerate(palace.rooms[first : first + height], first + palace.start))
