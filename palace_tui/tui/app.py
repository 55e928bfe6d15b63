"""The app: its theme, its first screen, and how an error reaches the learner."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.command import Provider
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme

from palace_tui.activities.activity import Activity, Desk
from palace_tui.activities.overlay import drawing_of
from palace_tui.floorplan.drawing import Drawing
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace, Thread
from palace_tui.model.text import clean
from palace_tui.study.study import Study
from palace_tui.tui.ascii import AsciiOnly
from palace_tui.tui.hangup import watch_for_hangup
from palace_tui.tui.themes import THEMES, theme_named

if TYPE_CHECKING:
    from palace_tui.activities.sitting import Sitting

_ASCII_ONLY = AsciiOnly()


def _palette() -> type[Provider]:
    from palace_tui.tui.palette import Palette

    return Palette


class PalaceApp(App[None]):
    TITLE = "palace"
    COMMANDS: ClassVar[set[type[Provider] | Callable[[], type[Provider]]]] = {_palette}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]
    CSS = """
    * {
        scrollbar-size: 1 1;
        scrollbar-background: $background;
        scrollbar-color: $foreground 30%;
    }
    """

    def __init__(self, study: Study, sitting: "Sitting | None" = None, random: Random | None = None) -> None:
        """With a sitting, the app is that sitting alone. Otherwise it opens on the schematic."""
        self.study = study
        study.learner()  # a progress file that cannot be read is reported before the screen is taken over
        # Without ansi_color, Textual renders NO_COLOR as greys that cannot be told apart.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.thread: Thread | None = None
        """The thread that is lit on the plan."""
        self._sitting = sitting
        self._random = random or Random()
        self._drawn: tuple[Palace, Drawing] | None = None
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self._theme_fault = ""
        try:
            self.theme = "ansi-dark" if self.no_color else theme_named(study.library.settings.theme)
        except PalaceError as error:
            self.theme, self._theme_fault = THEMES[0].name, f"{study.library.home.config}: {error}"
        self._first_theme = self.theme

    def get_default_screen(self) -> Screen[None]:
        if self._sitting:
            from palace_tui.tui.screens.sitting import SittingScreen

            return SittingScreen(self._sitting)

        from palace_tui.tui.screens.schematic import SchematicScreen

        return SchematicScreen()

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._remember_theme)
        if not self.is_headless:
            watch_for_hangup(lambda: self.call_from_thread(self.exit))
        if self._theme_fault:
            self.tell(self._theme_fault)

    def on_ready(self) -> None:
        """What start-up made is there for good. Small, frequent collections then never hold up a key."""
        if not self.is_headless:
            gc.freeze()
            gc.set_threshold(1_000)

    @property
    def desk(self) -> Desk:
        return Desk.remembered(self.study, self._random)

    @property
    def drawing(self) -> Drawing:
        """The plan of the palace in use."""
        palace = self.study.palace
        if self._drawn is None or self._drawn[0] is not palace:
            self._drawn = palace, drawing_of(self.study)
        return self._drawn[1]

    @property
    def lit(self) -> frozenset[int]:
        return frozenset(self.thread.numbers if self.thread else ())

    def sit(self, start: Callable[[Desk], Activity]) -> None:
        from palace_tui.activities.sitting import Sitting
        from palace_tui.tui.screens.sitting import SittingScreen

        with self.reporting():
            self.push_screen(SittingScreen(Sitting(self.study, start(self.desk))))

    def tell(self, text: str) -> None:
        self.clear_notifications()
        self.notify(clean(text), markup=False)

    def action_ascii(self) -> None:
        self.study.library.change_setting("ascii", not self.study.library.settings.ascii)
        self.refresh_css(animate=False)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A full disk or a locked file costs one action, never the app."""
        try:
            yield
        except PalaceError as error:
            self.clear_notifications()
            self.notify(clean(str(error)), severity="error", timeout=12, markup=False)

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        with self.reporting():
            return await super().run_action(*args, **kwargs)
        return True

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The palette finds concepts, so it stays shut while any question waits."""
        if action == "command_palette":
            return all(getattr(screen, "ALLOWS_PALETTE", False) for screen in self.screen_stack)
        return True

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_ONLY] if self.study.library.settings.ascii else filters

    def _remember_theme(self, theme: Theme) -> None:
        if theme.name != self._first_theme:
            self._first_theme = ""
            with self.reporting():
                self.study.library.change_setting("theme", theme.name)
