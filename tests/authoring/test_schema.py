import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from palace_tui.course.disk import BUNDLED, bundled_path
from palace_tui.course.fields import KEYS
from palace_tui.course.load import load_palace
from palace_tui.course.write import palace_text
from palace_tui.model.errors import PalaceError

SCHEMA = json.loads((Path(__file__).parents[2] / "docs" / "palace.schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def test_it_has_exactly_the_keys_that_the_reader_knows():
    VALIDATOR.check_schema(SCHEMA)
    parts = SCHEMA["$defs"] | {"palace": SCHEMA, "room's plan": SCHEMA["$defs"]["room-plan"]}
    known = {part: keys for part, keys in KEYS.items() if part != "questions file"}
    assert {part: tuple(parts[part]["properties"]) for part in known} == known


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_palaces_fit_as_typed_and_as_written(name):
    path = bundled_path(name)
    for text in (path.read_text("utf-8"), palace_text(load_palace(path))):
        assert list(VALIDATOR.iter_errors(yaml.safe_load(text))) == []


@pytest.mark.parametrize(
    ("station", "is_sound"),
    [
        ("The mat", True),
        ("{object: 7, concept: No, accept: 1.5, image: }", True),
        ("{object: a, questions: [{ask: b, steps: [c, d]}]}", True),
        ("{concept: a}", False),
        ("{object: a, consept: b}", False),
        ("{object: [a]}", False),
        ("{object: a, questions: [{ask: b}]}", False),
    ],
)
def test_it_agrees_with_the_reader(save, station, is_sound):
    text = f"rooms: [{{name: Hall, stations: [{station}]}}]"
    try:
        loads = bool(load_palace(save(text)))
    except PalaceError:
        loads = False
    assert VALIDATOR.is_valid(yaml.safe_load(text)) == loads == is_sound
