"""The bots with Xyz, Link and Pendulum Monsters."""

from random import Random

import pytest

from ygo_fsm import Deck, Game, load_scenario
from ygo_fsm.bots import Player, Seat
from ygo_fsm.bots.tactics import tactics_of

LINKS = Deck(
    ["Salamangreat Gazelle", "Salamangreat Spinny", "Lady Debug", "Zoodiac Whiptail", "Pot of Extravagance"] * 8,
    ["Salamangreat Balelynx", "Salamangreat Sunlight Wolf", "Knightmare Phoenix", "Zoodiac Drident"] * 3,
)
SCALES = Deck(["Qliphort Scout", "Qliphort Carrier", "Qliphort Helix", "Qliphort Stealth", "Mirror Force"] * 8)


def position(a, b=None):
    deck = {"deck": ["Feral Imp"] * 20}
    return load_scenario({"rules": "ygo-modern", "players": {"A": deck | a, "B": deck | (b or {})}}).start()


def field_after_a_turn(game, name):
    player, turn = Player(name, 1), game.turn
    while game.turn == turn and not game.over:
        game.play(player.choose(game))
    return sorted(card.name for card in game.position.monsters("A"))


@pytest.mark.parametrize("name", ["heuristic", "lookahead"])
class TestSummons:
    def test_small_monsters_become_a_link_monster(self, name):
        game = position({"field": ["Skull Servant", "Kuriboh"], "extra": ["Knightmare Phoenix"]})
        assert field_after_a_turn(game, name) == ["Knightmare Phoenix"]

    def test_large_ones_do_not(self, name):
        game = position({"field": ["Summoned Skull", "Jinzo"], "extra": ["Knightmare Phoenix"]})
        assert field_after_a_turn(game, name) == ["Jinzo", "Summoned Skull"]

    def test_an_xyz_monster_is_summoned(self, name):
        game = position({"field": ["Mystical Elf"] * 2, "extra": ["Tornado Dragon"]}, {"field": ["Necrovalley"]})
        assert field_after_a_turn(game, name) == ["Tornado Dragon"]

    def test_two_scales_bring_out_a_hand(self, name):
        game = position(
            {"hand": ["Qliphort Carrier", "Qliphort Helix", "Qliphort Stealth", "Qliphort Stealth", "Qliphort Shell"]}
        )
        assert len(field_after_a_turn(game, name)) >= 2


def test_a_link_monster_goes_where_it_points_at_an_empty_zone():
    game = position({"field": ["Kuriboh", {"card": "Jinzo", "slot": 2}], "extra": ["Linkuriboh"]})
    game.play(next(move for move in game.decision.options if move.verb == "special_summon"))
    assert str(Player("heuristic").choose(game)) == "Right Extra Monster Zone"


def test_an_imagined_game_looks_the_same_from_the_seat():
    game, player, seen = Game.new("ygo-modern", [LINKS, SCALES], 26, life=20_000), Player("random"), set()
    while not game.over and game.turn < 9:
        seat = Seat(game, Random(game.turn))
        imagined = Seat(seat.imagine(), Random())
        assert (imagined.view(), imagined.decision.options) == (seat.view(), seat.decision.options)
        assert (imagined.ratings(), imagined.shortlist()) == (seat.ratings(), seat.shortlist())
        seen |= {(card.zone, card.position) for card in game.position.cards}
        game.play(player.choose(game))
    assert {("material", None), ("banished", "set"), ("extra", "face_up")} <= seen


@pytest.mark.parametrize("encoding", ["basic", "full"])
def test_the_quick_observation_is_that_of_the_view(encoding):
    table = pytest.importorskip("ygo_fsm.bots.environment").CardGameEnv(
        "ygo-modern", [LINKS, SCALES], encoding=encoding, life=20_000
    )
    table.reset(seed=26)
    player = Player("random")
    while not table.game.over and table.game.turn < 9:
        agent = "B" if table.agent_selection == "A" else "A"
        assert (
            table.observe(agent)["observation"] == table.encoder.encode(table.game.view(agent), agent, [], False)[0]
        ).all()
        table.play(player.choose(table.game))


def test_a_fingerprint_tells_zones_and_materials_apart():
    def fingerprint(*field):
        return tactics_of("yugioh").fingerprint(position({"field": list(field), "extra": ["Linkuriboh"]}))

    assert fingerprint({"card": "Jinzo", "slot": 1}) != fingerprint({"card": "Jinzo", "slot": 2})

    def holding(first, second):
        return fingerprint(
            {"card": "Tornado Dragon", "materials": [first]}, {"card": "Zoodiac Drident", "materials": [second]}
        )

    assert holding("Sangan", "Kuriboh") != holding("Kuriboh", "Sangan")
