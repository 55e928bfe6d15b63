"""Coping with the terminal itself: one that draws only ASCII, sends text in code, or goes away."""

import asyncio
import re
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from rich.segment import Segment
from textual import events
from textual.color import Color
from textual.filter import LineFilter

from palace_tui.floorplan.glyphs import to_ascii

# What Textual makes of the code `ESC [ key ; modifiers ; text u`. It drops the ESC, or turns it into "^".
_TEXT_CODE = r"\^?\[[\d:]*;[\d:]*;(\d{1,7}(?::\d{1,7})*)u"
_START_OF_TEXT_CODE = r"\^?(\[[\d:;]*)?"
_SECONDS_WITHIN_A_CODE = 0.1
_STATUS_AFTER_SIGNAL = 128  # shells add the signal's number to this


class AsciiOnly(LineFilter):
    """Turns every line into ASCII on its way out, so that no widget has to know of the setting."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]


class TextCodeReader:
    """Passes input on, with the characters in place of each Kitty code that carries text.

    An input method commits a whole word as one such code. Textual gives up on a code of over 32 characters,
    and sends a key for each of them. So keys that could begin a code are held until they make one or cannot.
    """

    def __init__(self, pass_on: Callable[[events.Event], None]) -> None:
        self._pass_on = pass_on
        self._held: list[events.Key] = []
        self._timer: asyncio.TimerHandle | None = None

    def add(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or not event.character:
            self.flush()
            self._pass_on(event)
            return
        if not self._held and event.character not in "^[":
            self._pass_on(event)
            return
        code = "".join(key.character or "" for key in (*self._held, event))
        if found := re.fullmatch(_TEXT_CODE, code):
            self._held = _keys_for(found[1])
            self.flush()
        elif re.fullmatch(_START_OF_TEXT_CODE, code):
            self._hold(event)
        else:
            self.flush()
            self.add(event)  # it may begin another code

    def flush(self) -> None:
        """Pass on the keys that are held, as they are."""
        if self._timer:
            self._timer.cancel()
        held, self._held = self._held, []
        for key in held:
            self._pass_on(key)

    def _hold(self, key: events.Key) -> None:
        self._held.append(key)
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_SECONDS_WITHIN_A_CODE, self.flush)


def _keys_for(code_points: str) -> list[events.Key]:
    """Return a key for each printable character, given their numbers with colons between."""
    numbers = map(int, code_points.split(":"))
    characters = [chr(number) for number in numbers if number <= sys.maxunicode]
    return [events.Key(character, character) for character in characters if character.isprintable()]


def watch_for_hangup(then: Callable[[], object]) -> None:
    """Call `then`, from another thread, if the terminal closes without a signal.

    Textual would go on polling it for ever. On a system that cannot poll a terminal, this does nothing.
    """
    terminal = sys.__stdin__
    if not hasattr(select, "poll") or not terminal or not terminal.isatty():
        return
    poll = select.poll()
    poll.register(terminal, select.POLLHUP)

    def wait() -> None:
        if any(flags & select.POLLHUP for _, flags in poll.poll()):
            then()

    Thread(target=wait, daemon=True).start()


def watch_for_signals(then: Callable[[int], object]) -> None:
    """Call `then` with an exit status if a signal comes that would end the process on the spot."""
    if sys.platform != "win32":
        for number in (signal.SIGHUP, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, then, _STATUS_AFTER_SIGNAL + number)


def wait_for_output() -> None:
    """Return when the write to the terminal that is under way has ended, since a flush has to wait for it."""
    for stream in (sys.__stdout__, sys.__stderr__):  # which one Textual draws on depends on the system
        if stream:
            with suppress(OSError, ValueError):
                stream.buffer.flush()
