"""Re-entry after a long absence: your sentences, a warm-up, the plan, then the weakest room."""

from collections import defaultdict
from math import ceil

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page
from palace_tui.activities.agenda import daily_share
from palace_tui.activities.material import new_quiz
from palace_tui.activities.overlay import station_mark
from palace_tui.activities.review import review_of
from palace_tui.activities.run import Run
from palace_tui.model.events import RoomSentence
from palace_tui.model.progress import Depth
from palace_tui.model.text import count, in_sentence
from palace_tui.model.view import Block, Role
from palace_tui.quiz.state import RECALL, Prompt
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import most_urgent, todays_review
from palace_tui.study import notes

_TITLE = "Welcome back"
_WARM_UP = 2
_MOST_SHOWN = 30


def coming_back(desk: Desk, days_away: int) -> Activity:
    study = desk.study
    own = notes.by_room(study, RoomSentence)
    lesson = study.learner().lesson
    reached = [room for room in study.palace.rooms if room.id in own or 0 < room.numbers[0] <= lesson]
    blocks = [Block(Role.TEXT, f"It has been {count(days_away, 'day')}. Everything is where you left it.")]
    for room in reached[-_MOST_SHOWN:]:
        gist = own.get(room.id) or room.subject
        blocks.append(Block(Role.ITEM, f"•  {room.name}: {gist}" if gist else f"•  {room.name}"))
    return Page(_TITLE, blocks, [Next("", "Warm up", lambda: _warm_up(desk))])


def _warm_up(desk: Desk) -> Activity:
    learner = desk.study.learner()
    known = [
        (-(learner.recall(progress, learner.today) or 0), station)
        for station, progress in learner.concepts()
        if progress.seen
    ]
    best = sorted(station for _, station in sorted(known)[:_WARM_UP])
    opening = [Block(Role.NOTE, "First, the ones that you know best.")]
    quiz = new_quiz(
        desk._replace(depth=Depth.QUICK), "Warm-up", [Prompt(RECALL, station) for station in best], opening
    )
    return Run(desk.study, "warm-up", quiz, lambda *_: _plan(desk))


def _plan(desk: Desk) -> Activity:
    learner = desk.study.learner()
    palace, waiting = learner.palace, todays_review(learner)
    by_room = defaultdict(list)
    for number in waiting:
        by_room[palace.station(number).room].append(number)
    if not by_room:
        return Page(_TITLE, [Block(Role.TEXT, "Nothing else is waiting.")], [DONE])
    weakest = palace.find_room(min(by_room, key=lambda room: _mean_recall(learner, by_room[room])))
    share = daily_share(len(waiting))
    first_step = most_urgent(learner, by_room[weakest.id], share)
    days = 1 + ceil((len(waiting) - len(first_step)) / share)
    spread = (
        f"Spread over about {days} days, they will be back"
        if days > 1
        else "One short review brings them back"
    )
    blocks = [Block(Role.HEADING, "The plan")]
    for room in [room for room in palace.rooms if room.id in by_room][:_MOST_SHOWN]:
        marks = " ".join(station_mark(learner, number)[0] for number in room.numbers[:_MOST_SHOWN])
        blocks.append(Block(Role.ROUTE, f"{room.name}\t{marks}"))
    blocks += [
        Block(Role.TEXT, f"Waiting: {count(len(waiting), 'station')}. {spread}."),
        Block(Role.ASK, f"First, only {in_sentence(weakest.name)}: {count(len(first_step), 'station')}."),
    ]
    return Page(_TITLE, blocks, [Next("", "Start", lambda: review_of(desk, first_step))])


def _mean_recall(learner: Learner, numbers: list[int]) -> float:
    """A room of unseen stations has lost nothing, so it comes last."""
    chances = [learner.recall(learner.concept(number), learner.today) for number in numbers]
    return sum(1.0 if chance is None else chance for chance in chances) / len(chances)
