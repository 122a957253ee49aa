"""Each card plays in a short random duel of its own, where nothing that is kept may differ from a fresh reading."""

from random import Random

import pytest

from tests.games.yugioh.card_scenarios import ERAS
from tests.games.yugioh.mutants import clauses_of, eras_of
from tests.games.yugioh.random_games import numbered_duel
from tests.playing import SEEDED_CARDS, random_moves
from ygo_fsm import Game, load_rules, load_scenario
from ygo_fsm.games.yugioh.decks.pools import copies_allowed
from ygo_fsm.games.yugioh.model.facts import all_facts
from ygo_fsm.games.yugioh.vocabulary.filters import Named

NAMES = [name for name in load_rules(ERAS[-1]).card_names() if clauses_of(name)]
MAIN = [name for name in SEEDED_CARDS if not all_facts()[name].in_extra_deck]
MONSTERS = [name for name in MAIN if all_facts()[name].kind == "monster"]
TRAPS = [name for name in MAIN if all_facts()[name].kind == "trap"]
LAYERED = ["Skill Drain", "Royal Decree", "DNA Surgery", "Jinzo", "Milus Radiant", "Banisher of the Light"]
"""Cards that change what other cards are, or do. Each duel has one."""


def eras_since_printing(name):
    return [era for era in eras_of(name) if era != ERAS[0] or name in copies_allowed("Goat")]


def one_era(name):
    """Every card in every era would take CI past half an hour."""
    return Random(name).choice(eras_since_printing(name))


def duel_around(name, era):
    """The card is wherever it could be used from, among the cards that it names."""
    chance, facts, playable = Random(name + era), all_facts()[name], set(load_rules(era).card_names())
    named = {word.name for clause in clauses_of(name) for word in clause.walk() if isinstance(word, Named)}
    kin = sorted(each for each in named & playable if "token" not in all_facts()[each].subkinds)
    in_main = [each for each in [name, *kin] if not all_facts()[each].in_extra_deck]
    players = {
        player: {
            "hand": chance.sample(MAIN, 3),
            "field": [*chance.sample(MONSTERS, 2), chance.choice(TRAPS)],
            "graveyard": chance.sample(MONSTERS, 3),
            "deck": chance.sample(MAIN, 8),
        }
        for player in "AB"
    }
    own = players["A"]
    own["field"].append(name)
    if "token" in facts.subkinds:
        return load_scenario({"rules": era, "players": players}).start()
    own["extra"] = [each for each in [name, *kin] if each not in in_main]
    own["hand"] += in_main[:3]
    own["deck"] += in_main
    if facts.kind == "monster":
        own["graveyard"].append(name)
    players[chance.choice("AB")]["field"].append(chance.choice(LAYERED))
    return load_scenario({"rules": era, "players": players}).start()


def afresh(game):
    twin = game.clone()
    twin.position.attach(twin.rules)
    return twin


def legal_moves(game):
    return {move for move in game.moves() if not game.why_not(move)}


def play_a_few_turns(name, era, saves_every):
    game = duel_around(name, era)
    cards = sorted(card.name for card in game.position.cards if not card.spec.is_token)
    for number, move in enumerate(random_moves(game, name)):
        fresh = afresh(game)
        assert fresh.view() == game.view()
        if number % saves_every == 0:
            fresh.position.log = None  # most of a save, and play does not read it
            fresh = Game.from_json(fresh.to_json())
            assert (fresh.view(), fresh.decision) == (game.view(), game.decision)
            assert game.decision.is_question or legal_moves(fresh) == set(game.decision.options)
        fresh.play(move)
        game.play(move)
        assert fresh.decision == game.decision
        if game.turn > 5:
            break
    assert sorted(card.name for card in game.position.cards if not card.spec.is_token) == cards
    assert all(isinstance(entry.event.tell("B"), str) for entry in game.log)


@pytest.mark.parametrize("name", LAYERED)
def test_kept_values_equal_fresh_ones(name):
    play_a_few_turns(name, ERAS[0], saves_every=1)


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_each_card_in_one_of_its_eras(name):
    play_a_few_turns(name, one_era(name), saves_every=5)


@pytest.mark.parametrize("number", [*range(4), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(4, 200))])
def test_random_decks_of_either_format_play_to_the_end(number):
    assert numbered_duel("edison" if number % 2 else "goat", number) > 0
