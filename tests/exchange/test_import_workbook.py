"""Excel workbooks import as their sheets show them."""

from datetime import date, time
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from palace_tui.course.load import load_palace


@pytest.fixture
def imported(palace, tmp_path):
    def run(book):
        book.save(tmp_path / "book.xlsx")
        result = palace("import", tmp_path / "book.xlsx", "--out", tmp_path / "a.yaml", "--yes")
        return load_palace(tmp_path / "a.yaml"), result.out

    return run


def test_cells_read_as_the_sheet_shows_them(imported):
    book = Workbook()
    rows = [
        ["Dates"],
        [],
        ["Peg", "Fact"],
        [7, date(1969, 7, 20)],
        [2.0, time(9)],
        [0.1 + 0.2, 0.5],
        [True, "=1+1"],
    ]
    for row in rows:
        book.active.append(row)
    book.active["A4"].number_format, book.active["B6"].number_format = "000", "0%"
    made, preview = imported(book)
    assert made.title == "Dates"
    assert [each[3:5] for each in made.stations] == [
        ("007", "1969-07-20"),
        ("2", "09:00"),
        ("0.3", "50%"),
        ("TRUE", "=1+1"),
    ]
    assert "Formulas with no saved result" in preview


@pytest.mark.parametrize(("epoch", "shown"), [(WINDOWS_EPOCH, "1965-07-19"), (MAC_EPOCH, "1969-07-20")])
def test_a_date_is_counted_from_the_workbooks_own_epoch(epoch, shown, imported):
    book = Workbook()
    book.epoch = epoch
    book.active.append(["Moon landing", 23942])  # The days from 1 January 1904 to 20 July 1969.
    book.active["B1"].number_format = "yyyy-mm-dd"
    made, _ = imported(book)
    assert made.stations[0].concept == shown


def test_a_merged_room_cell_holds_for_all_its_rows(imported):
    book = Workbook()
    for row in (["Room", "Object"], ["Hall", "Door"], [None, "Mat"], ["Den", "Sofa"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    made, _ = imported(book)
    assert [station.room for station in made.stations] == ["hall", "hall", "den"]


def test_shared_strings_and_saved_results_as_excel_writes_them(palace, tmp_path):
    ns = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    parts = {
        "workbook.xml": f'<workbook {ns} xmlns:r="r"><sheets><sheet name="A" r:id="1"/></sheets></workbook>',
        "_rels/workbook.xml.rels": '<Relationships><Relationship Id="1" Target="a.xml"/></Relationships>',
        "sharedStrings.xml": f"<sst {ns}><si><r><t>Do</t></r><r><t>or</t></r><rPh><t>x</t></rPh></si></sst>",
        "a.xml": f'<worksheet {ns}><row><c t="s"><v>0</v></c><c><f>1+1</f><v>2.0</v></c></row></worksheet>',
    }
    with ZipFile(tmp_path / "a.xlsx", "w") as archive:
        for name, text in parts.items():
            archive.writestr(f"xl/{name}", text)
    palace("import", tmp_path / "a.xlsx", "--out", tmp_path / "a.yaml", "--yes")
    assert [each[3:5] for each in load_palace(tmp_path / "a.yaml").stations] == [("Door", "2")]


def test_sheets_are_rooms_and_a_bold_row_is_a_header(imported):
    book = Workbook()
    for name, row in (("Hall", ["Door", "Mars"]), ("Old", ["Bin", "Pluto"]), ("Den", ["Sofa", "Earth"])):
        sheet = book.create_sheet(name)
        sheet.append(["Sted", "Planet"])
        sheet.append(row)
        sheet["A1"].font = sheet["B1"].font = Font(bold=True)
    book["Old"].sheet_state = "hidden"
    made, preview = imported(book)
    assert [each[2:5] for each in made.stations] == [("hall", "Door", "Mars"), ("den", "Sofa", "Earth")]
    assert 'Hidden sheets: "Old"' in preview
