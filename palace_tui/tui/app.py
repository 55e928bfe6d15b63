"""The app: its first screen, its theme and its command palette."""

import os
from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme

from palace_tui import collector
from palace_tui.activities.sitting import Sitting
from palace_tui.model.errors import PalaceError
from palace_tui.study.study import Study
from palace_tui.tui.palette import Palette
from palace_tui.tui.screens.browsing import BrowsingScreen
from palace_tui.tui.screens.schematic import SchematicScreen
from palace_tui.tui.screens.sitting import SittingScreen
from palace_tui.tui.study_app import StudyApp
from palace_tui.tui.terminal import AsciiOnly, watch_for_hangup
from palace_tui.tui.themes import THEMES, theme_named

_ASCII_ONLY = AsciiOnly()


class PalaceApp(StudyApp):
    TITLE = "palace"
    CSS_PATH = "palace.tcss"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {Palette}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, study: Study, sitting: Sitting | None = None, random: Random | None = None) -> None:
        """Given a sitting, the app is that sitting alone. Otherwise it opens on the schematic."""
        # Without ansi_color, Textual renders NO_COLOR as greys that cannot be told apart.
        super().__init__(study, random or Random(), ansi_color=True if "NO_COLOR" in os.environ else None)
        self.animation_level = "none"
        self._sitting = sitting
        if sitting:
            sitting.view()  # if it cannot be shown, that is reported before the screen is taken over
        self._theme_fault = ""
        for theme in THEMES:
            self.register_theme(theme)
        try:
            self.theme = "ansi-dark" if self.no_color else theme_named(study.library.settings.theme)
        except PalaceError as error:
            self.theme = THEMES[0].name
            self._theme_fault = f"{study.library.home.config}: {error}"
        self._settled_theme = self.theme
        """The theme that the app started with or last saved. Only a change from it is saved."""

    def get_default_screen(self) -> Screen[None]:
        return SittingScreen(self._sitting) if self._sitting else SchematicScreen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_ONLY] if self.study.library.settings.ascii else filters

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._save_theme)
        if not self.is_headless:
            watch_for_hangup(lambda: self.call_from_thread(self.exit))
        if self._theme_fault:
            self.tell(self._theme_fault)

    def on_ready(self) -> None:
        if not self.is_headless:
            collector.end_start_up()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "command_palette":
            # The palette finds concepts, so it opens only over the schematic, a room or a station.
            return all(isinstance(screen, BrowsingScreen) for screen in self.screen_stack)
        return True

    def action_stats(self) -> None:
        from palace_tui.tui.stats.screen import StatsScreen  # its plotting library is slow to load

        self.push_screen(StatsScreen(self.here))

    def action_switch_ascii(self) -> None:
        library = self.study.library
        library.change_setting("ascii", not library.settings.ascii)
        self.refresh_css(animate=False)

    def _save_theme(self, theme: Theme) -> None:
        if theme.name != self._settled_theme:
            self._settled_theme = theme.name
            with self.reporting_errors():
                self.study.library.change_setting("theme", theme.name)
