"""A source beside the palace that it would make, with the means to read it another way."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList, Static

from palace_tui.exchange.draft import READINGS
from palace_tui.exchange.rereading import columns_of, with_role
from palace_tui.model.text import count, one_line
from palace_tui.study.import_proposal import ImportRequest, Plan, Proposal, propose
from palace_tui.study.importing import ImportPlan
from palace_tui.tui import themes
from palace_tui.tui.importing import words
from palace_tui.tui.importing.listing import Listing
from palace_tui.tui.importing.lists import ColumnList, NoteList
from palace_tui.tui.importing.panes import DOUBT_MARK, LEFT_OUT_MARK, Pane, ResultPane, SourcePane
from palace_tui.tui.screens.with_dialogs import ScreenWithDialogs
from palace_tui.tui.widgets.key_bar import HELP_KEY, Key, KeyBar

_IMPORT = Key("Enter", "Import…", "screen.confirm")
_YES = Key("y", "Import", "screen.import")
_LEAVE = Key("Esc", "Leave", "screen.dismiss")
_OTHER_WAYS = Key("m", "Read another way", "screen.menu")
_NEXT_DOUBT = Key("Space", "Next doubt", "screen.next_doubt")
_NEXT_PANE = Key("Tab", "Next pane", "app.focus_next")

_Steps = dict[str, Callable[[], object]]
"""What each choice of a menu does, by its label."""


def _do_nothing() -> None:
    pass


class _Phase(Enum):
    READING = auto()
    ASKING = auto()
    ANSWERED = auto()


class ImportScreen(ScreenWithDialogs):
    CSS_PATH = "importing.tcss"
    HELP = (
        f"Nothing is written until you import. In the source, {DOUBT_MARK} marks a line that may have been "
        f"misread, and {LEFT_OUT_MARK} one that is left out. Choose a column to say what it holds."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "app.focus_next", "Another pane; so does Tab", key_display="← →", priority=True),
        Binding("left", "app.focus_previous", priority=True),
        Binding("enter", "confirm", "Import, or choose from a list", key_display="Enter"),
        Binding("space", "next_doubt", "Go to the next doubt", key_display="Space"),
        Binding("escape,q", "dismiss", "Leave, and write nothing", key_display="Esc"),
        Binding("m", "menu", "Read it another way"),
        Binding("y", "import", "Import at once"),
    ]

    phase = var(_Phase.READING, init=False)

    def __init__(self, start: ImportRequest | Proposal, accept: Callable[[Plan], Awaitable[None]]) -> None:
        """`accept` is given the plan if the learner agrees. If it raises PalaceError, the screen stays."""
        super().__init__()
        self._start, self._accept = start, accept
        self._proposal: Proposal | None = None
        self._notes, self._columns = NoteList(), ColumnList()
        self._source, self._result = SourcePane(), ResultPane()
        self._left = Vertical(self._source, self._columns)
        self._detail, self._footer = Static(id="detail"), KeyBar(classes="footer")

    def compose(self) -> ComposeResult:
        yield self._notes
        yield Horizontal(self._left, self._result)
        yield self._detail
        yield self._footer

    def on_mount(self) -> None:
        if isinstance(self._start, Proposal):
            self._show(self._start, Listing(self._start), list(words.notes_on(self._start)))
        else:
            self._read(self._start)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "dismiss":
            return self.phase is not _Phase.ANSWERED
        return action == "help" or self.phase is _Phase.ASKING

    # Reading.

    def _read(self, request: ImportRequest) -> None:
        self.phase = _Phase.READING
        self._show_work(f"Reading {one_line(request.source.name)}…")
        self._read_apart(request)

    @work
    async def _read_apart(self, request: ImportRequest) -> None:
        """Show a new reading. If it fails, keep the one on show, or leave if there is none."""

        def read() -> tuple[Proposal, Listing, list[words.Note]]:
            proposal = propose(request)
            return proposal, Listing(proposal), list(words.notes_on(proposal))

        with self.app.reporting_errors():
            self._show(*await asyncio.to_thread(read))
            return
        if self._proposal:
            self._ask(self._proposal)
        else:
            await self._leave()

    def _show(self, proposal: Proposal, listing: Listing, notes: list[words.Note]) -> None:
        is_first = self._proposal is None
        self._proposal = proposal
        # A folder's notes may each have other columns, and a deck that comes back needs none.
        has_one_table = isinstance(proposal.plan, ImportPlan) and len(listing.draft.source_texts) <= 1
        self._notes.show(notes)
        self._columns.show(columns_of(listing.draft) if has_one_table else [])
        self._source.show(listing, len(listing.source))
        self._source.display = bool(listing.source)
        self._source.border_title = Content(one_line(proposal.request.source.resolve().name))
        self._left.display = self._source.display or self._columns.display
        self.set_class(not listing.source, "-no-source")
        self._result.show(listing, len(listing.result))
        self._result.border_title = Content(words.size(proposal))
        self._ask(proposal)
        if is_first or not (self.focused and self.focused.display):
            self.set_focus(self._result)
        if is_first:
            self._result.cursor = 1  # the first station, below its room
        self._follow(self._source if listing.source and not is_first else self._result)
        if self._notes.doubts:
            self._go_to(notes[self._notes.doubts[0]])

    def _ask(self, proposal: Proposal) -> None:
        self.phase = _Phase.ASKING
        draft = proposal.drafts[0]
        doubts = f" · {count(len(draft.doubts), 'doubt')}" if draft.doubts else ""
        self._notes.border_title = Content.assemble(words.heading(proposal), (doubts, themes.WARNING))
        self._notes.border_subtitle = Content(f"read as {draft.kind}")
        self._update_footer()

    def _show_work(self, text: str) -> None:
        self._notes.border_title = Content(text)
        self._update_footer()

    @on(events.DescendantFocus)
    def _update_footer(self) -> None:
        self._footer.keys = (*self._keys_that_work(), HELP_KEY)

    def _keys_that_work(self) -> list[Key]:
        if self.phase is not _Phase.ASKING:
            return [_LEAVE] if self.phase is _Phase.READING else []
        if self.focused is self._columns:
            keys = [Key("Enter", "Change its role", "screen.choose_role"), _YES]
        elif self.focused is self._notes:
            keys = [Key("Enter", "Go to it", "screen.look_at_note"), _YES]
        else:
            keys = [_IMPORT, _NEXT_DOUBT if self._notes.doubts else _NEXT_PANE]
        return [*keys, _OTHER_WAYS, _LEAVE]

    # Keeping the cursors together.

    @on(Pane.Moved)
    def follow_cursor(self, event: Pane.Moved) -> None:
        self._follow(event.pane)

    def _follow(self, leader: Pane) -> None:
        """Move the other pane's cursor to match, and show in full what the cursors are on."""
        listing, detail = leader.listing, None
        if leader is self._source:
            self._result.move_quietly_to(listing.result_row_for(leader.cursor))
            detail = words.line_detail(listing, leader.cursor)
        else:
            self._source.move_quietly_to(listing.source_row_for(leader.cursor))
        title, parts = detail or words.station_detail(listing.station_at(self._result.cursor))
        labelled = (Content.assemble((f"{name}: ", themes.NOTE), text) for name, text in parts)
        self._detail.border_title = Content(title)
        self._detail.update(Content("\n" if self.has_class("-tall") else "   ").join(labelled), layout=False)

    def _go_to(self, note: words.Note) -> None:
        row = self._source.listing.source_row(note.file, note.line)
        if row is not None:
            self._source.cursor = row
            self._follow(self._source)

    @on(OptionList.OptionHighlighted, "NoteList")
    def follow_note(self) -> None:
        if self.focused is self._notes:
            self._go_to(self._notes.note)

    @on(OptionList.OptionSelected, "NoteList")
    def action_look_at_note(self) -> None:
        if self._notes.option_count:
            self._go_to(self._notes.note)
            self.set_focus(self._source if self._source.display else self._result)

    def action_next_doubt(self) -> None:
        if self._notes.doubts:
            self._notes.highlight_next_doubt()
            self._go_to(self._notes.note)

    # Reading it another way.

    def action_menu(self) -> None:
        assert self._proposal
        steps = self._rereadings(words.alternatives(self._proposal))
        if self._columns.display:
            steps["Say what each column holds…"] = self._columns.focus
        if isinstance(self._proposal.plan, ImportPlan):
            every_way = self._rereadings(words.switching(self._proposal.request, way) for way in READINGS)
            steps["Every way to read…"] = partial(self._offer, "Every way to read", every_way)
        self._offer("Read it another way", steps)

    def _rereadings(self, alternatives: Iterable[words.Alternative]) -> _Steps:
        return {each.label: partial(self._read, each.request) for each in alternatives}

    def _offer(self, title: str, steps: _Steps) -> None:
        labels = list(steps)

        def use(index: int) -> None:
            steps[labels[index]]()

        self.choose(title, labels, use)

    @on(OptionList.OptionSelected, "ColumnList")
    def action_choose_role(self) -> None:
        if not self._proposal or self.phase is not _Phase.ASKING:  # A click is not held back as a key is.
            return
        request, draft = self._proposal.request, self._proposal.drafts[0]
        index = self._columns.highlighted or 0
        column = columns_of(draft)[index]
        # Its present role comes first, so that Enter alone changes nothing.
        roles = sorted(words.ROLES, key=lambda role: role != column.role)
        alternatives = (
            words.Alternative(words.ROLES[role], request._replace(choices=with_role(draft, index, role)))
            for role in roles
        )
        self._offer(f"What does {one_line(column.name)} hold?", self._rereadings(alternatives))

    # Answering.

    def action_confirm(self) -> None:
        """Ask whether to import. Enter alone does so only if there is no doubt, and no file to replace."""
        assert self._proposal
        plan, doubts = self._proposal.plan, len(self._proposal.drafts[0].doubts)
        if isinstance(plan, ImportPlan) and plan.target.replaces:
            title = f"{one_line(plan.target.palace.path.name)} did not come from this source"
            self._offer(title, {"Keep it": _do_nothing, "Replace it": self.action_import})
        elif self._notes.doubts:
            steps: _Steps = {
                "Look at the doubts first": self._notes.focus,
                "Read it another way…": self.action_menu,
                "Import it as it is": self.action_import,
            }
            self._offer(f"It may have been misread: {count(doubts, 'doubt')}", steps)
        else:
            steps = {words.consent(self._proposal): self.action_import, "Go back": _do_nothing}
            self._offer(words.heading(self._proposal), steps)

    def action_import(self) -> None:
        assert self._proposal
        self.phase = _Phase.ANSWERED
        self._show_work("Importing…")
        self._import(self._proposal)

    @work
    async def _import(self, proposal: Proposal) -> None:
        with self.app.reporting_errors():
            await self._accept(proposal.plan)
            await self._leave()
            return
        self._ask(proposal)

    async def action_dismiss(self, result: None = None) -> None:
        self.phase = _Phase.ANSWERED  # so that no key that follows can import
        await self._leave()

    async def _leave(self) -> None:
        if self is self.app.screen_stack[0]:
            self.app.exit()
            return
        if not self.is_active:  # Help is open
            await self.app.pop_screen()
        self.dismiss()
