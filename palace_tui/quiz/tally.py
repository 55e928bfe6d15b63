"""The figures of a finished quiz."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from palace_tui.model.text import in_sentence, with_stop
from palace_tui.quiz.state import FACT, PLACE, RECALL, Outcome, Quiz


class Tally(NamedTuple):
    """Each list holds station numbers, in the order that they were first asked."""

    stations: list[int]
    hitches: list[int]
    lost_places: list[int]
    lost_concepts: list[int]
    taught: list[int]
    clean_run: int
    """The most stations in a row without a hitch."""
    seconds: float
    facts: int
    """How many facts were answered. They count toward none of the figures on stations."""
    missed_facts: list[Outcome]


def tally(outcomes: Sequence[Outcome]) -> Tally:
    first_pass = [
        outcome for outcome in outcomes if outcome.round == 0 and outcome.prompt.form in (PLACE, RECALL)
    ]
    facts = [outcome for outcome in outcomes if outcome.round == 0 and outcome.prompt.form == FACT]
    hitched = [outcome for outcome in first_pass if outcome.is_hitch]
    stations, hitches = stations_of(first_pass), stations_of(hitched)
    taught = stations_of(outcome for outcome in first_pass if outcome.was_taught)
    return Tally(
        stations=stations,
        hitches=hitches,
        lost_places=stations_of(outcome for outcome in hitched if outcome.prompt.form == PLACE),
        lost_concepts=stations_of(outcome for outcome in hitched if outcome.prompt.form == RECALL),
        taught=taught,
        clean_run=_longest_run(stations, broken_by={*hitches, *taught}),
        seconds=sum(outcome.seconds for outcome in outcomes),
        facts=sum(1 for outcome in facts if outcome.grade),
        missed_facts=[outcome for outcome in facts if outcome.is_hitch],
    )


def stations_of(outcomes: Iterable[Outcome]) -> list[int]:
    """Return the number of each station that was asked, once each and in order."""
    return list(dict.fromkeys(outcome.prompt.station.number for outcome in outcomes))


def _longest_run(stations: Sequence[int], broken_by: Collection[int]) -> int:
    run = longest = 0
    for number in stations:
        run = 0 if number in broken_by else run + 1
        longest = max(longest, run)
    return longest


def mix_up_sentences(quiz: Quiz) -> tuple[str, ...]:
    sentences = []
    for outcome in quiz.outcomes():
        if outcome.missed and outcome.verdict and outcome.verdict.confused_with is not None:
            asked, meant = outcome.prompt.station, quiz.material.palace.station(outcome.verdict.confused_with)
            sentences.append(
                with_stop(
                    f"At {asked.number} you were thinking of {meant.number}, {in_sentence(meant.object)}"
                )
            )
    return tuple(dict.fromkeys(sentences))
