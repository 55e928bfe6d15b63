"""FSRS, the model of how a memory fades and how an answer changes it.

The fsrs library works out every real answer, in `MemoryModel.review`. This module is also the only place
where any of its formulas are written out. There are two, and both are tested against the library:

- The forgetting curve. The library offers no interval for a given stability, and no recall for part of a
  day. Importing it would also make an uncached `palace status` about a third slower.
- The forecast of a pass and a miss. A goal's plan needs a thousand of these, and through the library
  `palace status` would then take over half as long again.
"""

from datetime import UTC, datetime, timedelta
from math import exp
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

DEFAULT_RETENTION = 0.9
RETENTION_RANGE = (0.7, 0.99)
# fmt: off
DEFAULT_PARAMETERS = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)
# fmt: on

_DECAY_INDEX = 20  # of the parameter that shapes the forgetting curve
_RECALL_AT_STABILITY = 0.9
_LEAST_STABILITY = 0.001
_EASIEST, _HARDEST = 1.0, 10.0
_LONGEST_INTERVAL = 36_500  # days
# fsrs counts whole 24-hour blocks, so it is given one fixed instant per study day.
_EPOCH = datetime(2000, 1, 1, tzinfo=UTC)


class Memory(NamedTuple):
    stability: float
    """The days that it takes for the chance of a pass to fall to 90%."""
    difficulty: float
    """From 1 to 10. The higher it is, the less a pass adds to the stability."""


class Forecast(NamedTuple):
    """What an answer would do to a memory."""

    recall: float
    """The chance of a pass."""
    passed: Memory
    missed: Memory


class MemoryModel:
    """FSRS with one learner's retention and parameters."""

    def __init__(self, retention: float = DEFAULT_RETENTION, parameters: tuple[float, ...] = ()) -> None:
        self.retention = retention
        """A memory is due when the chance of a pass has fallen to this."""
        self.parameters = parameters
        """The parameters that were fitted to the learner, or an empty tuple for the defaults of FSRS."""
        self._weights = parameters or DEFAULT_PARAMETERS
        self._decay = self._weights[_DECAY_INDEX]
        self._factor: float = _RECALL_AT_STABILITY ** (-1 / self._decay) - 1
        self._interval_per_stability: float = 1 / self._factor * (retention ** (-1 / self._decay) - 1)
        self._scheduler: Scheduler | None = None

    # Real answers, through the library.

    def review(self, stability: float, difficulty: float, elapsed: int, grade: int) -> Memory:
        """Return the memory after an answer, `elapsed` days after the last. A new one has stability 0."""
        import fsrs  # slow to import, and reading a schedule does not need it

        if self._scheduler is None:
            # A walk's retries replace the learning steps. Fuzzing is random, so no replay would repeat it.
            self._scheduler = fsrs.Scheduler(
                self._weights, learning_steps=(), relearning_steps=(), enable_fuzzing=False
            )
        # A card is given an id because fsrs would otherwise sleep to make a unique one.
        if stability:
            card = fsrs.Card(1, fsrs.State.Review, None, stability, difficulty, _EPOCH, _EPOCH)
        else:
            card = fsrs.Card(1, due=_EPOCH)
        card, _ = self._scheduler.review_card(card, fsrs.Rating(grade), _EPOCH + timedelta(days=elapsed))
        assert card.stability is not None and card.difficulty is not None
        return Memory(card.stability, card.difficulty)

    # The forgetting curve.

    def recall(self, stability: float, elapsed: float) -> float:
        """Return the chance of a pass, `elapsed` days after the last counted answer."""
        chance: float = (1 + self._factor * max(elapsed, 0) / stability) ** -self._decay
        return chance

    def interval(self, stability: float) -> int:
        """Return the whole days from a counted answer until the memory is due."""
        days = round(stability * self._interval_per_stability)
        return min(max(days, 1), _LONGEST_INTERVAL)

    # Forecasts. `w` is the name that the formulas of FSRS-6 give the parameters.

    def forecast_first_pass(self) -> Memory:
        """Return the memory that a first answer of Got it would leave."""
        w = self._weights
        return Memory(w[2], _on_difficulty_scale(w[4] - exp(2 * w[5]) + 1))

    def forecast(self, memory: Memory, gap: int) -> Forecast:
        """Return what Got it and Fuzzy would each do, `gap` days (1 or more) after the last answer."""
        w = self._weights
        stability, difficulty = memory
        recall = self.recall(stability, gap)

        growth = exp(w[8]) * (11 - difficulty) * stability ** -w[9] * (exp((1 - recall) * w[10]) - 1)
        passed = Memory(stability * (1 + growth), self._eased(difficulty))

        after_miss = w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * exp((1 - recall) * w[14])
        most_after_miss = stability / exp(w[17] * w[18])
        harder = difficulty + (_HARDEST - difficulty) * 2 * w[6] / 9
        missed = Memory(max(min(after_miss, most_after_miss), _LEAST_STABILITY), self._eased(harder))
        return Forecast(recall, passed, missed)

    def _eased(self, difficulty: float) -> float:
        """Move a difficulty a little toward that of a first answer of Instant, as every answer does."""
        w = self._weights
        after_instant = w[4] - exp(3 * w[5]) + 1
        return _on_difficulty_scale(w[7] * after_instant + (1 - w[7]) * difficulty)


def _on_difficulty_scale(difficulty: float) -> float:
    return min(max(difficulty, _EASIEST), _HARDEST)
