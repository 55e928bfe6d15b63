"""The calibration machine. It differs from a walk's in holding all feedback until the end."""

import re
from datetime import datetime
from typing import NamedTuple

from palace_tui.model.events import Entry
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.text import one_line
from palace_tui.model.verdict import Verdict
from palace_tui.model.view import STOP, UNDO, Action, Block, Do, Offer, Role, View
from palace_tui.quiz import faces
from palace_tui.quiz.engine import entry_for, thinking_time
from palace_tui.quiz.state import CHOICE, ORDER, RECALL, Material, Outcome, Prompt

CONFIDENCES = ("Guessing", "Fairly sure", "Sure")


class Reply(NamedTuple):
    prompt: Prompt
    text: str
    verdict: Verdict
    seconds: float
    confidence: int = 0
    """From 1 to 3, once it has been given."""
    marked: bool | None = None
    """The learner's own ruling, which outranks the verdict."""

    @property
    def right(self) -> bool:
        return self.verdict.result == "right" if self.marked is None else self.marked

    @property
    def needs_marking(self) -> bool:
        """An open question always does; a typed concept does unless it was blank or judged right."""
        doubted = self.prompt.form == RECALL and bool(self.text) and not self.right
        return self.marked is None and (self.verdict.result == "unsure" or doubted)

    @property
    def entry(self) -> Entry | None:
        """None while nobody has ruled on it."""
        if self.marked is None and self.verdict.result == "unsure":
            return None
        grade = Grade.GOT_IT if self.right else Grade.FUZZY
        outcome = Outcome(self.prompt, 0, grade, False, self.seconds, self.text, self.verdict)
        return entry_for(outcome, Depth.QUICK, self.confidence)


class Calibration(NamedTuple):
    title: str
    material: Material
    prompts: tuple[Prompt, ...]
    since: datetime
    replies: tuple[Reply, ...] = ()
    pending: Reply | None = None
    """A reply that awaits its confidence."""
    fault: str = ""
    before: "Calibration | None" = None

    @property
    def marking(self) -> int | None:
        """The reply that the learner must rule on, once all are in."""
        if len(self.replies) < len(self.prompts):
            return None
        return next((index for index, reply in enumerate(self.replies) if reply.needs_marking), None)

    @property
    def finished(self) -> bool:
        return len(self.replies) == len(self.prompts) and self.marking is None


def step(test: Calibration, action: Action, now: datetime) -> Calibration:
    if action.do is Do.UNDO and test.before:
        return test.before._replace(since=now)
    if (index := test.marking) is not None:
        if action.do is not Do.GRADE:
            return test
        marked = test.replies[index]._replace(marked=action.number > Grade.FUZZY)
        # Answers are on show by now, so undo may take back a ruling but no reply.
        return test._replace(replies=(*test.replies[:index], marked, *test.replies[index + 1 :]), before=test)
    if test.pending and action.do is Do.CHOOSE:
        replies = (*test.replies, test.pending._replace(confidence=action.number))
        before = test.before if len(replies) < len(test.prompts) else None
        return test._replace(replies=replies, pending=None, since=now, before=before)
    if not test.pending and not test.finished and action.do in (Do.CHOOSE, Do.TYPE):
        return _reply(test._replace(fault=""), action, now)
    return test


def _reply(test: Calibration, action: Action, now: datetime) -> Calibration:
    prompt = test.prompts[len(test.replies)]
    text, question = one_line(action.text), prompt.question
    if question and prompt.form == CHOICE:
        text = prompt.options[action.number - 1]
        verdict = Verdict("right" if text == question.answer else "wrong")
    elif question and prompt.form == ORDER:
        order = _order(text, len(prompt.options))
        if text and not order:
            return test._replace(
                fault=f"Type each number from 1 to {len(prompt.options)} once, in your order."
            )
        steps = tuple(prompt.options[number - 1] for number in order)
        text, verdict = ", ".join(steps), Verdict("right" if steps == question.steps else "wrong")
    elif question:
        verdict = Verdict("unsure")
    else:
        verdict = test.material.judge("concept", prompt.station.number, text) if text else Verdict("wrong")
    asked = test._replace(pending=Reply(prompt, text, verdict, thinking_time(test.since, now)), before=test)
    passed_over = not text and verdict.result == "wrong"
    return step(asked, Action(Do.CHOOSE, 1), now) if passed_over else asked


def _order(text: str, steps: int) -> list[int]:
    numbers = [int(digits) for digits in re.findall(r"\d" if steps < 10 else r"\d{1,4}", text)]
    return numbers if sorted(numbers) == list(range(1, steps + 1)) else []


def view(test: Calibration) -> View:
    leave = (*([UNDO] if test.before else []), STOP)
    if (index := test.marking) is not None:
        return View(f"{test.title}: marking", _marking_blocks(test, test.replies[index]), (*_RULINGS, *leave))
    prompt = test.prompts[len(test.replies)]
    blocks = [*faces.front(prompt, typing=True), Block(Role.WARNING, test.fault)]
    entry, offers = (
        "",
        [Offer(str(key), "", Action(Do.CHOOSE, key)) for key in range(1, len(prompt.options) + 1)],
    )
    if test.pending:
        said = Block(Role.NOTE, test.pending.text and f"You said: {test.pending.text}")
        blocks = [
            *(block for block in blocks if block.role is not Role.ITEM),
            said,
            Block(Role.ASK, "How sure are you?"),
        ]
        offers = [Offer(str(key), label, Action(Do.CHOOSE, key)) for key, label in enumerate(CONFIDENCES, 1)]
    elif prompt.form != CHOICE:
        entry, blank = _ENTRIES[prompt.form.name]
        offers = [Offer("", blank, Action(Do.TYPE))]
    shown = tuple(block for block in blocks if block.text)
    return View(
        test.title, shown, (*offers, *leave), done=len(test.replies), total=len(test.prompts), entry=entry
    )


_ENTRIES = {
    "recall": ("The concept", "Pass"),
    "order": ("Recite it, then type the numbers in that order", "Pass"),
    "open": ("Your answer, in a few words", "Say it aloud instead"),
}
_RULINGS = (
    Offer("1", "I was wrong", Action(Do.GRADE, Grade.FUZZY)),
    Offer("3", "I was right", Action(Do.GRADE, Grade.GOT_IT)),
)


def _marking_blocks(test: Calibration, reply: Reply) -> tuple[Block, ...]:
    question = reply.prompt.question
    judged = " It was judged wrong." if reply.verdict.result == "wrong" else ""
    blocks = (
        faces.heading(reply.prompt.station),
        Block(Role.ASK, question.ask if question else ""),
        Block(Role.UNSURE, reply.text and f'You said "{reply.text}".{judged}'),
        *faces.back(reply.prompt, test.material),
    )
    return tuple(block for block in blocks if block.text)
