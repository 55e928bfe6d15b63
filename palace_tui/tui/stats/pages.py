"""What each page of the stats screen shows, apart from the heat map."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from palace_tui.activities.stats_report import Stats
from palace_tui.model.days import Day
from palace_tui.reports.calibrations import PASS_PERCENT, describe_each_room, describe_scores
from palace_tui.reports.workload import describe_load
from palace_tui.tui.stats.plot import BAD, GOOD, LINE, MAIN, SECOND, Bar, Bars, Chart, Percentages, Series
from palace_tui.tui.widgets.prose import Items, Paragraph, Section

_DAYS_PLOTTED = 120
_FIRST_WEEKS = 20  # days; until then, fewer and wider bars
_WEEKS_PLOTTED = 52
_CURVE_POINTS = 400
_LONGEST_LIST = 100


class Page(NamedTuple):
    title: str
    sentences: Sequence[str]
    """The first is the headline."""
    charts: Sequence[Chart] = ()
    details: Sequence[Section] = ()


def days_page(stats: Stats, last: Day) -> Page:
    today, answers = stats.learner.today, stats.days.answers
    page = Page("Days studied", stats.days.describe(today))
    if not answers:
        return page
    first = last - (_FIRST_WEEKS if last - min(answers) <= _FIRST_WEEKS else _DAYS_PLOTTED)
    bars = [Bar(day, answers[day]) for day in range(first, last + 1)]
    return page._replace(charts=[Bars("Answers a day", bars, today)])


def load_page(stats: Stats) -> Page:
    today = stats.learner.today
    bars = [Bar(day, stations) for day, stations in enumerate(stats.load, today)]
    charts = [Bars("Stations to review", bars, today, ahead=True)] * any(stats.load)
    return Page("Coming load", describe_load(stats.load, today), charts)


def retention_page(stats: Stats) -> Page:
    retention, learner = stats.retention, stats.learner
    page = Page("Retention, week by week", retention.describe())
    weeks = sorted(retention.weeks.items())[-_WEEKS_PLOTTED:]
    if not weeks:
        return page
    predicted = [(monday, 100 * sample.predicted) for monday, sample in weeks]
    # A line needs two ends, so a lone week's is drawn across it.
    predicted += [(predicted[0][0] + 3, predicted[0][1])] * (len(weeks) == 1)
    series = [
        Series("predicted", predicted, LINE, SECOND),
        Series("real", [(monday, 100 * sample.real) for monday, sample in weeks], "●", MAIN),
    ]
    first, last = weeks[0][0], weeks[-1][0]
    chart = Percentages(series, first - 3, last + 4, learner.today, last, 100 * learner.model.retention)
    return page._replace(charts=[chart], details=_items(retention.describe_each_band()))


def walks_page(stats: Stats) -> Page:
    walks, today = stats.walks, stats.learner.today
    charts = []
    if walks.latest:
        charts.append(
            Bars("Hitches in each walk", [Bar(walk.day, walk.hitches) for walk in walks.latest], today)
        )
    if (longest := max((walk.seconds for walk in walks.latest), default=0)) >= 1:
        unit, seconds = ("Minutes", 60) if longest >= 180 else ("Seconds", 1)
        bars = [Bar(walk.day, walk.seconds / seconds, SECOND) for walk in walks.latest]
        charts.append(Bars(f"{unit} for each walk", bars, today))
    return Page(
        "Walks",
        walks.describe(today),
        charts,
        _items(f"★ {best}" for best in walks.describe_each_best(today)),
    )


def scores_page(stats: Stats) -> Page:
    today = stats.learner.today
    bars = [Bar(score.day, score.percent, GOOD if score.passed else MAIN) for score in stats.scores]
    charts = [Bars(f"Per cent right; {PASS_PERCENT} passes", bars, today, pass_mark=PASS_PERCENT)] * bool(
        bars
    )
    rooms = _items(describe_each_room(stats.scores, today))
    return Page("Calibrations", describe_scores(stats.scores), charts, rooms)


def station_page(stats: Stats, number: int) -> Page:
    curve, learner = stats.curve(number), stats.learner
    page = Page(f"{number} · {curve.station.object}", curve.describe())
    if not curve.counted:
        return page
    first, last = curve.span()
    days = (first + (last - first) * step / _CURVE_POINTS for step in range(_CURVE_POINTS + 1))
    line = [(day, 100 * recall) for day in days if (recall := curve.recall_at(day)) is not None]
    answers = [(answer.passed, (answer.day, 100 * (answer.predicted or 1))) for answer in curve.counted]
    series = [
        Series("recall", [point for point in line if point[0] <= learner.today], LINE, MAIN),
        Series("ahead", [point for point in line if point[0] > learner.today][::3], "·", SECOND),
        Series("pass", [point for passed, point in answers if passed], "●", GOOD),
        Series("miss", [point for passed, point in answers if not passed], "▲", BAD),
    ]
    chart = Percentages(series, first, last, learner.today, learner.today, 100 * learner.model.retention)
    return page._replace(charts=[chart], details=_items(curve.describe_each_answer()))


def mix_ups_page(stats: Stats) -> Page:
    details = [
        block
        for finding in stats.findings[:_LONGEST_LIST]
        for block in (Items.labelled([("•", finding.text), ("→", finding.remedy)]),)
    ]
    return Page("Mix-ups", stats.describe_mix_ups(), details=details)


def _items(lines: Iterable[str]) -> list[Section]:
    return [Paragraph(line) for line in islice(lines, _LONGEST_LIST)]
