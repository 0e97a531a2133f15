"""Finding the deck and its cards in a YAML file."""

from collections import defaultdict

from game.cards.drafts import CardDraft, DeckDraft, Refusal, Report, Typed
from game.cards.kinds import Kind
from game.cards.names import TEXT_NAMES, bare, is_note, kinds_with_sides, misspelling_of
from game.cards.text import quoted
from game.cards.yaml_salvage import NO_CARDS_LINE, parse_deck
from game.cards.yaml_tree import Node

_DECK_KEYS = ("title", "kind", "rating", "cards")
_CARD_KEYS = {
    Kind.BLANKS: ("text", "side", "answers", "retort"),
    Kind.SUPER_MATCH: ("text", "side", "answers"),
    Kind.DOUBLETAKE: ("category", "phrases"),
}
_PHRASE_KEYS = ("black", "white", "answer")
_KINDS = "blanks, super-match or doubletake"
_KIND_NAMES = {bare(k): k for k in Kind} | dict.fromkeys(("blank", "blanketyblank"), Kind.BLANKS)


def yaml_draft(text: str, report: Report) -> DeckDraft:
    """The deck in a YAML file's text. Raises `Refusal` if none of it can be used."""
    root = parse_deck(text, report)
    if root is None:
        raise Refusal("the file is empty but for comments; add `kind:` and `cards:`")
    if root.shape == "scalar":
        mend = "if it is one card a line, rename it to end in .txt"
        raise Refusal(f"this is not a deck in YAML; {mend}", root.line)
    fields = _fields(root, _DECK_KEYS, report)
    if root.shape == "mapping" and "cards" not in fields:
        raise Refusal(NO_CARDS_LINE, root.line)
    listed = fields.get("cards", root)
    if listed.shape != "list" and not listed.is_nothing:
        raise Refusal("the cards are not a list; start each one with `- `", listed.line)
    for node in (root, listed):
        if node.flaw:
            report.error(node.line, node.flaw)
    kind = _kind(fields["kind"], listed.items)
    cards = [_card(kind, card, report) for card in listed.items if not card.is_nothing]
    return DeckDraft(kind, cards, _typed(fields["title"]), _keyword(fields["rating"]))


def _kind(node: Node, cards: list[Node]) -> Kind:
    if kind := _KIND_NAMES.get(bare(node.text)):
        return kind
    if node.text:
        raise Refusal(f"{quoted(node.text)} is not a kind of deck; write {_KINDS}", node.line)
    # Phrases or sides can belong to only one kind.
    signs = kinds_with_sides(side.text for card in cards if (side := card.get("side")))
    signs |= {Kind.DOUBLETAKE for card in cards if card.get("phrases")}
    if len(signs) == 1 and node.is_nothing:
        return signs.pop()
    mend = f"start it with a line `kind:` and one of {_KINDS}"
    mend += ", and have a line `cards:` above the first card"
    raise Refusal(f"the deck does not give its kind; {mend}", node.line)


def _fields(mapping: Node, known: tuple[str, ...], report: Report) -> dict[str, Node]:
    """A mapping's values by key. A key that was left out reads as one with nothing after it."""
    fields: dict[str, Node] = defaultdict(lambda: Node(mapping.line, plain=True))
    for key, value in mapping.pairs():
        if key.shape != "scalar" or key.flaw:
            report.error(key.line, key.flaw or f"this is not a key; use {', '.join(known)}")
        elif (name := bare(key.text)) in fields:
            mend = "remove one, or put `- ` before it to start a new card"
            report.error(key.line, f"`{name}` is given twice; {mend}")
        elif name in TEXT_NAMES and "text" in known and not mapping.get("text"):
            fields.setdefault("text", value)
            report.has_extras = True
        elif name in known:
            fields[name] = value
        else:
            _spare_key(key, value, known, report)
    return fields


def _spare_key(key: Node, value: Node, known: tuple[str, ...], report: Report) -> None:
    """Report a key that is not read: as an error if it may hide part of a card."""
    report.has_extras = True
    name = quoted(key.text)
    keys = ", ".join(known)
    if bare(key.text) and is_note(key.text):
        return
    if meant := misspelling_of(key.text, known):
        report.error(key.line, f"{name} is not a key; did you mean `{meant}`?")
    elif bare(key.text) in (*_DECK_KEYS, *_CARD_KEYS[Kind.BLANKS], *_CARD_KEYS[Kind.DOUBLETAKE]):
        mend = "check its indent and the deck's kind"
        report.error(key.line, f"{name} does not belong here, where the keys are {keys}; {mend}")
    elif value.is_nothing or "__" in key.text or "+" in key.text:
        mend = "put double quotes round text with a comma or a colon"
        report.error(key.line, f"YAML takes {name} for a key; {mend}")
    else:
        report.warn(key.line, f"{name} is not read; the keys here are {keys}, and notes")


def _typed(node: Node) -> Typed:
    if node.shape == "scalar" or node.flaw:
        return Typed(node.text, node.line, node.flaw or node.cut)
    sign = "a dash or brackets" if node.shape == "list" else "a colon or braces"
    flaw = f"YAML takes {sign} in this value for syntax; put it in double quotes"
    return Typed("", node.line, flaw)


def _keyword(node: Node) -> Typed:
    """A word from a short list, which a comment after it cannot have cut short."""
    if node.shape == "scalar":
        return Typed("" if node.is_nothing else node.text, node.line, node.flaw)
    return _typed(node)


def _card(kind: Kind, node: Node, report: Report) -> CardDraft | None:
    errors = report.errors
    is_doubletake = kind is Kind.DOUBLETAKE
    keys = _CARD_KEYS[kind]
    if node.shape == "scalar" and kind is Kind.BLANKS and not node.text.startswith("text:"):
        return CardDraft(node.line, _typed(node), [])
    if node.shape != "mapping" or node.flaw:
        report.error(node.line, node.flaw or f"this is not a card; start it with `- {keys[0]}: `")
        return None
    fields = _fields(node, keys, report)
    text = _typed(fields[keys[0]])
    side = _keyword(fields["side"])
    listed = fields["phrases" if is_doubletake else "answers"]
    if listed.is_nothing or (listed.shape == "list" and not listed.flaw):
        parts = [_phrase(item, report) if is_doubletake else _typed(item) for item in listed.items]
    elif is_doubletake:
        flaw = listed.flaw or "the phrases are not a list; put each on its own line after `- `"
        parts = [Typed("", listed.line, flaw)]
    elif listed.shape == "mapping" or (listed.wrapped and "," not in listed.text):
        flaw = "the answers are not a list; write them like [cake, party, present]"
        parts = [Typed("", listed.line, flaw)]
    else:
        parts = _typed(listed).listed()
    retort = Typed() if fields["retort"].is_nothing else _typed(fields["retort"])
    return CardDraft(node.line, text, parts, side, retort, spoiled=report.errors > errors)


def _phrase(node: Node, report: Report) -> Typed:
    """A phrase, written as `black + white = answer` or with the keys that `decks show` prints."""
    if node.shape != "mapping" or node.flaw or not (fields := _fields(node, _PHRASE_KEYS, report)):
        return _typed(node)
    if fields["answer"].is_nothing:
        del fields["answer"]
    parts = [_typed(fields[key]) for key in _PHRASE_KEYS]
    whole = Typed("", node.line, halves=tuple(part.text for part in parts))
    return next((part for part in parts if part.flaw), whole)
