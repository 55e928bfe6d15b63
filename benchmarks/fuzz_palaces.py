"""Feeds damaged palace files to the reader. Nothing but a PalaceError may come out.

    python -m benchmarks.fuzz_palaces [--cases 20000] [--first-seed 0]

What still loads must also draw, and load back equal once written. A case is made again from its seed.
"""

import argparse
import faulthandler
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from palace_tui.course.check import check_palace
from palace_tui.course.load import load_palace
from palace_tui.course.write import outline, palace_text
from palace_tui.floorplan.drawing import Overlay, draw_palace, plain_rows
from palace_tui.model.errors import PalaceError

MOST_SECONDS, MAX_BYTES = 10, 1 << 30

SOUND = """\
format: 1
title: Café
start: 0
rooms:
  - name: Kitchen
    layout: clockwise
    closing: {name: Last look, bridge: On.}
    questions: questions.yaml
    stations:
      - id: kettle
        object: "The kettle"
        concept: 水星
        picture: |2
            __
          c(__)
        accept: [Hermes, 'Hg']
        lesson: kettle.md
        links: [{to: kettle, why: Heat.}]
        questions:
          - {ask: Moons, answer: 0, wrong: [1, 2], recalls: kettle}
      - The mat
threads:
  - {name: Hot, stations: [kettle]}
plan:
  art: |
    ┌────┐
    │    │
  rooms:
    kitchen: {box: [0, 0, 6, 2], runs: [[[1, 1], [4, 1]]]}
"""
PIECES = [
    *"[]{}:,-?#&*!|>'\"%@\\/~\t\n\r\0\x1b\x85\xa0\u0301\u200d\u2028\ufeff\uffff😀09",
    *("- ", ": ", "? ", "\n  ", "---\n", "...\n", "&a ", "*a ", "!!binary ", "<<: ", "%YAML 1.3\n---\n"),
    *("%TAG ! %ff\n---\n", "!%ff ", "|9\n", "|+\n", r'"\ud800"', r'"\UFFFFFFFF"', r'"\0.md"', "../", "-1"),
]
ENCODINGS = ["utf-8"] * 12 + ["utf-16", "utf-16-be", "utf-32", "cp1250", "cp932"]


def damaged(random: Random) -> bytes:
    text = SOUND
    for _ in range(random.randint(1, 3)):
        at, piece = random.randrange(len(text) + 1), random.choice(PIECES)
        lines = text.splitlines(keepends=True) or [""]
        line, other = random.choice(lines), random.choice(lines)
        key = line.partition(": ")[0]
        text = random.choice(
            [
                text[:at] + piece + text[at:],
                text[:at] + piece * random.choice([20, 300, 5000]) + text[at:],
                text[:at] + text[at + random.randint(1, 40) :],
                text.replace(line, random.choice(["", other, line * 2, " " + line, line[1:]]), 1),
                text.replace(line, f"{key}: {other.partition(': ')[2] or piece}\n", 1),
            ]
        )
    data = bytearray(text.encode(random.choice(ENCODINGS), "replace"))
    if data and random.random() < 0.15:
        data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data)


def loads(path: Path) -> bool:
    check_palace(path)
    try:
        palace = load_palace(path)
    except PalaceError:
        return False
    plain_rows(draw_palace(palace), Overlay())
    path.write_bytes(palace_text(palace).encode())
    again = load_palace(path)
    assert (outline(again), again.plan) == (outline(palace), palace.plan)
    return True


def cap_memory() -> None:
    with suppress(ImportError, ValueError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    cap_memory()
    loaded, slowest, failed = 0, 0.0, 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "palace.yaml"
        for seed in range(args.first_seed, args.first_seed + args.cases):
            path.write_bytes(damaged(Random(seed)))
            faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
            start = time.perf_counter()
            try:
                loaded += loads(path)
            except Exception as error:  # noqa: BLE001
                failed += 1
                print(f"Seed {seed}: {error!r:.200}")
            slowest = max(slowest, time.perf_counter() - start)
    faulthandler.cancel_dump_traceback_later()
    print(f"{args.cases:,} files: {loaded:,} loaded, {failed:,} failed, the slowest took {slowest:.2f} s.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
