"""Download one file, going on from where an earlier try stopped. This is palace's only use of the network."""

import hashlib
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError
from urllib.request import Request, urlopen

from palace_tui.model.errors import PalaceError
from palace_tui.speech.catalogue import Content
from palace_tui.speech.store import has_size

_BLOCK_BYTES = 1 << 18
_TIMEOUT_SECONDS = 60
_HOW_TO_GO_ON = "Run `palace voice setup` again to go on from there, or see its --from."


def content_of(path: Path) -> Content:
    with path.open("rb") as file:
        return Content(path.stat().st_size, hashlib.file_digest(file, "sha256").hexdigest())


def holds(path: Path, content: Content) -> bool:
    return has_size(path, content.size) and content_of(path) == content


def download(address: str, path: Path, content: Content, advance: Callable[[int], None]) -> None:
    """Make the file at `path` hold `content`. `advance` is told of each lot of bytes that the file gains."""
    path.touch()
    if path.stat().st_size >= content.size and not holds(path, content):
        path.write_bytes(b"")
    advance(path.stat().st_size)
    if path.stat().st_size < content.size:
        try:
            _fetch_rest(address, path, content.size, advance)
        except (URLError, HTTPException, ConnectionError, TimeoutError, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise PalaceError(f"Cannot download {address}: {cause}. {_HOW_TO_GO_ON}") from None
    if path.stat().st_size < content.size:
        raise PalaceError(f"The download of {address} broke off. {_HOW_TO_GO_ON}")
    if not holds(path, content):
        path.unlink()
        raise PalaceError(f"What came from {address} is not the file expected, and was deleted. Try again.")


def _fetch_rest(address: str, path: Path, size: int, advance: Callable[[int], None]) -> None:
    start = path.stat().st_size
    request = Request(address, headers={"Range": f"bytes={start}-"})
    with urlopen(request, timeout=_TIMEOUT_SECONDS) as response, path.open("ab") as file:
        if response.status != HTTPStatus.PARTIAL_CONTENT:  # it is sending the whole file
            file.truncate(0)
            advance(-start)
            start = 0
        remaining = size - start
        while block := response.read(min(_BLOCK_BYTES, remaining)):
            file.write(block)
            advance(len(block))
            remaining -= len(block)
