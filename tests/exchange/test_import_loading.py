"""An import loads only the readers that it tries."""

import subprocess
import sys


def test_a_sheet_loads_neither_markdown_nor_the_readers_of_archives(tmp_path):
    source, out = tmp_path / "planets.csv", tmp_path / "planets.yaml"
    source.write_text("Object,Concept\nDoor,Mars\nMat,Venus\n")
    code = "import sys; from palace_tui.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "import", source, "--out", out, "--yes"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "Venus" in out.read_text()
    assert {"markdown_it", "xlfmt", "palace_tui.exchange.readers.anki_package"}.isdisjoint(loaded)
