"""Getting a model from a server on this machine, or from a folder."""

import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from palace_tui.api import load_palace
from palace_tui.model.errors import PalaceError
from palace_tui.settings.preferences import VOICE_MODELS, VOICE_NAMES
from palace_tui.speech.catalogue import RECOGNISERS, VOICES, Content, Model
from palace_tui.speech.install import bytes_downloaded, install_from_folder, install_from_hub, is_whole
from palace_tui.speech.store import installed

DATA = bytes(range(256)) * 4
FILES = {"en/small.onnx": Content(len(DATA), hashlib.sha256(DATA).hexdigest())}
MODEL = Model("small", "voice", "MIT", "someone/voices", "main", FILES)


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        self.server.starts.append(start)
        self.send_response(206 if self.server.resumes else 200)
        self.end_headers()
        self.wfile.write(self.server.data[start:] if self.server.resumes else self.server.data)


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.data, server.starts, server.resumes = DATA, [], True
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_download_is_no_model_and_goes_on(hub, tmp_path, resumes):
    hub.data, hub.resumes = DATA[:300], resumes
    with pytest.raises(PalaceError, match="broke off"):
        install_from_hub(MODEL, tmp_path, lambda _: None)
    with pytest.raises(PalaceError, match="not set up"):
        installed(MODEL, tmp_path)
    assert bytes_downloaded(MODEL, tmp_path) == 300
    hub.data, progress = DATA, []
    install_from_hub(MODEL, tmp_path, progress.append)
    assert (hub.starts, sum(progress)) == ([0, 300], len(DATA))
    assert (installed(MODEL, tmp_path) / "small.onnx").read_bytes() == DATA


def test_other_content_is_refused(hub, tmp_path):
    hub.data = DATA[::-1]
    with pytest.raises(PalaceError, match="not the file expected"):
        install_from_hub(MODEL, tmp_path, lambda _: None)
    assert not list(tmp_path.rglob("*.onnx"))


def test_a_folder_of_downloads_or_of_finished_models_will_do(tmp_path):
    carried, first, second = (tmp_path / name for name in ("carried", "first", "second"))
    carried.mkdir()
    with pytest.raises(PalaceError, match=r"resolve/main/en/small\.onnx"):
        install_from_folder(MODEL, first, carried)
    (carried / "renamed (1).onnx").write_bytes(DATA)
    install_from_folder(MODEL, first, carried)
    install_from_folder(MODEL, second, first)
    assert is_whole(second / "small")
    (second / "small" / "small.onnx").write_bytes(DATA[:-1])
    with pytest.raises(PalaceError, match="damaged"):
        installed(MODEL, second)


@pytest.mark.parametrize("action", ["setup", "test"])
def test_without_the_extra_it_says_how_to_get_it(palace, monkeypatch, action):
    monkeypatch.setattr("palace_tui.speech.store.find_spec", lambda name: None)
    status, _, error = palace("voice", action)
    assert status == 1
    assert "[voice]" in error
    assert "palace-tui[" not in error


def test_the_settings_offer_the_catalogue(palace):
    assert (tuple(RECOGNISERS), tuple(VOICES)) == (VOICE_MODELS, VOICE_NAMES)
    assert palace("config", "voice_speed", "1.2", "--json").json == {"voice_speed": 1.2}
    assert palace("config", "voice_speed", "nan").status == 2
    assert palace("config", "voice", "nobody").status == 2


def test_a_palace_says_how_words_are_pronounced(planets):
    text = planets.read_text(encoding="utf-8")
    planets.write_text(f"{text}\npronounce: {{Io: eye-oh}}\n", encoding="utf-8")
    assert load_palace(planets).pronunciations == (("Io", "eye-oh"),)
    planets.write_text(f"{text}\npronounce: [Io]\n", encoding="utf-8")
    with pytest.raises(PalaceError, match="with no dash"):
        load_palace(planets)
