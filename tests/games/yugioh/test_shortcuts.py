"""What only saves time must change nothing: duels go the same way with every shortcut closed."""

from itertools import islice

import pytest

from tests.games.yugioh.random_games import deal
from tests.playing import random_moves
from ygo_fsm import Game, load_deck, sample_decks
from ygo_fsm.chart.machine import ChartMachine, PlannedMachine
from ygo_fsm.games.yugioh.engine import settling, summons
from ygo_fsm.games.yugioh.flow import special_summons
from ygo_fsm.games.yugioh.legality import summoning
from ygo_fsm.games.yugioh.syntax.filters import Both
from ygo_fsm.games.yugioh.vocabulary.choices import Choice
from ygo_fsm.games.yugioh.vocabulary.materials import OneOfEach, Tributes

SAMPLES = [name for name in sample_decks() if name.startswith("edison-")]


class EveryTopic(frozenset):
    def isdisjoint(self, _):
        return False


def plainly(both, duel, scope):
    places = sorted((part for part in both.of if part.names_a_place()), key=lambda part: not part.definite)
    rest = sorted((part for part in both.of if not places or part is not places[0]), key=lambda part: part.costly)
    return places[0].cards(duel, scope) if places else duel.field(), rest


def close_shortcuts(monkeypatch):
    monkeypatch.setattr(PlannedMachine, "run_on", ChartMachine.run_on)
    monkeypatch.setattr(settling, "_ENFORCED", EveryTopic())
    monkeypatch.setattr(summons, "SUMMON_BANS", EveryTopic())
    monkeypatch.setattr(summoning, "HINDRANCES", EveryTopic())
    monkeypatch.setattr(special_summons, "_needs_a_tuner", lambda _: False)
    monkeypatch.setattr(special_summons, "_named_material", lambda _: None)
    monkeypatch.setattr(Both, "_start", plainly)
    for choice in (OneOfEach, Tributes):
        monkeypatch.setattr(choice, "at_a_glance", Choice.at_a_glance)


def course(game, seed, keeps_verdicts):
    seen = []
    for move in islice(random_moves(game, seed), 250):
        seen.append(game.decision)
        if not keeps_verdicts:
            game.position.attach(game.rules)
        game.play(move)
    return seen, game.to_json()


def goes_the_same_way(start, seed, monkeypatch):
    quick = course(start(), seed, keeps_verdicts=True)
    close_shortcuts(monkeypatch)
    return quick == course(start(), seed, keeps_verdicts=False)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_deck_plays_the_same_without_shortcuts(name, monkeypatch):
    decks = [load_deck(name), load_deck(SAMPLES[0])]
    assert goes_the_same_way(lambda: Game.new("ygo-2010", decks, seed=1), 1, monkeypatch)


@pytest.mark.parametrize(
    "number", [*range(6), *(pytest.param(each, marks=pytest.mark.sweep) for each in range(6, 200))]
)
def test_random_decks_play_the_same_without_shortcuts(number, monkeypatch):
    assert goes_the_same_way(lambda: deal("edison", number), number, monkeypatch)
