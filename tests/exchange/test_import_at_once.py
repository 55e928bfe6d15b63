"""Several terminals that change the list of palaces at the same moment."""

import io
import os
import subprocess
import sys

import pytest

from palace_tui.cli import main
from palace_tui.settings.preferences import load_settings

# Each process loads the program, says so, and waits for the word to go.
ON_THE_WORD = """
import os, sys
import palace_tui.cli.commands.import_, palace_tui.cli.commands.use, tomlkit
print(flush=True)
os.read(0, 1)
sys.exit(palace_tui.cli.main(sys.argv[1:]))
"""


def run_at_once(commands):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    running = [subprocess.Popen([sys.executable, "-c", ON_THE_WORD, *each], **pipes) for each in commands]
    for process in running:
        process.stdout.readline()
    for process in running:
        print(file=process.stdin, flush=True)
    for process in running:
        process.communicate()
    return [process.returncode for process in running]


def notes(folder, concept):
    path = folder / concept / "notes.txt"
    path.parent.mkdir()
    path.write_text(f"- Door - {concept}\n- Mat - More {concept}\n")
    return path


def first_concepts(palace):
    paths = [each["path"] for each in palace("palaces", "--json").json if each["name"].startswith("notes")]
    return sorted(palace("list", "--json", "--palace", path).json[0]["concept"] for path in paths)


def test_imports_at_once_each_get_a_file_and_a_place_in_the_list(palace, tmp_path):
    concepts = ["Iron", "Lead", "Tin", "Zinc"]
    assert run_at_once([["import", notes(tmp_path, each), "--yes"] for each in concepts]) == [0] * 4
    assert first_concepts(palace) == concepts


def test_no_change_to_the_settings_undoes_another(planets, home):
    files = [planets.with_stem(name) for name in "abcd"]
    for file in files:
        file.write_text(planets.read_text())
    assert run_at_once([["use", file, "--trust"] for file in files]) == [0] * 4
    settings = load_settings(home / "config.toml")
    assert sorted(settings.palaces) == sorted(settings.trusted) == [str(file) for file in files]


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize(("other", "expected"), [("Tin", ["Iron", "Tin"]), ("Iron", ["Iron"])])
def test_a_name_that_is_taken_while_the_question_waits(
    other, expected, has_links, palace, tmp_path, monkeypatch
):
    sources = {concept: notes(tmp_path, concept) for concept in ("Iron", "Tin")}

    class SlowYes(io.StringIO):
        def readline(self, *_):
            assert main(["import", str(sources[other]), "--yes"]) == 0
            return "y\n"

    def refuse(*_):
        raise PermissionError

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setattr(sys, "stdin", SlowYes())
    assert main(["import", str(sources["Iron"])]) == 0
    assert first_concepts(palace) == expected
