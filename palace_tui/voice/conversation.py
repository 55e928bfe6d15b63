"""A sitting by voice: what to say about each view, and what each reply does.

It has no thread and no sound of its own. The front end that shows the sitting passes it each report from the
voice, and tells it when a key may have changed the view.
"""

from collections.abc import Callable

from palace_tui.activities.sitting import Sitting
from palace_tui.hearing.meaning import Asked, Heard
from palace_tui.hearing.requests import Request
from palace_tui.model.commands import STOP, Action, Command
from palace_tui.model.errors import PalaceError
from palace_tui.model.pages import Asking, Lesson, Revealed
from palace_tui.model.progress import Grade
from palace_tui.model.view import View
from palace_tui.study import notes
from palace_tui.voice import script
from palace_tui.voice.choosing import offer_named
from palace_tui.voice.lessons import paragraphs_to_read
from palace_tui.voice.messages import Fault, Line, Report
from palace_tui.voice.turns import State, Status, Turns
from palace_tui.voice.voice import Voice

_SECONDS_TO_ANSWER = 10
_SECONDS_BETWEEN_PARAGRAPHS = 2
_SECONDS_AT_THE_END = 10
_SECONDS_OF_PAUSE = 600

_DID_YOU_HAVE_IT = "Did you have it?"
_USE_THE_KEYS = "I cannot hear you here, so please use the keys. Enter reveals, and 1 to 4 grade."
_MEANS_YES = (Request.YES, Request.HAD_IT)
_MEANS_NO = (Request.NO, Request.DONT_KNOW)
_MEANS_GO_ON = (Request.CONTINUE, Request.YES)

# Each request's command, what is said once it is done, and what is said if it is not on offer.
_COMMANDS = {
    Request.UNDO: (Command.UNDO, "Undone.", "There is nothing to undo."),
    Request.HAD_IT: (Command.HAD_IT, "Marked as right.", "There is no miss to change."),
    Request.TEACH: (Command.TEACH, "", "Only a new station can be taught first."),
    Request.LOST_WAY: (Command.LOST_WAY, "", "The way is not being asked."),
}


class Conversation:
    def __init__(self, sitting: Sitting, voice: Voice) -> None:
        self._sitting = sitting
        self._turns = Turns(voice, sitting.study.palace)
        self._script = script.Script()
        self._view: View | None = None
        """The view that was last spoken of."""
        self._has_asked_again = False
        self._left_to_read: list[str] = []
        """The paragraphs of the lesson on show that have not been read yet."""

    # What a front end calls.

    @property
    def status(self) -> Status:
        return self._turns.status

    def follow(self) -> None:
        """Speak of the sitting's view, if it has changed."""
        view = self._sitting.view()
        if view == self._view or self.status.state is State.OFF:
            return
        if self._view and (hint := script.new_hint(self._view.page, view.page)):
            self._view = view
            self._ask(hint)
        else:
            self._speak_of_view()

    def take(self, report: Report) -> None:
        """Act on a report from the voice. That may change the sitting's view, or end the sitting."""
        if not isinstance(report, Fault):
            self._turns.take(report)
            return
        self._turns.do_without(report)
        if self.status.state is not State.OFF:
            self._script = script.Script()  # its last words may never have been said
            self._speak_of_view()

    def resume(self) -> None:
        """End a pause or a rest."""
        self._speak_of_view()

    def hush(self) -> None:
        """Neither speak nor listen until `follow` is called, as when something covers the view."""
        if self.status.state not in (State.OFF, State.RESTING):
            self._view = None
            self._turns.say(Line(), None)

    def close(self) -> None:
        self._turns.rest()

    # Speaking of a view.

    def _speak_of_view(self, first: str = "") -> None:
        """Say what the sitting's view calls for, after the words that are to come `first`."""
        view, palace, turns = self._sitting.view(), self._sitting.study.palace, self._turns
        if view != self._view:
            self._left_to_read = (
                paragraphs_to_read(view.page.markdown) if isinstance(view.page, Lesson) else []
            )
        self._view, self._has_asked_again = view, False
        turns.enter(palace)
        if turns.cannot_hear and turns.cannot_hear != self.status.fault:
            first += f" {_USE_THE_KEYS}"
        if isinstance(view.page, Asking) and view.page.wanted:
            turns.forget_what_was_heard()  # after an undo, it would give the answer away
            self._ask(f"{first} {self._script.question(view, view.page, palace)}")
        elif isinstance(view.page, Revealed):
            self._tell_answer(view, view.page, first)
        else:
            self._read_page(view, first)

    def _ask(self, words: str) -> None:
        self._turns.say(
            Line(words, seconds_to_wait=_SECONDS_TO_ANSWER, asked=self._asked()), self._take_answer
        )

    def _asked(self) -> Asked | None:
        """Return the question on which a reply is to be judged, unless the learner is its only judge."""
        page = self._sitting.view().page
        wanted = page.wanted if isinstance(page, Asking) else None
        if not wanted or wanted.subject is None or wanted.subject == "answer":
            return None
        return Asked(wanted.number, wanted.subject, tuple(notes.wordings(self._sitting.study, wanted.number)))

    def _tell_answer(self, view: View, page: Revealed, first: str) -> None:
        tone = page.feedback.result if page.feedback else None
        answer, reminder = script.answer(page.solution), script.reminder(page.solution)
        if move_on := view.offer_of(Command.MOVE_ON):
            words = script.answer_in_brief(page.solution) if tone == "right" else f"{answer} {reminder}"
            self._say_and_do(Line(f"{first} {words}", tone), move_on.action)
        else:
            after = reminder if self._turns.cannot_hear else _DID_YOU_HAVE_IT
            self._turns.say(Line(f"{first} {answer} {after}", tone, _SECONDS_TO_ANSWER), self._take_ruling)

    def _read_page(self, view: View, first: str) -> None:
        words = f"{first} {script.other_page(view)}"
        if not view.waits:
            self._say_and_do(Line(words), Action(Command.CONTINUE))
        elif self._turns.cannot_hear:
            self._turns.say(Line(" ".join([words, *self._left_to_read])), None)
        elif self._left_to_read:
            self._read_on(f"{words} I shall read the lesson. To skip it, say go on after any paragraph.")
        else:
            self._wait_for_choice(words)

    def _read_on(self, first: str = "") -> None:
        """Read a lesson's next paragraph. Nothing is heard during it, so a short gap follows."""
        words = f"{first} {self._left_to_read.pop(0)}"
        if self._left_to_read:
            self._turns.say(Line(words, seconds_to_wait=_SECONDS_BETWEEN_PARAGRAPHS), self._take_choice)
        else:
            self._wait_for_choice(words)

    def _wait_for_choice(self, words: str) -> None:
        view = self._sitting.view()
        seconds = _SECONDS_AT_THE_END if view.is_the_end else _SECONDS_OF_PAUSE
        self._turns.say(
            Line(f"{words} {script.how_to_go_on(view)}", seconds_to_wait=seconds), self._take_choice
        )

    # Taking what was heard.

    def _take_answer(self, heard: Heard) -> None:
        view = self._sitting.view()
        page = view.page
        assert isinstance(page, Asking)
        question = script.whole_question(page)
        if heard.request is Request.AGAIN:
            self._ask(question)
        elif self._takes_request(heard.request):
            return
        elif heard.request is Request.HINT:
            self._give_hint(view, page)
        elif view.offer_of(Command.PICK_OPTION):
            self._do_named(heard, otherwise=lambda: self._ask("Say the number of your choice."))
        elif heard.request is Request.DONT_KNOW:
            # The way comes first. Once its object is named, the concept may still come back.
            self._do(Action(Command.LOST_WAY if view.offer_of(Command.LOST_WAY) else Command.SAY))
        elif heard.verdict:
            self._do(Action(Command.SAY, 0, heard.text, heard.verdict, heard.object_verdict))
        elif heard.text and not self._asked():
            self._do(Action(Command.REVEAL))
        else:
            self._try_once_more(lambda: self._ask(question))

    def _give_hint(self, view: View, page: Asking) -> None:
        if view.offer_of(Command.HINT):
            self._sitting.act(Action(Command.HINT))
            self.follow()
        else:
            self._ask(script.hint(page) or "This one has no hint.")

    def _take_ruling(self, heard: Heard) -> None:
        page = self._sitting.view().page
        assert isinstance(page, Revealed)
        # Each ruling is said back, since "no" can be misheard too.
        if heard.request in _MEANS_YES:
            self._do(Action(Command.GRADE, Grade.GOT_IT), "Good.")
        elif heard.request in _MEANS_NO:
            self._do(Action(Command.GRADE, Grade.FUZZY), f"Missed. {script.reminder(page.solution)}")
        elif not self._takes_request(heard.request):
            again = Line(f"{_DID_YOU_HAVE_IT} Say yes or no.", seconds_to_wait=_SECONDS_TO_ANSWER)
            self._do_named(heard, otherwise=lambda: self._turns.say(again, self._take_ruling))

    def _take_choice(self, heard: Heard) -> None:
        """Take a reply to a page that is no question. The learner may be reading, so it is not repeated."""
        view, line = self._sitting.view(), self._turns.line
        if heard.request is Request.AGAIN and line.text:  # in a lesson, that is the last paragraph
            self._turns.say(line, self._take_choice)
            return
        if self._takes_request(heard.request):
            return
        goes_on = heard.request in _MEANS_GO_ON and not view.is_typed_question
        offer = view.default if goes_on else offer_named(heard.text, view)
        if offer and offer.command is Command.DONE:
            self._say_and_do(Line("Goodbye."), offer.action)
        elif offer:
            self._do(offer.action)
        elif self._left_to_read:
            self._read_on()
        elif heard.text:
            self._turns.say(line._replace(text=""), self._take_choice)
        else:
            self._rest()

    def _take_while_paused(self, heard: Heard) -> None:
        if not heard.text:
            self._rest()
        elif heard.request in (Request.CONTINUE, Request.AGAIN):
            self.resume()
        elif heard.request is Request.STOP:
            self._stop()
        else:
            self._pause("")

    def _takes_request(self, request: Request | None) -> bool:
        """Do what was asked for, if it means the same at every view. Return whether it did."""
        if request is Request.STOP:
            self._stop()
        elif request is Request.PAUSE:
            self._pause()
        elif request is Request.AGAIN:
            self._speak_of_view()
        elif request in _COMMANDS:
            command, done, refusal = _COMMANDS[request]
            if self._sitting.view().offer_of(command):
                self._do(Action(command), done)
            else:
                self._speak_of_view(refusal)
        else:
            return False
        return True

    # Acting on it.

    def _do(self, action: Action, first: str = "") -> None:
        try:
            self._sitting.act(action)
        except PalaceError:
            self._pause("Something went wrong. The screen says what.")
            raise
        if not self._sitting.is_over:
            self._speak_of_view(first)

    def _say_and_do(self, line: Line, action: Action) -> None:
        self._turns.say(line, lambda _: self._do(action))

    def _do_named(self, heard: Heard, otherwise: Callable[[], None]) -> None:
        if offer := offer_named(heard.text, self._sitting.view()):
            self._do(offer.action)
        else:
            self._try_once_more(otherwise)

    def _try_once_more(self, ask: Callable[[], None]) -> None:
        if self._has_asked_again:
            self._pause()
        else:
            self._has_asked_again = True
            ask()

    def _pause(self, words: str = "Paused. Say go on when you are ready.") -> None:
        self._turns.say(
            Line(words, seconds_to_wait=_SECONDS_OF_PAUSE), self._take_while_paused, is_paused=True
        )

    def _rest(self) -> None:
        self._turns.say(
            Line("I have stopped listening."), lambda _: self._turns.rest(), self.status.is_paused
        )

    def _stop(self) -> None:
        self._say_and_do(Line("Stopped."), STOP.action)
