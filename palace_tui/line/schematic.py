"""The schematic and the landing, as plain lines."""

from palace_tui.activities.landing import landing, landing_title, stopped_walk
from palace_tui.activities.line_landing import todays_offer
from palace_tui.activities.overlay import drawing_of, progress_overlay, signs_in_use
from palace_tui.activities.waiting import survey
from palace_tui.floorplan.drawing import plain_rows
from palace_tui.floorplan.glyphs import to_ascii
from palace_tui.model.commands import Command, Offer
from palace_tui.model.progress import State
from palace_tui.model.text import joined
from palace_tui.schedule import goal
from palace_tui.schedule.facts import weak_stations
from palace_tui.schedule.review import todays_review
from palace_tui.study.palace_list import has_day_to_itself
from palace_tui.study.sources import refresh_notice
from palace_tui.study.study import Study

_SHELL_COMMANDS = {
    Command.TODAY: "today",
    Command.SET_LESSON: "lesson N",
    Command.WALK: "walk",
    Command.RESUME_WALK: "walk --resume",
    Command.SET_GOAL: "goal",
}


def schematic_lines(study: Study, ascii_only: bool) -> list[str]:
    learner = study.learner()
    review, weak_facts = todays_review(learner), frozenset(weak_stations(learner))
    overlay = progress_overlay(study, frozenset(review), weak_facts)._replace(here=learner.lesson or None)
    meanings = {state.mark(): str(state) for state in State} | signs_in_use(overlay, weak_facts)
    lines = [
        landing_title(study),
        *plain_rows(drawing_of(study), overlay),
        "  ".join(f"{mark} {meaning}" for mark, meaning in meanings.items()),
        "",
        *_landing_lines(study, review),
        "`palace --help` lists the commands.",
    ]
    return [to_ascii(line) for line in lines] if ascii_only else lines


def _landing_lines(study: Study, review: list[int]) -> list[str]:
    page = landing(study)
    steps = page.first_steps or (todays_offer(study, review), stopped_walk(study))
    lines = [page.introduction, *(_with_command(step) for step in steps if step), page.last_stop]
    if page.own_note:
        lines.append(f"Your line: {page.own_note}")
    if study.palace.has_concepts and (outlook := goal.sentence(study.learner())):
        lines.append(_with_command(Offer(Command.SET_GOAL, outlook)))
    lines.append(_waiting_elsewhere(study))
    lines.append(refresh_notice(study.library.home, study.palace.path))
    return [line for line in lines if line]


def _waiting_elsewhere(study: Study) -> str:
    if has_day_to_itself(study):
        return ""
    palaces = survey(study.library, study.as_written).palaces
    others = [f"{each.title} ({each.work})" for each in palaces if each.has_work and not each.known.in_use]
    return f"Work waits in {joined(others)}. (palace today --all)" if others else ""


def _with_command(offer: Offer) -> str:
    return f"{offer.label} (palace {_SHELL_COMMANDS[offer.command]})"
