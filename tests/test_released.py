"""What the releases promised: their names, listed in released/names.txt, and the files that they wrote."""

import importlib
import inspect
import pickle
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import pytest

from geogame import area, geometry, guessing
from geogame.area import learning
from geogame.moved import MOVED

ROOT, RELEASED = Path(__file__).parents[1], Path(__file__).with_name("released")
LINES = (RELEASED / "names.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", [line for line in LINES if line.startswith("geogame.")])
def test_a_released_name_keeps_its_place_and_its_parameters(line):
    name, bracket, listed = re.fullmatch(r"([\w.]+)([(\[]?)(.*?)[)\]]?", line).groups()
    thing, old = pkgutil.resolve_name(name), re.findall(r"\w+", listed)
    if bracket == "[":
        assert set(old) <= set(thing)
    elif bracket == "(":
        now = list(inspect.signature(thing).parameters.values())
        by_position = [p.name for p in now if p.kind != p.KEYWORD_ONLY]
        assert set(old) <= {p.name for p in now}
        assert by_position[: len(old)] == old[: len(by_position)]
        assert all(p.default is not p.empty for p in now if p.name not in old)


def test_every_released_name_is_found_by_attribute_alone():
    names = [re.match(r"[\w.]+", line)[0] for line in LINES if line.startswith("geogame.")]
    subprocess.run([sys.executable, "-c", "\n".join(["import geogame", *names])], check=True)


@pytest.mark.parametrize("old", [old for old in MOVED if MOVED[old]])
def test_an_old_path_gives_the_very_same_things(old):
    there, here = (importlib.import_module(f"geogame.{path}") for path in (old, MOVED[old]))
    own = [name for name, thing in vars(here).items() if getattr(thing, "__module__", "") == here.__name__]
    assert there is here or own
    assert all(getattr(there, name) is getattr(here, name) for name in own)


def test_a_star_import_from_a_module_that_is_now_a_folder():
    names = {}
    exec("from geogame.area.players import *\nfrom geogame.geometry.earth import *", names)
    assert names["PLAYERS"] is area.PLAYERS and names["Territory"] is geometry.Territory


def test_a_path_that_never_was_is_still_missing():
    assert not hasattr(area, "analyses") and not hasattr(area.players, "PLAYER")
    for path in ("area.analyses", "guessing.strategies.champion", "area.search.deep"):
        with pytest.raises(ModuleNotFoundError):
            importlib.import_module(f"geogame.{path}")


def test_released_pickles_open_and_play():
    things = pickle.loads((RELEASED / "objects.pickle").read_bytes())
    square = geometry.Cube(2)
    assert things["territory"] == geometry.Territory([[[(0, 0), (0, 1), (1, 1)]]], "a triangle")
    assert things["prior"] == guessing.Prior("towns", "human")
    assert type(things["match"]) is area.Match and type(things["round"]) is guessing.one_round.Round
    assert things["round"].view(2).country == square
    assert area.simulate(things["players"]["Perceptron"], "Random", games=1).margin[0] > 0
    stored = [things["battle_royale"][name] for name in ("MedVorCirApoll", "Cautious", "Card")]
    card = guessing.battle_royale.Card(least=0.25, turn=120, extra=0, veer=0, compass=False)
    assert stored[2] == card
    games = [guessing.battle_royale.play(s, square) for s in (["MedVorCirApoll", "Cautious", card], stored)]
    assert games[0].places == games[1].places


@pytest.mark.parametrize("line", [line for line in LINES if line.startswith("notebooks/")])
def test_a_released_notebook_keeps_its_parameters(line):
    path, names = line.split(": ")
    (cell,) = (c for c in nbformat.read(ROOT / path, 4).cells if "parameters" in c.metadata.get("tags", []))
    assert set(names.split()) <= set(re.findall(r"^(\w+) =", cell.source, re.MULTILINE))


def test_the_released_make_targets_remain():
    (targets,) = (line.split()[1:] for line in LINES if line.startswith("make:"))
    rules = "".join(
        path.read_text(encoding="utf-8") for path in [ROOT / "Makefile", *ROOT.glob("tools/make/*.mk")]
    )
    assert set(targets) <= set(re.findall(r"^([a-z-]+):", rules, re.MULTILINE))


@pytest.mark.parametrize("line", (RELEASED / "tables.txt").read_text(encoding="utf-8").splitlines())
def test_a_released_table_keeps_its_columns(line):
    path, columns = line.split(": ")
    assert set(columns.split(",")) <= set(pd.read_csv(ROOT / path, nrows=0))


def test_a_released_saved_game_opens():
    assert area.read_game(RELEASED / "game.json") == area.Position(
        [(0, 1), (2, 1), (1, 1)], area.Rules(3, 2, 1)
    )


def test_a_released_table_of_games_opens():
    games = pd.read_csv(RELEASED / "games.csv")
    for game in games.itertuples():
        assert area.replay(game.moves, area.Rules(game.size, game.turns, game.spacing)).margin == game.margin
    assert area.summarise(games).games == 8


def test_a_released_network_plays_the_games_that_it_did():
    network = learning.read_model(RELEASED / "network.safetensors")  # version 2, which has no move head
    assert area.simulate(network, "Greedy", games=2, opening=2).moves.tolist() == [
        "82:17 30:11 22:77 48:65 77:77 77:26 72:37 12:74 23:22 23:32",
        "50:83 6:67 22:22 64:63 77:22 32:23 15:72 24:77 82:66 83:76",
    ]


def test_a_released_model_plays_the_games_that_it_did():
    model = learning.read_model(RELEASED / "model.safetensors")
    games = pd.read_csv(RELEASED / "games.csv").query("red == 'QLearning'")
    assert area.simulate(model, "Greedy", games=3, opening=2).moves.tolist() == games.moves.tolist()
