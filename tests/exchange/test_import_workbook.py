"""Excel workbooks import as their sheets show them."""

from datetime import date, time
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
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
        ("2", "9:00:00"),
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


MOON = 25404  # 20 July 1969
BASTILLE = -40345  # 14 July 1789, as Google Sheets and LibreOffice store it
SHOWN = [
    (1200, '"$"#,##0.00', "$1,200.00"),
    (-3.5, "#,##0.00_);(#,##0.00)", "(3.50)"),
    (1200, r"#,##0.00\ [$€-1]", "1,200.00 €"),
    (9.8, '0.0" m/s"', "9.8 m/s"),
    (42, r"0\ \k\m", "42 km"),
    (5, 'General" days"', "5 days"),
    (3.1, "0.00", "3.10"),
    (2.675, "0.00", "2.68"),
    (0.12345, "0.0%", "12.3%"),
    (1.75, "# ?/?", "1 3/4"),
    (299792458, "#,##0", "299,792,458"),
    (5551234, "000-0000", "555-1234"),
    (6.022e23, "0.000E+00", "6.022E+23"),
    (1.5, "[h]:mm", "36:00"),
    (9.58 / 86400, "ss.00", "09.58"),
    (225.5 / 86400, "mmss.0", "03:45.5"),  # openpyxl's spelling of a built-in format
    (0.5, "h:mm AM/PM", "12:00 PM"),
    (-1.5, "[h]:mm", "-36:00"),
    (1200, "[$-10409]#,##0", "1,200"),
    (7, "0.0 kg", "7.0 kg"),
    (BASTILLE, "dddd d mmmm yyyy", "Tuesday 14 July 1789"),
    (BASTILLE + 0.5, "d/m/yy hh:mm", "14/7/89 12:00"),
    (BASTILLE, "yyyy", "1789"),
    (MOON, "yyyy", "1969"),
    (MOON, "dd.mm.yy", "20.07.69"),
    (MOON, "d. mmm", "20. Jul"),
    (MOON, r"[$-409]mmmm\ d\,\ yyyy;@", "July 20, 1969"),
    (MOON, 'yyyy"年"m"月"d"日"', "1969年7月20日"),
    # The sheet shows these by the reader's country, in another language or calendar, or not at all.
    (MOON, "mm-dd-yy", "1969-07-20"),
    (MOON, "[$-40C]d mmmm yyyy", "1969-07-20"),
    (MOON, '[$-411]ggge"年"m"月"d"日"', "1969-07-20"),
    (-1e6, "yyyy-mm-dd", "-1000000"),
    (1e300, "yyyy-mm-dd", "1E+300"),
    (7, ";;;", "7"),
]


def test_a_number_follows_its_format(imported):
    book = Workbook()
    book.active.append(["Object", "Concept"])
    for row, (value, number_format, _) in enumerate(SHOWN, 2):
        book.active.append([f"Place {row}", value])
        book.active.cell(row, 2).number_format = number_format
    made, _ = imported(book)
    assert [station.concept for station in made.stations] == [shown for *_, shown in SHOWN]


def test_raised_and_lowered_text_stays_so(imported):
    up, down = (InlineFont(vertAlign=position) for position in ("superscript", "subscript"))
    book = Workbook()
    book.active.append(["Object", "Concept"])
    runs = [("10", up, "-8"), ("CO", down, "2"), ("x", up, "n+1"), ("V", down, "max"), ("1", up, "st")]
    for base, font, text in runs:
        book.active.append([f"Place {base}", CellRichText(base, TextBlock(font, text))])
    made, _ = imported(book)
    assert [station.concept for station in made.stations] == ["10⁻⁸", "CO₂", "x^(n+1)", "V_max", "1st"]


def test_any_merged_cell_holds_for_its_rows_but_makes_none(imported):
    book = Workbook()
    for row in (["Object", "Concept"], ["Door", "Mercury"], [None, "Venus"], ["Mat", "Earth"], ["Peg"]):
        book.active.append(row)
    book.active.append(["Rug", "Mars"])
    for cells in ("A2:A3", "B4:B5", "A6:A7", "B6:C7"):
        book.active.merge_cells(cells)
    made, _ = imported(book)
    pairs = [f"{each.object}={each.concept}" for each in made.stations]
    assert pairs == ["Door=Mercury", "Door=Venus", "Mat=Earth", "Peg=Earth", "Rug=Mars"]


def test_a_merged_room_cell_holds_for_all_its_rows(imported):
    book = Workbook()
    for row in (["Room", "Object"], ["Hall", "Door"], [None, "Mat"], ["Den", "Sofa"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    made, _ = imported(book)
    assert [station.room for station in made.stations] == ["hall", "hall", "den"]


def sheet_of(*rows, merged=()):
    book = Workbook()
    for row in rows:
        book.active.append(row.split("|"))
    for cells in merged:
        book.active.merge_cells(cells)
    return book


def test_a_row_merged_across_the_table_names_a_room(imported):
    rows = "Word|Meaning", "Week 1", "aqua|water", "mare|sea", "Week 2", "sol|sun", "Made by Ann"
    made, preview = imported(sheet_of(*rows, merged=["A2:B2", "A5:B5", "A7:B7"]))
    assert [(room.name, len(room.numbers)) for room in made.rooms] == [("Week 1", 2), ("Week 2", 1)]
    assert 'keeps them): row 7 "Made by Ann"' in preview


def test_a_sheet_of_instructions_is_no_room(imported):
    book = sheet_of("Word|Meaning", "aqua|water")
    book.create_sheet("Read me", 0).append(["Fill in the next sheet."])
    made, preview = imported(book)
    assert (len(made.stations), 'keeps them): "Read me"' in preview) == (1, True)


def test_a_header_may_take_two_rows(imported):
    rows = "Word|Meaning", "|English|German", "aqua|water|Wasser", "sol|sun|Sonne"
    made, preview = imported(sheet_of(*rows, merged=["A1:A2", "B1:C1"]))
    assert [each[3:5] for each in made.stations] == [("aqua", "water"), ("sol", "sun")]
    assert "Meaning German" in preview


def test_a_total_a_comment_and_a_failed_formula_are_named(imported):
    book = sheet_of("Word|Meaning", "aqua|water", "sol|#N/A", "Total|=COUNTA(B2:B3)")
    book.active["B2"].comment = Comment("As in aquarium", "Ann")
    made, preview = imported(book)
    assert len(made.stations) == 2
    for said in ("Totals (", "over the cells: comments", "See #N/A in row 3"):
        assert said in preview


@pytest.mark.parametrize(
    ("number", "shown"), [(-304318, "14 Oct 1066"), (-146027, "29 Feb 1500"), (2, "1 Jan 1900")]
)
def test_libreoffice_has_its_own_early_dates(number, shown, palace, tmp_path):
    book = sheet_of("Then")
    book.active.cell(1, 2, number).number_format = "d mmm yyyy"
    book.save(tmp_path / "a.xlsx")
    with ZipFile(tmp_path / "a.xlsx") as made, ZipFile(tmp_path / "b.xlsx", "w") as signed:
        for name in made.namelist():
            signed.writestr(
                name, made.read(name).replace(b"<sheets>", b'<fileVersion appName="Calc"/><sheets>')
            )
    assert shown in palace("import", tmp_path / "b.xlsx").out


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
