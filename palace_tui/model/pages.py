"""The kinds of page that an activity can show.

A page says what there is to tell, in fields and whole sentences. It never names a key or a colour: each front
end has its own renderer for each kind. A text that is empty is left out.
"""

from typing import Literal, NamedTuple

from palace_tui.model.palace import Station
from palace_tui.model.progress import State
from palace_tui.model.verdict import Stretch


def station_heading(station: Station) -> str:
    return f"{station.number}  {station.object}"


# Parts that several pages share.


class Meaning(NamedTuple):
    """What a station stands for."""

    concept: str
    own_image: str = ""
    image: str = ""
    differences: tuple[Stretch, ...] = ()
    """How a typed passage differs from the concept. They are shown in its place."""
    gist: str = ""

    @property
    def own_image_sentence(self) -> str:
        return f"Your image: {self.own_image}" if self.own_image else ""


class Explanation(NamedTuple):
    """The answer to one of a station's questions."""

    answer: str
    steps: tuple[str, ...]
    why: str
    was_chosen: bool
    """Whether the answer was one of several options, and so is a few words and not a paragraph."""


class Places(NamedTuple):
    """The answer to a question about the route: the objects that were asked for."""

    objects: tuple[str, ...]


class FactAnswer(NamedTuple):
    text: str


Solution = Meaning | Explanation | Places | FactAnswer


Result = Literal["right", "unsure", "wrong"]


class Feedback(NamedTuple):
    """What the judge made of a typed or chosen answer."""

    result: Result
    sentence: str


class Hitch(NamedTuple):
    """A station that was missed at the first try. It is shown as its number."""

    number: int

    def __str__(self) -> str:
        return str(self.number)


class RoomRow(NamedTuple):
    """A room's name, and a mark for each of its stations."""

    room: str
    marks: tuple[str | Hitch, ...]


# A question, and what follows it.


class Length(NamedTuple):
    """The size of a passage that may be typed on several lines, which tells when it has all been typed."""

    lines: int
    """How many lines of verse it has. Prose has 1, however it is wrapped."""
    enough_letters: int
    widest_line: int
    """A first line of more characters than this is the whole answer."""


class Wanted(NamedTuple):
    """What a question asks of which station, for a front end that must know what to listen for."""

    number: int
    subject: Literal["concept", "object", "both", "answer"] | None
    """An "answer" is a fact's. None is for a question with options, or one that no judge could mark."""


class Asking(NamedTuple):
    """A question that waits for its answer. It never holds that answer, so no front end can give it away."""

    heading: str
    ask: str
    options: tuple[str, ...] = ()
    hint: str = ""
    note: str = ""
    way: tuple[str, ...] = ()
    """Sentences that lead the learner to this station."""
    is_first_lesson: bool = False
    """Whether the learner has reached no lesson yet, and should be offered teaching."""
    still_fuzzy: int | None = None
    """A station that was just given up on, whose lesson should be offered."""
    fault: str = ""
    """Why the last reply could not be taken."""
    are_steps: bool = False
    """Whether the options are to be put in order, and not chosen from."""
    cue: str = ""
    """The line before the passage that is asked for."""
    length: Length | None = None
    typed_so_far: tuple[str, ...] = ()
    wanted: Wanted | None = None
    """Set if the question can be answered aloud."""


class Revealed(NamedTuple):
    """A question with its answer."""

    heading: str
    ask: str
    hint: str
    way: str
    feedback: Feedback | None
    solution: Solution


class HowSure(NamedTuple):
    """A calibration asks this after each reply."""

    heading: str
    ask: str
    reply: str

    @property
    def reply_sentence(self) -> str:
        return f"You said: {self.reply}" if self.reply else ""

    @property
    def prompt(self) -> str:
        return "How sure are you?"


class Marking(NamedTuple):
    """A reply that the learner must rule on, beside the right answer."""

    heading: str
    ask: str
    doubt: str
    solution: Solution


class Reciting(NamedTuple):
    """A recital in progress."""

    ask: str
    lines: tuple[str, ...]


# Results.


class ResultRow(NamedTuple):
    """One entry in the list on a page of results: how a station or a question went."""

    number: int | None
    """The station, if the entry is about one."""
    name: str
    result: Result
    remark: str
    """A word or two on how it went, if there is more to say than the result."""
    ask: str = ""
    reply: str = ""
    solution: Solution | None = None
    advice: str = ""


class Celebration(NamedTuple):
    banner: str
    text: str


class Summary(NamedTuple):
    """The end of a walk or a review."""

    headline: str
    celebration: Celebration | None
    route: tuple[RoomRow, ...]
    pace: str
    mix_ups: tuple[str, ...]
    lost_places: str
    missed: tuple[Station, ...]
    slipping: int | None
    """A station that keeps being missed, for which a new image should be offered."""
    outlook: str
    rows: tuple[ResultRow, ...]
    missed_facts: tuple[str, ...] = ()


class DrillPlan(NamedTuple):
    """The mix-ups that a drill starts from. Each row asks about one, and gives its remedy as advice."""

    headline: str
    rows: tuple[ResultRow, ...]


class DrillResult(NamedTuple):
    headline: str
    missed: tuple[Station, ...]
    note: str
    rows: tuple[ResultRow, ...]


class Miss(NamedTuple):
    """A question that was missed in a calibration."""

    question: str
    explanation: str


class CalibrationResult(NamedTuple):
    headline: str
    passed: bool
    outcome: str
    by_confidence: tuple[str, ...]
    missed: tuple[Station, ...]
    misses: tuple[Miss, ...]
    rows: tuple[ResultRow, ...]


class RecitalLine(NamedTuple):
    mark: str
    text: str
    differences: tuple[Stretch, ...] = ()


class RecitalResult(NamedTuple):
    headline: str
    lines: tuple[RecitalLine, ...]
    rows: tuple[ResultRow, ...]


Results = Summary | DrillPlan | DrillResult | CalibrationResult | RecitalResult
"""The pages that have a list of `rows`. Their other fields tell the same in sentences, for line mode."""


# Stations and their lessons.


class Lesson(NamedTuple):
    heading: str
    meaning: Meaning
    markdown: str
    fault: str
    """Why the lesson's text could not be read."""
    links: tuple[str, ...]
    cue: str = ""
    number: int = 0
    lab: str = ""
    """The name of its lab, if it has one."""


class LessonDone(NamedTuple):
    heading: str
    text: str
    schedule: str


class FactRow(NamedTuple):
    """One of a station's facts, and how it stands."""

    ask: str
    answer: str
    state: State
    standing: str
    """Its state in a few words, or that it is set aside."""


class StationDetails(NamedTuple):
    heading: str
    meaning: Meaning
    schedule: str
    links: tuple[str, ...]
    facts: tuple[FactRow, ...] = ()


class StationGlance(NamedTuple):
    """A station as it is seen from within its room: everything but what it stands for."""

    heading: str
    schedule: str
    surroundings: str
    way_on: str
    own_sentence: str
    weak_points: str = ""


class Contrasted(NamedTuple):
    """One of two stations that get mixed up."""

    picture: str
    name: str
    image: str


class SideBySide(NamedTuple):
    left: Contrasted
    right: Contrasted
    ask: str

    @property
    def rows(self) -> list[tuple[str, str]]:
        """The two pictures, the two names and the two images, less any pair that is empty."""
        return [pair for pair in zip(self.left, self.right, strict=True) if any(pair)]


class RoomRecap(NamedTuple):
    """Every station of a room, in one breath."""

    heading: str
    stations: tuple[Station, ...]


# Asking for the learner's own words.


class SentenceRequest(NamedTuple):
    heading: str
    earlier: str
    ask: str


class ImageRequest(NamedTuple):
    heading: str
    meaning: Meaning
    ask: str


# Between activities.


class ReturnPlan(NamedTuple):
    """How a backlog will be cleared after a long absence."""

    heading: str
    rooms: tuple[RoomRow, ...]
    text: str
    ask: str


class Notice(NamedTuple):
    """A few sentences to read before going on."""

    heading: str = ""
    text: str = ""
    bullets: tuple[str, ...] = ()
    way: str = ""
    ask: str = ""
    ask_with_scene: str = ""
    """What is asked in its place, if a scene shows above it."""


Page = (
    Asking
    | Revealed
    | HowSure
    | Marking
    | Reciting
    | Results
    | Lesson
    | LessonDone
    | StationDetails
    | StationGlance
    | SideBySide
    | RoomRecap
    | SentenceRequest
    | ImageRequest
    | ReturnPlan
    | Notice
)
