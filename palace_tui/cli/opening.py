"""Opening the study for a command that asks questions."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module

from palace_tui.cli.output import wants_lines
from palace_tui.settings.home import find_home
from palace_tui.settings.preferences import load_settings
from palace_tui.study.study import Study, open_study


@contextmanager
def open_for_sitting(args: Namespace) -> Iterator[Study]:
    """Open the study. With a sync folder, work is taken in while it and the app are loaded."""
    home = find_home()
    with ExitStack() as stack:
        if load_settings(home.config).sync and not wants_lines(args):
            from palace_tui.cli.head_start import taking_in_meanwhile

            with taking_in_meanwhile(home):
                study = stack.enter_context(open_study(args.palace))
                import_module("palace_tui.tui.app")
                import_module("palace_tui.tui.screens.sitting")
        else:
            study = stack.enter_context(open_study(args.palace))
        yield study
