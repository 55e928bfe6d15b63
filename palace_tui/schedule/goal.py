"""How a goal stands, in figures and in words."""

from math import prod
from typing import NamedTuple

from palace_tui.model.days import when
from palace_tui.model.text import count
from palace_tui.schedule import plan
from palace_tui.schedule.learner import Learner

_LEAST_CHANCE = 0.1


class Outlook(NamedTuple):
    days_left: int
    stations_left: int
    """Those still unseen."""
    new_per_day: int
    reachable: bool
    """False if the pace is more than a day can hold, or a flawless walk is a long shot even with the plan."""
    is_the_day: bool
    expected_hitches: float
    """On the day, if the plan and the pace are kept."""
    chance_of_none: float


def outlook(learner: Learner) -> Outlook | None:
    if learner.goal is None:
        return None
    days_left, pace = learner.goal - learner.today, plan.pace(learner, learner.goal)
    risks = list(plan.risks(learner, learner.goal, pace))
    chance = prod((1 - risk for risk in risks), start=1.0)
    return Outlook(
        days_left=days_left,
        stations_left=pace.stations_left,
        new_per_day=pace.per_day,
        reachable=pace.per_day <= plan.MOST_NEW_PER_DAY and chance >= _LEAST_CHANCE,
        is_the_day=days_left == 0,
        expected_hitches=sum(risks, 0.0),
        chance_of_none=chance,
    )


def sentence(learner: Learner) -> str:
    """One line of at most 74 characters; empty without a goal."""
    ahead = outlook(learner)
    if ahead is None:
        return ""
    if ahead.is_the_day:
        return "Today is the day of your goal. Take the full walk before any review."
    goal = f"Goal {when(learner.today + ahead.days_left, learner.today)}"
    if ahead.new_per_day > plan.MOST_NEW_PER_DAY:
        return f"{goal} is out of reach: it needs {ahead.new_per_day:,} new a day."
    if not ahead.reachable:
        hitches = count(round(ahead.expected_hitches), "hitch", "hitches")
        return f"{goal} is out of reach: expect about {hitches}."
    chance = percent(ahead.chance_of_none)
    if ahead.stations_left:
        return f"{goal}: {ahead.new_per_day} new a day. Chance of no hitch: {chance}."
    return f"{goal}: keep to the plan. Chance of no hitch: {chance}."


def percent(chance: float) -> str:
    """An estimate is never a certainty, so it does not round to 100%."""
    return f"{min(chance, 0.99):.0%}"
