"""The full encoding, `state`, the options of `reset`, and the Gymnasium environment."""

from random import Random

import pytest

from ygo_fsm import Deck, InputError, load_rules, rule_set_names
from ygo_fsm.bots.card_ids import listed_names
from ygo_fsm.games.decks import sample_decks

conformance = pytest.importorskip("pettingzoo.test")
gymnasium = pytest.importorskip("gymnasium")
env = pytest.importorskip("ygo_fsm.bots.environment").env
SoloEnv = pytest.importorskip("ygo_fsm.bots.solo").SoloEnv

DECKS = ["goat-beatdown", "goat-tombs"]


def at(a, b, **more):
    table = env("ygo-2005", DECKS, encoding="full")
    table.reset(seed=1, options={"scenario": {"rules": "ygo-2005", "players": {"A": a, "B": b}, **more}})
    return table


def take(table, words):
    table.step([str(move) for move in table.moves()].index(words))


def names(table, ids):
    return [table.encoder.card_names[int(each)] for each in ids if each]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("rules", ["ygo-2010", "mtg", "dotr"])
def test_the_full_encoding_passes_pettingzoos_checks(rules):
    table = env(rules, sample_decks(rules)[:2], max_turns=4, encoding="full")
    conformance.api_test(table, num_cycles=20)
    table.reset(seed=1)
    seen = table.last()[0]
    assert table.state_space.contains(table.state()) and seen["facts"].any() and seen["deck"].any()


@pytest.mark.parametrize("encoding", ["basic", "full"])
@pytest.mark.parametrize(
    ("rules", "decks"),
    [
        ("ygo-2005", ["goat-flip-control", "goat-tombs"]),
        ("ygo-2010", ["edison-light", "edison-wings"]),
        ("ygo-modern", sample_decks("ygo-modern")[:2]),
    ],
)
def test_a_duels_quick_observation_is_that_of_the_players_view(rules, decks, encoding):
    table, chance, steps = env(rules, decks, max_turns=16, encoding=encoding).unwrapped, Random(1), 0
    table.reset(seed=2)
    while not (table.game.over or table.truncations["A"]):
        decision = table.game.decision
        for agent in "AB":
            options = decision.options if agent == decision.player else []
            slow, rows = table.encoder.encode(
                table.game.view(agent), agent, options, decision.is_question and bool(options)
            )
            seen = table.observe(agent)
            assert (seen["observation"] == slow).all() and (seen["options"][: len(rows)] == rows).all()
        table.step(chance.randrange(len(decision.options)))
        steps += 1
    assert steps > 60


def test_figures_follow_an_effect_and_its_end():
    table = at({"hand": ["Rush Recklessly", "Waboku"], "field": ["Gemini Elf"]}, {"deck": ["Waboku"]})

    def atk():
        return table.encoder.split(table.observe("B")["observation"])[1][0, table.encoder.card_columns.index("atk")]

    before = atk()
    take(table, "Activate Rush Recklessly from the hand")
    during = atk()
    turn = table.game.turn
    while table.game.turn == turn:
        table.step(0)
    assert (before, during, atk()) == (1900, 2600, 1900)


def test_an_observation_is_the_callers_own():
    table = at({"hand": ["Gemini Elf", "Waboku"], "deck": ["Jinzo"]}, {})
    take(table, "Normal Summon Gemini Elf")
    kept = {key: array.copy() for key, array in table.observe("A").items()}
    for array in table.observe("A").values():
        array[...] = 9
    assert all((array == kept[key]).all() for key, array in table.observe("A").items())


def test_facts_deck_and_question():
    table = at({"hand": ["Reinforcement of the Army"], "deck": ["Jinzo", "Marauding Captain", "Exiled Force"]}, {})
    seen, extras = table.observe("A"), table.extras
    facts = dict(zip(extras.fact_columns, seen["facts"][0], strict=True))
    assert (facts["kind"], facts["atk"]) == (2, 0) and not seen["question"].any()
    assert sorted(names(table, seen["deck"])) == ["Exiled Force", "Jinzo", "Marauding Captain"]
    take(table, "Activate Reinforcement of the Army from the hand")
    question = dict(zip(extras.question_names, table.observe("A")["question"], strict=True))
    assert question["is question"] and names(table, [question["card"]]) == ["Reinforcement of the Army"]
    assert not table.observe("B")["question"].any()
    take(table, "Exiled Force (A's Deck)")
    seen = table.observe("A")
    assert sorted(names(table, seen["deck"])) == ["Jinzo", "Marauding Captain"]
    assert dict(zip(extras.fact_columns, seen["facts"][0], strict=True))["atk"] == 1000


def test_nothing_in_an_observation_depends_on_hidden_cards_but_the_state_does():
    def after_setting(trap, deck):
        table = at({"hand": [trap, "Gemini Elf", "Sangan"]}, {"deck": deck})
        take(table, "Normal Summon Gemini Elf")
        take(table, f"Set {trap}")
        return table

    one, other = after_setting("Mirror Force", ["Jinzo", "Waboku"]), after_setting("Raigeki", ["Waboku", "Jinzo"])
    assert all((array == other.observe("B")[key]).all() for key, array in one.observe("B").items())
    assert names(one, one.observe("B")["recent"][:, 3]) == ["(hidden)", "Gemini Elf"]
    assert names(one, one.observe("A")["recent"][:, 3]) == ["Mirror Force", "Gemini Elf"]
    assert names(one, one.state_encoder.split(one.state())[1][:, 0])[-2:] == ["Jinzo", "Waboku"]


def test_an_opponents_pass_is_not_recalled_for_it_tells_that_they_could_have_acted():
    table = at({"hand": ["Gemini Elf", "Waboku"]}, {"field": ["Trap Hole"]})
    take(table, "Normal Summon Gemini Elf")
    assert table.agent_selection == "B"
    take(table, "Pass")
    assert [table.observe(agent)["recent"][:, 2].astype(bool).sum() for agent in "AB"] == [1, 2]


@pytest.mark.parametrize("rules", rule_set_names())
def test_every_bundled_card_has_a_lasting_id(rules):
    from ygo_fsm.games.yugioh.model.facts import _bundled_facts

    rule_set = load_rules(rules)
    listed, cards = listed_names(rule_set.chart.game), set(rule_set.card_names())
    if rule_set.chart.game == "yugioh":
        cards &= set(_bundled_facts())  # other tests declare cards of their own
    assert len(listed) == len(set(listed))
    assert cards <= set(listed), "run: python -m ygo_fsm.bots.card_ids"


def test_a_new_card_moves_no_id(monkeypatch):
    rules = load_rules("ygo-2005")
    before = {kind: env(rules, DECKS, encoding=kind).encoder.card_names for kind in ("basic", "full")}
    more = ["A A New Card", *rules.card_names()]
    monkeypatch.setattr(type(rules), "card_names", lambda self: more)
    bundled = 3 + len(listed_names("yugioh"))
    assert env(rules, DECKS, encoding="full").encoder.card_names[:bundled] == before["full"][:bundled]
    assert env(rules, DECKS, card_names=before["basic"]).encoder.card_names == (*before["basic"], "A A New Card")


def test_new_decks_stay_for_later_games():
    table = env("ygo-2005", DECKS)
    table.reset(options={"decks": [Deck(["Jinzo"] * 40), Deck(["Waboku"] * 40)]})
    table.reset()
    assert {card["card"] for card in table.game.view()["players"]["A"]["hand"]} == {"Jinzo"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"decks": "goat-tombs"}, "a list of 2 decks"),
        ({"decks": DECKS, "scenario": "zero-gravity"}, "not both"),
        ({"scenario": "mtg-apnap"}, "this environment for ygo-2005"),
        ({"scenario": 3}, "must be a file"),
    ],
)
def test_bad_options_of_reset(options, cause):
    with pytest.raises(InputError, match=cause):
        env("ygo-2005", DECKS).reset(options=options)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_gymnasiums_own_checks_pass():
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make("ygo_fsm.bots.solo:CardGame-v0", rules="ygo-2005", decks=DECKS, encoding="full").unwrapped)


@pytest.mark.parametrize(("first", "seat"), [(True, "A"), (False, "B")])
def test_the_learner_plays_the_first_deck_from_either_seat_and_is_paid_for_a_win(first, seat):
    solo, ended = SoloEnv("ygo-2005", [Deck(["Gemini Elf"] * 40), Deck(["Waboku"] * 6)], first=first), False
    solo.reset(seed=1)
    while not ended:
        assert solo.game.decision.player == seat and solo.action_masks()[0]
        _, reward, ended, _, _ = solo.step(0)
    assert (solo.game.winner, reward) == (seat, 1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        solo.step(0)


def test_a_masked_action_loses_or_raises():
    lenient, strict = SoloEnv("ygo-2005", DECKS), SoloEnv("ygo-2005", DECKS, illegal="raise")
    lenient.reset(seed=1)
    strict.reset(seed=1)
    assert lenient.step(127)[1:] == (-1, True, False, {"illegal_action": True})
    with pytest.raises(ValueError, match="action_mask"):
        strict.step(127)


def test_a_vector_of_processes_plays_the_games_of_one_in_this_process():
    def rewards(mode):
        terms = {"rules": "ygo-2005", "decks": DECKS, "life": 1000, "encoding": "full"}
        vector = gymnasium.make_vec("ygo_fsm.bots.solo:CardGame-v0", 2, mode, **terms)
        (seen, _), paid = vector.reset(seed=5), []
        for _ in range(50):
            seen, reward, *_ = vector.step((seen["action_mask"].sum(axis=1) - 1).clip(0))
            paid += reward.tolist()
        vector.close()
        return paid, seen["observation"].tolist()

    here = rewards("sync")
    assert any(here[0]) and rewards("async") == here
