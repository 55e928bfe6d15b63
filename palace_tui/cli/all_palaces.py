"""`palace today --all` and `palace review --all`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress

from palace_tui.activities.activity import Activity, Context
from palace_tui.activities.every_palace import review_scope
from palace_tui.activities.palace_day import Scope
from palace_tui.activities.starting import every_palace
from palace_tui.cli.front_end import run_sitting
from palace_tui.model.errors import PalaceError
from palace_tui.settings.home import find_home
from palace_tui.study.palace_list import open_list
from palace_tui.study.palaces import Palaces
from palace_tui.study.study import Study


def run_today(args: Namespace) -> int:
    return _run(args, lambda _: Scope())


def run_review(args: Namespace) -> int:
    return _run(args, lambda studies: review_scope(studies, args.minutes))


def _run(args: Namespace, scope_for: Callable[[Sequence[Study]], Scope]) -> int:
    def start(context: Context) -> Activity:
        palaces = open_list(context.study.library, context.study.as_written)
        for known in palaces.known:
            if trouble := palaces.troubles.get(known.path):
                print(f"palace: {known.name} is left out. Its file is {trouble}.", file=sys.stderr)
        studies = palaces.distinct()
        return every_palace(context, studies, scope_for(studies))

    args.palace = args.palace or _first_that_opens()
    return run_sitting(args, start)


def _first_that_opens() -> str | None:
    """Return the palace in use, or another in its place if its file is missing or broken."""
    palaces = Palaces(find_home())
    for known in sorted(palaces.listed(), key=lambda each: each.in_use, reverse=True):
        with suppress(PalaceError):
            return str(palaces.load_for_study(str(known.path)).path)
    return None
