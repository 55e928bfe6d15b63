"""Every test gets its own home and a stopped clock, so none can touch real progress."""

import ctypes
import io
import json
import os
import re
import stat
import sys
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from palace_tui.cli import main
from palace_tui.study.study import open_study
from tests.stand_in_voice import StandInVoice

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

START = datetime.fromisoformat("2027-01-04T09:00+01:00")  # a Monday

PLANETS = """\
title: Planets
rooms:
  - name: Kitchen
    stations:
      - {object: The kettle, concept: Mercury}
      - {id: fridge, object: The fridge, concept: Venus}
      - {object: The sink, concept: Earth}
  - name: Hall
    stations:
      - {object: The mat, concept: Mars}
      - {object: The stairs, concept: Jupiter}
"""

SOLAR = """\
title: Solar
rooms:
  - name: Kitchen
    onward: Step out on to the mat.
    stations:
      - object: The kettle
        concept: Mercury
        gist: Small and scorched
        links: [{to: stairs, why: It is the largest.}]
        facts:
          - {ask: "How long is its year?", answer: 88 days, accept: [about three months]}
          - {ask: "Why is its night cold?", answer: No air carries heat from the day side}
      - {object: The fridge, concept: Venus}
      - object: The sink
        concept: Earth
        facts: [{ask: "What tilts its seasons?", answer: The axis}]
  - name: Hall
    stations:
      - {object: The mat, concept: Mars}
      - {id: stairs, object: The stairs, concept: Jupiter}
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("PALACE_HOME", str(folder))
    monkeypatch.setenv("PALACE_NOW", START.isoformat())
    # A terminal of eight colours gets line drawings. Scenes need a second process, so a test asks for them.
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.WINDOWS", False)  # or it would ask the console, and ignore TERM
    for name in (
        "COLORTERM",
        "TMUX",
        "STY",
        "ZELLIJ",
        "SSH_CONNECTION",
        "NO_COLOR",
        "EDITOR",
        "VISUAL",
        "TEXTUAL_THEME",
    ):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def travel(monkeypatch):
    """Sets the clock to so long after START, and returns that time."""

    def go(days=0, **more):
        now = START + timedelta(days=days, **more)
        monkeypatch.setenv("PALACE_NOW", now.isoformat())
        return now

    return go


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def asked(self):
        """The number of each station that headed a prompt."""
        return [int(number) for number in re.findall(r"^(\d+)  \S", self.out, re.MULTILINE)]

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def palace(capsys, monkeypatch):
    """Runs the real command in this process. `lines` is its input; `grades` self-grades that many prompts."""

    def run(*args, lines=(), grades=""):
        typed = [*(line for grade in grades for line in ("", grade)), *lines]
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        capsys.readouterr()
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def planets(tmp_path):
    path = tmp_path / "planets.yaml"
    path.write_text(PLANETS, encoding="utf-8")
    return path


@pytest.fixture
def poems(tmp_path):
    """An exact palace: two lines, a refrain of the first, a stanza, and 200 words of prose."""
    path = tmp_path / "poems.yaml"
    path.write_bytes((Path(__file__).parent / "poems.yaml").read_bytes())
    return path


@pytest.fixture
def solar(tmp_path, palace):
    """Puts in use a palace with gists and facts."""
    path = tmp_path / "solar.yaml"
    path.write_text(SOLAR, encoding="utf-8")
    assert palace("use", path).status == 0
    return path


@pytest.fixture
def learned(tmp_path, palace):
    """Makes a palace whose stations have all been passed once, and puts it on the list. Returns its path."""

    def make(title, stations):
        path = tmp_path / f"{title.lower()}.yaml"
        rows = ", ".join(f"{{object: {title} thing {n}, concept: {title} idea {n}}}" for n in range(stations))
        path.write_text(f"title: {title}\nrooms: [{{name: Hall, stations: [{rows}]}}]\n", encoding="utf-8")
        assert palace("palaces", "--add", path).status == 0
        assert palace("walk", "--to", stations, "--palace", path, grades="3" * stations).status == 0
        return path

    return make


@pytest.fixture
def symlink():
    """Makes a symbolic link, or skips the test: Windows wants a privilege, and Wine only pretends."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if os.name == "nt" and not link.is_symlink():
            pytest.skip("no symbolic link can be made here")
        assert link.is_symlink()

    return make


@contextmanager
def without_roots_right_to_any_file():
    """Has this thread obey file modes, by putting aside a Linux capability of its own. See capset(2)."""
    version_3, this_thread, dac_override = 0x20080522, 0, 1 << 1
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(version_3, this_thread), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] = effective & ~dac_override
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0


@pytest.fixture
def make_read_only():
    """Makes a file one that the system refuses to write, even when the tests run as root."""
    with ExitStack() as stack:

        def make(path):
            path.chmod(stat.S_IRUSR)
            if os.access(path, os.W_OK):
                if sys.platform != "linux":
                    pytest.skip("this user may write any file")
                stack.enter_context(without_roots_right_to_any_file())

        yield make


@pytest.fixture
def set_editor(tmp_path, monkeypatch):
    """Sets EDITOR to a program of that name, which runs that Python code."""

    def install(name, code, setting='"{}"'):
        folder = tmp_path / "Program Files"
        folder.mkdir(exist_ok=True)
        program = script = folder / name
        script.write_text(f"#!{sys.executable}\n{code}", encoding="utf-8")
        script.chmod(0o700)
        if os.name == "nt":  # VS Code, too, is started by a batch file there
            program = folder / f"{name}.cmd"
            program.write_text(f'@"{sys.executable}" "{script}" %*\n')
        monkeypatch.setenv("EDITOR", setting.format(program))

    return install


@pytest.fixture
def study():
    with open_study() as opened:
        yield opened


@pytest.fixture
def entry(palace):
    """A station's entry in `palace list --json`."""
    return lambda number, *args: next(
        e for e in palace("list", "--json", *args).json if e["number"] == number
    )


@pytest.fixture
def log(palace):
    """The answers that stand, as (number, grade, counted)."""
    return lambda *args: [
        (a["number"], a["rating"], a["counted"]) for a in palace("log", "--json", *args).json
    ]


@pytest.fixture
def voice(monkeypatch):
    """Puts words in the place of sound, in the app and in line mode."""
    stand_in = StandInVoice()
    monkeypatch.setattr("palace_tui.voice.setup.require_extra", lambda: None)
    monkeypatch.setattr("palace_tui.voice.setup.installed", lambda model, folder: folder)
    monkeypatch.setattr("palace_tui.line.aloud.Voice", stand_in.connect)
    monkeypatch.setattr("palace_tui.tui.widgets.voice_bar.Voice", stand_in.connect)
    return stand_in
