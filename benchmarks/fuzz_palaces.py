"""Feed damaged palace files to the reader, which may raise nothing but a PalaceError.

    python -m benchmarks.fuzz_palaces [--cases 20000] [--first-seed 0]

A file that still loads must also draw, and load back equal once written. A seed always makes the same file.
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
from palace_tui.course.write import palace_text, rooms_data
from palace_tui.floorplan.drawing import Overlay, draw_palace, plain_rows
from palace_tui.model.errors import PalaceError

MAX_SECONDS = 10
MAX_MEMORY = 1024**3
CHANCE_OF_A_BAD_BYTE = 0.15

VALID_PALACE = """\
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
# Characters and fragments that mean something to YAML, to a terminal or to a file system.
PIECES = [
    *"[]{}:,-?#&*!|>'\"%@\\/~\t\n\r\0\x1b\x85\xa0\u0301\u200d\u2028\ufeff\uffff😀09",
    *("- ", ": ", "? ", "\n  ", "---\n", "...\n", "&a ", "*a ", "!!binary ", "<<: ", "%YAML 1.3\n---\n"),
    *("%TAG ! %ff\n---\n", "!%ff ", "|9\n", "|+\n", r'"\ud800"', r'"\UFFFFFFFF"', r'"\0.md"', "../", "-1"),
]
ENCODINGS = ["utf-8"] * 12 + ["utf-16", "utf-16-be", "utf-32", "cp1250", "cp932"]


def damaged_file(random: Random) -> bytes:
    text = VALID_PALACE
    for _ in range(random.randint(1, 3)):
        text = with_one_mistake(text, random)
    data = bytearray(text.encode(random.choice(ENCODINGS), "replace"))
    if data and random.random() < CHANCE_OF_A_BAD_BYTE:
        data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data)


def with_one_mistake(text: str, random: Random) -> str:
    index = random.randrange(len(text) + 1)
    before, after = text[:index], text[index:]
    piece = random.choice(PIECES)
    lines = text.splitlines(keepends=True) or [""]
    line, other_line = random.choice(lines), random.choice(lines)
    key, _, _ = line.partition(": ")
    _, _, other_value = other_line.partition(": ")

    inserted = before + piece + after
    flooded = before + piece * random.choice([20, 300, 5000]) + after
    cut = before + after[random.randint(1, 40) :]
    wrong_line = text.replace(line, random.choice(["", other_line, line * 2, " " + line, line[1:]]), 1)
    wrong_value = text.replace(line, f"{key}: {other_value or piece}\n", 1)
    return random.choice([inserted, flooded, cut, wrong_line, wrong_value])


def try_file(path: Path) -> bool:
    """Check, load, draw and rewrite a file. Return False if it is refused with a PalaceError."""
    check_palace(path)
    try:
        palace = load_palace(path)
    except PalaceError:
        return False
    plain_rows(draw_palace(palace), Overlay())
    path.write_bytes(palace_text(palace).encode())
    again = load_palace(path)
    assert rooms_data(again) == rooms_data(palace)
    assert again.plan == palace.plan
    return True


def cap_memory() -> None:
    with suppress(ImportError, ValueError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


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
            path.write_bytes(damaged_file(Random(seed)))
            faulthandler.dump_traceback_later(MAX_SECONDS, exit=True)
            start = time.perf_counter()
            try:
                if try_file(path):
                    loaded += 1
            except Exception as error:  # noqa: BLE001
                failed += 1
                print(f"Seed {seed}: {error!r:.200}")
            slowest = max(slowest, time.perf_counter() - start)
    faulthandler.cancel_dump_traceback_later()
    print(f"{args.cases:,} files: {loaded:,} loaded, {failed:,} failed, the slowest took {slowest:.2f} s.")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
