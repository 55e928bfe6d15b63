"""Line mode with the voice. It prints each view and what was heard, and typed lines work as ever."""

import sys
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TextIO

from palace_tui.activities.sitting import Sitting
from palace_tui.line.console import Console, menu, parse
from palace_tui.model.commands import STOP
from palace_tui.model.view import View
from palace_tui.voice.conversation import Conversation
from palace_tui.voice.messages import Finished, Report
from palace_tui.voice.setup import Setup
from palace_tui.voice.turns import State, Status
from palace_tui.voice.voice import Voice

_NEWS = {
    State.LISTENING: "Listening.",
    State.RESTING: "The microphone is off.",
}
_SECONDS_BETWEEN_LOOKS = 0.5
"""On Windows, Ctrl+C cannot break into a wait that has no end."""


class AloudConsole(Console):
    def __init__(self, source: TextIO, out: TextIO, ascii_only: bool, setup: Setup, has_keys: bool) -> None:
        """Without keys, as when input is the null device, the voice is the only input."""
        super().__init__(source, out, ascii_only)
        self._has_keys = has_keys
        self._inbox: SimpleQueue[Report | str | None] = SimpleQueue()
        """Holds the voice's reports and the typed lines, and None for the end of input."""
        self._voice = Voice(setup, self._inbox.put)
        self._on_show: View | None = None

    def run(self, sitting: Sitting) -> None:
        conversation = Conversation(sitting, self._voice)
        if self._has_keys:
            Thread(target=self._read_lines, daemon=True).start()
        try:
            while not sitting.is_over:
                self._take_turn(sitting, conversation)
        except KeyboardInterrupt:
            sitting.act(STOP.action)
        finally:
            conversation.close()
        if sitting.stop_message:
            self.printer.say(sitting.stop_message)

    def _take_turn(self, sitting: Sitting, conversation: Conversation) -> None:
        before = conversation.status
        self._show_if_new(sitting.view())
        conversation.follow()
        self._tell_changes(before, conversation.status)
        before = conversation.status
        if self._has_ended(sitting.view(), before.state):
            sitting.act(STOP.action)
            return
        received = self._receive()
        if received is None:
            sitting.act(STOP.action)
        elif isinstance(received, str):
            self._take_line(received.strip(), sitting, conversation)
        else:
            if isinstance(received, Finished) and received.heard.text and not before.is_paused:
                self.printer.say(f"Heard: {received.heard.text}")
            conversation.take(received)
        self._tell_changes(before, conversation.status)

    def _has_ended(self, view: View, state: State) -> bool:
        """Return whether there is nothing left to wait for."""
        if state is State.RESTING and view.is_the_end:
            return True
        return not self._has_keys and state in (State.RESTING, State.READING_ALOUD, State.OFF)

    def _take_line(self, line: str, sitting: Sitting, conversation: Conversation) -> None:
        action = parse(sitting.view(), line)
        if not line and conversation.status.is_paused:
            conversation.resume()
        elif not action:
            self.printer.say(menu(sitting.view()))
        elif lesson := sitting.act(action):
            self.show(lesson)
            self._on_show = None

    def _show_if_new(self, view: View) -> None:
        if view != self._on_show:
            self.show(view, self._on_show)
            self.printer.say(menu(view))
            self._on_show = view

    def _tell_changes(self, before: Status, status: Status) -> None:
        if status.fault and status.fault != before.fault:
            print(f"palace: {status.fault} Use the keys.", file=sys.stderr, flush=True)
        if status.is_paused and not before.is_paused:
            self.printer.say('Paused. Say "go on", or press Enter.')
        if status.state != before.state and status.state in _NEWS:
            self.printer.say(_NEWS[status.state])

    def _receive(self) -> Report | str | None:
        self.printer.flush()
        while True:
            try:
                return self._inbox.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                continue

    def _read_lines(self) -> None:
        while (line := self.read()) is not None:
            self._inbox.put(line)
        self._inbox.put(None)
