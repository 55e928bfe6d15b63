"""The state of a quiz. Only `engine.step` makes one from another."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from palace_tui.model.events import Answer, DrillReply, Entry, PlaceReply, QuestionReply, Reply
from palace_tui.model.palace import Palace, Question, Station
from palace_tui.model.progress import Depth, Grade
from palace_tui.model.verdict import Verdict
from palace_tui.model.view import Block

Subject = Literal["concept", "object"]


class Form(NamedTuple):
    """One way of asking."""

    name: str
    kind: type[Reply]
    """What a reply is recorded as. Only an Answer touches the schedule."""
    subject: Subject | None = None
    """What is asked for, where it can be typed and judged."""
    returns: bool = False
    """Whether a miss is a hitch, and comes back."""


RECALL = Form("recall", Answer, "concept", returns=True)
PLACE = Form("place", PlaceReply, "object", returns=True)
OPEN = Form("open", QuestionReply)
CHOICE = Form("choice", QuestionReply)
ORDER = Form("order", QuestionReply)
CONTRAST = Form("contrast", DrillReply, "concept")
WHERE = Form("where", DrillReply, "object")
NEIGHBOURS = Form("neighbours", DrillReply)


class Prompt(NamedTuple):
    form: Form
    station: Station
    after: Station | None = None
    """Where the learner is coming from."""
    run_in: int = 0
    """How many stations before this one to name."""
    question: Question | None = None
    options: tuple[str, ...] = ()


class Material(NamedTuple):
    """What a quiz knows of the palace and the learner, fixed when it starts."""

    palace: Palace
    judge: Callable[[Subject, int, str], Verdict]
    """Given a subject, a station's number and the typed text."""
    own_images: Mapping[int, str] = {}
    unseen: frozenset[int] = frozenset()
    met_today: frozenset[int] = frozenset()


class Outcome(NamedTuple):
    prompt: Prompt
    round: int
    grade: Grade | None
    """None where the station was taught instead of asked."""
    hinted: bool = False
    seconds: float = 0.0
    typed: str = ""
    verdict: Verdict | None = None

    @property
    def missed(self) -> bool:
        return self.grade == Grade.FUZZY

    @property
    def hitch(self) -> bool:
        return self.round == 0 and self.prompt.form.returns and (self.missed or self.hinted)


class Quiz(NamedTuple):
    title: str
    material: Material
    prompts: tuple[Prompt, ...]
    """Those of the present round. Round 0 is the first pass; the others are retries."""
    since: datetime
    """When the present prompt was first shown."""
    depth: Depth = Depth.QUICK
    typing: bool = False
    retries: int = 2
    opening: tuple[Block, ...] = ()
    round: int = 0
    position: int = 0
    revealed: bool = False
    hinted: bool = False
    typed: str = ""
    verdict: Verdict | None = None
    last: Outcome | None = None
    dwelling: bool = False
    """Whether `last` is still on show, with its verdict or its teaching."""
    before: "Quiz | None" = None
    """The quiz as it stood when `last` was asked. Undo returns to it."""

    @property
    def prompt(self) -> Prompt:
        return self.prompts[self.position]

    @property
    def exhausted(self) -> bool:
        return self.position >= len(self.prompts)

    @property
    def finished(self) -> bool:
        return self.exhausted and not self.dwelling

    def outcomes(self) -> list[Outcome]:
        return list(self.outcomes_backward())[::-1]

    def outcomes_backward(self) -> Iterator[Outcome]:
        quiz: Quiz | None = self
        while quiz is not None and quiz.last:
            yield quiz.last
            quiz = quiz.before


class Step(NamedTuple):
    quiz: Quiz
    entries: tuple[Entry, ...] = ()
    takes_back: bool = False
    """Whether the latest entries that still stand are undone first."""
