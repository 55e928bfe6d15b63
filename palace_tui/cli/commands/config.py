"""`palace config`: show or change a setting."""

from argparse import ArgumentParser, Namespace

from palace_tui.cli.output import add_json, print_json
from palace_tui.model.errors import UsageError
from palace_tui.settings.preferences import KEPT_WITH_PROGRESS, read_switch, setting_name
from palace_tui.study.choices import set_minutes, set_retention, switch_facts
from palace_tui.study.study import Study, open_study

_OF_SPEECH = ("voice", "voice_speed", "voice_model", "microphone", "speaker")
_OF_STUDY = ("rollover", "theme", "ascii", "depth", "typing", "scenes", "motion", "sync")
_SHOWN = (*KEPT_WITH_PROGRESS, *_OF_STUDY, *_OF_SPEECH)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="KEY [VALUE]", help=f"one of {', '.join(_SHOWN)}")
    add_json(parser)


def run(args: Namespace) -> None:
    key, new_value = _key_and_value(args.words)
    names = _SHOWN if key is None else [_name(key)]
    with open_study(args.palace) as study:
        if new_value is not None:
            _change(study, names[0], new_value)
        learner = study.learner()
        settings = {
            "retention": learner.model.retention,
            "minutes": learner.minutes,
            "facts": learner.facts_on,
            **study.library.settings._asdict(),
            "sync": study.library.settings.sync or None,
            "microphone": study.library.settings.microphone or "auto",
            "speaker": study.library.settings.speaker or "auto",
        }
        if args.json:
            print_json({name: settings[name] for name in names})
        elif key is not None and new_value is None:
            print(_as_text(settings[names[0]]))
        else:
            for name in names:
                print(f"{name} = {_as_text(settings[name])}")
            if key is None:
                print(f"\nSettings: {study.library.home.config}\nProgress: {study.library.home.progress}")


def _key_and_value(words: list[str]) -> tuple[str | None, str | None]:
    """Read KEY, KEY VALUE or KEY=VALUE, after an optional "get" or "set"."""
    if words and words[0] in ("get", "set"):
        words = words[1:]
    if len(words) == 1:
        words = words[0].split("=", 1)
    match words:
        case []:
            return None, None
        case [key]:
            return key, None
        case [key, value]:
            return key, value
    raise UsageError("Give one setting and its value, as in `palace config rollover 5`.")


def _as_text(value: object) -> str:
    if value is None:
        return "off"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _name(key: str) -> str:
    return key.lower() if key.lower() in KEPT_WITH_PROGRESS else setting_name(key)


def _change(study: Study, name: str, value: str) -> None:
    if name == "retention":
        set_retention(study, value)
    elif name == "minutes":
        set_minutes(study, value)
    elif name == "facts":
        switch_facts(study, on=read_switch(name, value))
    elif name == "theme":
        # Only this setting needs Textual, which is slow to import.
        from palace_tui.tui.themes import theme_named

        study.library.change_setting(name, theme_named(value))
    elif name == "sync":
        from palace_tui.cli.sync_setup import change_sync

        change_sync(study.library, value)
    elif name in _SHOWN:
        study.library.change_setting(name, value)
    else:
        raise UsageError(f"{name} is set by `palace use`.")
