"""One pass over YAML's events, to a tree in which every scalar is text and knows its line."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from palace_tui.course.faults import Faults, quoted
from palace_tui.course.syntax import MOST_DEPTH, QUOTE_IT, TOO_DEEP, explain
from palace_tui.model.text import clean

MAX_STATIONS = 100_000
MAX_VALUES = 4_000_000

_TOO_MANY = f"A palace holds at most {MAX_STATIONS:,} stations. Split this one into several."
# One space before a '#', or none after it, looks more like text than like a comment.
_LOST_TAIL = re.compile(r" (#.*)| +(#[^\s#].*)")


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    line: int
    """For the value of a key, the line of that key."""


def parse(text: str, faults: Faults) -> Node:
    if _has_too_many_objects(text):
        raise faults.refusal(0, _TOO_MANY)
    text = tidy(text)
    lines = text.split("\n")
    events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    try:
        return _Builder(events, lines, faults).document()
    except yaml.MarkedYAMLError as error:
        raise faults.refusal(*explain(error, lines)) from None
    except (ValueError, OverflowError):
        # The pure-Python parser lets these out, for an escape beyond the end of Unicode.
        raise faults.refusal(0, "A backslash escape names no character. Use single quotes.") from None


def _has_too_many_objects(text: str) -> bool:
    """Saves parsing a hundred thousand stations only to refuse the next."""
    return text.count("object:") > MAX_STATIONS and len(re.findall(r"\n[ {-]*object:", text)) > MAX_STATIONS


def tidy(text: str) -> str:
    """Undo what pasting leaves behind, none of which can be seen in an editor."""
    text = clean(text)
    if not text.isascii():
        text = re.sub("[\ufeff\ufffe\uffff]", "", unicodedata.normalize("NFC", text))
        text = text.replace("\u2028", " ").replace("\u2029", " ")
    if "\xa0" in text:
        layout = r"(?m)^[ \xa0]*(-[ \xa0]+)?(\w+:\xa0)?"
        text = re.sub(layout, lambda found: found[0].replace("\xa0", " "), text)
    if "\t" in text:
        text = "\n".join(line.rstrip("\t ") for line in text.split("\n"))
    return text


class _Builder:
    def __init__(self, events: Iterator[Any], lines: list[str], faults: Faults) -> None:
        self._events = events
        self._lines = lines
        self._faults = faults
        self._values = 0
        self._stations = 0

    def document(self) -> Node:
        root = Node("", 1)
        for event in self._events:
            if type(event) is yaml.DocumentStartEvent:
                first = next(self._events)
                node = self._node(first, first.start_mark.line + 1, ())
                if node.value and root.value:
                    message = "A second document starts here. Delete the '---' above, or split the file."
                    raise self._faults.refusal(node.line, message)
                root = node if node.value else root
        return root

    def _node(self, event: Any, line: int, keys: tuple[str, ...]) -> Node:
        kind = type(event)
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._faults.refusal(line, f"A file holds at most {MAX_VALUES:,} values. Split it.")
        if event.anchor is not None or event.tag is not None:
            self._refuse_sign(event)
        if kind is yaml.ScalarEvent:
            return Node(self._text(event), line)
        if len(keys) > MOST_DEPTH:
            raise self._faults.refusal(line, TOO_DEEP)
        return Node(self._mapping(keys) if kind is yaml.MappingStartEvent else self._list(keys), line)

    def _refuse_sign(self, event: Any) -> None:
        """Aliases can expand without bound, and an anchor or a tag swallows the first word."""
        line = event.start_mark.line + 1
        if type(event) is yaml.AliasEvent:
            message = "Text that starts with '*' is a YAML alias, which is not read. Write it out, in quotes."
            raise self._faults.refusal(line, message)
        if event.anchor is not None:
            self._faults.error(line, f"Text that starts with '&' is a YAML anchor. {QUOTE_IT}")
        elif event.tag != "tag:yaml.org,2002:str":
            self._faults.error(line, f"Text that starts with '!' is a YAML tag. {QUOTE_IT}")

    def _text(self, event: Any) -> str:
        text: str = event.value
        if not text and event.style in ("|", ">"):
            message = f"'{event.style}' opens a block of text, but none follows. If it is text, quote it."
            self._faults.warn(event.start_mark.line + 1, message)
        if event.style:
            return clean(text) if event.style == '"' else text
        end = event.end_mark
        source = self._lines[end.line] if end.line < len(self._lines) else ""
        if len(source) > end.column and (tail := _LOST_TAIL.match(source, end.column)):
            lost = quoted(tail[1] or tail[2])
            self._faults.warn(end.line + 1, f"{lost} is read as a comment. To keep it, quote the whole text.")
        if " - " in text and end.line > event.start_mark.line and source.lstrip().startswith("- "):
            message = "This line is read as more of the text above. If it is a new item, indent it less."
            self._faults.warn(end.line + 1, message)
        return text

    def _list(self, keys: tuple[str, ...]) -> list[Node]:
        holds_stations = [key.casefold() for key in keys] == ["rooms", "-", "stations"]
        within = (*keys, "-")
        items = []
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            items.append(self._node(event, event.start_mark.line + 1, within))
            self._stations += holds_stations
            if self._stations > MAX_STATIONS:
                raise self._faults.refusal(items[-1].line, _TOO_MANY)
        return items

    def _mapping(self, keys: tuple[str, ...]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            line = event.start_mark.line + 1
            if type(event) is not yaml.ScalarEvent:
                raise self._faults.refusal(line, f"A key here is not plain text. {QUOTE_IT}")
            key = clean(event.value) if event.style else event.value
            node = self._node(next(self._events), line, (*keys, key))
            if key in entries:
                self._faults.error(line, repeated_key(key, entries[key]))
            else:
                entries[key] = node
        return entries


def repeated_key(key: str, first: Node) -> str:
    return f"{quoted(key)} is already given on line {first.line}. Keep one, or start a new item with '- '."
