from argparse import ArgumentParser, Namespace

from palace_tui.cli.upkeep import Tracker, is_same_file, now, progress_file, say
from palace_tui.model.text import count
from palace_tui.safekeeping.merge import merge
from palace_tui.settings.home import find_home


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the other progress.db, or a backup; it is only read")


def run(args: Namespace) -> None:
    home = find_home()
    source = progress_file(args.file, home)
    if source.exists() and is_same_file(source, home.progress):
        say(f"{source} is this machine's own progress, so there is nothing to merge.")
        return
    taken, backup = merge(home, source, now(home), Tracker())
    if taken.added:
        others = count(taken.added - taken.answers, "other event")
        say(f"Merged {count(taken.answers, 'answer')} and {others} from {source}.")
    else:
        say(f"Nothing new in {source}.")
    if taken.erased:
        say(f"Erased {count(taken.erased, 'event')} that had been purged there.")
    if taken.unreadable:
        say(f"Left out {count(taken.unreadable, 'event')} that cannot be read. Run `palace doctor` there.")
    if taken.added and backup:
        say(f"To take this back: palace restore {backup.name}")
