"""The keys that make a station the learner's own. They work in a room and at a station."""

from functools import partial
from typing import ClassVar

from textual.app import SuspendNotSupported
from textual.binding import Binding, BindingType

from palace_tui.model.errors import PalaceError
from palace_tui.model.events import OwnLesson
from palace_tui.study import notes
from palace_tui.tui.screens.browsing import BrowsingScreen

_TO_WITHDRAW = "An empty line goes back to the palace's own."


class AuthoringScreen(BrowsingScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("i", "write_image", "Write your own image"),
        Binding("N", "rename_object", "Your name for the object"),
        Binding("R", "rename_room", "Your name for the room"),
        Binding("O", "set_source", "Use your own lesson"),
        Binding("F", "forget_wording", "Forget a typed wording"),
        Binding("e", "edit_file", "Edit the file in $EDITOR"),
    ]

    def action_write_image(self) -> None:
        from palace_tui.tui.screens.image_editor import ImageEditor

        study, number = self.study, self.here
        versions = notes.image_versions(study, number)
        self.app.push_screen(
            ImageEditor(study.palace.station(number), versions, partial(notes.write_image, study, number))
        )

    def action_rename_object(self) -> None:
        keep = partial(notes.rename_object, self.study, self.here)
        self.ask("Your name for the object", _TO_WITHDRAW, keep, self.study.palace.station(self.here).object)

    def action_rename_room(self) -> None:
        keep = partial(notes.rename_room, self.study, self.room.id)
        self.ask("Your name for the room", _TO_WITHDRAW, keep, self.room.name)

    def action_set_source(self) -> None:
        source = notes.by_station(self.study, OwnLesson).get(self.here, "")
        keep = partial(notes.write_source, self.study, self.here)
        self.ask("Your own lesson", f"A Markdown or text file, or a URL. {_TO_WITHDRAW}", keep, source)

    def action_forget_wording(self) -> None:
        study, number = self.study, self.here
        if wordings := notes.wordings(study, number):
            self.pick(
                "Stop accepting", wordings, lambda index: notes.forget_wording(study, number, wordings[index])
            )
        else:
            self.app.tell("You have confirmed no wording of your own for this station.")

    def action_edit_file(self) -> None:
        from palace_tui.tui.editor import editor_command, run_editor

        study = self.study
        station = study.palace.station(self.here)
        command = editor_command(study.palace.path, station.line)
        try:
            with self.app.suspend():
                fault = run_editor(command)
        except SuspendNotSupported:
            fault = run_editor(command)
        if fault:
            raise PalaceError(fault)
        try:
            study.switch_to(study.library.palaces.load_file(study.palace.path))
        except PalaceError as error:
            raise PalaceError(f"{error}\nYour edit is saved, but not in use. Press e to mend it.") from None
        moved = (each.number for each in study.palace.stations if each.id == station.id)
        self.stand_at(next(moved, station.number))
