"""The ways into the editor."""

from pathlib import Path

from palace_tui.study.editing import EditingSession
from palace_tui.tui.editor.asking import ask_until_accepted
from palace_tui.tui.editor.outline import OutlineScreen
from palace_tui.tui.editor.unsaved import offer_unsaved_text
from palace_tui.tui.study_app import StudyApp

_FIRST_STATION = 1


def edit_palace(app: StudyApp, path: Path | None = None) -> None:
    """Open the file at `path`, or else the study's palace at the station where the learner stands."""
    app.push_screen(OutlineScreen(EditingSession(app.study, path), _FIRST_STATION if path else app.here))
    offer_unsaved_text(app)


def new_palace(app: StudyApp) -> None:
    """Ask for a title, make a palace of it, and open that."""

    def create(title: str) -> None:
        app.push_screen(OutlineScreen(EditingSession.create(app.study, title), _FIRST_STATION))

    question = "Think of a building that you know by heart, such as “My flat”. What will you call it?"
    ask_until_accepted(app, "A new palace", question, create)
    offer_unsaved_text(app)
