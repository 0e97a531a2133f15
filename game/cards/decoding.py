"""From a file on disk to its text, in whichever encoding it was saved."""

import codecs
import re
import stat
from pathlib import Path

from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ODD_SPACE = re.compile(r"[\v\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_FENCE = re.compile(r"^ *+```\w*+ *+$", re.MULTILINE)
# How Greek, Cyrillic, Central European, Mac and DOS text comes out when read as Windows-1252.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|[a-z][À-ÖØ-ÞŠŽŒŸ‚ƒˆ]|[a-z][„†‡³¹¿][a-z]|\ufffd")


def read_text(path: Path) -> str:
    """The file's text, with \\n for line ends and plain spaces. Raises Refusal."""
    data = _read_bytes(path)
    if data.startswith(_OFFICE_FILES):
        raise Refusal("this is a workbook or another binary file; save it as CSV UTF-8")
    if data.startswith(b"{\\rtf"):
        raise Refusal("this is rich text; save it as plain text")
    text = _decode(data).rstrip("\x1a")  # old DOS programs end a file so
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # A stray control character spoils only its own card, whose check finds this mark.
    text = _ODD_SPACE.sub(" ", _CONTROL.sub("\ufffd", text))
    text = text.replace("\ufeff", "").replace("\u200b", "")
    if text.lstrip().startswith("```"):  # pasted from a chat or a web page
        text = _FENCE.sub("", text)
    if not text.strip():
        raise Refusal("the file is empty; add some cards, or delete it")
    return text


def _read_bytes(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Refusal("this is a folder; name a deck file inside it")
        if not stat.S_ISREG(mode):  # opening a pipe would wait for ever
            raise Refusal("this is not an ordinary file; save the deck as one")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        raise Refusal("there is no such file; check its name and folder") from None
    except OSError as error:
        raise Refusal(
            f"the file cannot be opened ({error.strerror}); "
            "check its permissions, and close any program that has it open"
        ) from None
    if len(data) > LARGEST_FILE:
        raise Refusal(f"the file is larger than {LARGEST_FILE >> 20} MB; split it into several")
    return data


def _decode(data: bytes) -> str:
    encoding = _unmarked_utf16(data)
    for mark, name in _MARKS:
        if data.startswith(mark):
            data, encoding = data[len(mark) :], name
            break
    text = data.decode(encoding or "utf-8", errors="replace")
    start = text[:4096]
    if len(_CONTROL.findall(start)) > min(max(4, len(start) // 20), len(start) // 4):
        raise Refusal("this is a binary file, not text; save the deck as YAML, CSV or TSV")
    if encoding or "\ufffd" not in text:
        return text
    # UTF-8 with a few damaged letters stays UTF-8, or all its good letters would be garbled.
    whole = data.decode(errors="ignore")
    if len(whole) - len(whole.encode("ascii", errors="ignore")) >= text.count("\ufffd"):
        return text
    text = data.decode("cp1252", errors="replace")
    if found := _NOT_WESTERN.search(text):
        raise Refusal(
            "the file's encoding is not UTF-8, UTF-16 or Windows-1252, so its letters would come "
            "out wrong; save it as UTF-8",
            line=len(data[: found.end()].splitlines()),
        )
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """Keys and headers are ASCII, so in UTF-16 many of every second byte are zero."""
    start = data[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 10 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
