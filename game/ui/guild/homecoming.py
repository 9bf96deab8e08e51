"""How a venture went, told before the town comes back."""

from collections.abc import Callable
from functools import partial

from game.render.colours import DIM, GREEN, INK, RED, Rgb
from game.rules.guild.state import Campaign, Venture
from game.rules.telling import plural
from game.ui.canvas import Choice, sentence
from game.ui.guild.match import GuildMatch, Return
from game.ui.play.ending import Aftermath, Fortune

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
        picked_up = venture.outcome == "won" and venture.reward
        return f"They pick up {plural(venture.reward, 'crown')}." if picked_up else ""
    outing = s.outings[venture.guild]
    told = sentence(f"{plural(outing.found, 'crown')} found")
    told += f", and a reward of {outing.reward}." if outing.reward else "."
    if trail := s.trails.get((venture.guild, venture.site)):
        told += f" The dungeon waits as it was left, at level {trail.level}."
    return told


class Homecoming(Aftermath):
    def __init__(self, match: GuildMatch, back: Return, watch: Callable[[int], None]) -> None:
        self._venture, self._s = venture, s = back.venture, back.s
        told = f"{s.brief.title}: {plural(back.rounds, 'round')}, {plural(back.slain, 'foe')} slain."
        choices = [
            Choice("watch", "Watch it", partial(watch, back.began), "play", "w", "Replay it from its start."),
            Choice("onward", "Onward", lambda: None, "town", "return", primary=True),
        ]
        party = []
        for key, kit in s.kits.items():
            words, ink = self._fortune(key)
            party.append(Fortune(s.people[key].kind, s.called[key], kit.kills, ink == RED, words, ink))
        super().__init__(match.app, verdict(venture, s), s, (told, _spoils(venture, s)), party, choices)

    def _fortune(self, key: str) -> tuple[str, Rgb]:
        s, figure = self._s, self._s.anyone(key)
        person = s.people[key]
        if self._venture.kind == "duel":
            return ("Beaten", DIM) if key in s.fallen else ("Still standing", GREEN)
        if person.status == "dead":
            return "Dead. A healer may raise him this turn", RED
        if person.status != "alive":
            return "Lost for good" if person.status == "lost" else "Gone from the guild", RED
        state = f"Body {figure.body} of {figure.max_body}" + (", maimed" if person.maims else "")
        return state + (
            ", left early" if key in s.gone else ""
        ), GREEN if figure.body == figure.max_body else INK
