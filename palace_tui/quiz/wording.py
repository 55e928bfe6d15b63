"""The words of a prompt: its question, its hint, the way to it and its answer."""

import re

from palace_tui.model.pages import Asking, Explanation, FactAnswer, Meaning, Places, Solution, station_heading
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.model.text import in_sentence, with_stop
from palace_tui.quiz.state import FACT, NEIGHBOURS, ORDER, PLACE, WHERE, Material, Prompt

_SMALL_WORDS = ("a", "an", "and", "at", "in", "of", "on", "s", "the", "to", "with", "your")


def question(prompt: Prompt, typing: bool) -> Asking:
    station = prompt.station
    if prompt.form == FACT:
        return Asking(station_heading(station), prompt.ask)
    if prompt.is_joint:
        way = _place_question(prompt)
        return way._replace(ask=f"{way.ask} {'Type its concept.' if typing else 'Say its concept too.'}")
    if prompt.question:
        return Asking(
            station_heading(station), prompt.question.ask, prompt.options, are_steps=prompt.form == ORDER
        )
    if prompt.form == PLACE:
        return _place_question(prompt)
    if prompt.form == WHERE:
        return Asking(station.concept, f"{'Type' if typing else 'Say'} the object that holds it.")
    if prompt.form == NEIGHBOURS:
        return Asking(station_heading(station), "What is before and after this?")
    return Asking(station_heading(station), "Type its concept." if typing else "Say its concept aloud.")


def solution(prompt: Prompt, material: Material) -> Solution:
    station, asked = prompt.station, prompt.question
    if prompt.fact:
        return FactAnswer(prompt.fact.answer)
    if asked:
        return Explanation(asked.answer, asked.steps, asked.why, was_chosen=bool(prompt.options))
    if prompt.asks_object:
        return Places((station_heading(station),))
    if prompt.form == NEIGHBOURS:
        before = _object_at(material.palace, station.number - 1)
        after = _object_at(material.palace, station.number + 1)
        return Places((f"Before: {before}", f"After: {after}"))
    own_image = material.own_images.get(station.number, "")
    return Meaning(material.palace.shown_concept(station), own_image, station.image, gist=station.gist)


def fact_heading(station: Station, palace: Palace) -> str:
    """Name the concept as well as the object, since a fact may take it for granted."""
    return f"{station_heading(station)}: {palace.in_brief(station).concept}"


def hint(prompt: Prompt) -> str:
    station = prompt.station
    if prompt.fact:
        return f"Hint: {_initials(prompt.fact.answer)}"
    if prompt.asks_object:
        return f"Hint: {_initials(station.object)}"
    return f"Hint: {station.hint or _initials(station.concept)}"


def way_to(prompt: Prompt, palace: Palace) -> str:
    """Say how the learner gets to this station, if that needs saying.

    It names objects only, since their concepts may be still to come.
    """
    number, came_from = prompt.station.number, prompt.came_from
    if prompt.stations_passed and number > palace.start:
        passed = range(max(number - prompt.stations_passed, palace.start), number)
        path = ", then ".join(in_sentence(palace.station(each).object) for each in passed)
        if prompt.stations_passed > 1:
            return with_stop(f"You have lost this link before. You pass {path}")
        return with_stop(f"You pass {path}")
    if not came_from or came_from.room == prompt.station.room:
        return ""
    left, entered = palace.room_of(came_from.number), palace.room_of(number)
    is_a_giveaway = prompt.hides_object and _names_object(left.onward, prompt.station, entered)
    if left.onward and left.numbers.stop == entered.numbers.start and not is_a_giveaway:
        return left.onward
    direction = "On" if number > came_from.number else "Back"
    return f"{direction} to {in_sentence(entered.name)}."


def _names_object(sentence: str, station: Station, room: Room) -> bool:
    """Return whether a sentence has a word of the station's object that its room's name does not."""
    return bool((_telling_words(station.object) - _telling_words(room.name)) & _telling_words(sentence))


def _telling_words(text: str) -> set[str]:
    words = re.findall(r"\w+", text.casefold())
    return {word.removesuffix("s") for word in words if word not in _SMALL_WORDS}


def _place_question(prompt: Prompt) -> Asking:
    if not prompt.came_from:
        return Asking("At the start", "Which object comes first?")
    heading = f"From {in_sentence(prompt.came_from.object)}"
    if prompt.came_from.number < prompt.station.number:
        return Asking(heading, "Which object comes next?")
    return Asking(heading, "Which object is before it?")


def _object_at(palace: Palace, number: int) -> str:
    return palace.station(number).object if palace.start <= number <= palace.end else "nothing"


def _initials(text: str) -> str:
    """Blank out each word but for its first letter. A word of one letter is blanked whole."""

    def blank(match: re.Match[str]) -> str:
        word = match[0]
        return word[0].ljust(len(word), "_") if len(word) > 1 else "_"

    return re.sub(r"\w+", blank, text)
