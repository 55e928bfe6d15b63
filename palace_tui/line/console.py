"""Showing a sitting as plain lines, and reading lines back."""

from typing import TextIO

from palace_tui.activities.sitting import Sitting
from palace_tui.line.printer import Printer
from palace_tui.model.view import STOP, Action, Do, Offer, Role, View

_LONGEST_LINE = 100_000
_UNDO_WITHOUT_LETTERS = "<"
_PASSING = (Role.ASK, Role.ITEM, Role.NOTE, Role.WARNING, Role.WAY)


class Console:
    def __init__(self, source: TextIO, out: TextIO, ascii_only: bool = False) -> None:
        self._source = source
        self._out = out
        self._printer = Printer(out, ascii_only)

    def sit(self, sitting: Sitting) -> None:
        shown: View | None = None
        while not sitting.over:
            view = sitting.view()
            self._show(view, shown)
            shown = view
            if lesson := sitting.act(self._ask(view)):
                self._show(lesson, None)
                shown = None
        if sitting.parting:
            self._printer.say(sitting.parting)

    def _show(self, view: View, shown: View | None) -> None:
        """Only what is new, so that a screen reader does not repeat the question with the answer."""
        if shown and _place(shown) == _place(view) and _is_sequel(shown, view):
            self._printer.blocks(block for block in view.blocks if block not in shown.blocks)
            return
        self._printer.say(f"\n{view.title}" + (f" [{view.done + 1}/{view.total}]" if view.total else ""))
        self._printer.blocks(view.blocks)

    def _ask(self, view: View) -> Action:
        while True:
            self._printer.say(_menu(view))
            print("> ", end="", file=self._out, flush=True)
            line = self._read()
            if line is None or not self._source.isatty():
                print(file=self._out)
            if line is None:
                return STOP.action
            if action := _action(view, line.strip()):
                return action

    def _read(self) -> str | None:
        try:
            line = rest = self._source.readline(_LONGEST_LINE)
            while rest and not rest.endswith("\n"):
                rest = self._source.readline(_LONGEST_LINE)
        except (KeyboardInterrupt, OSError):  # Ctrl+C and a closed terminal are stops too
            return None
        return line.lstrip("\ufeff") if line else None


def _place(view: View) -> tuple[str, int, int]:
    return view.title, view.done, view.total


def _is_sequel(shown: View, view: View) -> bool:
    """Whether the view only adds to what was said, though it may drop the question and what led to it."""
    return all(block in view.blocks for block in shown.blocks if block.role not in _PASSING)


def _key(view: View, offer: Offer) -> str:
    """Where an answer is typed, a bare letter is text, so a command takes a colon."""
    return f":{offer.key}" if view.entry and offer.key else offer.key


def _menu(view: View) -> str:
    choices = [offer.key for offer in view.offers if offer.action.do is Do.CHOOSE and not offer.label]
    parts = [f"{view.entry}?"] if view.entry else [f"[{choices[0]}-{choices[-1]}] Choose"] if choices else []
    for offer in view.offers:
        if offer.label:
            detail = f" ({offer.detail})" if offer.detail else ""
            parts.append(f"[{_key(view, offer) or 'Enter'}] {offer.label}{detail}")
    return "  ".join(parts)


def _action(view: View, line: str) -> Action | None:
    command = line.lower().replace(_UNDO_WITHOUT_LETTERS, "u")
    for offer in (*view.offers, STOP):
        if command == _key(view, offer):
            return offer.action
    is_command = len(line) == 2 and line.startswith(":")
    return Action(Do.TYPE, text=line) if view.entry and not is_command else None
