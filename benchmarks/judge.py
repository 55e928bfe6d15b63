"""Measures how fair the judge is, and how quick. docs/figures.md gives the results and the answers' format.

python -m benchmarks.judge [--faults] [--misspellings dictionary.txt] [--held-out]

Held-out answers and misspellings are left alone unless asked for, so that no rule is tuned on them.
"""

import argparse
import csv
import random
import re
import subprocess
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from palace_tui.api import load_palace
from palace_tui.judge import Ruling, explain, judge, warm_up
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.quiz.recital import align

DEVELOPMENT = Path(__file__).with_name("answers")
HELD_OUT = DEVELOPMENT / "held-out"
LARGE = 10_000
FIRST_VERDICT_SCRIPT = """
import sys
from time import process_time
from palace_tui.api import load_palace
palace = load_palace()
start = process_time()
from palace_tui.judge import judge, warm_up
if sys.argv[1] == "warm":
    warm_up(palace)
ready = process_time()
judge(palace, 42, "positonal encodings")
print(1000 * (ready - start), 1000 * (process_time() - ready))
"""


class Figures(NamedTuple):
    """Percentages. The first should be high, and the others low."""

    right_accepted: float
    wrong_accepted: float
    right_rejected: float
    unsure: float


TARGETS = {"workshop": Figures(80, 1, 2, 30), "unseen palaces": Figures(65, 3, 3, 40)}


class Marked(NamedTuple):
    """A labelled answer, and what the judge made of it."""

    concept: str
    answer: str
    label: str
    belongs_to: int | None
    ruling: Ruling
    ms: float


def timed(call, *args):
    """Return a call's result and its milliseconds of processor time, which a busy machine disturbs least."""
    start = process_time()
    return call(*args), 1000 * (process_time() - start)


def palace_of(concepts: list[str]) -> Palace:
    stations = tuple(Station(n, str(n), "room", f"Peg {n}", text) for n, text in enumerate(concepts, 1))
    return Palace("Made up", Path(), (Room("room", "Room", range(1, len(stations) + 1)),), stations)


# Labelled answers


def mark_answers(folder: Path, group: str) -> list[Marked]:
    """Judge a folder's answers to the "workshop", or those to the "unseen palaces"."""
    marked = []
    for path in sorted(folder.glob("*.tsv")):
        is_workshop = path.stem.startswith("workshop")
        if is_workshop == (group == "workshop"):
            marked += mark_file(path, load_palace(None if is_workshop else path.with_suffix(".yaml")))
    return marked


def mark_file(path: Path, palace: Palace) -> Iterator[Marked]:
    warm_up(palace)
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["label"] not in ("right", "wrong"):
                sys.exit(f"{path}: the label of {row['answer']!r} must be right or wrong.")
            station = palace.station(int(row["station"]))
            belongs_to = int(row["confused_with"]) if row.get("confused_with") else None
            ruling, ms = timed(explain, palace, station.number, row["answer"])
            yield Marked(station.concept, row["answer"], row["label"], belongs_to, ruling, ms)


def figures_of(marked: list[Marked]) -> Figures:
    labels = Counter(each.label for each in marked)
    outcomes = Counter((each.label, each.ruling.verdict.result) for each in marked)
    return Figures(
        right_accepted=percent(outcomes["right", "right"], labels["right"]),
        wrong_accepted=percent(outcomes["wrong", "right"], labels["wrong"]),
        right_rejected=percent(outcomes["right", "wrong"], labels["right"]),
        unsure=percent(outcomes["right", "unsure"] + outcomes["wrong", "unsure"], len(marked)),
    )


def percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0


def report_answers(name: str, marked: list[Marked], targets: Figures) -> None:
    labels = Counter(each.label for each in marked)
    print(f"  {name}: {labels['right']} right and {labels['wrong']} wrong")
    for column, figure, target in zip(Figures._fields, figures_of(marked), targets, strict=True):
        met = figure >= target if column == "right_accepted" else figure <= target
        print(
            f"    {column.replace('_', ' '):16}{figure:5.1f}%  (target {target}%{'' if met else ', MISSED'})"
        )
    mix_ups = [each for each in marked if each.belongs_to is not None]
    named = sum(each.ruling.verdict.confused_with == each.belongs_to for each in mix_ups)
    print(f"    mix-ups named   {named}/{len(mix_ups)}")


def report_faults(marked: list[Marked]) -> None:
    for each in marked:
        result = each.ruling.verdict.result
        if result not in (each.label, "unsure"):
            print(f"      {each.answer!r} for {each.concept!r} was judged {result}. {each.ruling.reason}")


# Misspellings


def report_misspellings(path: Path, held_out: bool) -> None:
    """Try each listed misspelling of each word of a title. A checksum holds out half of the list."""
    typos = defaultdict(list)
    for wrong, right in re.findall(r"^([a-z]+)->([a-z]+)$", path.read_text(encoding="utf-8"), re.MULTILINE):
        typos[right].append(wrong)
    single_words = random.Random(0).sample(sorted(typos), min(1000, len(typos)))
    groups = {
        "workshop": [load_palace()],
        "unseen palaces": [load_palace(file) for file in sorted(DEVELOPMENT.glob("*.yaml"))],
        "single words": [palace_of(single_words)],
    }
    halves = {"development": 0, "held out": 1} if held_out else {"development": 0}
    for half, parity in halves.items():
        for name, palaces in groups.items():
            results = [
                judge(palace, station.number, text).result
                for palace in palaces
                for station in palace.stations
                for typo, text in misspelt(station.concept.lower(), typos)
                if zlib.crc32(typo.encode()) % 2 == parity
            ]
            accepted = percent(results.count("right"), len(results))
            print(f"  {half}, {name}: accepted {accepted:.1f}% of {len(results)} (target 85%)")


def misspelt(title: str, typos: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """Yield each typo of each word of a title, with the title that has it."""
    for word in re.finditer(r"\w+", title):
        for typo in typos.get(word[0], ()):
            yield typo, title[: word.start()] + typo + title[word.end() :]


# Speed


def spread(times: list[float]) -> str:
    centile = sorted(times)[len(times) * 99 // 100]
    return f"median {median(times):.1f} ms, 99th centile {centile:.1f}, worst {max(times):.1f}"


def report_workshop_speed(marked: list[Marked]) -> None:
    print(f"  workshop: {spread([each.ms for each in marked])} (target 16)")
    for state, before in (("cold", "imports"), ("warm", "imports and warm_up")):
        command = [sys.executable, "-c", FIRST_VERDICT_SCRIPT, state]
        runs = [subprocess.check_output(command).split() for _ in range(5)]
        loading, first = (median(map(float, column)) for column in zip(*runs, strict=True))
        print(f"  workshop, first in a process: {first:.1f} ms, after {loading:.0f} ms of {before}")

    workshop = load_palace()
    essay = " ".join(station.concept for station in workshop.stations)
    for size in (250, 1000, 10_000_000):
        paste = (essay * (size // len(essay) + 1))[:size]
        _, ms = timed(judge, workshop, 1, paste)
        print(f"  a paste of {size:,} characters: {ms:.1f} ms")


def report_large_palace_speed() -> None:
    rng = random.Random(0)
    syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 5))) for _ in range(LARGE)]
    concepts = [" ".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(LARGE)]
    with_typo = [concept[:3] + concept[4:] for concept in concepts]

    firsts = [timed(judge, palace_of(concepts), 1, concept[:-1])[1] for concept in concepts[1:6]]
    palace = palace_of(concepts)
    _, warming = timed(warm_up, palace)
    times = []
    for number in rng.sample(range(1, LARGE + 1), 200):
        own, other = concepts[number - 1], rng.choice(concepts)
        for text in (with_typo[number - 1], other, f"{own} or {other}", "something quite different"):
            times.append(timed(judge, palace, number, text)[1])
    print(f"  {LARGE:,} stations: {spread(times)} (target 50), after {warming:.0f} ms of warm_up")
    print(f"  {LARGE:,} stations, first with no index: {median(firsts):.1f} ms")
    for name, lines in (("exact", concepts), ("all misspelt", with_typo)):
        _, ms = timed(align, palace, range(1, 501), lines[:500])
        print(f"  recital of 500 among {LARGE:,}, {name}: {ms:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the judge of typed answers.")
    parser.add_argument("--faults", action="store_true", help="explain the misjudged development answers")
    parser.add_argument("--misspellings", type=Path, metavar="FILE", help="lines of wrong->right")
    parser.add_argument("--held-out", action="store_true", help="measure what is held out too")
    args = parser.parse_args()

    print("Answers")
    development = {group: mark_answers(DEVELOPMENT, group) for group in TARGETS}
    for group, marked in development.items():
        report_answers(f"development, {group}", marked, TARGETS[group])
        if args.faults:
            report_faults(marked)
    if args.held_out:
        for group, targets in TARGETS.items():
            report_answers(f"held out, {group}", mark_answers(HELD_OUT, group), targets)
    if args.misspellings:
        print("Misspellings")
        report_misspellings(args.misspellings, args.held_out)
    print("Speed")
    report_workshop_speed(development["workshop"])
    report_large_palace_speed()


if __name__ == "__main__":
    main()
