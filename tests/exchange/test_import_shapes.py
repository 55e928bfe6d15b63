"""Each shape of file that people keep a palace in, and the stations that it must give."""

import csv
from pathlib import Path

import pytest

from palace_tui.course.check import check_palace

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = list(csv.DictReader((SAMPLES / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t"))

TWO = "Hall: Door=Mars, Mat=Venus | Den: Sofa=Earth"
ONE = "notes: Door=Mars, Mat=Venus, Sofa=Earth"
PLACES = "Hall: Door, Mat | Den: Sofa, Lamp"
PEGS = "notes: 00=sauce, 01=seed, 02=sun"

OUTLINES = {
    "underlined": ("Flat\n====\n\nHall\n----\n* Door: Mars\n* Mat: Venus\n\nDen\n---\n* Sofa: Earth", TWO),
    "tight headings": ("##Hall\n-Door - Mars\n-Mat - Venus\n##Den\n-Sofa - Earth", TWO),
    "top headings": ("# Hall\n1) Door → Mars\n2) Mat -> Venus\n# Den\n1) Sofa => Earth", TWO),
    "bold rooms": ("**Hall**\n- Door = Mars\n- Mat = Venus\n\n**Den:**\n- Sofa = Earth", TWO),
    "bare rooms": ("Hall\n- Door - Mars\n- Mat - Venus\nDen\n- Sofa - Earth", TWO),
    "rooms with colons": ("Hall:\nDoor - Mars\nMat - Venus\n\nDen:\nSofa - Earth", TWO),
    "paragraph rooms": ("Hall\nDoor - Mars\nMat - Venus\n\nDen\nSofa - Earth", TWO),
    "capital rooms": ("HALL\nDoor\nMat\nLOUNGE\nSofa\nLamp", "HALL: Door, Mat | LOUNGE: Sofa, Lamp"),
    "labelled rooms": ("Room: Hall\n- Door - Mars\n- Mat - Venus\n\nRoom: Den\n- Sofa - Earth", TWO),
    "indented text": ("Hall\n\tDoor\n\tMat\nDen\n\tSofa\n\tLamp", PLACES),
    "nested": ("- Hall\n  - Door\n  - Mat\n- Den\n  - Sofa\n  - Lamp", PLACES),
    "bullets under numbers": ("1. Hall\n- Door\n- Mat\n2. Den\n- Sofa\n- Lamp", PLACES),
    "letters under numbers": ("1. Hall\na) Door\nb) Mat\n2. Den\na) Sofa\nb) Lamp", PLACES),
    "dotted numbers": ("1. Hall\n1.1 Door\n1.2 Mat\n2. Den\n2.1 Sofa\n2.2 Lamp", PLACES),
    "floors": ("- Flat\n  - Hall\n    - Door\n    - Mat\n  - Den\n    - Sofa\n    - Lamp", PLACES),
    "lines under headings": ("# Flat\n## Hall\nDoor\nMat\n## Den\nSofa\nLamp", PLACES),
    "headings under headings": ("## Hall\n### Door\n### Mat\n## Den\n### Sofa\n### Lamp", PLACES),
    "rooms in lines": ("Hall: Door, Mat, Peg\nDen: Sofa, Lamp", "Hall: Door, Mat, Peg | Den: Sofa, Lamp"),
    "route under a heading": (
        "## Hall\nDoor → Mat → Peg → Bell\n## Den\nSofa → Lamp → Rug → Desk",
        "Hall: Door, Mat, Peg, Bell | Den: Sofa, Lamp, Rug, Desk",
    ),
    "lead-in": ("## Hall\nIn order:\n1. Door - Mars\n2. Mat - Venus\n## Den\n3. Sofa - Earth", TWO),
    "concept beneath": ("1. Door\n   - Mars\n2. Mat\n   - Venus\n3. Sofa\n   - Earth", ONE),
    "concept on the next line": ("1. Door\nMars\n2. Mat\nVenus\n3. Sofa\nEarth", ONE),
    "concept under a heading": ("## Door\nMars\n## Mat\nVenus\n## Sofa\nEarth", ONE),
    "labels": (
        "## Hall\n### Locus 1: Door\n- **Concept:** Mars\n- **Smell:** rust\n### Locus 2: Mat\n"
        "**Concept**: Venus\n## Den\n### Locus 3 — Sofa\n**Image:** It spins.\n\n**Fact:** Earth",
        TWO,
    ),
    "bold loci": (
        "**Locus 1: Door**\nConcept: Mars\n\n**Locus 2: Mat**\nConcept: Venus\n"
        "\n**Locus 3: Sofa**\nConcept: Earth",
        ONE,
    ),
    "loci in lines": ("Station 1: Door - Mars\nStation 2: Mat - Venus\nStation 3: Sofa - Earth", ONE),
    "bold numbering": ("- **Stop 1:** Door - Mars\n- **2. Mat** - Venus\n- **3.** Sofa - Earth", ONE),
    "place as a label": ("## Mars\nPlace: Door\n## Venus\nPlace: Mat\n## Earth\nPlace: Sofa", ONE),
    "questions": ("Q: Door\nA: Mars\n\nQ: Mat\nA: Venus\nQ: Sofa\nA: Earth", ONE),
    "labels that are places": (
        "- Hall\n  - Picture: Mars\n  - Back: Venus",
        "Hall: Picture=Mars, Back=Venus",
    ),
    "links and boxes": (
        "- [x] [Door](a.md) - *Mars*\n- [ ] [[b|Mat]] - `Venus`\n- <b>Sofa</b> - ==Earth==",
        ONE,
    ),
    "signs that are text": (
        "- x*y*z - a_b_c\n- `a - b` - <file>\n- 9:00 - AT&T",
        "notes: x*y*z=a_b_c, a - b=<file>, 9:00=AT&T",
    ),
    "usual separator": ("- Rocky: II - Mars\n- Mat - Venus", "notes: Rocky: II=Mars, Mat=Venus"),
    "three parts": ("Door - Mars - rusty\nMat - Venus - hot\nSofa - Earth - wet", ONE),
    "double colons": ("Door::Mars\nMat::Venus\nSofa :: Earth", ONE),
    "flush right": (" 9. Door - Mars\n10. Mat - Venus\n11. Sofa - Earth", ONE),
    "loose numbers": ("1 - Door - Mars\n2 - Mat - Venus\n3 - Sofa - Earth", ONE),
    "pegs with spaces": ("00 sauce\n01 seed\n02 sun", PEGS),
    "pegs with stops": ("00. sauce\n01. seed\n02. sun", PEGS),
    "pegs in bullets": ("- **00**: sauce\n- **01**: seed\n- **02**: sun", PEGS),
    "title over a list": ("My flat\n\nDoor\nMat\nSofa", "My flat: Door, Mat, Sofa"),
    "speech": (
        "We meet at a hard time.\nThe mill has shut.\nYet I have hope.",
        "notes: We meet at a hard time., The mill has shut., Yet I have hope.",
    ),
    "list in a fence": ("```\nDoor → Mars\nMat → Venus\nSofa → Earth\n```", ONE),
    "unclosed fence": ("- Door - Mars\n```\n- Mat - Venus\n- Sofa - Earth", ONE),
    "comment": ("- Door - Mars\n<!--\n- Old - Pluto\n-->\n- Mat - Venus\n- Sofa - Earth", ONE),
    "overview and tips": (
        "# Flat\n## Route\n1. **Hall** (first). Go in.\n2. **Den** (second). Sit.\n"
        "## Phase 1: Hall (planets)\n"
        '1. **Door.** "Mars." It rusts.\n2. **Mat.** "Venus."\n## Phase 2: Den\n3. **Sofa.** "Earth."\n'
        "## Review tips\n- Walk it daily",
        TWO,
    ),
    "table with no edges": ("Place | Fact\n--- | ---\nDoor | Mars\nMat | Venus\nSofa | Earth", ONE),
    "table with bars": (
        "| # | Spot | Idea |\n|-|-|-|\n| 1 | **Door** | a \\| b |\n| 2 | Mat |",
        "notes: Door=a | b, Mat",
    ),
    "hard spaces": ("1.\xa0Door\xa0-\xa0Mars\nStop\xa02:\xa0Mat - Venus\n3. Sofa - Earth", ONE),
    "rooms known by name": ("Hall\nDoor\nMat\n\nStudy\nDesk", "Hall: Door, Mat | Study: Desk"),
    "answers beneath": ("Red?\nMars\n\nHot?\nVenus", "notes: Red?=Mars, Hot?=Venus"),
    "numbered scenes": (
        "## 1. Door\nIt rusts right through.\n- red\n## 2. Mat\nMars\n## 3. Sofa\nEarth",
        "notes: Door, Mat=Mars, Sofa=Earth",
    ),
    "bold scenes and a summary": (
        "## Room 1: Hall\n**1. Door**\nIt rusts right through.\n*Remember:* Mars\n\n"
        "**2. Mat**\n*Remember:* Venus\n"
        "## Room 2: Den\n**3. Sofa**\n*Remember:* Earth\n## Recap\n|Room|Size|\n|-|-|\n|Hall|2|\n|Den|1|",
        TWO,
    ),
    "a lost full stop": ("1. Door - Mars\n2 Mat - Venus\n3. Sofa - Earth", ONE),
    "chinese": ("1、门：火星\n2、垫子：金星", "notes: 门=火星, 垫子=金星"),
}

SHEETS = {
    "any order": ("Concept,Object,Room\nMars,Door,Hall\nVenus,Mat,Hall\nEarth,Sofa,Den", TWO),
    "flashcards": (
        "id,deck,question,answer,due\n1,Hall,Door,Mars,3\n2,Hall,Mat,Venus,4\n3,Den,Sofa,Earth,5",
        TWO,
    ),
    "no header": ("Hall,Door,Mars\nHall,Mat,Venus\nDen,Sofa,Earth", TWO),
    "no header, numbered": ("1.0,Door,Mars\n2.0,Mat,Venus\n3.0,Sofa,Earth", ONE),
    "room on its own row": ("Room,Place,Fact\nHall,,\n,Door,Mars\n,Mat,Venus\nDen,,\n,Sofa,Earth", TWO),
    "location and object": ("Location,Object,Meaning\nHall,Door,Mars\nHall,Mat,Venus\nDen,Sofa,Earth", TWO),
    "numbered stations": ("Station,Place,Idea\n1,Door,Mars\n2,Mat,Venus\n3,Sofa,Earth", ONE),
    "long headers": ("Locus name,Vivid image,Key concept\nDoor,a,Mars\nMat,b,Venus\nSofa,c,Earth", ONE),
    "unfamiliar header": ("Hund,Katt\nen,one\nto,two", "notes: en=one, to=two"),
    "header over figures": ("Battle,Fought\nHastings,1066\nCrécy,1346", "notes: Hastings=1066, Crécy=1346"),
    "one familiar word": ("back,Rücken\nhouse,Haus", "notes: back=Rücken, house=Haus"),
    "familiar first station": ("Front door,Memory\nMat,Venus", "notes: Front door=Memory, Mat=Venus"),
    "decimal points": ("Number,Word\n1.0,tea\n2.0,Noah", "notes: 1=tea, 2=Noah"),
    "person, action, object": (
        "Number,Person,Action,Object\n00,Ann,rows,a boat",
        "notes: 00=Ann rows a boat",
    ),
    "folded across": ("1,tea,2,Noah\n3,ma,4,ray", "notes: 1=tea, 2=Noah, 3=ma, 4=ray"),
    "stated separator": ("sep=;\nDoor;Mars\nMat;Venus\nSofa;Earth", ONE),
    "bars": ("Door|Mars\nMat|Venus\nSofa|Earth", ONE),
    "spaces and quotes": ('Door, "Mars, red"\nMat, Venus', "notes: Door=Mars, red, Mat=Venus"),
    "bare comma": ("Object,Concept\nDoor,Mars, red\nMat,Venus", "notes: Door=Mars, red, Mat=Venus"),
    "semicolons in prose": ("Door,Mars; red\nMat,Venus; hot", "notes: Door=Mars; red, Mat=Venus; hot"),
    "stray quote": (
        '"Door,Mars\nMat,Venus\n"Big" sofa,Earth',
        'notes: "Door=Mars, Mat=Venus, "Big" sofa=Earth',
    ),
    "repeated header": ("Object,Concept\nDoor,Mars\nMat,Venus\nObject,Concept\nSofa,Earth", ONE),
    "empty first place": ("Door,\nMat,Venus\nSofa,Earth", "notes: Door, Mat=Venus, Sofa=Earth"),
    "no object": ("Object,Concept\n,Mars\nMat,Venus", "notes: Unnamed place=Mars, Mat=Venus"),
    "one column": ("Place\nDoor\nMat", "notes: Door, Mat"),
    "one row": ("Door,Mat,Peg,Bell,Rug", "notes: Door, Mat, Peg, Bell, Rug"),
    "back to a room": ("Room,Object\nHall,Door\nDen,Sofa\nHall,Mat", "Hall: Door | Den: Sofa | Hall: Mat"),
    "a room a column": ("Hall,Bedroom\nDoor,Bed\nMat,", "Hall: Door, Mat | Bedroom: Bed"),
    "rooms in any case": ("Room,Object,Fact\nHall,Door,Mars\nhall,Mat,Venus\nDen,Sofa,Earth", TWO),
    "pasted": ("```csv\nDoor,Mars\n\x1b[32mMat\x1b[0m,Venus\nSofa,Earth\n```\n", ONE),
    "grid of pegs": (",0,1,2\n0,sauce,seed,sun\n1,toes,,", PEGS + ", 10=toes"),
    "place, term, definition": ("Locus,Term,Definition\nDoor,Mars,a\nMat,Venus,b\nSofa,Earth,c", ONE),
    "margins": (",,\n,Object,Concept,\n,Door,Mars,\n,Mat,Venus,\n,Sofa,Earth,", ONE),
}

OTHER_READINGS = [
    ("a.csv", "Tor,Sak\nDoor,Mars", "--read header", "a: Door=Mars"),
    ("a.csv", "Front,Back\nDoor,Mars", "--read no-header", "a: Front=Back, Door=Mars"),
    ("a.csv", "a;b,c\nd;e,f", "--read comma", "a: a;b=c, d;e=f"),
    ("a.csv", "1,a,2,b\n3,c,4,d", "--read down", "a: 1=a, 3=c, 2=b, 4=d"),
    ("a.csv", "a<br>b,c&nbsp;d", "--read html", "a: a b=c d"),
    ("a.txt", "a<br>b\tc", "--read no-html", "a: a<br>b=c"),
    ("a.txt", "Door, red\nMat, old", "--read outline", "a: Door, red, Mat, old"),
    ("a.txt", "1 - Door\n2 - Mat", "--read numbered", "a: Door, Mat"),
    ("a.txt", "1 tea\n2 Noah", "--read pegs", "a: 1=tea, 2=Noah"),
    ("a.md", "- Door - left\n- Mat", "--read unsplit", "a: Door - left, Mat"),
    ("a.md", "- Door - Mars (the red one)", "--read long-concepts", "a: Door=Mars (the red one)"),
    ("a.md", "- Hall\n  - Door", "--read nested", "Hall: Door"),
    ("a.md", "- Door\n  - Mars\n  - red", "--read flat", "a: Door=Mars"),
    ("a.md", "## Hall\n- Door\n## Tips\n- Mat", "--read everything", "Hall: Door | Tips: Mat"),
]


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda row: row["file"])
def test_sample(expected, palace, tmp_path):
    assert palace("import", SAMPLES / expected["file"], "--out", tmp_path / "out.yaml", "--yes").status == 0
    made, faults = check_palace(tmp_path / "out.yaml")
    first, last = made.stations[0], made.stations[-1]
    found = [
        str(len(made.rooms)),
        str(len(made.stations)),
        first.object,
        first.concept,
        last.object,
        last.concept,
    ]
    assert found == list(expected.values())[1:]
    assert not faults
    assert all(station.has_id for station in made.stations)


@pytest.mark.parametrize("suffix", ["md", "txt"])
@pytest.mark.parametrize("shape", OUTLINES)
def test_outline(shape, suffix, imported):
    text, route = OUTLINES[shape]
    assert imported(f"notes.{suffix}", text)[0] == route


@pytest.mark.parametrize("shape", SHEETS)
def test_sheet(shape, imported):
    text, route = SHEETS[shape]
    assert imported("notes.csv", text)[0] == route


@pytest.mark.parametrize(("name", "text", "flag", "route"), OTHER_READINGS)
def test_the_preview_names_the_other_reading_and_that_gives_it(name, text, flag, route, imported):
    usual, preview = imported(name, text)
    assert flag in preview
    assert usual != route
    assert imported(name, text, *flag.split())[0] == route


@pytest.mark.parametrize(
    "columns", ["room=Wo,object=Ding,concept=Was", "room=3, object=2, concept=1", "room=c,object=B"]
)
def test_columns_are_chosen_by_name_number_or_letter(columns, imported):
    text = "Was,Ding,Wo\nMars,Door,Hall\nVenus,Mat,Hall\nEarth,Sofa,Den"
    assert imported("notes.csv", text, "--columns", columns, "--read", "header")[0] == TWO


def test_sides_can_be_swapped(imported):
    assert imported("a.md", "- Mars - Door", "--read", "swapped")[0] == "a: Door=Mars"


def test_what_is_left_out_is_named(imported):
    _, preview = imported("a.md", "## Hall\n- Door\n\nGo on through the arch.\n## Attic\n## Den\n- Sofa")
    assert '"Attic" (line 5)' in preview
    assert 'line 4 "Go on through the arch."' in preview
    _, preview = imported("a.csv", "Front,Back,Due\nDoor,Mars,soon")
    assert '"Due"' in preview.partition("Left out")[2]
