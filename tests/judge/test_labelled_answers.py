"""Holds the judge to its figures on the labelled answers. Never tune a rule on the held-out ones."""

import pytest

from benchmarks.judge import DEVELOPMENT, HELD_OUT, TARGETS, Figures, figures_of, mark_answers

LEEWAY = 2
"""How many percentage points a figure may fall short of the one in docs/figures.md."""


@pytest.mark.parametrize(
    ("folder", "group", "documented"),
    [
        pytest.param(DEVELOPMENT, "workshop", Figures(94.9, 0, 0.1, 15.4), id="development, workshop"),
        pytest.param(DEVELOPMENT, "unseen palaces", Figures(74.8, 0, 0.1, 34.6), id="development, unseen"),
        pytest.param(HELD_OUT, "workshop", Figures(97.8, 0, 0, 5.3), id="held out, workshop"),
        pytest.param(HELD_OUT, "unseen palaces", Figures(75.7, 1.1, 1.0, 25.9), id="held out, unseen"),
    ],
)
def test_the_figures_stay_above_their_floor(folder, group, documented):
    measured, target = figures_of(mark_answers(folder, group)), TARGETS[group]
    assert measured.right_accepted >= max(documented.right_accepted - LEEWAY, target.right_accepted)
    assert measured.wrong_accepted <= min(documented.wrong_accepted + LEEWAY, target.wrong_accepted)
    assert measured.right_rejected <= min(documented.right_rejected + LEEWAY, target.right_rejected)
    assert measured.unsure <= min(documented.unsure + LEEWAY, target.unsure)
