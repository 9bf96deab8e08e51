"""The window looks rules up by the ids that facts carry, and the book's tables are those of the cards."""

import re
from pathlib import Path

import pytest

from game import folders
from game.content import loader
from game.rules import castle
from game.rules.castle.options import Options

ID = r"D[QD]-[HN]?\d+"
BOOK = (folders.ASSETS / "rulebook" / "castle.md").read_text("utf-8")
IDS = re.findall(rf"(?m)^- ({ID}) \[[SBMD]\] ", BOOK)
CARDS = loader.built_in()


def rows_under(header):
    table = BOOK.partition(f"\n|{header}|")[2].partition("\n\n")[0]
    return [line.strip("|").split("|") for line in table.splitlines()[2:]]


def text_of(folder):
    return "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))


def test_the_book_states_every_rule_once():
    series = {"DQ-": 54, "DD-": 39, "DD-H": 17, "DD-N": 12}
    assert [f"{prefix}{n}" for prefix, last in series.items() for n in range(1, last + 1)] == IDS


def test_every_rule_that_a_fact_names_is_in_the_book():
    named = set(re.findall(ID, text_of(Path(castle.__file__).parent)))
    assert named and named <= set(IDS)


def test_the_book_refers_only_to_its_own_rules():
    assert set(re.findall(ID, BOOK)) == set(IDS)


def test_every_rule_and_figure_is_named_by_a_test():
    named = set(re.findall(rf"\b(?:{ID}|T\d+)\b", text_of(Path(__file__).parent)))
    assert not {*IDS, *(f"T{n}" for n in range(1, 25))} - named


@pytest.mark.parametrize(
    ("choice", "no_fight"), [("attack", "flees"), ("wait", "flees"), ("escape", "get away")]
)
def test_the_monster_tables_are_the_monster_cards(choice, no_fight):
    def told(cell):
        body = getattr(cell, choice)
        hit = f" (hit: {cell.damage})" if choice == "escape" and cell.damage != "0" else ""
        return (f"{body} LP" if body else no_fight) + hit

    _, *columns = zip(*rows_under(f"If you {choice.title()}"), strict=True)
    assert columns == [tuple(map(told, monster.cells)) for monster in CARDS.castle_monsters.values()]


def test_the_table_of_heroes_gives_their_stats():
    printed = {
        name.partition(",")[0]: [*map(int, stats), ring == "yes"] for name, *stats, ring in rows_under("Hero")
    }
    assert printed == {
        hero.name: [hero.body, hero.strength, hero.agility, hero.armour, hero.luck, hero.ring]
        for hero in CARDS.castle_heroes.values()
    }


def test_a_house_rule_has_the_name_of_its_switch():
    names = dict(re.findall(r"(?m)^- DD-H(\d+) \[S\] \*\*(.+?)\.\*\*", BOOK))
    assert names == {str(n): Options.model_fields[f"h{n}"].title for n in range(1, 18)}
