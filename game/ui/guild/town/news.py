"""What has happened since the player last chose: the cards turned, and a short account."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.facts import Chose, Fact
from game.render import art
from game.render.colours import BLOOD, DIM, SEPIA, Rgb, mix
from game.rules.guild import facts, narration
from game.rules.guild import words as rules_words
from game.rules.guild.board_facts import CameBack
from game.ui import wares
from game.ui.canvas import Action, Canvas
from game.ui.guild.town import pictures, scenery, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.paging import Pager

FLIP = 0.25  # Of a card's beat, spent turning over.
_LOOK_BACK = 80  # Steps.
_PAPER, _GAIN = (240, 226, 190), (30, 96, 40)
_HEADING, _LOSS = mix(BLOOD, SEPIA, 0.45), mix(BLOOD, SEPIA, 0.3)
_GRAVE = ("raised", "lost", "starved", "awarded")
_UNASKED = (
    "found", "reward", "plunder", "plundered", "tithe", "resting", "usurer", "living", "card", "legacy",
)  # fmt: skip


class Line(NamedTuple):
    words: str
    picture: str = ""
    crowns: int = 0
    heading: bool = False
    flag: Rgb | None = None  # The colour of a pennant, in place of a picture.


def is_news(fact: Fact) -> bool:
    """Whether it should be seen before the player chooses again."""
    match fact:
        case facts.Booked():
            return fact.entry.reason in _UNASKED
        case facts.PersonChanged():
            return fact.news in _GRAVE or (fact.news == "left" and fact.subject != "dismissed")
        case facts.GuildChanged():
            return fact.news in ("razed", "eliminated", "conquered")
        case facts.RivalChanged():
            return bool(fact.change or fact.rival.out)
    return isinstance(fact, facts.CardTurned | facts.LastCalled)


class News:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._pager = desk, Pager("news")
        self._moment: object = None
        self._told: list[Fact] = []
        self.fresh: Fact | None = None  # The latest news, if the player has chosen nothing since.

    def sync(self) -> None:
        """Looks back, choice by choice, for the latest run of facts that holds any news."""
        if self._moment == (moment := (self._desk.moment, self._desk.match.busy)):
            return
        stage, history = self._desk.match.stage, self._desk.match.game.history
        self._moment, self._told, self.fresh = moment, [], None
        run: list[Fact] = []
        chosen = False
        for step in range(stage.step, max(-1, stage.step - _LOOK_BACK), -1):
            shown = history.steps[history.line[step]].facts[: stage.told if step == stage.step else None]
            for fact in reversed(shown):
                if not (isinstance(fact, CameBack) or (isinstance(fact, Chose) and not _by_hand(fact))):
                    if not fact.secret:
                        run.append(fact)
                elif latest := next(filter(is_news, run), None):
                    self._told, self.fresh = run[::-1], None if chosen else latest
                    self._pager.wanted = len(run) if self._desk.match.busy else 0
                    return
                elif isinstance(fact, CameBack):
                    return
                else:
                    run, chosen = [], True

    def more(self) -> Action | None:
        """Turns to the rest of the account, if there is any."""
        return partial(self._pager.turn, 1) if self._pager.page + 1 < self._pager.pages else None

    def _lines(self) -> list[Line]:
        """What happened in each step, under its name. The rivals share one heading."""
        desk, latest = self._desk, ""
        lines: list[Line] = []
        under: list[Line] = []
        for fact in self._told:
            if line := self._line(fact):
                under.append(line)
            elif isinstance(fact, facts.StepDone) and under:
                name, guild = rules_words.STEPS[fact.done.name], fact.done.guild
                if not (name == latest and guild in desk.s.rivals):
                    whose = len(desk.s.guilds) > 1 and guild in desk.s.guilds
                    lines.append(Line(f"{name}: {desk.name(guild)}" if whose else name, heading=True))
                lines, under, latest = lines + under, [], name
        if lines and under and self._on_road:
            lines.append(Line("On the road", heading=True))
        return lines + under

    @property
    def _on_road(self) -> bool:
        return any(isinstance(fact, facts.Journeyed) for fact in self._told)

    def _line(self, fact: Fact) -> Line | None:
        s, names = self._desk.s, self._desk.match.game.names
        if isinstance(fact, facts.Booked):
            entry = fact.entry
            told = narration.tell_entry(entry, s, names) + (", from the usurer" if entry.banked < 0 else "")
            return Line(told, "gold", entry.change + entry.banked)
        if not narration.notable(fact) or isinstance(fact, facts.SeasonBegan):
            return None
        told = narration.narrate(fact, s, names)
        match fact:
            case facts.PersonChanged():
                return Line(told, f"figures/{fact.person.kind}")
            case facts.RivalChanged():
                return Line(told, flag=scenery.colour(s, fact.rival.id))
            case facts.CardTurned():
                return Line(told, f"cards/{fact.deck}")
            case facts.SlotSet():
                return Line(told, f"quests/{fact.slot.quest}")
            case facts.Journeyed() | facts.GuildChanged():
                return Line(told, "guild/compass")
        return Line(told, "dice")

    def draw(self, c: Canvas, rect: Rect) -> None:
        turned = [fact for fact in self._told if isinstance(fact, facts.CardTurned)]
        scenery.paint(c, rect, "wilds" if self._on_road else "hall", 190)
        area, gap = rect.inflate(-c.u(24), -c.u(20)), c.u(14)
        tall = min(area.h - c.u(26), c.u(310 if len(turned) < 3 else 270))
        wide = tall * wares.WIDE // wares.TALL
        turned = turned[-max(1, (area.w - c.u(420)) // (wide + gap)) :]
        area = area.inflate(min(0, c.u(640) + len(turned) * (wide + gap) - area.w), 0)
        for fact in turned:
            place = cut(area, "left", wide, gap)
            self._draw_card(c, Rect(0, 0, wide, tall).move_to(center=place.center), fact)
        self._draw_account(c, area)

    def _draw_card(self, c: Canvas, rect: Rect, fact: facts.CardTurned) -> None:
        desk, stage = self._desk, self._desk.match.stage
        share = stage.progress / FLIP if stage.beat and stage.beat.fact is fact else 1
        if share < 1:
            side = art.picture(f"cards/{fact.deck if share < 0.5 else 'face'}", *rect.size)
            size = max(1, round(side.width * abs(1 - 2 * share))), side.height
            c.blit(pygame.transform.smoothscale(side, size), rect.center, "center")
            return
        card = desk.cards.guild_cards.get(fact.card)
        picture, note = pictures.CARDS.get(fact.card, "guild/city"), f"A {fact.deck} card"
        ware = wares.Ware(f"card:{fact.card}", desk.name(fact.card), picture, card.text if card else "")
        wares.draw_ware(c, rect, ware._replace(note=note))

    def _draw_account(self, c: Canvas, area: Rect) -> None:
        tall, margin, head_tall = c.u(24), c.u(20), c.u(38)
        lines = self._lines() or [Line("Nothing has happened yet.")]
        rows = _paged(_wrapped(c, lines, area.w), max(2, (area.h - margin - head_tall) // tall))
        paper = Rect(0, 0, area.w, min(area.h, max(c.u(150), len(rows) * tall + c.u(64))))
        paper.center = area.center
        c.panel(paper, _PAPER, SEPIA, 8, 2)
        inside = paper.inflate(-c.u(36), -margin)
        head = cut(inside, "top", head_tall - c.u(6), c.u(6))
        c.text("Meanwhile", head.midleft, 22, SEPIA, "title", "midleft")
        for line, place in self._pager.grid(c, inside, rows, 1, tall):
            _draw_line(c, place, line)
        if self._pager.pages > 1:
            c.panel(bar := cut(head, "right", c.u(116)), SEPIA, None, 5)
            self._pager.draw(c, bar)


def _wrapped(c: Canvas, lines: list[Line], width: int) -> list[Line]:
    rows = []
    for line in lines:
        first, *rest = c.lines(line.words, width - c.u(130 if line.crowns else 74), 16)
        rows += [line._replace(words=first), *map(Line, rest)]
    return rows


def _paged(rows: list[Line], to_a_page: int) -> list[Line]:
    """No page ends with a heading."""
    spaced: list[Line] = []
    for row in rows:
        if row.heading and (len(spaced) + 1) % to_a_page == 0:
            spaced.append(Line(""))
        spaced.append(row)
    return spaced


def _draw_line(c: Canvas, place: Rect, line: Line) -> None:
    if line.heading:
        end = c.text(line.words, place.midleft, 16, _HEADING, "bold", "midleft", place.w).right + c.u(8)
        c.surface.fill(DIM, (end, place.centery, max(0, place.right - end), c.u(1)))
        return
    middle = place.x + c.u(14), place.centery
    if line.flag:
        c.blit(scenery.pennant(c.u(21), line.flag), middle, "center")
    elif line.picture:
        tint = SEPIA if line.picture == "dice" else None
        c.icon(line.picture, 21, middle, colour=tint)
    c.text(line.words, (place.x + c.u(34), place.centery), 16, SEPIA, "text", "midleft")
    if line.crowns:
        ink = _GAIN if line.crowns > 0 else _LOSS
        c.text(words.signed(line.crowns), place.midright, 16, ink, "numerals", "midright")


def _by_hand(fact: Chose) -> bool:
    return fact.prompt in ("roll", "draw")
