"""Unpack one file of a package, which in the newest format is compressed twice."""

from collections.abc import Iterator
from typing import IO
from zipfile import ZipFile

from zstandard import ZstdDecompressor

from palace_tui.course.disk import MEGABYTE
from palace_tui.exchange.readers.source import explaining_zip_errors


def pieces_of(archive: ZipFile, member: str, uses_zstd: bool) -> Iterator[bytes]:
    """Yield a file a megabyte at a time, so that the caller can stop as soon as it is over a limit."""
    with explaining_zip_errors(), archive.open(member) as packed:
        stream: IO[bytes] = packed
        if uses_zstd:
            stream = ZstdDecompressor().stream_reader(packed, read_across_frames=True)
        while piece := stream.read(MEGABYTE):
            yield piece
