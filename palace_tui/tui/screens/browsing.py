"""What can be started from anywhere in the palace: the schematic, a room or a station."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from palace_tui.model.palace import Room
from palace_tui.model.progress import Depth
from palace_tui.tui.screens.base import PalaceScreen

Reply = TypeVar("Reply")

_DEPTHS_EXPLAINED = {
    "quick": "Walks show the object and ask for its concept.",
    "route": "Walks ask which object comes next, then for its concept.",
    "deep": "Walks add an open question at each station.",
}


class BrowsingScreen(PalaceScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "walk", "Walk to your lesson"),
        Binding("W", "walk_room", "Walk this room"),
        Binding("r", "review", "Today's review"),
        Binding("n", "learn", "Learn the next station"),
        Binding("o", "lesson", "Open the lesson here"),
        Binding("v", "recite", "Recite this room"),
        Binding("S", "closing", "This room's closing walk"),
        Binding("b", "calibrate", "Calibrate this room"),
        Binding("x", "drill", "Drill your mix-ups"),
        Binding("d", "depth", "Switch the depth"),
        Binding("t", "typing", "Switch typed answers"),
        Binding("slash", "app.command_palette", "Search, commands, themes"),
    ]

    here: int
    """The station at which the learner stands."""

    @property
    def room(self) -> Room:
        return self.study.palace.room_of(self.here)

    def stand_at(self, number: int) -> None:
        """Here and on the screens beneath, so that stepping out leaves you where you had got to."""
        palace = self.study.palace
        for screen in self.app.screen_stack:
            if isinstance(screen, BrowsingScreen):
                screen.here = min(max(number, palace.start), palace.end)
        self.redraw()

    def open_station(self, number: int) -> None:
        from palace_tui.tui.screens.station import StationScreen

        self.stand_at(number)
        if not isinstance(self, StationScreen):
            self.app.push_screen(StationScreen(number))

    def ask(self, title: str, question: str, use: Callable[[str], None], value: str = "") -> None:
        from palace_tui.tui.screens.dialog import Ask

        self.app.push_screen(Ask(title, question, value), self._answered(use))

    def pick(self, title: str, options: Sequence[str], use: Callable[[int], None]) -> None:
        from palace_tui.tui.screens.dialog import Pick

        self.app.push_screen(Pick(title, options), self._answered(use))

    def action_walk(self) -> None:
        from palace_tui.activities.walks import walk_to_lesson

        self.app.sit(walk_to_lesson)

    def action_walk_room(self) -> None:
        from palace_tui.activities.walks import walk_room

        self.app.sit(lambda desk: walk_room(desk, self.room.id))

    def action_review(self) -> None:
        from palace_tui.activities.review import review

        self.app.sit(review)

    def action_learn(self) -> None:
        from palace_tui.activities.learn import learn_next

        self.app.sit(learn_next)

    def action_lesson(self) -> None:
        from palace_tui.activities.lessons import open_lesson
        from palace_tui.tui.screens.reading import LessonScreen

        self.app.push_screen(LessonScreen(open_lesson(self.study, self.here)))

    def action_recite(self) -> None:
        from palace_tui.activities.recital import recite_room

        self.app.sit(lambda desk: recite_room(desk, self.room))

    def action_closing(self) -> None:
        from palace_tui.activities.closing import closing

        self.app.sit(lambda desk: closing(desk, self.room))

    def action_calibrate(self) -> None:
        from palace_tui.activities.calibrate import calibrate

        self.app.sit(lambda desk: calibrate(desk, self.room))

    def action_drill(self) -> None:
        from palace_tui.activities.drill import drill

        self.app.sit(drill)

    def action_depth(self) -> None:
        depths = list(Depth)
        depth = depths[(depths.index(self.study.library.settings.depth) + 1) % len(depths)]
        self._prefer("depth", depth, _DEPTHS_EXPLAINED[depth])

    def action_typing(self) -> None:
        typing = not self.study.library.settings.typing
        self._prefer(
            "typing", typing, "You type each answer." if typing else "You answer aloud and grade yourself."
        )

    def _prefer(self, setting: str, value: object, meaning: str) -> None:
        self.study.library.change_setting(setting, value)
        self.app.tell(meaning)
        self.redraw()

    def _answered(self, use: Callable[[Reply], None]) -> Callable[[Reply | None], None]:
        """A dialog's callback: it skips a cancel, reports an error, and shows the result."""

        def callback(reply: Reply | None) -> None:
            if reply is not None:
                with self.app.reporting():
                    use(reply)
                self.redraw()

        return callback
