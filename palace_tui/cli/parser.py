"""From the words on the command line to a command and its arguments."""

from argparse import REMAINDER, SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from palace_tui import __version__
from palace_tui.model.errors import UsageError
from palace_tui.model.text import did_you_mean

GROUPS = {
    "Every day": {
        "today": "run today's work: the review, then the next lesson",
        "review": "ask what is due or fuzzy, in route order",
        "learn": "teach the next station",
        "lab": "try a lesson's experiment",
        "walk": "walk from the start to your current lesson",
        "status": "print one line on what is waiting",
    },
    "Testing yourself": {
        "recite": "type a room or a range from memory, with no prompts",
        "closing": "take a room's closing walk",
        "calibrate": "take a room's test at the workbench",
        "drill": "practise the stations that you mix up",
        "goal": "print or set a date to be ready by",
    },
    "Looking things up": {
        "list": "list the stations with their states",
        "show": "show one station",
        "search": "find stations by any text",
        "stats": "show your progress",
        "log": "list your answers",
    },
    "Making it yours": {
        "note": "keep your own image, name or lesson for a station",
        "lesson": "print or set your current lesson",
        "config": "print or change the settings",
        "voice": "set up speech, or test what is heard",
        "optimize": "fit the schedule to your own memory",
        "completion": "print a completion script for bash, zsh or fish",
    },
    "Other palaces": {
        "new": "make a palace, step by step",
        "edit": "build or change a palace in the app",
        "use": "choose the palace to study",
        "palaces": "list your palaces",
        "fill": "put a list of concepts into empty places",
        "plan": "print the floor plan, or write it into the file",
        "check": "list the faults in a palace file",
        "import": "make a palace from notes, a sheet or an Anki deck",
        "export": "write a palace for Anki, a sheet or print",
    },
    "Looking after progress": {
        "backup": "copy your progress to a safe place",
        "restore": "go back to a backup",
        "merge": "unite another machine's progress with this one",
        "doctor": "check and repair your progress",
        "purge": "erase history for good",
    },
}

SUMMARIES = {name: summary for commands in GROUPS.values() for name, summary in commands.items()}

_MODULE_NAMES = {"import": "import_", "list": "list_"}  # these words mean something else to Python

_INTRODUCTION = """\
Memory-palace study: walk a route in your head, and name what each place holds.

  palace               open the schematic; Space there runs today's work
  palace walk --to 42  be asked stations 1 to 42, in order
"""


def parse(argv: Sequence[str]) -> Namespace:
    """Return the arguments. Their `run` is the command, which returns an exit status or None."""
    top = _top_level_parser()
    top.add_argument("command", nargs="?", help=SUPPRESS)
    top.add_argument("rest", nargs=REMAINDER, help=SUPPRESS)
    args = top.parse_args(argv)
    if args.command is None:
        args.run = _module("schematic").run
        return args
    if args.command == "help":
        return parse([*args.rest[:1], "--help"])
    if args.command not in SUMMARIES:
        advice = did_you_mean(args.command, SUMMARIES, otherwise="`palace --help` lists them.")
        raise UsageError(f"There is no command {args.command!r}. {advice}")
    parser = ArgumentParser(f"palace {args.command}", description=_sentence(args.command), allow_abbrev=False)
    return _add_command_arguments(parser, args.command).parse_intermixed_args(args.rest, args)


def whole_parser(parser_class: type[ArgumentParser]) -> ArgumentParser:
    """Return a parser that knows every command, for shell completion. It imports them all."""
    top = _top_level_parser(parser_class)
    commands = top.add_subparsers()
    for name, summary in SUMMARIES.items():
        _add_command_arguments(commands.add_parser(name, help=summary), name)
    return top


def _top_level_parser(parser_class: type[ArgumentParser] = ArgumentParser) -> ArgumentParser:
    parser = parser_class(
        "palace",
        usage="palace [--palace NAME_OR_FILE] [COMMAND] ...",
        description=f"{_INTRODUCTION}\n{_list_of_commands()}",
        epilog="`palace COMMAND --help` says more.",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    _add_palace_flag(parser)
    parser.add_argument("--plain", action="store_true", help="print the schematic as plain lines")
    parser.add_argument("--version", action="version", version=f"palace {__version__}")
    return parser


def _list_of_commands() -> str:
    width = max(map(len, SUMMARIES))
    paragraphs = []
    for title, commands in GROUPS.items():
        lines = [f"  {name:{width}}  {summary}" for name, summary in commands.items()]
        paragraphs.append("\n".join([f"{title}:", *lines]))
    return "\n\n".join(paragraphs)


def _add_command_arguments(parser: ArgumentParser, name: str) -> ArgumentParser:
    module = _module(name)
    module.arguments(parser)
    _add_palace_flag(parser)
    parser.set_defaults(run=module.run)
    return parser


def _add_palace_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--palace", metavar="NAME_OR_FILE", help="use this palace, just this once")


def _module(name: str) -> ModuleType:
    return import_module(f"palace_tui.cli.commands.{_MODULE_NAMES.get(name, name)}")


def _sentence(name: str) -> str:
    summary = SUMMARIES[name]
    return f"{summary[0].upper()}{summary[1:]}."
