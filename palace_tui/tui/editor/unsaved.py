"""A copy on disk of what is being typed, for when the app ends and it cannot go into the palace."""

from contextlib import suppress

from palace_tui.model.text import clean
from palace_tui.tui.screens.dialogs import ChoiceDialog
from palace_tui.tui.study_app import StudyApp

_COPY = 0


class UnsavedText:
    """It is written at each key, so it outlives even an app that is killed."""

    def __init__(self, app: StudyApp) -> None:
        self._path = app.study.library.home.unsaved_text
        self._is_ours = False
        """Whether the file holds this box's text, and not that of another box or an earlier run."""

    def write(self, text: str) -> None:
        if not text:
            self.forget()
            return
        with suppress(OSError):  # the text is still in its box
            self._path.write_text(text, encoding="utf-8", errors="replace")
            self._is_ours = True

    def forget(self) -> None:
        if self._is_ours:
            self._is_ours = False
            with suppress(OSError):
                self._path.unlink()


def offer_unsaved_text(app: StudyApp) -> None:
    """Offer to copy any text that an earlier run left unsaved. Esc leaves it for the next time."""
    path = app.study.library.home.unsaved_text
    try:
        text = clean(path.read_text(encoding="utf-8", errors="replace"))
    except OSError:
        return

    def answered(choice: int | None) -> None:
        if choice == _COPY:
            app.copy_to_clipboard(text)
            app.tell("Copied. Ctrl+V pastes it in an open box.")
        if choice is not None:
            with suppress(OSError):
                path.unlink()

    app.push_screen(
        ChoiceDialog("Typed last time, and not saved", [f"Copy it: {text}", "Discard it"]), answered
    )
