import json

import pytest

from ygo_fsm import load_scenario
from ygo_fsm.cli import main

POSITION = """rules: ygo-2005
players:
  A: {field: [Gemini Elf]}
  B: {life: %d, field: [{card: Labyrinth Wall, position: defense}, Labyrinth Wall]}
"""


def test_what_is_printed_can_be_pasted_under_the_position_and_wins(tmp_path, capsys):
    file, solved = tmp_path / "p.yaml", tmp_path / "solved.yaml"
    file.write_text(POSITION % 1900)
    assert main(["solve", str(file), "--out", str(solved)]) == 0
    printed = capsys.readouterr().out
    assert "# Attack Labyrinth Wall with Gemini Elf" in printed
    file.write_text(POSITION % 1900 + printed + "expect: {winner: A}")
    assert main(["run", str(file), str(solved)]) == 0


@pytest.mark.parametrize(
    ("life", "more", "wins"), [(1900, [], True), (2000, [], False), (2000, ["--nodes", "1"], None)]
)
def test_the_three_answers_as_json(tmp_path, capsys, life, more, wins):
    (tmp_path / "p.yaml").write_text(POSITION % life)
    assert main(["solve", str(tmp_path / "p.yaml"), "--json", *more]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["wins"], bool(answer["script"])) == (wins, bool(wins))


@pytest.mark.parametrize("words", [["zero-gravity", "--nodes", "0"], ["nothing.yaml"], ["nothing.lua"]])
def test_bad_input(words):
    assert main(["solve", *words]) == 2


@pytest.mark.parametrize("options", [[], ["--after-script"]])
def test_a_file_whose_script_names_a_zone_is_solved(tmp_path, capsys, options):
    position = "rules: ygo-modern\nplayers: {A: {hand: [Gemini Elf, Axe of Despair]}, B: {life: 2900}}\n"
    file = tmp_path / "zones.yaml"
    file.write_text(position + "script: [{by: A, summon: Gemini Elf, slot: 2}]\n", "utf-8")
    assert main(["solve", str(file), *options]) == 0
    file.write_text(position + capsys.readouterr().out, "utf-8")
    result = load_scenario(file).run()
    assert (result.status, result.outcome["winner"], result.warnings) == ("ok", "A", [])
