"""The ways into the import screen from the home screen and the list of palaces."""

from palace_tui.model.errors import PalaceError
from palace_tui.study.photographs import dropped_path
from palace_tui.study.sources import source_of
from palace_tui.tui.screens.with_dialogs import ScreenWithDialogs
from palace_tui.tui.study_app import StudyApp


def import_palace(screen: ScreenWithDialogs) -> None:
    """Ask for a file or a folder, and show what it would make."""

    def use(text: str) -> None:
        path = dropped_path(text, takes_any_folder=True)
        if not path:
            raise PalaceError(f"There is no file or folder {text!r}. Check the path.")
        screen.app.open_import(path, [], {})

    question = "Type a path, or drop a file or a folder here: Markdown, text, CSV, xlsx or an Anki deck."
    screen.ask("Import a palace", question, use)


def refresh_palace(app: StudyApp) -> None:
    """Show what would change if the palace in use were imported again, in the way that it last was."""
    source = source_of(app.study.library.home, app.study.palace.path)
    if not source:
        raise PalaceError("This palace was not imported on this machine.")
    app.open_import(source.path, source.readings, source.columns)
