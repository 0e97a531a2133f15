"""DoubleTake cards as a PDF, six to a page, to cut out."""

import io
import math
from collections.abc import Sequence
from functools import cache

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.cards.kinds import DoubleTakeCard, Phrase
from game.files import ASSETS

_PAPERS = {"a4": A4, "letter": LETTER}
_ACROSS, _DOWN = 2, 3
# One size suits both papers, so that cards printed anywhere shuffle together.
_WIDTH, _HEIGHT = 92 * mm, 84 * mm
_MARGIN = 4 * mm  # room for wobbly scissors
_INSIDE_WIDTH = _WIDTH - 2 * _MARGIN
_HEADING_HEIGHT, _CATEGORY_HEIGHT, _HALF_HEIGHT, _ANSWER_HEIGHT = (
    10 * mm,
    8 * mm,
    6.2 * mm,
    3.6 * mm,
)
_BLACK, _GREY, _WHITE = 0.0, 0.3, 1.0


def cards_pdf(cards: Sequence[DoubleTakeCard], paper: str) -> bytes:
    """The cards as a PDF file, for "a4" or "letter" paper."""
    pdf = io.BytesIO()
    width, height = _PAPERS[paper]
    # Starting with our font keeps an unembedded Helvetica out. The stubs take it for a number.
    canvas = Canvas(pdf, (width, height), initialFontName=_body_font().fontName)  # type: ignore[arg-type]
    canvas.setTitle("DoubleTake cards")
    canvas.setAuthor("Telly Night")
    canvas.setViewerPreference("PrintScaling", "None")
    for first in range(0, len(cards), _ACROSS * _DOWN):
        page = cards[first : first + _ACROSS * _DOWN]
        canvas.translate((width - _ACROSS * _WIDTH) / 2, (height + _DOWN * _HEIGHT) / 2)
        _cut_marks(canvas, math.ceil(len(page) / _ACROSS))
        for place, card in enumerate(page):
            row, column = divmod(place, _ACROSS)
            canvas.saveState()
            canvas.translate(column * _WIDTH + _MARGIN, -row * _HEIGHT - _MARGIN)
            _card(canvas, card)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return pdf.getvalue()


def missing_letters(cards: Sequence[DoubleTakeCard]) -> str:
    """The characters on these cards that the font cannot draw."""
    used: set[str] = set()
    for card in cards:
        used.update(card.deck, card.category, *(p.black + p.white + p.answer for p in card.phrases))
    return "".join(sorted(letter for letter in used if not _can_draw(_body_font(), letter)))


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, str(ASSETS / "fonts" / f"{name}.ttf"))
    registerFont(font)
    return font


def _body_font() -> TTFont:
    return _font("Inter-Bold")


def _heading_font(text: str) -> TTFont:
    return _font("Bungee") if _can_draw(_font("Bungee"), text) else _body_font()


def _can_draw(font: TTFont, text: str) -> bool:
    return all(ord(letter) in font.face.charToGlyph for letter in text)


def _cut_marks(canvas: Canvas, rows: int) -> None:
    """Marks in the margins for a guillotine, joined by faint lines for scissors."""
    right = _ACROSS * _WIDTH
    bottom = -rows * _HEIGHT
    mark = 5 * mm
    xs = [column * _WIDTH for column in range(_ACROSS + 1)]
    ys = [-row * _HEIGHT for row in range(rows + 1)]
    canvas.setLineWidth(0.5)
    for x in xs:
        canvas.lines([(x, 1 * mm, x, mark), (x, bottom - 1 * mm, x, bottom - mark)])
    for y in ys:
        canvas.lines([(-1 * mm, y, -mark, y), (right + 1 * mm, y, right + mark, y)])
    canvas.saveState()
    canvas.setStrokeGray(0.7)
    canvas.setDash(2, 3)
    canvas.grid(xs, ys)
    canvas.restoreState()


def _card(canvas: Canvas, card: DoubleTakeCard) -> None:
    """Draw one card downwards from the origin, which is its top left corner."""
    number = str(card.number)
    corner = _heading_font(number).stringWidth(number, 26)
    _title(canvas, card.deck, _INSIDE_WIDTH - corner - 3 * mm)
    _write(
        canvas,
        number,
        _heading_font(number),
        26,
        _INSIDE_WIDTH - corner / 2,
        -_HEADING_HEIGHT / 2,
        corner,
    )
    canvas.line(0, -_HEADING_HEIGHT, _INSIDE_WIDTH, -_HEADING_HEIGHT)
    _write(
        canvas,
        card.category,
        _body_font(),
        13,
        _INSIDE_WIDTH / 2,
        -_HEADING_HEIGHT - _CATEGORY_HEIGHT / 2,
        _INSIDE_WIDTH,
    )
    for place, phrase in enumerate(card.phrases):
        _phrase(
            canvas,
            phrase,
            -_HEADING_HEIGHT - _CATEGORY_HEIGHT - place * (_HALF_HEIGHT + _ANSWER_HEIGHT),
        )


def _title(canvas: Canvas, title: str, room: float) -> None:
    font = _heading_font(title)
    lines = [title]
    size = 17.0
    spaces = [index for index, letter in enumerate(title) if letter == " "]
    if spaces and font.stringWidth(title, 11) > room:
        middle = min(spaces, key=lambda index: abs(index - len(title) / 2))
        lines = [title[:middle], title[middle + 1 :]]
        size = 11.0
    widest = max(font.stringWidth(line, size) for line in lines)
    if widest > room:
        size *= room / widest
    for place, line in enumerate(lines):
        y = -_HEADING_HEIGHT / 2 + ((len(lines) - 1) / 2 - place) * size * 1.15
        _write(canvas, line, font, size, font.stringWidth(line, size) / 2, y, room)


def _phrase(canvas: Canvas, phrase: Phrase, top: float) -> None:
    half = _INSIDE_WIDTH / 2
    y = top - _HALF_HEIGHT / 2
    canvas.setFillGray(_BLACK)
    canvas.rect(0, top - _HALF_HEIGHT, half, _HALF_HEIGHT, fill=True)
    canvas.rect(half, top - _HALF_HEIGHT, half, _HALF_HEIGHT)
    _write(canvas, phrase.black, _body_font(), 12.5, half / 2, y, half - 2 * mm, _WHITE)
    _write(canvas, phrase.white, _body_font(), 12.5, half * 1.5, y, half - 2 * mm)
    _write(
        canvas,
        phrase.answer,
        _body_font(),
        7,
        half,
        top - _HALF_HEIGHT - 1.6 * mm,
        _INSIDE_WIDTH,
        _GREY,
    )


def _write(
    canvas: Canvas,
    text: str,
    font: TTFont,
    size: float,
    x: float,
    y: float,
    room: float,
    grey: float = _BLACK,
) -> None:
    """One line centred on (x, y), made smaller if it is wider than its room."""
    if (width := font.stringWidth(text, size)) > room:
        size *= room / width
    canvas.setFont(font.fontName, size)
    canvas.setFillGray(grey)
    canvas.drawCentredString(x, y - size * 0.35, text)
