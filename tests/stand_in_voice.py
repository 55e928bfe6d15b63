"""Stands in for the voice's process, so that a conversation can be tested with no model and no device.

Words take the place of sound. What they mean is still worked out by the real interpreter and judge.
"""

from palace_tui.hearing.meaning import Heard, Interpreter
from palace_tui.judge.sounds import Sounds
from palace_tui.voice.messages import Fault, Finished, Listening

SILENCE = ""


class StandInVoice:
    def __init__(self):
        self.replies = []
        """What the learner will say, each time that palace listens. A `Fault` takes the place of a reply."""
        self.lines = []
        self.is_running = False

    def connect(self, setup, deliver):
        self._deliver = deliver
        return self

    @property
    def said(self):
        return [line.text for line in self.lines if line.text]

    def say(self, line, palace):
        self.lines.append(line)
        self._palace, self.is_running = palace, True
        if not line.seconds_to_wait:
            self._deliver(Finished(line.number))
            return
        self._deliver(Listening(line.number))
        if self.replies:
            self.hear(self.replies.pop(0))

    def hear(self, reply):
        line, heard = self.lines[-1], Heard("")
        if isinstance(reply, Fault):
            self._deliver(reply)
            return
        if reply:
            heard = Interpreter(self._palace, Sounds(str.lower), line.asked).meaning_of(reply)
        self._deliver(Finished(line.number, heard))

    def close(self):
        self.is_running = False
