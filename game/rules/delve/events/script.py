"""Plays out the steps that events and conditions are written in."""

from dataclasses import replace

from game.content.effects import Effect, Step
from game.engine.prompt import Option
from game.rules.delve import dice
from game.rules.delve.choices import heals
from game.rules.delve.events import escape, foresight, gifts, hazards, holds, mobs
from game.rules.delve.events.choices import party_has
from game.rules.delve.events.facts import Befell, Decided, Swarmed
from game.rules.delve.events.scene import Scene
from game.rules.delve.facts import Gained, Marked, Tried
from game.rules.delve.options import MOST_GOLD
from game.rules.delve.perils import stats
from game.rules.delve.perils.facts import Attempted
from game.rules.delve.procedures import belongings, harm, magic, searching, wounds
from game.rules.delve.procedures.table import Table
from game.rules.delve.shop import MOST_CARRIED

MOST_NESTED = 40  # Steps within steps, through any number of events.
MOST_MENDED = 99  # Body: the most that an `Effect` heals.


async def befall(t: Table, key: str, victim: str, within: Scene | None = None, depth: int = 0) -> str:
    """One event. Gives the further draw that it asks for."""
    s, event = t.state, t.cards.events[key]
    met = frozenset(hero.id for hero in s.heroes() if event.once and s.marked("met", key, hero.id))
    scene = Scene(key, event.rule, victim, s.figures[victim].square, spared=met)
    if within:
        scene = replace(scene, struck=within.struck, steps_left=within.steps_left)
    scene.struck.add(victim)
    t.emit(Befell(key, scene.tile(s).id, victim, rule=event.rule))
    if event.once:
        for hero in scene.subjects(s, "party" if event.once == "party" else "each", victim):
            t.emit(Marked("met", key, hero, rule="EV-49"))
    await run(t, scene, event.steps, victim, depth=depth)
    return scene.again


async def run(
    t: Table, scene: Scene, steps: tuple[Step, ...], subject: str, face: int = 0, depth: int = 0
) -> None:
    s = t.state
    for step in steps:
        if not (t.playing() and _applies(t, step, face)):
            continue
        for key in scene.subjects(s, step.who, subject):
            for item in gifts.arms(t, key) if step.who == "gear" else [scene.item]:
                if depth < MOST_NESTED and next(scene.steps_left, False) and t.playing():
                    scene.item = item
                    await _play(t, scene, step, key, face, depth + 1)


def _applies(t: Table, step: Step, face: int) -> bool:
    s = t.state
    return not (
        (step.on and face not in step.on)
        or (step.levels and s.perils.level not in step.levels)
        or (step.rope is not None and step.rope != bool(party_has(s, t.cards, "rope")))
        or (step.unless and holds.holders(t, "", step.unless))
    )


async def _play(t: Table, scene: Scene, step: Step, key: str, face: int, depth: int) -> None:
    """What is done to the dungeon is done even if he is dead."""
    s = t.state
    if step.magic and key in s.figures and dice.ward(s, t.cards, s.figures[key]):
        t.emit(Tried(key, "resist", True, rule="EV-25"))
        return
    if _is_hero(t, key):
        await gifts.pay(t, scene, key, step)
        if step.pit and step.condition:
            hazards.open_pit(t, scene, key, step.pit, step.condition)
    if step.barrier:
        await hazards.bar(t, scene, key, step.barrier, leap=step.leap)
    if step.passages or step.foresee:
        await foresight.look_ahead(t, scene, key, step)
    for part in (_harm, _mend, _afflict, _enrich):
        if key in s.figures and t.playing():
            await part(t, scene, step, key)
    if t.playing():
        await mobs.bring(t, scene, key, step)
    if t.playing():
        await _branch(t, scene, step, key, depth)
    await run(t, scene, step.then, key, face, depth)
    again = ""
    if step.event and _is_hero(t, key) and t.playing():
        again = await befall(t, step.event, key, scene, depth)
    scene.again = step.again or again or scene.again


def _is_hero(t: Table, key: str) -> bool:
    return any(hero.id == key for hero in t.state.heroes())


async def _harm(t: Table, scene: Scene, step: Step, key: str) -> None:
    s, rule = t.state, scene.rule
    if step.kills:
        await harm.slay(t, key, scene.source, rule=rule)
    elif step.wounds:
        await wounds.roll(t, key, step.wounds, step.less, scene.source, rule=rule)
    elif step.swarm and key in s.kits:
        blows = await t.d6("swarm", key, rule=rule) + stats.stat(s, t.cards, s.figures[key], "strength")
        killed = min(step.swarm, blows)
        t.emit(Swarmed(key, killed, step.swarm - killed, rule=rule))
        belongings.pay(t, key, killed, rule=rule)
        if killed < step.swarm:
            await wounds.inflict(t, key, step.swarm - killed, "", scene.source, rule=rule)


async def _mend(t: Table, scene: Scene, step: Step, key: str) -> None:
    s, rule = t.state, scene.rule
    if step.mends:
        body = stats.body_for(s, await wounds.amount(t, step.mends, "heal", key, rule=rule))
        patients = scene.subjects(s, "each" if step.shared else "", key) or [key]
        shares = dict.fromkeys(patients, 0)
        for _ in range(min(body, MOST_MENDED)):  # Each point goes to whoever is worst hurt.
            shares[max(shares, key=lambda k: s.figures[k].max_body - s.figures[k].body - shares[k])] += 1
        for patient, share in shares.items():
            await harm.heal(t, patient, Effect(heal=share), scene.source, rule=rule)
    for condition in step.ends:
        holds.end(t, key, condition, rule=rule)
    if heals(step) or step.mind or step.damage or step.rust:
        await magic.take_effect(t, key, key, step.model_copy(update={"condition": None}), scene.source, rule)


async def _afflict(t: Table, scene: Scene, step: Step, key: str) -> None:
    if not (step.condition and _is_hero(t, key)):
        return
    s, held, hero = t.state, t.cards.conditions[step.condition], t.state.figures[key]
    copies = await wounds.amount(t, step.times or "1", "how-long", key, rule=scene.rule)
    if held.body:
        copies = min(stats.body_for(s, copies), hero.max_body - 1 if held.body < 0 else copies)
    if step.down_to_one:
        lowered = (which for which in (*stats.VITAL, "initiative") if getattr(held, which) < 0)
        copies = min((stats.stat(s, t.cards, hero, which) - 1 for which in lowered), default=0)
    if copies > 0:
        await holds.give(t, key, step.condition, copies, scene.source, rule=scene.rule)


async def _enrich(t: Table, scene: Scene, step: Step, key: str) -> None:
    if not _is_hero(t, key):
        return
    s, rule = t.state, scene.rule
    if step.gold:
        gold = s.perils.riches * await wounds.amount(t, step.gold, "gold", key, rule=rule)
        purse = s.kits[key].gold
        belongings.pay(t, key, min(max(gold, -purse), max(0, MOST_GOLD - purse)), rule=rule)
    laden = len(s.kits[key].items) >= MOST_CARRIED
    if step.item and not laden:
        t.emit(Gained(key, step.item, rule=rule))
    if step.treasure and not laden:
        await searching.reward(t, key, scene.tile(s), step.treasure)
    if step.escapes and not s.marked("outside"):
        await escape.escape(t, key)


async def _branch(t: Table, scene: Scene, step: Step, key: str, depth: int) -> None:
    s, rule = t.state, scene.rule
    if step.roll and (key in s.figures or any(inner.who for inner in step.roll)):  # It may strike others.
        rollers = (scene.subjects(s, "each", key) if step.best else []) or [key]
        await run(t, scene, step.roll, key, max([await t.d6("event", k, rule=rule) for k in rollers]), depth)
    if step.test and key in s.figures:
        face, score = await t.d6("test", key, rule=rule), stats.stat(s, t.cards, s.figures[key], step.test)
        passed = stats.passes(face, score)
        t.emit(Attempted(key, step.test, face + score, stats.PASS, passed, rule="EV-6"))
        await run(t, scene, step.passed if passed else step.failed, key, face, depth)
    if step.choose and key in s.figures:
        offered = [
            Option(f"choice:{number:02}", choice)
            for number, choice in enumerate(step.choose, 1)
            if _is_hero(t, key) and gifts.affordable(t, scene, key, choice)
        ]
        free = next(choice for choice in step.choose if not (choice.price or choice.gives))
        subject = f"{scene.source} {scene.item}".strip()
        chosen: Step = await t.ask("event", key, offered, subject) if offered else free
        if len(offered) > 1:
            t.emit(Decided(key, chosen.label, rule=rule))
        await run(t, scene, (chosen,), key, depth=depth)
