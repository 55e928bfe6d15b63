"""One station: its object, concept, image and schedule."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from palace_tui.activities.station import station_page
from palace_tui.tui.screens.authoring import AuthoringScreen
from palace_tui.tui.screens.base import HELP_KEY
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import Key, KeyBar
from palace_tui.tui.widgets.room_strip import RoomStrip
from palace_tui.tui.widgets.sheet import Sheet

_FOOTER = (
    Key("←→", "Move", "screen.step(1)"),
    Key("o", "Lesson", "screen.lesson"),
    Key("i", "Your image", "screen.write_image"),
    Key("e", "Edit file", "screen.edit_file"),
    Key("Esc", "Back", "screen.dismiss"),
    HELP_KEY,
)


class StationScreen(AuthoringScreen):
    HELP = "See the object do the concept. An image of your own sticks better than any that we could write."
    DEFAULT_CSS = """
    StationScreen {
        align-horizontal: center;
        & RoomStrip { margin: 1 0; }
        &.-short RoomStrip { margin: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "step(1)", "The next station (or l)", key_display="→"),
        Binding("left,h", "step(-1)", "The one before (or h)", key_display="←"),
        Binding("up,k", "scroll_by(-1)", "Scroll", key_display="↑ ↓"),
        Binding("down,j", "scroll_by(1)"),
        Binding("escape,q,backspace", "dismiss", "Back", key_display="Esc"),
    ]

    def __init__(self, here: int) -> None:
        super().__init__()
        self.here = here
        self._frame, self._strip, self._sheet = Frame(), RoomStrip(), Sheet()

    def compose(self) -> ComposeResult:
        with self._frame:
            yield from (self._strip, self._sheet)
        yield KeyBar(_FOOTER, classes="footer")

    def draw(self) -> None:
        view = station_page(self.study, self.here)
        self._frame.entitle(view.title)
        self._strip.show(self.study.learner(), self.here)
        self._sheet.show(view)

    def action_step(self, step: int) -> None:
        self.stand_at(self.here + step)

    def action_scroll_by(self, lines: int) -> None:
        self._sheet.scroll_relative(y=lines, animate=False)
