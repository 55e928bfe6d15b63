"""Each package is imported by Anki's own library."""

import html
import itertools
import re
from types import SimpleNamespace

import pytest

library = pytest.importorskip("anki.collection")


@pytest.fixture
def anki(tmp_path):
    collection = library.Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


@pytest.fixture
def send(palace, anki, tmp_path, monkeypatch):
    """Exports and imports, a minute later each time. Returns how many notes were new and updated."""
    minutes = itertools.count(1_700_000_000, 60)
    monkeypatch.setattr("palace_tui.study.export.time", SimpleNamespace(time=lambda: next(minutes)))

    def send(name):
        out = tmp_path / "deck.apkg"
        assert palace("--palace", name, "export", "--format", "apkg", "--out", out, "--yes").status == 0
        options = library.ImportAnkiPackageOptions(with_deck_configs=True)
        log = anki.import_anki_package(
            library.ImportAnkiPackageRequest(package_path=str(out), options=options)
        ).log
        return len(log.new), len(log.updated)

    return send


def asked(anki):
    """The numbers in the order that Anki would ask them, daily limits aside."""
    top = next(deck for deck in anki.decks.all() if deck["id"] != 1 and "::" not in deck["name"])
    preset = anki.decks.config_dict_for_deck_id(top["id"])
    preset["new"]["perDay"] = preset["rev"]["perDay"] = 999
    anki.decks.update_config(preset)
    anki.decks.select(top["id"])
    queue = anki.sched.get_queued_cards(fetch_limit=999).cards
    return [int(anki.get_note(queued.card.note_id)["Number"]) for queued in queue]


def concepts(anki):
    return sorted(anki.get_note(note)["Concept"] for note in anki.find_notes(""))


def test_new_cards_and_reviews_follow_the_route(send, anki):
    assert send("workshop") == (80, 0)
    assert asked(anki) == list(range(80))
    anki.sched.set_due_date(anki.find_cards(""), "0")
    assert len(anki.find_cards("is:review")) == 80
    assert asked(anki) == list(range(80))


def test_rooms_are_subdecks_in_route_order(send, anki, tmp_path):
    path = tmp_path / "a.yaml"
    rooms = ", ".join(
        f"{{name: '{name}::x', stations: [{{object: o, concept: c}}, p]}}" for name in "ZYXWVUTSRQP"
    )
    path.write_text(f"{{title: 'A::B', rooms: [{rooms}]}}")
    assert send(path) == (11, 0)
    assert [deck.name for deck in anki.decks.all_names_and_ids()][:3] == ["A:B", "A:B::01 Z:x", "A:B::02 Y:x"]
    assert asked(anki) == list(range(1, 23, 2))


def test_a_second_export_updates(palace, send, anki, planets):
    send(planets)
    planets.write_text(planets.read_text().replace("Mercury", "Hermes"))
    assert send(planets) == (0, 5)
    palace("--palace", planets, "walk", "--to", 5, grades="33333")
    text = planets.read_text().replace("The kettle", "The pot").replace("title: Planets", "id: p\ntitle: Sky")
    planets.write_text(text + "      - {object: The coat, concept: Saturn}\n")
    assert send(planets) == (1, 5)
    assert concepts(anki) == ["Earth", "Hermes", "Jupiter", "Mars", "Saturn", "Venus"]


def test_another_palace_with_the_same_places_has_its_own_notes(send, planets, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(planets.read_text().replace("Planets", "Gods"))
    assert [send(planets), send(other)] == [(5, 0), (5, 0)]


def test_text_stays_text(send, anki, tmp_path):
    text = "<b>a</b> &amp; [sound:x.mp3] [latex]b[/latex] [$]c[/$] {{Room}} [[type:Concept]]"
    path = tmp_path / "a.yaml"
    path.write_text(f"rooms: [{{name: A, stations: [{{object: '{text}', concept: '{text}'}}]}}]")
    send(path)
    card = anki.get_card(anki.find_cards("")[0])
    assert card.answer_av_tags() == []
    assert html.unescape(re.sub("<[^>]*>", "", card.answer())).count(text) == 2
