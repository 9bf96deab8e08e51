"""The Delve's briefing, with what a campaign pays and what it adds to the monsters."""

from game.rules.guild import world
from game.ui.delve.briefing import Briefing, Term
from game.ui.guild.match import GuildMatch
from game.ui.guild.town import words


def briefing(match: GuildMatch) -> Briefing:
    s, cards, told = match.view, match.cards, Briefing(match.app, match.game, "crowns")
    assert s.venture
    if s.venture.kind == "raid":
        told.picture = "guild/lair"
        told.terms[-1] = Term("gold", "Reward", f"The crowns of {s.called[s.venture.against]}.")
    elif world.pays_by_level(cards.quests[s.venture.quest]):
        crowns = world.tariff(cards).level_reward * s.brief.levels
        more = told.terms.pop().words if told.terms[-1].name == "Reward" else "Whatever you find."
        told.terms.append(Term("gold", "Reward", f"{crowns} crowns, and {more[0].lower()}{more[1:]}"))
    if s.venture.menace:
        told.terms.append(Term("warning", "Menace", words.menace(s.venture.menace)))
    return told
