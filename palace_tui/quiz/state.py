"""The state of a quiz. Only `quiz.engine` makes one state from another."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from enum import Enum, auto
from typing import Literal, NamedTuple

from palace_tui.model.events import Answer, DrillReply, Entry, FactReply, PlaceReply, QuestionReply, Reply
from palace_tui.model.palace import Fact, Palace, Question, Station
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.verdict import Verdict

Subject = Literal["concept", "object"]


class Form(NamedTuple):
    """One way of asking."""

    name: str
    recorded_as: type[Reply]
    subject: Subject | Literal["answer"] | None = None
    """What is asked for, if it is something that can be typed and judged."""
    is_retried: bool = False
    """Whether a miss is a hitch, and comes back at the end."""


RECALL = Form("recall", Answer, "concept", is_retried=True)
PLACE = Form("place", PlaceReply, "object", is_retried=True)
FACT = Form("fact", FactReply, "answer", is_retried=True)
OPEN = Form("open", QuestionReply)
CHOICE = Form("choice", QuestionReply)
ORDER = Form("order", QuestionReply)
CONTRAST = Form("contrast", DrillReply, "concept")
WHERE = Form("where", DrillReply, "object")
NEIGHBOURS = Form("neighbours", DrillReply)

JOINT = "joint"
"""What both replies to a joint question are recorded with, in place of a form's name."""


class Prompt(NamedTuple):
    form: Form
    station: Station
    came_from: Station | None = None
    stations_passed: int = 0
    """How many of the stations before this one to name on the way to it."""
    question: Question | None = None
    options: tuple[str, ...] = ()
    is_joint: bool = False
    """Whether the way is asked together with the concept, from the station before."""
    fact_position: int | None = None

    @property
    def asks_object(self) -> bool:
        return self.form.subject == "object"

    @property
    def hides_object(self) -> bool:
        return self.asks_object or self.is_joint

    @property
    def fact(self) -> Fact | None:
        return None if self.fact_position is None else self.station.facts[self.fact_position]

    @property
    def ask(self) -> str:
        """The wording of its fact or its question, if it has one."""
        asked = self.fact or self.question
        return asked.ask if asked else ""

    def way_alone(self) -> "Prompt":
        return Prompt(PLACE, self.station, self.came_from)

    def concept_alone(self) -> "Prompt":
        return Prompt(RECALL, self.station)


class Material(NamedTuple):
    """What a quiz knows of the palace and the learner. It is fixed when the quiz starts."""

    palace: Palace
    judge: Callable[[Subject, int, str], Verdict]
    """Takes a subject, a station's number and the typed text."""
    judge_fact: Callable[[Fact, str], Verdict]
    own_images: Mapping[int, str] = {}
    unseen: frozenset[int] = frozenset()
    answered_today: frozenset[int] = frozenset()


class Opening(NamedTuple):
    """What is said with the first question."""

    warnings: tuple[str, ...] = ()
    note: str = ""
    scenery: str = ""
    is_first_lesson: bool = False


class Outcome(NamedTuple):
    """How one prompt ended."""

    prompt: Prompt
    round: int
    grade: Grade | None
    """None if the station was taught instead of asked, or the fact was set aside."""
    hinted: bool = False
    seconds: float = 0.0
    typed: str = ""
    verdict: Verdict | None = None

    @property
    def missed(self) -> bool:
        return self.grade == Grade.FUZZY

    @property
    def was_taught(self) -> bool:
        return self.grade is None and self.prompt.form == RECALL

    @property
    def is_hitch(self) -> bool:
        return self.round == 0 and self.prompt.form.is_retried and (self.missed or self.hinted)


class Phase(Enum):
    ASKING = auto()
    """The question waits for a reveal, a typed answer or a chosen option."""
    GRADING = auto()
    """The answer is on show, and waits for the learner's grade."""
    JUDGED = auto()
    """A sure verdict has been recorded and is still on show. The learner may override it."""
    TAUGHT = auto()
    """The learner asked to be taught the station, and its meaning is still on show."""
    FINISHED = auto()


class Quiz(NamedTuple):
    title: str
    material: Material
    prompts: tuple[Prompt, ...]
    """The prompts of the present round. Round 0 is the first pass, and the others are retries."""
    asked_at: datetime
    """When the present prompt was first shown."""
    depth: Depth = Depth.QUICK
    typing: bool = False
    retries: int = 2
    opening: Opening = Opening()
    gives_cues: bool = True
    """Whether a passage is asked with the line before it."""
    afterwards: tuple[Prompt, ...] = ()
    """What is asked once the retries are over. It has a first pass and retries of its own."""
    brings_facts_back: bool = False
    """Whether a missed question makes its station's facts due the next day."""
    phase: Phase = Phase.ASKING
    round: int = 0
    position: int = 0
    hinted: bool = False
    typed: str = ""
    verdict: Verdict | None = None
    was_spoken: bool = False
    """Whether `typed` is what a recogniser heard."""
    last: Outcome | None = None
    before: "Quiz | None" = None
    """The quiz as it stood when `last` was asked. Undo returns to it."""

    @property
    def prompt(self) -> Prompt:
        return self.prompts[self.position]

    @property
    def on_show(self) -> "Quiz":
        """The state whose prompt the learner sees. After a verdict or a teaching, this one has moved on."""
        return self.before if self.before and self.phase in (Phase.JUDGED, Phase.TAUGHT) else self

    @property
    def all_answered(self) -> bool:
        """Whether no prompt is left. The last verdict may still be on show."""
        return self.position >= len(self.prompts)

    @property
    def takes_text(self) -> bool:
        return self.typing and self.prompt.form.subject is not None

    @property
    def can_teach(self) -> bool:
        is_unseen = self.prompt.station.number in self.material.unseen
        return self.round == 0 and self.prompt.form == RECALL and is_unseen

    @property
    def can_overrule_miss(self) -> bool:
        """Whether the last outcome was a miss, and nothing has been shown since but a question."""
        is_fresh = self.phase in (Phase.ASKING, Phase.FINISHED) and not self.hinted
        return is_fresh and self.last is not None and self.last.missed and not self.last.prompt.options

    def outcomes(self) -> list[Outcome]:
        return list(self.latest_outcomes())[::-1]

    def latest_outcomes(self) -> Iterator[Outcome]:
        """Yield the outcomes so far, newest first."""
        quiz: Quiz | None = self
        while quiz is not None and quiz.last:
            yield quiz.last
            quiz = quiz.before


class Transition(NamedTuple):
    """The result of an action: the next state, and what must be on disk before that shows."""

    quiz: Quiz
    entries: tuple[Entry, ...] = ()
    undoes_last: bool = False
    """Whether the entries of the last outcome are undone first."""
