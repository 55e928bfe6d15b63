"""The JSON of `palace stats`. docs/stats.md lists its keys, which are never renamed or removed."""

from typing import Any

from palace_tui.activities.stats_report import Stats, Stretch
from palace_tui.cli.records import station_record
from palace_tui.model.days import iso
from palace_tui.reports.curve import Curve
from palace_tui.reports.retention import Sample
from palace_tui.reports.walks import Walk
from palace_tui.schedule.learner import Learner
from palace_tui.study.study import Study

Record = dict[str, Any]


def stats_record(stats: Stats) -> Record:
    learner, days, walks = stats.learner, stats.days, stats.walks
    weeks = sorted(stats.retention.weeks.items())
    return {
        "palace": learner.palace.title,
        "today": iso(learner.today),
        "answers": days.answers.total(),
        "readiness": {
            **_readiness(stats.route[0]),
            "to_lesson": _readiness(stats.route[-1]) if learner.lesson else None,
            "rooms": [{"room": each.room.id, **_readiness(each)} for each in stats.rooms if each.room],
        },
        "days": [
            {"day": iso(day), "answers": answers, "seconds": round(days.seconds[day], 1)}
            for day, answers in sorted(days.answers.items())
        ],
        "load": [{"day": iso(day), "stations": due} for day, due in enumerate(stats.load, learner.today)],
        "retention": {
            "target": learner.model.retention,
            **_sample(stats.retention.overall),
            "weeks": [{"day": iso(monday), **_sample(sample)} for monday, sample in weeks],
        },
        "walks": {
            "total": walks.total,
            "latest": [_walk(walk) for walk in walks.latest],
            "cleanest": _walk(walks.cleanest),
            "flawless": _walk(walks.flawless),
            "quickest": _walk(walks.quickest),
        },
        "calibrations": [
            score._asdict() | {"day": iso(score.day), "room": score.room.id} for score in stats.scores
        ],
        "mix_ups": [finding._asdict() for finding in stats.findings],
    }


def curve_record(study: Study, learner: Learner, curve: Curve) -> Record:
    return station_record(study, learner, curve.station) | {
        "recall": curve.recall,
        "history": [
            {
                "day": iso(answer.day),
                "rating": answer.grade,
                "counted": answer.counted,
                "predicted": answer.predicted,
                "stability": answer.stability,
            }
            for answer in curve.answers
        ],
    }


def _readiness(stretch: Stretch) -> Record:
    hitches, chance, unseen = stretch.readiness
    return {"expected_hitches": hitches, "chance_of_none": chance, "unseen": unseen}


def _sample(sample: Sample) -> Record:
    real, predicted = (sample.real, sample.predicted) if sample.answers else (None, None)
    return {"answers": sample.answers, "real": real, "predicted": predicted}


def _walk(walk: Walk | None) -> Record | None:
    return walk._asdict() | {"day": iso(walk.day)} if walk else None
