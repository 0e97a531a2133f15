"""From a file on disk to its text, in whichever encoding it was saved."""

import re
import stat
from pathlib import Path

from game.cards.deck import LARGEST_FILE
from game.cards.drafts import Refusal, Report
from game.cards.text import quoted
from game.files import SHIPPED_DECKS

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OLDER = {"mac-roman": "Mac Roman", **{f"cp{n}": f"Windows-{n}" for n in range(1250, 1255)}}
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ODD_SPACE = re.compile(r"[\v\f\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
_FENCE = re.compile(r"^ *+```\w*+ *+$", re.MULTILINE)


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(mode := path.stat().st_mode):  # opening a pipe would wait for ever
            what = "a folder" if stat.S_ISDIR(mode) else "not an ordinary file"
            raise Refusal(f"this is {what}; name a deck's own file")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (FileNotFoundError, ValueError):
        raise Refusal("there is no such file; check its name and folder") from None
    except OSError as error:
        mend = "check its permissions or its link, and close any program that has it open"
        raise Refusal(f"the file cannot be opened ({error.strerror}); {mend}") from None
    if len(data) > LARGEST_FILE:
        raise Refusal(f"the file is larger than {LARGEST_FILE >> 20} MB; split it into several")
    return data


def as_text(data: bytes, report: Report) -> str:
    """The text, with \\n for line ends and plain spaces."""
    encoding = "utf-8" if report.path.parent == SHIPPED_DECKS else _encoding_of(data)
    text = data.decode(encoding, errors="replace").rstrip("\x1a")  # old DOS programs end a file so
    start = text[:4096]
    if len(_CONTROL.findall(start)) > min(max(4, len(start) // 20), len(start) // 4):
        raise Refusal("this is a binary file, not text; save the deck as CSV or plain text")
    if re.match(r"(?i)\s*+(?:\{\\rtf|<(?:!doctype|html|table|\?xml))", start):
        raise Refusal("this is rich text or a web page; save it as plain text or CSV")
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    if encoding in _OLDER:
        _warn_of_a_guess(data, encoding, report)
    # A stray control character spoils only its own card, whose check finds this mark.
    text = _ODD_SPACE.sub(" ", _CONTROL.sub("\ufffd", text))
    text = text.replace("\ufeff", "").replace("\u200b", "")
    if text.lstrip().startswith("```"):  # pasted from a chat or a web page
        text = _FENCE.sub("", text)
    if not text.strip():
        raise Refusal("the file is empty; add some cards, or delete it")
    return text


def _warn_of_a_guess(data: bytes, encoding: str, report: Report) -> None:
    """Name the first word that is not UTF-8, since one damaged letter is enough to cause this."""
    for number, line in enumerate(data.splitlines(), 1):
        for word in line.split():
            if "\ufffd" in word.decode(errors="replace"):
                report.has_extras = True  # saving would make a wrong guess lasting
                sample = quoted(word.decode(encoding, errors="replace"))
                report.warn(
                    number,
                    f"{sample} is damaged or not Unicode, so the whole file is read as "
                    f"{_OLDER[encoding]}; if any letters look wrong, retype it and save as UTF-8",
                )
                return


def _encoding_of(data: bytes) -> str:
    import chardet  # it takes over 25 MB, so it is loaded only for a deck that is not ours

    among = (*_UNICODE, *_OLDER)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False
    )
    return found["encoding"] or "utf-8"  # it names none for what looks binary
