"""A walk, a review or any other sitting. Its keys are whatever the view offers."""

from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult

from palace_tui.activities.activity import DONE
from palace_tui.activities.material import warm_up_judge
from palace_tui.activities.overlay import marks_of, progress_overlay
from palace_tui.activities.sitting import Sitting
from palace_tui.model.view import STOP, UNDO, Action, Do, Offer, View
from palace_tui.tui.screens.base import HELP_KEY
from palace_tui.tui.screens.reading import LessonScreen, ReadingScreen
from palace_tui.tui.widgets.key_bar import Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.progress_line import ProgressLine
from palace_tui.tui.widgets.room_strip import RoomStrip

if TYPE_CHECKING:
    from palace_tui.tui.widgets.answer_box import AnswerBox

# For while letters are text, and for keyboards without Latin letters.
_SPARE_KEYS = {Do.HINT: "f2", Do.TEACH: "f3", Do.LESSON: "f4", Do.UNDO: "ctrl+z", Do.STOP: "escape"}
_KEY_NAMES = {"ctrl+z": "^Z", "escape": "Esc"}
_IN_FOOTER = (Do.HINT, Do.LESSON, Do.UNDO, Do.STOP)


class SittingScreen(ReadingScreen):
    HELP = (
        "Recall first, then reveal, then grade yourself honestly: 1 Fuzzy if you could not recall it, "
        "2 Slow if you did with effort, 3 Got it, 4 Instant. Every answer is saved at once, so you may "
        "stop at any moment. While you type an answer, letters and digits are only text."
    )
    ALLOWS_PALETTE: ClassVar[bool] = False
    DEFAULT_CSS = """
    SittingScreen {
        & RoomStrip { margin: 1 0; }
        & #choices { margin-top: 1; }
        & PlanView { max-width: 110; max-height: 16; margin: 1 0; }
        &.-short RoomStrip, &.-short #choices { margin: 0; }
        &.-placeless RoomStrip { display: none; }
        &.-placeless Sheet { margin-top: 1; }
        &.-placeless.-short Sheet { margin-top: 0; }
    }
    """

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.view = View("", (), ())
        self._strip, self._progress, self._choices = RoomStrip(), ProgressLine(), KeyBar(id="choices")
        self._box: AnswerBox | None = None
        self._plan: PlanView | None = None

    def compose(self) -> ComposeResult:
        with self.frame:
            yield from (self._strip, self.sheet, self._choices, self._progress)
        yield self.footer

    def draw(self) -> None:
        self.view = view = self.sitting.view()
        counter = f" · {view.done + 1}/{view.total}" if view.total and self.has_class("-short") else ""
        self.frame.entitle(view.title + counter)
        self.set_class(view.here is None and not view.total, "-placeless")
        self._progress.display = view.total > 0 and not self.has_class("-short")
        self._strip.show(self.study.learner(), view.here)
        self.sheet.show(view)
        self._progress.show(view.done, view.total)
        self._draw_keys()
        self._draw_box()
        self._draw_plan()

    def on_key(self, event: events.Key) -> None:
        if self._press(event):
            event.stop()

    def on_sheet_laid_out(self) -> None:
        if self.view.total:
            self.sheet.bring_answer_into_view()
        self._draw_keys()

    def action_read_on(self) -> None:
        """Space turns the page, and at its end goes on. Since it may be held, it never leaves a summary."""
        offers = self.view.offers
        if not self.sheet.is_vertical_scroll_end:
            self.action_turn_page(1)
        elif UNDO not in offers:
            for offer in (offer for offer in offers if not offer.key and offer.label != DONE.label):
                self._take(offer)

    def action_take(self, index: int) -> None:
        for offer in self._offers[index:][:1]:
            self._take(offer)

    def listed_keys(self) -> list[Key]:
        spare = [
            Key("F2", "Hint", ""),
            Key("F3", "Teach me first", ""),
            Key("F4", "Lesson", ""),
            Key("^Z", "Undo; so does Backspace, unless you are typing", ""),
            Key("Esc", "Stop", ""),
        ]
        return [*(self._key(offer) for offer in self._offers if offer.label), *spare, *super().listed_keys()]

    @property
    def _offers(self) -> tuple[Offer, ...]:
        """Any page can be left, whether or not it says so."""
        return (
            self.view.offers
            if STOP in self.view.offers
            else (*self.view.offers, STOP._replace(label="Leave"))
        )

    def _press(self, event: events.Key) -> bool:
        if self.sitting.over or not self.is_active:
            return True
        if event.character == "?" and not self.view.entry:
            self.action_help()
            return True
        # Backward, so that F4 opens this station's lesson where a view offers another's too.
        offer = next((offer for offer in self._offers[::-1] if self._is_for(offer, event)), None)
        if offer:
            self._take(offer)
        elif event.key == "space" and not self.view.entry:
            self.action_read_on()
            return True
        return offer is not None

    def _is_for(self, offer: Offer, event: events.Key) -> bool:
        do = offer.action.do
        if event.key == _SPARE_KEYS.get(do) or (event.key == "enter" and not offer.key):
            return True
        if self.view.entry:
            return False
        if (event.key, do) in (("space", Do.GO_ON), ("backspace", Do.UNDO)):
            return True
        return bool(offer.key) and (event.character or "").lower() == offer.key

    def _key(self, offer: Offer) -> Key:
        do, name, label = offer.action.do, offer.key, offer.label
        if not name:
            name = "Space" if do is Do.GO_ON and not self.view.entry else "Enter"
            label = f"Send; on an empty line, {label.lower()}" if self.view.entry else label
        elif self.view.entry and do in _SPARE_KEYS:
            name = _KEY_NAMES.get(_SPARE_KEYS[do], _SPARE_KEYS[do].upper())
        return Key(name, label, f"screen.take({self._offers.index(offer)})", offer.detail)

    def _take(self, offer: Offer) -> None:
        action = offer.action
        if self._box and self.view.entry and not offer.key:
            action = Action(Do.TYPE, text=self._box.value)
        with self.app.reporting():
            lesson = self.sitting.act(action)
            if self._box and action.do in (Do.TYPE, Do.UNDO, Do.TEACH):
                self._box.clear()  # only now, so that a failed write costs no typing
            if lesson:
                self.app.push_screen(LessonScreen(lesson))
            elif not self.sitting.over:
                self.draw()
            elif len(self.app.screen_stack) > 1:
                self.dismiss()
            else:
                self.app.exit()

    def _draw_keys(self) -> None:
        view = self.view
        offers = [(offer.action.do, self._key(offer)) for offer in self._offers if offer.label]
        options = [offer.key for offer in view.offers if offer.action.do is Do.CHOOSE and not offer.label]
        main = [Key(f"1-{options[-1]}", "Choose", "")] if options else []
        self._choices.show([*main, *(key for do, key in offers if do not in _IN_FOOTER)])
        minor = [key for do, key in offers if do in _IN_FOOTER]
        if self.sheet.max_scroll_y:
            minor.insert(0, Key("↓" if view.total or view.entry else "Space", "More", "screen.turn_page(1)"))
        self.footer.show([*minor, HELP_KEY._replace(key="F1") if view.entry else HELP_KEY])

    def _draw_box(self) -> None:
        if self.view.entry and not self._box:
            from palace_tui.tui.widgets.answer_box import AnswerBox

            self._box = AnswerBox(self._press)
            self.frame.mount(self._box, before=self._choices)
            self.set_focus(self._box)
            # While the learner types, so that the first verdict is as quick as the rest.
            self.call_after_refresh(warm_up_judge, self.study.palace)
        if self._box:
            self._box.ask_for(self.view.entry)

    def _draw_plan(self) -> None:
        """A tall terminal has room for the plan, which names no object and no concept."""
        here = self.view.here
        wanted = self.has_class("-tall") and not self.small and here is not None and self.view.total > 0
        if wanted and not self._plan:
            self._plan = PlanView(self.app.drawing)
            self._plan.overlay = progress_overlay(self.study)
            self.mount(self._plan, before=self.frame)
        if self._plan:
            self._plan.display = wanted
            if wanted and here is not None:
                marks = marks_of(self.study.learner())
                room = self.study.palace.station(here).room
                self._plan.show(self._plan.overlay._replace(mark=marks, here=here, room=room))
