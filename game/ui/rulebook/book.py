"""The rule texts as players read them: without markup, and with a ruling's tag turned into a flag."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game import folders
from game.render.text import Face

_DELVE = ("delve", "guile-search", "events")
CHAPTERS = (*_DELVE, "guild", "castle", "table")
FIRST = {"delve": _DELVE, "guild": ("guild", *_DELVE)}  # By game, where that is more than its namesake.

_ID = r"(?:HQ|RQ|GS|EV|SD|GC|DQ|DD)-[A-Z]?\d+"  # By name, since WS-5 is a sum.
_RULE = re.compile(rf"- ({_ID}) (.*)")
_PICTURE = re.compile(r"!\[\]\(([^)]+)\) ?")
_MARKUP = re.compile(
    rf"(?P<tag> ?\[[SBMD]\](?=$|[,.;:)])|\[[SBMD]\] ?)|\*\*(?P<bold>.+?)\*\*|(?P<link>\b{_ID}\b)"
    r"|(?<![\w*])\*(?P<italic>[^\s*][^*]*)\*(?!\w)|(?P<bracket>[()])|`"
)
_SIGNS = (
    (r"<=", "≤"),
    (r">=", "≥"),
    (r"\b(([A-Z]{2}-)[A-Z]?\d+)\.\.", r"\1 to \2"),
    (r"(?<=\w)\.\.(?=\w)", " to "),
    (r"(?<![A-Za-z])x(?=\d)|(?<=\d )x(?= )", "\N{MULTIPLICATION SIGN}"),
    (r'"([^"]*)"', r"“\1”"),
)


class Run(NamedTuple):
    words: str
    face: Face = "text"
    ours: bool = False
    link: str = ""  # A rule's id.


Cell = tuple[Run, ...]


class Block(NamedTuple):
    kind: Literal["title", "heading", "text", "rule", "item", "picture", "header", "row"]
    cells: tuple[Cell, ...]
    rule: str = ""
    pictures: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return " · ".join(filter(None, map(plain, self.cells)))


class Place(NamedTuple):
    chapter: str
    block: int = 0


def plain(cell: Cell) -> str:
    return "".join(run.words for run in cell)


def runs(source: str, *, ours: bool = False) -> Cell:
    """A tag holds until the next, or until the bracket that it stands in closes."""
    for sign, shown in _SIGNS:
        source = re.sub(sign, shown, source)
    found: list[Run] = []
    outer: list[bool] = []
    at = 0
    for mark in _MARKUP.finditer(source):
        found.append(Run(source[at : mark.start()], ours=ours))
        at = mark.end()
        if mark["tag"]:
            ours = "D" in mark["tag"]
        elif mark["link"]:
            found.append(Run(mark["link"], "text", ours, mark["link"]))
        elif mark["bold"] or mark["italic"]:
            found.append(Run(mark["bold"] or mark["italic"], "bold" if mark["bold"] else "italic", ours))
        elif mark["bracket"]:
            if mark["bracket"] == "(":
                outer.append(ours)
            elif outer:
                ours = outer.pop()
            found.append(Run(mark["bracket"], ours=ours))
    return tuple(run for run in (*found, Run(source[at:], ours=ours)) if run.words)


def _blocks(source: str) -> Iterator[Block]:
    lines = [line for line in source.splitlines() if not line.startswith("|-")]
    for before, line in zip(["", *lines], lines, strict=False):
        if line.startswith("|"):
            cells = line.strip()[1:-1].split("|")
            if before.startswith("|"):
                yield Block("row", tuple(runs(cell.strip()) for cell in cells))
            else:  # A heading's tag comes after it, and speaks for the column.
                yield Block("header", tuple(runs(cell.strip(), ours="[D]" in cell) for cell in cells))
        elif line.startswith("#"):
            yield Block("heading" if line.startswith("##") else "title", (runs(line.lstrip("# ")),))
        elif rule := _RULE.fullmatch(line):
            yield Block("rule", (runs(rule[2]),), rule[1])
        elif line.lstrip().startswith("- "):
            yield Block("item", (runs(line.lstrip()[2:]),))
        elif pictures := _PICTURE.findall(line):
            yield Block("picture", (runs(_PICTURE.sub("", line)),), pictures=tuple(pictures))
        elif line.strip() and "A tag " not in line:  # That explains the tags, which players never see.
            yield Block("text", (runs(line.strip()),))


@cache
def chapter(name: str) -> tuple[Block, ...]:
    """Its title, its opening, and then the rules in full."""
    shelf = folders.ASSETS / "rulebook"
    title, *rules = _blocks((shelf / f"{name}.md").read_text("utf-8"))
    opening = _blocks((shelf / "openings" / f"{name}.md").read_text("utf-8"))
    in_full = [Block("heading", (runs("The rules in full"),))] * (rules[0].kind != "heading")
    return title, *opening, *in_full, *rules


@cache
def title(name: str) -> str:
    """Without reading the chapter."""
    with (folders.ASSETS / "rulebook" / f"{name}.md").open(encoding="utf-8") as file:
        return file.readline().strip("# \n")


def chapters(game: str) -> list[str]:
    return list(dict.fromkeys((*FIRST.get(game, (game,)), *CHAPTERS)))


@cache
def _rules(name: str) -> dict[str, Place]:
    return {block.rule: Place(name, at) for at, block in enumerate(chapter(name)) if block.rule}


def place_of(rule: str, among: Sequence[str] = CHAPTERS) -> Place | None:
    return next((_rules(name)[rule] for name in among if rule in _rules(name)), None)


def headings(name: str) -> list[Place]:
    return [Place(name, at) for at, block in enumerate(chapter(name)) if block.kind == "heading"]


def block_at(place: Place) -> Block:
    return chapter(place.chapter)[place.block]


def section_of(place: Place) -> Place:
    found = headings(place.chapter)
    return max((heading for heading in found if heading <= place), default=found[0])


@cache
def _folded(name: str) -> list[str]:
    return [f"{block.rule} {block.words}".casefold() for block in chapter(name)]


def sought(query: str) -> list[re.Pattern[str]]:
    """Each word of a search is found where a word begins, so "ring" does not find "entering"."""
    return [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in query.split()]


def search(query: str, among: Sequence[str]) -> list[Place]:
    """Whatever holds every word, in the order of the book: the very rule or phrase before the rest."""
    terms = sought(query)
    found = [
        Place(name, at)
        for name in (among if terms else ())
        for at, words in enumerate(_folded(name))
        if all(term.search(words) for term in terms)
    ]
    phrase = " ".join(query.casefold().split())

    def rank(place: Place) -> tuple[bool, bool]:
        return block_at(place).rule.casefold() != phrase, phrase not in _folded(place.chapter)[place.block]

    return sorted(found, key=rank)
