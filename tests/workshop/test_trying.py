"""Try it: the bot's games in the background."""

import multiprocessing
from threading import Semaphore

import pygame
import pytest

from game.session import trial
from game.session.simulate import simulate
from game.session.trial import Played, Trial, wilson
from game.ui.workshop.screen import Workshop

LONE = {"heroes": ["wizard"]}


def test_the_interval_is_wilsons():
    # Newcombe (1998), table II, method 3.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)


def test_a_trial_plays_the_games_of_simulate_and_names_what_killed():
    news = Semaphore(0)
    tried = Trial(LONE, 4, news.release)
    while not tried.done:
        assert news.acquire(timeout=60)
    assert [played[:3] for played in tried.results] == [
        result[:3] for result in simulate("delve", 4, 0, LONE)
    ]
    assert [len(played.killers) for played in tried.results] == [p.outcome == "lost" for p in tried.results]
    names = [killer.name for killer, _ in trial.deadliest(tried.results)]
    assert names and not any(letter.isdigit() for name in names for letter in name)
    assert not multiprocessing.active_children()


def test_a_game_that_raises_or_hangs_is_recorded_as_such(monkeypatch):
    monkeypatch.setattr(trial, "play_out", lambda *_, **__: 1 / 0)
    assert trial.play(LONE, 3) == Played(3, "error", error="division by zero")
    monkeypatch.setattr(trial, "PATIENCE", 0)
    monkeypatch.setattr(trial, "_POLL", 0)
    news = Semaphore(0)
    tried = Trial(LONE, 2, news.release)
    while not tried.done:
        assert news.acquire(timeout=60)
    assert tried.results == [Played(0, "unfinished"), Played(1, "unfinished")]


def test_the_plots_fill_in_and_leaving_ends_the_process(hands):
    for spot in ("workshop", "drawer:quests", "piece:cellars", "try", "guile", "seat:0", "none"):
        hands.click(spot)
    screen = hands.app.screen
    assert screen.options == {"quest": "cellars", "guile": True, "heroes": ["dwarf", "elf", "wizard"]}
    while not screen.trial.results:
        assert pygame.event.wait(60_000).type != pygame.NOEVENT
    hands.click("stop")
    assert not multiprocessing.active_children() and 0 < len(screen.trial.results) < 200
    assert any(spot.id.startswith("length:") for spot in hands.app.spots)

    screen.trial.results += [Played(7, "error", error="no way out"), Played(8, "unfinished")]
    hands.settle()
    assert "1 game went wrong and 1 game stalled" in hands.spot("warning").tip.warning
    hands.click("faults")
    assert "Seed 7: no way out" in hands.app.top.words
    for spot in ("close", "again", "back"):
        hands.click(spot)
    assert isinstance(hands.app.screen, Workshop) and not multiprocessing.active_children()
