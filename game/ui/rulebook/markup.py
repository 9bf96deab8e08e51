"""Reads the little Markdown that the rulebook is written in. docs/learning.md describes it."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from game.render.text import Face

_ID = r"(?:HQ|RQ|GS|EV|SD|GC|DQ|DD)-[A-Z]?\d+"
_RULE = re.compile(rf"- (?P<id>{_ID}) (?P<tag>\[[SBMD]\] )\*\*(?P<name>.+?)\.?\*\* ?(?P<rest>.*)")
_PICTURE = re.compile(r"!\[\]\(([^)]+)\) ?")
_QUOTED = re.compile(r'"([^"]*)"')
_MARK = re.compile(
    r"(?=[\[*()A-Z]| \[)"  # Only for speed: most letters begin no mark.
    rf"(?:(?P<tag> ?\[[SBMD]\](?=$|[,.;:)])|\[[SBMD]\] ?)|\*\*(?P<bold>.+?)\*\*|(?P<link>\b{_ID}\b)"
    r"|(?<![\w*])\*(?P<italic>[^\s*][^*]*)\*(?!\w)|(?P<bracket>[()]))"
)
_OURS = "[D]"
_ABOUT_TAGS = "A tag "  # Players never see the tags, so they are spared the paragraph that explains them.

Kind = Literal["title", "heading", "name", "text", "item", "example", "picture", "header", "row"]


class Block(NamedTuple):
    """A paragraph, or a row of a table. Its cells keep their markup until they are wanted."""

    kind: Kind
    cells: tuple[str, ...]
    rule: str = ""  # The id of the rule that it is part of.
    pictures: tuple[str, ...] = ()


class Run(NamedTuple):
    words: str
    face: Face = "text"
    ours: bool = False  # It states a ruling of our own.
    link: str = ""  # A rule's id.


def runs(source: str, name_of: Callable[[str], str] = str) -> list[Run]:
    """A tag holds until the next, or until the bracket that it stands in closes."""
    source = _QUOTED.sub(r"“\1”", source) if '"' in source else source
    found: list[Run] = []
    outside_brackets: list[bool] = []
    ours, read = False, 0
    for mark in _MARK.finditer(source):
        found.append(Run(source[read : mark.start()], ours=ours))
        read = mark.end()
        if mark["tag"]:
            ours = _OURS in mark["tag"]
        elif mark["link"]:
            found.append(Run(name_of(mark["link"]), ours=ours, link=mark["link"]))
        elif mark["bold"]:
            found.append(Run(mark["bold"], "bold", ours))
        elif mark["italic"]:
            found.append(Run(mark["italic"], "italic", ours))
        else:
            if mark["bracket"] == "(":
                outside_brackets.append(ours)
            elif outside_brackets:
                ours = outside_brackets.pop()
            found.append(Run(mark["bracket"], ours=ours))
    found.append(Run(source[read:], ours=ours))
    return [run for run in found if run.words]


def blocks(source: str) -> Iterator[Block]:
    """A rule takes in the indented lines and the tables that follow it."""
    rule, in_table = "", False
    for line in source.splitlines():
        words = line.strip()
        if words.startswith("|"):
            if not words.startswith("|-"):
                yield _table_row(words, rule, first=not in_table)
        elif opens := _RULE.fullmatch(line):
            rule = opens["id"]
            yield Block("name", (opens["name"],), rule)
            if opens["rest"]:
                yield Block("text", (opens["tag"] + opens["rest"],), rule)
        elif words and _ABOUT_TAGS not in words:
            rule = rule if line.startswith(" ") else ""
            yield _paragraph(words, rule)
        in_table = words.startswith("|")


def _table_row(line: str, rule: str, *, first: bool) -> Block:
    cells = [cell.strip() for cell in line[1:-1].split("|")]
    if first:  # A column's tag is written after its title.
        return Block("header", tuple(_OURS + cell if cell.endswith(_OURS) else cell for cell in cells), rule)
    return Block("row", tuple(cells), rule)


def _paragraph(line: str, rule: str) -> Block:
    starts: dict[str, Kind] = {"#": "title", "##": "heading", "-": "item", ">": "example"}
    start, _, rest = line.partition(" ")
    if start in starts:
        return Block(starts[start], (rest,), rule)
    if line.startswith("!["):
        return Block("picture", (_PICTURE.sub("", line),), rule, tuple(_PICTURE.findall(line)))
    return Block("text", (line,), rule)
