"""Every fact of a campaign, in words. Those of the board are the Delve's to tell."""

from collections import ChainMap
from fractions import Fraction
from typing import cast

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.delve import facts as delve
from game.rules.delve import narration as dungeon
from game.rules.delve.wording import Namer, dice
from game.rules.guild import board_facts as venture
from game.rules.guild import facts as guild
from game.rules.guild import words
from game.rules.guild.state import Campaign, Entry
from game.rules.ruleset import Names
from game.rules.telling import jointly, named, plural

_GUILD = {
    "allied": "{who} joins the party of {what}.",
    "arrived": "{who} reaches {what}.",
    "based": "{who} has a base in {what}.",
    "built": "{who} builds: {what}.",
    "carded": "{what} holds for {who} this turn.",
    "conquered": "{who} takes {what} for its own.",
    "eliminated": "{who} is eliminated.",
    "formed": "{who} enters the campaign.",
    "founded": "{who} opens its doors.",
    "guarded": "{what} guard the lair of {who}.",
    "halted": "{who} takes stock.",
    "parted": "{who} parts company with {what}.",
    "razed": "The lair of {who} in {what} is destroyed.",
    "recalled": "With nobody left on the road, {who} looks to {what}.",
    "restarted": "{who} begins again.",
    "set-out": "The party of {who} sets out.",
    "tutored": "The tutor's lesson is over.",
}
_PERSON = {
    "bereaved": "{what}'s death costs {who} a Fate Point for good.",
    "bought": "{who} buys: {what}.",
    "caged": "{who} has a place in the Cage.",
    "died": "{who}'s body is brought back.",
    "fevered": "{who} has a fever.",
    "followed": "{who} has {admirers} on offer.",
    "gave": "{who} hands over the {what}.",
    "healed": "{who}'s wounds are healed.",
    "heartened": "{who} now has {pool} to spend ({what}).",
    "heir": "{who} names {what} his heir.",
    "hurt": "{who} loses 1 Body ({what}).",
    "joined": "{who} joins {guild}.",
    "learnt": "{who} learns {what}.",
    "left-home": "{who} will stay at home.",
    "lost": "{who} is lost for good.",
    "maimed": "{who} is maimed: {what}.",
    "mended": "{who} is made whole again.",
    "owed": "{who} is owed a spell.",
    "paid": "{who} is ready to march.",
    "passed-on": "{who} now serves {what}.",
    "pursed": "{who} will take {what} crowns with him.",
    "raised": "{who} lives again, at the cost of 1 {what}.",
    "received": "{who} takes the {what}.",
    "refused": "No {what} will offer to serve {who} until he is more famous.",
    "rested": "{who} heals at home.",
    "returned": "{who}'s venture is over.",
    "sold": "{who} sells: {what}.",
    "starved": "{who} cannot pay his way, and is lost to the guild.",
    "taken": "{who} will go with the party.",
    "trained": "{who} trains: {what}.",
}
_TESTS = {
    "fear": ("{} is shaken.", "{} masters his fear."),
    "heel": ("{} loses his hold on the monster.", "{} keeps his monster at heel."),
    "spell": ("{}'s courage does not break the spell.", "{}'s courage breaks the spell."),
    "storm": ("{} suffers in the storm.", "{} weathers the storm."),
    "tame": ("{} fails to tame the monster.", "{} tames the monster!"),
    "trap": ("{} sees the trap too late.", "{} sees the trap just in time."),
}
_OUTINGS = {
    "back": "The party of {who} has {crowns} to share.",
    "beaten": "The duel is decided.",
    "duel": "The guilds will fight for the spoils.",
    "outpaced": "Another party was quicker, and {who} gets no reward.",
    "tied": "The contest is tied, and {who} gets half the reward.",
}
_QUIET = {
    "carded", "halted", "tutored", "formed", "followed", "paid", "returned", "received", "refused",
    "bought", "sold", "healed", "heir", "caged",
}  # fmt: skip
_UNTOLD = ("flinching", "steeled", "shaken", "burdened", "heeled", "cleansed", "lost-arm", "lost-leg")
_FEATS = {  # By the condition that each leaves.
    "aiming": "takes aim",
    "bandaged": "gets out his bandages",
    "berserking": "goes berserk",
    "blooded": "smells blood, and may strike again",
    "charging": "charges",
    "dodged": "dodges",
    "whirled": "whirls",
}
_NOTABLE = {
    "season-began", "booked", "card-turned", "tested", "campaign-ended", "rival-changed", "outing-set",
    "venture-began", "venture-ended", "shelved", "rewarded", "remains-set", "revived", "renamed",
    "last-called",
}  # fmt: skip


def all_names(s: Campaign, names: Names) -> Names:
    """With the guilds, their people, and those bosses that are no longer on the board."""
    return cast(Names, ChainMap(s.called, words.STATS, names))


def tell_entry(entry: Entry, s: Campaign, names: Names) -> str:
    """What a line of the ledger was for."""
    return words.REASONS[entry.reason].format(what=named(all_names(s, names), entry.subject))


def tell_warning(warning: tuple[str, str], s: Campaign) -> str:
    return words.WARNINGS[warning[0]].format(who=s.called[warning[1]])


def notable(f: Fact) -> bool:
    match f:
        case guild.GuildChanged() | guild.PersonChanged():
            return f.news not in _QUIET
        case guild.SlotSet():
            return not f.slot.closed_to
        case guild.Journeyed():
            return f.begins
        case venture.FoeSet():
            return f.spent
        case board.ConditionChanged() if f.condition in _UNTOLD:
            return False
        case delve.SpellsChanged(rule="GC-39") | delve.Lost(rule="GC-14") | delve.Began(rule="GC-35"):
            return False
        case board.Laid(rule="GC-35") | delve.Appeared(rule="GC-2"):
            return False
    return f.type in _NOTABLE or dungeon.notable(f)


def narrate(f: Fact, s: Campaign, names: Names) -> str:
    names = all_names(s, names)

    def name(key: str) -> str:
        return named(names, key)

    return _of_the_campaign(f, s, name, names) or _of_the_board(f, s, name) or dungeon.narrate(f, s, names)


def _of_the_campaign(f: Fact, s: Campaign, name: Namer, names: Names) -> str:
    match f:
        case guild.CampaignBegan(terms=terms):
            return f"A campaign of {plural(terms.turns, 'turn')}." if terms.turns else "An endless campaign."
        case guild.Named():
            return f"A name is entered: {f.name}."
        case guild.Renamed():
            return f"A new name: {f.name}."
        case guild.FateAsked():
            return f"Fate will be offered {'for every mishap' if f.always else 'only against dire wounds'}."
        case guild.SeasonBegan():
            return words.season(f.turn)
        case guild.LastCalled():
            return f"This campaign is nearly as long as a save can hold. It will end after turn {f.turns}."
        case guild.StepDone():
            return f"{words.STEPS[f.done.name]}: done."
        case guild.GuildChanged():
            return _GUILD[f.news].format(who=name(f.guild.id), what=name(f.subject))
        case guild.RivalChanged():
            return _of_a_rival(f, name)
        case guild.PersonChanged():
            return _of_a_person(f, name)
        case guild.Drafted() if f.draft:
            return f"A hero in the making: {name(f.draft.race)} {name(f.draft.calling)}."
        case guild.Drafted():
            return "That is settled."
        case guild.Booked(entry=entry):
            sums = [f"{entry.change:+} crowns"] if entry.change or not entry.banked else []
            sums += [f"{entry.banked:+} in {name(entry.holder)}'s account"] if entry.banked else []
            return f"{tell_entry(entry, s, names)}: {', '.join(sums)}."
        case guild.SlotSet(slot=slot):
            done = f"completed by {' and '.join(map(name, slot.closed_to))}" if slot.closed_to else "on offer"
            return f"In {name(slot.place)}, {name(slot.quest)} is {done}."
        case guild.CardTurned():
            return f"{name(f.guild)} draws a {f.deck} card: {name(f.card)}."
        case guild.Journeyed(journey=way):
            return f"{name(way.guild)} is on the road to {name(way.to)}." if way else "The road ends."
        case guild.OutingSet(outing=o):
            return _OUTINGS[f.news].format(who=name(o.guild), crowns=plural(o.found + o.reward, "crown"))
        case guild.Tested():
            return _TESTS[f.what][f.passed].format(name(f.person))
        case guild.Valued():
            return f"Worth: {', '.join(f'{name(key)} {worth}' for key, worth in f.worths)}."
        case guild.CampaignEnded():
            if f.why == "eliminated":
                return "The last guild is eliminated."
            how = "holding every savage zone" if f.why == "zones" else "as the richest"
            return f"{jointly([*map(name, f.winners)], 'win')}, {how}."
    return ""


def _of_a_rival(f: guild.RivalChanged, name: Namer) -> str:
    rival, who = f.rival, name(f.rival.id)
    if rival.out:
        return f"{who} is wiped out."
    worth = f"{who} is worth {plural(rival.worth, 'crown')}"
    if f.change:
        return f"{worth}, after a {'good' if f.change > 0 else 'bad'} turn ({f.change:+})."
    return f"{worth}, and lairs in {name(rival.zone)}." if rival.zone else f"{worth}."


def _of_a_person(f: guild.PersonChanged, name: Namer) -> str:
    p, who = f.person, name(f.person.id)
    if f.news == "left":
        return f"{who} {words.PARTINGS.get(f.subject, 'leaves')}."
    if f.news == "awarded":
        points = f"{f.subject} Fate Point{'' if f.subject == '1' else 's'}"
        held = ", all that he can hold" if p.pool == p.score("fp") else " to spend"
        return f"{who} earns {points}. He now has {p.pool}{held}, and his fame is {p.fame}."
    if f.news == "fated":
        return f"{who} spends Fate to {words.FATES.get(f.subject, 'change his luck')} ({p.pool} left)."
    counts = {"pool": plural(p.pool, "Fate Point"), "admirers": plural(p.admirers, "follower")}
    return _PERSON[f.news].format(who=who, what=name(f.subject), guild=name(p.guild), **counts)


def _of_a_beginning(f: venture.VentureBegan, name: Namer) -> str:
    v = f.venture
    told = f"{name(v.guild)}: {f.title}" + (
        f", for expedition {v.expeditions}." if v.expeditions > 1 else "."
    )
    return f"{told} {tell_menace(v.menace, v.hardening)}" if v.menace else told


def tell_menace(pips: int, hardening: int) -> str:
    body = f" and +{hardening} Body" if hardening else ""
    return f"The guild's name goes before it: monsters have +{dice(Fraction(pips, 3))} Attack{body}."


def _of_the_board(f: Fact, s: Campaign, name: Namer) -> str:
    match f:
        case venture.VentureBegan():
            return _of_a_beginning(f, name)
        case venture.VentureEnded():
            if not f.underground:
                return "The fight is won." if f.outcome == "won" else "The party is beaten."
            return "The party turns back." if f.outcome == "given-up" else dungeon.OUTCOMES[f.outcome]
        case venture.CameBack():
            return "The venture is accounted for."
        case venture.Shelved():
            return f"The dungeon waits as it was left, at level {f.trail.level}."
        case venture.Unshelved():
            return "An unfinished dungeon is forgotten." if f.forgotten else "The dungeon is as it was left."
        case venture.Rewarded():
            return f"The party has earned {plural(f.crowns, 'crown')}."
        case venture.FoeSet(spent=True):
            return f"{name(f.figure)} spends Fate to cheat death ({f.foe.pool} left)."
        case venture.FoeSet():
            return f"{name(f.figure)} stands against the party."
        case venture.Tabbed():
            return f"{name(f.figure)} has taken {plural(f.tab.count, f.what.removesuffix('s'))} this turn."
        case venture.RemainsSet(remains=remains):
            where = f"is carried by {name(remains.bearer)}" if remains.bearer else "lies on the floor"
            return f"{name(f.hero)}'s body {where}."
        case venture.Revived():
            return f"{name(f.hero)} breathes again."
        case venture.Barred():
            return f"{name(f.hero)} must make do with what he can still hold."
        case board.ConditionChanged(held=True) if f.condition in _FEATS:
            return f"{name(f.figure)} {_FEATS[f.condition]}."
        case board.Died() if f.figure in s.people:
            return f"{name(f.figure)} has fallen."
        case board.Left(rule="GC-40"):
            return f"{name(f.figure)} is out of the fight."
        case board.Laid(rule="GC-35"):
            return "The two sides face each other across open ground."
        case delve.Began(rule="GC-35"):
            return "There is nowhere to run."
        case delve.GoldChanged(rule="GC-4"):
            return f"{name(f.hero)} can carry no more, and leaves {plural(-f.change, 'crown')}."
        case delve.SpellsChanged(rule="GC-39"):
            return f"{name(f.hero)} can cast {name(f.spell)} again."
        case delve.SpellsChanged(rule="GC-14"):
            return f"{name(f.hero)} reaches for {name(f.spell)}, but has no reagent."
        case engine.Rolled() if f.purpose in words.ROLLS:
            who = f"{name(f.actor)} rolls" if f.actor else "Rolled"
            return f"{who} for {words.ROLLS[f.purpose]}: {sum(f.values)}."
        case engine.Shuffled() | engine.Drew() if f.deck.endswith("-deck"):
            done = "drawn from" if isinstance(f, engine.Drew) else "squared up"
            return f"The {f.deck.replace('-', ' ')} is {done}."
    return ""
