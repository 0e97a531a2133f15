"""Finding the deck and its cards in a YAML file."""

from game.cards.drafts import CardDraft, DeckDraft, Refusal, Report, Typed, TypedHalves
from game.cards.kinds import SIDES, Kind
from game.cards.names import TEXT_NAMES, bare, is_note, kind_named, misspelling_of
from game.cards.text import BadCard, quoted, split_answers
from game.cards.yaml_salvage import NO_CARDS_LINE, parse_deck
from game.cards.yaml_tree import Mapping, Node, Scalar, Sequence

_DECK_KEYS = ("title", "kind", "rating", "cards")
_SENTENCE_KEYS = ("text", "side", "answers")
_DOUBLETAKE_KEYS = ("category", "phrases")
_PHRASE_KEYS = ("black", "white", "answer")
_KINDS = "blanks, super-match or doubletake"
_NOTHING = ("", "~", "null", "Null", "NULL")


def yaml_draft(text: str, report: Report) -> DeckDraft:
    root = parse_deck(text, report)
    if root is None:
        raise Refusal("the file is empty but for comments; add `kind:` and `cards:`")
    if isinstance(root, Scalar):
        mend = "if it is one card a line, rename it to end in .txt"
        raise Refusal(f"this is not a deck in YAML; {mend}", root.line)
    fields = _fields(root, _DECK_KEYS, report) if isinstance(root, Mapping) else {"cards": root}
    listed = fields.get("cards")
    if listed is None:
        raise Refusal(NO_CARDS_LINE, root.line)
    if not isinstance(listed, Sequence) and not _is_nothing(listed):
        raise Refusal("the cards are not a list; start each one with `- `", listed.line)
    for node in (root, listed):
        if node.flaw:
            report.error(node.line, node.flaw)
    cards = listed.items if isinstance(listed, Sequence) else []
    kind = _kind(fields.get("kind"), cards, root.line)
    return DeckDraft(
        kind,
        [_card(kind, card, report) for card in cards if not _is_nothing(card)],
        title=_text(fields.get("title"), "title", report),
        rating=_keyword(fields.get("rating"), "rating", report),
    )


def _is_nothing(node: Node) -> bool:
    return (
        isinstance(node, Scalar)
        and node.plain
        and node.text in _NOTHING
        and not (node.flaw or node.cut)
    )


def _kind(node: Node | None, cards: list[Node], line: int) -> Kind:
    if isinstance(node, Scalar) and node.text:
        if kind := kind_named(node.text):
            return kind
        raise Refusal(f"{quoted(node.text)} is not a kind of deck; write {_KINDS}", node.line)
    # Phrases or sides can belong to only one kind.
    signs = set()
    for card in cards:
        for key, value in card.pairs() if isinstance(card, Mapping) else ():
            name = bare(key.text) if isinstance(key, Scalar) else ""
            if name == "phrases":
                signs.add(Kind.DOUBLETAKE)
            elif name == "side" and isinstance(value, Scalar):
                signs.update(kind for kind, sides in SIDES.items() if bare(value.text) in sides)
    if len(signs) != 1 or (node and not _is_nothing(node)):
        raise Refusal(
            "the deck does not give its kind; "
            f"start it with a line `kind:` and one of {_KINDS}, "
            "and have a line `cards:` above the first card",
            node.line if node else line,
        )
    return signs.pop()


def _fields(mapping: Mapping, known: tuple[str, ...], report: Report) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    for key, value in mapping.pairs():
        if not isinstance(key, Scalar) or key.flaw:
            report.error(key.line, key.flaw or f"this is not a key; use {', '.join(known)}")
        elif (name := bare(key.text)) in fields:
            report.error(
                key.line,
                f"`{name}` is given twice; remove one, or put `- ` before it to start a new card",
            )
        elif name in TEXT_NAMES and "text" in known and not _has_text(mapping):
            fields.setdefault("text", value)
            report.has_extras = True
        elif name in known:
            fields[name] = value
        else:
            _spare_key(key, value, known, report)
    return fields


def _has_text(card: Mapping) -> bool:
    return any(isinstance(key, Scalar) and bare(key.text) == "text" for key, _ in card.pairs())


def _spare_key(key: Scalar, value: Node, known: tuple[str, ...], report: Report) -> None:
    report.has_extras = True
    name, keys = quoted(key.text), ", ".join(known)
    if bare(key.text) and is_note(key.text):
        return
    if meant := misspelling_of(key.text, known):
        report.error(key.line, f"{name} is not a key; did you mean `{meant}`?")
    elif bare(key.text) in (*_DECK_KEYS, *_SENTENCE_KEYS, *_DOUBLETAKE_KEYS):
        report.error(
            key.line,
            f"{name} does not belong here, where the keys are {keys}; "
            "check its indent and the deck's kind",
        )
    elif _is_nothing(value) or "_" * 2 in key.text or "+" in key.text:
        report.error(
            key.line,
            f"YAML takes {name} for a key; put double quotes round text with a comma or a colon",
        )
    else:
        report.warn(key.line, f"{name} is not read; the keys here are {keys}, and notes")


def _text(node: Node | None, what: str, report: Report) -> Typed | None:
    if node is None:
        return None
    if isinstance(node, Scalar) and not (node.flaw or node.cut):
        return Typed(node.text, node.line)
    if isinstance(node, Scalar):
        report.error(node.line, node.flaw or node.cut or "")
    else:
        sign = "a dash or brackets" if isinstance(node, Sequence) else "a colon or braces"
        report.error(
            node.line, f"YAML takes {sign} in this {what} for syntax; put it in double quotes"
        )
    return None


def _keyword(node: Node | None, what: str, report: Report) -> Typed | None:
    """A word from a short list, which a comment after it cannot have cut short."""
    if isinstance(node, Scalar) and not node.flaw:
        return None if _is_nothing(node) else Typed(node.text, node.line)
    return _text(node, what, report)


def _card(kind: Kind, node: Node, report: Report) -> CardDraft:
    errors = report.errors
    draft = CardDraft(node.line)
    absent = Scalar(node.line, "")
    if node.flaw:
        report.error(node.line, node.flaw)
    elif isinstance(node, Mapping) and kind is Kind.DOUBLETAKE:
        fields = _fields(node, _DOUBLETAKE_KEYS, report)
        draft.text = _text(fields.get("category", absent), "category", report)
        draft.phrases = _phrases(fields.get("phrases", absent), report)
    elif isinstance(node, Mapping):
        fields = _fields(node, _SENTENCE_KEYS, report)
        draft.text = _text(fields.get("text", absent), "text", report)
        draft.side = _keyword(fields.get("side"), "side", report)
        draft.answers = _answers(fields.get("answers", absent), report)
    elif isinstance(node, Scalar) and kind is Kind.BLANKS and not node.text.startswith("text:"):
        draft.text = _text(node, "text", report)
    else:
        first = "category" if kind is Kind.DOUBLETAKE else "text"
        report.error(node.line, f"this is not a card; start it with `- {first}: `")
    draft.spoiled = report.errors > errors
    return draft


def _answers(node: Node, report: Report) -> list[Typed] | None:
    if isinstance(node, Sequence) and not node.flaw:
        answers = [_text(item, "answer", report) for item in node.items]
        return None if None in answers else [answer for answer in answers if answer]
    if _is_nothing(node):
        return []
    try:
        if isinstance(node, Mapping) or (
            isinstance(node, Scalar) and node.wrapped and "," not in node.text
        ):
            raise BadCard("the answers are not a list; write them like [cake, party, present]")
        typed = _text(node, "list of answers", report) if not node.flaw else None
        if node.flaw:
            raise BadCard(node.flaw)
        return typed and [Typed(answer, node.line) for answer in split_answers(typed.text)]
    except BadCard as bad:
        report.error(node.line, str(bad))
        return None


def _phrases(node: Node, report: Report) -> list[Typed | TypedHalves] | None:
    if isinstance(node, Sequence) and not node.flaw:
        phrases = [_phrase(item, report) for item in node.items]
        return None if None in phrases else [phrase for phrase in phrases if phrase]
    if _is_nothing(node):
        return []
    report.error(
        node.line, node.flaw or "the phrases are not a list; put each on its own line after `- `"
    )
    return None


def _phrase(node: Node, report: Report) -> Typed | TypedHalves | None:
    """`black + white = answer`, or the three keys that `decks show` prints."""
    if not isinstance(node, Mapping) or node.flaw:
        return _text(node, "phrase", report)
    errors = report.errors
    fields = _fields(node, _PHRASE_KEYS, report)
    if "answer" in fields and _is_nothing(fields["answer"]):
        del fields["answer"]
    parts = [_text(fields.get(key), "phrase", report) for key in _PHRASE_KEYS]
    black, white, answer = (part.text if part else "" for part in parts)
    return None if report.errors > errors else TypedHalves(black, white, answer, node.line)
