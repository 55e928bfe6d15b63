"""Read Logseq's cards: a block that is tagged #card is a front, and the blocks under it are its back."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import dedent, indent

from palace_tui.exchange.draft import Draft, Fit
from palace_tui.exchange.readers.blocks import line_blocks
from palace_tui.exchange.readers.dialects.cards import Deck
from palace_tui.exchange.readers.dialects.notes import without_marks
from palace_tui.exchange.readers.markdown import blanked, without_front_matter
from palace_tui.exchange.readers.source import Source
from palace_tui.exchange.readers.tree import Node, nest

_SIGN = re.compile(r"(?im)^[ \t]*+[-*] .*(?:\n[ \t]++[^-\s].*)?(?:#card\b|\[\[card\]\]|\{\{cloze )")
_EXTRA = re.compile(r"(?is)#\+begin_extra(.*?)#\+end_extra")
_EDGE_OF_BOX = re.compile(r"(?i)#\+(?:begin|end)_\w++")
_CARD_TAG = re.compile(r"(?i) ?(?:#card(?![\w/-])|#?\[\[card\]\])")
_PROPERTY = re.compile(r"(?P<name>[\w.-]++)::(?: (?P<value>.*)|$)")
_GAP = re.compile(r"\{\{(?:cloze|c[0-9]++) ((?:[^{}\\]|\\(?!\\)|\{[^{}]*+\})++)(?:\\\\[^{}]*+)?\}\}")
_REFERENCE = re.compile(r"(?:\{\{embed )?\(\(([0-9a-f-]{36})\)\)(?:\}\})?")
_TAG_IN_SENTENCE = re.compile(r"#(?=\[\[)|\^\^")
_LONGEST_ROOM_NAME = 60


@dataclass(eq=False)
class _Block(Node):
    """What Logseq calls a block: a bullet with the lines that go on from it."""

    indent: int
    level: int = 0
    """Its level, if it is a heading."""
    lines: list[str] = field(default_factory=list)
    properties: dict[str, str] = field(default_factory=dict)

    @cached_property
    def text(self) -> str:
        return "\n".join(self.lines).strip()

    @cached_property
    def is_card(self) -> bool:
        """Whether it is tagged or has gaps. One that is all gap is only a hidden answer."""
        around_gaps, gaps = _GAP.subn("", self.text)
        return _CARD_TAG.search(self.text) is not None or (gaps > 0 and any(map(str.isalnum, around_gaps)))


def fit(source: Source) -> Fit:
    return Fit.SURE if _SIGN.search(source.sample.text) else Fit.NONE


def read(source: Source, draft: Draft) -> None:
    text, title = without_front_matter(source.text)
    page = _parse(text)
    deck = Deck(draft)
    _Reader(page, deck, draft).read(page, has_room=False)
    deck.finish(page.properties.get("title", title))


def _parse(text: str) -> _Block:
    """Return the page as a tree of blocks."""
    blocks = [_Block(0, indent=-1)]
    for part in line_blocks(text):
        margin = " " * (blocks[-1].indent + len("- "))
        if part.marker[:1] in ("-", "*") or (part.kind == "heading" and not part.indent):
            blocks.append(_Block(part.line, part.indent, part.level))
            if not _PROPERTY.fullmatch(part.text):
                blocks[-1].lines.append(f"```\n{part.text}\n```" if part.kind == "code" else part.text)
        elif found := _PROPERTY.fullmatch(part.written.strip()):
            blocks[-1].properties[found["name"]] = found["value"] or ""
        else:
            lines = part.written.expandtabs(4).split("\n")
            blocks[-1].lines += [
                line.removeprefix(margin) for line in (lines if part.follows else ["", *lines])
            ]
    return nest(blocks[0], blocks[1:], lambda block, parent: block.indent > parent.indent)


class _Reader:
    def __init__(self, page: _Block, deck: Deck, draft: Draft) -> None:
        self._draft = draft
        self._deck = deck
        self._by_id = {each.properties["id"]: each for each in page.descendants() if "id" in each.properties}

    def read(self, parent: _Block, has_room: bool) -> None:
        """Add the cards under a block. A heading names their room, or else the outermost block over them."""
        for block in parent.children:
            if block.is_card:
                self._deck.leave_room(block.level)
                self._add_card(block)
                self._add_inner_cards(block)
            elif block.level or (not has_room and self._may_be_room(block)):
                self._deck.heading(self._markdown(block), block.level)
                self.read(block, has_room=True)
                if not block.level:
                    self._deck.heading("", 0)
            else:
                self._deck.text(block.text, block.line)
                self.read(block, has_room)

    def _may_be_room(self, block: _Block) -> bool:
        return len(block.text) <= _LONGEST_ROOM_NAME and any(each.is_card for each in block.descendants())

    def _add_card(self, block: _Block) -> None:
        front, back = self._markdown(block), self._back(block)
        extra = "\n".join(map(dedent, _EXTRA.findall(front + back)))
        front, back = (_EDGE_OF_BOX.sub("", _EXTRA.sub("", text)) for text in (front, back))
        if self._deck.cloze(front, _GAP, block.line, lesson=f"{back}\n{extra}"):
            return
        if back or not any(each.is_card for each in block.descendants()):
            self._deck.card(front, back, block.line, lesson=extra)

    def _add_inner_cards(self, block: _Block) -> None:
        for inner in block.descendants():
            if inner.is_card:
                self._add_card(inner)

    def _back(self, block: _Block, is_inner: bool = False) -> str:
        """Return the blocks under a card as Markdown, apart from those that are cards themselves."""
        answers = [child for child in block.children if not child.is_card]
        contents = [
            f"{self._markdown(child)}\n{self._back(child, is_inner=True)}".strip() for child in answers
        ]
        if len(contents) > 1 or is_inner:
            contents = [f"- {indent(content, '  ').lstrip()}" for content in contents]
        return _GAP.sub(r"\1", "\n".join(contents))

    def _markdown(self, block: _Block) -> str:
        text = _REFERENCE.sub(self._referred_to, block.text)
        return blanked(_TAG_IN_SENTENCE, without_marks(_CARD_TAG.sub("", text)))

    def _referred_to(self, reference: re.Match[str]) -> str:
        block = self._by_id.get(reference[1])
        if not block:
            self._draft.leave_out("Blocks that are quoted from other pages", reference[0])
        return block.text if block else ""
