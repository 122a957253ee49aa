"""Seeded random duels."""

import json
import pickle
from collections import Counter
from random import Random

import pytest

from tests.games.yugioh.random_games import cards_in_zones, play_keeping_secrets
from tests.playing import play_out, random_moves, seeded_decks
from ygo_fsm import Game, load_rules
from ygo_fsm.chart.loading import bundled_machines
from ygo_fsm.chart.machine import ChartMachine, PlannedMachine

pytestmark = pytest.mark.parametrize("era", ["ygo-2005", "ygo-2010", "ygo-modern"])


def new_duel(rules, seed):
    return Game.new(rules, seeded_decks(seed), seed=seed)


@pytest.mark.parametrize("seed", range(15))
def test_a_duel_ends_with_its_cards_conserved(era, seed):
    game = new_duel(era, seed)
    decks = dict(zip("AB", seeded_decks(seed), strict=True))
    dealt = Counter((player, name) for player, deck in decks.items() for name in (*deck.main, *deck.extra))
    for move in random_moves(game, seed):
        options = game.decision.options
        assert len(set(options)) == len(options) > 1
        assert all(str(option) and option.player == game.decision.player for option in options)
        game.play(move)
        assert cards_in_zones(game) == dealt
        for side in game.position.zones.values():
            assert len(side["monster"]) <= 5 + game.rules.options.extra_monster_zone
            assert len(side["spell"]) <= 5 and len(side["field_spell"]) <= 1
    assert game.winner in ("A", "B", "draw")
    assert not any(card.zone == "gone" and (card.owner, card.name) in dealt for card in game.position.cards)


@pytest.mark.parametrize("seed", [100, 101])
def test_a_duel_reloaded_at_every_decision_comes_to_the_same_end(era, seed):
    game, twin = new_duel(era, seed), new_duel(era, seed)
    for number, move in enumerate(random_moves(game, seed)):
        if number % 50:
            twin.position.log = None  # the log is most of a save, and play does not read it
        else:
            twin = game.clone()
        reloaded = Game.from_json(twin.to_json())
        assert reloaded.log == twin.log
        assert reloaded.decision == game.decision
        twin = reloaded
        twin.play(move)
        game.play(move)
        assert twin.view() == game.view()
    assert twin.winner == game.winner


def test_a_duel_can_be_saved_between_any_two_transitions(era):
    game, chance = new_duel(era, 200), Random(0)
    while game.turn < 6 and not game.over:
        game.position.log = None
        twin = Game.from_json(game.to_json())
        move = game.decision and chance.choice(game.decision.options)
        assert twin.step(move) == game.step(move)
        assert twin.to_json() == game.to_json()


def test_undo_and_clones_disturb_nothing(era):
    game, views = new_duel(era, 300), []
    for number, move in enumerate(random_moves(game, 300)):
        views.append((game.view(), game.decision))
        game.clone().play(game.decision.options[number % len(game.decision.options)])
        game.play(game.decision.options[-1])
        game.undo()
        game.play(move)
    assert game.to_json() == play_out(new_duel(era, 300), 300).to_json()
    while views:
        game.undo()
        assert (game.view(), game.decision) == views.pop()


def test_a_failure_in_any_callback_leaves_the_duel_as_it_was(era):
    rules = load_rules(era, bundled_machines())
    failed = set(rules.actions)  # none fails during the deal; after it, each does once

    def fragile(name, callback):
        def call(position, move):
            callback(position, move)
            if name not in failed:
                failed.add(name)
                raise ZeroDivisionError

        return call

    actions = {name: fragile(name, callback) for name, callback in rules.actions.items()}
    rules.machine = PlannedMachine(rules.chart, actions, rules.guards)
    game = new_duel(rules, 350)
    failed.clear()
    for move in random_moves(game, 350):
        before = (game.view(), game.decision, game.log)
        while True:
            try:
                game.play(move)
                break
            except ZeroDivisionError:
                assert (game.view(), game.decision, game.log) == before
    assert {"draw_for_turn", "resolve_last_link", "inflict_battle_damage"} <= failed
    assert game.to_json() == play_out(new_duel(era, 350), 350).to_json()


def test_every_move_is_an_option_or_has_a_rule_against_it(era):
    game, rules = new_duel(era, 400), set()
    for move in random_moves(game, 400):
        if not game.decision.is_question:
            conceivable = game.moves()
            assert set(game.decision.options) <= set(conceivable)
            for each in set(conceivable) - set(game.decision.options):
                reasons = game.why_not(each)
                assert reasons[0].rule.startswith("ygo."), (each, reasons)
                rules.update(reason.rule for reason in reasons)
        game.play(move)
        if game.turn > 12:
            break
    assert len(rules) > 5


@pytest.mark.parametrize("seed", [500, 501])
def test_a_player_learns_no_name_of_a_card_that_was_never_shown(era, seed):
    game = new_duel(era, seed)
    _, secret = play_keeping_secrets(game, seed)
    assert all(name in json.dumps(game.view()) for name in secret)


def test_a_duel_can_be_sent_to_another_process(era):
    game = new_duel(era, 600)
    assert play_out(pickle.loads(pickle.dumps(game)), 1).to_json() == play_out(game, 1).to_json()


class StockMachine(ChartMachine):
    def fire(self, position, event, move=None, own_callbacks=None):
        assert self.trigger_event(position, event, position, move)


def traced_duel(era, machine):
    rules, trace = load_rules(era, bundled_machines()), []

    def traced(name, callback):
        def call(position, move):
            trace.append((name, position.state, move))
            return callback(position, move)

        return call

    actions, guards = (
        {name: traced(name, each) for name, each in table.items()} for table in (rules.actions, rules.guards)
    )
    rules.machine = machine(rules.chart, actions, guards)
    return trace, play_out(new_duel(rules, 700), 700).to_json()


def test_the_stock_machine_plays_the_same_duel(era):
    trace, end = traced_duel(era, StockMachine)
    assert (trace, end) == traced_duel(era, PlannedMachine)
    assert any("damage_step.calculation" in state for _, state, _ in trace)
