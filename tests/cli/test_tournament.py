"""`tournament`, `tune`, and the table of cards of `simulate`."""

import json

import pytest

from ygo_fsm.cli import main

DECKS = ["goat-beatdown", "goat-tombs", "goat-flip-control"]
QUICK = ["--rules", "ygo-2005", "--life", "1000", "--games", "2", "--players", "heuristic"]


def as_json(capsys, *words):
    assert main([*words, *QUICK, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_pair_of_a_tournament_is_the_series_of_its_seed(capsys):
    whole = as_json(capsys, "tournament", *DECKS)
    pair = whole["pairs"][2]
    alone = as_json(capsys, "simulate", pair["A"], pair["B"], "--alternate", "--seed", str(pair["seed"]))
    assert whole["games"] == 6 and (pair["wins"], pair["cards"]) == (alone["wins"], alone["cards"])


def test_the_matrix_is_printed_and_drawn(tmp_path, capsys):
    assert main(["tournament", *DECKS[:2], DECKS[0], *QUICK, "--out", str(tmp_path / "matrix.png")]) == 0
    assert "goat-beatdown (2)" in capsys.readouterr().out
    assert (tmp_path / "matrix.png").read_bytes().startswith(b"\x89PNG")


def test_tune_gives_a_verdict(capsys):
    assert main(["tune", DECKS[0], *DECKS, *QUICK]) == 0
    out = capsys.readouterr().out
    assert "no card differs" in out and "may be luck" in out
    result = as_json(capsys, "tune", *DECKS)
    assert (result["games"], result["pairs"], result["opponents"][0]["deck"]) == (4, 2, DECKS[2])


def test_simulate_lists_the_cards(capsys):
    assert main(["simulate", *DECKS[:2], *QUICK, "--by-card"]) == 0
    out = capsys.readouterr().out
    assert "ended by life 2" in out and "Necrovalley" in out


@pytest.mark.parametrize("command", ["tournament", "tune"])
def test_a_bot_that_fails_is_reported_with_its_pair(command, capsys):
    assert main([command, *DECKS, *QUICK, "--players", "math:sqrt"]) == 1
    assert "against goat-flip-control, game 1 of seed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["tournament", DECKS[0]], "two decks or more"),
        (["tournament", *DECKS, "--out", "matrix.txt"], "end it in .svg"),
        (["tournament", *DECKS, "--players", "random,random"], "one each"),
        (["tournament", *DECKS, "--games", "0"], "--games must be from 1"),
        (["tune", *DECKS[:2]], "at least one opponent"),
        (["tune", *DECKS, "--players", "lookahed"], "did you mean 'lookahead'"),
    ],
)
def test_bad_input(words, cause, capsys):
    assert main([*words, "--rules", "ygo-2005"]) == 2
    assert cause in capsys.readouterr().err
