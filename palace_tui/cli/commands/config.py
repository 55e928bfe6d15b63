from argparse import ArgumentParser, Namespace

from palace_tui.cli.output import add_json, print_json
from palace_tui.model.errors import UsageError
from palace_tui.settings.preferences import setting_name
from palace_tui.study.choices import set_retention
from palace_tui.study.study import Study, open_study

_SHOWN = ("retention", "rollover", "theme", "ascii", "depth", "typing")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="KEY [VALUE]", help=f"one of {', '.join(_SHOWN)}")
    add_json(parser)


def run(args: Namespace) -> None:
    words = args.words[1:] if args.words[:1] in (["set"], ["get"]) else args.words
    if len(words) == 1:
        words = words[0].split("=", 1)
    if len(words) > 2:
        raise UsageError("Give one setting and its value, as in `palace config rollover 5`.")
    names = [_name(words[0])] if words else _SHOWN
    with open_study(args.palace) as study:
        if len(words) == 2:
            _change(study, names[0], words[1])
        known = {"retention": study.learner().model.retention, **study.library.settings._asdict()}
        values = {name: known[name] for name in names}
        if args.json:
            print_json(values)
            return
        for name, value in values.items():
            text = str(value).lower() if isinstance(value, bool) else value
            print(text if len(words) == 1 else f"{name} = {text}")
        if not words:
            print(f"\nSettings: {study.library.home.config}\nProgress: {study.library.home.progress}")


def _name(key: str) -> str:
    return "retention" if key.lower() == "retention" else setting_name(key)


def _change(study: Study, name: str, value: str) -> None:
    if name == "retention":
        set_retention(study, value)
    elif name == "theme":
        from palace_tui.tui.themes import theme_named

        study.library.change_setting(name, theme_named(value))
    elif name in _SHOWN:
        study.library.change_setting(name, value)
    else:
        raise UsageError(f"{name} is set by `palace use`.")
