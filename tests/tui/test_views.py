"""What lets several front ends share one activity: typed pages, and commands that name no key."""

import re
from random import Random
from typing import get_args

import pytest

from palace_tui import keyboard
from palace_tui.activities.activity import Context
from palace_tui.activities.calibrate import calibrate
from palace_tui.activities.closing import closing_walk
from palace_tui.activities.drill import drill
from palace_tui.activities.sitting import Sitting
from palace_tui.activities.today import today
from palace_tui.activities.walks import walk_room
from palace_tui.line.pages import render_page
from palace_tui.model.commands import Action, Command
from palace_tui.model.pages import Asking, Page
from palace_tui.model.progress import Depth
from palace_tui.tui.widgets.question_card import PageWidget
from palace_tui.tui.widgets.sheet import widget_for

STARTS = [
    today,
    drill,
    lambda context: walk_room(context, "bench", last=4),
    lambda context: closing_walk(context, context.study.palace.find_room("bench")),
    lambda context: calibrate(context, context.study.palace.find_room("bench")),
]


@pytest.mark.parametrize("kind", get_args(Page))
def test_every_kind_of_page_has_a_widget_and_a_line_renderer(kind):
    assert issubclass(widget_for(kind), PageWidget)
    assert kind in render_page.registry


@pytest.fixture(params=range(3))
def views(request, study, travel):
    """Every view met by a learner who takes offers at random for a few days."""
    random, seen = Random(request.param), []
    for day, start in enumerate(STARTS * 2):
        travel(day)
        context = Context(study, random, random.choice(list(Depth)), typing=random.random() < 0.3)
        sitting = Sitting(study, start(context))
        for _ in range(40):
            if sitting.is_over:
                break
            seen.append(view := sitting.view())
            offer = random.choice([offer for offer in view.offers if offer.command is not Command.STOP])
            typed = Action(Command.SEND, text=random.choice(["", "vectors", "1234"]))
            sitting.act(typed if view.text_wanted and offer.is_default else offer.action)
    assert len({type(view.page) for view in seen}) >= 6
    return seen


def test_no_view_names_a_key_and_no_two_of_its_offers_share_one(views):
    for view in views:
        assert not re.search(r"\b[Pp]ress (\w|Enter|Space|Esc)\b[ .]", repr(view))
        characters = [bound.character for bound in keyboard.bind(view.offers)]
        assert len(set(characters)) == len(characters)
        assert all(re.fullmatch("[a-z1-9]?", character) for character in characters)


def test_a_question_never_holds_its_concept(views, study):
    recalls = [view for view in views if isinstance(view.page, Asking) and "its concept" in view.page.ask]
    assert recalls
    for view in recalls:
        station = study.palace.station(int(view.page.heading.split()[0]))
        assert station.concept not in repr(view)
