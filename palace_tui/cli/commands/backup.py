from argparse import ArgumentParser, Namespace
from pathlib import Path

from palace_tui.cli.upkeep import is_same_file, now, say
from palace_tui.course.disk import resolved, typed_path
from palace_tui.journal import backups, copies
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.settings.home import Home, find_home


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="by default, a new one among the backups")
    parser.add_argument("--list", action="store_true", help="list the backups, newest first")


def run(args: Namespace) -> None:
    home = find_home()
    if args.list and args.file is not None:
        raise UsageError("Give FILE or --list, not both.")
    if args.list:
        _list(home)
    elif not home.progress.exists():
        say("There is no progress to back up yet. `palace walk` makes some.")
    elif args.file is None:
        say(f"Backed up to {backups.take(home.progress, backups.Reason.ASKED, now(home).day)}.")
    else:
        target = _target(args.file, home)
        copies.copy_out(home.progress, target)
        say(f"Backed up to {target}.")


def _list(home: Home) -> None:
    found = backups.listed(home.progress)
    if not found:
        say("There is no backup yet. One is made each day that you study; `palace backup` makes one now.")
        return
    say(f"In {backups.folder_of(home.progress)}, newest first:")
    width = max(len(backup.path.name) for backup in found)
    for backup in found:
        say(f"  {backup.path.name:{width}}  {backup.path.stat().st_size / 1e6:>7,.1f} MB")


def _target(name: str, home: Home) -> Path:
    target = resolved(typed_path(name))
    if name in ("", "-") or (target.exists() and not target.is_file()):
        raise UsageError(f"{name!r} is not an ordinary file. Name one, as in {Path(name, 'laptop.db')}.")
    if is_same_file(target, home.progress) or is_same_file(target, Path(f"{home.progress}-journal")):
        raise UsageError(f"{target} is your progress itself. Choose another name.")
    if not target.parent.is_dir():
        raise PalaceError(f"There is no folder {target.parent}. Make it, or choose another place.")
    if target.exists() and target.stat().st_size:
        _require_superseded(target, home)
    return target


def _require_superseded(target: Path, home: Home) -> None:
    from palace_tui.safekeeping.merge import unmerged

    try:
        lacking = unmerged(home, target)
    except PalaceError as error:
        raise PalaceError(
            f"{target} exists, so it was not replaced. Choose another name. ({error})"
        ) from error
    if lacking:
        raise PalaceError(
            f"{target} holds progress that this machine lacks, so it was not replaced. "
            "`palace merge` it first, or choose another name."
        )
