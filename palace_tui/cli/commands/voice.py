"""`palace voice`: get the speech models, or test what is heard."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from palace_tui.cli.output import add_json, print_json
from palace_tui.course.disk import typed_path
from palace_tui.model.errors import UsageError
from palace_tui.model.text import in_sentence
from palace_tui.settings.home import find_home
from palace_tui.speech.store import models_folder, require_extra
from palace_tui.study import notes
from palace_tui.study.study import Study, open_study

if TYPE_CHECKING:  # shell completion imports this module, with or without the extra
    from palace_tui.hearing.listener import Listener
    from palace_tui.hearing.meaning import Asked, Heard

_SECONDS_TO_ANSWER = 8
_QUIETEST_ROOM = 0.0005
_NO_SOUND = (
    "The microphone gives no sound at all. It may be muted, or this terminal may need permission to use it. "
    "`palace config microphone NAME` chooses another."
)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("setup", "test"), help="get the models, or hear one answer")
    parser.add_argument("file", nargs="?", metavar="FILE.wav", help="test: hear this, not the microphone")
    parser.add_argument(
        "--station", type=int, metavar="N", help="test: the station answered (default: the first)"
    )
    add_json(parser)
    parser.add_argument("--from", dest="source", metavar="FOLDER", help="setup: take the models from here")
    parser.add_argument("--yes", action="store_true", help="setup: download without asking")


def run(args: Namespace) -> int | None:
    if args.action == "setup" and (args.file or args.station is not None or args.json):
        raise UsageError("`palace voice setup` takes only --from FOLDER and --yes.")
    if args.action == "test" and (args.source or args.yes):
        raise UsageError("--from and --yes belong to `palace voice setup`.")
    require_extra()
    if args.action == "setup":
        from palace_tui.cli.voice_setup import set_up

        return set_up(find_home(), None if args.source is None else typed_path(args.source), args.yes)
    with open_study(args.palace) as study:
        heard = _hear(study, args.station, None if args.file is None else typed_path(args.file))
    _report(heard, args.json)
    return None


def _hear(study: Study, number: int | None, file: Path | None) -> "Heard":
    from palace_tui.hearing.language import can_hear
    from palace_tui.hearing.listener import Listener
    from palace_tui.hearing.meaning import Asked
    from palace_tui.speech.sound import read_clip

    palace, library = study.palace, study.library
    if number is None:
        number = next((station.number for station in palace.stations if station.concept), palace.start)
    if not palace.station(number).concept:
        raise UsageError(f"Station {number} holds no concept yet, so it cannot be answered.")
    if not can_hear(palace):
        print(
            f"palace: {palace.title} does not seem to be in English, so expect mishearings.", file=sys.stderr
        )
    clip = None if file is None else read_clip(file)
    listener = Listener(palace, models_folder(library.home.data), library.settings.voice_model)
    asked = Asked(number, wordings=tuple(notes.wordings(study, number)))
    if clip is None:
        return _listen_to_microphone(listener, asked, library.settings.microphone)
    return listener.hear(clip, asked)


def _listen_to_microphone(listener: "Listener", asked: "Asked", device: str) -> "Heard":
    from palace_tui.hearing.meaning import Heard
    from palace_tui.voice.devices import Microphone

    microphone, turn, loudest = Microphone(device), listener.listen(asked), 0.0
    microphone.listen()
    station = listener.palace.station(asked.number)
    print(
        f"Listening on {microphone.name}. Say the concept at {in_sentence(station.object)}.",
        file=sys.stderr,
        flush=True,
    )
    while turn.silent_seconds < _SECONDS_TO_ANSWER:
        block = microphone.read()
        loudest = max(loudest, float(abs(block).max(initial=0)))
        if heard := turn.feed(block):
            return heard
    if loudest < _QUIETEST_ROOM:
        print(f"palace: {_NO_SOUND}", file=sys.stderr)
    return Heard("")


def _report(heard: "Heard", as_json: bool) -> None:
    from palace_tui.hearing.requests import Request

    result = heard.verdict.result if heard.verdict else None
    if heard.request is Request.DONT_KNOW:
        result = "wrong"
    request = heard.request.value if heard.request else None
    if as_json:
        print_json({"heard": heard.text, "result": result, "request": request})
    elif not heard.text:
        print("No speech was heard.")
    else:
        print(f"Heard: {heard.text}")
        print(f"Request: {request}" if request else f"Result: {result}")
