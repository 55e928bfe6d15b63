"""A room's closing walk: its stations in one breath, what they share, your sentence, and the bridge."""

from palace_tui.activities.activity import Activity, Desk, Next, Page, Writing
from palace_tui.activities.calibrate import calibrate
from palace_tui.activities.recital import recite_room
from palace_tui.activities.walks import walk_room, walk_to_lesson
from palace_tui.model.events import RoomSentence
from palace_tui.model.palace import Closing, Room
from palace_tui.model.text import in_sentence
from palace_tui.model.view import Block, Role
from palace_tui.study import notes


def closing(desk: Desk, room: Room) -> Activity:
    study = desk.study
    words = room.closing or Closing("Closing walk")
    title = f"{words.name}: {in_sentence(room.name)}"

    def breath() -> Activity:
        lines = [
            Block(
                Role.ITEM,
                f"{station.number}  {station.object}" + (station.concept and f": {station.concept}"),
            )
            for station in study.palace.stations_in(room)
        ]
        onward = Next("", "Go on", synthesis if words.synthesis else sentence)
        return Page(title, [Block(Role.HEADING, "In one breath"), *lines], [onward])

    def synthesis() -> Activity:
        blocks = [Block(Role.HEADING, "What they share"), Block(Role.TEXT, words.synthesis)]
        return Page(title, blocks, [Next("", "Go on", sentence)])

    def sentence() -> Activity:
        earlier = notes.by_room(study, RoomSentence).get(room.id, "")
        blocks = [
            Block(Role.HEADING, "In your own words"),
            Block(Role.OWN_IMAGE, earlier and f"Last time: {earlier}"),
            Block(
                Role.ASK, f"Press {in_sentence(room.name)} into one sentence. It is kept for when you return."
            ),
        ]
        return Writing(
            title,
            blocks,
            "Your sentence",
            lambda text: notes.write_sentence(study, room.id, text),
            bridge,
        )

    def bridge() -> Activity:
        blocks = [Block(Role.HEADING, "Onward"), Block(Role.TEXT, words.bridge), Block(Role.WAY, room.onward)]
        test = Next("", f"Sit {room.calibration or 'its calibration'}", lambda: calibrate(desk, room))
        return Page(title, blocks, [test, Next("w", "Walk from the start", lambda: walk_to_lesson(desk))])

    then = [Next("", "Go on", breath)]
    ways = [
        Next("", "Show them all", breath),
        Next("r", "Recite them", lambda: recite_room(desk, room, then)),
        Next("w", "Walk them", lambda: walk_room(desk, room.id, ways=then)),
    ]
    blocks = [
        Block(Role.WAY, room.about),
        Block(Role.ASK, "Go through the whole room in your head, without stopping."),
    ]
    return Page(title, blocks, ways, here=room.numbers[-1])
