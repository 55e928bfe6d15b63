"""What the learner can ask for aloud, and the ways of saying each."""

import re
from enum import Enum
from itertools import groupby

from palace_tui.judge.sounds import Sounds, words_in


class Request(Enum):
    """Each value is the usual way to say it."""

    HINT = "hint"
    AGAIN = "again"
    DONT_KNOW = "I don't know"
    UNDO = "undo"
    HAD_IT = "I had it"
    PAUSE = "pause"
    CONTINUE = "go on"
    STOP = "stop"
    TEACH = "teach me"
    LOST_WAY = "I lost the way"
    YES = "yes"
    NO = "no"


_IT = "(?: (?:it|that|this)(?: one)?)?"
_WAYS_TO_SAY = {
    Request.HINT: "(?:(?:give me|i need|id like|i want|i (?:have|get)) )?(?:an? |another )?(?:hint|clue)s?"
    "|help(?: me)?",
    Request.AGAIN: f"(?:(?:say|ask|come|read){_IT} )?again|repeat{_IT}(?: the question)?"
    "|pardon(?: me)?|what|what was that|once more|one more time",
    Request.DONT_KNOW: f"(?:i )?(?:really )?(?:dont|do not|cant|cannot) (?:know|remember|recall){_IT}"
    f"|(?:i )?dunno|(?:i have |ive |ive got )?no (?:idea|clue)|(?:i |ive )?forg(?:e|o)t(?:ten)?{_IT}"
    f"|(?:im |i am )?not sure|(?:i )?give up|pass|skip{_IT}|tell me(?: the answer)?",
    Request.UNDO: f"(?:un|and) ?do{_IT}|go back|take (?:it|that) back",
    Request.HAD_IT: "(?:i )?(?:had|have|did have|knew|got|said) (?:it|that)(?: one)?(?: right)?|i was right"
    "|thats what i (?:said|meant)|(?:you )?misheard(?: me)?",
    Request.PAUSE: f"pause{_IT}|wait(?: a (?:moment|minute|second))?|(?:hold|hang) on"
    "|(?:one|a) (?:moment|minute|second)",
    Request.CONTINUE: "(?:go|carry) on|continue|resume|next(?: one)?|(?:im )?ready|keep going",
    Request.STOP: "stop(?: (?:it|here|there|listening|the walk))?|quit|exit|(?:im |i am |were )done"
    "|(?:thats )?enough(?: for today)?",
    Request.TEACH: f"teach(?: me)?{_IT}(?: first)?",
    Request.LOST_WAY: "(?:i |ive )?lost (?:the|my) (?:way|place)|(?:im |i am )lost",
    Request.YES: "(?:yes|yeah|yep|yup)(?: i did)?|i did|correct|sure|of course",
    Request.NO: f"(?:no|nope|nah)(?: i didnt)?|not (?:really|quite)"
    f"|i (?:didnt|did not)(?: (?:have|know|get))?{_IT}|(?:i )?missed{_IT}|i was wrong",
}
_OPENERS = "u[hm]+|er+m?|hm+|oh|ah|ok|okay|well|so|sorry|please|just|lets|yes|yeah|no|can|could|you"
_BEFORE = f"(?:(?:{_OPENERS}) )*"
_AFTER = "(?: (?:please|now|thanks|thank you|sorry))*"
_PATTERNS = {request: re.compile(f"{_BEFORE}(?:{ways}){_AFTER}") for request, ways in _WAYS_TO_SAY.items()}


def request_in(text: str, sounds: Sounds) -> Request | None:
    """Return the request that the whole text makes, if it makes one. "Paws" is a pause."""
    words = words_in(text.lower().replace("’", "").replace("'", ""))
    phrase = " ".join(word for word, _ in groupby(words))  # "stop, stop" is one request
    for request, pattern in _PATTERNS.items():
        if pattern.fullmatch(phrase) or sounds.of(text) == sounds.of(request.value):
            return request
    return None
