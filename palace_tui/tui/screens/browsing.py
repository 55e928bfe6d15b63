"""What can be started from anywhere in the palace: the schematic, a room or a station."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from palace_tui.model.commands import Command
from palace_tui.model.palace import Room, Thread
from palace_tui.model.progress import Depth
from palace_tui.tui.screens.base import PalaceScreen

_NEXT_DEPTH = {Depth.QUICK: Depth.ROUTE, Depth.ROUTE: Depth.DEEP, Depth.DEEP: Depth.QUICK}
_DEPTHS_EXPLAINED = {
    Depth.QUICK: "Walks show the object and ask for its concept.",
    Depth.ROUTE: "Walks ask which object comes next, then for its concept.",
    Depth.DEEP: "Walks add an open question at each station.",
}


class BrowsingScreen(PalaceScreen):
    """All of these screens follow `app.here`, so stepping out leaves the learner where they had got to."""

    ALLOWS_PALETTE = True
    NOT_IN_PALETTE = ("move", "move_along_route", "go_to", "scroll_by", "app.command_palette")
    """Actions that only make sense as a key."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "walk", "Walk to your lesson"),
        Binding("W", "start('WALK_ROOM')", "Walk this room"),
        Binding("r", "start('REVIEW')", "Today's review"),
        Binding("n", "start('NEXT_LESSON')", "Learn the next station"),
        Binding("o", "lesson", "Open the lesson here"),
        Binding("v", "start('RECITE')", "Recite this room"),
        Binding("S", "start('CLOSING_WALK')", "This room's closing walk"),
        Binding("b", "start('CALIBRATE')", "Calibrate this room"),
        Binding("x", "start('DRILL')", "Drill your mix-ups"),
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
        self.launch(Command.WALK)

    def action_start(self, command: str) -> None:
        self.launch(Command[command])

    def launch(self, command: Command, thread: Thread | None = None) -> None:
        from palace_tui.tui.screens.launch import launch  # see that module's docstring

        launch(self.app, command, thread)

    def action_lesson(self) -> None:
        self.launch(Command.LESSON)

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
