"""What has happened since the player last chose: the cards turned, and a short account."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.facts import Chose, Fact
from game.render import art
from game.render.colours import BLOOD, DIM, SEPIA, mix
from game.rules.guild import facts, narration
from game.rules.guild import words as rules_words
from game.rules.guild.board_facts import CameBack
from game.ui import wares
from game.ui.canvas import Action, Canvas
from game.ui.guild.town import scenery, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.paging import Pager

FLIP = 0.25  # Of a card's beat, spent turning over.
_LOOK_BACK = 80  # Steps.
_PAPER, _GAIN = (240, 226, 190), (30, 96, 40)
_GRAVE = ("raised", "lost", "starved", "awarded")
_UNASKED = (
    "found",
    "reward",
    "plunder",
    "plundered",
    "tithe",
    "resting",
    "usurer",
    "living",
    "card",
    "legacy",
)
_CARD_ART = {
    "no-event": "guild/residence",
    "thieves": "items/keen-dagger",
    "new-rumours": "guild/tavern",
    "tax": "guild/usurer",
    "patron": "items/treasure-chest",
    "market": "guild/armoury",
    "shortage": "items/empty",
    "fever": "guild/infirmary",
    "unrest": "figures/henchman",
    "tutor": "guild/trainer",
    "omen": "items/ring-fortune",
    "quiet-road": "guild/forest",
    "road-ambush": "events/ambush",
    "bandits": "events/warrior",
    "toll": "items/gold",
    "storm": "spells/lightning-bolt",
    "lost-way": "guild/compass",
    "pedlar": "events/stranger",
    "wayside-shrine": "guild/chapel",
    "wreck": "items/treasure",
    "forge": "guild/builder",
    "temple": "guild/healer",
    "garrison": "guild/barracks",
    "college": "guild/library",
    "costly": "items/gold",
    "den": "items/keen-dagger",
}


class Line(NamedTuple):
    words: str
    picture: str = ""  # With none, it is a heading.
    crowns: int = 0
    guild: str = ""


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
                    run += [fact] * (not fact.secret)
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
        lines: list[Line] = []
        under: list[Line] = []
        for fact in self._told:
            if isinstance(fact, facts.StepDone):
                heading = Line(rules_words.STEPS[fact.done.name], guild=fact.done.guild)
                last = next((line.words for line in reversed(lines) if not line.picture), "")
                same = heading.words == last and heading.guild in self._desk.s.rivals
                lines, under = lines + [heading] * bool(under and not same) + under, []
            elif line := self._line(fact):
                under.append(line)
        return lines + [Line("On the road")] * bool(lines and under and self._on_road) + under

    @property
    def _on_road(self) -> bool:
        return any(isinstance(fact, facts.Journeyed) for fact in self._told)

    def _line(self, fact: Fact) -> Line | None:
        s, names = self._desk.s, self._desk.match.game.names
        if isinstance(fact, facts.Booked):
            entry = fact.entry
            told = narration.tell_entry(entry, s, names) + ", from the usurer" * (entry.banked < 0)
            return Line(told, "gold", entry.change + entry.banked, entry.guild)
        if not narration.notable(fact) or isinstance(fact, facts.SeasonBegan):
            return None
        told = narration.narrate(fact, s, names)
        match fact:
            case facts.PersonChanged():
                return Line(told, f"figures/{fact.person.kind}")
            case facts.RivalChanged():
                return Line(told, "guild/banner")
            case facts.CardTurned():
                return Line(told, f"cards/{fact.deck}")
            case facts.SlotSet():
                return Line(told, f"quests/{fact.slot.quest}")
        return Line(
            told, "guild/compass" if isinstance(fact, facts.Journeyed | facts.GuildChanged) else "dice"
        )

    def draw(self, c: Canvas, rect: Rect) -> None:
        turned = [fact for fact in self._told if isinstance(fact, facts.CardTurned)]
        c.blit(scenery.backdrop("wilds" if self._on_road else "hall", rect.size, 190), rect.topleft)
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
        picture, note = _CARD_ART.get(fact.card, "guild/city"), f"A {fact.deck} card"
        ware = wares.Ware(f"card:{fact.card}", desk.name(fact.card), picture, card.text if card else "")
        wares.draw_ware(c, rect, ware._replace(note=note))

    def _draw_account(self, c: Canvas, area: Rect) -> None:
        desk, lines, tall = self._desk, self._lines(), c.u(24)
        room = area.w - c.u(130)
        rows = [
            line._replace(words=part) if not number else Line(part, " ")
            for line in lines or [Line("Nothing has happened yet.", " ")]
            for number, part in enumerate(c.lines(line.words, room + c.u(56) * (not line.crowns), 16))
        ]
        fit = max(2, (area.h - c.u(20) - c.u(32) - c.u(6)) // tall)
        for at in range(fit - 1, 2 * len(rows), fit):
            if at < len(rows) and not rows[at].picture:  # A heading stays with what it heads.
                rows.insert(at, Line("", " "))
        paper = Rect(0, 0, area.w, min(area.h, max(c.u(150), len(rows) * tall + c.u(64))))
        c.panel(paper := paper.move_to(center=area.center), _PAPER, SEPIA, 8, 2)
        inside = paper.inflate(-c.u(36), -c.u(20))
        head = cut(inside, "top", c.u(32), c.u(6))
        c.text("Meanwhile", head.midleft, 22, SEPIA, "title", "midleft")
        for line, place in self._pager.grid(c, inside, rows, 1, tall):
            if not line.picture:
                whose = f": {desk.name(line.guild)}" * (
                    len(desk.s.guilds) > 1 and line.guild in desk.s.guilds
                )
                ink = mix(BLOOD, SEPIA, 0.45)
                end = c.text(line.words + whose, place.midleft, 16, ink, "bold", "midleft", place.w).right
                c.surface.fill(DIM, (end + c.u(8), place.centery, max(0, place.right - end - c.u(8)), 1))
                continue
            if line.picture.strip():
                tint = SEPIA if line.picture == "dice" else None
                c.icon(line.picture, 21, (place.x + c.u(14), place.centery), colour=tint)
            c.text(line.words, (place.x + c.u(34), place.centery), 16, SEPIA, "text", "midleft")
            if line.crowns:
                ink = _GAIN if line.crowns > 0 else mix(BLOOD, SEPIA, 0.3)
                c.text(words.signed(line.crowns), place.midright, 16, ink, "numerals", "midright")
        if self._pager.pages > 1:
            c.panel(bar := cut(head, "right", c.u(128)), SEPIA, None, 5)
            self._pager.draw(c, bar)


def _by_hand(fact: Chose) -> bool:
    return fact.prompt in ("roll", "draw")
