"""Read notes in Markdown or plain text: headings, lists and tables, in any mixture.

`scan` sorts the lines into kinds, and `unmarked` finds the headings and items that have no marker. Once the
blocks are nested, this module takes out the title and whatever is not on the route. `rooms` then tells rooms
from stations, and `stations` reads the texts of each. All of them use `phrases` to understand a single line.
"""

import math
import re
from collections.abc import Collection, Mapping, Sequence

from palace_tui.exchange.draft import (
    Draft,
    DraftRoom,
    DraftStation,
    Fit,
    check_row_count,
    check_station_count,
    excerpt,
)
from palace_tui.exchange.readers.blocks import Block
from palace_tui.exchange.readers.markdown import inline, without_definitions, without_front_matter
from palace_tui.exchange.readers.outline import unmarked
from palace_tui.exchange.readers.outline.phrases import (
    finished,
    has_concept,
    has_room_prefix,
    plain,
    room_name,
    simplified,
    split,
    without_numbering,
)
from palace_tui.exchange.readers.outline.rooms import find_route
from palace_tui.exchange.readers.outline.ruled_tables import with_bars
from palace_tui.exchange.readers.outline.scan import as_tree, scan
from palace_tui.exchange.readers.outline.stations import StationReader, drop_running_counts, fact_labels
from palace_tui.exchange.readers.pictures import take_picture
from palace_tui.exchange.readers.sheet import possible_separator
from palace_tui.exchange.readers.source import Source
from palace_tui.exchange.readers.tables import add_table
from palace_tui.exchange.readers.tables.header import Row, Table, find_header
from palace_tui.exchange.readers.vocabulary import ASIDE_HEADING, names_a_place
from palace_tui.model.text import count, slug

_LINK_TO_HEADING = re.compile(r"\**\[(\[#[^\]]*\]\]|[^\[\]]*\]\((\S*\.md)?#.*\))\**")
"""An entry in a table of contents: [[#Hall]] or [Hall](#hall)."""

_OVERVIEWS = "Overviews"
_ASIDES = "Sections that are not rooms"

# A list or a table is an overview if one of its first entries names a later heading, and most of them do.
_FIRST_ENTRIES = 3
_ENTRIES_SAMPLED = 100
_OVERVIEW_SHARE = 0.6
_LONGEST_HEADING_COMPARED = 200


def fit(source: Source) -> Fit:
    """Accept any text, since this reader is the last resort."""
    return Fit.LIKELY


def read(source: Source, draft: Draft) -> None:
    if not draft.wants("outline") and (separator := possible_separator(source)):
        draft.remark("This is read as a list.", otherwise=separator)
    text, stated_title = without_front_matter(source.text)
    blocks = scan(with_bars(without_definitions(text)))
    blocks = unmarked.join_wrapped_lines(unmarked.open_fenced_lists(blocks))
    # These must be found before `simplified` removes the links.
    contents = {block for block in blocks if block.kind == "item" and _LINK_TO_HEADING.fullmatch(block.text)}
    for block in blocks:
        if block.kind != "code":
            block.text, block.pictures = simplified(block.text)
    if not draft.wants("flat"):
        blocks = unmarked.split_chains(unmarked.split_numbered_lines(blocks, draft), draft)
    unmarked.continue_numbering(blocks)
    unmarked.classify_text_lines(blocks)

    root = as_tree(blocks)
    if not draft.wants("everything"):
        headings = root.headings()
        _drop_overviews(root, headings, contents, draft)
        _drop_asides(root, headings, draft)
        _drop_introduction(root, draft)
    top_heading = _take_title(root)
    draft.title = stated_title or top_heading
    draft.layout.append(top_heading)

    # Stations that are under no other heading go into this room, whose description is the palace's.
    top_room = DraftRoom(top_heading)
    labels = fact_labels(root, draft)
    _add_stations(find_route(root, top_room, labels, draft), labels, draft)
    drop_running_counts(draft)
    draft.about, top_room.about = top_room.about, ""


def _add_stations(route: list[tuple[DraftRoom, Block]], labels: Collection[str], draft: Draft) -> None:
    station_blocks = [block for _, block in route if block.kind != "table"]
    check_station_count(len(station_blocks))
    reader = StationReader(station_blocks, len({room for room, _ in route}), labels, draft)
    for index, (room, block) in enumerate(route):
        if block.kind == "table":
            table = _as_table(block, draft)
            add_table(table, room, draft, "line", without_numbering if _is_numbered(table) else None)
            continue
        if index == 0 and reader.is_station_zero(block):
            draft.start = 0
        facts = reader.take_facts(block)
        station = DraftStation(room, reader.texts(block), f"line {block.line}", line=block.line, facts=facts)
        # Nothing says whether a picture shows the object, so it waits for the answer.
        station.figure = take_picture(
            [name for each in (block, *block.descendants()) for name in each.pictures], draft
        )
        draft.add(station)


def _as_table(block: Block, draft: Draft) -> Table:
    check_row_count(len(block.rows))
    rows = [Row(row.line, [_cell_text(cell) for cell in row.cells]) for row in block.rows]
    if block.has_header and rows and not draft.wants("no-header"):
        # Markdown demands a header, so people leave it blank or put the first station in it.
        header = rows[0].cells
        if any(header) and not header[0].isdigit():
            return Table(header, [row for row in rows[1:] if row.filled()])
    return find_header([row for row in rows if row.filled()], draft)


def _is_numbered(table: Table) -> bool:
    """Return whether most rows open with numbering. In only a few, "1. e4" is study matter."""
    rows = table.rows[:_ENTRIES_SAMPLED]
    return sum(any(without_numbering(cell) != cell for cell in row.cells) for row in rows) >= len(rows) / 2


def _cell_text(cell: str) -> str:
    """Return a cell's words, or else the name of the picture in it."""
    return plain(cell) or "".join(inline(cell).pictures[:1])


def _take_title(root: Block) -> str:
    """Remove the heading that stands over all the rest, if there is one, and return its text."""
    headings = root.children_of_kind("heading")
    if not headings or has_room_prefix(headings[0].text):
        return ""
    first = headings[0]
    position = root.children.index(first)
    if any(block.is_item_or_table for block in root.children[:position]):
        return ""
    has_lists = any(block.is_item_or_table for heading in headings for block in heading.descendants())
    is_only_heading = len(headings) == 1 and (first.level < unmarked.ROOM_LEVEL or has_lists)
    has_own_lists = any(block.is_item_or_table for block in first.descendants())
    is_empty_top_heading = first.level == 1 and has_lists and not has_own_lists
    if not is_only_heading and not is_empty_top_heading:
        return ""
    root.children[position : position + 1] = first.children
    return finished(room_name(first.text))


def _drop_asides(root: Block, headings: list[Block], draft: Draft) -> None:
    """Leave out sections such as "Tips" and "References", unless the notes hold nothing else."""
    asides = [each for each in headings if ASIDE_HEADING.fullmatch(_heading_key(each.text).replace("-", " "))]
    if not asides:
        return
    in_asides = {block for aside in asides for block in (aside, *aside.descendants())}
    elsewhere = [block for block in root.descendants() if block not in in_asides]
    if not any(block.is_item_or_table or block.level > 1 for block in elsewhere):
        return
    entries_elsewhere = sum(block.entry_count for block in elsewhere)
    for section in (root, *headings):
        if section in in_asides:
            continue
        for child in section.children:
            if child in in_asides and not _holds_the_route(child, entries_elsewhere):
                draft.leave_out(
                    _ASIDES, excerpt(finished(child.text)), child.all_lines(), otherwise="everything"
                )
                child.kind, child.text, child.children = "text", "", []


def _holds_the_route(section: Block, entries_elsewhere: int) -> bool:
    """Return whether a section has rooms of its own or the main table, though it is named like an aside."""
    if "tips" in section.text.casefold():
        return False
    return any(each.level or len(each.rows) > entries_elsewhere + 1 for each in section.children)


def _drop_introduction(root: Block, draft: Draft) -> None:
    """Leave out a list that a line such as "Before you start:" brings in, above rooms that have concepts."""
    section = root
    while len(headings := section.children_of_kind("heading")) == 1:
        section = headings[0]
    if not headings or headings[0].level != unmarked.ROOM_LEVEL or not headings[0].text.endswith(":"):
        return
    opening, *rooms = headings

    def has_concepts(heading: Block) -> bool:
        return any(block.rows or has_concept(block.text) for block in heading.descendants())

    names = [room_name(opening.text), *(block.text for block in opening.children)]
    if has_concepts(opening) or any(map(names_a_place, names)):
        return
    if all(room.level < unmarked.ROOM_LEVEL and has_concepts(room) for room in rooms):
        draft.leave_out(
            _OVERVIEWS,
            f"{excerpt(finished(opening.text))} and its list, from line {opening.line}",
            opening.all_lines(),
            otherwise="everything",
        )
        section.children.remove(opening)


def _drop_overviews(root: Block, headings: list[Block], contents: set[Block], draft: Draft) -> None:
    """Remove tables of contents, and lists and tables that only name the rooms to come."""
    heading_lines: dict[str, float] = {_heading_key(heading.text): heading.line for heading in headings}
    for heading in headings:
        if has_room_prefix(heading.text):
            # A summary of numbered rooms may also come after them, so they count as later than every line.
            heading_lines[_heading_key(heading.text)] = math.inf

    numbered = (each.line for each in root.descendants() if each.number and each not in contents)
    first_numbered_line = next(numbered, 0) if contents else 0
    for section in (root, *headings):
        items = section.children_of_kind("item")
        # An index may also name what is yet to be written, but is not numbered as the route is.
        is_index = any(item in contents for item in items) and items[-1].line < first_numbered_line
        is_overview = is_index or _is_overview_list(items, contents, heading_lines)
        dropped = set(items) if is_overview else contents.intersection(items)
        if dropped:
            lines = sorted(line for item in dropped for line in item.all_lines())
            draft.leave_out(_OVERVIEWS, f"{count(len(dropped), 'item')} from line {lines[0]}", lines)
        for table in section.children_of_kind("table"):
            if _is_overview_table(table, heading_lines):
                draft.leave_out(
                    _OVERVIEWS, f"the table on line {table.line}", table.lines, otherwise="everything"
                )
                dropped.add(table)
        section.children = [block for block in section.children if block not in dropped]


def _is_overview_list(items: list[Block], contents: set[Block], heading_lines: Mapping[str, float]) -> bool:
    def points_ahead(item: Block) -> bool:
        return item in contents or _names_later_heading(item.text, item.line, heading_lines)

    if not any(points_ahead(item) for item in items[:_FIRST_ENTRIES]):
        return False
    sample = items[:_ENTRIES_SAMPLED]
    hits = [item for item in sample if points_ahead(item)]
    return _is_most(len(hits), len(sample))


def _is_overview_table(table: Block, heading_lines: Mapping[str, float]) -> bool:
    def headings_named_in(rows: Sequence[Row]) -> set[str]:
        # A name counts once, since a table of all the stations names each room many times.
        cells = ((cell, row.line) for row in rows for cell in row.cells[:2])
        return {cell for cell, line in cells if _names_later_heading(plain(cell), line, heading_lines)}

    sample = table.rows[:_ENTRIES_SAMPLED]
    if table.has_header:
        sample = sample[1:]
    if not headings_named_in(sample[:_FIRST_ENTRIES]):
        return False
    return _is_most(len(headings_named_in(sample)), len(sample))


def _is_most(hits: int, entries: int) -> bool:
    return hits >= 2 and hits > _OVERVIEW_SHARE * entries


def _names_later_heading(text: str, line: int, heading_lines: Mapping[str, float]) -> bool:
    if len(heading_lines) < 2:
        return False
    names = {text, split(text).object, split(room_name(text)).object}
    return any(heading_lines.get(_heading_key(name), 0) > line for name in names)


def _heading_key(text: str) -> str:
    """Return a form in which a heading can be compared: without numbering, brackets, case or signs."""
    text = text[:_LONGEST_HEADING_COMPARED]
    without_brackets = re.sub(r"\([^()]*+\)", "", finished(room_name(text)))
    return slug(without_brackets) or text
