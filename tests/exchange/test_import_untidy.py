"""Files as people leave them: with totals, credits, drawn tables and answers of uneven shape."""

import pytest

from palace_tui.course.load import load_palace

DOUBTS = "Check before you import:"
BIRDS = "a: Owl=a low hoot, Crow=a caw"
PEGS = "a: 0=saw, 1=tie, 2=hen, 3=ma, 4=rye, 5=law, 6=shoe, 7=key, 8=ivy, 9=bee"
GRID = "0,1,2,3,4\nsaw,tie,hen,ma,rye\n5,6,7,8,9\nlaw,shoe,key,ivy,bee\n"
TIDE = ("The boats lie over on the sand", "And wait there for the tide")
TERMS = ("Keel", "Tack", "Sheet", "Boom")
VERSE = "a: " + ", ".join(f"Line {number}={line}{{end}}" for number, line in enumerate(TIDE * 2, 1))

# Each file's suffix, its text, and the route that it must give with no doubt.
CLEAN = {
    "a total under a grid": ("csv", f"{GRID}Total,10,,,\n", PEGS),
    "a total under tens and units": (
        "csv",
        ",0,1,2\n0,sauce,seat,sun\n1,toes,tot,tin\nDone,2,2,2\n",
        "a: 00=sauce, 01=seat, 02=sun, 10=toes, 11=tot, 12=tin",
    ),
    "pegs with hooks": (
        "csv",
        "number,peg,hook\n00,sauce,It drips.\n01,seat,It tips.",
        "a: 00=sauce, 01=seat",
    ),
    "a translated example": (
        "csv",
        "dutch,english,example,example_translation\nuil,owl,Een uil.,An owl.\nkraai,crow,Een kraai.,A crow.",
        "a: uil=owl, kraai=crow",
    ),
    "a title over Anki's settings": (
        "txt",
        "Birds\n#separator:tab\n#html:true\nOwl\ta <b>low</b> hoot\nCrow\ta caw\n",
        BIRDS,
    ),
    "a simple table": (
        "md",
        "  Term   Meaning\n  ------ ----------\n  Owl    a low hoot\n  Crow   a caw\n",
        BIRDS,
    ),
    "a multiline table": (
        "md",
        "--------------\nTerm   Meaning\n------ -------\nOwl    a low\n       hoot\n\n"
        "Crow   a caw\n--------------",
        BIRDS,
    ),
    "a grid table": (
        "md",
        "+------+---------+\n| Term | Meaning |\n+======+=========+\n| Owl  | a low   |\n|      | hoot    |\n"
        "+------+---------+\n| Crow | a caw   |\n+------+---------+",
        BIRDS,
    ),
    "dashes that are no table": ("md", "--- ---\n- Owl - a low hoot\n- Crow - a caw", BIRDS),
    "an introductory list": (
        "md",
        "Before you start:\n\n- Sit down\n- Breathe\n\n## Hall\n- Door - Mars\n## Den\n- Sofa - Earth",
        "Hall: Door=Mars | Den: Sofa=Earth",
    ),
    "ragged answers": (
        "md",
        "## Keel\nIt keeps us up.\n## Tack\n- turn\n- shift\n## Sheet\na rope\n## Boom\nIt swings out.",
        "a: Keel=It keeps us up., Tack=turn; shift, Sheet=a rope, Boom=It swings out.",
    ),
    "an answer that mentions a palace": (
        "md",
        "## Minos\nHe ruled from the palace.\n## Ariadne\nShe gave the thread.",
        "a: Minos=He ruled from the palace., Ariadne=She gave the thread.",
    ),
    "bold terms over bullets": (
        "md",
        "".join(f"1. **{term}**\n   - It is part {number}.\n" for number, term in enumerate(TERMS)),
        "a: Keel=It is part 0., Tack=It is part 1., Sheet=It is part 2., Boom=It is part 3.",
    ),
    "terms over definitions": (
        "txt",
        "Owl\na low hoot\n\nCrow\na caw\n\nDove\na coo",
        f"{BIRDS}, Dove=a coo",
    ),
    "a quiz": (
        "md",
        "1. Red?\nA. Io\nB. Mars\nCorrect answer: B\n\n2. Hot?\nA. Venus\nB. Io\nCorrect answer: A",
        "a: Red? A. Io; B. Mars=B, Hot? A. Venus; B. Io=A",
    ),
    "lists in Org answers": (
        "org",
        "* Sails? :drill:\n** Answer\nJib\nMain\nMizzen\n* Sides? :drill:\n** Answer\n- port :: left",
        "a: Sails?=Jib; Main; Mizzen, Sides?=port: left",
    ),
    "cards in code blocks": (
        "md",
        "```\nQ: <front>\nA: <back>\n```\n\n```\nQ: Owl\nA: a low hoot\nQ: Crow\nA: a caw\n```\nThe end.",
        BIRDS,
    ),
    "verse with no pauses": ("txt", "".join(f"{line}\n" for line in TIDE * 2), VERSE.format(end="")),
    "headings as Obsidian's fronts": ("md", "#### Owl\n?\na low hoot\n\n#### Crow\n\n??\na caw", BIRDS),
    "wrapped Japanese": (
        "md",
        "Q: 梟\nA: 夜になると森の奥で低い声を出して鳴く大き\nな鳥\n\nQ: 色\nA: 赤\n青",
        "a: 梟=夜になると森の奥で低い声を出して鳴く大きな鳥, 色=赤 青",
    ),
    "verse in HTML": (
        "md",
        "<div>\n" + "".join(f"{line},<br>\n" for line in TIDE * 2) + "</div>\n[From](https://example.org)",
        VERSE.format(end=","),
    ),
    "verse with dashes and a byline": (
        "md",
        "By Ann Other\n" + "".join(f"{line} -\n" for line in TIDE * 2),
        VERSE.format(end=" -"),
    ),
}

DOUBTFUL = {
    "a row over Anki's settings": ("txt", "a\tb\n#separator:tab\nc\td\n", "Line 1: This row stands above"),
    "nameless spare columns": (
        "csv",
        "owl,uil,hibou,Eule\ncrow,kraai,corneille,Krähe\n",
        "Line 1: The 4 columns have no names",
    ),
    "a word among numbers": ("csv", "1,bun\n2,shoe\n3,tree\n4,door\nTotal,4", 'Line 5: "Total" is no number'),
    "definitions taken for images": (
        "md",
        "".join(f"- {term}\n  - It is a part of a boat.\n" for term in TERMS),
        "Line 1: No concept was found for 4 of 4",
    ),
    "more lists than prose": (
        "md",
        "## Keel\nIt keeps us upright.\n## Boom\nIt swings across.\n"
        "## Tack\n- turn\n- shift\n## Jib\n- sail\n- fore",
        "It may be an outline",
    ),
    "rooms whose prose is lost": (
        "md",
        "## Attic\nNothing is here yet.\n## Cellar\nNor is anything here.\n## Den\n- Sofa\n- Lamp\n- Rug",
        "Line 2: ",
    ),
}


@pytest.mark.parametrize("case", CLEAN)
def test_it_is_read_rightly_and_without_a_doubt(case, imported):
    suffix, text, route = CLEAN[case]
    found, preview = imported(f"a.{suffix}", text)
    assert found == route
    assert DOUBTS not in preview


@pytest.mark.parametrize("case", DOUBTFUL)
def test_it_is_doubted(case, imported):
    suffix, text, doubt = DOUBTFUL[case]
    assert imported(f"a.{suffix}", text)[1].startswith(f"{DOUBTS}\n  - {doubt}")


def test_a_row_that_is_no_part_of_a_grid_is_named(imported):
    assert 'line 5 "Total 10"' in imported("a.csv", f"{GRID}Total,10,,,\n")[1]


def test_a_nameless_column_of_tags_is_no_image(imported, tmp_path):
    _, preview = imported("a.csv", "Owl,hoot,birds\nCrow,caw,birds\nDove,coo,birds")
    assert not load_palace(tmp_path / "out.yaml").stations[0].image
    assert DOUBTS not in preview
    assert "column 3" in preview


def test_an_export_whose_spaces_became_non_breaking_keeps_exact_spelling(imported, palace, tmp_path):
    route, _ = imported("a.txt", "".join(f"{line},\n" for line in TIDE * 2))
    export = tmp_path / "export.md"
    assert (
        palace("export", "--palace", tmp_path / "out.yaml", "--format", "markdown", "--out", export).status
        == 0
    )
    assert imported("b.md", export.read_text("utf-8").replace(" ", "\xa0"))[0] == route
    assert load_palace(tmp_path / "out.yaml").exact_spelling
