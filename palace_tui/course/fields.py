"""The keys that each part of a file may have, and how their values are read as text, lists and choices."""

from copy import copy
from typing import Self, TypeVar

from palace_tui.course.faults import Faults, quoted
from palace_tui.course.tree import QUOTE_IT, Node, repeated_key_message
from palace_tui.model.text import nearest

KEYS = {
    "palace": (
        "format",
        "id",
        "title",
        "start",
        "about",
        "workbench",
        "spelling",
        "synonyms",
        "pronounce",
        "imported",
        "rooms",
        "threads",
        "plan",
    ),
    "room": (
        "id",
        "name",
        "phase",
        "subject",
        "layout",
        "scene",
        "colour",
        "about",
        "onward",
        "closing",
        "calibration",
        "questions",
        "stations",
    ),
    "closing": ("name", "synthesis", "bridge"),
    "station": (
        "id",
        "object",
        "concept",
        "gist",
        "image",
        "picture",
        "scene",
        "spot",
        "figure",
        "lab",
        "hint",
        "accept",
        "lesson",
        "links",
        "questions",
        "facts",
    ),
    "fact": ("id", "ask", "answer", "accept"),
    "link": ("to", "why"),
    "question": ("ask", "answer", "wrong", "why", "steps", "recalls"),
    "questions file": ("stations", "calibration"),
    "thread": ("id", "name", "why", "stations"),
    "plan": ("art", "rooms", "workbench"),
    "room's plan": ("box", "runs"),
}
_KEY_SETS = {kind: frozenset(keys) for kind, keys in KEYS.items()}

_MAX_KEY_COMPARED = 40
_TYPO_PREFIX = 4

_Choice = TypeVar("_Choice", bound=str)


class Fields:
    """The keys and values of one part of a file, such as a room or a station.

    A bad value is recorded in `faults` and read as empty, so that reading goes on to find the other faults.
    """

    def __init__(self, node: Node, kind: str, faults: Faults, shorthand: str = "") -> None:
        """Read a part whose `kind` is one of `KEYS`.

        If the part is only a text, such as "- The kettle", that text is the value of the key `shorthand`.
        """
        self.faults = faults
        self.line = node.line
        self._kind = kind
        self._entries: dict[str, Node] = {}
        # These keys are not reported as missing, because a fault that explains it is recorded already.
        self._reported: tuple[str, ...] = ()
        if isinstance(node.value, dict):
            self._read_keys(node.value)
        elif shorthand and isinstance(node.value, str):
            self._read_shorthand(shorthand, node.value)
        else:
            keys = ", ".join(KEYS[kind])
            faults.error(node.line, f"This is not a {kind}. Write it as 'key: value' lines, from: {keys}.")
            self._reported = KEYS[kind]

    def recording_in(self, faults: Faults) -> Self:
        """Return the same fields, to be read again with other `faults`."""
        fields = copy(self)
        fields.faults = faults
        return fields

    def get(self, key: str) -> Node | None:
        """Return a key's value, or None if the key is absent or left blank."""
        node = self._entries.get(key)
        return node if node and node.value else None

    def is_blank(self, key: str) -> bool:
        """Tell whether a key is written with nothing after it."""
        return key in self._entries and self._entries[key].value == ""

    def verbatim(self, key: str) -> str:
        """Return a key's text with all of its white space."""
        node = self._entries.get(key)
        return "" if node is None else as_text(node, key, self.faults)

    def text(self, key: str) -> str:
        """Return a key's text, which may have several lines."""
        return self.verbatim(key).strip()

    def phrase(self, key: str) -> str:
        """Return a key's text on one line."""
        return " ".join(self.verbatim(key).split())

    def required_text(self, key: str) -> str:
        text = self.text(key)
        if not text:
            self.report_missing(key)
        return text

    def required_phrase(self, key: str) -> str:
        return " ".join(self.required_text(key).split())

    def phrases(self, key: str) -> tuple[str, ...]:
        """Return the phrases of a key that holds either a list or a single text."""
        node = self._entries.get(key)
        if node is None:
            return ()
        items = node.value if isinstance(node.value, list) else [node]
        phrases = [" ".join(as_text(item, key, self.faults).split()) for item in items]
        return tuple(phrase for phrase in phrases if phrase)

    def choice(self, key: str, choices: tuple[_Choice, ...]) -> _Choice:
        """Return the choice that a key names, in any case. The first is the default."""
        phrase = self.phrase(key)
        for choice in choices:
            if phrase.casefold() == choice:
                return choice
        if phrase:
            self.error(key, f"'{key}' cannot be {quoted(phrase)}. Choose from: {', '.join(choices)}.")
        return choices[0]

    def items(self, key: str) -> list[Node]:
        node = self._entries.get(key)
        return [] if node is None else as_list(node, key, self.faults)

    def by_id(self, key: str) -> dict[str, Node]:
        """Return the value of a key whose own keys are the ids of rooms or stations."""
        node = self.get(key)
        if node is None:
            return {}
        if isinstance(node.value, dict):
            return node.value
        self.error(key, f"Here '{key}' goes by id. Write each as 'its-id:', with no dash.")
        return {}

    def line_of(self, key: str) -> int:
        """Return the line of a key, or the first line of this part if the key is absent."""
        return self._entries[key].line if key in self._entries else self.line

    def error(self, key: str, message: str) -> None:
        self.faults.error(self.line_of(key), message)

    def warn(self, key: str, message: str) -> None:
        self.faults.warn(self.line_of(key), message)

    def report_missing(self, key: str) -> None:
        """Record that a required key is missing, unless it was reported as misspelt or as not being text."""
        node = self._entries.get(key)
        is_not_text = node is not None and not isinstance(node.value, str)
        if key not in self._reported and not is_not_text:
            self.error(key, f"This {self._kind} has no '{key}'. Give it one.")

    def _read_keys(self, written: dict[str, Node]) -> None:
        if written.keys() <= _KEY_SETS[self._kind]:
            self._entries = written
            return
        for spelling, node in written.items():
            key = spelling.strip().casefold()
            if key in self._entries:
                self.faults.error(node.line, repeated_key_message(key, self._entries[key]))
            elif key in KEYS[self._kind]:
                self._entries[key] = node
            else:
                advice = self._advise_on_unknown_key(key, node)
                self.faults.error(node.line, f"A {self._kind} has no key {quoted(spelling)}. {advice}")

    def _read_shorthand(self, key: str, text: str) -> None:
        # YAML takes "object:Kettle" for a lone text.
        before, colon, _ = text.partition(":")
        if colon and before in KEYS[self._kind]:
            self.faults.error(self.line, f"There is no space after '{before}:'. Add one.")
        self._entries = {key: Node(text, self.line)}

    def _advise_on_unknown_key(self, key: str, node: Node) -> str:
        owners = [kind for kind in ("station", "room", "palace") if key in KEYS[kind]]
        guess = nearest(key[:_MAX_KEY_COMPARED], KEYS[self._kind])
        # A key of another kind of part is probably indented wrongly, unless it starts like a key of this one.
        if guess and (not owners or guess[:_TYPO_PREFIX] == key[:_TYPO_PREFIX]):
            self._reported += (guess,)
            return f"Did you mean '{guess}'?"
        if owners:
            return f"It belongs to a {owners[0]}: check its indentation."
        if node.value == "":
            return "If it is text that follows a comma, put the whole text in quotes."
        return f"Choose from: {', '.join(KEYS[self._kind])}."


def as_text(node: Node, key: str, faults: Faults) -> str:
    if isinstance(node.value, str):
        return node.value
    signs = "a colon or braces" if isinstance(node.value, dict) else "a dash or brackets"
    faults.error(node.line, f"'{key}' takes text, but YAML reads {signs} here as structure. {QUOTE_IT}")
    return ""


def as_list(node: Node, key: str, faults: Faults) -> list[Node]:
    if isinstance(node.value, list):
        return node.value
    if node.value:
        faults.error(node.line, f"{quoted(key)} takes a list. Start each item on its own line with '- '.")
    return []
