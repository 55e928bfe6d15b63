"""Finding events in a file that SQLite will not open.

SQLite reaches a row through the header, the schema and a tree, and stops at the first fault in any of them.
This module reads every page on its own instead. Its terms and numbers are those of SQLite's file format,
https://www.sqlite.org/fileformat.html.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from palace_tui.journal import file
from palace_tui.journal.rows import Row, is_storable

_MAGIC = b"SQLite format 3"
_PAGE_SIZE_FIELD = slice(16, 18)
_USUAL_PAGE_BYTES = 4096

_TABLE_LEAF = 0x0D  # the first byte of a page that holds rows
_CELL_COUNT_FIELD = slice(3, 5)
_LEAF_HEADER_BYTES = 8
_CELL_POINTER_BYTES = 2
_PAGE_NUMBER_BYTES = 4
_LONGEST_RECORD = 1 << 24

# A record gives each value a "serial type", which says what it is and how many bytes it takes.
_CONSTANT_TYPES = {0: None, 8: 0, 9: 1}
_INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FIRST_TEXT_TYPE = 13

# Each byte of a "varint" holds seven bits of the number, and a bit that says whether more bytes follow.
_VALUE_BITS = 0x7F
_MORE_FOLLOWS = 0x80
_LONGEST_VARINT = 8


def readable_rows(path: Path) -> Iterator[Row]:
    """Yield every sound row of the `events` table that can still be found in the file."""
    with file.explained(path), path.open("rb") as source:
        page_size = _page_size(source.read(_PAGE_SIZE_FIELD.stop))
        # The first page holds only the schema.
        for start in range(page_size, path.stat().st_size, page_size):
            source.seek(start)
            page = source.read(page_size)
            if page and page[0] == _TABLE_LEAF:
                yield from filter(is_storable, _rows_on(page, page_size, source))


def _page_size(header: bytes) -> int:
    """Return the page size that the file's header states, or the usual one if the header is damaged."""
    stated = int.from_bytes(header[_PAGE_SIZE_FIELD])
    is_power_of_two = stated.bit_count() == 1
    if header.startswith(_MAGIC) and stated >= file.SMALLEST_PAGE_BYTES and is_power_of_two:
        return stated
    return _USUAL_PAGE_BYTES


def _rows_on(page: bytes, page_size: int, source: BinaryIO) -> Iterator[Row]:
    """Yield the records of a leaf page that can be read and have as many values as an event."""
    cells = int.from_bytes(page[_CELL_COUNT_FIELD])
    pointers_end = min(_LEAF_HEADER_BYTES + cells * _CELL_POINTER_BYTES, len(page))
    for pointer in range(_LEAF_HEADER_BYTES, pointers_end, _CELL_POINTER_BYTES):
        cell = int.from_bytes(page[pointer : pointer + _CELL_POINTER_BYTES])
        with suppress(IndexError, ValueError):
            values = list(_values(_record(page, cell, page_size, source)))
            if len(values) == len(Row._fields):
                yield Row._make(values)


def _record(page: bytes, cell: int, page_size: int, source: BinaryIO) -> bytes:
    """Return the record of the cell at that offset. A long one goes on in a chain of overflow pages."""
    length, offset = _varint(page, cell)
    _rowid, start = _varint(page, offset)
    end = start + _bytes_on_leaf(length, page_size)
    record = bytearray(page[start:end])
    next_page = int.from_bytes(page[end : end + _PAGE_NUMBER_BYTES])
    while next_page and len(record) < length <= _LONGEST_RECORD:
        source.seek((next_page - 1) * page_size)
        overflow = source.read(page_size)
        record += overflow[_PAGE_NUMBER_BYTES:]
        if len(overflow) < page_size:
            break
        next_page = int.from_bytes(overflow[:_PAGE_NUMBER_BYTES])
    if len(record) < length:
        raise ValueError("the record is cut short")
    return bytes(record[:length])


def _bytes_on_leaf(length: int, page_size: int) -> int:
    """Return how much of a record is kept on its leaf page, by the file format's own formula."""
    most = page_size - 35
    least = (page_size - 12) * 32 // 255 - 23
    if length <= most:
        return length
    remainder = least + (length - least) % (page_size - _PAGE_NUMBER_BYTES)
    return remainder if remainder <= most else least


def _values(record: bytes) -> Iterator[Any]:
    """Yield a record's values. A header lists their serial types, and their bytes follow it."""
    header_end, type_offset = _varint(record, 0)
    start = header_end
    while type_offset < header_end:
        serial_type, type_offset = _varint(record, type_offset)
        if serial_type in _CONSTANT_TYPES:
            end = start
            yield _CONSTANT_TYPES[serial_type]
        elif serial_type in _INTEGER_WIDTHS:
            end = start + _INTEGER_WIDTHS[serial_type]
            yield int.from_bytes(record[start:end], signed=True)
        elif serial_type >= _FIRST_TEXT_TYPE and serial_type % 2 == 1:
            end = start + (serial_type - _FIRST_TEXT_TYPE) // 2
            if b"\0" in record[start:end]:
                raise ValueError("part of the text has been zeroed")
            yield record[start:end].decode()
        else:
            raise ValueError("no event holds such a value")
        start = end
    if start != len(record):
        raise ValueError("the values do not fill the record")


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """Return an integer stored seven bits to a byte, and the offset just after it."""
    value = 0
    for offset in range(start, start + _LONGEST_VARINT):
        value = (value << 7) | (data[offset] & _VALUE_BITS)
        if not data[offset] & _MORE_FOLLOWS:
            return value, offset + 1
    raise ValueError("no length or rowid is so large")
