"""What a closing page offers for the stations that were missed."""

from collections.abc import Sequence

from palace_tui.activities.activity import Activity, Start, Writing
from palace_tui.model.palace import Palace
from palace_tui.model.text import in_sentence, listed
from palace_tui.model.view import Block, Offer, Role, lesson_offer
from palace_tui.quiz import faces
from palace_tui.study import notes
from palace_tui.study.study import Study

# Digits would do, but a grade pressed once too often must not open a lesson.
_LESSON_KEYS = "abcdefg"


def restudy_list(palace: Palace, numbers: Sequence[int]) -> list[Block]:
    if not numbers:
        return []
    items = [
        Block(Role.ITEM, f"{key}  {number} {palace.station(number).object}: {palace.station(number).concept}")
        for key, number in zip(_LESSON_KEYS, numbers, strict=False)
    ]
    if rest := numbers[len(items) :]:
        items.append(Block(Role.ITEM, f"+  Also missed: {listed(rest)}."))
    return [Block(Role.ASK, "To re-study (its letter opens the lesson):"), *items]


def restudy_offers(numbers: Sequence[int]) -> list[Offer]:
    """Unlabelled, since the list shows their keys."""
    offers = [lesson_offer(number, key, "") for key, number in zip(_LESSON_KEYS, numbers, strict=False)]
    return [*offers, lesson_offer(numbers[0], "l", "")] if numbers else []


def new_image(study: Study, number: int, then: Start) -> Activity:
    station = study.palace.station(number)
    blocks = [
        faces.heading(station),
        *faces.meaning(station, notes.own_image(study, number)),
        Block(
            Role.ASK,
            f"It keeps slipping. What could {in_sentence(station.object)} do that you would not forget?",
        ),
    ]
    return Writing(
        "A new image", blocks, "Your image", lambda text: notes.write_image(study, number, text), then
    )
