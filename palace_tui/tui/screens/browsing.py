"""What can be started from anywhere in the palace: the schematic, a room or a station."""

from typing import ClassVar

from palace_tui.model.commands import Command
from palace_tui.model.palace import Room, Thread
from palace_tui.model.progress import Depth
from palace_tui.model.text import in_sentence
from palace_tui.tui.actions import MOVING, Place, actions_in
from palace_tui.tui.screens.with_dialogs import ScreenWithDialogs
from palace_tui.tui.widgets.key_bar import Key

_NEXT_DEPTH = {
    Depth.RISING: Depth.QUICK,
    Depth.QUICK: Depth.ROUTE,
    Depth.ROUTE: Depth.DEEP,
    Depth.DEEP: Depth.RISING,
}
_DEPTHS_EXPLAINED = {
    Depth.RISING: "Once a concept is holding, its object is hidden. This is the default.",
    Depth.QUICK: "Walks show the object and ask for its concept.",
    Depth.ROUTE: "Walks ask which object comes next, then for its concept.",
    Depth.DEEP: "Walks add an open question at each station.",
}


class BrowsingScreen(ScreenWithDialogs):
    """All of these screens follow `app.here`, so stepping out leaves the learner where they had got to."""

    ALLOWS_PALETTE = True
    PLACE: ClassVar[Place]
    """Which rows of the table of actions this screen has."""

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

    def listed_keys(self) -> list[Key]:
        return [key for key in self._labelled_actions() if key.key]

    def menu_keys(self) -> list[Key]:
        """Return what can be done here, for the menu and the palette. Some of it has no key."""
        return [
            key for key in self._labelled_actions() if key.heading != MOVING and self._applies(key.action)
        ]

    @property
    def menu_title(self) -> str:
        return self.room.name

    def _labelled_actions(self) -> list[Key]:
        settings, thread, lesson = self.study.library.settings, self.app.thread, self.study.learner().lesson
        to_lesson = f"from the start to {lesson}" if lesson else "to your lesson"
        fields = {
            "room": in_sentence(self.room.name),
            "station": self.app.here,
            "route": "the lit thread" if thread else to_lesson,
            "other_way": "Stop typing" if settings.typing else "Type",
            "other_facts": "off" if self.study.state.facts_on else "on",
            "depth": settings.depth,
            "next_depth": _NEXT_DEPTH[settings.depth],
        }
        return [
            Key(each.key_name, each.label.format_map(fields), each.action, heading=heading)
            for heading, each in actions_in(self.PLACE)
            if each.label
        ]

    def _applies(self, action: str) -> bool:
        if action == "start('RESUME_WALK')":
            return self.study.unfinished_walk() is not None
        if action == "start('NEXT_LESSON')":
            return self.study.state.next_lesson() is not None
        if action == "lab":
            return bool(self.study.palace.station(self.app.here).lab)
        if action == "switch_facts":
            return any(station.facts for station in self.study.palace.stations)
        return action != "threads" or bool(self.study.palace.threads)

    def action_menu(self) -> None:
        from palace_tui.tui.screens.menu import Menu  # the first paint does not need it

        async def run(action: str | None) -> None:
            if action:
                await self.app.run_action(action, self)

        self.app.push_screen(Menu(self.menu_title, self.menu_keys()), run)

    def action_start(self, command: str) -> None:
        self.launch(Command[command])

    def action_study_aloud(self) -> None:
        self.launch(Command.TODAY, is_aloud=True)

    def launch(self, command: Command, thread: Thread | None = None, is_aloud: bool = False) -> None:
        from palace_tui.tui.screens.launch import launch  # see that module's docstring

        launch(self.app, command, thread, is_aloud)

    def action_lesson(self) -> None:
        self.launch(Command.LESSON)

    def action_lab(self) -> None:
        self.open_lab(self.app.here)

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
