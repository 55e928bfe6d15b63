"""What a reading drops or runs together is a doubt, and the kinds of card that are set off in other ways."""

import pytest

from palace_tui.course.load import load_palace
from palace_tui.exchange.draft import Choices
from palace_tui.exchange.readers import readings
from palace_tui.exchange.readers.dialects.cards import Deck

DOUBTS = "Check before you import:"
SR = "<!--SR:!2024-01-02,3,250-->"
ASKED = "a: Red?=Mars, Hot?=Venus, Wet?=Earth"
WORDS = "a: owl=Eule, crow=Krähe, wren=Zaunkönig, lark=Lerche"
PAIRS = (("owl", "Eule"), ("crow", "Krähe"), ("wren", "Zaunkönig"), ("lark", "Lerche"))


def lines(form):
    return "".join(f"{form.format(*pair)}\n" for pair in PAIRS)


KINDS = {
    "callouts among notes": (
        "Some notes.\n\n> [!question]- Red?\n> Mars\n\nMore notes.\n\n"
        "> [!faq] Hot?\n> > [!answer]-\n> > Venus\n\n"
        "> [!question]\n> Wet?\n\n> [!success]- Answer\n> Earth\n\n## Later\nStill more notes.",
        ASKED,
    ),
    "callouts after long notes": (
        "Some notes.\n\n" * 3000 + "> [!question]- Red?\n> Mars\n\n> [!question]- Hot?\n> Venus",
        "a: Red?=Mars, Hot?=Venus",
    ),
    "a heading within a fold": (
        "<details>\n<summary>Red?</summary><br><b>\n\nMars\n\n### Why\nRust.\n</b></details>\n\n"
        "<details><summary>Hot?</summary>Venus</details>\n\n"
        "<details>\n<summary>\nWet?\n</summary>\nEarth</details>",
        ASKED,
    ),
    "a question that goes on under its heading": (
        "## One\nRed?\n\n<details><summary>Answer</summary>\n\nMars\n</details>\n\n"
        "## Two\nHot?\n\n#### Answer: Venus",
        "a: One Red?=Mars, Two Hot?=Venus",
    ),
    "numbered questions": ("1. Red?\n   **Mars**\n2. Hot?\n\nVenus\n\n3. Wet?\nAnswer: Earth", ASKED),
    "a numbered list in an answer": (
        "1. Red?\nMars\n\n2. Which are hot?\n1. Venus\n2. Mercury\n\n3. Wet?\nEarth",
        "a: Red?=Mars, Which are hot?=Venus; Mercury, Wet?=Earth",
    ),
    "questions that stand alone": ("Red?\n\nMars\n\nIt has rusted.\n\nHot?\n\nVenus\n\nWet?\n\nEarth", ASKED),
    "items that ask": (
        "- Red?\n  - Mars\n  - Io\n- Say: which is hot.\n  - It is Venus.\n- Wet?\n  - Earth",
        "a: Red?=Mars; Io, Say: which is hot.=It is Venus., Wet?=Earth",
    ),
    "terms under terms": (
        "# Sail\nIt takes the wind.\n## Jib\nIt is ahead.\n# Keel\nIt is low.\n# Mast\nIt stands up.",
        "a: Sail=It takes the wind., Jib=It is ahead., Keel=It is low., Mast=It stands up.",
    ),
    "a divider of one's own": (f"Red?::Mars\n{SR}\n\nHot?\n!---\nVenus\n{SR}\n\nWet?\n!---\nEarth", ASKED),
    "a list behind tabs": (
        "#flashcards\nHot?\n?\nTwo:\n\t- Venus\n\t- Mercury",
        "a: Hot?=Two: Venus; Mercury",
    ),
    "a table as an answer": ("Q: Moons?\nA:\n\n| Mars | 2 |\n| Earth | 1 |", "a: Moons?=Mars, 2; Earth, 1"),
    "a tag with an emoji": ("Red? #card #🔴-sky/planets\nMars", "a: Red?=Mars"),
    "a card that is a heading, beside one that is not": (
        "- ## Notes\n- Some notes.\n- ## Red? #card\n\t- Mars",
        "a: Red?=Mars",
    ),
    "a deck's name": ("TARGET DECK: Sky::Planets\n\nRed? #card\nMars", "a: Red?=Mars"),
    "between START and END": (
        "Notes.\n\nSTART\nBasic\nRed?\nBack: Mars\nTags: sky\n<!--ID: 1-->\nEND\n\n"
        "START\nCloze\nText: Venus is {1:hot}.\nEND",
        "a: Red?=Mars, Venus is [...].=hot",
    ),
    "gaps in a list": ("- Mars is {{c1::red}}\n- Io is {{c1::hot}}", "a: Mars is [...]=red, Io is [...]=hot"),
    "a block from another page": (
        "- Red? #card\n\t- Mars ((00000000-0000-0000-0000-000000000000))",
        "a: Red?=Mars",
    ),
    "semicolons under headings": (f"# Form: bird;Vogel\n\n## a\n{lines('{};{}')}", WORDS),
    "slashes": (lines("- {} / {}"), WORDS),
    "brackets": (lines("- {} ({})"), WORDS),
    "wide gaps": (lines("{:8}{:>10}"), WORDS),
    "a change of script": (
        "сова owl\nворона crow\nёж hedgehog\nкот cat",
        "a: сова=owl, ворона=crow, ёж=hedgehog, кот=cat",
    ),
    "places with brackets": (
        "- Door (red)\n- Mat (old)\n- Peg (low)\n- Rug (wet)",
        "a: Door (red), Mat (old), Peg (low), Rug (wet)",
    ),
    "pegs in cells": (
        "| 0 saw | 2 hen | 4 rye |\n|-|-|-|\n| 1 tie | 3 ma | 5 law |",
        "a: 0=saw, 1=tie, 2=hen, 3=ma, 4=rye, 5=law",
    ),
    "pegs from one": ("# My pegs\n1. tie\n2. hen", "My pegs: 1=tie, 2=hen"),
    "a quiz with letters": (
        "Question,Option A,Option B,Option C,Correct\n"
        "Red?,Io,Mars,Sun,B\nHot?,Venus,Io,Moon,A\nWet?,Io,Sun,Earth,c",
        ASKED,
    ),
    "a quiz with no header": (
        "Red?\t1\tIo\tMars\tSun\nHot?\t0\tVenus\tIo\tMoon\nWet?\t2\tIo\tSun\tEarth",
        ASKED,
    ),
    "front matter with spaces": ("---\nDate created: May\nUnique ID: 7\n---\n- Door - Mars", "a: Door=Mars"),
    "front matter in JSON": ('---\n{"publish": true}\n---\n- Door - Mars', "a: Door=Mars"),
    "a list between rules": ("---\nFront door: Mars\n\n---\nMat: Venus", "a: Front door=Mars, Mat=Venus"),
}

# Each text, and what its doubt must say.
MISREADINGS = {
    "a number that is skipped": (
        "Q1: Red?\nA: Mars\nQ2 Hot?\nVenus\nQ3: Wet?\nA: Earth",
        'Line 3: "Q2 Hot?" is numbered like a station',
    ),
    "a question within an answer": (
        "Q: Red?\nA: Mars\n\nWhich one is hot?\nVenus\n\nQ: Wet?\nA: Earth",
        'Line 4: "Which one is hot?" is a question, but does not start a station.',
    ),
    "labels for objects": (
        "".join(f"## Planet {n}\n- Colour - c{n}\n- Size - s{n}\n" for n in "abc"),
        'Line 2: "Colour" is the object of 3 stations',
    ),
    "answers that stand apart": (
        "## Quiz\n1. Red?\n2. Hot?\n\n## Key\n1. Mars\n2. Venus",
        "Line 2: No concept was found for 4 of 4",
    ),
    "a long list that is not of places": (
        "\n".join(word for pair in PAIRS * 3 for word in pair)[:70],
        "Line 1: No",
    ),
}


@pytest.mark.parametrize("case", KINDS)
def test_kinds(case, imported):
    text, route = KINDS[case]
    found, preview = imported("a.txt", text)
    assert found == route
    assert DOUBTS not in preview


@pytest.mark.parametrize("case", MISREADINGS)
def test_a_reading_that_disagrees_with_the_layout_is_in_doubt(case, imported):
    text, doubt = MISREADINGS[case]
    assert f"  - {doubt}" in imported("a.md", text)[1].partition("\n\n")[0]


def test_text_that_a_reader_drops_without_a_word_is_in_doubt(imported, monkeypatch):
    text = "Some thoughts on rust.\n\nQ: Red?\nA: Mars\n\nQ: Hot?\nA: Venus"
    assert DOUBTS not in imported("a.md", text)[1]
    monkeypatch.setattr(Deck, "text", lambda *_: None)
    assert imported("a.md", text)[1].startswith(
        f'{DOUBTS}\n  - Line 1: "Some thoughts on rust." is in no station.'
    )


def test_verse_in_html_and_in_another_language(imported, tmp_path):
    stanza = "<p>De boten liggen op het zand\nte wachten tot de vloed\nhen van de kusten draagt.</p>\n"
    route, _ = imported(
        "a.md",
        f"<style>\np {{ margin: 0 }}\n</style>\n<h2>Eb</h2>\nJan Smit\n\n{stanza}"
        + stanza.replace("en ", "jes "),
    )
    made = load_palace(tmp_path / "out.yaml")
    assert (made.title, made.about, len(made.stations), len(made.rooms)) == ("Eb", "Jan Smit", 6, 2)
    assert route.startswith("Stanza 1: Line 1=De boten liggen op het zand,")


def test_a_folder_offers_the_other_readings_of_its_notes(tmp_path):
    (tmp_path / "hall.md").write_text("Door::Mars\nMat::Venus")
    whole, other = readings(tmp_path)
    assert (whole.kind, other.way, other.is_sample) == ("a folder of notes", "outline", True)
    assert "1 file read as an outline." in readings(tmp_path, Choices([other.way]))[0].remarks
