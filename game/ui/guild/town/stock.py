"""A deal as a card on a counter, with its price and what it would change."""

from typing import cast

from game.content.guild import Stat
from game.rules.delve import wording
from game.rules.guild import costs, hiring
from game.rules.guild import words as rules_words
from game.rules.guild.deals import Deal
from game.rules.guild.state import Person
from game.ui.guild.town import pictures, words
from game.ui.guild.town.desk import Desk
from game.ui.wares import Ware, spell_ware

_VERBS = {"skill": "Train", "limb": "Heal", "cure": "Heal", "resurrect": "Raise him", "base": "Build"}
# A card's note has room for few words.
_BRIEFLY = {
    "has-disciple": "He has one already.",
    "mind-full": "His mind is full.",
    "no-admirers": "Comes after a won quest.",
    "no-bed": "No place for him.",
    "no-room": "Needs a Residence.",
    "no-slot": "No free skill slot.",
    "not-due": "Not due a spell.",
    "past-master": "Equals his master.",
    "savage": "Not for this guild.",
    "spurned": "Needs more fame.",
    "stayed-home": "He stayed at home.",
    "studied": "One each expedition.",
    "top-step": "Fully trained.",
    "trained-out": "No trainings left.",
    "built": "Built already.",
}


def ware(desk: Desk, deal: Deal, shut: str = "") -> Ware:
    person, verb = desk.s.people.get(deal.who), _VERBS.get(deal.verb, deal.verb.title())
    face = _face(desk, deal, person)
    if person and deal.after and deal.after.id == person.id:
        if deal.verb == "sell":
            face = face._replace(note=words.change(desk, person, deal.after))
        else:
            gain, loss = words.gain_and_loss(desk, person, deal.after)
            face = face._replace(gain=gain or face.gain, loss=loss)
    price = f"for {abs(deal.price)} crowns" if deal.price else "for nothing"
    why_not = shut or _BRIEFLY.get(deal.bar) or desk.why_not(deal)
    if not shut and deal.bar == "unknown":
        why_not = f"Needs fame {costs.terms_of(desk.s, desk.cards, deal.what).fame}."
    if not shut and deal.bar in _BRIEFLY:
        face = face._replace(gain=desk.why_not(deal))  # The tip gives the whole reason.
    return face._replace(
        id=deal.id,
        action=desk.taking(deal, verb),
        price=abs(deal.price),
        why_not=why_not,
        hint=f"Click: {verb.lower()} {price}.",
    )


def _face(desk: Desk, deal: Deal, person: Person | None) -> Ware:
    """With no id, price or action yet."""
    cards, key = desk.cards, deal.what
    match deal.verb:
        case "buy" | "sell" if person:
            item, held = cards.items[key], person.items.count(key)
            about = item.text if held else f"{item.text} {_instead(desk, person, key)}".strip()
            return Ware("", item.name, pictures.item(key), about, note=f"He has {held}" if held else "")
        case "train" if person:
            name, score = rules_words.STATS[key], person.score(cast(Stat, key))
            return Ware("", name, pictures.STATS[key], words.STATS[key], gain=f"{name} {score} → {score + 1}")
        case "skill":
            skill = cards.guild_skills[key]
            return Ware("", skill.name, pictures.SKILLS.get(key, "guild/trainer"), skill.text)
        case "learn":
            return spell_ware(key, cards.spells[key])._replace(note=cards.guild_schools[deal.detail].name)
        case "build":
            structure, count = cards.guild_structures[key], desk.guild.structures.count(key)
            note = f"{count} built" if count else ""
            return Ware("", structure.name, f"guild/{key}", structure.text, note=note)
        case "base":
            about = f"A hall in {desk.name(key)}, where the guild can muster and hire."
            return Ware("", "A new base", "guild/lair" if desk.guild.evil else "guild/city", about)
        case "heal" if person:
            left, most = desk.body(person)
            name, gain = f"Heal {desk.name(person.id)}", f"Body {left} → {most}"
            return Ware("", name, f"figures/{person.kind}", "All his wounds are closed.", gain=gain)
        case "limb" | "cure" if person:
            about = f"{desk.name(person.id)} is made whole. It ends: {cards.conditions[key].name}."
            return Ware("", "A new limb" if deal.verb == "limb" else "A cure", "spells/mend", about)
        case "resurrect" if person:
            about = f"{desk.name(person.id)} lives again, less 1 point of a random stat."
            return Ware("", "Resurrection", f"figures/{person.kind}", about, note="Now or never")
        case "hire" if deal.after:
            return _hireling(desk, deal, deal.after)
        case "dismiss" if person:
            return Ware("", desk.name(person.id), f"figures/{person.kind}", "Dismiss him for good.")
    return Ware("", "A new hero", "guild/banner", "Of the race and class that you choose.")


def _instead(desk: Desk, person: Person, key: str) -> str:
    """Only one piece counts for each place on him."""
    items, place = desk.cards.items, desk.cards.items[key].worn
    rivals = [items[held] for held in person.items if place and items[held].worn == place]
    return f"Instead of his {max(rivals, key=lambda item: item.defend).name}." if rivals else ""


def _hireling(desk: Desk, deal: Deal, hired: Person) -> Ware:
    terms, dice = costs.terms_of(desk.s, desk.cards, deal.what), desk.sheet(hired)
    stats = [
        ("body", str(dice.body)),
        ("attack", wording.dice(dice.attack)),
        ("defend", wording.dice(dice.defend)),
    ]
    if deal.detail:
        about = f"Comes with {desk.name(deal.detail)}. He wants a new spell after each expedition."
        return Ware("", terms.name, f"figures/{hired.kind}", about, note="No wages")
    note = f"Then {terms.survivor} crowns a trip"
    name = hiring.title(desk.cards, deal.what, desk.guild.evil)
    return Ware("", name, f"figures/{hired.kind}", terms.text, stats=stats, note=note)
