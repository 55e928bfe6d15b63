"""History that no palace shows, and history that two files show."""

import re
import shlex

import pytest

SHEET = "Object,Concept\nDoor,Mercury\nMat,Venus\nPeg,Earth\nRug,Mars\n"


@pytest.fixture
def answers(palace):
    return lambda name: [
        (each["number"], each["rating"]) for each in palace("log", "--json", "--palace", name).json
    ]


@pytest.fixture
def follow(palace):
    """Runs the command with that flag which a message suggests."""

    def follow(message, flag):
        command = re.search(f"`palace (doctor {flag} .*?)`", message)[1]
        result = palace(*shlex.split(command))
        assert result.status == 0, result.err

    return follow


@pytest.fixture
def sky(palace, planets):
    planets.write_text("id: sky\n" + planets.read_text())
    palace("use", planets)
    palace("walk", "--to", 3, grades="342")
    return planets


def edited(path, *changes, to=None):
    text = path.read_text()
    for old, new in changes:
        text = text.replace(old, new)
    (to or path).write_text(text)
    return to or path


@pytest.mark.parametrize("studied_here", [False, True])
def test_two_imports_of_one_file_are_joined_on_both_machines(
    palace, tmp_path, monkeypatch, answers, studied_here
):
    for name in ("laptop", "desktop"):
        monkeypatch.setenv("PALACE_HOME", str(tmp_path / name))
        source = tmp_path / f"{name}-downloads" / "planets.csv"
        source.parent.mkdir()
        source.write_text(SHEET)
        palace("import", source, "--yes")
        if name == "laptop" or studied_here:
            palace("walk", "--palace", "planets", "--to", 4, grades="3333")
    expected = 8 if studied_here else 4
    for here, there in (("desktop", "laptop"), ("laptop", "desktop")):
        monkeypatch.setenv("PALACE_HOME", str(tmp_path / here))
        assert "no palace" not in palace("merge", tmp_path / there).out
        assert len(answers("planets")) == expected


def test_a_palace_keeps_its_history_when_its_id_is_edited(palace, sky, answers):
    edited(sky, ("id: sky", "id: heavens"))
    palace("walk", "--to", 1, grades="1")
    assert answers(sky) == [(1, 3), (2, 4), (3, 2), (1, 1)]


def test_doctor_joins_what_was_split_by_an_edited_id(palace, sky, answers, progress, sql, tmp_path):
    split = progress.rename(tmp_path / "split.db")
    palace("walk", "--to", 1, "--palace", edited(sky, ("id: sky", "id: heavens")), grades="1")
    sql(progress, "UPDATE events SET stamp = stamp + 1000")
    for row in sql(split, "SELECT * FROM events"):
        sql(progress, f"INSERT INTO events VALUES ({', '.join('?' * len(row))})", *row)
    assert "Joined 3 answers of sky" in palace("doctor").out
    assert answers(sky) == [(1, 3), (2, 4), (3, 2), (1, 1)]


def test_where_it_is_unclear_merge_and_doctor_offer_to_join(
    palace, sky, progress, tmp_path, monkeypatch, follow, answers
):
    monkeypatch.setenv("PALACE_HOME", str(tmp_path / "desktop"))
    worlds = edited(sky, ("id: sky", "id: w"), ("Planets", "Worlds"), ("Mars", "Io"), to=tmp_path / "w.yaml")
    palace("use", worlds)
    for message in (palace("merge", progress).out, palace("doctor").out, palace("check").out):
        assert "sky  Planets (3 answers" in message
        assert "It looks like Worlds" in message
    assert answers(worlds) == []
    follow(message, "--attach")
    assert answers(worlds) == [(1, 3), (2, 4), (3, 2)]
    assert "no palace" not in palace("doctor").out
    assert palace("doctor", "--attach", "nonsense").status == 2


def test_doctor_lists_the_history_of_every_palace(palace, sky):
    palace("use", "workshop")
    edited(sky, ("Earth", "Iron"))
    assert "The sink: Earth (1 answer" in palace("doctor").out
    sky.unlink()
    assert "sky  Planets (3 answers" in palace("doctor").out


@pytest.mark.parametrize("flags", [["--all"], ["--orphans"], ["--station", 2]])
def test_two_files_with_one_id_are_not_purged_until_parted(palace, sky, tmp_path, follow, answers, flags):
    metals = edited(
        sky, ("Planets", "Metals"), ("Venus", "Tin"), ("Earth", "Iron"), to=tmp_path / "metals.yaml"
    )
    assert "share progress" in palace("use", metals).out
    assert "share progress" in palace("check", sky).out
    palace("walk", "--from", 2, "--to", 2, grades="1")
    refused = palace("purge", *flags, "--yes")
    assert refused.status == 1
    follow(refused.err, "--part")
    assert answers(metals) == [(2, 1)]
    assert "share progress" not in palace("check").out + palace("doctor").out
    assert palace("purge", *flags, "--yes").status == 0
    assert answers(sky) == [(1, 3), (2, 4), (3, 2)]


def test_a_copy_stays_apart_even_after_the_original_has_gone(palace, sky, tmp_path, answers):
    copy = edited(sky, to=tmp_path / "copy.yaml")
    palace("walk", "--to", 1, "--palace", copy, grades="3")
    assert palace("doctor", "--part", "--palace", copy).status == 0
    assert palace("doctor", "--part", "--palace", copy).status == 1
    palace("use", copy)
    sky.unlink()
    assert "It looks like Planets" in palace("doctor").out
    assert answers(copy) == []


def test_a_copy_that_is_given_another_id_by_hand_is_apart(palace, sky, tmp_path, answers):
    copy = edited(sky, to=tmp_path / "copy.yaml")
    palace("walk", "--to", 1, "--palace", copy, grades="3")
    assert (answers(edited(copy, ("id: sky", "id: mine"))), len(answers(sky))) == ([], 4)
