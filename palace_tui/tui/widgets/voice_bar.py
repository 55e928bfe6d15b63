"""The row that shows what the voice is doing and what it heard. It runs the conversation for its screen."""

from textual import getters, on
from textual.content import Content
from textual.message import Message
from textual.reactive import var

from palace_tui.activities.sitting import Sitting
from palace_tui.model.pages import Asking, Revealed
from palace_tui.model.view import View
from palace_tui.tui import themes
from palace_tui.tui.study_app import StudyApp
from palace_tui.tui.widgets.lines import Lines
from palace_tui.voice.conversation import Conversation
from palace_tui.voice.messages import Report
from palace_tui.voice.setup import checked_setup
from palace_tui.voice.turns import State, Status
from palace_tui.voice.voice import Voice

_STATES = {
    State.STARTING: Content.styled("○ Getting ready", themes.NOTE),
    State.SPEAKING: Content.styled("○ Speaking ", themes.NOTE),
    State.LISTENING: Content.styled("● Listening", themes.RIGHT),
    State.READING_ALOUD: Content.styled("○ Reading aloud.", themes.WARNING),
    State.RESTING: Content.styled("○ The microphone is off. F9 turns it on.", themes.NOTE),
    State.OFF: Content.styled("✗ No voice.", themes.WRONG),
}
_SECONDS_OF_A_FAULT = 12


class VoiceBar(Lines):
    class Reported(Message, bubble=False):
        def __init__(self, report: Report) -> None:
            super().__init__()
            self.report = report

    class Acted(Message):
        """Something that was said has changed the sitting's view, or ended the sitting."""

    app = getters.app(StudyApp)
    status = var(Status(), init=False)

    def __init__(self, sitting: Sitting) -> None:
        """Raise an error if the extra or the models are missing."""
        super().__init__()
        self._sitting = sitting
        # Posting a message is the one thing that the voice's thread may do to a widget.
        voice = Voice(
            checked_setup(sitting.study.library), lambda report: self.post_message(self.Reported(report))
        )
        self._conversation = Conversation(sitting, voice)

    @property
    def is_paused(self) -> bool:
        return self.status.is_paused

    @property
    def is_resting(self) -> bool:
        return self.status.state is State.RESTING

    def on_mount(self) -> None:
        self.follow()

    def on_unmount(self) -> None:
        self._conversation.close()

    def follow(self) -> None:
        self._conversation.follow()
        self.status = self._conversation.status

    def resume(self) -> None:
        self._conversation.resume()
        self.status = self._conversation.status

    def hush(self) -> None:
        self._conversation.hush()

    @on(Reported)
    def take_report(self, message: Reported) -> None:
        if self._sitting.is_over:
            return
        before = self._sitting.view()
        with self.app.reporting_errors():
            self._conversation.take(message.report)
        self.status = self._conversation.status
        if self._sitting.is_over or self._sitting.view() != before:
            self.post_message(self.Acted())

    def watch_status(self, before: Status, status: Status) -> None:
        if status.fault and status.fault != before.fault and self._describe().cell_length > self.size.width:
            self.notify(status.fault, severity="warning", timeout=_SECONDS_OF_A_FAULT, markup=False)
        self.refresh_lines()

    def lines(self, width: int) -> list[Content]:
        return [self._describe().truncate(width, ellipsis=True)]

    def _describe(self) -> Content:
        status, state = self.status, _STATES[self.status.state]
        if status.is_paused:
            how = "Press Space to go on." if status.state is State.RESTING else 'Say "go on", or press Space.'
            return Content.assemble(("○ Paused. ", themes.WARNING), how)
        if status.fault:
            return Content.assemble(state, " ", status.fault)
        if status.heard and status.state is not State.RESTING:
            return Content.assemble(state, ("  Heard: ", themes.NOTE), (status.heard, themes.OWN_WORDS))
        if status.state is State.LISTENING:
            return Content.assemble(state, "  ", (_what_to_say(self._sitting.view()), themes.NOTE))
        return state


def _what_to_say(view: View) -> str:
    if isinstance(view.page, Asking) and view.page.wanted:
        return "Answer, or say hint, again, I don't know, undo, pause or stop."
    if isinstance(view.page, Revealed):
        return "Did you have it? Say yes or no."
    return "Say go on, again, pause or stop."
