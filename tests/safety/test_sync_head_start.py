"""Taking in while the app loads, by the real command in a real pseudo-terminal."""

import os
import sys

import pytest

if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
    pytest.skip("only Linux with a second core takes a head start", allow_module_level=True)

from benchmarks.terminal import Terminal

# It notes which process takes pieces in, and does something to the child just before its commit.
WATCHED_COMMAND = """
import os, signal, sys
from palace_tui.cli import main
from palace_tui.study import syncing

parent, take_in_pieces = os.getpid(), syncing.take_in_pieces

def watched(*args):
    intake = take_in_pieces(*args)
    with open({notes!r}, "a") as notes:
        notes.write("parent " if os.getpid() == parent else "child ")
    if os.getpid() != parent:
        {in_child}
    return intake

syncing.take_in_pieces = watched
{at_start}
sys.exit(main())
"""


@pytest.fixture
def start(synced, travel, tmp_path):
    """Starts the desktop when three stations are due, but the laptop has passed two. Returns who took in."""
    laptop, desktop, notes = synced("laptop"), synced("desktop"), tmp_path / "notes.txt"
    laptop.walk(3)
    desktop("config", "facts", "off")
    desktop("config", "depth", "quick")
    travel(days=3)
    laptop("review", grades="33")

    def run(words, painted, in_child="pass", at_start=""):
        notes.write_text("")
        code = WATCHED_COMMAND.format(notes=str(notes), in_child=in_child, at_start=at_start)
        with Terminal(
            [sys.executable, "-c", code, *words], env={"PALACE_HOME": str(tmp_path / "desktop")}
        ) as app:
            app.wait_for(painted)
        assert b"Traceback" not in app.output
        assert desktop.answers == 5
        return notes.read_text().split()

    return run


def test_a_review_opens_on_what_a_second_process_has_taken_in(start):
    assert start(["review"], "1/1") == ["child"]


def test_no_process_is_started_when_nothing_waits(start):
    start(["review"], "1/1")
    assert start(["review"], "1/1", at_start="os.fork = None") == []


@pytest.mark.parametrize("mishap", ["os.kill(os.getpid(), signal.SIGKILL)", "raise MemoryError"])
def test_what_the_second_process_leaves_undone_is_taken_in_before_the_first_question(start, mishap):
    assert start(["review"], "1/1", in_child=mishap) == ["child", "parent"]


@pytest.mark.parametrize(
    "at_start",
    [
        "os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])",
        "def refuse(): raise BlockingIOError\nos.fork = refuse",
    ],
)
def test_with_one_core_or_no_process_to_spare_it_takes_in_by_itself(start, at_start):
    assert start(["review"], "1/1", at_start=at_start) == ["parent"]
