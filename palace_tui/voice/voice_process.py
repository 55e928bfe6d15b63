"""The voice's own process. It says each line that it is sent, listens for the reply, and reports."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from palace_tui.hearing.listener import Listener
from palace_tui.hearing.meaning import Heard
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace
from palace_tui.speech.synthesiser import Synthesiser
from palace_tui.voice.devices import DeviceError, Microphone, Speaker
from palace_tui.voice.messages import Fault, Finished, Line, Listening, Lost, Report
from palace_tui.voice.reply import Reply
from palace_tui.voice.setup import Setup
from palace_tui.voice.tones import CUE, VERDICT_TONES


class _CutShortError(Exception):
    """Another line has come."""


class _Speech:
    """Speaks and listens by turns, and never does both at once."""

    def __init__(
        self, setup: Setup, is_cut_short: Callable[[], bool], report: Callable[[Report], None]
    ) -> None:
        self._setup = setup
        self._is_cut_short = is_cut_short
        self._report = report
        self._synthesiser = Synthesiser(setup.models, setup.settings.voice, setup.settings.voice_speed)
        self._speaker = Speaker(setup.settings.speaker)
        # A palace that cannot be heard needs neither of these.
        self._ears: tuple[Microphone, Listener] | None = None
        self._echo_seconds = 0.0
        """How long the cue last took to come back through the microphone."""

    def take(self, line: Line, palace: Palace) -> None:
        ears = self._ears_for(palace) if line.seconds_to_wait else None
        try:
            self._say(line, palace)
            self._report(Finished(line.number, self._listen(line, *ears) if ears else Heard("")))
        except _CutShortError:
            self._speaker.hush()
        finally:
            if ears:
                ears[0].stop_listening()

    def _ears_for(self, palace: Palace) -> tuple[Microphone, Listener]:
        if not self._ears:
            models, settings = self._setup
            self._ears = Microphone(settings.microphone), Listener(palace, models, settings.voice_model)
        self._ears[1].palace = palace
        return self._ears

    def _say(self, line: Line, palace: Palace) -> None:
        if line.tone:
            self._speaker.play(VERDICT_TONES[line.tone])
        for sentence in self._synthesiser.sentences(line.text, palace.pronunciations):
            self._stop_if_cut_short()
            self._speaker.play(sentence, self._synthesiser.rate)
        if line.text and line.seconds_to_wait:
            self._speaker.play(CUE)
        while not self._speaker.has_finished():
            self._stop_if_cut_short()

    def _listen(self, line: Line, microphone: Microphone, listener: Listener) -> Heard:
        microphone.listen()
        self._report(Listening(line.number))
        reply = Reply(
            start_turn=lambda: listener.listen(line.asked),
            ask_again=lambda: self._speaker.play(CUE),
            echo_seconds=self._echo_seconds if line.text else None,
        )
        heard = None
        while not heard and reply.silent_seconds < line.seconds_to_wait:
            self._stop_if_cut_short()
            heard = reply.feed(microphone.read())
            self._echo_seconds = reply.echo_seconds or self._echo_seconds
        return heard or Heard("")

    def _stop_if_cut_short(self) -> None:
        if self._is_cut_short():
            raise _CutShortError


def _read_lines(lines: SimpleQueue[tuple[Line, Palace]]) -> None:
    with suppress(EOFError):
        palace = pickle.load(sys.stdin.buffer)
        while message := pickle.load(sys.stdin.buffer):
            if isinstance(message, Palace):
                palace = message
            else:
                lines.put((message, palace))
    os._exit(0)  # closing a device that has vanished can hang


def main() -> None:
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not pass for a report

    def report(message: Report) -> None:
        pickle.dump(message, reports)
        reports.flush()

    setup = pickle.load(sys.stdin.buffer)
    lines: SimpleQueue[tuple[Line, Palace]] = SimpleQueue()
    Thread(target=_read_lines, args=(lines,)).start()
    try:
        speech = _Speech(setup, lambda: not lines.empty(), report)
        while True:
            try:
                speech.take(*lines.get())
            except DeviceError as error:
                if error.kind == "speaker":
                    raise
                report(Fault(Lost.HEARING, str(error)))
    except PalaceError as error:
        report(Fault(Lost.EVERYTHING, str(error)))


if __name__ == "__main__":
    main()
