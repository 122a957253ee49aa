import pickle
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from ygo_fsm.cli import main
from ygo_fsm.files.documents import parse_yaml
from ygo_fsm.site.bundling import libraries, own_files

ROOT = Path(__file__).parents[2]


def test_another_sites_front_page_is_not_replaced(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", "--out", str(tmp_path)]) == 2
    assert "another folder" in capsys.readouterr().err and (tmp_path / "index.html").read_text() == "mine"


def test_a_folder_that_holds_no_runtime_is_named(tmp_path, capsys):
    assert main(["site", "--out", str(tmp_path / "site"), "--pyodide", str(tmp_path)]) == 2
    assert "has no pyodide.mjs" in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("system", "machine", "is_installed"),
    [("emscripten", "wasm32", False), ("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_pygraphviz_is_installed_only_where_it_has_a_wheel(system, machine, is_installed):
    needed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    marker = next(each.marker for each in needed if each.name == "pygraphviz")
    assert marker.evaluate({"sys_platform": system, "platform_machine": machine}) is is_installed


def test_what_is_worked_out_ahead_is_what_the_engine_would_find():
    files = own_files(None)
    parsed = pickle.loads(files["ygo_fsm/chart/parsed.pickle"])
    assert set(parsed) == {f"/engine/{name}" for name in files if name.startswith("ygo_fsm/machines/")}
    name = "ygo_fsm/machines/ygo-2010.yaml"
    ahead, read = pickle.loads(parsed[f"/engine/{name}"]), parse_yaml(files[name].decode(), f"/engine/{name}")
    assert (ahead, ahead.origins) == (read, read.origins)
    assert "Sangan" in files["ygo_fsm/games/yugioh/data/declared-names.txt"].decode().splitlines()


def test_every_table_deck_and_card_file_is_bundled():
    game, files = ROOT / "ygo_fsm" / "games" / "yugioh", own_files(None)
    wanted = {path.relative_to(ROOT).as_posix() for path in (*game.glob("data/**/*.*"), *game.glob("cards/**/*.py"))}
    assert "ygo_fsm/games/yugioh/data/scales-and-arrows.tsv" in wanted and wanted <= files.keys()


def test_nothing_of_training_or_serving_is_bundled():
    names = {library.name.lower() for library in libraries(own_files(None))}
    assert "transitions" in names and not names & {"numpy", "gymnasium", "pettingzoo", "distributed", "uvicorn"}
