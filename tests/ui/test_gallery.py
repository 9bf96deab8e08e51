"""The gallery's scenes and its proof-reading, and what they brought to light."""

import pytest
from pygame import Rect

from game.render.colours import EDGE, PANEL
from game.ui.app import Screen
from game.ui.canvas import Choice
from game.ui.dialogs import Message
from tools.gallery import proof, studio
from tools.gallery.scenes import SCENES
from tools.gallery.walk import walk

FIRST_OF_EACH = {scene.shows: scene for scene in reversed(SCENES)}
SLOW = ("Pick", "FinalStandings", "Contents", "Homecoming", "Progress", "Trying")  # Left to the tool.


def test_every_screen_and_dialog_has_a_scene():
    assert not studio.without_a_scene(SCENES)
    assert studio.without_a_scene([scene for scene in SCENES if scene.shows != "Shop"]) == ["Shop"]


@pytest.mark.parametrize("shows", [shows for shows in FIRST_OF_EACH if shows not in SLOW])
def test_nothing_is_amiss_at_the_largest_text_in_the_smallest_window(shows):
    _, found = studio.take(FIRST_OF_EACH[shows], (1280, 720), 1.3)
    assert [finding for finding in found if finding.kind != proof.CUT] == []


def button(c, x):
    c.button(Choice(f"at-{x}", "Go", print, "check"), Rect(x, 9, 120, 30), labelled=False)


def clipped(c):
    with c.clipped(Rect(0, 0, 30, 99)):
        c.text("Barbarian", (9, 9))


@pytest.mark.parametrize(
    ("kind", "draw"),
    [
        ("clipped", lambda c: c.text("Barbarian", (1250, 9))),
        ("clipped", clipped),
        ("texts overlap", lambda c: [c.text("Barbarian", (9, y)) for y in (9, 14)]),
        (proof.CUT, lambda c: c.text("Barbarian", (9, 9), room=40)),
        ("faint", lambda c: c.text("Barbarian", (9, 9), colour=EDGE)),
        ("missing glyph", lambda c: c.text("漢", (9, 9))),
        ("raw id", lambda c: c.text("He meets a chaos-warrior.", (9, 9))),
        ("raw id", lambda c: c.text("Slay orc-2", (9, 9))),
        ("placeholder", lambda c: c.text("{who} falls", (9, 9))),
        ("placeholder", lambda c: c.text("Slain by None", (9, 9))),
        ("buttons overlap", lambda c: [button(c, x) for x in (9, 99)]),
        ("button outside the window", lambda c: button(c, 1200)),
        (None, lambda c: [(c.panel(Rect(0, 0, 200, 50)), c.text("Æthel, 2⅓", (9, y))) for y in (9, 14)]),
    ],
)
def test_each_check_can_fail(hands, kind, draw):
    hands.app.show(screen := Screen())
    screen.draw = lambda c: (c.surface.fill(PANEL), draw(c))
    with proof.reading_words(found := set()):
        found |= studio.proof_read(hands)
    assert {finding.kind for finding in found} == {kind} - {None}


def test_a_veteran_is_left_behind_only_after_asking(hands):
    walk(hands, "@delve-won, next-quest")
    party = list(hands.app.screen.options["heroes"])
    hands.click("remove:0")
    assert isinstance(hands.app.top, Message)
    hands.key("return")
    assert hands.app.screen.options["heroes"] == party
    hands.click("remove:0")
    hands.click("leave-behind")
    assert hands.app.screen.options["heroes"] == party[1:]


def test_the_open_tab_stays_open_when_it_is_clicked(hands):
    walk(hands, "delve, deck, deck")
    assert hands.offered("more:goblin")


def test_no_hint_covers_a_hero_in_the_armoury(hands):
    walk(hands, "@hint:guild-purse, @guild-market")
    assert hands.play.guide.box
    hands.click("door:armoury")
    assert not hands.play.guide.box


def test_the_muster_s_hint_is_done_with_once_the_party_has_set_out(hands):
    walk(hands, "@hint:guild-muster, @guild-muster")
    assert hands.play.guide.hint.id == "guild-muster"
    hands.key("return")
    hands.key("return")
    assert hands.play.game.view().venture
    assert "guild-muster" in hands.app.settings.hints_seen
