"""How fair the judge is, and how quick. docs/judge.md gives the figures and the format of the answers.

python -m benchmarks.judge [--misspellings dictionary.txt] [--faults]
"""

import argparse
import csv
import random
import re
import subprocess
import sys
import zlib
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from palace_tui.api import load_palace
from palace_tui.judge import judge, warm_up
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.quiz.recital import align

ANSWERS = Path(__file__).with_name("answers")
COLUMNS = ("Right accepted", "Wrong accepted", "Right rejected", "Unsure")
TARGETS = {"workshop": (0.80, 0.01, 0.02, 0.30), "unseen palaces": (0.65, 0.03, 0.03, 0.40)}
FIRST_IN_PROCESS = """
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


class Marked(NamedTuple):
    row: dict[str, str]
    concept: str
    result: str
    confused_with: int | None
    ms: float


def timed(call, *args):
    """In processor time, which a busy machine disturbs least. The judge never waits."""
    start = process_time()
    return call(*args), 1000 * (process_time() - start)


def mark(path: Path) -> list[Marked]:
    palace = load_palace(None if path.stem.startswith("workshop") else path.with_suffix(".yaml"))
    warm_up(palace)
    marked = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["label"] not in ("right", "wrong"):
                sys.exit(f"{path}: the label of {row['answer']!r} must be right or wrong.")
            verdict, ms = timed(judge, palace, int(row["station"]), row["answer"])
            marked.append(Marked(row, palace.station(int(row["station"])).concept, *verdict, ms))
    return marked


def report(name: str, marked: list[Marked], targets: tuple[float, ...]) -> None:
    tally = Counter((each.row["label"], each.result) for each in marked)
    right = sum(each.row["label"] == "right" for each in marked)
    counts = (
        (tally["right", "right"], right),
        (tally["wrong", "right"], len(marked) - right),
        (tally["right", "wrong"], right),
        (tally["right", "unsure"] + tally["wrong", "unsure"], len(marked)),
    )
    print(f"  {name}")
    for column, (some, of), target in zip(COLUMNS, counts, targets, strict=True):
        share = some / max(of, 1)
        met = share >= target if column == COLUMNS[0] else share <= target
        print(f"    {column:16}{share:6.1%}  {some}/{of}  (target {target:.0%}{'' if met else ', MISSED'})")
    mix_ups = [each for each in marked if each.row.get("confused_with")]
    named = sum(each.confused_with == int(each.row["confused_with"]) for each in mix_ups)
    print(f"    Mix-ups named   {named}/{len(mix_ups)}")


def fairness(title: str, folder: Path, faults: bool) -> list[float]:
    """Returns the times of the workshop's verdicts."""
    groups: dict[str, list[Marked]] = {name: [] for name in TARGETS}
    for path in sorted(folder.glob("*.tsv")):
        groups["workshop" if path.stem.startswith("workshop") else "unseen palaces"] += mark(path)
    for name, marked in groups.items():
        if marked:
            report(f"{title}: {name}", marked, TARGETS[name])
        for each in marked:
            if faults and each.result not in (each.row["label"], "unsure"):
                print(f"      {each.row['answer']!r} for {each.concept!r} was judged {each.result}")
    return [each.ms for each in groups["workshop"]]


def palace_of(concepts: list[str]) -> Palace:
    stations = tuple(Station(n, str(n), "room", f"Peg {n}", text) for n, text in enumerate(concepts, 1))
    return Palace("Made up", Path(), (Room("room", "Room", range(1, len(stations) + 1)),), stations)


def misspellings(path: Path) -> None:
    """Each listed misspelling of a word in a title, one at a time. A checksum splits the list in two."""
    slips: dict[str, list[str]] = {}
    for wrong, right in re.findall(r"^([a-z]+)->([a-z]+)$", path.read_text(encoding="utf-8"), re.MULTILINE):
        slips.setdefault(right, []).append(wrong)
    others = [load_palace(file) for file in sorted(ANSWERS.glob("*.yaml"))]
    words = palace_of(random.Random(0).sample(sorted(slips), min(1000, len(slips))))
    for name, palaces in {
        "workshop": [load_palace()],
        "unseen palaces": others,
        "single words": [words],
    }.items():
        halves: list[list[bool]] = [[], []]
        for palace, station in ((each, station) for each in palaces for station in each.stations):
            title = station.concept.lower()
            for word in re.finditer(r"\w+", title):
                for slip in slips.get(word[0], ()):
                    verdict = judge(
                        palace, station.number, title[: word.start()] + slip + title[word.end() :]
                    )
                    halves[zlib.crc32(slip.encode()) % 2].append(verdict.result == "right")
        tuned, kept = (f"{sum(half) / max(len(half), 1):.1%} of {len(half)}" for half in halves)
        print(f"  {name}: accepted {kept} held out; {tuned} in development (target 85%)")


def spread(times: list[float]) -> str:
    centile = sorted(times)[len(times) * 99 // 100]
    return f"median {median(times):.1f} ms, 99th centile {centile:.1f}, worst {max(times):.1f}"


def speed(workshop_times: list[float]) -> None:
    print(f"  workshop: {spread(workshop_times)} (target 16)")
    for state, before in (("cold", "imports"), ("warm", "imports and warm_up")):
        command = [sys.executable, "-c", FIRST_IN_PROCESS, state]
        runs = [subprocess.check_output(command).split() for _ in range(5)]
        loading, first = (median(map(float, column)) for column in zip(*runs, strict=True))
        print(f"  workshop, first in a process: {first:.1f} ms, after {loading:.0f} ms of {before}")

    rng = random.Random(0)
    syllables = [a + b for a in "bcdfglmnprstv" for b in "aeiou"]
    words = ["".join(rng.choices(syllables, k=rng.randint(2, 5))) for _ in range(10_000)]
    concepts = [" ".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(10_000)]
    firsts = [timed(judge, palace_of(concepts), 1, concepts[n][:-1])[1] for n in range(1, 6)]
    large, times = palace_of(concepts), []
    warming = timed(warm_up, large)[1]
    for number in rng.sample(range(1, 10_001), 200):
        own, other = concepts[number - 1], rng.choice(concepts)
        for text in (own[:3] + own[4:], other, f"{own} or {other}", "something quite different"):
            times.append(timed(judge, large, number, text)[1])
    print(f"  10,000 stations: {spread(times)} (target 50), after {warming:.0f} ms of warm_up")
    print(f"  10,000 stations, first with no warm_up: {median(firsts):.1f} ms")

    essay = " ".join(station.concept for station in load_palace().stations)
    for size in (250, 1000, 10_000_000):
        text = (essay * (size // len(essay) + 1))[:size]
        print(f"  a paste of {size:,} characters: {timed(judge, load_palace(), 1, text)[1]:.1f} ms")
    for name, lines in (("exact", concepts[:500]), ("all misspelt", [c[:3] + c[4:] for c in concepts[:500]])):
        print(f"  recital of 500 among 10,000, {name}: {timed(align, large, range(1, 501), lines)[1]:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the judge of typed answers.")
    parser.add_argument("--misspellings", type=Path, metavar="FILE", help="lines of wrong->right")
    parser.add_argument("--faults", action="store_true", help="list the misjudged development answers")
    args = parser.parse_args()
    print("Answers")
    times = fairness("development", ANSWERS, args.faults)
    fairness("held out", ANSWERS / "held-out", faults=False)
    if args.misspellings:
        print("Misspellings")
        misspellings(args.misspellings)
    print("Speed")
    speed(times)


if __name__ == "__main__":
    main()
