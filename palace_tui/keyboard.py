"""The keys that give each command, and the sentences that name them. The app and line mode share both."""

from collections.abc import Sequence
from typing import NamedTuple

from palace_tui.model.pages import Asking, Summary
from palace_tui.model.palace import Station
from palace_tui.model.text import listed
from palace_tui.model.view import Command, Offer

_LETTERS = {
    Command.HINT: "h",
    Command.TEACH: "t",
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
    Command.WRITE_NOTE: "m",
    Command.WRITE_IMAGE: "i",
}
_NUMBERED = (Command.GRADE, Command.CHOOSE, Command.PICK_OPTION)
# Digits would do, but a grade pressed once too often must not open a lesson.
_RESTUDY_LETTERS = "abcdefg"

DEFAULT = ""
"""What the default offer gets in place of a character. A front end gives it to Enter."""

CHARACTERS = sorted({*_LETTERS.values(), *_RESTUDY_LETTERS, *"123456789"})
"""Every character that `bind` may give to an offer."""

RESTUDY_HEADING = "To re-study (its letter opens the lesson):"


class BoundOffer(NamedTuple):
    character: str
    offer: Offer


def bind(offers: Sequence[Offer]) -> list[BoundOffer]:
    """Give each offer its character. Stations to re-study get one only while the letters last."""
    restudy_letters = list(_RESTUDY_LETTERS)
    bound = []
    for offer in offers:
        if offer.is_default:
            bound.append(BoundOffer(DEFAULT, offer))
        elif offer.command in _NUMBERED:
            bound.append(BoundOffer(str(offer.number), offer))
        elif offer.command is not Command.RESTUDY:
            bound.append(BoundOffer(_LETTERS[offer.command], offer))
        elif restudy_letters:
            bound.append(BoundOffer(restudy_letters.pop(0), offer))
    return bound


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


def teaching_tip(page: Asking) -> str:
    if not page.is_first_lesson:
        return ""
    return f"No lesson reached yet. Press {_LETTERS[Command.TEACH]} to be taught this first one."


def lesson_tip(page: Asking) -> str:
    if page.still_fuzzy is None:
        return ""
    key = _LETTERS[Command.EARLIER_LESSON]
    return f"Station {page.still_fuzzy} is still fuzzy. Its lesson may help: press {key}."


def image_tip(page: Summary) -> str:
    if page.slipping is None:
        return ""
    key = _LETTERS[Command.WRITE_IMAGE]
    return f"{page.slipping} keeps slipping. Press {key} to give it an image of your own."
