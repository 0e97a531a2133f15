"""The workbook cells that show something other than their value: money, percentages and errors.

Calamine reads every kind of workbook but knows nothing of formats, so these cells are looked up
a second time.
"""

import io
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal, localcontext
from xml.etree import ElementTree

Place = tuple[str, int, int]  # a sheet's name, and a row and a column counted from 0
_Cells = Iterator[tuple[Place, str | None]]

# In a number format: "text", \c, [$£-809], [Red], the padding _c and *c, or the digits.
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|([#0][#0?,.]*)')
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:"
_TABLE, _OFFICE, _TEXT = (f"{_ODF}{name}:1.0}}" for name in ("table", "office", "text"))


def shown_cells(data: bytes) -> dict[Place, str]:
    """The text that is shown in each cell of money, a percentage or an error.

    For a damaged workbook it raises whatever the libraries do.
    """
    if not data.startswith(b"PK"):
        cells = _xls_cells(data)
    elif "content.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist():
        cells = _ods_cells(data)
    else:
        cells = _xlsx_cells(data)
    return {place: shown for place, shown in cells if shown}


def money_or_percentage(value: float, number_format: str) -> str | None:
    """The number as Excel shows it in this format, or None if the format is neither of those."""
    sections = number_format.split(";")  # for positive numbers, then for negative ones
    has_own_minus = value < 0 and len(sections) > 1
    section = sections[1] if has_own_minus else sections[0]
    number = abs(Decimal(f"{value:.15g}"))
    if "%" in _FORMAT_PART.sub("", section):
        number *= 100

    def written(part: re.Match[str]) -> str:
        *literals, digits = part.groups("")
        return _in_digits(number, digits) if digits else "".join(literals)

    shown = _FORMAT_PART.sub(written, section).strip()
    names_currency = re.search(r"\[\$[^-\]]", section)  # perhaps in letters, as CHF is
    if not (names_currency or any(c == "%" or unicodedata.category(c) == "Sc" for c in shown)):
        return None
    return f"-{shown}" if value < 0 and not has_own_minus else shown


def _in_digits(number: Decimal, digits: str) -> str:
    """A number in a format like `#,##0.00`, where a # after the point shows only if needed."""
    whole, _, decimals = digits.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        needed = f"{number:.{len(decimals)}f}".partition(".")[2].rstrip("0")
        places = max(len(needed), decimals.count("0"))
        return f"{number:{',' if ',' in whole else ''}.{places}f}"


def _xlsx_cells(data: bytes) -> _Cells:
    import openpyxl

    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # a file can misstate its size
        for row, cells in enumerate(sheet.iter_rows()):
            for column, cell in enumerate(cells):
                place = sheet.title, row, column
                if cell.data_type == "e":
                    yield place, str(cell.value)
                elif cell.data_type == "n" and isinstance(cell.value, int | float):
                    yield place, money_or_percentage(cell.value, cell.number_format)


def _xls_cells(data: bytes) -> _Cells:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    for sheet in book.sheets():
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                place = sheet.name, row, column
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    yield place, xlrd.error_text_from_code.get(int(cell.value))
                elif cell.ctype == xlrd.XL_CELL_NUMBER:
                    style = book.xf_list[sheet.cell_xf_index(row, column)]
                    number_format = book.format_map[style.format_key].format_str or ""
                    yield place, money_or_percentage(float(cell.value), number_format)


def _ods_cells(data: bytes) -> _Cells:
    """An OpenDocument file's formatted cells. It stores what each shows beside its value."""
    content = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("content.xml"))
    for sheet in content.iter(f"{_TABLE}table"):
        name = sheet.get(f"{_TABLE}name", "")
        for rows, row in _runs(list(sheet.iter(f"{_TABLE}table-row")), "rows"):
            for columns, cell in _runs(list(row), "columns"):
                is_error = cell.get(f"{_OFFICE}string-value") == ""  # as LibreOffice saves one
                if is_error or cell.get(f"{_OFFICE}value-type") in ("currency", "percentage"):
                    shown = "".join(
                        text for p in cell.findall(f"{_TEXT}p") for text in p.itertext()
                    )
                    yield from (((name, r, c), shown) for r in rows for c in columns)


def _runs(
    elements: list[ElementTree.Element], of: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    """Each row or cell with the places that it fills, since equal neighbours are stored once."""
    start = 0
    for element in elements:
        end = start + int(element.get(f"{_TABLE}number-{of}-repeated", 1))
        yield range(start, end), element
        start = end
