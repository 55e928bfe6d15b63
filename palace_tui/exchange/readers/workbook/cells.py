"""Read the cells of an xlsx file, as its sheets show them.

The XML is read here because no library gives all that is needed in one pass. python-calamine drops number
formats, bold type and formulas. openpyxl gives a formula or its result but not both, and takes twice as long
for each pass.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from string import ascii_uppercase, digits
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

from palace_tui.exchange.readers.source import composed
from palace_tui.exchange.readers.superscripts import subscript, superscript
from palace_tui.exchange.readers.workbook.number_formats import Calendar, shown_number
from palace_tui.model.text import clean

_ESCAPED_CHARACTER = re.compile("_x([0-9A-F]{4})_")
_LONGEST_NUMBER_FORMAT = 255
_LONGEST_COLUMN_NAME = len("XFD")
_OFF_THE_LINE = {"superscript": superscript, "subscript": subscript}


class Sheet(NamedTuple):
    name: str
    is_hidden: bool
    member: str
    """The file in the archive that holds its cells."""


class _Style(NamedTuple):
    format_id: int = 0
    custom_format: str = ""
    is_bold: bool = False


class Cell(NamedTuple):
    column: int
    text: str
    is_bold: bool
    formula: str = ""
    lacks_result: bool = False
    """Whether `text` is the formula, because the file holds no result for it."""


class Merge(NamedTuple):
    """Cells that are merged into one. Only the one at the top left holds the text."""

    left: int
    right: int
    top: int
    bottom: int


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        root = self._parse("xl/workbook.xml")
        self._namespace = root.tag.removesuffix("workbook")
        self._value_tag, self._formula_tag = f"{self._namespace}v", f"{self._namespace}f"
        self._text_tag = f"{self._namespace}t"
        self._calendar = _calendar(root)
        relations = self._parse("xl/_rels/workbook.xml.rels")
        targets = {each.get("Id"): each.get("Target", "") for each in relations}
        self.merges: defaultdict[Sheet, list[Merge]] = defaultdict(list)
        """They follow the rows in the file, so a sheet's are known once its rows have been read."""
        self.sheets = []
        for sheet in root.iterfind("{*}sheets/{*}sheet"):
            relation_id = next(value for name, value in sheet.items() if name.endswith("}id"))
            member = posixpath.join("/xl", targets[relation_id]).removeprefix("/")
            is_hidden = sheet.get("state", "visible") != "visible"
            self.sheets.append(Sheet(composed(clean(sheet.get("name", ""))), is_hidden, member))

    def filled_rows(self, sheet: Sheet) -> Iterator[tuple[int, list[Cell]]]:
        """Yield the number of each row that holds anything, with those of its cells that do."""
        line = 0
        for row in self._stream(sheet.member, "row", "mergeCell"):
            if cell_range := row.get("ref"):
                self.merges[sheet].append(_merge(cell_range))
                continue
            # A row or a cell that does not give its position follows the one before.
            line = int(row.get("r", line + 1))
            column = -1
            cells = []
            for element in row:
                reference = element.get("r")
                column = _column_index(reference) if reference else column + 1
                if len(element) > 0 and (cell := self._cell(element, column)).text.strip():
                    cells.append(cell)
            if cells:
                yield line, cells

    def _cell(self, element: Element, column: int) -> Cell:
        # In the XML, `s` is a cell's style, `t` its type, `v` its value and `f` its formula.
        style = self._styles.get(element.get("s", "0")) or _Style()
        kind = element.get("t", "n")
        value, formula = element.findtext(self._value_tag), element.findtext(self._formula_tag, "")
        if kind == "inlineStr":
            text = "".join(map(self._string, element))
        elif not value:
            result_is_empty_text = kind == "str"
            if formula and not result_is_empty_text:
                return Cell(column, f"={clean(formula)}", style.is_bold, formula, lacks_result=True)
            text = ""
        elif kind == "s":  # an index into the strings that all sheets share
            text = self._shared_strings[int(value)]
        elif kind == "b":
            text = "TRUE" if value == "1" else "FALSE"
        elif kind == "n":
            text = shown_number(value, style.format_id, style.custom_format, self._calendar)
        else:
            text = value
        return Cell(column, composed(clean(text)), style.is_bold, formula)

    def _string(self, element: Element) -> str:
        """Join the runs of a string, leaving out the guide to pronunciation that Japanese text may have."""
        runs = []
        for child in element:
            if child.tag == self._text_tag:
                runs.append(child.text or "")
            elif not child.tag.endswith("}rPh"):
                runs.append(_run_text(child))
        return _ESCAPED_CHARACTER.sub(_unescaped, "".join(runs))

    @cached_property
    def _shared_strings(self) -> list[str]:
        names = self._archive.namelist()
        member = next((name for name in names if name.lower() == "xl/sharedstrings.xml"), "")
        return [self._string(element) for element in self._stream(member, "si")]

    @cached_property
    def _styles(self) -> dict[str, _Style]:
        """The styles, by the number that a cell gives in its `s` attribute."""
        if "xl/styles.xml" not in self._archive.namelist():
            return {}
        root = self._parse("xl/styles.xml")
        custom_formats = {
            each.get("numFmtId"): each.get("formatCode", "")[:_LONGEST_NUMBER_FORMAT]
            for each in root.iterfind("{*}numFmts/*")
        }
        bold_fonts = {str(index) for index, font in enumerate(root.iterfind("{*}fonts/*")) if _is_bold(font)}
        return {
            str(index): _Style(
                format_id=int(style.get("numFmtId", 0)),
                custom_format=custom_formats.get(style.get("numFmtId"), ""),
                is_bold=style.get("fontId") in bold_fonts,
            )
            for index, style in enumerate(root.iterfind("{*}cellXfs/*"))
        }

    def _parse(self, member: str) -> Element:
        with self._archive.open(member) as file:
            return parse(file).getroot()

    def _stream(self, member: str, *names: str) -> Iterator[Element]:
        """Yield the elements of those names from a large file, without holding the whole of it in memory."""
        tags = {self._namespace + name for name in names}
        with self._archive.open(member) as file:
            for _, element in iterparse(file):
                if element.tag in tags:
                    yield element
                    element.clear()


def _calendar(workbook: Element) -> Calendar:
    if any(each.get("date1904") in ("1", "true") for each in workbook):
        return Calendar.FROM_1904
    if any(each.get("appName") == "Calc" for each in workbook):
        return Calendar.LIBREOFFICE
    return Calendar.EXCEL


def _column_index(reference: str) -> int:
    """Return the index of a cell's column: 1 for "B7"."""
    return _index_of_letters(reference.rstrip(digits)[:_LONGEST_COLUMN_NAME])


@cache
def _index_of_letters(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number - 1


def _is_bold(font: Element) -> bool:
    return any(bold.get("val") not in ("0", "false") for bold in font.iterfind("{*}b"))


def _merge(cell_range: str) -> Merge:
    first, _, last = cell_range.partition(":")
    corners = first, last or first
    top, bottom = (int(corner.lstrip(ascii_uppercase)) for corner in corners)
    left, right = map(_column_index, corners)
    return Merge(left, right, top, bottom)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16))


def _run_text(run: Element) -> str:
    """Return the text of one stretch of a string, which may be raised or lowered."""
    text = run.findtext("{*}t", "")
    position = run.find("{*}rPr/{*}vertAlign")
    if position is None or position.get("val") not in _OFF_THE_LINE:
        return text
    return _OFF_THE_LINE[position.attrib["val"]](text)
