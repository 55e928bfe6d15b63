"""The app: its theme, its command palette, and its dealings with the terminal."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import ClassVar

from textual import constants, events
from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.driver import Driver
from textual.filter import LineFilter
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Input, OptionList

from palace_tui.model.errors import PalaceError
from palace_tui.model.text import clean, one_line
from palace_tui.study.study import Study
from palace_tui.tui.input_queue import InputQueue, is_new_input
from palace_tui.tui.keystrokes import KeyClock, Keystrokes, arrival_time
from palace_tui.tui.screens.base import PalaceScreen
from palace_tui.tui.study_app import StudyApp
from palace_tui.tui.terminal import AsciiOnly, watch_for_hangup, watch_for_signals
from palace_tui.tui.themes import THEMES, theme_named

if sys.platform != "win32":
    from palace_tui.tui.driver import LinkedDriver

_ASCII_ONLY = AsciiOnly()


def _load_palette() -> type[Provider]:
    from palace_tui.tui.palette import Palette  # it brings in the search and the station's screen

    return Palette


class PalaceApp(StudyApp):
    TITLE = "palace"
    CSS_PATH = "palace.tcss"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {_load_palette}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    # Changing the theme restyles everything, so the app starts with the usual one already in place.
    theme = Reactive(THEMES[0].name)

    def __init__(
        self,
        study: Study,
        first_screen: Callable[[], Screen[None]],
        random: Random | None = None,
        key_clock: KeyClock = arrival_time,
    ) -> None:
        """The caller names the first screen, so that a start imports only the screen that it shows."""
        # Without ansi_color, Textual renders NO_COLOR as greys that cannot be told apart.
        super().__init__(study, random or Random(), ansi_color=True if "NO_COLOR" in os.environ else None)
        self.animation_level = "none"
        self.input_queue = InputQueue(self, self._handle_input)
        self.keystrokes = Keystrokes(key_clock, self.input_queue.next_key)
        self._first_screen = first_screen
        self.after_first_frame: Callable[[], None] = lambda: None
        self.fault: PalaceError | None = None
        """Why that work failed, which ends the app before anything is answered."""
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
        screen = self._first_screen()
        self.stylesheet.read_all(screen.css_path)  # Textual does so only for a screen that is pushed
        return screen

    def get_driver_class(self) -> type[Driver]:
        if sys.platform != "win32" and not constants.DRIVER:
            return LinkedDriver
        return super().get_driver_class()

    def post_display_hook(self) -> None:
        if self.terminal_link:
            self.terminal_link.check_overlays()

    def get_theme(self, theme_name: str) -> Theme | None:
        """Find our themes even while the app is being built, before they can be registered."""
        return next((theme for theme in THEMES if theme.name == theme_name), None) or super().get_theme(
            theme_name
        )

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_ONLY] if self.study.library.settings.ascii else filters

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._save_theme)
        if not self.is_headless:
            watch_for_hangup(lambda: self.call_from_thread(self.exit))
            watch_for_signals(lambda status: self.exit(return_code=status))
        if self._theme_fault:
            self.tell(self._theme_fault)
        self.call_after_refresh(self._finish_starting)

    def _finish_starting(self) -> None:
        try:
            self.after_first_frame()
        except PalaceError as error:
            self.fault = error
            self.exit()

    async def on_unmount(self) -> None:
        self.input_queue.close()
        if self.scenes:
            await self.scenes.painter.close()

    async def rest(self) -> None:
        await self.input_queue.join()

    async def on_event(self, event: events.Event) -> None:
        if is_new_input(event):
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    async def _handle_input(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.keystrokes.note(event)
        elif isinstance(event, events.Paste):
            text = clean(re.sub(r"\r\n?", "\n", event.text))  # terminals send a line break as a return
            is_for_one_line = self.screen.is_modal and isinstance(self.focused, Input)
            event.text = one_line(text) if is_for_one_line else text  # Input would drop all but one line
        if not self._pages_a_hidden_list(event):
            await super().on_event(event)

    def _pages_a_hidden_list(self, event: events.Event) -> bool:
        """Textual raises KeyError on paging a list for which a tiny terminal has left no space."""
        if not isinstance(event, events.Key) or event.key not in ("pageup", "pagedown"):
            return False
        lists = self.screen.query(OptionList)
        on_show = (each for each in lists if all(node.display for node in each.ancestors_with_self))
        return not all(each.scrollable_content_region for each in on_show)

    def delay_update(self, delay: float = 0.05) -> None:
        """Never put off a frame, as the palette asks when it closes. The next key needs the new layout."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "command_palette":
            # The palette finds concepts, so it opens only over the schematic, a room or a station.
            return all(
                isinstance(screen, PalaceScreen) and screen.ALLOWS_PALETTE for screen in self.screen_stack
            )
        return True

    def action_stats(self) -> None:
        from palace_tui.tui.stats.screen import StatsScreen  # its plotting library is slow to load

        self.push_screen(StatsScreen(self.here))

    def open_import(self, source: Path, readings: list[str], columns: dict[str, str]) -> None:
        from palace_tui.tui.importing.in_app import open_import  # it brings in every reader

        open_import(self, source, readings, columns)

    def sync_in_dialog(self, then: Callable[[], None]) -> None:
        from palace_tui.tui.screens.syncing import sync_in_dialog  # it brings in all of sync

        sync_in_dialog(self, then)

    def open_lab(self, name: str) -> None:
        from palace_tui.tui.lab.screen import LabScreen  # numpy is slow to load

        self.push_screen(LabScreen(name))

    def open_editor(self, path: Path | None = None, is_new: bool = False) -> None:
        from palace_tui.tui.editor.opening import edit_palace, new_palace  # YAML is slow to load

        with self.reporting_errors():
            if is_new:
                new_palace(self)
            else:
                edit_palace(self, path)

    def action_edit(self) -> None:
        self.open_editor()

    def action_switch_ascii(self) -> None:
        library = self.study.library
        library.change_setting("ascii", not library.settings.ascii)
        self.refresh_css(animate=False)
        self.show_again()

    def action_switch_motion(self) -> None:
        library = self.study.library
        library.change_setting("motion", not library.settings.motion)
        self.tell("The camera glides." if library.settings.motion else "The camera cuts, and nothing moves.")

    def action_switch_scenes(self) -> None:
        library, were_shown = self.study.library, self.shows_scenes
        library.change_setting("scenes", "off" if were_shown else "auto")
        if not were_shown and not self.shows_scenes:  # the terminal may have more colours than it says
            library.change_setting("scenes", "cells")
        self.show_again()

    def _save_theme(self, theme: Theme) -> None:
        if theme.name != self._settled_theme:
            self._settled_theme = theme.name
            with self.reporting_errors():
                self.study.library.change_setting("theme", theme.name)
