"""Choosing a quest, a party and a length."""

from functools import partial

from pygame import Rect

from game.content.quests import MOST_LEVELS, Quest
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED, TABLE
from game.rules.delve.options import room_stock, usual_monsters
from game.rules.telling import plural
from game.session.game import Game
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.delve.briefing import Briefing, terms
from game.ui.delve.setup import settings
from game.ui.delve.setup.deck import DeckEditor
from game.ui.delve.setup.listing import SettingsSetup
from game.ui.delve.setup.party import PartyRow
from game.ui.delve.setup.settings import Setting
from game.ui.paging import Pager
from game.ui.setup import Page


class DelveSetup(SettingsSetup):
    game, title, size = "delve", "A new Delve", (1180, 680)

    def _dealt(self) -> None:
        self._party, self._deck = (
            PartyRow(self.app, self.cards, self.options),
            DeckEditor(self.cards, self.options),
        )
        self._quests = Pager("quests")
        self._quests.wanted = list(self.cards.quests).index(self.options["quest"])

    @property
    def _quest(self) -> Quest:
        return self.cards.quests[self.options["quest"]]

    def _pages(self) -> list[Page]:
        _, more, at_table, packs = super()._pages()
        return [
            Page("main", "Quest", "map", "q", self._draw_main),
            more,
            Page("optional", "Optional rules", "book", "o", partial(self._draw_settings, settings.OPTIONAL)),
            Page("deck", "Monster deck", "copy", "d", self._deck.draw),
            at_table,
            packs,
        ]

    def _begun(self, game: Game) -> None:
        self.app.open(Briefing(self.app, game))

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        spare, gap = max(0, body.h - c.u(410)), c.u(8)
        row = Rect(body.topleft, (body.w, c.u(78) + spare * 3 // 10))
        brief = Rect(body.x, row.bottom + gap, body.w, c.u(92) + spare // 10)
        length = Rect(body.x, body.bottom - c.u(40), body.w, c.u(40))
        quests = list(self.cards.quests.items())
        columns = min(max(6, len(quests)), body.w // c.u(140))
        for (key, quest), rect in self._quests.grid(c, row, quests, columns, row.h, gap):
            self._draw_quest(c, rect, key, quest)
        self._quests.draw(c, Rect(body.x, body.y - c.u(38), body.w, c.u(30)))
        self._draw_brief(c, brief)
        self._party.draw(c, Rect(body.x, brief.bottom + gap, body.w, length.y - brief.bottom - 2 * gap))
        self._draw_length(c, length)

    def _choose(self, key: str) -> None:
        options, quest = self.options, self.cards.quests[key]
        if key == options["quest"]:
            return
        allowed = usual_monsters(self.cards, quest, len(options["heroes"]))
        options.update(
            quest=key,
            levels=None,
            rooms=(options["rooms"] and min(options["rooms"], len(room_stock(self.cards, quest)))) or None,
            monsters={card: count for card, count in options["monsters"].items() if card in allowed},
        )

    def _draw_quest(self, c: Canvas, rect: Rect, key: str, quest: Quest) -> None:
        chosen, room = key == self.options["quest"], rect.w - c.u(10)
        tip = Tip(quest.name, [quest.text]) if c.width(quest.name, 16, "bold") > room else None
        lit = c.spot(Spot(f"quest:{key}", rect, partial(self._choose, key), tip))
        c.panel(rect, HOVER if chosen or lit else RAISED, GOLD if chosen else EDGE, 8, 1 + chosen)
        emblem = art.emblem(f"quests/{key}", quest.name, rect.h - c.u(32))
        c.blit(emblem, (rect.centerx, rect.y + c.u(6)), "midtop")
        c.text(
            quest.name,
            (rect.centerx, rect.bottom - c.u(15)),
            16,
            GOLD if chosen else INK,
            "bold",
            "center",
            room,
        )
        if chosen:
            c.icon("check", 18, (rect.right - c.u(16), rect.y + c.u(16)), colour=GOLD)

    def _draw_brief(self, c: Canvas, rect: Rect) -> None:
        quest, inside = self._quest, rect.inflate(-c.u(28), -c.u(12))
        told = terms(self.cards, quest, self.options["rooms"] or quest.rooms, self.options["levels"])
        c.panel(rect, TABLE, EDGE, 8)
        room, size = inside.w * 44 // 100, 16 if inside.w > c.u(1000) else 14.5
        lines, most = c.lines(quest.text, room, size, "italic"), inside.h // c.leading(size)
        top, cut = inside.centery - min(most, len(lines)) * c.leading(size) // 2, len(lines) > most
        for at, line in enumerate([*lines[: most - 1], " ".join(lines[most - 1 :])]):
            c.text(line, (inside.x, top + at * c.leading(size)), size, INK, "italic", room=room + 2)
        x = inside.x + room + c.u(22)
        for at, term in enumerate(told):
            y, left = inside.y + inside.h * (2 * at + 1) // (2 * len(told)), x + c.u(24 + 4.4 * size)
            c.icon(term.picture, 17, (x, y), "midleft")
            c.text(term.name, (x + c.u(24), y), size, GOLD, "bold", "midleft")
            c.text(term.words, (left, y), size, INK, "text", "midleft", inside.right - left)
            cut |= c.width(term.words, size) > inside.right - left
        if cut:
            c.spot(Spot("brief", rect, tip=Tip(quest.name, [quest.text, *(term.words for term in told)])))

    def _draw_length(self, c: Canvas, rect: Rect) -> None:
        quest, options = self._quest, self.options
        most, rooms = len(room_stock(self.cards, quest)), options["rooms"] or quest.rooms
        lengths = {"Short": 5, "Usual": quest.rooms, "Long": 12, "All": most}
        offered = {
            label: count
            for label, count in lengths.items()
            if label == "Usual" or (count <= most and count != quest.rooms)
        }
        left = Rect(rect.topleft, (min(c.u(470), rect.w * 53 // 100), rect.h))
        about = f"{plural(rooms, 'room')} of {most}."
        self._draw_setting(
            c, left, Setting("rooms", "Length", about, offered, asks="Rooms on each level"), rooms
        )

        right = Rect(left.right + c.u(48), rect.y, rect.w - left.w - c.u(48), rect.h)
        fixed = quest.levels if isinstance(quest.levels, int) else None
        if not quest.any_depth:
            c.text("Levels", right.topleft, 17, INK, "bold")
            about = f"This quest always has {fixed}." if fixed else "This quest rolls for them."
            c.text(about, (right.x, right.y + c.u(21)), 14, DIM)
            return
        depths: dict[str, object] = {str(n): n for n in range(quest.fewest_levels, MOST_LEVELS + 1)}
        depths |= {} if fixed else {"Roll for it": None}
        right.w = min(right.w, c.u(300 if fixed else 400))  # The buttons stay by their name.
        self._draw_setting(
            c, right, Setting("levels", "Levels", "How deep.", depths), options["levels"] or fixed
        )

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        self._draw_settings(settings.MORE, c, body)

    def _draw_at_table(self, c: Canvas, body: Rect) -> None:
        super()._draw_at_table(c, body)
        for at, setting in enumerate(settings.AT_TABLE, 2):
            self._draw_setting(c, body.move(0, c.u(72 * at)), setting, self.options[setting.key])
