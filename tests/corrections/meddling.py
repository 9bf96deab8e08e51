"""Random corrections at random moments, and what must hold after each."""

from collections import Counter
from random import Random

from game import Game
from game.board.ways import floor, ways
from game.bots import BOTS
from game.engine.errors import IllegalEdit
from game.rules.castle import layout as castle
from game.rules.castle import stock
from game.rules.delve import layout
from game.rules.delve.decks import room_stock
from game.rules.delve.options import Options
from game.session import report
from tools.soaks.stock import IN_HAND, check_castle_stock, check_decks, check_room_cards

MOST_STEPS = 8000


def whim(game, rng):
    s, menus = game.view(), game.rules.corrections
    tables = [table for table in (s.pieces, s.pieces, s.doors, s.props, s.figures, s.figures) if table]
    key = rng.choice(list(rng.choice(tables)))
    lot, offers = rng.random(), menus.offers(s, game.cards, key)
    if lot < 0.45 and offers:
        group = rng.choice(sorted({offer.group for offer in offers}))
        offer = rng.choice([offer for offer in offers if offer.group == group])
        if offer.label != "Kill" or rng.random() < 0.3:
            return offer.edit, offer.arguments
    if lot < 0.53:
        entry = rng.choice(menus.palette(game.cards))
        squares = [figure.square for figure in s.figures.values()] if s.extents else list(floor(s))
        level, _, x, y = rng.choice(squares or list(floor(s)))
        return entry.edit, entry.arguments | {"x": x, "y": y, "level": level}
    far = rng.choice((0, 1, 1, 2, 6))
    arguments = {"dx": rng.randint(-far, far), "dy": rng.randint(-far, far)}
    arguments["turns"] = rng.choice((0, 0, 0, 1, 2, 3))
    arguments["ids"] = [key, *(rng.choice(list(rng.choice(tables))) for _ in range(rng.random() < 0.15))]
    if s.extents and rng.random() < 0.2:
        arguments["levels"] = rng.choice((-1, 1))
    if key in s.doors and rng.random() < 0.5:
        arguments["side"] = rng.randrange(4)
    return "move", arguments


def check_delve(game):
    s, cards, w = game.history.state, game.cards, ways(game.history.state)
    check_room_cards(s, game.prompt, room_stock(cards, cards.quests[s.brief.quest]))
    if not s.forgotten and s.depth == 1:
        assert set(s.joints) == {"entrance", *(f"end-{n}" for n in range(1, len(s.joints)))}
    if not (game.prompt and game.prompt.kind in ("turn", "party")):
        return
    assert not any(figure.square in w.blocked for figure in s.figures.values())
    check_decks(s, cards, Options(**game.header.options))
    assert all(w.floor[site.entry].id == key for key, site in s.sites.items())
    level = {square for square in w.floor if square.level == s.brief.level}
    assert set(w.spread(layout.doorway(s)[:1])) == level - w.blocked
    assert all(end.id in s.piles for end in layout.ends(s))
    assert all(trap.squares[0] in w.floor.keys() - w.blocked for trap in s.hidden.values())


def check_castle(game):
    s, prompt = game.history.state, game.prompt
    if prompt and prompt.kind in IN_HAND:
        return
    check_castle_stock(s, {p: Counter(due) for p, due in stock.piles(game.cards, s.setting).items()})
    if not (prompt and prompt.kind == "turn"):
        return
    laid = castle.tiles(s)
    for square, piece in laid.items():
        assert piece.kind in ("tower", "chamber") or piece.id.endswith(f"-{castle.label(square)}")
        if piece.kind in ("pit", "chasm") and (below := castle.beyond(s, square, 1)):
            assert laid[below].kind == piece.kind
        if piece.id.startswith("twin"):
            assert laid[castle.beyond(s, square, -1)].kind == piece.kind
    for prop in s.props.values():
        assert (prop.squares[0] in laid) == (prop.kind in ("stairs-up", "stairs-down", "trapdoor"))
        if way := {"stairs-up": -1, "stairs-down": 1}.get(prop.kind):
            far = castle.beyond(s, prop.squares[0], way)
            assert far in laid or castle.marker_id(far, -way) in s.props
    for hero in s.figures.values():
        piece = laid[hero.square]
        assert not castle.occupant(s, hero.square, hero.id)
        assert piece.kind not in castle.SIDED or castle.bank(piece, hero.place)
        assert s.kits[hero.id].gold >= 0
    assert laid.keys().isdisjoint(s.scouted)


def meddle(name, seed, path, tries, begun=None, **options):
    """Returns how many of each edit were made and refused. It may take over a game that is `begun`."""
    rng, tally, check = Random(seed), Counter(), check_delve if name == "delve" else check_castle
    game = begun or Game.new(name, seed=seed, **options)
    careful = BOTS["careful"](game.cards, seed)
    while game.prompt and game.step < MOST_STEPS:
        if tally.total() >= tries or not game.view().kits or rng.random() > 0.35:
            game.answer(careful(game.view(), game.prompt))
            continue
        edit, arguments = whim(game, rng)
        before = game.history.state.fork(), game.step, len(game.history.steps), game.prompt
        try:
            game.edit(edit, **arguments)
        except IllegalEdit as refusal:
            # A reason with the edit's name in front is a fact's or an argument's check, not a player's.
            assert not str(refusal).startswith(edit), (refusal, arguments)
            assert (game.history.state, game.step, len(game.history.steps), game.prompt) == before
            tally["refused"] += 1
        else:
            tally[edit] += 1
            check(game)
    assert game.over
    check(game)
    log = list(report.log(game))
    assert all(entry["text"] for entry in log)
    told = sum(entry["text"].startswith("Correction:") for entry in log)
    assert told == sum(entry["type"] == "edited" and entry["correction"] for entry in log)
    game.save_as(path)
    game.close()
    with Game.open(path) as reopened:
        assert (reopened.view(), reopened.notices) == (game.view(), [])
    return tally
