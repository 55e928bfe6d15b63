from argparse import ArgumentParser, Namespace

from palace_tui.activities.search import Index
from palace_tui.cli.output import add_json, print_json, print_table
from palace_tui.cli.records import station_record
from palace_tui.model.errors import UsageError
from palace_tui.model.text import one_line
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="TEXT", help="words that a station must all hold")
    add_json(parser)


def run(args: Namespace) -> None:
    if not (text := one_line(" ".join(args.words))):
        raise UsageError("Give some text to search for.")
    with open_study(args.palace) as study:
        matches, learner = Index(study).search(text), study.learner()
        if args.json:
            print_json(
                [station_record(study, learner, station) | {"found_in": part} for station, part in matches]
            )
        elif matches:
            print_table(
                [str(station.number), station.object, station.concept, f"({part})"]
                for station, part in matches
            )
        else:
            print(f"No station holds {text!r}. Try fewer words.")
