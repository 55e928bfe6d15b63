"""The rules that tell rooms from stations in an outline, each tried on both sides of its threshold."""

import pytest

from palace_tui.course.load import load_palace

ROOM_ITEM = "- Hall\n  - Door\n  - Mat\n"
STATION_ITEM = "- Sofa\n  - Earth\n"
SENTENCE = "It has rusted red."


def under_hall(*lines):
    return "- Hall\n" + "".join(f"  - {line}\n" for line in lines)


def room_lines(*sizes):
    """Return a line for each room, which lists so many places."""
    return "".join(f"- Hall: {', '.join('abcdefg'[:size])}\n" for size in sizes)


# Each outline, and whether its items with items under them are rooms.
NESTED = {
    "half of the items look like rooms": (ROOM_ITEM + STATION_ITEM, True),
    "fewer than half do": (ROOM_ITEM * 2 + STATION_ITEM * 3, False),
    "only nine items are weighed": (STATION_ITEM * 4 + ROOM_ITEM * 4 + STATION_ITEM + ROOM_ITEM * 3, False),
    "only fifty lines are weighed": (under_hall(*[SENTENCE] * 24, *["Door"] * 25, SENTENCE, "Mat"), False),
    "a numbered room": ("- Room 1\n  - Door\n" + STATION_ITEM, True),
    "over a heading": (under_hall("## Door"), True),
    "over a table": ("- Hall\n  | Place |\n  |-|\n  | Door |", True),
    "a numbered station": ("- Locus 1\n  - Door\n  - Mat", False),
    "a question": ("- Which are red?\n  - Mars\n  - Antares", False),
    "over one station with a concept": (under_hall("Door - Mars"), True),
    "over one station with details": (under_hall("Door\n    - Mars"), True),
    "over one numbered station": ("- Hall\n  1. Door", True),
    "over lines that are half stations": (under_hall("Door - Mars", SENTENCE), False),
    "over lines that are mostly stations": (
        under_hall(*[f"Door - {SENTENCE}"] * 3, SENTENCE, SENTENCE),
        True,
    ),
    "over lines that are half sentences": (under_hall("Door", SENTENCE), False),
    "over lines that are mostly phrases": (under_hall("Door", "Mat", "Peg", SENTENCE, SENTENCE), True),
    "over a phrase and unmarked text": (
        f"- Sofa\n  - Earth\n\n  > blue\n\n{ROOM_ITEM}" + STATION_ITEM,
        False,
    ),
    "with a concept, over stations": ("- Hall - planets\n  - Door - Mars\n  - Mat - Venus", True),
    "with a concept, over one station": ("- Door - Mars\n  - Colour - red", False),
    "with a concept, over a mixture": ("- Door - Mars\n  - Colour - red\n  - rusty", False),
    "over labelled details": ("- Door\n  - Concept: Mars\n  - Hint: red", False),
}

# Each outline, and whether each of its lines is a room with a list of places.
LISTS = {
    "three lines in four hold lists": (room_lines(4, 4, 4, 1), True),
    "two lines in three do": (room_lines(4, 4, 1), False),
    "five places in two lines": (room_lines(3, 2), True),
    "seven places in three lines": (room_lines(3, 2, 2), False),
    "the ninth line has no colon": (room_lines(*[3] * 8) + "- Den - a, b, c", False),
    "the tenth line has no colon": (room_lines(*[3] * 9) + "- Den - a, b, c", True),
    "one line is the whole file": (room_lines(3), True),
    "one line under a heading": (f"## Flat\n{room_lines(3)}## Shed\n- Saw", False),
    "two lines under a heading": (f"## Flat\n{room_lines(3, 3)}## Shed\n- Saw", True),
    "lines after prose": (f"{SENTENCE}\n\n{room_lines(3, 3)}", True),
    "only the first line has a colon": ("- 门厅：门、垫子、挂钩\n- **Den.** d, e, f", True),
    "playing cards with several words": ("- 2♠: swan, sun, sign\n- 3♠: sumo, seam, sum", False),
    "Chinese colons": ("- 门厅：门、垫子、挂钩\n- 书房：沙发、灯、书桌", True),
    "bold names": ("- **Hall:** a, b, c\n- **Den:** d, e, f", True),
    "bold names with no colon": ("- **Hall.** a, b, c\n- **Den.** d, e, f", False),
    "pegs with several words": ("- 10: toes, dice, daisy\n- 11: toad, dad, tot", False),
}

# The lines under the heading "Door", and whether they describe it as one station.
DETAILS = {
    "a label alone": ("- Hint: red", True),
    "a label with no bullet": ("Concept: Mars", True),
    "one object": ("- Place: Step\n- Concept: Mars", True),
    "two objects": ("- Place: Step\n- Place: Bell", False),
    "two concepts": ("- Concept: Mars\n- Fact: red", True),
    "three concepts": ("- Concept: Mars\n- Fact: red\n- Fact: cold", False),
    "a concept among other items": ("- Concept: Mars\n- red\n- cold", True),
    "a hint beside another item": ("- Hint: red\n- Step", False),
    "a hint beside text": ("- Hint: red\n\nIt rusts.", True),
    "an image and as many other items": ("- Image: rust\n- red", True),
    "an image and more other items": ("- Image: rust\n- Step\n- Bell", False),
    "a concept and a numbered item": ("Concept: Mars\n1. Step", False),
    "a concept and a nested item": ("- Concept: Mars\n- Step\n  - red", False),
    "a concept and a heading": ("- Concept: Mars\n### Locus 1", False),
    "a concept and a table": ("Concept: Mars\n\n| Place | Fact |\n|-|-|\n| Step | red |", False),
}

SHED = "\n## Shed\n- Saw\n- Axe\n- Hoe"
SHED_ROUTE = " | Shed: Saw, Axe, Hoe"

ROUTES = {
    "a numbered room with a label": (
        f"## Room 1: Hall\nHint: red\n- Image: rust{SHED}",
        "Hall: Image=rust" + SHED_ROUTE,
    ),
    "a numbered room in a list of stations": (
        "- Room 1: Hall\n  - Door\n" + STATION_ITEM * 2,
        "Hall: Door | notes: Sofa=Earth, Sofa=Earth",
    ),
    "a station beside rooms": (ROOM_ITEM + "- Gate", "Hall: Door, Mat | notes: Gate"),
    "a station's title over bullets": (f"## Locus 1: Door\n- Mars{SHED}", "notes: Door=Mars" + SHED_ROUTE),
    "a station's title over a numbered list": (f"## Stop 1\n1. Door{SHED}", "Stop 1: Door" + SHED_ROUTE),
    "a station's title over headings": (f"## Stop 1\n### Locus 1: Door{SHED}", "Stop 1: Door" + SHED_ROUTE),
    "a station's title over a table": (
        f"## Stop 1\n| Place |\n|-|\n| Door |{SHED}",
        "Stop 1: Door" + SHED_ROUTE,
    ),
    "more bare headings than items": ("## Door\n## Mat\n## Sofa\n- Earth", "notes: Door, Mat, Sofa=Earth"),
    "as many bare headings as items": ("## Attic\n## Den\n- Sofa", "Den: Sofa"),
    "labelled items are not stations": (
        "## Door\n- Concept: Mars\n- Hint: red\n## Mat\nVenus",
        "notes: Door=Mars, Mat=Venus",
    ),
    "empty numbered rooms": ("## Room 1\n## Room 2\n## Room 3\n- Sofa", "Room 3: Sofa"),
    "a heading over headings, among stations": (
        "## Door\n## Mat\n## Den\n### Locus 1",
        "notes: Door, Mat | Den: Locus 1",
    ),
    "the commonest level": ("## Door\n## Mat\n## Den\n### Sofa", "notes: Door, Mat"),
    "the deeper of two levels": ("## Attic\n## Den\n### Sofa", "Den: Sofa"),
    "most headings are numbered over prose": (
        "## 1. Door\nMars\n## 2. Mat\nVenus\n## 3. Sofa\n- Earth\n- blue\n- wet",
        "notes: Door=Mars, Mat=Venus, Sofa=Earth",
    ),
    "three in five are, not counting other levels": (
        "## Hall\n### 1. Door\nMars\n### 2. Mat\nVenus\n### 3. Peg\nPluto\n### Bell\n### Rug\n- Io"
        + SHED
        + "\n- Pot",
        "Hall: Door=Mars, Mat=Venus, Peg=Pluto, Bell, Rug=Io" + SHED_ROUTE + ", Pot",
    ),
    "half are numbered over prose": ("## 1. Attic\nEmpty\n## 2. Den\n- Sofa", "Den: Sofa"),
    "numbered headings over nothing": (
        "## 1. Attic\n## 2. Loft\n## 3. Den\n- Sofa\n- Lamp",
        "Den: Sofa, Lamp",
    ),
    "unnumbered headings over prose": (
        "## Attic\nEmpty\n## Loft\nEmpty\n## Den\n- Sofa\n- Lamp",
        "Den: Sofa, Lamp",
    ),
    "numbered over prose, beside floors of rooms": (
        "## 1. Door\nMars\n## 2. Mat\nVenus\n## Up\n### Den\n- Sofa\n## Down\n### Shed\n- Saw",
        "notes: Door=Mars, Mat=Venus | Den: Sofa | Shed: Saw",
    ),
    "a table after rooms in lines": (
        room_lines(3) + "\n| Place |\n|-|\n| Door |",
        "Hall: a, b, c | notes: Door",
    ),
    "an answer with no bullet": ("- Q: Door\n\nA: Mars", "notes: Door=Mars"),
    "code that looks like a question": ("```\nQ: Door\n```\n- A: Mars", "notes: A=Mars"),
    "a lone subheading": (f"## Hall\n### Porch\n- Door{SHED}", "Porch: Door" + SHED_ROUTE),
    "a lead-in after prose": (
        f"## Hall\nIt is dark here.\n\nIn order:\n- Door{SHED}",
        "Hall: Door" + SHED_ROUTE,
    ),
    "two bold lines in a room": (
        f"## Hall\n**Left**\n- Door\n\n**Right**\n- Mat{SHED}",
        "Left: Door | Right: Mat" + SHED_ROUTE,
    ),
    "a numbered room's only line": ("Room 1: Hall\n- Door", "Hall: Door"),
    "an empty bullet": ("- Door\n-\n- Mat", "notes: Door, Mat"),
    "an empty numbered item": ("1. Door\n2.\n3. Mat", "notes: Door, 2, Mat"),
    "an empty bullet over details": ("- Door\n-\n  - Mars", "notes: Door, Unnamed place=Mars"),
    "rooms in lines with no list": (
        room_lines(5, 5, 5, 5, 5, 5).replace("a, b, c, d, e", "a, b, c, d")
        + "- Den:\n- Loft: a very old oak chest",
        "Hall: a, b, c, d | " * 6 + "Den: Den | Loft: a very old oak chest",
    ),
    "a question and its answer as items": (
        "- Q: Door\n- A: Mars\n- Q: Mat\n- A: Venus",
        "notes: Door=Mars, Mat=Venus",
    ),
    "an answer after a gap": ("- Q: Door\n\n- A: Mars", "notes: Door=Mars"),
    "a line that continues an answer": ("- Q: Door\n- A: Mars\n- red", "notes: Door=Mars"),
    "a line after an answer and a gap": (
        "- Q: Door\n- A: Mars\n\n- Mat\n- Hint: hot",
        "notes: Door=Mars, Mat, Hint=hot",
    ),
    "a numbered line after an answer": ("- Q: Door\n- A: Mars\n1. Mat", "notes: Door=Mars, Mat"),
    "a line after a question with no answer": ("- Q: Door\n- Mat", "notes: Q=Door, Mat"),
    "a heading that looks like a question": ("## Q: Door\n## A: Mars\n## Mat", "notes: Q=Door, A=Mars, Mat"),
    "a heading that looks like an answer": ("- Q: Door\n## A: Den\n- Sofa", "notes: Q=Door | A: Den: Sofa"),
}


@pytest.mark.parametrize("case", NESTED)
def test_items_over_items(case, imported):
    text, are_rooms = NESTED[case]
    _, preview = imported("notes.md", text)
    assert ("An item with items under it is a room" in preview) == are_rooms


@pytest.mark.parametrize("case", LISTS)
def test_lines_with_lists(case, imported):
    text, are_rooms = LISTS[case]
    _, preview = imported("notes.md", text)
    assert ("Each line is a room" in preview) == are_rooms


def test_lines_with_lists_are_stations_when_read_flat(imported):
    assert imported("notes.md", room_lines(3), "--read", "flat")[0] == "notes: Hall=a, b, c"


@pytest.mark.parametrize("case", DETAILS)
def test_labelled_lines_under_a_heading(case, imported):
    lines, is_station = DETAILS[case]
    route, _ = imported("notes.md", f"## Door\n{lines}{SHED}")
    assert route.startswith("notes: " if is_station else "Door: ")


@pytest.mark.parametrize("case", ROUTES)
def test_route(case, imported):
    text, route = ROUTES[case]
    assert imported("notes.md", text)[0] == route


def test_only_prose_before_the_list_describes_the_room(imported, tmp_path):
    before = "> It is **dark** here.\n```\n> **code**\n```"
    after = ">\n\n> Go **on** through the arch now."
    text = f"## Hall\n{before}\n- Door\n\n{after}{SHED}"
    _, preview = imported("notes.md", text)
    assert load_palace(tmp_path / "out.yaml").rooms[0].about == "It is dark here."
    assert 'in no list: line 3 "> **code**", line 10 "Go on through the arc...".' in preview


def test_a_room_that_a_sheet_comes_back_to_is_remarked_on(palace, tmp_path):
    source = tmp_path / "glands.csv"
    rows = [
        "Pancreas,Alpha,Glucagon",
        "Thyroid,Follicle,Thyroxine",
        "Adrenal,Cortex,Cortisol",
        "Pancreas,Beta,Insulin",
    ]
    source.write_text("\n".join(["Room,Object,Concept", *rows]))
    result = palace("import", source, "--yes")
    assert 'The route comes back to "Pancreas"' in result.out
