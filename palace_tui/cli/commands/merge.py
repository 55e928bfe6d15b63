"""`palace merge`: add another machine's history to this one's."""

from argparse import ArgumentParser, Namespace

from palace_tui.cli.destination import is_same_file
from palace_tui.cli.maintenance import DelayedBar, find_progress_file, present_moment, say
from palace_tui.model.text import count
from palace_tui.safekeeping.merge import merge
from palace_tui.settings.home import find_home


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the other progress.db, or a backup; it is only read")


def run(args: Namespace) -> None:
    home = find_home()
    source = find_progress_file(args.file, home)
    if source.exists() and is_same_file(source, home.progress):
        say(f"{source} is this machine's own progress, so there is nothing to merge.")
        return
    intake, backup = merge(home, source, present_moment(home), DelayedBar())
    if intake.added:
        others = count(intake.added - intake.answers, "other event")
        say(f"Merged {count(intake.answers, 'answer')} and {others} from {source}.")
    else:
        say(f"Nothing new in {source}.")
    if intake.erased:
        say(f"Erased {count(intake.erased, 'event')} that had been purged there.")
    if intake.unreadable:
        say(f"Left out {count(intake.unreadable, 'event')} that cannot be read. Run `palace doctor` there.")
    if intake.added and backup:
        say(f"To take this back: palace restore {backup.name}")
