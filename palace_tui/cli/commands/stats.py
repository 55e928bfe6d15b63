import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from palace_tui.activities.stats_report import Stats
from palace_tui.cli.output import add_json, is_unicode, print_json
from palace_tui.cli.stats_records import curve_record, stats_record
from palace_tui.line.printer import Printer
from palace_tui.line.stats_lines import curve_lines, stats_lines
from palace_tui.study.study import open_study

_PATIENCE = 1.0  # seconds


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--station", type=int, metavar="N", help="this station's recall and history")
    add_json(parser)


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        stats = Stats(study)
        printer = Printer(sys.stdout, study.library.settings.ascii or not is_unicode())
        if args.station is None:
            _finish(stats.survey())
            if args.json:
                print_json(stats_record(stats))
            else:
                printer.say("\n".join(stats_lines(stats)))
        elif args.json:
            print_json(curve_record(study, stats.learner, stats.curve(args.station)))
        else:
            printer.say("\n".join(curve_lines(stats.curve(args.station))))


def _finish(survey: Iterator[float]) -> None:
    """On a terminal, a long wait shows how far it has got, and leaves no trace."""
    started, shown = time.monotonic(), ""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    try:
        for share in survey:
            line = f"Reading your answers: {share:.0%}"
            if on_terminal and line != shown and time.monotonic() - started >= _PATIENCE:
                shown = line
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
