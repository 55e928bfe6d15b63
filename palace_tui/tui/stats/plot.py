"""Bars and lines over dates, drawn by plotext afresh for each size, in the theme's roles."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.content import Content, Span
from textual_plotext import PlotextPlot

from palace_tui.model.days import Day
from palace_tui.tui.stats.axes import bar_ticks, day_label, day_ticks, scale

MAIN, SECOND, GOOD, BAD, FAINT = (
    "$text-primary",
    "$text-secondary",
    "$text-success",
    "$text-error",
    "$foreground 35%",
)
# plotext is given these by their places, as colour numbers, and they are swapped back in its output.
_STATE_STYLES = ("", MAIN, SECOND, GOOD, BAD, FAINT)
LINE = "hd"  # quarter blocks, which more fonts have than Braille
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_BAR = 9
_SMALLEST = (16, 5)


class Bar(NamedTuple):
    day: Day
    value: float
    tone: str = MAIN


class Bars(NamedTuple):
    caption: str
    bars: Sequence[Bar]
    today: Day
    ahead: bool = False
    """Whether the first bars are kept when not all fit, or the last."""
    pass_mark: int = 0
    """With one, the values are percentages."""


class Series(NamedTuple):
    label: str
    points: Sequence[tuple[float, float]]
    """Days and percentages."""
    marker: str
    """A glyph for points that stand alone, or LINE."""
    tone: str


class Percentages(NamedTuple):
    series: Sequence[Series]
    first: Day
    last: Day
    today: Day
    anchor: Day
    """A day that gets a tick."""
    target: float


Chart = Bars | Percentages


class Plot(PlotextPlot):
    """Its first row is a caption or a legend, since plotext's own legend would cover the data."""

    DEFAULT_CSS = "Plot { color: $foreground 65%; text-wrap: nowrap; text-overflow: clip; }"

    _chart: Chart | None = None
    _ascii_only = False

    def show(self, chart: Chart | None, ascii_only: bool) -> None:
        self._chart, self._ascii_only = chart, ascii_only
        self.display = chart is not None
        self.refresh()

    def render(self) -> Content:
        width, height = self.size
        if self._chart is None or width < _SMALLEST[0] or height < _SMALLEST[1]:
            return Content()
        self.plt.clear_figure()
        self.plt.theme("clear")
        self.plt.xaxes(True, False)
        self.plt.yaxes(True, False)
        # Or it keeps within the size that the terminal had at the start.
        self.plt._limit_size(False, False)  # type: ignore[attr-defined]
        self.plt.plot_size(width, height - 1)
        rows = height - 3
        if isinstance(self._chart, Bars):
            heading = self._draw_bars(self._chart, width, rows)
        else:
            heading = self._draw_percentages(self._chart, width, rows)
        return heading + "\n" + _in_roles(self.plt.build())

    def _draw_bars(self, chart: Bars, width: int, rows: int) -> Content:
        """Laid out in cells, because plotext's own bars come out in uneven widths."""
        room = width - len(f"{max(bar.value for bar in chart.bars):,.0f}") - 3
        bars = chart.bars[:room] if chart.ahead else chart.bars[-room:]
        ticks: Sequence[int]
        if mark := chart.pass_mark:
            # Stretched so that the pass mark falls on a row, or a fail could seem to reach it.
            top, ticks = (
                mark * (rows - 1) / max((rows - 1) * mark // 100, 1),
                [0, mark, 100][: max(rows - 3, 2)],
            )
        else:
            top, ticks = scale(max(bar.value for bar in bars), rows)
        columns = width - self._y_axis(0, top, {tick: f"{tick:,}" for tick in ticks})
        pitch = max(min(columns // len(bars), _WIDEST_BAR), 1)
        thickness = max(pitch * 2 // 3, 1)
        self.plt.xlim(0, columns - 1)
        self._points([(0, top)], " ", FAINT)  # with nothing to draw, plotext would leave out the ticks
        if mark:
            self._rule(0, columns - 1, mark, columns)
        for index, bar in enumerate(bars):
            self._bar(range(index * pitch, index * pitch + thickness), bar, top / (rows - 1))
        labelled = bar_ticks(len(bars), pitch, from_end=not chart.ahead)
        self.plt.xticks(
            [index * pitch + thickness // 2 for index in labelled],
            [day_label(bars[index].day, chart.today) for index in labelled],
        )
        return Content(chart.caption)

    def _draw_percentages(self, chart: Percentages, width: int, rows: int) -> Content:
        lowest = min(chart.target, *(value for series in chart.series for _, value in series.points))
        length, ticks = scale(max(100 - lowest, 10), rows)
        labels = {100 - tick: f"{100 - tick}%" for tick in ticks if tick <= 100}
        columns = width - self._y_axis(100 - length, 100, labels)
        self.plt.xlim(chart.first, chart.last)
        self._rule(chart.first, chart.last, chart.target, columns)
        legend = []
        for series in (series for series in chart.series if series.points):
            if series.marker == LINE:
                days, values = zip(*series.points, strict=True)
                marker = "." if self._ascii_only else LINE
                self.plt.plot(days, values, marker=marker, color=_STATE_STYLES.index(series.tone))
            else:
                self._points(series.points, series.marker, series.tone)
            key = series.marker if series.marker != LINE else ".." if self._ascii_only else "▄▄"
            legend.append(Content.assemble((key, series.tone), f" {series.label}"))
        days_ticked = day_ticks(chart.first, chart.last, chart.anchor, columns)
        self.plt.xticks(list(days_ticked), [day_label(day, chart.today) for day in days_ticked])
        legend.append(Content.assemble(("┄┄", FAINT), " target"))
        while len(legend) > 1 and Content("  ").join(legend).cell_length > width:
            legend.pop()
        return Content("  ").join(legend)

    def _bar(self, columns: range, bar: Bar, per_row: float) -> None:
        """To an eighth of a cell. A tick is in the middle of its row, so a bar starts half a cell below 0."""
        whole, eighths = divmod(round(8 * (bar.value / per_row + 0.5)) if bar.value else 0, 8)
        if whole:
            self._points([(x, row * per_row) for x in columns for row in range(whole)], "█", bar.tone)
        if eighths:
            self._points([(x, whole * per_row) for x in columns], _EIGHTHS[eighths], bar.tone)

    def _y_axis(self, low: float, high: float, labels: dict[int, str]) -> int:
        """Says how many columns it takes."""
        self.plt.ylim(low, high)
        self.plt.yticks(list(labels), list(labels.values()))
        return max(map(len, labels.values())) + 1

    def _rule(self, start: float, end: float, value: float, columns: int) -> None:
        self._points([(start + (end - start) * x / (columns - 1), value) for x in range(columns)], "┄", FAINT)

    def _points(self, points: Sequence[tuple[float, float]], glyph: str, tone: str) -> None:
        xs, ys = zip(*points, strict=True)
        self.plt.scatter(xs, ys, marker=glyph, color=_STATE_STYLES.index(tone))


def _in_roles(drawn: str) -> Content:
    text = Text.from_ansi(drawn.rstrip("\n"))
    spans = [
        Span(span.start, span.end, _STATE_STYLES[span.style.color.number])
        for span in text.spans
        if isinstance(span.style, Style) and span.style.color and span.style.color.number
    ]
    return Content(text.plain, spans)
