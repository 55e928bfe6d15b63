from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from palace_tui.cli.upkeep import Tracker, agrees, is_same_file, now, progress_file, quoted, say
from palace_tui.journal import backups
from palace_tui.journal.copies import UnfitError
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import count
from palace_tui.safekeeping.restore import Candidate, candidate, restore
from palace_tui.settings.home import Home, find_home


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="by default, the newest backup that is sound")
    parser.add_argument("--yes", action="store_true", help="do not ask first")


def run(args: Namespace) -> None:
    home = find_home()
    day = now(home).day
    with ExitStack() as stack:
        source, chosen = _choose(args.file, home, stack)
        held = chosen.history
        say(
            f"{source} holds "
            + (f"{count(held.answers, 'answer')}, up to {held.last_day}." if held else "no answer.")
        )
        if not args.yes and not agrees("Put it in place of your progress?"):
            raise PalaceError("Nothing was restored. To restore, answer y or add --yes.")
        replaced = restore(chosen, home.progress, day)
    say("Restored.")
    if replaced and replaced.damaged:
        say(f"The damaged file is kept as {replaced.kept}.")
        say(_offer_remains(replaced.kept))
    elif replaced:
        say(f"To take this back: palace restore {replaced.kept.name}")


def _choose(name: str | None, home: Home, stack: ExitStack) -> tuple[Path, Candidate]:
    for source in _sources(name, home):
        try:
            return source, stack.enter_context(candidate(source, home.progress, Tracker()))
        except UnfitError:
            if name is not None:
                raise
            say(f"{source} is damaged, so it is passed over.")
    raise PalaceError("There is no backup to restore. Name a file, or run `palace doctor` on a damaged one.")


def _sources(name: str | None, home: Home) -> Iterator[Path]:
    if name is None:
        yield from (backup.path for backup in backups.listed(home.progress))
        return
    source = progress_file(name, home)
    if source.exists() and is_same_file(source, home.progress):
        raise UsageError(f"{source} is your progress itself. `palace backup --list` lists the backups.")
    yield source


def _offer_remains(damaged: Path) -> str:
    from palace_tui.safekeeping.doctor import save_remains

    saved = save_remains(damaged, Tracker())
    if not saved:
        return "No event can be read from it."
    return f"To add any later answers that could be saved from it: palace merge {quoted(saved.path)}"
