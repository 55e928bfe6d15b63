"""A walk, a review or any other sitting. It binds keys to the commands that each view offers."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var

from palace_tui import keyboard
from palace_tui.activities.overlay import progress_overlay, station_mark
from palace_tui.activities.quizzing import warm_up_judge
from palace_tui.activities.sitting import Sitting
from palace_tui.keyboard import BoundOffer
from palace_tui.model.pages import Notice
from palace_tui.model.view import LESSON_COMMANDS, STOP, Action, Command, Offer, View
from palace_tui.tui.screens.reading import LessonScreen, ReadingScreen
from palace_tui.tui.widgets.answer_box import AnswerBox
from palace_tui.tui.widgets.frame import ProgressLine
from palace_tui.tui.widgets.key_bar import HELP_KEY, Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.rooms import Position, RoomStrip
from palace_tui.tui.widgets.sheet import Sheet

_KEYS_WHILE_TYPING = {
    Command.HINT: "F2",
    Command.TEACH: "F3",
    Command.LESSON: "F4",
    Command.EARLIER_LESSON: "F4",
    Command.UNDO: "^Z",
    Command.STOP: "Esc",
}
_ON_SPACE = (Command.REVEAL, Command.MOVE_ON)
_IN_FOOTER = (Command.HINT, *LESSON_COMMANDS, Command.UNDO, Command.STOP)
_CLEARS_THE_BOX = (Command.SEND, Command.UNDO, Command.TEACH)


def _binding(keys: str, action: str, description: str = "", key_display: str | None = None) -> Binding:
    """Make a priority binding. The answer box keeps the focus, and would take Enter and Backspace."""
    return Binding(keys, action, description, key_display=key_display, priority=True)


def _in_either_case(character: str) -> str:
    return f"{character},{character.upper()}" if character.isalpha() else character


class SittingScreen(ReadingScreen):
    HELP = (
        "Recall first, then reveal, then grade yourself honestly: 1 Fuzzy if you could not recall it, "
        "2 Slow if you did with effort, 3 Got it, 4 Instant. Every answer is saved at once, so you may "
        "stop at any moment. While you type an answer, letters and digits are only text."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        _binding("enter", "take_default"),
        _binding("space", "space"),
        _binding("backspace", "backspace"),
        _binding("question_mark", "help"),
        *(_binding(_in_either_case(each), f"character('{each}')") for each in keyboard.CHARACTERS),
        # These work while letters are text, and on a keyboard without Latin letters.
        _binding("f2", "command('HINT')", "Hint", "F2"),
        _binding("f3", "command('TEACH')", "Teach me first", "F3"),
        _binding("f4", "lesson", "Lesson", "F4"),
        _binding("ctrl+z", "command('UNDO')", "Undo; so does Backspace, unless you are typing", "^Z"),
        _binding("escape", "command('STOP')", "Stop", "Esc"),
    ]

    # The constructor replaces this empty view. The marks on the plan may change even if the view does not.
    view: var[View] = var(View("", Notice()), init=False, always_update=True)

    def __init__(self, sitting: Sitting) -> None:
        view = sitting.view()
        super().__init__(view)
        self.set_reactive(SittingScreen.view, view)
        self._sitting = sitting
        self._strip = RoomStrip()
        self._choices = KeyBar(id="choices")
        self._progress = ProgressLine()
        self._footer = KeyBar(classes="footer")
        # Most sittings need neither of these, so each is mounted when it is first wanted.
        self._box: AnswerBox | None = None
        self._plan: PlanView | None = None

    def compose(self) -> ComposeResult:
        with self.frame:
            yield self._strip
            yield self.sheet
            yield self._choices
            yield self._progress
        yield self._footer

    # Showing a view.

    def update_widgets(self) -> None:
        self.view = self._sitting.view()

    def watch_view(self, view: View) -> None:
        counter, is_short = view.counter, self.has_class("-short")
        if counter and is_short:
            self.frame.heading = f"{view.title} · {counter.current}/{counter.total}"
        else:
            self.frame.heading = view.title
        self.set_class(view.here is None and not counter, "-placeless")
        self._progress.display = bool(counter) and not is_short
        self._progress.counter = counter
        self._strip.position = None if view.here is None else Position(self.study.learner(), view.here)
        self.sheet.view = view
        self._show_keys()
        self._show_box()
        self._show_plan()

    @on(Sheet.LaidOut)
    def follow_layout(self) -> None:
        self.sheet.scroll_to_answer()
        self._show_keys()

    def listed_keys(self) -> list[Key]:
        return [*(key for _, key in self._offered_keys()), *super().listed_keys()]

    def _show_keys(self) -> None:
        view, keys = self.view, self._offered_keys()
        choices = [key for command, key in keys if command not in _IN_FOOTER]
        if digits := keyboard.option_keys(view.offers):
            choices.insert(0, Key(digits, "Choose"))
        footer = [key for command, key in keys if command in _IN_FOOTER]
        if self.sheet.max_scroll_y:
            is_space_taken = view.counter or view.text_wanted
            footer.insert(0, Key("↓" if is_space_taken else "Space", "More", "screen.turn_page(1)"))
        footer.append(HELP_KEY._replace(key="F1") if view.text_wanted else HELP_KEY)
        self._choices.keys, self._footer.keys = tuple(choices), tuple(footer)

    def _show_box(self) -> None:
        if self.view.text_wanted and not self._box:
            self._box = AnswerBox()
            self.frame.mount(self._box, before=self._choices)
            self.set_focus(self._box)
            self.call_after_refresh(warm_up_judge, self.study)
        if self._box:
            self._box.wanted = self.view.text_wanted

    def _show_plan(self) -> None:
        """A tall terminal has space for the plan, which names no object and no concept."""
        here = self.view.here
        if here is None or not self.view.counter or self.is_small or not self.has_class("-tall"):
            if self._plan:
                self._plan.display = False
            return
        if not self._plan:
            self._plan = PlanView(self.app.drawing)
            self._plan.overlay = progress_overlay(self.study)
            self.mount(self._plan, before=self.frame)
        self._plan.display = True
        marks, room = partial(station_mark, self.study.learner()), self.study.palace.station(here).room
        self._plan.overlay = self._plan.overlay._replace(mark=marks, here=here, room=room)

    def _bound_offers(self) -> list[BoundOffer]:
        offers = self.view.offers
        if not self.view.offer_of(Command.STOP):  # any page can be left
            offers = (*offers, STOP._replace(label="Leave"))
        return keyboard.bind(offers)

    def _offered_keys(self) -> list[tuple[Command, Key]]:
        return [
            (offer.command, self._key_for(character, offer))
            for character, offer in self._bound_offers()
            if offer.is_listed
        ]

    def _key_for(self, character: str, offer: Offer) -> Key:
        is_typing = bool(self.view.text_wanted)
        if not offer.is_default:
            name = _KEYS_WHILE_TYPING.get(offer.command, character) if is_typing else character
            return Key(name, offer.label, f"screen.click_key('{character}')", offer.detail)
        if is_typing:
            return Key("Enter", f"Send; on an empty line, {offer.label.lower()}", "screen.take_default")
        return Key("Space" if offer.command in _ON_SPACE else "Enter", offer.label, "screen.take_default")

    # Taking a command.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """While an answer is being typed, these keys go to the box."""
        return not (self.view.text_wanted and action in ("character", "space", "backspace"))

    def action_take_default(self) -> None:
        self._take(self._offer_on(keyboard.DEFAULT))

    def action_character(self, character: str) -> None:
        self._take(self._offer_on(character))

    def action_click_key(self, character: str) -> None:
        """Do what the character does. `check_action` lets a click through even while an answer is typed."""
        self._take(self._offer_on(character))

    def action_command(self, name: str) -> None:
        offers = (offer for _, offer in self._bound_offers() if offer.command is Command[name])
        self._take(next(offers, None))

    def action_backspace(self) -> None:
        self._take(self.view.offer_of(Command.UNDO))

    def action_lesson(self) -> None:
        self._take(self.view.offer_of(Command.LESSON) or self.view.offer_of(Command.EARLIER_LESSON))

    def action_space(self) -> None:
        """Reveal or move on. On any other page, turn it, and at its end go on."""
        default = self._offer_on(keyboard.DEFAULT)
        if default and default.command in _ON_SPACE:
            self._take(default)
        elif not self.sheet.is_vertical_scroll_end:
            self.action_turn_page(1)
        elif default and default.command is not Command.DONE and not self.view.offer_of(Command.UNDO):
            self._take(default)  # Space may be held down, so it never leaves a summary or a last page

    def _offer_on(self, character: str) -> Offer | None:
        return next((bound.offer for bound in self._bound_offers() if bound.character == character), None)

    def _take(self, offer: Offer | None) -> None:
        if offer is None:
            return
        action = offer.action
        if self._box and self.view.text_wanted and offer.is_default:
            action = Action(Command.SEND, text=self._box.value)
        lesson = self._sitting.act(action)
        if self._box and action.command in _CLEARS_THE_BOX:
            self._box.clear()  # only now, so that a failed write costs no typing
        if lesson:
            self.app.push_screen(LessonScreen(lesson))
        elif not self._sitting.is_over:
            self.update_widgets()
        elif len(self.app.screen_stack) > 1:
            self.dismiss()
        else:
            self.app.exit()
