"""Putting one tile or piece of furniture in the place of another, and finding room for what was on it."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.editing import Motion, Thing, motion, sorted_out
from game.board.facts import Rearranged
from game.board.grid import Square, block, outline
from game.board.placing import Placement, at_door, at_joint
from game.board.state import Door, Figure, Joint, Piece, Prop
from game.content.schema import Pack
from game.engine.errors import IllegalEdit
from game.engine.facts import Dealt, Fact
from game.rules.corrections import BY_HAND, Exchanged, called, holders
from game.rules.delve import layout
from game.rules.delve.corrections.plan import Plan, cells, facing
from game.rules.delve.decks import copy_name, printed
from game.rules.delve.facts import ObjectiveSet
from game.rules.delve.layout import apart
from game.rules.delve.state import PASSAGE_DECK, SECRET_POOL, Delve

Piles = dict[str, tuple[str, ...]]
_WORTH = ("joined", "open", "closed")  # Of a passage's ends, where there are too many to keep.


def undrawn(s: Delve, cards: Pack, tile: Piece) -> dict[str, tuple[str, str]]:
    """The entries that a tile could be swapped for, each with a copy and the pile or bag that has it."""
    rooms = [pile for pile in s.piles if layout.holds_rooms(s, pile)]
    decks, entries = (rooms, cards.rooms) if tile.kind == "room" else ([PASSAGE_DECK], cards.passages)
    sought = {objective.card for objective in s.objectives.values()}
    lairs = {fugitive.card for fugitive in s.fugitives.values()}
    # The last copy wins, so an objective's card is taken only when there is no other.
    copies = sorted(holders(s, decks).items(), key=lambda copy: (copy[0] not in sought, copy))
    found = {printed(card): (card, holder) for card, holder in copies if card not in lairs}
    return {key: found[key] for key in entries if key in found and key != printed(tile.card)}


def swap_tile(s: Delve, cards: Pack, tile: Piece, key: str) -> tuple[str, list[Fact]]:
    """The new tile's name, and the facts that lay it."""
    entry = (cards.rooms if tile.kind == "room" else cards.passages).get(printed(key))
    if not entry:
        raise IllegalEdit(f"a {tile.kind} can be swapped only for another {tile.kind}, and {key!r} is none")
    if printed(key) == printed(tile.card):
        raise IllegalEdit(f"it is a {entry.name} already")
    if not (copy := undrawn(s, cards, tile).get(printed(key))):
        raise IllegalEdit(f"no {entry.name} is left among this game's cards")
    card, holder = copy
    name = copy_name(entry.name, card)
    facts: list[Fact] = [Exchanged(holder, card, tile.card, rule=BY_HAND)]
    # An objective keeps its place in the dungeon or the deck, which is what makes it reachable.
    trade = {card: tile.card, tile.card: card} if tile.kind == "room" else {}
    facts += [ObjectiveSet(replace(o, card=trade[o.card])) for o in s.objectives.values() if o.card in trade]
    refusals = []
    for placement in _placements(s, cards, tile, printed(card)):
        plan, squares = Plan(s), placement.squares(placement.shape.cells)
        plan.tiles[tile.id] = replace(
            tile, card=card, name=name, tint=entry.tint, squares=squares, rotation=placement.rotation
        )
        try:
            dealt = _new_ends(plan, tile.id, placement)
            _refit(plan, tile.id, _new_features(plan, cards, tile, placement))
            laid = plan.facts()
        except IllegalEdit as refusal:
            refusals.append(refusal)
        else:
            return name, [*facts, *([Dealt(dealt, rule=BY_HAND)] if dealt else []), *laid]
    raise refusals[0] if refusals else IllegalEdit(f"the {name} cannot lie there")


def _placements(s: Delve, cards: Pack, tile: Piece, key: str) -> list[Placement]:
    """Those most like the old tile first."""
    plan, cleared = Plan(s), s.fork()
    Rearranged("removed", tuple(s.pieces[piece] for piece in plan.branch(tile.id))).apply(cleared)
    link = plan.link(plan.way_in(tile.id) or "")
    if isinstance(link, Door):
        found = at_door(cleared, link, cards.room_shape(cards.rooms[key]))
    else:
        end = facing(link) if link.state == "entrance" else link
        found = at_joint(cleared, end, cards.passages[key].shape)
    return sorted(found, key=lambda placement: -len(set(cells(tile)).intersection(placement.shape.cells)))


def _new_ends(plan: Plan, tile: str, placement: Placement) -> Piles:
    """Give a passage its new ends. Returns the piles that change."""
    s, ports = plan.s, list(placement.shape.ports)
    ends = [end for end in sorted_out(plan.upon(tile)).joints if end.state in _WORTH]
    ends.sort(key=lambda end: _WORTH.index(end.state))
    kept, spare = ends[: len(ports)], ends[len(ports) :]
    for end in kept:
        port = min(ports, key=lambda port: (port.side != end.side, apart(port.cells[0], cells(end)[0])))
        ports.remove(port)
        plan.put(replace(end, squares=placement.squares(port.cells), side=port.side), tile)
        plan.follow(end)
    piles = dict(s.piles)
    for port in ports:  # A new arm shares the cards that lay ahead (RQ-15), if there are enough.
        key, source = _next_end(plan), kept[0].id if kept else ""
        end = Joint(key, placement.squares(port.cells), port.side, "closed")
        if len(pile := piles.get(source, ())) > 1:
            piles |= {source: pile[0::2], key: pile[1::2]}
            end = replace(end, state="open")
        plan.put(end, tile)
    # Highest first, so that none is renumbered before its own turn.
    for end in sorted(spare, key=lambda end: (len(end.id), end.id), reverse=True):
        _drop_end(plan, end, piles)
    return {key: pile for key, pile in piles.items() if pile != s.piles.get(key, ())}


def _ends(plan: Plan) -> tuple[Joint, ...]:
    return sorted_out(plan.things.values()).joints


def _next_end(plan: Plan) -> str:
    elsewhere = [end for end in plan.s.joints.values() if end.squares[0].level != plan.s.brief.level]
    return layout.next_end(plan.s, [*elsewhere, *_ends(plan)])


def _drop_end(plan: Plan, end: Joint, piles: Piles) -> None:
    """Its cards go under those of the nearest open end or, with none, behind secret doors (RQ-23)."""
    if end.state == "joined":
        raise IllegalEdit("that tile has too few ends for the passages that lead on from this one")
    del plan.things[end.id]
    others = [other for other in _ends(plan) if other.state == "open"]
    nearest = min(others, key=lambda other: apart(cells(other)[0], cells(end)[0]), default=None)
    heir = nearest.id if nearest else SECRET_POOL
    piles |= {heir: piles.get(heir, ()) + piles.get(end.id, ()), end.id: ()}
    # Ends are numbered by how many there are, so the newest takes the number that has come free.
    if (last := _next_end(plan)) != end.id:
        plan.put(replace(plan.things.pop(last), id=end.id), plan.on[last])
        if child := plan.behind(last):
            plan.hangs[child] = end.id
        piles |= {end.id: piles.get(last, ()), last: ()}


def _new_features(plan: Plan, cards: Pack, old: Piece, placement: Placement) -> list[Prop]:
    """Take away what was printed on the old tile, and return what is printed on the new."""
    room = cards.rooms.get(printed(old.card)) if old.kind == "room" else None
    for feature in room.features if room else ():
        props = sorted_out(plan.upon(old.id)).props
        if prop := next((prop for prop in props if prop.kind == feature.prop), None):
            del plan.things[prop.id]
    features = []
    for number, (kind, where) in enumerate(placement.shape.features, plan.s.props_placed + 1):
        entry = cards.furniture[kind]
        features.append(Prop(f"{kind}-{number}", kind, entry.name, placement.squares(where), 0, entry.blocks))
    return features


def _refit(plan: Plan, tile: str, features: list[Prop]) -> None:
    """Everything stays where it is if it can, and otherwise goes to the nearest place that will do."""
    here = sorted_out(plan.upon(tile))
    seen = sorted((p for p in here.props if p.id not in plan.s.hidden), key=lambda p: -len(p.squares))
    hidden = [prop for prop in here.props if prop.id in plan.s.hidden]
    carried: list[Thing] = [*here.doors, *here.props, *here.figures]
    for lifted in carried:
        plan.on[lifted.id] = ""  # On no tile, until it has found its place.
    for feature in features:
        plan.put(feature, tile)
    batches: tuple[list[Thing], ...] = [*here.doors], [*seen], [*here.figures], [*hidden]
    for batch in batches:
        for thing in [thing for thing in batch if not _fits(plan, thing, tile)]:
            if _place_near(plan, thing, tile):
                if isinstance(thing, Door):
                    plan.follow(thing)
            elif thing in hidden:
                del plan.things[thing.id]
            else:
                raise IllegalEdit(f"the {plan.tiles[tile].name} has no space for {called(thing)}")


def _fits(plan: Plan, thing: Thing, tile: str) -> bool:
    """Puts it there if it does."""
    plan.put(thing, tile)
    if any(plan.faults(tile, plan.s.hidden if thing.id in plan.s.hidden else ())):
        plan.on[thing.id] = ""
    return bool(plan.on[thing.id])


def _place_near(plan: Plan, thing: Thing, tile: str) -> bool:
    def strays(place: Thing) -> tuple[bool, int]:
        turned = isinstance(place, Door) and isinstance(thing, Door) and place.side != thing.side
        return turned, apart(min(cells(place)), min(cells(thing)))

    return any(_fits(plan, place, tile) for place in sorted(_places(plan.tiles[tile], thing), key=strays))


def _places(tile: Piece, thing: Thing) -> Iterator[Thing]:
    ground = set(cells(tile))
    if isinstance(thing, Door):
        walls, level = outline(cells(tile)), tile.level
        yield from (replace(thing, square=Square(level, 0, *cell), side=side) for cell, side in walls)
        return
    for turns in (0,) if isinstance(thing, Figure) else (0, 1):
        turned = motion([thing], turns=turns).carry(sorted_out([thing]))
        left, top = min(cells(turned.each()[0]))
        for x, y in cells(tile):
            (place,) = Motion(0, x - left, y - top).carry(turned).each()
            if ground.issuperset(cells(place)):
                yield place


def swap_furniture(s: Delve, cards: Pack, prop: Prop, kind: str) -> tuple[str, list[Fact]]:
    """Any treasure stays in it."""
    if prop.leads or prop.kind not in cards.furniture:
        raise IllegalEdit(f"{called(prop)} is not furniture, so it cannot be swapped")
    if not (entry := cards.furniture.get(kind)):
        raise IllegalEdit(f"there is no furniture called {kind!r}")
    if kind == prop.kind:
        raise IllegalEdit(f"it is a {entry.name} already")
    plan = Plan(s)
    width, height = entry.size[::-1] if prop.rotation % 2 else entry.size
    squares = tuple(Square(s.brief.level, 0, *cell) for cell in block(width, height, *min(cells(prop))))
    new = replace(prop, kind=kind, name=entry.name, squares=squares, blocks=entry.blocks)
    if not _place_near(plan, new, tile := plan.on[prop.id]):
        raise IllegalEdit(f"the {plan.tiles[tile].name} has no space for {called(new)}")
    return entry.name, plan.facts()
