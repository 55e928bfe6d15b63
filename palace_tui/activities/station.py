"""A station, opened."""

from palace_tui.activities.questions import Questions
from palace_tui.model.events import RoomSentence
from palace_tui.model.palace import Link, Station
from palace_tui.model.text import in_sentence
from palace_tui.model.view import Block, Role, View
from palace_tui.quiz import faces
from palace_tui.reports.station import describe_schedule, links
from palace_tui.study import notes
from palace_tui.study.study import Study


def station_links(study: Study, station: Station) -> list[Link]:
    return links(study.palace, station, Questions(study).at(station))


def station_glance(study: Study, number: int) -> View:
    """As it is seen from within its room: all but what it stands for."""
    learner = study.learner()
    station, room = learner.palace.station(number), learner.palace.room_of(number)
    sentence = notes.by_room(study, RoomSentence).get(room.id, "")
    blocks = [
        faces.heading(station),
        Block(Role.NOTE, describe_schedule(learner, number)),
        Block(Role.WAY, room.onward if number == room.numbers[-1] and room.onward else room.about),
        Block(Role.OWN_IMAGE, sentence and f"In your words: {sentence}"),
    ]
    shown = tuple(block for block in blocks if block.text)
    return View(room.subject or room.name, shown, (), number, station.picture)


def station_page(study: Study, number: int) -> View:
    learner = study.learner()
    palace = learner.palace
    station = palace.station(number)
    blocks = [
        faces.heading(station),
        *faces.meaning(station, notes.own_image(study, number)),
        Block(Role.NOTE, describe_schedule(learner, number)),
    ]
    for link in station.links:
        blocks.append(
            Block(Role.ITEM, f"See {link.to}, {in_sentence(palace.station(link.to).object)}. {link.why}")
        )
    for thread in palace.threads:
        if number in thread.numbers:
            blocks.append(Block(Role.ITEM, f"On the thread: {thread.name}."))
    return View(f"Station {number}", tuple(blocks), (), number, station.picture)
