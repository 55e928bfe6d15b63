"""`--speak` through the real command, with words in the place of sound."""

import os
import sys

import pytest

from palace_tui.cli import main
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Answer, FactReply, OwnWording, PlaceReply, QuestionReply, Taught
from palace_tui.study.study import Study, open_study
from palace_tui.voice.messages import Fault, Lost
from tests.stand_in_voice import SILENCE

NO_MICROPHONE = Fault(Lost.HEARING, "There is no microphone.")


@pytest.fixture
def talk(voice, capsys, monkeypatch):
    """Runs a command with no keyboard, gives those replies and then silence, and returns what was said."""

    def run(command, *replies):
        voice.lines, voice.replies = [], [*replies, *[SILENCE] * 3]
        with open(os.devnull) as nothing:  # noqa: PTH123
            monkeypatch.setattr(sys, "stdin", nothing)
            assert main([*command.split(), "--speak"]) == 0
        assert len(voice.replies) <= 3, f"Never heard: {voice.replies}"
        assert not voice.is_running
        return voice.said

    return run


def recorded(kind):
    with open_study() as study:
        return list(study.history(kind))


def grades(kind=Answer):
    return [(event.number, event.payload.grade) for event in recorded(kind)]


def test_a_walk_names_each_room_and_object_and_repeats_each_concept(talk, voice, solar):
    assert talk("walk --to 4", "Mercury", "Venus", "Earth", "Mars")[:8] == [
        "Walk to 4. Kitchen. The kettle. Say its concept aloud.",
        "Mercury.",
        "The fridge.",
        "Venus.",
        "The sink.",
        "Earth.",
        "Hall. Step out on to the mat. The mat.",
        "Mars.",
    ]
    assert voice.said[8].startswith("4 stations without a hitch. Nothing due until Wednesday.")
    assert [line.tone for line in voice.lines if line.tone] == ["right"] * 4


def test_it_leaves_the_journal_that_typing_does(talk, palace, planets, monkeypatch, tmp_path):
    def journal():
        with open_study(str(planets)) as study:
            return [(event.number, event.payload) for event in study.history(Answer)]

    talk(f"walk --to 2 --palace {planets}", "Mercury", "Jupiter", "Venus")
    spoken = journal()
    monkeypatch.setenv("PALACE_HOME", str(tmp_path / "other"))
    palace(
        "walk", "--to", 2, "--type", "--palace", planets, lines=["Mercury", "", "Jupiter", "", "Venus", ""]
    )
    assert [(number, reply._replace(confused_with=None)) for number, reply in spoken] == [
        (number, reply._replace(confused_with=None)) for number, reply in journal()
    ]
    assert len(spoken) == 3 and spoken[1][1].confused_with


@pytest.mark.parametrize("reply", ["Representation", "I don't know"])
def test_a_miss_gets_the_concept_and_its_image(talk, voice, study, reply):
    said, station = talk("walk --from 5 --to 6", reply, "stop"), study.palace.station(5)
    assert said[1] == f"{station.concept}. {station.image}" and voice.lines[1].tone == "wrong"
    assert grades() == [(5, 1)]


@pytest.mark.parametrize(("ruling", "grade"), [("Yes.", 3), ("I had it", 3), ("No.", 1), ("Slow", 2)])
def test_an_unsure_answer_is_left_to_the_learner_and_never_kept_as_a_wording(talk, study, ruling, grade):
    said = talk("walk --from 5 --to 6", "Learning", ruling, "stop")
    assert said[1] == "Learning paradigms. Did you have it?"
    assert said[2].startswith(f"Missed. {study.palace.station(5).image}") == (grade == 1)
    assert grades() == [(5, grade)] and not recorded(OwnWording)


def test_i_had_it_overrules_the_miss_before_and_spares_its_retry(talk, solar):
    said = talk("walk --to 2", "Jupiter", "I had it", "I had it", "Venus")
    assert said[3:5] == ["Marked as right. The fridge.", "There is no miss to change. The fridge."]
    assert said[-2].startswith("2 stations without a hitch.") and said[-2].endswith(
        "That is all for now. Say stop."
    )
    assert said[-1] == "I have stopped listening."
    assert grades() == [(1, 3), (2, 3)] and not recorded(OwnWording)


def test_i_had_it_still_works_at_the_summary(talk, solar):
    talk("walk --to 1", "Jupiter", "Jupiter", "Jupiter", "I had it")
    assert grades() == [(1, 1), (1, 1), (1, 3)]


def test_undo_asks_the_last_station_again(talk, solar):
    said = talk("walk --to 2", "undo", "Mercury", "undo", "no idea", "stop")
    assert said[1] == "There is nothing to undo. The kettle." and "Undone. The kettle." in said
    assert grades() == [(1, 1)]


def test_a_hint_is_said_without_its_blanks_and_caps_the_grade(talk, solar):
    said = talk("walk --to 1", "hint", "again", "hint", "Mercury")
    assert said[1:4] == ["1 word. Starting with: M.", "The kettle. Say its concept aloud.", said[1]]
    assert grades() == [(1, 2)]


def test_silence_asks_once_more_and_then_pauses(talk, solar):
    said = talk("walk --to 2", SILENCE, SILENCE, "Mercury", "Dinner is ready", "go on", "stop")
    assert said[1:] == [
        "The kettle. Say its concept aloud.",
        "Paused. Say go on when you are ready.",
        "The kettle.",
        "Stopped.",
    ]
    assert not grades()


def test_silence_at_a_ruling_records_nothing(talk):
    said = talk("walk --from 5 --to 6", "Learning")
    assert said[2:] == [
        "Did you have it? Say yes or no.",
        "Paused. Say go on when you are ready.",
        "I have stopped listening.",
    ]
    assert not grades()


def test_a_stopped_walk_can_be_resumed_aloud(talk, solar, capsys):
    talk("walk --to 2", "Mercury", "pause", "stop")
    assert "palace walk --resume" in capsys.readouterr().out
    talk("walk --resume", "Venus")
    assert grades() == [(1, 3), (2, 3)]


def test_an_unseen_station_can_be_taught_first(talk, solar):
    talk("walk --to 1", "teach me", "Mercury")
    assert len(recorded(Taught)) == 1 and grades() == [(1, 3)]


def test_facts_are_graded_by_the_learner(talk, solar):
    said = talk("walk --to 1 --facts", "Mercury", "A season or so", "yes", "I don't know", "stop")
    assert said[2:6] == [
        "How long is its year?",
        "88 days. Did you have it?",
        "Good. Why is its night cold?",
        "No air carries heat from the day side.",
    ]
    assert grades(FactReply) == [(1, 3), (1, 1)]


def test_the_way_is_asked_without_naming_the_object(talk, solar):
    said = talk("walk --to 2 --depth route", "The kettle", "Mercury", "The stairs", "Venus", "stop")
    assert "kettle" not in said[0] and said[4] == "From the kettle. Which object comes next?"
    assert said[5:7] == ["The fridge.", "And its concept?"]
    assert grades(PlaceReply) == [(1, 3), (2, 1)] and grades() == [(1, 3), (2, 3)]


@pytest.mark.parametrize(
    ("replies", "way", "concept"),
    [
        (["The fridge, Venus"], 3, 3),
        (["Venus"], 3, 3),
        (["The fridge", "I don't know"], 3, 1),
        (["I don't know", "Venus"], 1, 3),
        (["Jupiter", "I had it", "Venus"], 3, 3),
    ],
)
def test_a_joint_question_takes_the_object_the_concept_or_both(
    talk, palace, travel, solar, replies, way, concept
):
    for day in (0, 3, 20):
        travel(day)
        palace("walk", "--to", 2, grades="33")
    travel(30)
    said = talk("walk --from 2 --to 2 --depth rising", *replies, "stop")
    assert "From the kettle" in said[0] and "fridge" not in said[0]
    assert grades(PlaceReply) == [(2, way)] and grades()[-1] == (2, concept)


def test_a_review_goes_through_every_palace(talk, learned, travel, log):
    paths = [learned("Bones", 1), learned("Rivers", 1)]
    travel(5)
    talk("review --all", "Bones idea 0", "Rivers idea 0")
    assert [log("--palace", path)[-1] for path in paths] == [(1, 3, True)] * 2


def test_today_teaches_a_lesson_and_takes_an_option_by_its_number(talk, voice, palace, study):
    palace("walk", "--to", 4, grades="3333")
    palace("config", "facts", "off")
    said = talk(
        "today", "Some talk in the room", "go on", "Learning paradigms", "A cabbage", "Number two", "stop"
    )
    assert said[0].startswith("Lesson 5. The toolbox. Learning paradigms.")
    assert " 1: " in said[4] and said[5] == "Say the number of your choice."
    assert f"2: {recorded(QuestionReply)[0].payload.typed}" in said[4]


def test_a_lesson_is_read_a_paragraph_at_a_time_and_a_pause_keeps_the_place(talk, palace, tmp_path):
    lesson = "# Heat\n\nIt is **hot**,\nsee [this](https://example.org).\n\n- By day, `2*T`\n\n"
    lesson += "```\n-->\n```\n\nIt is small."
    (tmp_path / "mercury.md").write_text(lesson)
    path = tmp_path / "one.yaml"
    path.write_text(
        "title: One\nrooms: [{name: Hall, stations: [{object: Mat, concept: Mercury, lesson: mercury.md}]}]\n"
    )
    said = talk(f"today --palace {path}", SILENCE, "again", "pause", "go on", "stop")
    assert said[0].endswith("Heat. It is hot, see this.") and said[1] == said[2] == "By day, 2 times T"
    assert said[4].endswith(
        "The screen shows a diagram here. It is small. Next: Check me. Say go on, or stop."
    )


def test_leaving_the_last_page_is_said(talk, solar):
    assert talk("walk --to 1", "Mercury", "go on")[-1] == "Goodbye."


def test_a_review_does_not_pass_the_station_that_was_just_asked(talk, palace, travel, solar):
    palace("walk", "--to", 3, grades="311" + "33")
    travel(1)
    said = talk("review", "Venus", "stop")
    assert "You pass the kettle." in said[0] and said[2] == "The sink."


def test_a_passage_that_is_not_known_is_read_out(talk, poems, capsys):
    talk(f"walk --to 1 --palace {poems}", "I don't know", "stop")
    assert "You did not know." in capsys.readouterr().out


def test_with_no_microphone_and_no_keys_it_says_so_and_stops(talk, solar, capsys):
    said = talk("walk --to 2", NO_MICROPHONE)
    assert said[1].startswith("I cannot hear you here") and "Walk to 2. Kitchen. The kettle." in said[1]
    assert "There is no microphone." in capsys.readouterr().err and not grades()


def test_a_palace_in_another_language_is_read_aloud_and_takes_keys(palace, voice, tmp_path, log):
    path = tmp_path / "wörter.yaml"
    stations = "[{object: Herd, concept: Kühlschrank}, {object: Tisch, concept: Schmetterling}]"
    path.write_text(f"title: Wörter\nrooms: [{{name: Küche, stations: {stations}}}]\n", encoding="utf-8")
    result = palace("walk", "--to", 2, "--speak", "--palace", path, grades="33")
    assert "Only English can be heard." in result.err
    assert voice.said[1:4] == ["Kühlschrank.", "Tisch.", "Schmetterling."]
    assert not any(line.seconds_to_wait for line in voice.lines) and len(log("--palace", path)) == 2


def test_keys_work_while_it_listens_and_the_end_of_input_stops(palace, voice, solar):
    result = palace("walk", "--to", 3, "--speak", lines=["h", "", "2", "nonsense", "l", "", "3", "u"])
    assert result.status == 0 and grades() == [(1, 2)] and not voice.is_running


def test_an_answer_that_cannot_be_saved_is_an_error(voice, solar, monkeypatch, capsys):
    record = Study.record

    def full_disk(study, entries, *more):
        if isinstance(entries[0].payload, Answer):
            raise PalaceError("The disk is full.")
        return record(study, entries, *more)

    monkeypatch.setattr(Study, "record", full_disk)
    monkeypatch.setattr(sys, "stdin", None)
    voice.replies = ["Mercury"]
    assert main(["walk", "--to", "2", "--speak"]) == 1
    assert "The disk is full." in capsys.readouterr().err and "Mercury." not in voice.said


@pytest.mark.parametrize("command", ["walk", "review", "today"])
def test_without_the_extra_it_says_how_to_get_it_and_starts_nothing(palace, monkeypatch, command):
    monkeypatch.setattr("palace_tui.speech.store.find_spec", lambda name: None)
    result = palace(command, "--speak")
    assert result.status == 1 and "[voice]" in result.err and not result.out
