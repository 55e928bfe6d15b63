"""The list of palaces: what waits in each, and all that can be done with one."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widgets import OptionList

from palace_tui.activities.overlay import drawing_of, progress_overlay
from palace_tui.activities.waiting import Standing, Survey, Waiting, surveyor
from palace_tui.course.faults import NoStationsError
from palace_tui.model.text import in_sentence, one_line
from palace_tui.study.palace_list import is_resting, set_resting
from palace_tui.study.palaces import KnownPalace
from palace_tui.study.renaming import rename
from palace_tui.study.study import Study
from palace_tui.tui.screens.import_choices import import_palace, refresh_palace
from palace_tui.tui.screens.menu import Menu
from palace_tui.tui.screens.with_dialogs import ScreenWithDialogs
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import HELP_KEY, MENU_KEY, Key, KeyBar
from palace_tui.tui.widgets.palace_rows import PalaceRows, command_row, palace_row
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.prose import Paragraph, Prose

_LEAST_WIDTH_FOR_A_PLAN = 160
_BESIDE_THE_ROWS = 3  # their padding, and a scrollbar

_NEW = Key("", "A new palace", "new", "from rooms that you know")
_IMPORT = Key("", "Import", "import", "notes, a spreadsheet or an Anki deck")
_BRING_BACK = Key("", "Bring one back", "bring_back", "that you took off the list")
_OPEN = Key("Enter", "Open", "screen.open")
_EDIT = Key("e", "Edit", "screen.edit")
_TODAY = Key("Space", "Today", "screen.today")
_BACK = Key("Esc", "Back", "screen.dismiss")


class PalaceListScreen(ScreenWithDialogs):
    HELP = (
        "Space goes through every palace that has work: all the reviews, and then the lessons, within your "
        "minutes a day. A resting palace keeps its progress, and is left out of that until you wake it."
    )
    AUTO_FOCUS = "PalaceRows"
    CSS_PATH = "palace_list.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Open the palace", key_display="Enter"),
        Binding("space", "today", "Do today's work in them all", key_display="Space"),
        Binding("e", "edit", "Edit it"),
        Binding("m", "menu", "Rest, rename or take it off the list"),
        Binding("escape,q", "dismiss", "Go back", key_display="Esc"),
    ]

    def __init__(self, home: ScreenWithDialogs) -> None:
        """`home` is the screen that lies beneath, to which a chosen palace leads."""
        super().__init__()
        self._home = home
        self._rows = PalaceRows(compact=True)
        self._day = Prose(classes="day")
        self._beside = Container(id="beside")
        self._plan: PlanView | None = None
        self._known: list[KnownPalace] = []
        self._commands: list[Key] = []
        self._survey: Survey | None = None

    def compose(self) -> ComposeResult:
        with Container(id="panes"):
            with Frame() as frame:
                frame.heading = "Your palaces"
                yield self._day
                yield self._rows
            yield self._beside
        yield KeyBar([_OPEN, _EDIT, MENU_KEY, _TODAY, _BACK, HELP_KEY], classes="footer")

    # Showing the list.

    def update_widgets(self) -> None:
        palaces = self.study.library.palaces
        self._known = palaces.listed(self.study.as_written.path)
        self._commands = [_NEW, _IMPORT, _BRING_BACK] if palaces.unlisted() else [_NEW, _IMPORT]
        self._show_rows()
        self._look_at_palaces()

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= _LEAST_WIDTH_FOR_A_PLAN and not self.is_small, "-wide")
        self.call_after_refresh(self._show_rows)

    @work(exclusive=True)
    async def _look_at_palaces(self) -> None:
        with self.app.reporting_errors():
            self._survey = self.app.survey = await asyncio.to_thread(surveyor(self.study))
            day = self._survey.day
            self._day.sections = (Paragraph(self._survey.sentence if day.tasks else day.ending),)
            self._show_rows()

    def _show_rows(self) -> None:
        rows = self._rows
        width = max(rows.outer_size.width - _BESIDE_THE_ROWS, 1)
        chosen = rows.highlighted
        if chosen is None:
            chosen = next((index for index, each in enumerate(self._known) if each.in_use), 0)
        palaces = [palace_row(each, self._waiting_in(each), width) for each in self._known]
        commands = [command_row(each.label, each.detail, width) for each in self._commands]
        spaced = [part for row in palaces for part in (row, None)] if not self.is_small else palaces
        rows.set_options([*spaced, *commands])
        rows.palace_count = len(palaces)
        rows.highlighted = min(chosen, rows.option_count - 1)

    def _waiting_in(self, known: KnownPalace) -> Waiting | None:
        surveyed = self._survey.palaces if self._survey else []
        return next((each for each in surveyed if each.known.path == known.path), None)

    @on(OptionList.OptionHighlighted)
    def show_plan(self) -> None:
        """In a wide window, show the selected palace's floor plan with its marks."""
        waiting = self._waiting_in(self._selected) if self._selected else None
        palace = waiting.palace if waiting and self.has_class("-wide") else None
        if self._plan:
            self._plan.display = palace is not None
        if palace is None:
            self._beside.border_title = ""
            return
        with self.app.reporting_errors():
            study = Study(self.study.library, palace)
            drawing = drawing_of(study, self._beside.size)
            if not self._plan:
                self._plan = PlanView(drawing)
                self._beside.mount(self._plan)
            self._plan.drawing, self._plan.overlay = drawing, progress_overlay(study, frozenset())
            self._beside.border_title = Content(study.palace.title)

    # Acting on a row.

    @property
    def _selected(self) -> KnownPalace | None:
        row = self._rows.highlighted
        return self._known[row] if row is not None and row < len(self._known) else None

    def _selected_study(self) -> Study:
        """Return a study of the selected palace, or raise a PalaceError if its file cannot be read."""
        assert self._selected
        library = self.study.library
        if self._selected.in_use:
            return self.study
        return Study(library, library.palaces.load_for_study(str(self._selected.path)))

    @on(OptionList.OptionSelected)
    async def take_row(self) -> None:
        await self.app.run_action("open", self)

    async def action_open(self) -> None:
        if not self._selected:
            await self.run_action(self._commands[(self._rows.highlighted or 0) - len(self._known)].action)
            return
        if not self._selected.in_use:
            try:
                self.app.use_palace(str(self._selected.path))
            except NoStationsError:
                self.action_edit()
                return
        self.dismiss()

    def action_edit(self) -> None:
        if self._selected:
            self._go_home_and(partial(self.app.open_editor, self._selected.path))

    def action_today(self) -> None:
        self._go_home_and(partial(self.app.run_action, "start('TODAY')", self._home))

    def action_new(self) -> None:
        self._go_home_and(partial(self.app.open_editor, is_new=True))

    def action_import(self) -> None:
        self._go_home_and(partial(import_palace, self._home))

    def _go_home_and(self, go_on: Callable[[], object]) -> None:
        self.dismiss()
        self._home.call_later(go_on)

    def action_menu(self) -> None:
        known = self._selected
        if not known:
            return
        waiting = self._waiting_in(known)
        keys = [Key("", "Open it", "open"), Key("e", "Edit it", "edit")]
        if not waiting or waiting.standing is not Standing.UNREADABLE:
            rest = "Wake it" if is_resting(self._selected_study()) else "Rest it: leave it out of your day"
            keys += [Key("", rest, "switch_rest"), Key("", "Rename it", "rename")]
        keys.append(Key("", "Take it off the list", "take_off"))

        async def run(action: str | None) -> None:
            if action:
                await self.app.run_action(action, self)

        self.app.push_screen(Menu(waiting.title if waiting else one_line(known.name), keys), run)

    def action_switch_rest(self) -> None:
        study = self._selected_study()
        self.app.tell(set_resting(study, not is_resting(study)))
        self.update_widgets()

    def action_rename(self) -> None:
        study = self._selected_study()
        title = study.palace.title
        question = f"What shall {in_sentence(title)} be called?"
        self.ask("Rename", question, lambda text: self.app.tell(rename(study, text)), title)

    def action_take_off(self) -> None:
        assert self._selected
        self.app.tell(self.study.library.palaces.take_off_list(self._selected))
        self.update_widgets()

    def action_bring_back(self) -> None:
        palaces = self.study.library.palaces
        unlisted = palaces.unlisted()
        names = [one_line(each.name) for each in unlisted]
        self.choose("Bring one back", names, lambda index: palaces.remember(unlisted[index].path))


def open_palaces(home: ScreenWithDialogs, what: str) -> None:
    """Open the "list", or go straight to a "new" palace, an "import" or a "refresh"."""
    if what == "new":
        home.app.open_editor(is_new=True)
    elif what == "import":
        import_palace(home)
    elif what == "refresh":
        refresh_palace(home.app)
    else:
        home.app.push_screen(PalaceListScreen(home))
