"""config.toml: reading it with clear errors, and changing one value without disturbing the rest."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from palace_tui.files.decoding import decode
from palace_tui.files.writing import write_atomically
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.progress import Depth
from palace_tui.model.text import did_you_mean, one_line

Scenes = Literal["auto", "cells", "pixels", "off"]
VOICE_MODELS = ("tiny", "base", "small")
VOICE_NAMES = ("john", "kristin", "norman", "ljspeech", "cori")
_SLOWEST_VOICE, _FASTEST_VOICE = 0.5, 2.0

KEPT_WITH_PROGRESS = {"retention": "0.9", "minutes": "10", "facts": "off"}
"""The settings that shape the schedule, and so are not in this file, each with an example of its value."""


class Settings(NamedTuple):
    """This machine's preferences. Whatever shapes the schedule is in the journal instead."""

    rollover: int = 4
    """The hour at which the study day turns over."""
    theme: str = "palace-dark"
    ascii: bool = False
    depth: Depth = Depth.RISING
    typing: bool = False
    palace: str = "workshop"
    """The palace in use: a bundled name or a path."""
    palaces: tuple[str, ...] = ()
    """Files to offer in the list of palaces."""
    unlisted: tuple[str, ...] = ()
    """The palaces that were taken off that list, each by its bundled name or its path."""
    trusted: tuple[str, ...] = ()
    """Palace files that may read lessons outside their own folder."""
    scenes: Scenes = "auto"
    """How rooms are shown: as the terminal allows, in coloured cells, in true pixels, or as line drawings."""
    motion: bool = True
    sync: str = ""
    """The folder through which this machine keeps in step with others, or "" if there is none."""
    voice_model: str = "base"
    """The size of the recogniser."""
    voice: str = "john"
    """The name of a voice that `palace voice setup` can get, or the path of a Piper voice."""
    voice_speed: float = 1.0
    microphone: str = ""
    """Part of a device's name, or "" for the system's choice. So is `speaker`."""
    speaker: str = ""


# Each reader returns a setting's value, or raises a ValueError that says what the setting takes.


def _hour(value: object) -> int:
    """Read a whole hour, written as 4, 04:00 or 04:00:00."""
    match = re.fullmatch(r"([01]?[0-9]|2[0-3])(:00){0,2}", str(value).strip())
    if not match:
        raise ValueError("a whole hour from 0 to 23")
    return int(match[1])


def _switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word in ("true", "on", "yes", "1"):
        return True
    if word in ("false", "off", "no", "0"):
        return False
    raise ValueError("true or false")


def _depth(value: object) -> Depth:
    try:
        return Depth(str(value).strip().lower())
    except ValueError:
        raise ValueError("rising, quick, route or deep") from None


def _scenes(value: object) -> str:
    word = str(value).strip().lower()
    if word in get_args(Scenes):
        return word
    try:
        return "auto" if _switch(word) else "off"
    except ValueError:
        raise ValueError("auto, cells, pixels or off") from None


def _name(value: object) -> str:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError("a name in quotes")
    return value.strip()


def _folder_or_off(value: object) -> str:
    if value is False or str(value).strip().lower() in ("", "off"):
        return ""
    folder = os.path.expanduser(_name(value))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    if not Path(folder).is_absolute():
        raise ValueError("a folder's whole path, or off")
    return folder


def _voice_model(value: object) -> str:
    word = str(value).strip().lower()
    if word not in VOICE_MODELS:
        raise ValueError("tiny, base or small")
    return word


def _voice(value: object) -> str:
    word = str(value).strip()
    if word.lower() in VOICE_NAMES:
        return word.lower()
    path = os.path.expanduser(word)  # noqa: PTH111 (as above)
    if not path.endswith(".onnx") or not Path(path).is_absolute():
        raise ValueError(f"{', '.join(VOICE_NAMES)}, or the whole path of a Piper voice's .onnx file")
    return path


def _voice_speed(value: object) -> float:
    with suppress(ValueError):
        speed = float(str(value))
        if _SLOWEST_VOICE <= speed <= _FASTEST_VOICE:
            return speed
    raise ValueError(f"a number from {_SLOWEST_VOICE:g} to {_FASTEST_VOICE:g}")


def _device(value: object) -> str:
    return "" if str(value).strip().lower() in ("", "auto") else _name(value)


def _paths(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError('a list of paths, as in ["/notes/bones.yaml"]')
    return tuple(_name(path) for path in value)


_READERS: dict[str, Callable[[object], Any]] = {
    "rollover": _hour,
    "theme": _name,
    "ascii": _switch,
    "depth": _depth,
    "typing": _switch,
    "palace": _name,
    "palaces": _paths,
    "unlisted": _paths,
    "trusted": _paths,
    "scenes": _scenes,
    "motion": _switch,
    "sync": _folder_or_off,
    "voice_model": _voice_model,
    "voice": _voice,
    "voice_speed": _voice_speed,
    "microphone": _device,
    "speaker": _device,
}


def setting_name(key: str) -> str:
    """Return the setting that a key stands for, such as "rollover" for "Rollover-hour"."""
    name = re.sub(r"[-_ ]hour$", "", key.strip().lower()).replace("voice-", "voice_")
    if name in KEPT_WITH_PROGRESS:
        example = f"palace config {name} {KEPT_WITH_PROGRESS[name]}"
        raise UsageError(f"{name} is kept with your progress. Set it with `{example}`.")
    if name not in _READERS:
        names = [*KEPT_WITH_PROGRESS, *_READERS]
        advice = did_you_mean(name, names, otherwise=f"The settings are {', '.join(names)}.")
        raise UsageError(f"There is no setting {one_line(key)!r}. {advice}")
    return name


def read_switch(name: str, text: str) -> bool:
    """Read the value of a setting that is on or off."""
    try:
        return _switch(text)
    except ValueError:
        raise UsageError(f"{name} cannot be {text!r}. Use on or off.") from None


def _checked_value(name: str, value: object) -> Any:
    try:
        return _READERS[name](value)
    except ValueError as wanted:
        raise UsageError(f"{name} cannot be {value!r}. Use {wanted}.") from None


def load_settings(path: Path) -> Settings:
    """Read the settings file, if there is one. An error lists every fault with its line."""
    text = _read_text(path)
    if not text:
        return Settings()

    # It takes about 5 ms to import, and there is no file to read until a setting is changed.
    import tomllib

    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        line = int(found[1]) if found else len(text.splitlines())
        cause = str(error).split(" (at ")[0]
        raise PalaceError(f"{path}:{line}: {cause}. {_advice_on(text, line)}") from None
    values, faults = {}, []
    for key, value in table.items():
        try:
            name = setting_name(key)
            values[name] = _checked_value(name, value)
        except UsageError as error:
            faults.append(f"{path}:{_line_of(key, text)}: {error}")
    if faults:
        raise PalaceError("\n".join(faults))
    return Settings(**values)


def _advice_on(text: str, number: int) -> str:
    """Return how to mend a line that is not TOML. Pasting leaves faults that are hard to see."""
    line = "".join(text.split("\n")[number - 1 : number])
    if line.lstrip().startswith("```"):
        return "This is a Markdown code fence. Delete it, and the one that closes it."
    if "\xa0" in line:
        return "This line has a no-break space. Type its spaces again."
    return 'Write one setting a line, with text in straight quotes: theme = "nord".'


def save_setting(path: Path, key: str, value: object) -> Settings:
    """Give one setting a value, and return all the settings."""
    name = setting_name(key)
    checked = _checked_value(name, value)
    return update_setting(path, name, lambda _: checked)


def update_setting(path: Path, name: str, value_from: Callable[[Settings], object]) -> Settings:
    """Work out one setting's value from the file as it stands, save it, and return all the settings.

    No other palace can change the file in between.
    """
    # Its libraries are slow to import, and most commands change no setting.
    from palace_tui.settings import editing

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with editing.locked(path):
            settings = load_settings(path)  # a broken file is reported, never written over
            value = _checked_value(name, value_from(settings))
            text = editing.with_value(_read_text(path), name, value, setting_name)
            write_atomically(path, text.encode())
            return load_settings(path)
    except OSError as error:
        raise PalaceError(f"Cannot save {path}: {error.strerror}. Check that you may write there.") from None
    except UnicodeEncodeError:
        raise PalaceError(f"Cannot save {path}, since a name is not in UTF-8. Rename that file.") from None


def _read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise PalaceError(
            f"Cannot read {path}: {error.strerror}. Fix its permissions, or remove it."
        ) from None
    try:
        return decode(data)
    except PalaceError as error:
        raise PalaceError(f"{path}:1: {error}") from None


def _line_of(key: str, text: str) -> int:
    """Return the number of the first line that starts with the key, even in quotes or brackets, or else 1."""
    pattern = rf"""[\s\["']*{re.escape(key)}\b"""
    for number, line in enumerate(text.splitlines(), 1):
        if re.match(pattern, line):
            return number
    return 1
