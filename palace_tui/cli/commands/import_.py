"""`palace import`: preview another program's file as a palace, and write it if the learner agrees."""

import gc
import re
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from palace_tui.cli.destination import is_same_file, refuse_progress_and_settings
from palace_tui.cli.import_preview import print_preview, progress_bar
from palace_tui.cli.maintenance import confirm
from palace_tui.cli.output import add_plain, wants_lines
from palace_tui.exchange.draft import READINGS, Choices
from palace_tui.exchange.fields import COLUMN_FIELDS
from palace_tui.exchange.target import Target
from palace_tui.files.quoting import quoted_for_shell
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.settings.home import Home, find_home
from palace_tui.study.anki.returning import Returned, save_return
from palace_tui.study.import_proposal import ImportRequest, Plan, Proposal, propose
from palace_tui.study.importing import ImportPlan, save_import
from palace_tui.study.palaces import Palaces
from palace_tui.study.sources import source_of
from palace_tui.study.study import Study, open_study

# Above these sizes, the work is long enough for a progress bar.
_LARGE_FILE_BYTES = 100_000
_MANY_STATIONS_AND_REVIEWS = 2_000

_FIRST_WALK_LENGTH = 10


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="Markdown, text, Org, CSV, TSV, xlsx, apkg, or a folder of notes",
    )
    parser.add_argument(
        "--refresh", action="store_true", help="import the palace in use again from its source"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write this palace file, and no progress")
    parser.add_argument("--yes", action="store_true", help="don't ask after the preview")
    add_plain(parser)
    parser.add_argument("--new", action="store_true", help="make a new palace, and update none")
    parser.add_argument(
        "--columns",
        metavar="FIELD=COLUMN,...",
        help=f"by name, number or letter, for: {', '.join(COLUMN_FIELDS)}",
    )
    parser.add_argument(
        "--read",
        action="append",
        default=[],
        choices=READINGS,
        metavar="WAY",
        help="read it another way (see below)",
    )
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "\n".join(["ways to read:", *(f"  {way:15}{text}" for way, text in READINGS.items())])


def run(args: Namespace) -> None:
    home, out = find_home(), args.out
    source, choices = _source_and_choices(args, home)
    if out and (is_same_file(out, source) or out.is_dir()):
        raise UsageError(f"--out cannot be {out}. Name a palace file, such as palace.yaml.")
    if out:
        refuse_progress_and_settings(out, home)
    is_long = source.is_dir() or (source.is_file() and source.stat().st_size > _LARGE_FILE_BYTES)
    with progress_bar(steps=2, is_long=is_long) as begin_step, _without_garbage_collection():
        proposal = propose(ImportRequest(source, choices, home, out, args.new, args.palace), begin_step)
    if args.yes or wants_lines(args):
        _ask_in_lines(proposal, args.yes)
    else:
        _ask_on_screen(proposal)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Reading makes many objects and few cycles, so each collection would search them all in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _ask_on_screen(proposal: Proposal) -> None:
    home = proposal.request.home
    with ExitStack() as stack:
        try:
            # The app needs a study, and the palace in use may be large or broken.
            study = stack.enter_context(open_study("workshop", home))
            study.learner()
        except PalaceError:  # an import can do without sound progress, and the app cannot
            stack.close()
            _ask_in_lines(proposal, yes=False)
            return
        plan = _agreed_on_screen(study, proposal)
    if plan is None:
        print("Nothing was written.")
    elif isinstance(plan, Returned):
        print("\n".join(save_return(plan, home)))
    else:
        _save(plan)


def _agreed_on_screen(study: Study, proposal: Proposal) -> Plan | None:
    """Show a proposal, and return the plan that the learner agrees to, if any. Nothing is written."""
    from palace_tui.tui.app import PalaceApp
    from palace_tui.tui.importing.screen import ImportScreen

    agreed: Plan | None = None

    async def accept(plan: Plan) -> None:
        nonlocal agreed
        agreed = plan

    PalaceApp(study, lambda: ImportScreen(proposal, accept)).run()
    return agreed


def _ask_in_lines(proposal: Proposal, yes: bool) -> None:
    plan = proposal.plan
    if isinstance(plan, Returned):
        _take_back(plan, proposal.request.home, yes)
        return
    target = plan.target
    try:
        print_preview(target.palace, proposal.drafts, target.update)
    except BrokenPipeError:
        # With --yes, the import goes ahead even if the output is closed early, as `head` does.
        if not yes:
            raise

    if not _is_agreed(target, yes):
        advice = "" if target.replaces else " Add --yes to import without the question."
        print(f"Nothing was written.{advice}")
        return
    _save(plan)


def _source_and_choices(args: Namespace, home: Home) -> tuple[Path, Choices]:
    """Return what to read and how. A refresh reads as the last import did, unless it is told otherwise."""
    choices = Choices(args.read, _parse_columns(args.columns or ""))
    if args.refresh == bool(args.file):
        raise UsageError("Name a FILE to import, or else add --refresh to import the palace in use again.")
    if args.file:
        return args.file, choices
    path = Palaces(home).locate(args.palace)
    source = source_of(home, path)
    if not source:
        raise PalaceError(f"{path} was not imported on this machine. Name its source: palace import FILE.")
    return source.path, Choices(choices.readings or source.readings, choices.columns or source.columns)


def _take_back(returned: Returned, home: Home, yes: bool) -> None:
    print("\n".join(returned.preview))
    if yes or confirm("Add its reviews to your progress?"):
        print("\n".join(save_return(returned, home)))
    else:
        print("Nothing was written. Add --yes to import without the question.")


def _parse_columns(text: str) -> dict[str, str]:
    columns = {}
    # A column's name may hold a comma, so only a comma before "FIELD=" or at the end separates pairs.
    for pair in re.split(r",(?=\s*\w+\s*=|$)", text):
        if not pair.strip():
            continue
        field, equals, column = (part.strip() for part in pair.partition("="))
        if not equals or field.lower() not in COLUMN_FIELDS:
            fields = ", ".join(COLUMN_FIELDS)
            raise UsageError(
                f"--columns takes pairs such as object=Front, not {pair!r}. The fields: {fields}."
            )
        columns[field.lower()] = column
    return columns


def _is_agreed(target: Target, yes: bool) -> bool:
    path = target.palace.path
    if target.replaces and yes:
        raise PalaceError(
            f"{path} exists, and did not come from this source. "
            "Choose another --out, or leave out --yes to be asked whether to replace it."
        )
    if yes:
        return True
    if target.replaces:
        return confirm(f"{path} did not come from this source. Replace it?")
    return confirm(f"Update {path}?" if target.update else f"Write {path}?")


def _save(plan: ImportPlan) -> None:
    palace = plan.target.palace
    is_long = len(palace.stations) + plan.review_count > _MANY_STATIONS_AND_REVIEWS
    with progress_bar(steps=2, is_long=is_long) as begin_step:
        saved = save_import(plan, begin_step)
    walk_end = min(palace.end, _FIRST_WALK_LENGTH)
    print("\n".join(saved.report))
    print(f"To walk it: palace use {quoted_for_shell(saved.name)}, then palace walk --to {walk_end}")
