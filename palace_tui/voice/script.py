"""The words that are said for each view. Speech cannot be skimmed, so they are few."""

import re
from collections.abc import Iterable

from palace_tui.activities.station import object_and_concept
from palace_tui.model import pages
from palace_tui.model.palace import Palace
from palace_tui.model.text import count
from palace_tui.model.view import View
from palace_tui.voice.choosing import nameable_offers

_MOST_WORDS_REPEATED = 8
_MOST_CHOICES_NAMED = 3
_BLANKED_WORD = re.compile(r"(\w?)_+")


class Script:
    """Remembers what it has said, so as not to repeat a title, a room or an instruction at every station."""

    def __init__(self) -> None:
        self._title = ""
        self._room = ""
        self._instructions: set[str] = set()
        self._last_wanted: pages.Wanted | None = None

    def question(self, view: View, page: pages.Asking, palace: Palace) -> str:
        """Say where the learner is, as far as that has changed, and ask."""
        title = view.title.removesuffix(" (practice)").removesuffix(": once more")
        room = palace.room_of(view.here).name if view.here is not None else ""
        is_new_room = room != self._room and room.casefold() not in " ".join([title, *page.way]).casefold()
        leading_there = [
            title if title != self._title else "",
            *view.warnings,
            page.note,
            room if is_new_room else "",
            *(() if self._is_next_door(page, palace) else page.way),
        ]
        asking = self._in_short(page, palace)
        self._title, self._room, self._last_wanted = title, room, page.wanted
        self._instructions.add(page.ask)
        return sentences([*leading_there, asking, hint(page)])

    def _is_next_door(self, page: pages.Asking, palace: Palace) -> bool:
        """Return whether the station before, in the same room, was just asked, and so need not be passed."""
        last, wanted = self._last_wanted, page.wanted
        if not last or not wanted or wanted.number != last.number + 1 or wanted.number <= palace.start:
            return False
        return palace.station(last.number).room == palace.station(wanted.number).room

    def _in_short(self, page: pages.Asking, palace: Palace) -> str:
        wanted, last = page.wanted, self._last_wanted
        assert wanted
        if last and last.number == wanted.number and wanted.subject == "answer":
            return page.ask
        if page.ask not in self._instructions:
            return whole_question(page)
        if last == pages.Wanted(wanted.number, "object") and wanted.subject == "concept":
            return "And its concept?"
        if wanted.subject == "concept":
            return sentences([palace.station(wanted.number).object, page.cue])
        if wanted.subject == "both":
            return sentences([page.heading, page.cue, "What comes next?"])
        return whole_question(page)


def whole_question(page: pages.Asking) -> str:
    options = [f"{number}: {option}" for number, option in enumerate(page.options, 1)]
    return sentences([_without_number(page.heading), page.cue, page.ask, *options])


def hint(page: pages.Asking) -> str:
    """Return the question's hint. Blanks cannot be said, so their first letters are."""
    blanks = _BLANKED_WORD.findall(page.hint)
    has_only_blanks = not re.search(r"\w", _BLANKED_WORD.sub("", page.hint.removeprefix("Hint:")))
    if not blanks or not has_only_blanks:
        return sentences([page.hint])
    letters = ". ".join(letter.upper() for letter in blanks if letter)
    return sentences([count(len(blanks), "word"), f"Starting with: {letters}" if letters else ""])


def new_hint(before: pages.Page, page: pages.Page) -> str:
    """Return the page's hint, if that is all that it adds to the page before."""
    return hint(page) if isinstance(page, pages.Asking) and before == page._replace(hint="") else ""


def answer_in_brief(solution: pages.Solution) -> str:
    """Return enough of an answer for the learner to notice a mishearing."""
    return sentences([" ".join(answer(solution).split()[:_MOST_WORDS_REPEATED])])


def answer(solution: pages.Solution) -> str:
    match solution:
        case pages.Meaning():
            return sentences(solution.concept.splitlines())
        case pages.Places():
            return sentences(map(_without_number, solution.objects))
        case pages.FactAnswer():
            return sentences([solution.text])
        case pages.Explanation():
            return sentences([solution.answer, *solution.steps])


def reminder(solution: pages.Solution) -> str:
    """Return what follows the answer after a miss: its image, or the reason for it."""
    if isinstance(solution, pages.Meaning):
        return sentences([solution.own_image or solution.image])
    return sentences([solution.why]) if isinstance(solution, pages.Explanation) else ""


def other_page(view: View) -> str:
    """Return the words for a page that is no question of a quiz, and no answer to one."""
    return sentences([*view.warnings, *_other_page(view)])


def _other_page(view: View) -> list[str]:
    match page := view.page:
        case pages.Summary():
            praise = page.celebration.text if page.celebration else ""
            return [page.headline, praise, *page.mix_ups, page.outlook]
        case pages.CalibrationResult() | pages.DrillPlan() | pages.DrillResult() | pages.RecitalResult():
            return [page.headline]
        case pages.Lesson():
            meaning = page.meaning
            station = [_without_number(page.heading), answer(meaning), meaning.gist, reminder(meaning)]
            return [view.title, *station]
        case pages.LessonDone():
            return [view.title, page.schedule]
        case pages.RoomRecap():
            return [page.heading, *map(object_and_concept, page.stations)]
        case pages.ReturnPlan():
            return [page.text, page.ask]
        case pages.Notice():
            return [view.title, page.heading, page.text, *page.bullets, page.way, page.ask]
        case pages.Asking():
            return [whole_question(page)]
        case pages.HowSure():
            return [page.prompt]
        case pages.Marking():
            return [_without_number(page.heading), page.ask, page.doubt, answer(page.solution)]
        case pages.Reciting() | pages.SentenceRequest() | pages.ImageRequest() | pages.SideBySide():
            return [page.ask]
    return [view.title]


def how_to_go_on(view: View) -> str:
    if view.is_typed_question:
        return "This one is typed."
    choices = [offer.label for offer in nameable_offers(view) if offer.is_listed and not offer.is_default]
    if view.is_the_end:
        return f"That is all for now. Say {', or '.join(['stop', *choices[:_MOST_CHOICES_NAMED]])}."
    if view.default:
        what_follows = "" if view.default.label == "Go on" else f"Next: {view.default.label}."
        return f"{what_follows} Say go on, or stop."
    return f"Say {', or '.join(choices)}." if choices else ""


def sentences(texts: Iterable[str]) -> str:
    """Join the texts that are not empty, each with a stop at its end, so that the voice pauses there."""
    return " ".join(text if text[-1] in ".!?:;,…" else f"{text}." for text in map(str.strip, texts) if text)


def _without_number(heading: str) -> str:
    """A station's number is no part of the memory, and it would be said at every question."""
    return re.sub(r"^\d+  ", "", heading)
