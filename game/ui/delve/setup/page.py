"""Choosing a quest, a party and a length."""

from functools import partial

from pygame import Rect

from game.content.quests import MOST_LEVELS, Quest
from game.render import art
from game.render.colours import EDGE, GOLD, INK, TABLE
from game.rules.delve.decks import room_stock, usual_monsters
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
from game.ui.setup import ROW, Page, ruled


class DelveSetup(SettingsSetup):
    game, title, size = "delve", "A new Delve", (1180, 680)

    def _dealt(self) -> None:
        self._party = PartyRow(self.app, self.cards, self.options)
        self._deck = DeckEditor(self.cards, self.options)
        self._quests = Pager("quests")
        self._quests.wanted = list(self.cards.quests).index(self.options["quest"])

    @property
    def _quest(self) -> Quest:
        return self.cards.quests[self.options["quest"]]

    def _pages(self) -> list[Page]:
        _, more, at_table, packs = super()._pages()
        optional = partial(self._draw_settings, settings.OPTIONAL)
        lead = "Choose a quest and a party, or just begin."
        if any(self.options.get("carried") or ()):
            lead = "Choose their next quest. The shop opens before they set out."
        return [
            Page("main", "Quest", "map", "q", self._draw_main, lead),
            more,
            Page("optional", "Optional rules", "book", "o", optional, "None is needed for a first game."),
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
        foot = Rect(body.x, body.bottom - c.u(40), body.w, c.u(40))
        quests = list(self.cards.quests.items())
        columns = min(max(6, len(quests)), body.w // c.u(140))
        for (key, quest), rect in self._quests.grid(c, row, quests, columns, row.h, gap):
            self._draw_quest(c, rect, key, quest)
        self._quests.draw_above(c, body)
        self._draw_brief(c, brief)
        self._party.draw(c, Rect(body.x, brief.bottom + gap, body.w, foot.y - brief.bottom - 2 * gap))
        left = Rect(foot.topleft, (min(c.u(470), foot.w * 53 // 100), foot.h))
        self._draw_length(c, left)
        self._draw_levels(c, Rect(left.right + c.u(48), foot.y, foot.w - left.w - c.u(48), foot.h))

    def _choose(self, key: str) -> None:
        options, quest = self.options, self.cards.quests[key]
        if key == options["quest"]:
            return
        allowed = usual_monsters(self.cards, quest, len(options["heroes"]))
        options.update(
            quest=key,
            levels=None,
            rooms=min(options["rooms"], len(room_stock(self.cards, quest))) if options["rooms"] else None,
            monsters={card: count for card, count in options["monsters"].items() if card in allowed},
        )

    def _draw_quest(self, c: Canvas, rect: Rect, key: str, quest: Quest) -> None:
        chosen, room = key == self.options["quest"], rect.w - c.u(10)
        tip = Tip(quest.name, [quest.text]) if c.width(quest.name, 16, "bold") > room else None
        lit = c.spot(Spot(f"quest:{key}", rect, partial(self._choose, key), tip))
        c.plate(rect, lit=lit, chosen=chosen)
        emblem = art.emblem(f"quests/{key}", quest.name, rect.h - c.u(32))
        c.blit(emblem, (rect.centerx, rect.y + c.u(6)), "midtop")
        under = rect.centerx, rect.bottom - c.u(15)
        c.text(quest.name, under, 16, GOLD if chosen else INK, "bold", "center", room)
        if chosen:
            c.icon("check", 18, (rect.right - c.u(16), rect.y + c.u(16)), colour=GOLD)

    def _draw_brief(self, c: Canvas, rect: Rect) -> None:
        quest, inside = self._quest, rect.inflate(-c.u(28), -c.u(12))
        told = terms(self.cards, quest, self.options["rooms"] or quest.rooms, self.options["levels"])
        c.panel(rect, TABLE, EDGE, 8)
        room, size = inside.w * 44 // 100, 16 if inside.w > c.u(1000) else 14.5
        needed, most = len(c.lines(quest.text, room, size, "italic")), inside.h // c.leading(size)
        top, cut = inside.centery - min(most, needed) * c.leading(size) // 2, needed > most
        c.paragraph(quest.text, (inside.x, top), room, size, INK, "italic", most=most)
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
        about = f"{plural(rooms, 'room')} on each level."
        self._draw_setting(
            c, rect, Setting("rooms", "Length", about, offered, asks="Rooms on each level"), rooms
        )

    def _draw_levels(self, c: Canvas, rect: Rect) -> None:
        quest = self._quest
        fixed = quest.levels if isinstance(quest.levels, int) else None
        if not quest.any_depth:
            about = f"This quest always has {fixed}." if fixed else "This quest rolls for them."
            self._draw_setting(c, rect, Setting("levels", "Levels", about, {}), None)
            return
        depths: dict[str, object] = {str(n): n for n in range(quest.fewest_levels, MOST_LEVELS + 1)}
        if not fixed:
            depths["Roll for it"] = None
        rect.w = min(rect.w, c.u(300 if fixed else 400))  # The buttons stay by their name.
        setting = Setting("levels", "Levels", "How deep it goes.", depths)
        self._draw_setting(c, rect, setting, self.options["levels"] or fixed)

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        self._draw_settings(settings.MORE, c, body)

    def _draw_at_table(self, c: Canvas, body: Rect) -> None:
        super()._draw_at_table(c, body)
        for at, setting in enumerate(settings.AT_TABLE, 2):
            self._draw_setting(c, ruled(c, body.move(0, at * c.u(ROW))), setting, self.options[setting.key])
