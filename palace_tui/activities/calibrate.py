"""A calibration at the workbench, and its report."""

from collections.abc import Iterator, Sequence

from palace_tui.activities.activity import Activity, Desk, Page
from palace_tui.activities.material import gather
from palace_tui.activities.questions import Questions
from palace_tui.activities.restudy import restudy_list, restudy_offers
from palace_tui.history.event_writer import new_id
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Calibrated, Entry, Event, Payload
from palace_tui.model.palace import Room
from palace_tui.model.text import in_sentence
from palace_tui.model.view import Action, Block, Role, View
from palace_tui.quiz import calibration
from palace_tui.quiz.calibration import CONFIDENCES, Calibration, Reply
from palace_tui.quiz.questions import calibration_prompts
from palace_tui.reports.calibrations import PASS_PERCENT, passes
from palace_tui.study.study import Study


def calibrate(desk: Desk, room: Room) -> Activity:
    study, questions = desk.study, Questions(desk.study)
    always = questions.in_room(room.id).calibration
    prompts = calibration_prompts(study.palace, room, always, questions.at, desk.random)
    if not prompts:
        raise PalaceError(f"{room.name} holds no concepts yet, so there is nothing to calibrate.")
    title = f"{room.calibration or 'Calibration'}: {in_sentence(room.name)}"
    opening = [*questions.faults, Block(Role.WAY, "At the workbench. You will hear how you did at the end.")]
    return Calibrating(study, room, Calibration(title, gather(study), tuple(prompts), study.now()), opening)


class Calibrating:
    parting = "Stopped. Your answers are kept, but only a whole calibration is scored."

    def __init__(self, study: Study, room: Room, test: Calibration, opening: Sequence[Block]) -> None:
        self._study, self._room, self._test, self._opening = study, room, test, opening
        self._run = new_id()
        self._recorded: dict[int, list[Event[Payload]]] = {}

    def view(self) -> View:
        view = calibration.view(self._test)
        return (
            view
            if self._test.replies or self._test.pending
            else view._replace(blocks=(*self._opening, *view.blocks))
        )

    def act(self, action: Action) -> Activity:
        after = calibration.step(self._test, action, self._study.now())
        self._record(after)
        self._test = after
        return _report(self._study, self._room, after) if after.finished else self

    def _record(self, after: Calibration) -> None:
        """One step adds, changes or takes back at most one reply."""
        old, new = (dict(enumerate(test.replies)) for test in (self._test, after))
        for index in (index for index in old | new if old.get(index) != new.get(index)):
            entries = [entry] if index in new and (entry := new[index].entry) else []
            if after.finished:
                entries.append(Entry(_score(self._room, after.replies)))
            self._recorded[index] = self._study.record(entries, self._run, undo=self._recorded.get(index, ()))


def _score(room: Room, replies: Sequence[Reply]) -> Calibrated:
    sure_and_wrong = sum(reply.confidence == len(CONFIDENCES) and not reply.right for reply in replies)
    right = sum(reply.right for reply in replies)
    return Calibrated(room.id, right, len(replies), sure_and_wrong)


def _report(study: Study, room: Room, test: Calibration) -> Activity:
    right, asked = sum(reply.right for reply in test.replies), len(test.replies)
    misses = sorted((reply for reply in test.replies if not reply.right), key=lambda reply: -reply.confidence)
    numbers = list(dict.fromkeys(reply.prompt.station.number for reply in misses))
    blocks = [
        Block(Role.HEADING, f"{right} of {asked} right ({100 * right // asked}%)."),
        Block(Role.RIGHT, f"✓ {room.name} is ticked off on the schematic.")
        if passes(right, asked)
        else Block(
            Role.TEXT, f"{PASS_PERCENT}% ticks the room off. Nothing is locked: sit it again when you like."
        ),
        *_by_confidence(test.replies),
        *restudy_list(study.palace, numbers),
        *(block for reply in misses for block in _miss(reply)),
    ]
    return Page(test.title, blocks, offers=restudy_offers(numbers))


def _by_confidence(replies: Sequence[Reply]) -> Iterator[Block]:
    for level, label in reversed(list(enumerate(CONFIDENCES, 1))):
        if given := [reply.right for reply in replies if reply.confidence == level]:
            yield Block(Role.ITEM, f"{label}: {sum(given)} of {len(given)} right")


def _miss(reply: Reply) -> Iterator[Block]:
    station, question = reply.prompt.station, reply.prompt.question
    lead = "Sure and wrong" if reply.confidence == len(CONFIDENCES) else "Missed"
    yield Block(Role.WRONG, f"{lead} at {station.number}: {question.ask if question else station.object}")
    answer = ", ".join(question.steps) or question.answer if question else station.concept
    lines = [reply.text and f"You said: {reply.text}", f"Answer: {answer}", question.why if question else ""]
    yield Block(Role.TEXT, "\n".join(filter(None, lines)))
