"""Read notes in which each heading is a term or a question, and the text under it is the answer."""

import re
from collections import Counter
from typing import NamedTuple

from palace_tui.exchange.draft import Draft, Fit, excerpt
from palace_tui.exchange.readers.blocks import Block, paragraph_blocks
from palace_tui.exchange.readers.dialects.cards import Deck
from palace_tui.exchange.readers.dialects.folds import unfolded
from palace_tui.exchange.readers.dialects.notes import without_marks
from palace_tui.exchange.readers.markdown import blanked, inline, without_front_matter
from palace_tui.exchange.readers.outline.phrases import (
    has_concept,
    has_station_prefix,
    is_sentence,
    label_of,
    without_numbering,
)
from palace_tui.exchange.readers.source import Source
from palace_tui.exchange.readers.vocabulary import ASIDE_HEADING, OF_A_PALACE, names_a_place

_ANSWER_WORD = r"(?:\*\*|<\w++>)?(?:show |view |see |the )?(?:answer|solution)s?:?(?:\*\*|</\w++>)?:?"
_NOISE = re.compile(
    r"</?details[^<>]*+>|^ *+</?p>$|<!--[^<>]*+>|^<.{0,100}>back to top</a>.*"
    rf"|^(?:#++ |> ?)?{_ANSWER_WORD} *+$|^\*\*answer:?\*\*:? |^[* ]*+\[\W{{0,4}}back to top\W{{0,4}}\]\(.*",
    re.IGNORECASE | re.MULTILINE,
)
_UNMARKED_HEADING = re.compile(
    r"(?m)^[ \t]*+(?:[0-9]++\. ++|[-*] (?=\*\*))?"
    r"(?:\*\*(?P<bold>[^*\n]++)(?<!:)\*\* *+$|(?<=\. )#++ (.*))"
)
_PART_OF_ANSWER = re.compile(r"(?i)\W*+(?:(?:code )?examples?|e\.g|notes?|explanation|output|syntax|usage)\b")
_FEWEST_IN_BULLETS = 4
_TERMS_PER_HEADING = 2
_SHARE_ANSWERED = 0.8
_SHARE_OF_QUESTIONS = 0.4


class _Section(NamedTuple):
    heading: Block
    body: list[Block]

    @property
    def title(self) -> str:
        return inline(self.heading.text).words

    @property
    def is_question(self) -> bool:
        return _asks(self.heading)


class _Notes(NamedTuple):
    opening: list[Block]
    """The blocks before the first heading."""
    sections: list[_Section]
    strays: list[Block]
    """The blocks between the end of a fold and the next heading."""


def fit(source: Source) -> Fit:
    text, _, folds = _prepared(source.sample.text)
    sections = _sections(text, folds).sections
    level = _card_level(sections)
    cards = [each for each in sections if each.heading.level == level and not _is_aside(each)]
    answered = [card for card in cards if card.body]
    if len(answered) < 2:
        return Fit.NONE
    if all(map(_is_list_of_stations, answered)):
        return Fit.POSSIBLE
    if sum(1 for card in answered if card.is_question) > _SHARE_OF_QUESTIONS * len(cards):
        return Fit.SURE if len(answered) > 2 or folds else Fit.LIKELY
    # Where the headings are places, the text under each is its image.
    is_of_places = OF_A_PALACE.search(source.sample.text) or sum(map(_is_place, cards)) >= len(cards) / 2
    definitions = [card.body[0].text for card in answered if _is_definition(card)]
    are_sentences = sum(map(is_sentence, definitions)) >= len(definitions) / 2
    # Among definitions, a list with no concepts is one more answer, and not a room.
    lists = [card for card in answered if not _is_definition(card) and not _has_stations(card)]
    answers = len(definitions) + (len(lists) if len(lists) < len(definitions) else 0)
    if not is_of_places and are_sentences and answers >= _SHARE_ANSWERED * len(cards):
        return Fit.LIKELY
    in_bullets = [card for card in answered if _is_answer_in_bullets(card)]
    if not is_of_places and len(in_bullets) >= max(_SHARE_ANSWERED * len(cards), _FEWEST_IN_BULLETS):
        return Fit.LIKELY
    return Fit.POSSIBLE if any(card.body[0].kind == "text" for card in answered) else Fit.NONE


def read(source: Source, draft: Draft) -> None:
    text, title, folds = _prepared(source.text)
    lines = text.split("\n")
    opening, sections, strays = _sections(text, folds)
    level = _card_level(sections)
    deck = Deck(draft)
    draft.remark("Each heading is an object, the paragraph under it its concept, and the rest its lesson.")
    draft.about = "\n".join(inline(block.text).words for block in opening if block.kind == "text")
    strays += [block for block in opening if block.kind != "text"]
    for section in _with_subsections(sections, level):
        line = section.heading.line
        if _is_aside(section) and not draft.wants("everything"):
            draft.leave_out(
                "Sections that are not cards",
                excerpt(section.title),
                range(line, [section.heading, *section.body][-1].lines.stop),
                otherwise="everything",
            )
        elif section.heading.level < level and not section.is_question:
            deck.heading(section.heading.text, section.heading.level)
            for block in section.body:
                deck.text(block.written, block.line)
        else:
            size = _answer_size(section.body)
            answer, lesson = (_written(part, lines) for part in (section.body[:size], section.body[size:]))
            deck.card(without_numbering(section.heading.text), answer, line, lesson=lesson)
    for block in strays:
        deck.text(block.written, block.line)
    deck.finish(title)


def _prepared(text: str) -> tuple[str, str, dict[int, int]]:
    """Return the text with headings for each fold and bold question or term, its title and its folds."""
    text, title = without_front_matter(text)
    text, folds = unfolded(text)
    text = without_marks(blanked(_NOISE, text))
    found = list(_UNMARKED_HEADING.finditer(text))
    times = Counter(each[0] for each in found)
    bold = [each["bold"] for each in found if each["bold"]]
    bold_lines_ask = sum(1 for line in bold if line.endswith(("?", "？"))) > _SHARE_OF_QUESTIONS * len(bold)
    headings = re.findall(r"(?m)^#+ .*", text)
    headings_ask = any("?" in heading for heading in headings)
    bold_lines_are_terms = not headings_ask and len(set(bold)) > _TERMS_PER_HEADING * len(headings)

    def as_heading(line: re.Match[str]) -> str:
        if line["bold"] and not bold_lines_ask and not bold_lines_are_terms:
            return line[0]
        is_only_a_prompt = times[line[0]] > 2  # such as "Who is this?" under each name
        return "" if is_only_a_prompt else f"###### {line[line.lastindex or 0]}"

    return _UNMARKED_HEADING.sub(as_heading, text), title, folds


def _sections(text: str, folds: dict[int, int]) -> _Notes:
    """Give each heading the blocks up to the next, or up to the end of its fold."""
    notes = _Notes([], [], [])
    fold_end = 0
    for block in paragraph_blocks(text):
        is_in_fold = block.line <= fold_end and block.line not in folds
        if block.kind == "heading" and not (is_in_fold and not _asks(block)):
            notes.sections.append(_Section(block, []))
            fold_end = folds.get(block.line, 0)
        elif not notes.sections:
            notes.opening.append(block)
        elif fold_end and not is_in_fold and notes.sections[-1].body:
            notes.strays.append(block)
        else:
            notes.sections[-1].body.append(block)
    return notes


def _asks(block: Block) -> bool:
    return "?" in block.text or "？" in block.text


def _card_level(sections: list[_Section]) -> int:
    """Return the level of heading that has most questions, or else most sections with text."""
    questions = Counter(each.heading.level for each in sections if each.is_question)
    with_text = Counter(each.heading.level for each in sections if each.body)
    levels = questions if questions.total() > 1 else with_text
    return max(levels, key=lambda level: (levels[level], level), default=1)


def _with_subsections(sections: list[_Section], level: int) -> list[_Section]:
    """Return the sections, with each under a card made part of its answer, unless it is like that card."""
    times = Counter(section.heading.text for section in sections)
    merged: list[_Section] = []
    for section in sections:
        card = merged[-1] if merged and merged[-1].heading.level >= level else None
        is_alike = card and card.body and section.body and section.is_question == card.is_question
        is_card = (
            is_alike and times[section.heading.text] == 1 and not _PART_OF_ANSWER.match(section.heading.text)
        )
        if section.heading.level > level and card and not is_card:
            merged[-1].body.extend([section.heading, *section.body])
        else:
            merged.append(section)
    return merged


def _is_aside(section: _Section) -> bool:
    return not section.is_question and ASIDE_HEADING.fullmatch(section.title) is not None


def _is_place(section: _Section) -> bool:
    title = section.title
    has_label = any(label_of(line) for block in section.body for line in block.text.split("\n")[:2])
    return has_label or title[:1].isdigit() or has_station_prefix(title) or names_a_place(title)


def _has_stations(section: _Section) -> bool:
    lines = [line for block in section.body for line in block.text.split("\n")]
    has_table = any(block.kind == "table" for block in section.body)
    return has_table or any(has_concept(line) or names_a_place(line) for line in (section.title, *lines))


def _is_list_of_stations(section: _Section) -> bool:
    items = [block.text for block in section.body if block.kind == "item"]
    return len(items) == len(section.body) and all(
        has_concept(item) and not is_sentence(item) for item in items
    )


def _is_answer_in_bullets(section: _Section) -> bool:
    """Return whether a section is one item, or a list of sentences that are not stations."""
    if any(block.kind != "item" for block in section.body):
        return False
    return len(section.body) == 1 or all(
        is_sentence(block.text) and not has_concept(block.text) for block in section.body
    )


def _is_definition(section: _Section) -> bool:
    """Return whether a section is prose, and not a list of stations."""
    first = section.body[0]
    lines = first.text.split("\n")
    is_list = len(lines) > 1 and all(map(has_concept, lines))
    has_list = any(block.kind in ("item", "table") for block in section.body)
    return first.kind == "text" and not (is_list or has_list or has_concept(section.title))


def _answer_size(body: list[Block]) -> int:
    """Return how many blocks make the answer: a paragraph or a list, and whatever a colon brings in."""
    for size in range(1, len(body)):
        last, following = body[size - 1], body[size]
        has_no_words = last.kind == "heading" or not inline(last.text).words
        goes_on = last.text.rstrip("* ").endswith((":", "：")) or last.kind == following.kind == "item"
        if not has_no_words and not goes_on:
            return size
    return len(body)


def _written(part: list[Block], lines: list[str]) -> str:
    return "\n".join(lines[part[0].line - 1 : part[-1].lines[-1]]) if part else ""
