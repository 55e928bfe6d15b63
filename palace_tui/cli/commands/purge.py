from argparse import ArgumentParser, Namespace

from palace_tui.cli.upkeep import Tracker, agrees, say
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import count
from palace_tui.study.orphans import orphans
from palace_tui.study.purge import doomed, purge
from palace_tui.study.study import Study, open_study


def arguments(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--station", type=int, metavar="N", help="one station's answers and notes")
    what.add_argument("--orphans", action="store_true", help="those of stations that have left the palace")
    what.add_argument("--all", action="store_true", help="all that you did and wrote in this palace")
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        subject, keys = _subject(study, args)
        chosen = doomed(study, keys)
        if not chosen.ids:
            say(f"There is nothing to erase for {subject}.")
            return
        amount = (
            f"{count(chosen.answers, 'answer')} and {count(len(chosen.ids) - chosen.answers, 'other event')}"
        )
        if not args.yes:
            say(f"This erases {amount} of {subject}, here and wherever you merge this progress.")
            if not agrees("Erase them?"):
                raise PalaceError("Nothing was erased. To erase, answer y or add --yes.")
        backup = purge(study, chosen, Tracker())
    say(f"Erased {amount} of {subject}.")
    say(f"Backups still hold them. To take this back: palace restore {backup.name}")


def _subject(study: Study, args: Namespace) -> tuple[str, list[str] | None]:
    if args.all:
        return study.palace.title, None
    if args.orphans:
        return f"stations that have left {study.palace.title}", [orphan.key for orphan in orphans(study)]
    station = study.palace.station(args.station)
    return f"station {station.number} ({station.object})", [study.state.key_of(station.number)]
