"""`palace doctor`: check the progress file, and repair what can be repaired."""

from argparse import ArgumentParser, Namespace

from palace_tui.cli.maintenance import DelayedBar, say
from palace_tui.cli.output import quoted_for_shell
from palace_tui.history import identity
from palace_tui.journal import bulk
from palace_tui.journal.file import DamagedError, make_private
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.events import Entry
from palace_tui.model.text import MOST_DIGITS, count
from palace_tui.safekeeping import backups
from palace_tui.safekeeping.repair import examine, find_orphan, orphans, reattach, salvage_events
from palace_tui.settings.home import Home, find_home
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
        message = f"There is no progress in {home.data} yet."
        if backups.listed(home.progress):
            message += " `palace restore` brings back a backup."
        say(message)
    else:
        _check(home)
        _list_orphans(args.palace)


def _check(home: Home) -> None:
    try:
        with backups.open_journal(home.progress) as journal:
            found = examine(journal, DelayedBar())
            extent = bulk.extent_of_answers(journal)
    except DamagedError as error:
        raise _salvage_and_advise(home, error) from error
    make_private(home.progress)
    say(f"{home.progress} is sound: {count(found.events, 'event')}.")
    if found.corrected:
        stations = count(found.corrected, "station")
        say(f"The schedules of {stations} differed from the journal and were rebuilt.")
    else:
        say(f"The schedules of {count(found.stations, 'station')} agree with the journal.")
    newest = backups.newest(home.progress)
    if newest and (not extent or newest.day >= extent.last_day):
        say(f"The newest backup is {newest.path.name}.")
    else:
        say("There is no backup from the last day that you studied. `palace backup` makes one.")


def _salvage_and_advise(home: Home, error: DamagedError) -> PalaceError:
    """Save what can be saved of a damaged file, and return an error that says how to go on."""
    say(f"{home.progress} is damaged ({error.cause}). It was left as it is.")
    saved = salvage_events(home.progress, DelayedBar())
    newest = backups.newest(home.progress)
    if not saved:
        advice = "Run `palace restore`." if newest else "There is no backup. Move it away to start afresh."
        return PalaceError(f"No event can be read from it. {advice}")
    say(f"Saved {count(saved.events, 'event')}, with {count(saved.answers, 'answer')}, in {saved.path}.")
    steps = [f"palace restore {quoted_for_shell(saved.path)}"]
    if newest:
        steps.append(f"palace merge {newest.path.name}")
    return PalaceError("To go on with all that could be saved, run:\n  " + "\n  ".join(steps))


def _list_orphans(palace: str | None) -> None:
    with open_study(palace) as study:
        found = orphans(study.library.journal, study.state)
        title = study.palace.title
    if not found:
        say(f"All history in {title} has its station.")
        return
    say(f"History in {title} without a station:")
    for orphan in found:
        wording = ": ".join(filter(None, (orphan.object, orphan.concept)))
        say(f"  {orphan.key}  {wording} ({count(orphan.answers, 'answer')}, up to {orphan.last_day})")
    say("It comes back if its station does. `palace doctor --reattach KEY N` gives it to station N;")
    say("`palace purge --orphans` erases it.")


def _reattach(palace: str | None, key: str, typed_number: str) -> None:
    if not typed_number.isdecimal() or len(typed_number) > MOST_DIGITS:
        raise UsageError(f"{typed_number!r} is not a station's number. Give the key first, then the number.")
    number = int(typed_number)
    with open_study(palace) as study:
        library = study.library
        wording = identity.wording_of(study.as_written.station(number))
        orphan = find_orphan(library.journal, study.state, key)
        backups.take(library.home.progress, backups.Reason.REATTACH, library.today())
        with study.rewriting() as state:
            reattach(library.journal, state, orphan, number, library.moment())
        study.record([Entry(wording, number)])  # so that the station is recognised after its next edit
        station = study.palace.station(number)
    say(
        f"Station {station.number}, {station.object}, now has the {count(orphan.answers, 'answer')} of {key}."
    )
