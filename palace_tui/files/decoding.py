"""Turn a file's bytes into text, whichever editor saved it."""

import codecs
import re
from contextlib import suppress

from palace_tui.files.code_pages import WESTERN, count_non_ascii, decode_by_guessing, find_latin_alternative
from palace_tui.model.errors import PalaceError

_SAMPLE_SIZE = 65_536
_NOT_TEXT = "This is not a text file. Save it as plain text, in UTF-8."

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# With no mark, UTF-16 and UTF-32 are known by the zero bytes in their spaces and line ends.
_MAX_BYTES_PER_ZERO = 50

# The "surrogateescape" handler turns each byte that is not UTF-8 into one of these characters.
_STRAY_BYTE = "[\udc80-\udcff]"

_BINARY_SIGNATURES = ("%PDF-", "PK\x03\x04")
_CONTROL_CHARACTER = "[\x00-\x06\x0e-\x19\x1c-\x1e]"
# Text may hold a few control characters by accident, and a longer text may hold more.
_CONTROLS_ALWAYS_TOLERATED = 2
_CHARACTERS_PER_FURTHER_CONTROL = 20

_WORDS_SHOWN = 5
_LETTERS_SHOWN = 30


def decode(data: bytes) -> str:
    """Return the text of a file, with no byte-order mark and with "\\n" ending its lines.

    Raise PalaceError if the bytes are not text. The caller should add the file's name to the message.
    """
    text = _decode_utf16_or_32(data)
    if text is None:
        text = _decode_utf8_or_code_page(data.removeprefix(codecs.BOM_UTF8))
    if _looks_binary(text):
        raise PalaceError(_NOT_TEXT)
    return re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def encoding_warning(data: bytes) -> str | None:
    """Return a warning if `decode` has to choose between readings that give different words."""
    if _decode_utf16_or_32(data) is not None or is_utf8(data) or _decode_mostly_utf8(data) is not None:
        return None
    words = decode(data).split()
    other_words = set(data.decode(WESTERN, "replace").split())
    if alternative := find_latin_alternative(data):
        other_words.update(data.decode(alternative.encoding, "replace").split())
    if other_words.issubset(words):
        return None
    guessed = [word[:_LETTERS_SHOWN] for word in words if not word.isascii()]
    sample = " ".join(guessed[:_WORDS_SHOWN])
    return f"This file is not in UTF-8, so its encoding was guessed, giving '{sample}'. Save it as UTF-8."


def _decode_utf16_or_32(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError:
                raise PalaceError(
                    f"This {encoding.upper()} file is damaged or cut short. Save it again, in UTF-8."
                ) from None

    sample = data[:_SAMPLE_SIZE]
    zeros = sample.count(0)
    if zeros < 2 or len(sample) >= zeros * _MAX_BYTES_PER_ZERO:
        return None
    zeros_come_second = sample[1::2].count(0) > sample[::2].count(0)
    utf16 = "utf-16-le" if zeros_come_second else "utf-16-be"
    for encoding in ("utf-32-le", "utf-32-be", utf16):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return None


def _decode_utf8_or_code_page(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    if b"\0" in data:
        raise PalaceError(_NOT_TEXT)
    text = _decode_mostly_utf8(data) or decode_by_guessing(data)
    if text is None:
        raise PalaceError("The encoding of this file is not recognised. Save it as UTF-8.")
    return text


def _decode_mostly_utf8(data: bytes) -> str | None:
    """Read UTF-8 into which a few Windows-1252 characters were pasted. Return None for anything else."""
    text = data.decode(errors="surrogateescape")
    stray_bytes = len(data) - len(text.encode(errors="ignore"))
    utf8_characters = count_non_ascii(text) - stray_bytes
    if utf8_characters < stray_bytes or re.search(_STRAY_BYTE + "{2}", text):
        return None
    return re.sub(_STRAY_BYTE, _read_stray_byte, text)


def _read_stray_byte(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode(WESTERN, "replace")


def _looks_binary(text: str) -> bool:
    sample = text[:_SAMPLE_SIZE]
    tolerated = _CONTROLS_ALWAYS_TOLERATED + len(sample) // _CHARACTERS_PER_FURTHER_CONTROL
    return sample.startswith(_BINARY_SIGNATURES) or len(re.findall(_CONTROL_CHARACTER, sample)) > tolerated
