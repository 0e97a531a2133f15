"""The rows of an Excel or OpenDocument workbook."""

import io
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta

from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal
from game.cards.sheet_rows import Row
from game.cards.worker import Worker, WorkerDied, limit_memory

MAGIC_NUMBERS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how a zip file and an old Office file start
_TIME_LIMIT_SECONDS = 20
_MEMORY_LIMIT_BYTES = 300 << 20
_TOO_LARGE = "the workbook is too large once opened; copy just the cards into a new one"


def sheets(data: bytes) -> dict[str, list[Row]]:
    """Each visible sheet's rows. A worker reads them: one far-off cell can take gigabytes."""
    try:
        with closing(Worker()) as worker:
            return worker.call(_TIME_LIMIT_SECONDS, _sheets, data)
    except WorkerDied:
        raise Refusal(_TOO_LARGE) from None


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineError

    # openpyxl would import numpy if it could, whose threads alone can pass the memory limit.
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
    limit_memory(_MEMORY_LIMIT_BYTES)
    found: dict[str, list[Row]] = {}
    room = LARGEST_FILE
    try:
        for name, row in _rows(data):
            room -= sum(map(len, row.cells)) + len(row.cells)
            if room < 0:
                raise Refusal(_TOO_LARGE)
            found.setdefault(name, []).append(row)
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        if "limit" in str(error):  # calamine's own, on cells, which is far above ours
            raise Refusal(_TOO_LARGE) from None
        mend = "save it as CSV UTF-8 or plain text, with no password"
        raise Refusal(f"this is not a workbook that can be opened; {mend}") from None
    return found


def _rows(data: bytes) -> Iterator[tuple[str, Row]]:
    """The rows that have something in them, each with its sheet's name."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    visible = [
        book.get_sheet_by_name(about.name)
        for about in book.sheets_metadata
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    ]
    shown = _shown_cells(data)
    for sheet in visible:
        top, left = sheet.start or (0, 0)
        for row, values in enumerate(sheet.to_python(), top):
            cells = [
                shown.get((sheet.name, row, column)) or _as_typed(value)
                for column, value in enumerate(values, left)
            ]
            dates = (n for n, value in enumerate(values) if isinstance(value, date | timedelta))
            if "".join(cells).strip():
                yield sheet.name, Row(row + 1, cells, dates=tuple(dates))


def _shown_cells(data: bytes) -> dict[tuple[str, int, int], str]:
    from game.cards.cell_formats import shown_cells

    try:
        return shown_cells(data)
    except Exception:  # those libraries are fussier than calamine, and the cards matter more
        return {}


def _as_typed(value: object) -> str:
    if isinstance(value, time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
