import pytest


@pytest.mark.parametrize(
    ("flags", "numbers"),
    [
        ([], [1]),
        (["--from", 9, "--to", 12], [9, 10, 11, 12]),
        (["--to", 3, "--reverse"], [3, 2, 1]),
        (["--room", "stairs"], [68, 69, 70]),
        (["--room", "lab", "--to", 59], [58, 59]),
        (["--room", "bench", "--to", 2], [1, 2]),
    ],
)
def test_flags_choose_the_route(palace, flags, numbers):
    assert palace("walk", *flags, grades="3" * len(numbers)).asked == numbers


def test_a_thread_can_be_walked(palace, study):
    numbers = list(study.palace.find_thread("maze").numbers)
    assert palace("walk", "--thread", "maze", grades="3" * len(numbers)).asked == numbers
    assert {6, 53, 71, 72, 73} <= set(numbers)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["walk", "--to", 80], "Choose one from 0 to 79"),
        (["walk", "--to", -1], "no station -1"),
        (["walk", "--from", 9, "--to", 3], "--reverse"),
        (["walk", "--room", "foundary"], "Did you mean foundry?"),
        (["walk", "--room", "bnch"], "Did you mean bench?"),
        (["walk", "--to", "ten"], "invalid int"),
        (["walk", "--resume", "--to", 3], "Leave out"),
        (["review", "--minutes", "nan"], "above 0"),
        (["wlak"], "Did you mean walk?"),
        (["show", 80], "no station 80"),
        (["lesson", 80], "no lesson 80"),
        (["learn", 99], "no station 99"),
        (["log", "--since", "01/02/2027"], "year first"),
        (["config", "retention", "2"], "from 0.7 to 0.99"),
        (["config", "theme", "nrod"], "Did you mean nord?"),
        (["config", "rolover", "3"], "Did you mean rollover?"),
    ],
)
def test_bad_arguments_exit_2_with_advice_and_write_no_progress(palace, home, args, message):
    result = palace(*args)
    assert result.status == 2
    assert message in result.err
    assert not (home / "progress.db").exists()


def test_a_question_does_not_show_its_answer(palace, study):
    assert study.palace.station(1).concept not in palace("walk", "--to", 2, lines=["h"]).out


def test_other_lines_are_asked_again_and_record_nothing(palace, log):
    palace("walk", "--to", 2, lines=["3", "banana", "", "", "5", "0", "3 ", "q", "", "3"])
    assert log() == [(1, 3, True)]


def test_each_grade_says_when_the_station_would_return(palace, entry):
    out = palace("walk", "--to", 1, grades="4").out
    assert "[1] Fuzzy (tomorrow)  [2] Slow (tomorrow)  [3] Got it (2 days)  [4] Instant (8 days)" in out
    assert entry(1)["due"] == "2027-01-12"


def test_the_way_between_rooms_costs_no_key(palace, study, log):
    walk = palace("walk", "--from", 10, "--to", 11, grades="33")
    assert study.palace.room_of(10).onward in walk.out
    assert len(log()) == 2


def test_a_stopped_walk_resumes_with_its_hitches_and_its_undo(palace, log):
    assert "--resume" in palace("walk", "--to", 4, grades="133").out
    assert "Continue: Walk to 4, stopped at 3" in palace().out
    resumed = palace("walk", "--resume", lines=["u", "", "2", "", "3", "", "3"])
    assert resumed.asked == [4, 3, 4, 1]
    assert "4 stations, 1 hitch." in resumed.out
    assert [grade for _, grade, _ in log()] == [1, 3, 2, 3, 3]
    assert palace("walk", "--resume").status == 1


def test_the_summary_keeps_the_best_clean_run(palace):
    palace("walk", "--to", 4, grades="3333")
    assert "Best clean run so far: 4 (this time, 2)" in palace("walk", "--to", 4, grades="31333").out


def test_line_mode_ignores_remembered_depth_and_typing(palace, log):
    palace("config", "depth", "route")
    palace("config", "typing", "true")
    palace("walk", "--to", 2, grades="33")
    assert len(log()) == 2


def test_deep_adds_an_open_question_that_never_touches_the_schedule(palace, log, entry):
    walk = palace("walk", "--to", 2, "--depth", "deep", grades="3131")
    assert walk.asked == [1, 1, 2, 2]
    assert (log(), entry(1)["state"]) == ([(1, 3, True), (2, 3, True)], "solid")


def test_a_missing_lesson_is_a_message_and_the_walk_goes_on(palace, planets, log):
    planets.write_text(planets.read_text().replace("concept: Mercury", "concept: Mercury, lesson: gone.md"))
    walk = palace("walk", "--palace", planets, "--to", 2, lines=["l", "", "3", "", "3"])
    assert "gone.md" in walk.err
    assert (walk.status, len(log("--palace", planets))) == (0, 2)


def test_a_broken_station_stops_the_walk_with_file_and_line(palace, planets, home):
    planets.write_text(planets.read_text().replace("object: The sink", "objet: The sink"))
    walk = palace("--palace", planets, "walk", "--to", 2, grades="33")
    assert (walk.status, walk.out) == (1, "")
    assert f"{planets}:7" in walk.err


def test_empty_places_are_asked_only_as_part_of_the_route(palace, planets):
    planets.write_text(planets.read_text().replace(", concept: Venus", ""))
    assert palace("--palace", planets, "walk", "--to", 3, grades="33").asked == [1, 3]
    assert (
        "The fridge" in palace("--palace", planets, "walk", "--to", 3, "--depth", "route", grades="33333").out
    )
    assert palace("--palace", planets, "show", 2, "--json").json["concept"] is None


def test_a_review_is_not_measured_against_the_best_clean_run_of_the_walks(palace, travel):
    palace("walk", "--to", 2, grades="313")
    travel(5)
    out = palace("review", grades="33").out
    assert "2 stations without a hitch" in out
    assert "clean run" not in out
    assert "Best clean run so far: 2 (this time, 2)" in palace("walk", "--to", 2, grades="33").out
