"""What each page of the stats screen holds, apart from Recall, which shows the plan."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from palace_tui.activities.stats_report import Stats
from palace_tui.model.days import Day
from palace_tui.reports.calibrations import PASS_PERCENT, describe_each_room, describe_scores
from palace_tui.reports.station import Curve
from palace_tui.reports.walks import Walk
from palace_tui.reports.workload import describe_load
from palace_tui.tui.stats.plot import BAD, GOOD, LINE, MAIN, SECOND, Bar, Bars, Chart, Percentages, Series
from palace_tui.tui.widgets.prose import Items, Paragraph, Section

_DAYS_PLOTTED = 120
_DAYS_PLOTTED_AT_FIRST = 20  # A short history gets fewer and wider bars.
_WEEKS_PLOTTED = 52
_HALF_A_WEEK = 3
_MINUTES_SHOWN_FROM_SECONDS = 180
_CURVE_POINTS = 400
_POINTS_PER_DOT = 3
_LONGEST_LIST = 100


class DailyAnswers(NamedTuple):
    """What a calendar shows."""

    answers: Mapping[Day, int]
    last_day: Day


class Page(NamedTuple):
    title: str
    sentences: Sequence[str]
    """The first is the headline."""
    charts: Sequence[Chart] = ()
    details: Sequence[Section] = ()
    calendar: DailyAnswers | None = None


def days_page(stats: Stats, last_day: Day) -> Page:
    today, answers = stats.learner.today, stats.days.answers
    page = Page("Days studied", stats.days.describe(today))
    if not answers:
        return page
    first_day = last_day - _DAYS_PLOTTED_AT_FIRST
    if min(answers) < first_day:
        first_day = last_day - _DAYS_PLOTTED
    bars = [Bar(day, answers[day]) for day in range(first_day, last_day + 1)]
    return page._replace(
        charts=[Bars("Answers a day", bars, today)], calendar=DailyAnswers(answers, last_day)
    )


def load_page(stats: Stats) -> Page:
    today = stats.learner.today
    page = Page("Coming load", describe_load(stats.load, today))
    if not any(stats.load):
        return page
    bars = [Bar(day, stations) for day, stations in enumerate(stats.load, today)]
    return page._replace(charts=[Bars("Stations to review", bars, today, looks_ahead=True)])


def retention_page(stats: Stats) -> Page:
    retention, learner = stats.retention, stats.learner
    page = Page("Retention, week by week", retention.describe())
    weeks = sorted(retention.weeks.items())[-_WEEKS_PLOTTED:]
    if not weeks:
        return page
    real = [(monday, 100 * sample.real) for monday, sample in weeks]
    predicted = [(monday, 100 * sample.predicted) for monday, sample in weeks]
    if len(weeks) == 1:  # A line needs two ends.
        monday, value = predicted[0]
        predicted.append((monday + _HALF_A_WEEK, value))
    mondays = [monday for monday, _ in weeks]
    chart = Percentages(
        series=[Series("predicted", predicted, LINE, SECOND), Series("real", real, "●", MAIN)],
        first_day=mondays[0] - _HALF_A_WEEK,
        last_day=mondays[-1] + _HALF_A_WEEK + 1,
        today=learner.today,
        day_with_tick=mondays[-1],
        target=100 * learner.model.retention,
    )
    return page._replace(charts=[chart], details=_paragraphs(retention.describe_each_band()))


def walks_page(stats: Stats) -> Page:
    walks, today = stats.walks, stats.learner.today
    charts = []
    if walks.latest:
        hitches = [Bar(walk.day, walk.hitches) for walk in walks.latest]
        charts.append(Bars("Hitches in each walk", hitches, today))
    if any(walk.is_timed for walk in walks.latest):
        charts.append(_walk_times(walks.latest, today))
    bests = _paragraphs(f"★ {best}" for best in walks.describe_each_best(today))
    return Page("Walks", walks.describe(today), charts, bests)


def _walk_times(walks: Sequence[Walk], today: Day) -> Bars:
    if max(walk.seconds for walk in walks) >= _MINUTES_SHOWN_FROM_SECONDS:
        unit, seconds_in_unit = "Minutes", 60
    else:
        unit, seconds_in_unit = "Seconds", 1
    bars = [Bar(walk.day, walk.seconds / seconds_in_unit, SECOND) for walk in walks]
    return Bars(f"{unit} for each walk", bars, today)


def scores_page(stats: Stats) -> Page:
    today = stats.learner.today
    page = Page("Calibrations", describe_scores(stats.scores))
    if not stats.scores:
        return page
    bars = [Bar(score.day, score.percent, GOOD if score.passed else MAIN) for score in stats.scores]
    chart = Bars(f"Per cent right; {PASS_PERCENT} passes", bars, today, pass_mark=PASS_PERCENT)
    return page._replace(charts=[chart], details=_paragraphs(describe_each_room(stats.scores, today)))


def station_page(stats: Stats, number: int) -> Page:
    curve, learner = stats.curve(number), stats.learner
    page = Page(f"{number} · {curve.station.object}", curve.describe())
    if not curve.counted:
        return page
    first_day, last_day = curve.span()
    chart = Percentages(
        series=[*_recall_series(curve, learner.today), *_answer_series(curve)],
        first_day=first_day,
        last_day=last_day,
        today=learner.today,
        day_with_tick=learner.today,
        target=100 * learner.model.retention,
    )
    return page._replace(charts=[chart], details=_latest_answers(curve, learner.today))


def _recall_series(curve: Curve, today: Day) -> list[Series]:
    """Return the curve as a line up to today, and as dots from there on."""
    first_day, last_day = curve.span()
    past, ahead = [], []
    for step in range(_CURVE_POINTS + 1):
        day = first_day + (last_day - first_day) * step / _CURVE_POINTS
        recall = curve.recall_at(day)
        if recall is None:
            continue
        if day <= today:
            past.append((day, 100 * recall))
        else:
            ahead.append((day, 100 * recall))
    return [Series("recall", past, LINE, MAIN), Series("ahead", ahead[::_POINTS_PER_DOT], "·", SECOND)]


def _answer_series(curve: Curve) -> list[Series]:
    """Return the passes and the misses, each at the recall that was predicted. A first answer is at 100."""
    passes, misses = [], []
    for answer in curve.counted:
        point = answer.day, 100 * (answer.predicted or 1)
        if answer.passed:
            passes.append(point)
        else:
            misses.append(point)
    return [Series("pass", passes, "●", GOOD), Series("miss", misses, "▲", BAD)]


def _latest_answers(curve: Curve, today: Day) -> list[Section]:
    """Return a line for each answer, newest first. Today's answers are highlighted."""
    lines: list[Section] = []
    for answer in reversed(curve.answers[-_LONGEST_LIST:]):
        day, result = curve.describe_answer(answer)
        if answer.day == today:
            lines.append(Items(((day, result),)))
        else:
            lines.append(Paragraph(day + result))
    return lines


def mix_ups_page(stats: Stats) -> Page:
    findings = stats.findings[:_LONGEST_LIST]
    details = [Items.labelled([("•", finding.text), ("→", finding.remedy)]) for finding in findings]
    return Page("Mix-ups", stats.describe_mix_ups(), details=details)


def _paragraphs(lines: Iterable[str]) -> list[Section]:
    return [Paragraph(line) for line in islice(lines, _LONGEST_LIST)]
