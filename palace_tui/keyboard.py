"""The keys that give each command in line mode and in the app, and the sentences that name them."""

from collections.abc import Sequence
from typing import NamedTuple

from palace_tui.model.commands import Command, Offer
from palace_tui.model.palace import Station
from palace_tui.model.text import listed

_LETTERS = {
    Command.HINT: "h",
    Command.TEACH: "t",
    Command.LOST_WAY: "0",
    Command.SET_ASIDE: "a",
    Command.UNDO: "u",
    Command.STOP: "q",
    Command.LESSON: "l",
    Command.EARLIER_LESSON: "o",
    Command.DONE: "d",
    Command.WALK: "w",
    Command.WALK_ROOM: "r",
    Command.WALK_EARLIER_ROOM: "b",
    Command.RECITE: "r",
    Command.CLOSING_WALK: "s",
    Command.NEXT_LESSON: "n",
    Command.FILL: "f",
    Command.WRITE_NOTE: "m",
    Command.WRITE_IMAGE: "i",
}
# In the app a letter means one thing on every screen, and b, d, m, o, r and s mean something else.
_APP_LETTERS = {command: letter for command, letter in _LETTERS.items() if letter not in "bdmors"}
_APP_LETTERS[Command.LAB] = "b"
NUMBERED = (Command.GRADE, Command.CHOOSE, Command.PICK_OPTION)
# Digits would do, but a grade pressed once too often must not open a lesson.
_RESTUDY_LETTERS = "abcdefg"

_KEYS_WHILE_TYPING = {
    Command.HINT: "F2",
    Command.TEACH: "F3",
    Command.LESSON: "F4",
    Command.EARLIER_LESSON: "F5",
    Command.WRITE_IMAGE: "F6",
    Command.LOST_WAY: "F7",
    Command.SET_ASIDE: "F8",
    Command.UNDO: "^Z",
    Command.STOP: "Esc",
}
# An AZERTY keyboard gives these in place of the digits 0 to 9, unless Shift is held.
_AZERTY_DIGITS = "à&é\"'(-è_ç"

COMMAND_PREFIX = ":"
"""While typing is on, this makes the letter after it a command."""

DEFAULT = ""
"""What the default offer gets in place of a character. Line mode gives it to Enter."""

RESTUDY_HEADING = "To re-study (its letter opens the lesson):"


class BoundOffer(NamedTuple):
    character: str
    offer: Offer


def bind(offers: Sequence[Offer]) -> list[BoundOffer]:
    """Give each offer its character in line mode. Stations to re-study get one while letters last."""
    restudy_letters = list(_RESTUDY_LETTERS)
    bound = []
    for offer in offers:
        if offer.is_default:
            bound.append(BoundOffer(DEFAULT, offer))
        elif offer.command in NUMBERED:
            bound.append(BoundOffer(str(offer.number), offer))
        elif offer.command is Command.HAD_IT:
            continue  # it is only ever said
        elif offer.command is not Command.RESTUDY:
            bound.append(BoundOffer(_LETTERS[offer.command], offer))
        elif restudy_letters:
            bound.append(BoundOffer(restudy_letters.pop(0), offer))
    return bound


def app_character(offer: Offer) -> str:
    """Return the digit or letter that takes an offer in the app, or "" if it has none."""
    return str(offer.number) if offer.command in NUMBERED else _APP_LETTERS.get(offer.command, "")


def key_name(command: Command, is_typing: bool) -> str:
    """Return what to press in the app for a command that has no number, or "" if it has no key."""
    letter = _APP_LETTERS.get(command, "")
    if letter and not is_typing:
        return letter
    return _KEYS_WHILE_TYPING.get(command, COMMAND_PREFIX + letter if letter else "")


def digit_keys(digit: int) -> str:
    """Return the keys that stand for a digit, as a binding lists them."""
    return f"{digit},{_AZERTY_DIGITS[digit]}"


def command_character(pressed: str) -> str:
    """Return the character that a key stands for as a command, whatever the Shift key was doing."""
    return str(_AZERTY_DIGITS.index(pressed)) if pressed in _AZERTY_DIGITS else pressed.lower()


def option_keys(offers: Sequence[Offer]) -> str:
    """Return the digits that answer a multiple-choice question, as in "1-4", or "" for any other view."""
    options = [offer.number for offer in offers if offer.command is Command.PICK_OPTION]
    return f"{options[0]}-{options[-1]}" if options else ""


def restudy_rows(missed: Sequence[Station]) -> list[tuple[str, str]]:
    """Return each missed station with the letter that opens its lesson, and a last row for any left over."""
    rows = [
        (letter, f"{station.number} {station.object}: {station.concept}")
        for letter, station in zip(_RESTUDY_LETTERS, missed, strict=False)
    ]
    if rest := [station.number for station in missed[len(rows) :]]:
        rows.append(("+", f"Also missed: {listed(rest)}."))
    return rows


def line_key(command: Command, prefix: str) -> str:
    """Return what is typed for a command in line mode. `prefix` is what the prompt needs before a letter."""
    return prefix + _LETTERS[command]


def teaching_tip(is_first_lesson: bool, key: str) -> str:
    return f"No lesson reached yet. Press {key} to be taught this first one." if is_first_lesson else ""


def lesson_tip(still_fuzzy: int | None, key: str) -> str:
    if still_fuzzy is None:
        return ""
    return f"Station {still_fuzzy} is still fuzzy. Its lesson may help: press {key}."


def image_tip(slipping: int | None) -> str:
    if slipping is None:
        return ""
    return (
        f"{slipping} keeps slipping. Press {_LETTERS[Command.WRITE_IMAGE]} to give it an image of your own."
    )
