import pytest

AWKWARD = "x[i] [/] [bold]b [@click=app.quit]"


async def test_arrows_digits_and_the_mouse_move_between_rooms(launch):
    async with launch() as you:
        for keys, room in [("up", "The bench"), ("k", "whiteboard"), ("right", "server bay"), ("8", "roof")]:
            await you.press(keys)
            assert room in you.lines[0]
        await you.click("5 Foundry")
        assert "foundry" in you.lines[0]
        await you.click("5 Foundry")
        assert "48  The" in you.sees


async def test_moving_past_the_last_station_leads_into_the_next_room(launch, study):
    async with launch() as you:
        await you.press("1 enter end right")
        assert "2 Whiteboard wall" in you.lines[0]
        assert study.palace.station(11).concept not in you.sees
        await you.press("enter")
        assert study.palace.station(11).concept in you.sees
        await you.press("escape escape")
        assert "whiteboard wall" in you.lines[0]


async def test_a_newcomer_says_where_they_are(launch, palace):
    async with launch() as you:
        await you.press("L")
        await you.type("ninety")
        assert "not a station's number" in you.was_told and "ninety" in you.sees
        await you.type("42")
        assert "Review 10 stations and 3 facts" in you.sees and "Then take lesson 43" in you.sees
    assert palace("lesson").out == "42\n"


async def test_the_palette_finds_stations(launch):
    async with launch() as you:
        await you.press("slash r o o f l i n e")
        await you.app.workers.wait_for_complete()
        await you.pilot.pause(0.3)
        await you.press("enter")
        assert "Station 28" in you.sees


@pytest.mark.parametrize("keys", ["w", "menu:Type w", "w l", "w question_mark", "menu:Test", "v"])
async def test_the_palette_stays_shut_while_a_question_waits(launch, keys):
    async with launch() as you:
        await you.press(keys)
        screen = you.app.screen
        await you.press("ctrl+p")
        assert you.app.screen is screen


@pytest.mark.parametrize("keys", ["", "enter", "enter enter", "w q"])
async def test_the_palette_opens_wherever_the_learner_is_browsing(launch, keys):
    async with launch() as you:
        await you.press(f"{keys} ctrl+p")
        assert "Search for commands" in you.sees


async def test_theme_depth_and_typing_are_remembered(launch):
    async with launch() as you:
        you.app.theme = "palace-light"
        await you.press("menu:depth menu:Type")
    async with launch() as you:
        assert you.app.theme == "palace-light"
        assert "quick depth · typed" in you.sees


async def test_a_lit_thread_is_walked(launch):
    async with launch() as you:
        await you.press("T enter")
        thread = you.app.thread
        assert thread.name in you.sees
        await you.press("w")
        assert f"Thread: {thread.name}" in you.sees


async def test_the_editor_keeps_versions_and_restores_one(launch, palace):
    palace("note", 0, "A moth")
    async with launch() as you:
        await you.press("enter enter i ctrl+u B a t tab")
        await you.type("dull")
        assert "Your image: Bat" in you.sees
        await you.press("i tab tab enter ctrl+s")
        assert "Your image: A moth" in you.sees
    assert "A moth (didn't stick: dull)" in palace("note", 0).out


async def test_the_switcher_changes_palace_and_keeps_progress_apart(launch, palace):
    palace("lesson", 42)
    async with launch() as you:
        await you.press("p down enter")
        await you.look()
        assert "How language models remember" in you.sees and "course" not in you.sees
        await you.press("n")
        assert "Lesson 1" in you.sees
    assert palace("status", "--json").json["lesson"] == 0


@pytest.mark.parametrize(
    ("new", "seen", "told"), [("concept: Freya", "Freya", ""), ("concept: [", "Venus", "mend it")]
)
async def test_the_file_opens_at_the_stations_line_and_is_reloaded(
    launch, planets, set_editor, new, seen, told
):
    set_editor(
        "nano",
        "import sys, pathlib; file = pathlib.Path(sys.argv[2]); lines = file.read_text().splitlines()\n"
        f"at = int(sys.argv[1]) - 1; lines[at] = lines[at].replace('concept: Venus', {new!r})\n"
        "file.write_text('\\n'.join(lines))",
    )
    async with launch(planets) as you:
        await you.press("enter right enter menu:file")
        assert seen in you.sees
        assert told in you.was_told
    assert new in planets.read_text()


async def test_users_text_is_never_markup(launch, palace, tmp_path):
    file = tmp_path / "awkward.yaml"
    text = f'"{AWKWARD}"'
    file.write_text(
        f"title: {text}\nrooms: [{{name: {text}, stations: [{{object: {text}, concept: {text}}}]}}]"
    )
    palace("--palace", file, "note", 1, AWKWARD)
    async with launch(file) as you:
        for keys, times in [("", 2), ("enter", 2), ("enter", 3), ("i", 3), ("escape menu:Type w", 1)]:
            await you.press(keys)
            assert you.sees.count(AWKWARD) >= times
        await you.type("[/b] [sic]")
        assert "[/b] [sic]" in you.sees


async def test_a_small_terminal_gets_a_list_of_rooms(launch):
    async with launch(size=(40, 12)) as you:
        await you.press("down down down")
        assert "›3 The server bay" in you.sees
        assert "? Help" in you.sees


async def test_ascii_only_covers_every_cell_and_the_states_still_differ(launch, palace, travel):
    palace("walk", "--to", 3, grades="142")
    palace("config", "ascii", "true")
    travel(1)
    async with launch() as you:
        assert "! #[*]o" in you.sees
        for keys in ("", "enter", "enter", "w", "question_mark"):
            await you.press(keys)
            assert you.sees.isascii()


async def test_the_figures_of_a_goal_follow_the_first_paint(launch, palace, travel):
    palace("walk", "--to", 3, grades="313")
    palace("goal", "+200")
    travel(1)
    due = palace("status", "--json").json["due"]
    async with launch() as you:
        await you.pilot.pause()
        assert f"Review {due} stations" in you.sees and "Then take lesson 4" in you.sees
        assert "Chance of a flawless walk" in you.sees


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("subl", "--wait FILE:5"),
        ("zed", "--wait FILE:5"),
        ("cursor", "--wait --goto FILE:5"),
        ("notepad++", "-multiInst -nosession -n5 FILE"),
        ("vim", "+5 FILE"),
        ("unheard-of", "FILE"),
    ],
)
async def test_each_editor_gets_its_own_flags(launch, planets, set_editor, tmp_path, name, arguments):
    planets = planets.rename(planets.with_name("Q&A.yaml"))  # a shell would split this name
    given = tmp_path / "arguments"
    set_editor(name, f"import sys; open({str(given)!r}, 'w').write(' '.join(sys.argv[1:]))")
    async with launch(planets) as you:
        await you.press("enter menu:file")
    assert given.read_text().strip() == arguments.replace("FILE", str(planets))


async def test_an_editors_path_needs_no_quotes(launch, planets, set_editor):
    set_editor("ed", "import sys; open(sys.argv[1], 'a').write('# edited')", setting="{}")
    async with launch(planets) as you:
        await you.press("enter menu:file")
    assert planets.read_text().endswith("# edited")


@pytest.mark.parametrize("block", ["- Point {}\n", "{}. Point\n", "Point {}\n\n", "| Point | {} |\n"])
async def test_a_lesson_of_many_blocks_is_shown_whole_without_a_widget_for_each(launch, planets, block):
    planets.with_name("long.md").write_text("".join(block.format(n) for n in range(1, 1601)))
    planets.write_text(planets.read_text().replace("concept: Mercury", "concept: Mercury, lesson: long.md"))
    async with launch(planets) as you:
        await you.press("enter l")
        assert len(you.app.screen.query("*")) < 20
        you.app.screen.sheet.scroll_end(animate=False)
        await you.press("down")
        assert "1600" in you.sees


@pytest.mark.parametrize("keys", ["space enter", "l"])
async def test_lesson_0_read_from_the_landing_is_asked_the_next_day(launch, palace, travel, keys):
    async with launch() as learner:
        await learner.press(keys)
    travel(1)
    assert palace("review").asked == [0]


async def test_space_fills_an_empty_palace_and_keeps_an_edit_made_meanwhile(launch, palace, tmp_path):
    path = tmp_path / "flat.yaml"
    path.write_text("rooms:\n  - name: Hall\n    stations:\n      - The door\n", encoding="utf-8")
    async with launch(path) as learner:
        await learner.press("space")
        assert "Fill the places" in learner.sees
        await learner.press("f")
        path.write_text(path.read_text(encoding="utf-8") + "      - The mat\n", encoding="utf-8")
        await learner.type("Mars")
        await learner.press("escape")
        assert "Begin with the first station" in learner.sees
    assert [each["concept"] for each in palace("--palace", path, "list", "--json").json] == ["Mars", None]


@pytest.mark.parametrize("size", [(80, 24), (79, 24)], ids=["plan", "list"])
async def test_the_marks_are_todays_review_as_a_goal_is_set_and_work_is_done(launch, palace, travel, size):
    def marked(text):
        without_legend = text.replace("▲ fuzzy  ◆ due", "")
        return without_legend.count("◆") + without_legend.count("▲")

    palace("config", "facts", "off")
    palace("walk", "--to", 20, grades="1" + "4" * 20)
    palace("lesson", 50)
    travel(3)
    async with launch(size=size) as learner:
        assert marked(learner.sees) == 11  # one fuzzy, and ten unseen
        await learner.press("g")
        await learner.type("+1")
        assert marked(learner.sees) == 40  # all that were seen, and twenty unseen
        await learner.press("r space 3 space 3 q")
        assert marked(learner.sees) == 38
    assert marked(palace().out) == palace("status", "--json").json["due"] == 38


async def test_what_is_said_of_a_room_is_not_taken_for_its_station(launch, study):
    room = study.palace.find_room("bench")
    async with launch(size=(120, 40)) as you:
        await you.press("1 enter right")
        assert f"This room: {room.about[:20]}" in you.sees
        assert f"The way out: {room.onward[:20]}" in you.sees
