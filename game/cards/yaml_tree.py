"""YAML as a small tree of plain text with line numbers.

It is built from the parser's events, so nothing is retyped, no alias is expanded and deep nesting
stops early. A node's `flaw` says where YAML would take some of a card's words for its own syntax.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from game.cards.deck import MOST_CARDS
from game.cards.drafts import TOO_MANY_CARDS, Refusal, Report
from game.cards.names import bare
from game.cards.text import quoted, split_number

_DEEPEST = 8
_LONGEST_INNER_LIST = 1000
_VALUES_ON_A_CARD = 40  # keys included
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")
_USE_QUOTES = "put the whole value in double quotes"
_TOO_MANY_VALUES = "there are far more values than cards can hold; remove some"
_TOO_DEEP = (
    f"this is nested more than {_DEEPEST} levels deep; "
    "a deck is a plain list of cards, so remove the extra brackets or indents"
)

# To YAML, a value that starts with {star} is a mapping. So while it parses, the braces round a
# single word are swapped for two noncharacters, which Unicode sets aside for such private uses.
_BRACED_WORD = re.compile(r"\{( ?[\w']{1,12} ?)\}")
_HIDE, _UNHIDE = "\ufdd0\\1\ufdd1", str.maketrans("\ufdd0\ufdd1", "{}")

_COMMENT = re.compile(r"(,?)( *)#(.?)")
_SPACES, _NUMBER = re.compile(" *"), re.compile(r",? *#\d")
_NEW_ENTRY = re.compile(
    r" *(?:- |-?\s*(?:text|side|answers|retort|category|phrases) *:)", re.IGNORECASE
)


@dataclass(slots=True)
class Node:
    """One value in a YAML file: some text, a list or a mapping."""

    line: int
    text: str = ""
    shape: Literal["scalar", "list", "mapping"] = "scalar"
    # A mapping has keys and values by turns, so that a repeated key is still here.
    items: list["Node"] = field(default_factory=list)
    plain: bool = False  # a scalar that is not in quotes
    wrapped: bool = False  # the parser joined several lines with spaces
    cut: str | None = None  # harmless after a keyword, but a flaw after a card's own words
    flaw: str | None = None

    @property
    def is_nothing(self) -> bool:
        return self.plain and self.text in _NOTHING and not (self.flaw or self.cut)

    def pairs(self) -> Iterator[tuple["Node", "Node"]]:
        items = self.items if self.shape == "mapping" else []
        return zip(items[::2], items[1::2], strict=True)

    def get(self, name: str) -> "Node | None":
        return next((value for key, value in self.pairs() if bare(key.text) == name), None)


class BadSyntax(Refusal):
    """The text is not YAML, though other parts of the same file may be."""


class TreeBuilder:
    """Parses a file, whole or in pieces, within one set of limits."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._anchors: set[str] = set()
        # Grows with each mapping, up to a full deck's, so that a flood of values is stopped early.
        self._room = 2 * MOST_CARDS
        self._mappings = 0

    def parse(self, text: str, first_line: int = 1) -> Node | None:
        # The parser can stand one line past the end, and _check_comment looks one further.
        self._lines = [*text.split("\n"), "", ""]
        self._first_line = first_line
        self._hashes = text.count("#")  # any that no value turns out to hold are comments
        self._events: Iterator[Any] = yaml.parse(_BRACED_WORD.sub(_HIDE, text), _LOADER)
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        # A stray --- with nothing under it gives an empty value.
        documents: Iterator[Any] = (event for event in starts if getattr(event, "value", True))
        try:
            root = next((self._node(event, depth=1) for event in documents), None)
            second = next(documents, None)
        except yaml.MarkedYAMLError as error:
            raise self._explained(error) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise BadSyntax("this is not valid YAML; check its \\ escapes", first_line) from None
        if second:
            why = "a second YAML document starts here and is not read"
            mend = "remove the --- above it, or move it to a file of its own"
            self._report.error(second.start_mark.line + first_line, f"{why}; {mend}")
        self._report.has_extras |= self._hashes != 0
        return root

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(event.start_mark.line + self._first_line)
        if isinstance(event, yaml.ScalarEvent):
            node.text, node.plain = event.value, not event.style
            if not node.text.isascii():
                node.text = node.text.translate(_UNHIDE)
            if event.style not in ("|", ">"):  # in those, neither # nor a new line is syntax
                self._check_wrapping(node, event)
                if self._hashes:
                    self._check_comment(node, event)
            self._hashes -= node.text.count("#")
        if event.anchor or event.tag:  # an alias has an anchor
            self._check_markup(node, event)
        if isinstance(event, yaml.CollectionStartEvent):
            node.shape = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
            self._fill(node, depth)
        return node

    def _fill(self, parent: Node, depth: int) -> None:
        if depth > _DEEPEST:
            raise Refusal(_TOO_DEEP, parent.line)
        if parent.shape == "mapping" and self._mappings < MOST_CARDS:
            self._room, self._mappings = self._room + _VALUES_ON_A_CARD, self._mappings + 1
        items = parent.items
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            items.append(node := self._node(event, depth + 1))
            self._room -= 1
            if len(items) > MOST_CARDS:
                raise Refusal(TOO_MANY_CARDS, node.line)
            if self._room < 0 or (len(items) > _LONGEST_INNER_LIST and depth > 2):
                raise Refusal(_TOO_MANY_VALUES, node.line)
            if len(items) > 1 and node.text[:1].isdigit():
                self._check_number(node, items[-2], event)

    def _check_markup(self, node: Node, event: Any) -> None:
        if isinstance(event, yaml.AliasEvent):
            alias = quoted(f"*{event.anchor}")
            if event.anchor in self._anchors:
                why = f"{alias} is a YAML alias, which a deck may not use"
                raise Refusal(f"{why}; write the value out", node.line)
            node.flaw = f"YAML takes {alias} for an alias; {_USE_QUOTES}"
        elif event.anchor:
            self._anchors.add(event.anchor)
            node.flaw = f"YAML takes {quoted('&' + event.anchor)} for an anchor; {_USE_QUOTES}"
        elif event.tag != "tag:yaml.org,2002:str":
            node.flaw = f"YAML takes {quoted(event.tag)} for a tag; {_USE_QUOTES}"

    def _check_wrapping(self, node: Node, event: Any) -> None:
        # A value of more lines than these is refused for its length anyway.
        for index in range(event.start_mark.line + 1, event.end_mark.line + 1)[:200]:
            node.wrapped = True
            if _NEW_ENTRY.match(self._lines[index]):
                mend = "line it up with its neighbours" if node.plain else "close the quotes"
                node.flaw = f"line {index + self._first_line} runs on from this value; {mend}"
                return

    def _check_comment(self, node: Node, event: Any) -> None:
        index = event.end_mark.line
        end = event.end_mark.column
        source, below = self._lines[index : index + 2]
        if found := _COMMENT.match(source, end):
            comma, gap, after = found.groups()
            # `# like this` is surely a comment once the value has plainly ended.
            ended = comma or len(gap) > 1 or not node.text or node.text[-1] in ".!?"
            if (node.plain or comma) and not (ended and after in ("", " ")):
                node.cut = (
                    f"YAML drops {quoted(source[found.end(2) :])} as a comment; {_USE_QUOTES}, "
                    "or move the comment to a line of its own"
                )
        elif node.plain and node.text and _SPACES.fullmatch(source, end) and _NUMBER.match(below):
            node.cut = f"YAML drops the next line as a comment; {_USE_QUOTES}"

    def _check_number(self, node: Node, before: Node, event: Any) -> None:
        """Catches `[1,000, 50]`, which YAML reads as three values."""
        source = self._lines[event.start_mark.line]
        column = event.start_mark.column
        if re.fullmatch(r"\d,", source[max(column - 2, 0) : column]):
            spaced = ", " if ", " in source[max(column - 200, 0) : column + 200] else ""
            node.flaw = split_number(f"{before.text[-20:]},{node.text[:20]}{spaced}") or node.flaw

    def _explained(self, error: yaml.MarkedYAMLError) -> Refusal:
        """The parser's error in words that say how to mend the line."""
        problem = error.problem or ""
        context = error.context or ""
        # These go wrong where they open, which can be far above where the parser gives up.
        opened = any(word in context for word in ("quoted", "flow", "simple key"))
        mark = error.context_mark if opened else error.problem_mark
        index = min(mark.line if mark else 0, len(self._lines) - 1)
        while index and not self._lines[index].strip():  # it gave up at the very end
            index -= 1
        source = self._lines[index][:1000]
        if "depth" in problem:  # newer parsers have a limit of their own, and look ahead
            return Refusal(_TOO_DEEP, index + self._first_line)
        if "escape" in problem or "hex" in problem:
            mend = "inside double quotes, write each \\ twice"
        elif "quoted" in context:
            mend = "close the quote that opens here, or put double quotes round the whole value"
        elif "flow" in context:
            mend = "close the bracket that opens here, and quote any value with : ? # or brackets"
        elif "simple key" in context:
            mend = "write it as `key: value` with a space after the colon, or start it with `- `"
        elif "mapping values" in problem and source.count(":") > 1:
            mend = f"it has a colon of its own, so {_USE_QUOTES}"
        elif re.search(r"""[:-] +["'\[{*&!%@`|>,?-]""", source):
            mend = "it starts with punctuation, so put single or double quotes round all of it"
        else:
            mend = "line it up with its neighbours, and put a space after each `-` and `key:`"
        return BadSyntax(f"YAML cannot read {quoted(source)}; {mend}", index + self._first_line)
