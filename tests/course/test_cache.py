import os
import subprocess
import sys

import pytest

from palace_tui.course import load, reader
from palace_tui.course.load import load_palace


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def parses(monkeypatch):
    """A list that gains an item each time a palace is parsed."""
    texts = []
    read_palace = reader.read_palace

    def record_and_read(text, faults):
        texts.append(text)
        return read_palace(text, faults)

    monkeypatch.setattr(reader, "read_palace", record_and_read)
    return texts


def test_a_hit_gives_the_same_values_and_types(save, full, folder, parses):
    path = save(full)
    assert repr(load_palace(path, folder)) == repr(load_palace(path, folder))
    assert len(parses) == 1


def test_a_hit_imports_no_parser(save, full, folder):
    path = save(full)
    load_palace(path, folder)
    script = (
        "import sys, pathlib; from palace_tui.course.load import load_palace;"
        "load_palace(*map(pathlib.Path, sys.argv[1:])); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script, path, folder], text=True).split()
    assert {"yaml", "charset_normalizer", "rich", "palace_tui.course.reader"}.isdisjoint(modules)


def test_an_edit_of_the_same_size_and_time_is_noticed(save, full, folder):
    path = save(full)
    load_palace(path, folder)
    before = path.stat()
    save(full.replace("Venus", "Earth"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert load_palace(path, folder).station(1).concept == "Earth"
    assert len(list(folder.iterdir())) == 1


def test_an_upgrade_is_noticed(save, full, folder, parses, monkeypatch):
    load_palace(save(full), folder)
    monkeypatch.setattr(load, "__version__", "99")
    load_palace(save(full), folder)
    assert len(parses) == 2


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"Venus", b"Earth")]
)
def test_a_damaged_entry_is_replaced(save, full, folder, damage):
    palace = load_palace(save(full), folder)
    (entry,) = folder.iterdir()
    sound = entry.read_bytes()
    entry.write_bytes(damage(sound))
    assert load_palace(palace.path, folder) == palace
    assert entry.read_bytes() == sound


def test_an_unwritable_cache_is_harmless(save, full, folder):
    folder.write_text("A file is in the way.")
    assert load_palace(save(full), folder) == load_palace(save(full))
