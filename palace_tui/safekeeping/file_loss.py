"""Noticing that the progress file was swapped, deleted or cut short under a running study."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from palace_tui.journal.file import DamagedError, MovedError
from palace_tui.journal.journal import Journal
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Event, Payload

if TYPE_CHECKING:
    from palace_tui.safekeeping.rescue import Held

_Result = TypeVar("_Result")


class FileLossGuard:
    """Idle until the study first writes, so that a command that only reads never does."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._held: Held | None = None
        self._checked: object = None

    def hold(self, events: Iterable[Event[Payload]]) -> None:
        if self._held is None:
            from palace_tui.safekeeping.rescue import Held

            self._held = Held(self._journal)
        self._held.add(events)

    def revision(self) -> object:
        """The journal's, once it holds all that this study has written."""
        revision = self._journal.revision()
        if self._held and revision != self._checked:
            if self._held.is_missing():
                self._held.put_back()
                revision = self._journal.revision()
            self._checked = revision
        return revision

    def surviving(self, work: Callable[[], _Result]) -> _Result:
        """Do `work`, and once more if the file went from under it."""
        try:
            return work()
        except MovedError:
            return work()
        except DamagedError:
            if not self._held or not self._held.replace_damaged():
                raise
            return work()

    def let_go(self) -> None:
        """The last chance. If the file cannot take the events back, they get a file of their own."""
        if not self._held:
            return
        try:
            self.surviving(self.revision)
        except PalaceError as error:
            if kept := self._held.save_apart():
                raise PalaceError(
                    f"{error} Your latest answers are in {kept}; `palace merge` takes it."
                ) from error
        finally:
            self._held = None
