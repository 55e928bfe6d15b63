from argparse import ArgumentParser, Namespace

from palace_tui.activities.search import SearchIndex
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
        matches, learner = SearchIndex(study).search(text), study.learner()
        if args.json:
            records = [
                station_record(study, learner, match.station) | {"found_in": match.found_in}
                for match in matches
            ]
            print_json(records)
        elif matches:
            print_table(
                [str(station.number), station.object, station.concept, f"({found_in})"]
                for station, found_in, _ in matches
            )
        else:
            print(f"No station holds {text!r}. Try fewer words.")
