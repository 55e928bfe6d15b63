"""Find the offer that some spoken words name, by its label or by its number."""

import re

from rapidfuzz import fuzz

from palace_tui.model.commands import Command, Offer
from palace_tui.model.view import View

_CAN_BE_NAMED = (
    Command.PICK_OPTION,
    Command.GRADE,
    Command.CHOOSE,
    Command.CONTINUE,
    Command.DONE,
    Command.WALK,
    Command.WALK_ROOM,
    Command.NEXT_LESSON,
)
_NUMBERS = ("one won", "two to too", "three", "four for", "five", "six", "seven", "eight ate", "nine")
"""The ways in which a recogniser may write each number from 1."""
_BEFORE_A_NUMBER = re.compile(r"^(?:(?:it s|the|answer|is|number|option) )+")
_LEAST_LIKENESS = 85


def nameable_offers(view: View) -> list[Offer]:
    return [offer for offer in view.offers if offer.command in _CAN_BE_NAMED]


def offer_named(text: str, view: View) -> Offer | None:
    """Return the offer that the text names, unless it names none or several."""
    said = _words(text)
    if not said:
        return None
    for names in (_is_label, _is_number, _is_like_label):
        if named := [offer for offer in nameable_offers(view) if names(said, offer)]:
            return named[0] if len(named) == 1 else None
    return None


def _is_label(said: str, offer: Offer) -> bool:
    return said == _words(offer.label)


def _is_number(said: str, offer: Offer) -> bool:
    """Only options are read out with numbers. A grade's number could be the end of an answer."""
    if offer.command is not Command.PICK_OPTION:
        return False
    return _BEFORE_A_NUMBER.sub("", said) in (str(offer.number), *_NUMBERS[offer.number - 1].split())


def _is_like_label(said: str, offer: Offer) -> bool:
    return fuzz.ratio(said, _words(offer.label)) >= _LEAST_LIKENESS


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
