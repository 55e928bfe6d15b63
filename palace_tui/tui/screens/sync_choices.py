"""The dialogs that set the sync folder and move palaces into it."""

from collections.abc import Callable
from functools import partial

from palace_tui.model.palace import Palace
from palace_tui.study.sync_setup import move_palace, palaces_to_move, set_sync_folder, turn_sync_off
from palace_tui.tui.screens.syncing import TITLE, sync_in_dialog
from palace_tui.tui.screens.with_dialogs import ScreenWithDialogs


class SyncChoices:
    def __init__(self, screen: ScreenWithDialogs) -> None:
        self._screen = screen
        self._library = screen.study.library

    def open(self) -> None:
        if self._library.settings.sync:
            self._offer()
        else:
            self._ask_for_folder()

    def _offer(self) -> None:
        choices: list[tuple[str, Callable[[], None]]] = [
            (f"Move {palace.title} into the sync folder", partial(self._move, palace))
            for palace in palaces_to_move(self._library)
        ]
        choices += [
            ("Take in and publish now", self._sync),
            ("Choose another folder", self._ask_for_folder),
            ("Stop keeping in step", partial(turn_sync_off, self._library)),
        ]
        self._screen.choose(TITLE, [label for label, _ in choices], lambda index: choices[index][1]())

    def _ask_for_folder(self) -> None:
        question = "Name a folder that Syncthing, Dropbox or iCloud carries between your machines."
        self._screen.ask(TITLE, question, self._use_folder, self._library.settings.sync)

    def _use_folder(self, name: str) -> None:
        if not name:
            return
        if set_sync_folder(self._library, name):
            self._screen.app.tell(f"Made the folder {self._library.settings.sync}.")
        self._sync(then=self._offer_more_moves)

    def _sync(self, then: Callable[[], None] = lambda: None) -> None:
        sync_in_dialog(self._screen.app, then)

    def _move(self, palace: Palace) -> None:
        study = self._screen.study
        path = move_palace(self._library, palace)
        if study.palace.path == palace.path:
            study.switch_to(self._library.palaces.load_file(path))
        self._screen.app.tell(f"Moved {palace.title} to {path}.")
        self._offer_more_moves()

    def _offer_more_moves(self) -> None:
        if palaces_to_move(self._library):
            self._offer()
