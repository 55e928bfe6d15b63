"""Turn a file's bytes into text, whichever editor saved it."""

import codecs
import re
from contextlib import suppress

from palace_tui.model.errors import PalaceError

_SAMPLE = 65_536
_NOT_TEXT = "This is not a text file. Save it as plain text, in UTF-8."
# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_COMMON = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac_roman", "koi8_r", "iso8859_2", "cp932", "euc_jp", "gb18030", "big5", "cp949"),
)
# What other encodings look like when read as cp1252: strings of accented letters, a capital
# after a small letter, or a symbol within a word.
_NOT_WESTERN = r"[À-ÿ]{4,}|[À-ÿ][^\x00-\x7f]{4,}|[a-z][À-ÞŠŽŒŸ]|[^\W\d][¡-¬¯-±³¶¸¹¼-¿ƒ†‡ˆ‰˜][^\W\d]"


def decode(data: bytes) -> str:
    """Text with no byte-order mark, and with "\\n" ending its lines. The error does not name the file."""
    text = _as_wide(data) or _as_narrow(data.removeprefix(codecs.BOM_UTF8))
    if _is_binary(text):
        raise PalaceError(_NOT_TEXT)
    return re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff"))


def doubt(data: bytes) -> str:
    """A warning if `decode` had to guess between fair readings, else ""."""
    from palace_tui.files.alphabets import rival_reading

    if _as_wide(data) or data.decode(errors="ignore").encode() == data or _as_mixed(data):
        return ""
    text, rival = decode(data), rival_reading(data[: _SAMPLE * 16])
    readings = ("cp1252", rival.encoding) if rival else ("cp1252",)
    words = set(text.split())
    others = (word for encoding in readings for word in data.decode(encoding, "replace").split())
    if words.issuperset(others):
        return ""
    sample = " ".join([word[:30] for word in text.split() if not word.isascii()][:5])
    return f"This file is not in UTF-8, so its encoding was guessed, giving '{sample}'. Save it as UTF-8."


def _as_wide(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding) or "\ufeff"
            except UnicodeDecodeError:
                raise PalaceError(
                    f"This {encoding.upper()} file is damaged or cut short. Save it again, in UTF-8."
                ) from None
    # With no mark, spaces and line ends still leave zero bytes, on the side that tells the byte order.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if even + odd > 1 and (even + odd) * 50 > len(sample):
        for encoding in ("utf-32-le", "utf-32-be", "utf-16-le" if odd > even else "utf-16-be"):
            with suppress(UnicodeDecodeError):
                return data.decode(encoding)
    return None


def _as_narrow(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    if b"\0" in data:
        raise PalaceError(_NOT_TEXT)
    text = _as_mixed(data) or _as_latin(data) or _as_guessed(data)
    if text is None:
        raise PalaceError("The encoding of this file is not recognised. Save it as UTF-8.")
    return text


def _as_mixed(data: bytes) -> str | None:
    """UTF-8 into which a few cp1252 characters were pasted."""
    text = data.decode(errors="surrogateescape")
    strays = len(data) - len(text.encode(errors="ignore"))
    sound = len(text) - len(text.encode("ascii", "ignore")) - strays
    if sound < strays or re.search("[\udc80-\udcff]{2}", text):
        return None
    return re.sub("[\udc80-\udcff]", lambda stray: _western_character(stray[0]), text)


def _western_character(stray: str) -> str:
    return stray.encode(errors="surrogateescape").decode("cp1252", "replace")


def _as_latin(data: bytes) -> str | None:
    from palace_tui.files.alphabets import rival_reading

    western, rival = _as_western(data), rival_reading(data[: _SAMPLE * 16])
    if rival and (rival.is_clear or western is None):
        with suppress(UnicodeDecodeError):
            return data.decode(rival.encoding)
    return western


def _as_western(data: bytes) -> str | None:
    """Tried before guessing, since guesses go wrong on a few accents in a short file."""
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None
    accented = len(text) - len(text.encode("ascii", "ignore"))
    odd = sum(not char.isascii() for found in re.findall(_NOT_WESTERN, text) for char in found)
    return None if odd * 6 > accented else text


def _as_guessed(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Only the words that are in doubt: English keys around them would outvote them.
    words = [word for word in data[: _SAMPLE * 16].split() if not word.isascii()]
    for sample in (b" ".join(words[:2000]), data):
        for guess in from_bytes(sample, cp_isolation=list(_COMMON)) if len(sample) > 16 else ():
            with suppress(UnicodeDecodeError):
                return data.decode(guess.encoding)
    return None


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    controls = len(re.findall("[\x00-\x06\x0e-\x19\x1c-\x1e]", sample))
    return sample.startswith(("%PDF-", "PK\x03\x04")) or controls > 2 + len(sample) // 20
