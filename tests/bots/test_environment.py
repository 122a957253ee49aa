import copy
import pickle

import pytest

from ygo_fsm import Deck, Game, load_deck, rule_set_names
from ygo_fsm.bots import Matchup, simulate
from ygo_fsm.games.decks import sample_decks

conformance = pytest.importorskip("pettingzoo.test")
env = pytest.importorskip("ygo_fsm.bots.environment").env

DECKS = ["goat-beatdown", "goat-tombs"]
A_RULE_SET_OF_EACH_GAME = [name for name in ("ygo-2010", "mtg", "dotr") if name in rule_set_names()]


@pytest.mark.filterwarnings("ignore::UserWarning")  # PettingZoo's advice on names of agents and on Dict spaces
@pytest.mark.parametrize("rules", A_RULE_SET_OF_EACH_GAME)
def test_pettingzoos_own_checks_pass(rules):
    def make():
        return env(rules, sample_decks(rules)[:2], max_turns=6)

    conformance.api_test(make(), num_cycles=40)
    conformance.seed_test(make, num_cycles=30)


@pytest.mark.parametrize("rules", A_RULE_SET_OF_EACH_GAME)
@pytest.mark.parametrize("player", ["heuristic", "mcts:2"])
def test_the_bundled_players_play_every_game(rules, player):
    tally = simulate(Matchup.of(rules, sample_decks(rules)[:2], player, max_turns=3), 1)
    assert (tally.failures, tally.turns) == ([], 3)


def test_a_whole_game_is_the_librarys_game_and_pays_its_winner():
    table, rewards = env("ygo-2005", DECKS, life=1000), {}
    table.reset(seed=4)
    game = Game.new("ygo-2005", [load_deck(name) for name in DECKS], 4, life=1000)
    for agent in table.agent_iter():
        seen, reward, is_over, _, _ = table.last()
        if is_over:
            rewards[agent] = reward
            table.step(None)
            continue
        assert (agent, seen["action_mask"].sum()) == (game.decision.player, len(game.decision.options))
        action = game.turn % len(game.decision.options)
        game.play(game.decision.options[action])
        table.step(action)
    assert rewards == {player: 1 if player == game.winner else -1 for player in "AB"}


def test_an_observation_names_its_own_cards_and_none_of_the_opponents():
    def first_sight(theirs):
        table = env("ygo-2005", [Deck(["Gemini Elf"] * 40), Deck([theirs] * 40)])
        table.reset(seed=1)
        return table.encoder, table.observe("A"), table.observe("B")

    encoder, seen, waiting = first_sight("Jinzo")
    assert (seen["observation"] == first_sight("Mirror Force")[1]["observation"]).all()
    summary, cards = encoder.split(seen["observation"])
    assert dict(zip(encoder.summary_names, summary, strict=True))["player 1: cards in hand"] == 5
    assert [encoder.card_names[int(card)] for card in cards[:7, 0]] == ["Gemini Elf"] * 6 + [""]
    verb, card, row = map(int, seen["options"][1, :3])
    assert (encoder.verbs[verb - 1], encoder.card_names[card], row) == ("summon", "Gemini Elf", 1)
    assert not waiting["action_mask"].any() and not waiting["options"].any()


def test_more_options_than_actions_are_reached_a_page_at_a_time():
    table = env("ygo-2005", DECKS, actions=4)
    table.reset(seed=1)
    options, offered = list(table.game.decision.options), []
    while len(offered) < len(options):
        *moves, turn_page = table.moves()
        assert turn_page is None and list(table.last()[0]["action_mask"]) == [*map(bool, moves), True]
        offered += filter(None, moves)
        table.step(3)
    assert len(options) > 4 and offered == options and table.moves()[:3] == options[:3]


def test_calls_out_of_order_are_reported():
    table = env("ygo-2005", DECKS)
    for call in (table.agent_iter, table.last, lambda: table.step(0)):
        with pytest.raises((AssertionError, AttributeError), match="reset"):
            call()
    table.reset(seed=1)
    assert [table.step(0) for _ in table.agent_iter(3)] == [None] * 3
    with pytest.raises(AssertionError, match="need to call step"):
        list(table.agent_iter(2))


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env("ygo-2005", DECKS, render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(ValueError, match="action_mask"):
        table.step(127)
    assert table.render() == before and "A decides" in before


@pytest.mark.parametrize("rules", A_RULE_SET_OF_EACH_GAME)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copied_or_pickled_environment_plays_on_alike(rules, duplicate):
    first = duplicate(env(rules, sample_decks(rules)[:2]))
    first.reset(seed=3)
    first.step(0)
    second = duplicate(first)
    for _ in range(5):
        for each in (first, second):
            each.step(int(each.last()[0]["action_mask"].sum()) - 1)
        assert (first.last()[0]["observation"] == second.last()[0]["observation"]).all()
    assert first.unwrapped.game is not second.unwrapped.game
