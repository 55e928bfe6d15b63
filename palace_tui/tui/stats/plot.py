"""Bars and lines over dates, drawn by plotext afresh for each size, in the theme's colours."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from math import ceil
from typing import NamedTuple

import plotext
from rich.style import Style
from rich.text import Text
from textual.content import Content, Span
from textual.reactive import reactive
from textual.widget import Widget

from palace_tui.model.days import DAYS_IN_WEEK, Day

MAIN = "$text-primary"
SECOND = "$text-secondary"
GOOD = "$text-success"
BAD = "$text-error"
FAINT = "$foreground 35%"
# plotext knows no themes. It is given a style's index here as a colour number, which is swapped back later.
_STYLES = ("", MAIN, SECOND, GOOD, BAD, FAINT)

LINE = "hd"
"""plotext's marker for a line of quarter blocks, which more fonts have than Braille."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LEAST_WIDTH, _LEAST_HEIGHT = 16, 5
_WIDEST_BAR = 9  # with its gap
_LEAST_PERCENT_SPAN = 10
_ROWS_FOR_THREE_TICKS = 6
_MOST_GAPS_BETWEEN_TICKS = 5
_DATE_WIDTH = 9  # with its gap
_DAYS_BETWEEN_TICKS = (1, 2, 7, 14, 28)
_DAYS_NAMED_WITHOUT_YEAR = 300

Point = tuple[float, float]


class Bar(NamedTuple):
    day: Day
    value: float
    style: str = MAIN


class Bars(NamedTuple):
    caption: str
    bars: Sequence[Bar]
    today: Day
    looks_ahead: bool = False
    """When not all bars fit, a chart that looks ahead keeps the first ones, and any other the last."""
    pass_mark: int = 0
    """Unless it is 0, the values are percentages, and a dashed line is drawn at this one."""


class Series(NamedTuple):
    label: str
    points: Sequence[Point]
    """Each is a day and a percentage."""
    marker: str
    """The symbol to draw at each point, or LINE to join them."""
    style: str


class Percentages(NamedTuple):
    series: Sequence[Series]
    first_day: Day
    last_day: Day
    today: Day
    day_with_tick: Day
    """One day that has a tick on the axis. The other ticks are evenly spaced from it."""
    target: float
    """The percentage at which a dashed line is drawn."""


Chart = Bars | Percentages


class Plot(Widget):
    """A chart. Its first row is a caption or a legend, since plotext's own legend would cover the data."""

    chart: reactive[Chart | None] = reactive(None)

    def __init__(self, ascii_only: bool) -> None:
        super().__init__()
        self._ascii_only = ascii_only

    def watch_chart(self, chart: Chart | None) -> None:
        self.display = chart is not None

    def render(self) -> Content:
        width, height = self.size
        if self.chart is None or width < _LEAST_WIDTH or height < _LEAST_HEIGHT:
            return Content()
        _start_figure(width, height - 1)
        rows = height - 3  # less the heading, the axis and the dates
        if isinstance(self.chart, Bars):
            _draw_bars(self.chart, width, rows)
            heading = Content(self.chart.caption)
        else:
            _draw_percentages(self.chart, width, rows, self._ascii_only)
            heading = _legend(self.chart, width, self._ascii_only)
        return heading + "\n" + _finish_figure()


# Drawing. plotext has one figure for the whole program, so each render starts it afresh and finishes it.


def _start_figure(width: int, height: int) -> None:
    plotext.clear_figure()
    plotext.theme("clear")
    plotext.xaxes(lower=True, upper=False)
    plotext.yaxes(left=True, right=False)
    plotext.limit_size(False, False)  # or it would keep within the size that it thinks the terminal has
    plotext.plot_size(width, height)


def _finish_figure() -> Content:
    text = Text.from_ansi(plotext.build().rstrip("\n"))
    spans = [
        Span(span.start, span.end, _STYLES[span.style.color.number])
        for span in text.spans
        if isinstance(span.style, Style) and span.style.color and span.style.color.number
    ]
    return Content(text.plain, spans)


def _draw_bars(chart: Bars, width: int, rows: int) -> None:
    """Draw the bars cell by cell, because plotext's own come out in uneven widths."""
    bars = _bars_that_fit(chart, width)
    if chart.pass_mark:
        top, ticks = _scale_with_pass_mark(chart.pass_mark, rows)
    else:
        top, ticks = scale(max(bar.value for bar in bars), rows)
    columns = width - _draw_y_axis(0, top, {tick: f"{tick:,}" for tick in ticks})
    plotext.xlim(0, columns - 1)
    _draw_points([(0, top)], " ", FAINT)  # With nothing to draw, plotext would leave out the ticks.
    if chart.pass_mark:
        _draw_dashed_line(chart.pass_mark, 0, columns - 1, columns)

    columns_per_bar = max(min(columns // len(bars), _WIDEST_BAR), 1)
    thickness = max(columns_per_bar * 2 // 3, 1)
    for index, bar in enumerate(bars):
        left = index * columns_per_bar
        _draw_bar(bar, range(left, left + thickness), value_per_row=top / (rows - 1))
    labelled = _labelled_bars(len(bars), columns_per_bar, chart.looks_ahead)
    plotext.xticks(
        [index * columns_per_bar + thickness // 2 for index in labelled],
        [_day_label(bars[index].day, chart.today) for index in labelled],
    )


def _bars_that_fit(chart: Bars, width: int) -> Sequence[Bar]:
    highest = max(bar.value for bar in chart.bars)
    most = width - len(f"{highest:,.0f}") - 3  # The axis takes one column, and a rounder label up to two.
    return chart.bars[:most] if chart.looks_ahead else chart.bars[-most:]


def _draw_bar(bar: Bar, columns: range, value_per_row: float) -> None:
    """Draw a bar to an eighth of a cell. It starts half a row below the tick for 0, which is mid-row."""
    if not bar.value:
        return
    height = bar.value / value_per_row + 0.5
    whole_rows, eighths = divmod(round(8 * height), 8)
    if whole_rows:
        body = [(column, row * value_per_row) for column in columns for row in range(whole_rows)]
        _draw_points(body, "█", bar.style)
    if eighths:
        cap = [(column, whole_rows * value_per_row) for column in columns]
        _draw_points(cap, _EIGHTHS[eighths], bar.style)


def _draw_percentages(chart: Percentages, width: int, rows: int, ascii_only: bool) -> None:
    values = [value for series in chart.series for _, value in series.points]
    lowest = min(chart.target, *values)
    # This axis always ends at 100, so its length and its ticks are measured down from there.
    length, ticks = scale(max(100 - lowest, _LEAST_PERCENT_SPAN), rows)
    labels = {100 - tick: f"{100 - tick}%" for tick in ticks if tick <= 100}
    columns = width - _draw_y_axis(100 - length, 100, labels)
    plotext.xlim(chart.first_day, chart.last_day)
    _draw_dashed_line(chart.target, chart.first_day, chart.last_day, columns)
    for series in chart.series:
        if not series.points:
            continue
        if series.marker == LINE:
            _draw_line(series.points, "." if ascii_only else LINE, series.style)
        else:
            _draw_points(series.points, series.marker, series.style)
    days = _days_with_ticks(chart, columns)
    plotext.xticks(list(days), [_day_label(day, chart.today) for day in days])


def _legend(chart: Percentages, width: int, ascii_only: bool) -> Content:
    """Return an entry for each series that has points and for the target, or as many of those as fit."""
    line_sample = ".." if ascii_only else "▄▄"
    entries = []
    for series in chart.series:
        if series.points:
            sample = line_sample if series.marker == LINE else series.marker
            entries.append(Content.assemble((sample, series.style), f" {series.label}"))
    entries.append(Content.assemble(("┄┄", FAINT), " target"))
    gap = Content("  ")
    while len(entries) > 1 and gap.join(entries).cell_length > width:
        entries.pop()
    return gap.join(entries)


def _draw_y_axis(low: float, high: float, labels: dict[int, str]) -> int:
    """Draw the axis with a label at each tick, and return how many columns it takes."""
    plotext.ylim(low, high)
    plotext.yticks(list(labels), list(labels.values()))
    return max(map(len, labels.values())) + 1


def _draw_dashed_line(value: float, left: float, right: float, columns: int) -> None:
    points = [(left + (right - left) * column / (columns - 1), value) for column in range(columns)]
    _draw_points(points, "┄", FAINT)


def _draw_points(points: Sequence[Point], marker: str, style: str) -> None:
    xs, ys = zip(*points, strict=True)
    plotext.scatter(xs, ys, marker=marker, color=_STYLES.index(style))


def _draw_line(points: Sequence[Point], marker: str, style: str) -> None:
    xs, ys = zip(*points, strict=True)
    plotext.plot(xs, ys, marker=marker, color=_STYLES.index(style))


# Ticks. They fall on round numbers and real dates, evenly spaced in whole cells.


def scale(span: float, rows: int) -> tuple[float, Sequence[int]]:
    """Return the length and the ticks of the shortest axis that holds `span` with each tick on a row."""
    row_gaps = max(rows - 1, 1)
    # The axis may go on for half a gap past its last tick.
    fewest_rows_per_tick = ceil(row_gaps / (_MOST_GAPS_BETWEEN_TICKS + 0.5))
    most_rows_per_tick = max(row_gaps // 2, 1)
    axes = []
    for rows_per_tick in range(fewest_rows_per_tick, most_rows_per_tick + 1):
        round_steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        for step in round_steps:
            length = step * row_gaps / rows_per_tick
            if length >= max(span, 1):
                axes.append((length, step))
                break
    length, step = min(axes)
    return length, range(0, int(length) + 1, step)


def _scale_with_pass_mark(pass_mark: int, rows: int) -> tuple[float, Sequence[int]]:
    """Return an axis of percentages with the pass mark on a row, so that no fail seems to reach it."""
    row_gaps = rows - 1
    row_of_mark = max(row_gaps * pass_mark // 100, 1)
    length = pass_mark * row_gaps / row_of_mark
    if rows < _ROWS_FOR_THREE_TICKS:
        return length, [0, pass_mark]
    return length, [0, pass_mark, 100]


def _days_with_ticks(chart: Percentages, columns: int) -> range:
    """Return days that are far enough apart for their labels."""
    least_step = (chart.last_day - chart.first_day) * _DATE_WIDTH / max(columns - 1, 1)
    usual_steps = (step for step in _DAYS_BETWEEN_TICKS if step >= least_step)
    step = next(usual_steps, _whole_weeks(least_step))
    first = chart.first_day + (chart.day_with_tick - chart.first_day) % step
    return range(first, chart.last_day + 1, step)


def _labelled_bars(bars: int, columns_per_bar: int, looks_ahead: bool) -> range:
    """Return the indexes of the bars that get a date. The one nearest to today always does."""
    step = ceil(_DATE_WIDTH / columns_per_bar)
    if step > DAYS_IN_WEEK // 2:
        step = _whole_weeks(step)
    first = 0 if looks_ahead else (bars - 1) % step
    return range(first, bars, step)


def _whole_weeks(days: float) -> int:
    return DAYS_IN_WEEK * ceil(days / DAYS_IN_WEEK)


def _day_label(day: Day, today: Day) -> str:
    if day == today:
        return "today"
    then = date.fromordinal(day)
    if abs(day - today) > _DAYS_NAMED_WITHOUT_YEAR:
        return f"{then:%b %Y}"
    return f"{then.day} {then:%b}"
