"""Route depth, typed answers, recitals and drills."""

from palace_tui.activities.drill import error_profile


def typed(palace, number, *lines):
    return palace("walk", "--from", number, "--to", number, "--type", lines=lines)


def test_route_depth_hides_the_object_until_it_is_named(palace):
    out = palace("walk", "--to", 3, "--depth", "route", grades="33").out
    assert "From the reading lamp" in out
    assert "blank page" not in out


def test_a_lost_place_is_a_weak_link_and_no_miss(palace, travel, log, study):
    walk = palace("walk", "--to", 3, "--depth", "route", grades="3333123")
    assert "You lost the place on the way to 3." in walk.out
    assert log() == [(1, 3, True), (2, 3, True), (3, 2, True)]
    assert "╱" in palace().out
    travel(1)
    assert "You pass the reading lamp, then the blank page." in palace("review").out
    palace("walk", "--to", 3, "--depth", "route", grades="333333")
    assert study.learner().lost_ways() == frozenset()


def test_the_finish_line_needs_route_depth_no_hitch_and_a_first_sight(palace, planets, travel):
    def celebrated(*flags, grades="3" * 10):
        return "finish line" in palace("--palace", planets, "walk", "--to", 5, *flags, grades=grades).out

    assert not celebrated()
    assert not celebrated("--depth", "route")
    travel(1)
    assert not celebrated("--depth", "route", grades="1" + "3" * 10)
    travel(2)
    assert "★" not in palace("--palace", planets).out
    assert celebrated("--depth", "route")
    assert "★" in palace("--palace", planets).out


def test_typed_answers_are_judged(palace, log):
    typed(palace, 32, "quantization ")
    typed(palace, 45, "MoE")
    assert log() == [(32, 3, True), (45, 3, True)]
    assert "Right" not in typed(palace, 41, "attention").out
    assert "Right" not in typed(palace, 23, "why cpus exist").out


def test_an_override_replaces_the_verdict_and_its_wording_is_remembered_until_removed(palace, travel, log):
    assert "Wrong" in typed(palace, 45, "quantisation", "3").out
    assert log() == [(45, 3, True)]
    travel(1)
    assert "Right" in typed(palace, 45, "Quantisation").out
    assert "Also accepted: quantisation" in palace("note", 45).out
    palace("note", 45, "--forget", "quantisation")
    assert "Wrong" in typed(palace, 45, "quantisation").out


def test_commands_are_only_text_in_a_typed_answer(palace, log):
    palace("walk", "--to", 3, "--type", lines=["q", "1", "u", "1", "1", "1"])
    assert [(number, grade) for number, grade, _ in log()] == [(1, 1), (2, 1), (3, 1)]


def test_an_enormous_answer_is_refused_and_asked_again(palace, log):
    assert "too long" in typed(palace, 45, "x" * 500_000, "mixture of experts").err
    assert log() == [(45, 3, True)]


def test_a_mix_up_is_named_but_not_before_its_station_is_asked(palace, planets):
    walk = palace(
        "--palace", planets, "walk", "--to", 3, "--type", lines=["venus", "", "venus", "", "mercury"]
    )
    assert "still to come" in walk.out
    assert "At 1 you were thinking of 2, the fridge." in walk.out.rpartition("> ")[2]
    assert "You were thinking of 1, the kettle: Mercury." in walk.out


def test_a_recital_survives_an_omission_and_counts_only_concepts(palace, planets, log):
    out = palace(
        "--palace", planets, "recite", "--to", 5, lines=["mercury", "the sink", "jupiter", "mars", ""]
    ).out
    assert "2 The fridge: Venus (skipped)" in out
    assert "4 The mat: Mars (swapped)" in out
    assert log("--palace", planets) == [(1, 3, True), (4, 3, True), (5, 3, True)]
    assert palace("--palace", planets, "status", "--json").json["fuzzy"] == 0


def test_a_recital_cut_short_keeps_what_was_typed(palace, planets, log):
    out = palace("--palace", planets, "recite", "--to", 5, lines=["mercury", "pluto", ":u", "venus"]).out
    assert "2 of 2 in place" in out
    assert len(log("--palace", planets)) == 2


def test_a_drill_sets_a_confused_pair_side_by_side_and_leaves_the_schedule_alone(palace, study):
    typed(palace, 40, study.palace.station(41).concept)
    before = palace("list", "--json").json
    out = palace("drill", lines=["", "", *["", "1"] * 8]).out
    assert "You mix up 40" in out
    assert "what sets them apart" in out
    assert "the object that holds it" in out
    assert "What is before and after this?" in out
    assert "0 right of 8 questions" in out
    assert palace("list", "--json").json == before


def test_a_confusion_follows_its_stations_when_numbers_shift(palace, planets):
    palace("--palace", planets, "walk", "--from", 3, "--to", 3, "--type", lines=["mars"])
    planets.write_text(
        planets.read_text().replace("      - {id: fridge", "      - A jar\n      - {id: fridge")
    )
    assert "You mix up 4, the sink, and 5, the mat." in palace("--palace", planets, "drill").out


def test_a_station_graded_known_and_then_missed_when_typed_is_found(palace, travel, study):
    palace("walk", "--from", 45, "--to", 45, grades="4")
    travel(1)
    typed(palace, 45, "quantisation")
    assert error_profile(study).flattered == [45]
    travel(2)
    typed(palace, 45, "moe")
    assert error_profile(study).flattered == []


def test_a_station_that_keeps_failing_asks_for_an_image(palace, travel):
    for day in range(2):
        travel(day)
        assert "slipping" not in palace("walk", "--to", 1, grades="13").out
    travel(2)
    assert "1 keeps slipping" in palace("walk", "--to", 1, grades="13", lines=["i", "It bites me"]).out
    assert "Your image: It bites me" in palace("note", 1).out


def test_a_recital_loses_only_places_that_were_learned(palace, study):
    palace("lesson", 2)
    palace("recite", "--room", "bench", lines=["the reading lamp", ""])
    assert study.learner().lost_ways() == {2}
