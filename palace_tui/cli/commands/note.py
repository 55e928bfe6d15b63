from argparse import ArgumentParser, Namespace

from palace_tui.model.days import iso
from palace_tui.model.errors import UsageError
from palace_tui.model.events import OwnLesson, RoomSentence
from palace_tui.model.text import MOST_DIGITS
from palace_tui.study import notes
from palace_tui.study.study import Study, open_study


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="N", help="a station's number, or a room's id")
    parser.add_argument(
        "words", nargs="*", metavar="TEXT", help="your image for it; for a room, your sentence"
    )
    parser.add_argument(
        "--why", default="", metavar="TEXT", help="why the image that it replaces didn't stick"
    )
    parser.add_argument("--restore", type=int, metavar="K", help="go back to version K of your image")
    parser.add_argument("--name", metavar="TEXT", help="your own name for the object or room")
    parser.add_argument("--lesson", metavar="FILE_OR_URL", help="use this as the station's lesson")
    parser.add_argument(
        "--forget", metavar="WORDING", help="stop accepting a typed answer that you confirmed"
    )
    parser.epilog = 'An empty text, "", withdraws your image, sentence, name or lesson.'


def run(args: Namespace) -> None:
    with open_study(args.palace) as study:
        if args.subject.removeprefix("-").isdecimal() and len(args.subject) <= MOST_DIGITS:
            number = study.palace.station(int(args.subject)).number
            _change_station(study, number, args)
            _show_station(study, number)
        else:
            room = study.palace.find_room(args.subject).id
            _change_room(study, room, args)
            _show_room(study, room)


def _change_station(study: Study, number: int, args: Namespace) -> None:
    if args.words and args.restore is not None:
        raise UsageError("Give a new image or --restore, not both.")
    if args.why and not args.words and args.restore is None:
        raise UsageError("--why goes with the image that replaces the old one. Give that image too.")
    if args.lesson is not None:
        notes.write_source(study, number, args.lesson)
    if args.restore is not None:
        notes.restore_image(study, number, args.restore, args.why)
    if args.words:
        notes.write_image(study, number, " ".join(args.words), args.why)
    if args.name is not None:
        notes.rename_object(study, number, args.name)
    if args.forget is not None:
        notes.forget_wording(study, number, args.forget)


def _show_station(study: Study, number: int) -> None:
    print(f"{number}  {study.palace.station(number).object}")
    versions = notes.image_versions(study, number)
    if versions and versions[-1].text:
        print(f"Your image: {versions[-1].text}")
    else:
        print(f'No image of your own. Add one: palace note {number} "..."')
    for order, version in enumerate(versions[:-1], 1):
        why = f" (didn't stick: {version.why_not})" if version.why_not else ""
        print(f"Version {order}, {iso(version.day)}: {version.text}{why}")
    if source := notes.by_station(study, OwnLesson).get(number):
        print(f"Your lesson: {source}")
    for wording in notes.wordings(study, number):
        print(f"Also accepted: {wording}")


def _change_room(study: Study, room: str, args: Namespace) -> None:
    if args.why or any(value is not None for value in (args.restore, args.lesson, args.forget)):
        raise UsageError("A room takes only a sentence and --name. Give a station's number for the rest.")
    if args.words:
        notes.write_sentence(study, room, " ".join(args.words))
    if args.name is not None:
        notes.rename_room(study, room, args.name)


def _show_room(study: Study, room: str) -> None:
    sentence = notes.by_room(study, RoomSentence).get(room)
    print(study.palace.find_room(room).name)
    if sentence:
        print(f"Your sentence: {sentence}")
    else:
        print(f'No sentence of your own. Add one: palace note {room} "..."')
