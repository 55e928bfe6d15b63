"""Random changes to hand-written files of many styles, checked against a plain model and a fresh read."""

import copy
import os
import random
import re
import unicodedata
from dataclasses import dataclass, field

import pytest

from palace_tui.course.check import check_palace
from palace_tui.course.disk import bundled_path, read_text
from palace_tui.course.load import load_palace
from palace_tui.course.material import room_questions
from palace_tui.history.palace_state import PalaceState
from palace_tui.model.palace import Spot
from palace_tui.model.progress import Progress
from palace_tui.study.editing import EditingSession

SEEDS = range(int(os.environ.get("EDITING_SEEDS", "12")))
STEPS = 20

AWKWARD = [
    *("a: b", "C# is #1", "# no comment", "it's", '"quoted"', "back\\slash", "[x, y]", "{z}", "- dash", "No"),
    *("010", "1:30", "*star", "&amp", "!bang", "| bar", "> more", "%d", "@home", "why?", "--- x", "ends:"),
    *("🦉 owl", "café", "cafe\u0301", "猫", "a\u200db", "x\ufeffy", "object:y", "long " * 30 + "line"),
]
BREAKS = ["\n", "\n\n", "\n   ", " \n", "\n# ", "\t", "\n- ", "\u2028"]


# Writing a file by hand.


class Writer:
    """Writes a palace in one of many styles. Each comment that starts "# of" belongs to one station."""

    def __init__(self, rng):
        self.rng = rng
        self.step = rng.choice([0, 2, 2, 4])
        self.dash = rng.choice(["- ", "- ", "-   "])
        self.has_ids = rng.random() < 0.5
        self.count = 0
        self.ids = []
        self.questions = {}

    def palace(self):
        rng = self.rng
        is_flow = rng.random() < 0.15
        rooms = [self.room(index, is_flow) for index in range(rng.randint(1, 4))]
        lines = ["# the top", rng.choice(["---", ""]), "title: Café flat  # beside the title"]
        lines += rng.choice([[], ["id: flat"], ["start: 0"]])
        lines += ["rooms:", *self.listed(rooms, is_flow)] if not is_flow else self.flow_list("rooms", rooms)
        if self.ids:
            members = rng.sample(self.ids, min(len(self.ids), 2))
            lines += ["", "# the threads", "threads:", "- name: Long", f"  stations: [{', '.join(self.ids)}]"]
            lines += ["- name: Short", "  stations:", *(f"    - {each}" for each in members)]
        return "\n".join([*lines, "# the end", ""])

    def room(self, index, in_flow):
        rng = self.rng
        name = f"name: {rng.choice(['Hall', f'Room {index}'])}"
        if index and rng.random() < 0.2:
            return [rng.choice(["Attic", "{name: Attic, stations: []}", "{name: Attic}"])]
        is_flow = in_flow or rng.random() < 0.25
        first = len(self.ids)
        stations = [self.station(is_flow) for _ in range(rng.randint(1, 4))]
        extra = [f"scene: room{index % 2}.png"] if rng.random() < 0.5 else []
        if self.ids[first:] and rng.random() < 0.5:
            self.questions[f"questions{index}.yaml"] = self.ids[first:]
            extra.append(f"questions: questions{index}.yaml")
        if in_flow:
            first_line, *rest = self.flow_list("stations", stations)
            return ["{" + ", ".join([name, *extra, first_line]), *rest, "  }"]
        listed = self.flow_list("stations", stations) if is_flow else ["stations:", *self.listed(stations)]
        return [name, *listed, *extra] if rng.random() < 0.3 else [name, *extra, *listed]

    def station(self, in_flow):
        rng = self.rng
        self.count += 1
        number = self.count
        is_twin = rng.random() < 0.2
        object_ = "The door" if is_twin else rng.choice(["{}", "'{}'", '"{}"']).format(f"Thing {number}")
        above = [f"# of {number} above"] if rng.random() < 0.5 else []
        beside = f"  # of {number} beside" if rng.random() < 0.5 else ""
        if rng.random() < 0.15:
            return [*above, object_ + beside]
        entries = [f"{rng.choice(['object', 'Object'])}: {object_}"]
        entries.append("concept: Twin" if is_twin else f"concept: Idée {number}")
        entries += rng.sample(
            ["spot: [1, 2, 30.5, 4]", "accept: [one, 'two']", "hint: 'a hint'", "gist: "], 2
        )
        if self.ids and rng.random() < 0.4:
            entries.append(f"links: [{{to: {rng.choice(self.ids)}, why: So}}]")
            entries.append(f"questions: [{{ask: Q, answer: A, recalls: {rng.choice(self.ids)}}}]")
        if self.has_ids or (not is_twin and rng.random() < 0.15):
            self.ids.append(f"s{number}")
            entries.append(f"id: s{number}")
        rng.shuffle(entries)
        if in_flow or rng.random() < 0.25:
            if rng.random() < 0.3:
                return [*above, "{" + entries[0] + " ,", f"  # of {number} within", *self.closed(entries[1:])]
            return [*above, "{" + " , ".join(entries) + " }" + beside]
        return [*above, *self.block_station(entries, number, beside)]

    def closed(self, entries):
        return ["  " + " , ".join(entries) + " }"]

    def block_station(self, entries, number, beside):
        rng = self.rng
        blocks = [[entry + beside if "bject" in entry else entry] for entry in entries]
        blocks.append([rng.choice(["image: |", "image: >-"]), "  It boils", "  # over"])
        blocks.append(["facts:", "- ask: Why  # a fact", "  answer: So", "  accept:", "    - thus"])
        blocks = [block for block in blocks if len(block) == 1 or rng.random() < 0.5]
        rng.shuffle(blocks)
        if rng.random() < 0.4:
            blocks.insert(rng.randint(1, len(blocks)), [f"# of {number} within"])
        return [line for block in blocks for line in block]

    def listed(self, items, in_flow=False):
        lines = []
        for item in items:
            lines += [""] if self.rng.random() < 0.3 else []
            above = [item[0]] if item[0].startswith("#") else []
            first, *rest = item[len(above) :]
            lines += [*above, self.dash + first, *(" " * len(self.dash) + line for line in rest)]
        return [" " * self.step + line if line else "" for line in lines]

    def flow_list(self, key, items):
        if not any("#" in line or len(item) > 1 for item in items for line in item):
            return [f"{key}: [{', '.join(item[0] for item in items)}]"]
        lines = []
        for item in items:
            last, mark, comment = item[-1].partition("  # ")
            comma = "," if item is not items[-1] or self.rng.random() < 0.5 else ""
            lines += [*item[:-1], last + comma + mark + comment]
        return [f"{key}: [", *(f"  {line}" for line in lines), "  ]"]

    def questions_file(self, ids):
        lines = ["# the questions", "stations:"]
        for each in ids:
            lines += [f"  {each}:", f"    - ask: About {each}", "      answer: Yes"]
            lines.append(f"      recalls: {self.rng.choice(self.ids)}")
        return "\n".join([*lines, ""])


def stored(text, rng):
    """Returns the bytes that one of several editors would save."""
    text = rng.choice([text, text, text.removesuffix("\n")])
    text = rng.choice([text, text, text.replace("\n", "\r\n"), text.replace("\n", "\r\n", 5)])
    encoding = rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "cp1252", "decomposed"])
    return unicodedata.normalize("NFD", text).encode() if encoding == "decomposed" else text.encode(encoding)


# The model.


@dataclass(eq=False)
class Place:
    object: str
    concept: str = ""
    gist: str = ""
    image: str = ""
    hint: str = ""
    accept: tuple = ()
    facts: list = field(default_factory=list)
    links: list = field(default_factory=list)
    questions: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    progress: Progress | None = None
    """What it must show, or None if it may show anything."""


def asked_at(palace):
    by_room = (room_questions(palace, room).by_station for room in palace.rooms)
    return {number: [each.ask for each in asked] for room in by_room for number, asked in room.items()}


def model_of(session, study):
    """Returns each room's name and places."""
    text, asked = read_text(session.path), asked_at(session.palace)
    places = {}
    for each, progress in zip(session.stations, study.state.progress, strict=True):
        facts = [(fact.ask, fact.answer, fact.accept) for fact in each.facts]
        place = Place(each.object, each.concept, each.gist, each.image, each.hint, each.accept, facts)
        place.comments = re.findall(rf"# of {len(places) + 1} \w+", text)
        place.questions, place.progress = asked.get(each.number, []), progress
        if each.concept == "Twin" and not progress.concept.seen:
            place.progress = None  # a history belongs to a pairing, so it may take that of a twin that goes
        places[each.number] = place
    for each in session.stations:
        places[each.number].links = [places[link.to] for link in each.links]
    return [[room.name, [places[number] for number in room.numbers]] for room in session.rooms]


def route(model):
    return [place for _, places in model for place in places]


class Learner:
    """Makes a random change to a session, and the same change to the model."""

    def __init__(self, rng, session, model):
        self.rng, self.session, self.model = rng, session, model
        self.made = 0

    def phrase(self):
        self.made += 1
        return self.rng.choice(
            [f"New {self.made}", f"{self.rng.choice(AWKWARD)}", f"{self.made} {self.rng.choice(AWKWARD)}"]
        )

    def concept(self):
        self.made += 1
        return f"{self.rng.choice(AWKWARD)} {self.made}"

    def text(self):
        return self.phrase() + self.rng.choice(["", self.rng.choice(BREAKS) + self.phrase()])

    def change(self):
        changes = [self.add_room, self.set_title]
        if self.model:
            changes += [self.change_room, self.add_station, self.add_station]
        if route(self.model):
            changes += [self.rename, self.move, self.set_concept, self.set_text, self.change_facts] * 2
            changes += [self.move, self.remove, self.set_accept, self.set_spot, self.fill]
            changes += [self.empty] if self.rng.random() < 0.2 else []
        return self.rng.choice(changes)()

    def any_room(self):
        index = self.rng.randrange(len(self.model))
        return index, self.session.rooms[index]

    def any_station(self):
        index = self.rng.randrange(len(self.session.stations))
        return self.session.stations[index].number, route(self.model)[index]

    def set_title(self):
        title = self.phrase()
        outcome = self.session.set_title(title)
        assert self.session.title == title
        return outcome

    def add_room(self):
        index, name = self.rng.randint(0, len(self.model)), self.phrase()
        self.model.insert(index, [name, []])
        return self.session.add_room(name, [*(room.id for room in self.session.rooms), None][index])

    def change_room(self):
        index, room = self.any_room()
        match self.rng.choice(["rename", "rename", "move", "move", "remove"]):
            case "rename":
                self.model[index][0] = self.phrase()
                return self.session.rename_room(room.id, self.model[index][0])
            case "move":
                to = self.rng.randrange(len(self.model))
                self.model.insert(to, self.model.pop(index))
                return self.session.move_room(room.id, to - index)
        del self.model[index]
        return self.session.remove_room(room.id)

    def add_station(self):
        index, room = self.any_room()
        position, place = self.rng.randint(0, len(room.numbers)), Place(self.phrase(), self.concept())
        self.model[index][1].insert(position, place)
        before = [*room.numbers, None][position]
        return self.session.add_stations(room.id, [(place.object, place.concept)], before=before)

    def rename(self):
        number, place = self.any_station()
        place.object = self.rng.choice([self.phrase(), self.any_station()[1].object])
        return self.session.rename_station(number, place.object)

    def take_out(self, place):
        next(places for _, places in self.model if place in places).remove(place)

    def move(self):
        number, place = self.any_station()
        index, room = self.any_room()
        position = self.rng.randint(0, len(room.numbers))
        places = self.model[index][1]
        follower = [*places, None][position]
        if follower is not place:
            self.take_out(place)
            places.insert(places.index(follower) if follower else len(places), place)
        return self.session.move_station_to(number, room.id, [*room.numbers, None][position])

    def remove(self):
        number, place = self.any_station()
        self.take_out(place)
        return self.session.remove_station(number)

    def set_concept(self):
        number, place = self.any_station()
        concept, is_reworded = self.rng.choice([self.concept(), self.concept(), ""]), self.rng.random() < 0.5
        was_studied = place.concept and place.progress and place.progress.concept.seen
        if not (is_reworded and concept and place.concept):
            place.progress = Progress() if concept else None
        place.concept = concept
        outcome = self.session.set_concept(number, concept)
        if was_studied and concept:
            assert outcome.afresh == (number,)
        if is_reworded and concept and outcome.afresh:
            self.session.keep_history(number)
        return outcome

    def set_text(self):
        number, place = self.any_station()
        key = self.rng.choice(["image", "hint", "gist"])
        setattr(place, key, self.rng.choice([self.phrase() if key == "gist" else self.text(), ""]))
        return self.session.set_text(number, key, getattr(place, key))

    def answers(self, old):
        answers = dict.fromkeys([*old, self.phrase(), self.phrase()])
        return tuple(self.rng.sample(list(answers), self.rng.randint(0, len(answers))))

    def set_accept(self):
        number, place = self.any_station()
        place.accept = self.answers(place.accept)
        return self.session.set_accept(number, place.accept)

    def set_spot(self):
        number, _ = self.any_station()
        spot = self.rng.choice([None, Spot(self.rng.randint(0, 50), 0.25, 10, 20.5)])
        outcome = self.session.set_spot(number, spot)
        assert self.session.station(number).spot == spot
        return outcome

    def change_facts(self):
        number, place = self.any_station()
        if not place.facts or self.rng.random() < 0.3:
            place.facts.append((self.text(), self.text(), ()))
            return self.session.add_facts(number, [place.facts[-1][:2]])
        index = self.rng.randrange(len(place.facts))
        if self.rng.random() < 0.4:
            del place.facts[index]
            return self.session.remove_fact(number, index)
        place.facts[index] = (self.text(), place.facts[index][1], self.answers(place.facts[index][2]))
        return self.session.change_fact(number, index, *place.facts[index])

    def vacate(self, place):
        vars(place).update(vars(Place(place.object, comments=place.comments)))

    def fill(self):
        number, first = self.any_station()
        concepts = [f"Poured {self.made} {index}" for index in range(3)]
        self.made += 1
        places = route(self.model)
        for place, concept in zip(places[places.index(first) :], concepts, strict=False):
            if place.concept:
                self.vacate(place)
            place.concept, place.progress = concept, Progress()
        return self.session.fill(number, "\n".join(f"- {concept}" for concept in concepts))

    def empty(self):
        for place in route(self.model):
            self.vacate(place)
        return self.session.empty()


# The checks.


def check_against_model(session, study, model):
    assert [(room.name, len(room.numbers)) for room in session.rooms] == [(n, len(p)) for n, p in model]
    places = route(model)
    if not places:
        return
    asked = asked_at(session.palace)
    for station, place, progress in zip(session.stations, places, study.state.progress, strict=True):
        for key in ("object", "concept", "gist", "image", "hint", "accept"):
            assert getattr(station, key) == getattr(place, key)
        assert [(fact.ask, fact.answer, fact.accept) for fact in station.facts] == place.facts
        linked = [places[link.to - session.palace.start] for link in station.links]
        assert linked == [each for each in place.links if each in places]
        assert asked.get(station.number, []) == place.questions
        assert place.progress in (None, progress)


def check_comments(session, model, text):
    """Each station's comments stand between the stations on either side, and no others are left."""
    lines = [0, *(station.line for station in session.stations), text.count("\n") + 2]
    for index, place in enumerate(route(model)):
        for comment in place.comments:
            assert lines[index] <= text.count("\n", 0, text.index(comment)) + 1 <= lines[index + 2]
    assert len(re.findall(r"# of \d", text)) == sum(len(place.comments) for place in route(model))


def check_against_fresh_read(session, study):
    if not session.stations:
        return
    fresh = load_palace(session.path)
    assert session.palace == study.as_written == fresh
    state, fresh_state = study.state, PalaceState(fresh, study.library.journal)
    for name in ("key", "keys", "progress", "lesson", "palace"):
        assert getattr(state, name) == getattr(fresh_state, name), name
    assert (set(state.kept), set(state.set_aside)) == (set(fresh_state.kept), set(fresh_state.set_aside))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("**/*.yaml")}


def change_at_random(rng, session, study, steps, lasting_comments):
    """Makes changes, undoes them all and makes them again, with every check after each."""
    learner = Learner(rng, session, model_of(session, study))
    history = [(files_in(session.path.parent), copy.deepcopy(learner.model))]
    for _ in range(steps):
        if learner.change().summary:
            history.append((files_in(session.path.parent), copy.deepcopy(learner.model)))
        text = read_text(session.path)
        check_against_model(session, study, learner.model)
        check_against_fresh_read(session, study)
        check_comments(session, learner.model, text)
        assert all(comment in text for comment in lasting_comments)
    for go, states in ((session.undo, history[-2::-1]), (session.redo, history[1:])):
        for files, model in states:
            go()
            assert files_in(session.path.parent) == files
            check_against_model(session, study, model)
        check_against_fresh_read(session, study)


@pytest.mark.parametrize("seed", SEEDS)
def test_changes_to_a_hand_written_file(seed, study, learn, travel, tmp_path):
    rng = random.Random(seed)
    writer, folder = Writer(rng), tmp_path / "flat"
    folder.mkdir()
    path = folder / "flat.yaml"
    path.write_bytes(data := stored(writer.palace(), rng))
    for name, ids in writer.questions.items():
        (folder / name).write_bytes(stored(writer.questions_file(ids), rng))
    study.switch_to(study.library.palaces.use(path))
    for day, station in enumerate(study.palace.stations):  # each gets a schedule that no other has
        travel(days=day)
        if station.concept and rng.random() < 0.8:
            learn(station.number)

    session = EditingSession(study)
    change_at_random(rng, session, study, STEPS, ["# the top", "# beside the title", "# the end"])

    assert path.read_bytes()[:8] == data[:8]  # any byte-order mark, and the start of "# the top"
    assert not list(folder.glob(".*"))


@pytest.mark.parametrize("name", ["workshop", "model-memory"])
def test_changes_to_a_bundled_palace(name, study, learn):
    original = bundled_path(name).read_bytes()
    study.switch_to(study.library.palaces.use(name))
    learn()
    session = EditingSession(study)
    session.set_title("Mine")
    session.undo()
    assert session.path.read_bytes() == original

    change_at_random(random.Random(name), session, study, steps=15, lasting_comments=[])

    assert [fault for fault in check_palace(session.path).faults if not fault.is_warning] == []
    assert bundled_path(name).read_bytes() == original
