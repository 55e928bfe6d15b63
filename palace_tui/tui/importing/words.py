"""What the import screen says about a proposal, and the other ways to read that it offers."""

from collections.abc import Iterator
from typing import NamedTuple

from palace_tui.exchange.draft import READINGS, Choices, Draft
from palace_tui.exchange.rereading import with_way, without_way
from palace_tui.model.text import clean, count, one_line
from palace_tui.study.anki.returning import Returned
from palace_tui.study.import_proposal import ImportRequest, Proposal
from palace_tui.study.shifts import describe_update
from palace_tui.tui import themes
from palace_tui.tui.importing.listing import Listing, StationRow
from palace_tui.tui.importing.panes import DOUBT_MARK, LEFT_OUT_MARK

ROLES = {
    "object": "Object: the place or the cue",
    "concept": "Concept: what you recall there",
    "facts": "Fact: asked as a question of its own",
    "room": "Room",
    "image": "Image: what ties the concept to its object",
    "hint": "Hint",
    "lesson": "Lesson: more to read",
    "accept": "Other answers that count",
    "picture": "A drawing in text",
    "id": "An id that never changes",
    "": "Leave it out",
}

_MOST_DOUBTS = 200
_LONGEST_DETAIL = 1000


class Detail(NamedTuple):
    """What the cursor is on, in full."""

    title: str
    parts: list[tuple[str, str]]
    """Each text, after its name."""


class Note(NamedTuple):
    mark: str
    text: str
    style: str = ""
    file: str = ""
    line: int = 0


class Alternative(NamedTuple):
    label: str
    request: ImportRequest


def heading(proposal: Proposal) -> str:
    if isinstance(proposal.plan, Returned):
        return "Reviews come back from Anki"
    target = proposal.plan.target
    return f"{'Update' if target.update else 'Import'} {target.palace.title}"


def size(proposal: Proposal) -> str:
    if isinstance(proposal.plan, Returned):
        return "In the deck"
    palace = proposal.plan.target.palace
    return f"{count(len(palace.stations), 'station')} in {count(len(palace.rooms), 'room')}"


def consent(proposal: Proposal) -> str:
    """Return the label of the choice that imports."""
    if isinstance(proposal.plan, Returned):
        return "Add its reviews to your progress"
    return "Update the palace" if proposal.plan.target.update else f"Import {size(proposal)}"


def notes_on(proposal: Proposal) -> Iterator[Note]:
    """Yield what to know before importing: doubts, what is written, what is left out, and the guesses."""
    draft, plan = proposal.drafts[0], proposal.plan
    if isinstance(plan, Returned):
        yield from (_note(" ", line.strip()) for line in plan.preview if line.strip())
        return
    path = plan.target.palace.path
    if plan.target.replaces:
        warning = f"{path} did not come from this source. Importing replaces it."
        yield _note(DOUBT_MARK, warning, themes.WARNING)
    for doubt in draft.doubts[:_MOST_DOUBTS]:
        yield _note(DOUBT_MARK, str(doubt), themes.WARNING, doubt.file, doubt.line)
    if len(draft.doubts) > _MOST_DOUBTS:
        yield _note(DOUBT_MARK, f"And {count(len(draft.doubts) - _MOST_DOUBTS, 'more doubt')}.")
    if plan.target.update:
        yield from (_note("·", line) for line in describe_update(plan.target.update))
    yield from _omissions(draft)
    yield from (_note("·", remark, themes.NOTE) for remark in draft.remarks)
    yield _note("·", f"It will be saved in {path}.", themes.NOTE)


def _omissions(draft: Draft) -> Iterator[Note]:
    first_places = {reason: place for place, reason in reversed(draft.left_out_lines.items())}
    for reason, sentence in zip(draft.left_out, draft.omissions(with_advice=False), strict=True):
        file, line = first_places.get(reason, ("", 0))
        yield _note(LEFT_OUT_MARK, f"Left out: {sentence[0].lower()}{sentence[1:]}", file=file, line=line)


def _note(mark: str, text: str, style: str = "", file: str = "", line: int = 0) -> Note:
    return Note(mark, clean(text), style, file, line)


def station_detail(row: StationRow) -> Detail:
    number, station = row
    names = ("object", "concept", "image", "hint", "accept", "lesson")
    parts = [(name.capitalize(), station.texts.get(name, "")) for name in names]
    parts += [("Fact", f"{fact.ask}: {fact.answer}") for fact in station.facts]
    parts += [("Scene", station.scene), ("Figure", station.figure)]
    return _detail(f"Station {number:,} · {station.where or 'your own'}", parts)


def line_detail(listing: Listing, source_row: int) -> Detail | None:
    """Return what is amiss with a line, if anything, unless a station starts on it."""
    file, number, text = listing.source[source_row]
    reason = listing.draft.left_out_lines.get((file, number), "")
    doubt = listing.doubts.get((file, number), "")
    if not (reason or doubt) or listing.starts_a_station(source_row):
        return None
    parts = [("Text", text), ("Left out", reason), ("Doubt", doubt)]
    return _detail(f"Line {number:,}", parts)


def _detail(title: str, parts: list[tuple[str, str]]) -> Detail:
    return Detail(one_line(title), [(name, one_line(text[:_LONGEST_DETAIL])) for name, text in parts if text])


def alternatives(proposal: Proposal) -> Iterator[Alternative]:
    """Yield the likely other ways to import a source."""
    request, plan = proposal.request, proposal.plan
    draft, *others = proposal.drafts
    if not isinstance(plan, Returned):
        for other in others:
            if other.way:
                choices = with_way(request.choices, other.way)
                yield Alternative(f"Read it as {other.kind}", request._replace(choices=choices))
        ways = dict.fromkeys(
            [*draft.switches, *draft.ways_to_keep.values(), "swapped", *request.choices.readings]
        )
        yield from (switching(request, way) for way in ways)
    if request.choices.columns:
        yield Alternative("Forget all your choices", request._replace(choices=Choices()))
    if request.is_new:
        yield Alternative("Undo: make a separate palace", request._replace(is_new=False))
    elif isinstance(plan, Returned) or plan.target.update:
        yield Alternative("Make a separate palace", request._replace(is_new=True))


def switching(request: ImportRequest, way: str) -> Alternative:
    """Return the alternative that turns a key of READINGS on, or off if it is on."""
    sentence = READINGS[way].replace("`", "")
    if way in request.choices.readings:
        return Alternative(f"Undo: {sentence}", request._replace(choices=without_way(request.choices, way)))
    label = sentence[0].upper() + sentence[1:]
    return Alternative(label, request._replace(choices=with_way(request.choices, way)))
