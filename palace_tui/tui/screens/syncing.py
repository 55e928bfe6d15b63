"""A sync that may take minutes, with a bar for it. It runs on a thread, so the app goes on answering."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from threading import Event
from typing import ClassVar, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Label, ProgressBar

from palace_tui.model.errors import PalaceError
from palace_tui.study.library import Library
from palace_tui.study.syncing import Sync
from palace_tui.tui.screens.dialogs import Dialog
from palace_tui.tui.study_app import StudyApp

_Item = TypeVar("_Item")

TITLE = "Keep machines in step"
_SECONDS_BETWEEN_UPDATES = 0.1


class SyncingDialog(Dialog[str]):
    """Its result is what the learner should know of the sync, or "" if all went well.

    It hides the screen beneath, which could not read the progress file while that is being written.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "stop")]

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._is_stopping = Event()
        self._progress = ("Reading the folder", 0, 0)
        """The step that the thread is at, with how many of its items are done and their total."""
        self._step = Label(id="step")
        self._bar = ProgressBar(show_eta=False)

    def compose(self) -> ComposeResult:
        with self.box(TITLE, "Esc leaves it for later"):
            yield Label(Content(f"Taking in and publishing through {self._library.settings.sync}"))
            yield Label("A first sync of years of history takes a few minutes.")
            yield self._step
            yield self._bar

    def on_mount(self) -> None:
        self._show_progress()
        self.set_interval(_SECONDS_BETWEEN_UPDATES, self._show_progress)
        self._sync_and_close()

    def on_unmount(self) -> None:
        self._is_stopping.set()

    def action_stop(self) -> None:
        self._is_stopping.set()
        self._show_progress()

    def _show_progress(self) -> None:
        step, done, total = self._progress
        self._step.update("Stopping" if self._is_stopping.is_set() else step)
        self._bar.update(progress=done, total=total or None)

    @work
    async def _sync_and_close(self) -> None:
        self.dismiss(await asyncio.to_thread(self._sync))

    # These run on the thread.

    def _sync(self) -> str:
        try:
            with Library(self._library.home, self._library.clock) as own:
                sync = Sync(own)
                sync.after_study(self._follow)
        except PalaceError as error:
            return str(error)
        return next(iter(sync.notices), "")

    def _follow(self, items: Iterable[_Item], total: int, label: str) -> Iterator[_Item]:
        for done, item in enumerate(items):
            if self._is_stopping.is_set():
                raise PalaceError("The sync was stopped.")  # which takes back whatever is half done
            self._progress = label, done, total
            yield item


def sync_in_dialog(app: StudyApp, then: Callable[[], None]) -> None:
    """Take in and publish, and then go on, even if that failed or was stopped."""
    library = app.study.library

    def finish(notice: str | None) -> None:
        with app.reporting_errors():
            library.sync = sync = Sync(library)
            sync.update_notices()
            app.show_again()
            if notice:
                app.tell(notice, "warning")
            then()

    app.push_screen(SyncingDialog(library), finish)
