from argparse import ArgumentParser, Namespace

from palace_tui.cli.upkeep import Tracker, quoted, say
from palace_tui.journal import backups, upkeep
from palace_tui.journal.file import DamagedError, make_private
from palace_tui.journal.journal import Journal
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import count
from palace_tui.safekeeping.doctor import examine, save_remains
from palace_tui.settings.home import Home, find_home
from palace_tui.study.orphans import orphans, reattach
from palace_tui.study.study import open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--reattach", nargs=2, metavar=("KEY", "N"), help="give station N the history that is listed as KEY"
    )


def run(args: Namespace) -> None:
    home = find_home()
    if args.reattach:
        _reattach(args.palace, *args.reattach)
    elif not home.progress.exists():
        advice = "`palace restore` brings back a backup." if backups.listed(home.progress) else ""
        say(f"There is no progress in {home.data} yet. {advice}".rstrip())
    else:
        _check(home)
        _list_orphans(args.palace)


def _check(home: Home) -> None:
    try:
        with Journal(home.progress) as journal:
            found = examine(journal, Tracker())
            history = upkeep.whole_history(journal)
    except DamagedError as error:
        raise _after_salvage(home, error) from error
    make_private(home.progress)
    say(f"{home.progress} is sound: {count(found.events, 'event')}.")
    if found.differed:
        say(
            f"The schedules of {count(found.differed, 'station')} differed from the journal and were rebuilt."
        )
    else:
        say(f"The schedules of {count(found.stations, 'station')} agree with the journal.")
    newest = next(iter(backups.listed(home.progress)), None)
    if newest and (not history or newest.day >= history.last_day):
        say(f"The newest backup is {newest.path.name}.")
    else:
        say("There is no backup from the last day that you studied. `palace backup` makes one.")


def _after_salvage(home: Home, error: DamagedError) -> PalaceError:
    say(f"{home.progress} is damaged ({error.cause}). It was left as it is.")
    saved, newest = save_remains(home.progress, Tracker()), next(iter(backups.listed(home.progress)), None)
    if not saved:
        advice = "Run `palace restore`." if newest else "There is no backup. Move it away to start afresh."
        return PalaceError(f"No event can be read from it. {advice}")
    say(f"Saved {count(saved.events, 'event')}, with {count(saved.answers, 'answer')}, in {saved.path}.")
    steps = [
        f"palace restore {quoted(saved.path)}",
        *([f"palace merge {newest.path.name}"] if newest else []),
    ]
    return PalaceError("To go on with all that could be saved, run:\n  " + "\n  ".join(steps))


def _list_orphans(palace: str | None) -> None:
    with open_study(palace) as study:
        found, title = orphans(study), study.palace.title
    if not found:
        say(f"All history in {title} has its station.")
        return
    say(f"History in {title} without a station:")
    for orphan in found:
        wording = ": ".join(filter(None, (orphan.object, orphan.concept)))
        say(f"  {orphan.key}  {wording} ({count(orphan.answers, 'answer')}, up to {orphan.last_day})")
    say("It comes back if its station does. `palace doctor --reattach KEY N` gives it to station N;")
    say("`palace purge --orphans` erases it.")


def _reattach(palace: str | None, key: str, number: str) -> None:
    if not (number.isdecimal() and len(number) < 10):
        raise UsageError(f"{number!r} is not a station's number. Give the key first, then the number.")
    with open_study(palace) as study:
        orphan = reattach(study, key, int(number))
        station = study.palace.station(int(number))
    say(
        f"Station {station.number}, {station.object}, now has the {count(orphan.answers, 'answer')} of {key}."
    )
