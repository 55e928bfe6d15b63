"""`today --all`, `review --all` and `palaces`, in line mode."""

import re
import shutil
from collections import Counter

import pytest

from palace_tui.course.disk import bundled_path

DUE = 3  # days after which a first pass has fallen due
both_commands = pytest.mark.parametrize("command", ["today", "review"])


def asked(result):
    """The palace of each question, in order."""
    return re.findall(r"^(.+) · Review \[", result.out, re.MULTILINE)


@pytest.fixture
def listed(palace):
    return lambda: {each["name"]: each for each in palace("palaces", "--json").json}


@both_commands
def test_each_palace_is_asked_with_no_input_between(palace, learned, travel, log, command):
    learned("Bones", 2)
    palace("use", learned("Stars", 3))
    travel(DUE)
    result = palace(command, "--all", grades="33334")
    assert (result.status, result.asked) == (0, [1, 2, 3, 1, 2])
    assert asked(result) == ["Stars"] * 3 + ["Bones"] * 2
    assert log("--palace", "bones")[2:] == [(1, 3, True), (2, 4, True)]
    assert "Done for today. Nothing due until" in result.out and "workshop" not in result.out
    assert palace("status", "--json").json["palace"] == "Stars"


@both_commands
def test_without_the_flag_only_the_palace_in_use_is_asked(palace, learned, travel, command):
    learned("Bones", 2)
    palace("use", learned("Stars", 3))
    travel(DUE)
    assert palace(command, grades="33333").asked == [1, 2, 3]


@both_commands
def test_a_long_absence_reads_no_more_input(palace, learned, travel, command):
    learned("Bones", 2), learned("Stars", 2)
    travel(40)
    assert asked(palace(command, "--all", grades="3333")) == ["Bones", "Bones", "Stars", "Stars"]


def test_a_stop_is_taken_up_where_it_was(palace, learned, travel):
    learned("Bones", 2), learned("Stars", 3)
    travel(DUE)
    stopped = palace("review", "--all", grades="333")
    assert stopped.status == 0 and "`palace review --all` goes on" in stopped.out
    again = palace("review", "--all", grades="33")
    assert (asked(again), again.asked) == (["Stars", "Stars"], [2, 3])


def test_undo_leads_back_into_the_palace_before(palace, learned, travel, log):
    learned("Bones", 2), learned("Stars", 1)
    travel(DUE)
    palace("review", "--all", grades="333", lines=["u", "u", "", "4", "", "2"])
    assert log("--palace", "bones")[2:] == [(1, 3, True), (2, 4, True)]
    assert log("--palace", "stars")[1:] == [(1, 2, True)]


def test_a_station_that_is_never_passed_holds_up_no_other_palace(palace, learned, travel):
    learned("Bones", 1), learned("Stars", 1)
    travel(DUE)
    result = palace("review", "--all", grades="1113")
    assert asked(result)[-1] == "Stars" and "1 question can wait until tomorrow" in result.out


def test_all_reviews_come_before_any_lesson(palace, learned, travel):
    palace("walk", "--to", 2, grades="33")
    learned("Bones", 2)
    palace("config", "facts", "off")
    travel(DUE)
    result = palace("today", "--all", grades="3333", lines=[""])
    assert asked(result) == ["The workshop"] * 2 + ["Bones"] * 2
    assert result.out.index("Bones · Review [2/2]") < result.out.index("The workshop · Lesson 3")


def test_facts_need_their_flag_in_a_review(palace, solar, learned, travel):
    palace("walk", "--to", 1, "--facts", grades="333")
    travel(DUE)
    assert "How long is its year?" not in palace("review", "--all", grades="3").out
    assert "How long is its year?" in palace("review", "--all", "--facts", grades="3").out


def test_each_palace_has_its_own_spelling(palace, learned, poems, travel, log):
    palace("use", learned("Bones", 1))
    palace("palaces", "--add", poems)
    palace("lesson", 4, "--palace", poems)
    palace("walk", "--from", 4, "--to", 4, "--palace", poems, grades="3")
    verses = [palace("show", n, "--json", "--palace", poems).json["concept"] for n in (1, 2, 3, 4)]
    travel(DUE)
    typed = "\n\n".join(["bones idea 0", *verses])  # an empty line leaves each verdict
    palace("review", "--all", "--type", lines=typed.splitlines())
    assert log()[1:] == [(1, 3, True)]
    assert [grade for _, grade, _ in log("--palace", poems)[1:]] == [3, 3, 3, 3]


@both_commands
def test_the_minutes_are_one_budget_shared_evenly(palace, learned, travel, command):
    learned("Bones", 12), learned("Stars", 12), learned("Keys", 1)
    palace("config", "minutes", 2)  # 15 untimed answers
    travel(DUE)
    result = palace(command, "--all", grades="3" * 25)
    assert Counter(asked(result)) == {"Bones": 7, "Stars": 7, "Keys": 1}
    assert "10 questions can wait until tomorrow" in result.out
    assert not palace(command, "--all", grades="3").asked


def test_time_spent_in_one_palace_counts_in_the_others(palace, learned, travel):
    bones, _ = learned("Bones", 5), learned("Stars", 12)
    palace("config", "minutes", 1)
    travel(DUE)
    palace("review", "--palace", bones, grades="33333")
    assert asked(palace("review", "--all", grades="3" * 12)) == ["Stars", "Stars"]


def test_the_minutes_flag_counts_from_now(palace, learned, travel):
    bones, _ = learned("Bones", 9), learned("Stars", 12)
    travel(DUE)
    palace("review", "--palace", bones, grades="3" * 9)
    assert asked(palace("review", "--all", "--minutes", 1, grades="3" * 12)) == ["Stars"] * 7


def test_no_palace_is_starved_when_there_are_more_palaces_than_questions(palace, learned, travel):
    titles = [f"P{letter}" for letter in "abcdefghi"]
    for title in titles:
        learned(title, 3)
    palace("config", "minutes", 1)
    days = []
    for day in (DUE, DUE + 1):
        travel(day)
        days.append(asked(palace("review", "--all", grades="3" * 27)))
    assert len(days[0]) == 7 and set(days[0] + days[1]) == set(titles)


@both_commands
def test_a_file_that_cannot_be_read_is_named_and_skipped(palace, learned, travel, command):
    bones, stars, _ = learned("Bones", 1), learned("Stars", 1), learned("Keys", 1)
    palace("use", bones)
    bones.unlink()
    stars.write_text("rooms: [")
    travel(DUE)
    result = palace(command, "--all", grades="333")
    assert (result.status, asked(result)) == (0, ["Keys"])
    assert "bones is left out. Its file is missing" in result.err and "stars is left out" in result.err


def test_two_files_that_share_progress_are_asked_once(palace, learned, travel, listed):
    bones = learned("Bones", 2)
    palace("palaces", "--add", shutil.copy(bones, bones.with_name("copy.yaml")))
    travel(DUE)
    assert [listed()[name]["waiting"]["concepts"] for name in ("bones", "copy")] == [2, 0]
    assert asked(palace("review", "--all", grades="111" * 4)) == ["Bones", "Bones"]


@pytest.mark.parametrize(("in_use", "due"), [("keys", 4), ("bones", 4), ("copy", 3)])
def test_the_status_of_all_counts_what_the_review_of_all_asks(palace, learned, travel, in_use, due):
    bones, _, _ = learned("Bones", 3), learned("Stars", 5), learned("Keys", 1)
    bones.write_text(f"id: bones\n{bones.read_text()}")  # by which a shorter copy shares its progress
    assert palace("lesson", 3, "--palace", bones).status == 0  # which records the id
    copy = bones.with_name("copy.yaml")
    copy.write_text(bones.read_text().replace(", {object: Bones thing 2, concept: Bones idea 2}", ""))
    palace("palaces", "--add", copy)
    palace("palaces", "--rest", "stars")
    palace("use", in_use)
    travel(DUE + 1)
    status = palace("status", "--all", "--json").json
    assert {"Bones", "Stars", "Keys"} <= {each["palace"] for each in status["palaces"]}
    assert palace("status", "--all").out == f"All palaces: {due} due, 0 fuzzy\n"
    assert status["due"] == len(palace("review", "--all", grades="3" * 12).asked) == due


@both_commands
def test_with_nothing_studied_nothing_waits_and_nothing_is_written(palace, home, command):
    result = palace(command, "--all")
    assert result.status == 0 and "No palace is waiting" in result.out
    assert not (home / "progress.db").exists()


def test_a_resting_palace_is_left_out_and_that_travels(palace, learned, travel, listed, home, monkeypatch):
    bones, _ = learned("Bones", 1), learned("Stars", 1)
    assert "Bones is resting" in palace("palaces", "--rest", "bones").out
    travel(DUE)
    assert asked(palace("review", "--all", grades="33")) == ["Stars"]
    assert palace("review", "--palace", bones).asked == [1]
    monkeypatch.setenv("PALACE_HOME", str(home.with_name("laptop")))
    palace("use", bones)
    palace("merge", home / "progress.db")
    assert listed()["bones"]["resting"] is True
    palace("palaces", "--wake", "bones")
    assert asked(palace("review", "--all", grades="3")) == ["Bones"]


def test_renaming_keeps_the_rest_of_a_file_and_its_progress(palace, learned, log):
    bones = learned("Bones", 1)
    bones.write_text(f"# Mine.\n{bones.read_text()}")
    before = bones.read_text()
    assert "Bones is now called Skeleton" in palace("palaces", "--rename", "bones", "Skeleton").out
    assert set(before.splitlines()) - set(bones.read_text().splitlines()) == {"title: Bones"}
    assert log("--palace", "bones") == [(1, 3, True)]
    assert palace("palaces", "--rename", "bones", " ").status != 0


def test_renaming_a_bundled_palace_makes_no_copy(palace, home, listed):
    before = bundled_path("workshop").read_bytes()
    palace("palaces", "--rename", "workshop", "AI")
    assert listed()["workshop"]["title"] == palace("status", "--json").json["palace"] == "AI"
    assert bundled_path("workshop").read_bytes() == before and not list(home.rglob("*.yaml"))
    palace("palaces", "--rename", "workshop", "")
    assert listed()["workshop"]["title"] == "The workshop"


@pytest.mark.parametrize("back", [("palaces", "--add"), ("use",)])
def test_a_palace_off_the_list_keeps_its_file_and_progress(palace, learned, travel, listed, back):
    bones = learned("Bones", 2)
    travel(DUE)
    assert "`palace palaces --add bones`" in palace("palaces", "--remove", "bones").out
    palace("palaces", "--remove", "model-memory")
    assert list(listed()) == ["workshop"] and bones.exists()
    assert not palace("review", "--all").asked and palace("status", "--all", "--json").json["due"] == 0
    palace(*back, "bones")
    assert listed()["bones"]["waiting"] == {"concepts": 2, "ways": 0, "facts": 0, "minutes": 1}


def test_a_missing_palace_can_be_taken_off_but_not_the_one_in_use(palace, learned, listed):
    learned("Bones", 1).unlink()
    assert palace("palaces", "--remove", "bones").status == 0 and "bones" not in listed()
    assert "is the palace in use" in palace("palaces", "--remove", "workshop").err
    assert palace("palaces", "--remove", "nowhere").status == 1


def test_the_list_still_shows_while_progress_is_damaged(palace, learned, home, listed):
    learned("Bones", 1)
    (home / "progress.db").write_bytes(b"not a database" * 100)
    assert (listed()["bones"]["title"], listed()["bones"]["waiting"]) == ("Bones", None)


def test_line_mode_does_not_say_that_nothing_is_due_while_a_way_is(palace, learned, travel):
    palace("use", learned("Bones", 2))
    palace("walk", "--to", 2, "--depth", "route", grades="3333")
    travel(30)
    result = palace("review", "--all", grades="33")
    assert "but for 2 ways, which only the app's review asks" in result.out


@pytest.mark.parametrize("case", ["a backlog", "few minutes", "missed today", "only ways", "a goal today"])
def test_the_list_and_the_status_give_the_same_counts(palace, travel, listed, case):
    palace("walk", "--to", 60, "--depth", "route", grades="3" * 120)
    travel(30 if case == "a backlog" else DUE)
    if case == "few minutes":
        palace("config", "minutes", 1)
    elif case == "missed today":
        palace("review", grades="3" * 59 + "111")
    elif case == "only ways":
        palace("review", grades="3" * 60)
    elif case == "a goal today":
        assert palace("goal", "2027-01-07").status == 0
    status, waiting = palace("status", "--json").json, listed()["workshop"]["waiting"]
    counts = [status["due"], status["ways_due"], status["facts_due"]]
    assert [waiting["concepts"], waiting["ways"], waiting["facts"]] == counts != [0, 0, 0]
    (row,) = (line for line in palace("palaces").out.splitlines() if line.startswith("* workshop"))
    assert re.findall(r"(\d+) concept", row) == ([str(status["due"])] if status["due"] else [])
    assert ("today)" in row) == (case == "a backlog")


def test_the_plain_landing_names_the_other_palaces_that_have_work(palace, learned, travel):
    palace("use", learned("Bones", 1))
    learned("Stars", 3)
    assert "Stars" not in palace("--plain").out
    travel(DUE)
    assert "Work waits in Stars (3 concepts). (palace today --all)" in palace("--plain").out
