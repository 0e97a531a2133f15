"""Parsing a YAML deck so that a slip in one card does not cost the others."""

import re
from itertools import islice, pairwise

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, Refusal, Report
from game.cards.yaml_tree import BadSyntax, Node, TreeBuilder

NO_CARDS_LINE = "there is no `cards:` line; add one above the first card"

# Debian 12's Python matches `(...)*+` wrongly, but not `(?>(...)*)`.
_FIRST_CARD = re.compile(r"(?im)^cards *:.*\n(?>(?: *+(?:#.*)?\n)*)( *+)-")
_AFTER_CARDS = re.compile(r"\n(?:(?:title|kind|rating|cards) *:|---|\.\.\.)", re.IGNORECASE)
_KIND_ALONE = re.compile(r"(?ims)\A(?!.*^ *+cards *:).*^kind *:")
_LEADING_TABS = re.compile(r"^[ \t]++", re.MULTILINE)


def parse_deck(text: str, report: Report) -> Node | None:
    """The file's tree, or None if it is empty. After a slip, each card is parsed alone."""
    if "\t" in text:  # YAML forbids tabs in an indent, but editors put them there
        text = _LEADING_TABS.sub(lambda indent: indent[0].replace("\t", "  "), text)
        text = text.replace("\t", " ")
    edges = _card_edges(text)
    try:
        return TreeBuilder(report).parse(text)
    except BadSyntax as slip:
        if (dash := re.search(r"^ *- ", text, re.MULTILINE)) and _KIND_ALONE.search(text):
            raise Refusal(NO_CARDS_LINE, text.count("\n", 0, dash.start()) + 1) from None
        if not edges:
            raise
        return _card_by_card(text, edges, slip, report)


def _card_edges(text: str) -> list[int]:
    """Where each card starts and where the last one ends, judged by the layout alone."""
    first = _FIRST_CARD.search(text)
    if not first or len(first[1]) > 100:
        return []
    after = _AFTER_CARDS.search(text, first.start(1))
    end = after.start() + 1 if after else len(text)
    card = re.compile(rf"\n(?:{first[1]}-| *+- *+(?:text|category) *:)", re.IGNORECASE)
    starts = (found.start() + 1 for found in card.finditer(text, first.start(1) - 1, end))
    edges = list(islice(starts, MOST_CARDS + 1))
    if len(edges) > MOST_CARDS:  # much quicker than parsing to find out
        raise Refusal(TOO_MANY_CARDS, text.count("\n", 0, edges[-1]) + 1)
    return [*edges, end]


def _card_by_card(text: str, edges: list[int], slip: BadSyntax, report: Report) -> Node:
    builder = TreeBuilder(report)
    above = text[: edges[0]]
    below = text[edges[-1] :]
    root = builder.parse(above + "\n" * text.count("\n", edges[0], edges[-1]) + below)
    if not root or not (cards := root.get("cards")):
        raise slip
    cards.shape, cards.items = "list", []
    line = above.count("\n") + 1
    explained = False
    for start, end in pairwise(edges):
        try:
            piece = builder.parse(text[start:end], line)
            if not piece or piece.shape != "list":
                raise BadSyntax("YAML cannot read this card; put a space after its `-`", line)
            cards.items += piece.items
        except BadSyntax as error:
            cards.items.append(Node(error.line, flaw=str(error)))
            explained = True
        line += text.count("\n", start, end)
    if not explained:  # each card is fine alone, so they are not lined up
        report.error(slip.line, str(slip))
    return root
