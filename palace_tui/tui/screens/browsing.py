"""What can be started from anywhere in the palace: the schematic, a room or a station."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from palace_tui.activities.calibrate import calibrate
from palace_tui.activities.closing import closing_walk
from palace_tui.activities.drill import drill
from palace_tui.activities.learn import learn_next
from palace_tui.activities.recital import recite_room
from palace_tui.activities.station import open_lesson
from palace_tui.activities.walks import review, walk_room, walk_to_lesson
from palace_tui.model.palace import Room
from palace_tui.model.progress import Depth
from palace_tui.tui.screens.base import PalaceScreen
from palace_tui.tui.screens.reading import LessonScreen
from palace_tui.tui.screens.sitting import start_sitting

_NEXT_DEPTH = {Depth.QUICK: Depth.ROUTE, Depth.ROUTE: Depth.DEEP, Depth.DEEP: Depth.QUICK}
_DEPTHS_EXPLAINED = {
    Depth.QUICK: "Walks show the object and ask for its concept.",
    Depth.ROUTE: "Walks ask which object comes next, then for its concept.",
    Depth.DEEP: "Walks add an open question at each station.",
}


class BrowsingScreen(PalaceScreen):
    """All of these screens follow `app.here`, so stepping out leaves the learner where they had got to."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "walk", "Walk to your lesson"),
        Binding("W", "walk_room", "Walk this room"),
        Binding("r", "review", "Today's review"),
        Binding("n", "learn", "Learn the next station"),
        Binding("o", "lesson", "Open the lesson here"),
        Binding("v", "recite", "Recite this room"),
        Binding("S", "closing_walk", "This room's closing walk"),
        Binding("b", "calibrate", "Calibrate this room"),
        Binding("x", "drill", "Drill your mix-ups"),
        Binding("d", "switch_depth", "Switch the depth"),
        Binding("t", "switch_typing", "Switch typed answers"),
        Binding("slash", "app.command_palette", "Search, commands, themes"),
    ]

    @property
    def room(self) -> Room:
        return self.study.palace.room_of(self.app.here)

    def on_mount(self) -> None:
        self.watch(self.app, "here", self._follow_learner, init=False)

    def update_position(self) -> None:
        """Show that the learner has moved."""
        self.update_widgets()

    def _follow_learner(self) -> None:
        if self.is_active:  # a screen that lies beneath another catches up when it resumes
            with self.app.reporting_errors():
                self.update_position()

    def action_walk(self) -> None:
        start_sitting(self.app, walk_to_lesson)

    def action_walk_room(self) -> None:
        start_sitting(self.app, lambda context: walk_room(context, self.room.id))

    def action_review(self) -> None:
        start_sitting(self.app, review)

    def action_learn(self) -> None:
        start_sitting(self.app, learn_next)

    def action_lesson(self) -> None:
        self.app.push_screen(LessonScreen(open_lesson(self.study, self.app.here)))

    def action_recite(self) -> None:
        start_sitting(self.app, lambda context: recite_room(context, self.room))

    def action_closing_walk(self) -> None:
        start_sitting(self.app, lambda context: closing_walk(context, self.room))

    def action_calibrate(self) -> None:
        start_sitting(self.app, lambda context: calibrate(context, self.room))

    def action_drill(self) -> None:
        start_sitting(self.app, drill)

    def action_switch_depth(self) -> None:
        depth = _NEXT_DEPTH[self.study.library.settings.depth]
        self._change_setting("depth", depth, _DEPTHS_EXPLAINED[depth])

    def action_switch_typing(self) -> None:
        if self.study.library.settings.typing:
            self._change_setting("typing", False, "You answer aloud and grade yourself.")
        else:
            self._change_setting("typing", True, "You type each answer.")

    def _change_setting(self, key: str, value: object, meaning: str) -> None:
        self.study.library.change_setting(key, value)
        self.app.tell(meaning)
        self.update_or_report()
