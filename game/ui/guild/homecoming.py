"""How a venture went, told before the town comes back."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.render import art
from game.render.colours import DIM, GOLD, GREEN, INK, RED, Rgb
from game.render.tokens import portrait
from game.rules.guild.state import Campaign, Venture
from game.rules.telling import plural
from game.ui.canvas import Canvas, Choice, sentence
from game.ui.guild.match import GuildMatch, Return
from game.ui.play.ending import Aftermath

_WON = {"quest": "The quest is won", "raid": "The lair has fallen", "defence": "The lair is held"}


def verdict(venture: Venture, s: Campaign) -> str:
    if venture.kind == "duel":
        return f"{s.called[venture.guild if venture.outcome == 'won' else venture.against]} wins the duel"
    if venture.outcome == "won":
        return _WON.get(venture.kind, "The road is clear")
    return "The party turns back" if venture.outcome == "given-up" else "The party has fallen"


def _spoils(venture: Venture, s: Campaign) -> str:
    if venture.kind == "duel":
        return "The losers give up their share. No harm lasts."
    if not venture.underground:
        return f"They pick up {plural(venture.reward, 'crown')}." * (
            venture.outcome == "won" and venture.reward > 0
        )
    outing = s.outings[venture.guild]
    told = f"{plural(outing.found, 'crown')} found" + f", and a reward of {outing.reward}" * bool(
        outing.reward
    )
    trail = s.trails.get((venture.guild, venture.site))
    return sentence(f"{told}.") + (
        f" The dungeon waits as it was left, at level {trail.level}." if trail else ""
    )


class Homecoming(Aftermath):
    def __init__(self, match: GuildMatch, back: Return, watch: Callable[[int], None]) -> None:
        self._venture, self._s = venture, s = back.venture, back.s
        told = f"{s.brief.title}: {plural(back.rounds, 'round')}, {plural(back.slain, 'foe')} slain."
        choices = [
            Choice("watch", "Watch it", partial(watch, back.began), "play", "w", "Replay it from its start."),
            Choice("onward", "Onward", lambda: None, "town", "return", primary=True),
        ]
        super().__init__(match.app, verdict(venture, s), s, (told, _spoils(venture, s)), choices)

    def _fortune(self, key: str) -> tuple[str, Rgb]:
        s, figure = self._s, self._s.anyone(key)
        person = s.people[key]
        if self._venture.kind == "duel":
            return ("Beaten", DIM) if key in s.fallen else ("Still standing", GREEN)
        if person.status == "dead":
            return "Dead. A healer may raise him this turn", RED
        if person.status != "alive":
            return "Lost for good" if person.status == "lost" else "Gone from the guild", RED
        state = f"Body {figure.body} of {figure.max_body}" + ", maimed" * bool(person.maims)
        return state + ", left early" * (key in s.gone), GREEN if figure.body == figure.max_body else INK

    def _draw_party(self, c: Canvas, rect: Rect) -> None:
        s = self._s
        tall = min(c.u(62), rect.h // max(1, len(s.kits)))
        for number, (key, kit) in enumerate(s.kits.items()):
            row, (fortune, colour) = Rect(rect.x, rect.y + number * tall, rect.w, tall), self._fortune(key)
            face = portrait(s.people[key].kind, s.called[key], max(8, tall - c.u(8)))
            x = c.blit(art.faded(face, 0.35) if colour == RED else face, row.midleft, "midleft").right + c.u(
                10
            )
            y = row.centery - c.u(10)
            name = c.text(s.called[key], (x, y), 17, GOLD, "bold", "midleft", row.right - x - c.u(60))
            c.text(plural(kit.kills, "kill"), (name.right + c.u(8), y), 14, DIM, "italic", "midleft")
            c.text(fortune, (x, y + c.u(19)), 15, colour, "text", "midleft", row.right - x)
