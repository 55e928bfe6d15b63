from argparse import Action, ArgumentParser, Namespace
from typing import Any

import shtab

from palace_tui.cli.parser import whole_parser


class _FileCompletingParser(ArgumentParser):
    """Marks each argument that takes a file, so that the shell offers file names for it."""

    def add_argument(self, *names: str, **options: Any) -> Action:
        action = super().add_argument(*names, **options)
        if "FILE" in str(action.metavar):
            vars(action)["complete"] = shtab.FILE
        return action


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"))


def run(args: Namespace) -> None:
    print(shtab.complete(whole_parser(_FileCompletingParser), args.shell))
