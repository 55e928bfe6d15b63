"""A screen that asks through dialogs. A walk does not, and so starts without them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from palace_tui.model.errors import PalaceError
from palace_tui.tui.screens.base import PalaceScreen
from palace_tui.tui.screens.dialogs import ChoiceDialog, TextDialog

_Result = TypeVar("_Result")


class ScreenWithDialogs(PalaceScreen):
    def ask(self, title: str, question: str, use: Callable[[str], None], value: str = "") -> None:
        """Ask for a line. If `use` refuses it, the dialog comes back with it, so that it can be mended."""

        def use_or_ask_again(text: str) -> None:
            try:
                use(text)
            except PalaceError:
                if text:
                    self.ask(title, question, use, text)
                raise

        self.app.push_screen(TextDialog(title, question, value), self._when_answered(use_or_ask_again))

    def choose(self, title: str, options: Sequence[str], use: Callable[[int], None]) -> None:
        self.app.push_screen(ChoiceDialog(title, options), self._when_answered(use))

    def _when_answered(self, use: Callable[[_Result], None]) -> Callable[[_Result | None], None]:
        """Return a dialog's callback, which ignores a cancel, reports an error, and shows what changed."""

        def callback(result: _Result | None) -> None:
            if result is not None:
                with self.app.reporting_errors():
                    use(result)
                self.update_or_report()

        return callback
