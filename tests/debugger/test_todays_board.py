"""Today's zones, arrows and materials: in the terminal, as a picture, and through the editor."""

import re
from pathlib import Path

import pytest

from ygo_fsm import load_scenario
from ygo_fsm.debugger import Debugger, describe
from ygo_fsm.debugger.games.yugioh import TABLETOP
from ygo_fsm.debugger.terminal.telling import board_lines
from ygo_fsm.debugger.web.drafts import draft_of, with_hidden_cards
from ygo_fsm.scenario.dialects.yugioh_schema import YugiohCard, YugiohPlayer

FILE = Path(__file__).with_name("todays_board.yaml")


def opened(source=FILE, viewer=None):
    debugger = Debugger(load_scenario(source))
    debugger.see_as(viewer)
    debugger.forward("decision")
    return debugger


def in_terminal(debugger):
    return [text for text, _ in board_lines(debugger, describe(debugger))]


def box_around(lines, name):
    """Its column from 0, and the Link Arrows on its frame."""
    row = next(number for number, line in enumerate(lines) if name in line)
    column = lines[row].index(name) // 16
    parts = [line[16 * column : 16 * column + 16] for line in lines]
    top, bottom = (next(n for n in way if "─" in parts[n]) for way in (range(row, -1, -1), range(row, len(lines))))
    return column, "".join(re.findall("[←-↙]", "".join(parts[top : bottom + 1])))


@pytest.mark.parametrize(
    ("viewer", "talker", "phoenix", "kagari"),
    [("A", (1, "↑↙↘"), (3, "↑→"), (4, "↘")), ("B", (3, "↖↗↓"), (1, "←↓"), (0, "↖"))],
)
def test_the_terminal_turns_the_columns_and_arrows_to_the_viewer(viewer, talker, phoenix, kagari):
    lines = in_terminal(opened(viewer=viewer))
    assert [box_around(lines, name) for name in ("Talker", "Phoenix", "Kagari")] == [talker, phoenix, kagari]
    assert max(map(len, lines[: lines.index(f"{viewer}'s side")])) == 80


def test_an_older_era_has_no_drawing_in_the_terminal():
    assert in_terminal(opened("zero-gravity"))[0].startswith("A: ")


@pytest.mark.parametrize(("viewer", "is_named"), [(None, True), ("A", True), ("B", False)])
def test_a_card_banished_face_down_is_named_only_to_its_player(viewer, is_named):
    debugger = opened(viewer=viewer)
    board = debugger.game.board(viewer)
    for text in ("\n".join(in_terminal(debugger)), str(board), board.svg().replace("&#45;", "-")):
        assert ("Dark Hole (face-down)" in text, "Jinzo; 2 cards (face-down)" in text) == (is_named, not is_named)
        assert "Odd-Eyes Pendulum Dragon" in text and "Photon Thrasher; Jain, Lightsworn Paladin" in text
    assert ("Dark Hole" in str(describe(debugger).board)) is is_named


def test_a_picture_lines_up_the_columns_and_turns_the_far_arrows():
    svg = opened().game.board().svg()
    texts = re.findall(r'<text[^>]* x="([-\d.]+)" y="([-\d.]+)"[^>]*>([^<]*)<', svg)

    def places(words):
        return [(float(x), float(y)) for x, y, text in texts if text == words]

    [far_5, near_5], [far_1, near_1] = places("Monster 5"), places("Monster 1")
    assert far_5[0] == pytest.approx(near_1[0], abs=12) and far_1[0] == pytest.approx(near_5[0], abs=12)
    kagari = min(places("↘"), key=lambda place: place[1])
    assert kagari[0] > far_1[0] and kagari[1] > far_1[1]
    assert all(map(places, ("Rank 4", "2 materials", "Scale 8", "3300/Link&#45;3")))


def test_a_link_rating_is_not_taken_for_a_chain_link():
    own = {"field": ["Decode Talker", {"card": "Link Spider", "slot": "extra_right"}], "hand": ["Gemini Elf"]}
    players = {"A": own, "B": {"field": ["Waboku"]}}
    game = load_scenario({"rules": "ygo-modern", "players": players}).start()
    game.play(next(move for move in game.decision.options if move.verb == "activate"))
    while game.decision.is_question:
        game.play(game.decision.options[0])
    field = TABLETOP.board(game, None)["players"]["A"]["field"]
    assert [(card["link"], card.get("chain_link")) for card in field] == [(3, None), (1, 1)]


def test_each_answer_about_a_zone_says_which_it_is():
    players = {"A": {"hand": ["Gameciel, the Sea Turtle Kaiju"], "extra": ["Link Spider"]}, "B": {"field": ["Jinzo"]}}
    game = load_scenario({"rules": "ygo-modern", "players": players}).start()
    game.play(next(move for move in game.decision.options if move.verb == "special_summon"))
    while not game.decision.is_aside:
        game.play(game.decision.options[0])
    details = [TABLETOP.move_details(game, move) for move in game.decision.options]
    assert details == [{"player": "B", "zone": "monster", "slot": slot} for slot in range(1, 6)]


def test_the_editor_has_a_control_for_every_key():
    controls = {field.key for fields in TABLETOP.card_fields.values() for field in fields}
    assert YugiohCard.model_fields.keys() - controls == {"card", "id", "monster"}
    own = {field.key for field in TABLETOP.player_fields}
    assert YugiohPlayer.model_fields.keys() - own - TABLETOP.zones.keys() == {"life"}


LATER = {
    "rules": "ygo-modern",
    "start": {"at": "main_phase_2"},
    "choose_zones": True,
    "players": {
        "A": {
            "special_summons": 4,
            "field": [
                {"card": "Castel, the Skyblaster Musketeer", "materials": ["Sangan"], "used": True, "attacked": True},
                {"card": "Qliphort Helix", "summoned": "pendulum", "new": True},
                {"card": "Jinzo", "position": "set", "summoned": "tribute", "made_of": ["Sangan"]},
            ],
            "graveyard": [{"card": "Ash Blossom & Joyous Spring", "used": True, "new": True}],
            "banished": [{"card": "Abyss Dweller", "position": "set", "proper": False}],
        },
        "B": {"hand": ["Nibiru, the Primal Being"], "special_summons": 1},
    },
}


@pytest.mark.parametrize("viewer", [None, "B"])
@pytest.mark.parametrize("source", [FILE, LATER], ids=["board", "later"])
def test_a_position_in_play_goes_through_the_editor_whole(source, viewer):
    debugger, written = opened(source, viewer), load_scenario(source).data
    draft = draft_of(debugger)["data"]
    assert viewer is None or not any(name in str(draft) for name in ("Dark Hole", "Abyss Dweller"))
    data = with_hidden_cards(draft, debugger)
    assert data.get("choose_zones") == written.get("choose_zones")
    for player, side in written["players"].items():
        for key, value in side.items():
            kept = data["players"][player][key]
            for entry in value if isinstance(value, list) else ():
                wanted = {"card": entry} if isinstance(entry, str) else dict(entry)
                assert any(wanted.items() <= each.items() for each in kept), wanted
            assert len(kept) == len(value) if isinstance(value, list) else kept == value
    again = load_scenario(data).start()
    assert sorted(map(str, again.decision.options)) == sorted(map(str, debugger.game.decision.options))
