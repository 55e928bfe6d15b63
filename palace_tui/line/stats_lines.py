"""The stats as plain lines, which a screen reader can speak: sentences, and no plots."""

from collections.abc import Iterable, Iterator
from itertools import islice

from palace_tui.activities.stats_report import READINESS, Stats, Stretch
from palace_tui.reports import load, scores
from palace_tui.reports.curve import Curve

_LONGEST_LIST = 20


def stats_lines(stats: Stats) -> Iterator[str]:
    today = stats.learner.today
    rooms = (f"{room}: {score}." for room, score in scores.by_room(stats.scores, today))
    findings = (f"{finding.text} {finding.remedy}" for finding in stats.findings)
    sections = {
        READINESS: [*map(_readiness, stats.route), *_first_few(map(_readiness, stats.rooms))],
        "Days studied": stats.days.sentences(today),
        "Coming load": load.sentences(stats.load, today),
        "Retention": [*stats.retention.sentences(), *stats.retention.by_band()],
        "Walks": [*stats.walks.sentences(today), *stats.walks.bests(today)],
        "Calibrations": [*scores.sentences(stats.scores), *_first_few(rooms)],
        "Mix-ups": [*stats.mix_up_sentences(), *_first_few(findings)],
    }
    yield stats.learner.palace.title
    for title, lines in sections.items():
        yield from ("", title, *(f"  {line}" for line in lines))


def curve_lines(curve: Curve) -> Iterator[str]:
    yield f"{curve.station.number}  {curve.station.object}"
    yield from curve.sentences()
    yield from _first_few(f"  {day:17} {answer}" for day, answer in curve.history())


def _readiness(stretch: Stretch) -> str:
    hitches, chance, unseen = stretch.figures()
    return f"{stretch.name}: {hitches} hitches, {chance} chance of none{unseen and f', {unseen} unseen'}."


def _first_few(lines: Iterable[str]) -> Iterator[str]:
    rest = iter(lines)
    yield from islice(rest, _LONGEST_LIST)
    if more := sum(1 for _ in rest):
        yield f"And {more:,} more, which --json lists."
