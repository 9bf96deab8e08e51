"""The chronicle as a session report."""

import html
import os
import re
from collections.abc import Iterator
from urllib.parse import quote

from game.board.state import Board
from game.engine.words import printable
from game.session import branches
from game.session.game import Game

# Inline marks; what would open a list or a rule; and what some sites turn into links, emoji or formulae.
_MARKUP = re.compile(r"[\\`*_\[\]|#~^${}@]|^[-+=]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def plain(words: str) -> str:
    """One line that a Markdown reader shows as it stands."""
    line = " ".join(printable(words).split())
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", html.escape(line, quote=False)))


def report(game: Game, step: int, view: Board, chart: str) -> str:
    """Up to a step, given the view there and the name of the map's file."""
    summary, rounds = game.rules.summary(view), game.rules.rounds(view)
    when = f", round {rounds}" if rounds else ""
    cut = f" (step {step} of {game.steps})" if step < game.steps else ""
    undo = "Undo was used" if branches.rewound(game) else "Undo was never used"
    lines = [
        f"# {plain(summary.title)}",
        "",
        f"**{plain(summary.outcome)}**{when}{cut}. {undo} past a revealed card or roll.",
        "",
    ]
    if summary.party:
        lines += ["| Hero | Body | Gold | Kills |", "|---|--:|--:|--:|"]
        for hero in summary.party:
            body = f"{hero.body}/{hero.max_body}" if hero.alive else "fallen"
            lines.append(f"| {plain(hero.name)} | {body} | {hero.gold} | {hero.kills} |")
        lines.append("")
    lines.append(f"![The map]({quote(os.fsencode(chart), safe='')})")
    heading = None
    for round_, told in _story(game, step, view):
        if round_ != heading:
            lines += ["", f"## {round_}", ""]
        elif not (told.startswith("-") and lines[-1].startswith("-")):  # Only a list's items stay together.
            lines.append("")
        lines.append(told)
        heading = round_
    return "\n".join(lines) + "\n"


def _story(game: Game, last: int, view: Board) -> Iterator[tuple[str, str]]:
    """Each event and bookmark, with the heading that it comes under."""
    rules, history, heading = game.rules, game.history, "Setting out"
    for step in history.line[: last + 1]:
        for fact in history.steps[step].facts:
            if fact.secret:
                continue
            if rules.opens_round(fact):
                heading = plain(rules.narrate(fact, view, game.names))
            elif rules.notable(fact) and (words := plain(rules.narrate(fact, view, game.names))):
                yield heading, f"- **{words}**" if rules.milestone(fact, view) else f"- {words}"
        if (note := history.bookmarks.get(step)) is not None:
            yield heading, f"> **Bookmark, step {history.depths[step]}.** {plain(note)}".rstrip()
