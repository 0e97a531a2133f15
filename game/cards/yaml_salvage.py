"""Parsing a YAML deck so that a slip in one card does not cost the others."""

import re
from itertools import pairwise

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, Refusal, Report
from game.cards.names import bare
from game.cards.yaml_tree import BadSyntax, Mapping, Node, Scalar, Sequence, TreeBuilder

NO_CARDS_LINE = "there is no `cards:` line; add one above the first card"

_FIRST_CARD = re.compile(r"^cards *:.*\n(?: *+(?:#.*)?\n)*+( *+)-", re.IGNORECASE | re.MULTILINE)
_AFTER_CARDS = re.compile(r"\n(?:(?:title|kind|rating|cards) *:|---|\.\.\.)", re.IGNORECASE)
_KIND_ALONE = re.compile(r"(?ims)\A(?!.*^ *+cards *:).*^kind *:")
_LEADING_TABS = re.compile(r"^[ \t]++", re.MULTILINE)


def parse_deck(text: str, report: Report) -> Node | None:
    if "\t" in text:  # YAML forbids tabs in an indent, but editors put them there
        text = _LEADING_TABS.sub(lambda indent: indent[0].replace("\t", "  "), text)
        text = text.replace("\t", " ")
    edges = _card_edges(text)
    attempt = Report(report.path)
    try:
        root = TreeBuilder(attempt).parse(text)
    except BadSyntax as slip:
        if (dash := re.search(r"^ *- ", text, re.MULTILINE)) and _KIND_ALONE.search(text):
            raise Refusal(NO_CARDS_LINE, text.count("\n", 0, dash.start()) + 1) from None
        if not edges:
            raise
        return _card_by_card(text, edges, slip, report)
    for problem in attempt.problems:
        report.error(problem.line, problem.message)
    report.has_extras |= attempt.has_extras
    return root


def _card_edges(text: str) -> list[int]:
    """Where each card starts and where the last one ends, judged by the layout alone."""
    first = _FIRST_CARD.search(text)
    if not first or len(first[1]) > 100:
        return []
    after = _AFTER_CARDS.search(text, first.start(1))
    end = after.start() + 1 if after else len(text)
    card = re.compile(rf"\n(?:{first[1]}-| *+- *+(?:text|category) *:)", re.IGNORECASE)
    edges = []
    for found in card.finditer(text, first.start(1) - 1, end):
        edges.append(found.start() + 1)
        if len(edges) > MOST_CARDS:  # much quicker than parsing to find out
            raise Refusal(TOO_MANY_CARDS, text.count("\n", 0, edges[-1]) + 1)
    return [*edges, end]


def _card_by_card(text: str, edges: list[int], slip: BadSyntax, report: Report) -> Node:
    builder = TreeBuilder(report)
    above, below = text[: edges[0]], text[edges[-1] :]
    root = builder.parse(above + "\n" * text.count("\n", edges[0], edges[-1]) + below)
    if not isinstance(root, Mapping):
        raise slip
    line = above.count("\n") + 1
    cards = Sequence(line, [])
    explained = False
    for start, end in pairwise(edges):
        try:
            piece = builder.parse(text[start:end], line)
            if not isinstance(piece, Sequence):
                raise BadSyntax("YAML cannot read this card; put a space after its `-`", line)
            cards.items += piece.items
        except BadSyntax as error:
            cards.items.append(Scalar(error.line, "", flaw=str(error)))
            explained = True
        line += text.count("\n", start, end)
    if not explained:  # each card is fine alone, so they are not lined up
        report.error(slip.line, str(slip))
    for index, (key, _) in enumerate(root.pairs()):
        if isinstance(key, Scalar) and bare(key.text) == "cards":
            root.items[2 * index + 1] = cards
            return root
    raise slip
