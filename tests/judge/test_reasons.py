"""Every matcher rules on some answer, and says why."""

import pytest

from palace_tui.judge import explain

STATIONS = (
    ("The kettle", "Mercury"),
    ("The fridge", "Venus"),
    ("The sink", "Oliver Cromwell"),
    ("The mat", "Cromwell"),
    ("The stairs", "Haber process"),
    ("The attic", "1066"),
    ("The shed", "Free school meals"),
    ("The gate", "Left kidney"),
    ("The pond", "Marie Curie"),
    ("The bench", "Pierre Curie"),
    ("The porch", "Isaac Newton"),
)


@pytest.mark.parametrize(
    ("number", "answer", "result", "reason"),
    [
        (1, "x" * 1001, "wrong", "too long"),
        (1, "mercury", "right", "one of the station's wordings"),
        (1, "planetoid " * 21, "unsure", "so many words"),
        (1, "venus", "wrong", "another station's wording"),
        (1, "no idea", "wrong", "gives up"),
        (1, "kettle", "wrong", "only names the object"),
        (5, "process, haber", "right", "the words of a wording"),
        (3, "um, cromwell", "wrong", "the whole of another title"),
        (9, "curie", "unsure", "another station too"),
        (1, "mercurey", "right", "typos"),
        (11, "newton", "right", "distinctive part"),
        (5, "haber process for ammonia", "right", "a remark"),
        (6, "1066 or 1067", "wrong", "several numbers"),
        (1, "mercury or venus", "wrong", "several stations"),
        (1, "veenus", "wrong", "means another station"),
        (8, "right kidney", "wrong", "an opposite"),
        (6, "1067", "wrong", "another number"),
        (1, "not mercury", "wrong", "adds a negation"),
        (1, "asdf", "wrong", "keys hit at random"),
        (6, "banana", "wrong", "has a year"),
        (7, "free", "wrong", "one common word"),
        (8, "left or right kidney", "wrong", "the title and its opposite"),
        (1, "mercury, pluto, ceres", "wrong", "three guesses"),
        (1, "quicksilver", "unsure", "Nothing shows"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_ruling_gives_its_reason(palace_of, number, answer, result, reason):
    ruling = explain(palace_of(*STATIONS), number, answer)
    assert ruling.verdict.result == result
    assert reason in ruling.reason


def test_a_thorough_accept_list_gives_its_reason(workshop):
    assert "nothing in common" in explain(workshop, 8, "banana").reason
