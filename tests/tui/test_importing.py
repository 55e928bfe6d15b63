"""The import screen: the source beside the result, and the ways to change the reading."""

from contextlib import asynccontextmanager

import pytest

from palace_tui.exchange.draft import Choices
from palace_tui.settings.home import find_home
from palace_tui.study.import_proposal import ImportRequest
from palace_tui.tui.importing.screen import ImportScreen

CARDS = "Q: Tallest tree?\nA: Redwood\n\nQ: Fastest bird?\n\nQ: Biggest cat?\nA: Tiger\n\nA: Ostrich\n"
WORDS = "Word,Meaning,Gender,Plural\nHaus,house,neuter,Häuser\nTür,door,feminine,Türen\n"
HALL = "# Home\n\n## Hall\n\nA cold hall.\n\n- Door - Mars\n- Mat - Venus\n\n## Tips\n\n- Walk it daily\n"


async def do(you, keys):
    """Presses each key, and waits for any reading or saving that it starts."""
    for key in keys.split():
        await you.press(key)
        await you.look()


async def pick(you, text):
    await you.click(text)
    await you.look()


@pytest.fixture
def importing(launch, tmp_path):
    @asynccontextmanager
    async def start(name, text=None, size=(80, 24)):
        source = tmp_path / name
        if text is not None:
            source.write_text(text, encoding="utf-8")
        async with launch(size=size) as you:
            await you.app.run_action("palaces('import')", you.app.screen)
            await you.wait()
            you.app.focused.value = str(source)
            await do(you, "enter")
            yield you

    return start


def pairs(you):
    return [(station.object, station.concept) for station in you.app.study.palace.stations]


async def test_doubts_come_first_and_lead_to_their_lines(importing):
    async with importing("cards.md", CARDS) as you:
        assert "2 doubts" in you.lines[0] and "Line 9" in you.lines[1] and "Line 4" in you.lines[2]
        assert "!9 A: Ostrich" in you.sees and "Text: A: Ostrich" in you.sees
        await do(you, "space")
        assert "Station 2 · line 4" in you.sees
        await pick(you, "Line 9: The answer")
        assert "Text: A: Ostrich" in you.sees


async def test_each_cursor_follows_the_other(importing):
    text = "".join(f"- Place {n} - Idea {n}\n" for n in range(1, 501))
    async with importing("long.md", text) as you:
        await do(you, "end")
        assert "500 - Place 500" in you.sees
        await do(you, "left home down")
        assert "Station 2 · line 2" in you.sees and "Idea 500" not in you.sees
        await pick(you, "- Place 5 -")
        assert "Station 5 · line 5" in you.sees


async def test_what_is_left_out_is_marked_with_its_reason(importing):
    async with importing("home.md", HALL, size=(80, 30)) as you:
        assert "×10 ## Tips" in you.sees and "×12 - Walk it daily" in you.sees
        assert 'Left out: sections that are not rooms: "Tips".' in you.sees
        await pick(you, "Walk it daily")
        assert "Left out: Sections that are not rooms" in you.sees
        await do(you, "m")
        await pick(you, "Overviews, asides")
        assert "3 stations in 2 rooms" in you.sees


@pytest.mark.parametrize("key", ["escape", "q"])
async def test_leaving_writes_nothing(importing, home, key):
    async with importing("cards.md", CARDS) as you:
        await do(you, key)
        assert "New here?" in you.sees
    assert not (home / "palaces").exists()


async def test_enter_alone_never_imports_past_a_doubt(importing, home):
    async with importing("cards.md", CARDS) as you:
        await do(you, "enter")
        assert "It may have been misread: 2 doubts" in you.sees
        await do(you, "enter enter enter enter enter")
        assert not (home / "palaces").exists()
        await do(you, "enter")
        await pick(you, "Import it as it is")
        assert len(pairs(you)) == 3


async def test_with_no_doubt_enter_leads_to_a_choice_that_says_import(importing, home):
    async with importing("home.md", HALL) as you:
        await do(you, "n enter")
        assert "Import 2 stations in 1 room" in you.sees and not (home / "palaces").exists()
        await do(you, "enter")
        assert len(pairs(you)) == 2


async def test_another_reading_is_shown_and_imported(importing):
    async with importing("cards.md", CARDS) as you:
        await do(you, "m")
        await pick(you, "Read it as an outline")
        assert "read as an outline" in you.sees
        await do(you, "m")
        await pick(you, "Read it as questions")
        await do(you, "m")
        await pick(you, "Objects and concepts change places")
        await do(you, "y")
        assert pairs(you)[0] == ("Redwood", "Tallest tree?")


async def test_spare_columns_become_facts(importing):
    async with importing("words.csv", WORDS) as you:
        assert 'Left out: spare columns: "Gender", "Plural".' in you.sees
        await do(you, "m")
        await pick(you, "Spare columns and")
        assert "Fact: Gender: neuter" in you.sees
        await do(you, "y")
        assert [fact.answer for fact in you.app.study.palace.stations[1].facts] == ["feminine", "Türen"]


async def test_columns_are_mapped_and_remembered_for_a_refresh(importing, palace, tmp_path):
    async with importing("words.csv", WORDS) as you:
        await do(you, "left end enter enter")
        assert "Plural   spare" in you.sees
        await do(you, "enter")
        await pick(you, "Concept: what")
        assert "Plural   concept  Häuser" in you.sees and "Meaning  spare" in you.sees
        await do(you, "home enter down enter y")
        assert pairs(you) == [("Häuser", "Haus"), ("Türen", "Tür")]
    (tmp_path / "words.csv").write_text(f"{WORDS}Weg,way,masculine,Wege\n", encoding="utf-8")
    assert "1 new, 0 changed" in palace("import", "--refresh", "--yes").out


async def test_a_grid_of_pegs_has_no_columns_to_map(importing):
    grid = "0,1,2,3,4\nsaw,tie,Noah,ma,rye\n5,6,7,8,9\nlaw,shoe,cow,ivy,bee\n"
    async with importing("pegs.csv", grid) as you:
        assert "10 stations" in you.sees and "╭─ Columns" not in you.sees


async def test_a_reading_that_fails_leaves_the_last_on_show(importing):
    async with importing("home.md", HALL) as you:
        await do(you, "m end enter")
        await pick(you, "Cards that are labelled")
        assert "No stations were found" in you.was_told
        await do(you, "enter enter")
        assert pairs(you) == [("Door", "Mars"), ("Mat", "Venus")]


async def test_a_file_that_cannot_be_read_leads_back_with_the_cause(importing):
    async with importing("data.json", '{"a": 1}') as you:
        assert "JSON is not read" in you.was_told and "New here?" in you.sees


async def test_a_folder_shows_each_note_under_its_name(importing, tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house" / "1 Hall.md").write_text("- Door - Mars\n- Mat - Venus\n")
    (tmp_path / "house" / "2 Den.md").write_text(CARDS)
    async with importing("house") as you:
        assert "2 Den.md, line 9" in you.lines[1] and "Text: A: Ostrich" in you.sees
        await do(you, "home")
        assert "│1 Hall.md" in you.sees and "1 Hall.md line 1" in you.sees


@pytest.mark.parametrize("size", [(80, 24), (200, 55), (40, 12)])
async def test_text_is_never_markup(importing, size):
    async with importing("[b].csv", "[i]Front,[u]Back\n[/b],[@click=app.quit]x\ny,z\n", size) as you:
        assert "[/b]" in you.sees and "[b]" in you.lines[0]
        await do(you, "left enter escape y")
        assert ("[/b]", "[@click=app.quit]x") in pairs(you)


async def test_the_landing_refreshes_a_changed_source(launch, palace, tmp_path):
    source = tmp_path / "home.md"
    source.write_text(HALL)
    palace("import", source, "--yes")
    palace("use", "home")
    source.write_text(HALL.replace("A cold hall.", "A warm, bright hall."))
    async with launch() as you:
        await pick(you, "home.md has changed")
        assert "Update Home" in you.lines[0] and '1 room changed: "Hall".' in you.sees
        assert "0 changed" not in you.sees
        await do(you, "enter enter")
        assert you.app.study.palace.rooms[0].about == "A warm, bright hall."
        assert "has changed" not in you.sees


async def test_a_deck_that_was_exported_makes_no_second_palace(importing, palace, planets, tmp_path, home):
    assert (
        palace("export", "--format", "apkg", "--palace", planets, "--out", tmp_path / "deck.apkg").status == 0
    )
    async with importing("deck.apkg") as you:
        assert "Reviews come back" in you.lines[0] and "Mercury" in you.sees
        await do(you, "enter enter")
        assert "Added 0 reviews" in you.was_told
    assert not (home / "palaces").exists()


async def test_enter_alone_never_replaces_an_unrelated_file(launch, tmp_path):
    source, out, agreed = tmp_path / "home.md", tmp_path / "other.yaml", []
    source.write_text(HALL)
    out.write_text("mine")

    async def accept(plan):
        agreed.append(plan)

    async with launch() as you:
        await you.app.push_screen(ImportScreen(ImportRequest(source, Choices(), find_home(), out), accept))
        await you.look()
        await do(you, "enter enter")
        assert not agreed
        await do(you, "enter down enter")
        assert agreed[0].target.replaces


async def test_both_cursors_show_without_colour(importing, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with importing("home.md", HALL) as you:
        segments = [segment for strip in you.app.screen._compositor.render_strips() for segment in strip]
    source = next(segment.style for segment in segments if "- Door" in segment.text)
    result = next(segment.style for segment in segments if segment.text.startswith("Door"))
    assert (source.underline, result.reverse) == (True, True)


async def test_the_cursor_among_columns_shows_without_colour(importing, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with importing("words.csv", WORDS) as you:
        await do(you, "left")
        segments = [segment for strip in you.app.screen._compositor.render_strips() for segment in strip]
    assert any(segment.style.underline for segment in segments if segment.text.startswith("Word  "))
