"""The rows of an Excel or OpenDocument workbook."""

import io
from contextlib import closing
from datetime import date, time, timedelta

from game.cards.apart import Apart, Died, limit_memory
from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal
from game.cards.sheet_rows import Row

MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MOST_SECONDS, _MOST_MEMORY = 20, 300 << 20
_TOO_LARGE = "the workbook is too large once opened; copy just the cards into a new one"


def sheets(data: bytes) -> dict[str, list[Row]]:
    """Read in another process: for one far-off cell, calamine can ask for gigabytes."""
    try:
        with closing(Apart()) as apart:
            return apart.call(_MOST_SECONDS, _sheets, data)
    except Died:
        raise Refusal(_TOO_LARGE) from None


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    limit_memory(_MOST_MEMORY)
    found: dict[str, list[Row]] = {}
    room = LARGEST_FILE
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                continue
            sheet = book.get_sheet_by_name(about.name)
            for line, values in enumerate(sheet.to_python(), (sheet.start or (0,))[0] + 1):
                if size := len("".join(cells := [_as_typed(value) for value in values]).strip()):
                    if (room := room - size - len(cells)) < 0:
                        raise Refusal(_TOO_LARGE)
                    retyped = tuple(n for n, value in enumerate(values) if _is_retyped(value))
                    found.setdefault(about.name, []).append(Row(line, cells, retyped=retyped))
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        if "limit" in str(error):  # its own, on cells, which is far above ours
            raise Refusal(_TOO_LARGE) from None
        mend = "save it as CSV UTF-8 or plain text, with no password"
        raise Refusal(f"this is not a workbook that can be opened; {mend}") from None
    return found


def _as_typed(value: object) -> str:
    if isinstance(value, time) and not value.second:
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _is_retyped(value: object) -> bool:
    """Whether it may have been typed otherwise: as 1-2, say, 25:30 or 50%."""
    return isinstance(value, date | timedelta) or (isinstance(value, float) and 0 < value < 1)
