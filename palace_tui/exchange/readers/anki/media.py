"""Take pictures out of a package. Its files are named by numbers, and a list gives their real names."""

import json
from functools import cached_property
from urllib.parse import unquote
from zipfile import ZipFile

from zstandard import ZstdError

from palace_tui.course.disk import MEGABYTE
from palace_tui.exchange.draft import MAX_BYTES_OF_PICTURES, MAX_PICTURE_BYTES, Draft, excerpt
from palace_tui.exchange.readers.anki.packed import pieces_of
from palace_tui.exchange.readers.anki.protobuf import text_in, values_in
from palace_tui.exchange.readers.source import composed
from palace_tui.model.errors import PalaceError

_MAX_LIST_BYTES = 64 * MEGABYTE
_ENTRY = _NAME = 1
"""The protobuf field numbers of an entry in the list, and of its name."""


class Media:
    """The pictures of one package, each unpacked only if a station shows it."""

    def __init__(self, archive: ZipFile, uses_zstd: bool, draft: Draft) -> None:
        self._archive = archive
        self._uses_zstd = uses_zstd
        self._draft = draft
        self._kept: dict[str, str] = {}
        self._bytes_unpacked = 0

    def keep(self, name: str) -> str:
        """Add a picture to the draft, and return its name there, or "" if it is left out."""
        if name and name not in self._kept:
            content = self.read(name)
            self._kept[name] = self._draft.add_picture(unquote(name), content) if content else ""
        return self._kept.get(name, "")

    def read(self, name: str) -> bytes:
        """Return a file, or nothing after naming it as left out."""
        member = self._members.get(composed(name)) or self._members.get(composed(unquote(name)))
        content = b""
        if self._bytes_unpacked > MAX_BYTES_OF_PICTURES:
            reason = f"Pictures beyond the limit of {MAX_BYTES_OF_PICTURES // MEGABYTE} MB in all"
        elif member and (content := self._unpack(member, MAX_PICTURE_BYTES)):
            if len(content) <= MAX_PICTURE_BYTES:
                return content
            reason = f"Pictures over {MAX_PICTURE_BYTES // MEGABYTE} MB"
        else:
            reason = "Pictures that are damaged, or not in the package"
        self._draft.leave_out(reason, excerpt(name))
        return b""

    @cached_property
    def _members(self) -> dict[str, str]:
        """The name of each file in the archive, by its real name. A damaged list names none."""
        listed = self._unpack("media", _MAX_LIST_BYTES)
        try:
            if self._uses_zstd:
                entries = enumerate(values_in(listed, _ENTRY))
                return {composed(text_in(entry, _NAME)): str(number) for number, entry in entries}
            return {composed(name): member for member, name in json.loads(listed).items()}
        except (AttributeError, RecursionError, TypeError, ValueError):
            return {}

    def _unpack(self, member: str, limit: int) -> bytes:
        """Return a file, cut off soon after the limit, or nothing if it is damaged."""
        content = bytearray()
        try:
            for piece in pieces_of(self._archive, member, self._uses_zstd):
                content += piece
                self._bytes_unpacked += len(piece)
                if len(content) > limit:
                    break
        except (KeyError, PalaceError, ZstdError):
            return b""
        return bytes(content)
