"""The schematic and the landing, as plain lines."""

from palace_tui.activities.landing import landing, landing_title
from palace_tui.activities.overlay import LEGEND, drawing_of, progress_overlay
from palace_tui.floorplan.drawing import plain_rows
from palace_tui.floorplan.glyphs import to_ascii
from palace_tui.model.view import Block, Role
from palace_tui.study.study import Study

_COMMANDS = {"Space": "today", "L": "lesson N", "w": "walk", "c": "walk --resume", "g": "goal"}


def _with_command(block: Block) -> str:
    """There are no keys here, so a line of the landing names its command instead."""
    if block.role is not Role.ITEM:
        return block.text
    key, text = block.text.split(maxsplit=1)
    return f"{text} (palace {_COMMANDS[key]})"


def schematic_lines(study: Study, ascii_only: bool) -> list[str]:
    overlay = progress_overlay(study)._replace(here=study.learner().lesson or None)
    lines = [
        landing_title(study),
        *plain_rows(drawing_of(study), overlay),
        "  ".join(f"{mark} {name}" for mark, name in LEGEND),
        "",
        *(_with_command(block) for block in landing(study)),
        "`palace --help` lists the commands.",
    ]
    return [to_ascii(line) for line in lines] if ascii_only else lines
