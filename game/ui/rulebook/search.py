"""Finding words in the rulebook. A result is a whole rule, or a paragraph that is part of none."""

import re
from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

from game.ui.rulebook import book
from game.ui.rulebook.book import Place

_LEAD_IN = 36  # The most letters before the match in an excerpt: about a line of the list.
# What a question is put in, and no rule is about.
_FILLER = re.compile("an?|are|can|do|does|how|i|if|is|it|my|of|the|to|what|when|where|which|who|why")


class Entry(NamedTuple):
    places: list[Place]
    rule: str
    name: str
    words: str  # With the id and the name. All three are in lower case.


@cache
def index(chapter: str) -> list[Entry]:
    entries = []
    for at, block in enumerate(book.chapter(chapter)):
        if block.kind == "name" or not block.rule:
            places = book.passage(Place(chapter, at))
            words = [book.words_at(place).lower() for place in places]
            rule, name = block.rule.lower(), words[0] if block.kind in ("name", "heading", "title") else ""
            entries.append(Entry(places, rule, name, "\n".join((rule, *words))))
    return entries


def _at_start_of_word(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(words)}", re.IGNORECASE)


class Query:
    """Each of its words is found where a word begins, so "ring" does not find "entering"."""

    def __init__(self, typed: str = "") -> None:
        every = typed.lower().rstrip("? ").split()
        self.words = [word for word in every if not _FILLER.fullmatch(word)] or every
        self._phrase = " ".join(every)
        self._terms = [_at_start_of_word(word) for word in self.words]
        self._whole = _at_start_of_word(self._phrase)

    def lights(self, word: str) -> bool:
        return any(term.search(word) for term in self._terms)

    def _all_in(self, words: str) -> bool:
        # The plain test rules out most of the book far sooner than a pattern can.
        return all(word in words for word in self.words) and all(term.search(words) for term in self._terms)

    def results(self, chapters: Sequence[str], in_play: Container[str] = ()) -> list[Place]:
        """Where each begins, with those of the game in play first.

        Then those that are named for the words come first, and next those with the phrase.
        """
        if not self.words:
            return []

        def rank(entry: Entry) -> tuple[bool, ...]:
            foreign, named = entry.places[0].chapter not in in_play, self._all_in(entry.name)
            return entry.rule != self._phrase, foreign, not named, self._phrase not in entry.words

        found = (entry for chapter in chapters for entry in index(chapter) if self._all_in(entry.words))
        return [entry.places[0] for entry in sorted(found, key=rank)]

    def best_in(self, result: Place) -> Place:
        """The block of a result that says most about the words. A rule's name is shown anyway."""

        def merit(place: Place) -> tuple[bool, bool, int]:
            words = book.words_at(place)
            matches = sum(bool(term.search(words)) for term in self._terms)
            return book.block_at(place).kind != "name", bool(self._whole.search(words)), matches

        return max(book.passage(result), key=merit)

    def excerpt(self, result: Place) -> str:
        """From the start of the sentence that matches or, if that is far off, from a few words before."""
        words = book.words_at(self.best_in(result))
        match = self._whole.search(words) or next(
            filter(None, (term.search(words) for term in self._terms)), None
        )
        if not match:  # Only the name does.
            return words
        lead_in = words[: match.start()].rpartition(". ")[2]
        if len(lead_in) > _LEAD_IN:
            lead_in = "…" + lead_in[-_LEAD_IN * 2 // 3 :].partition(" ")[2]
        return lead_in + words[match.start() :]
