"""The long notebooks at a tiny size, and the committed games against today's players."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from geogame import area
from geogame.lab import read_table

ROOT = Path(__file__).parents[2]
SHORT = {name: [2, 3] for name in ("Network", "Perceptron", "QLearning", "ReportCNN", "NearestNeighbour")}
TINY = {
    "area_matches": {"games": 2, "rollout_games": 1, "special": [["Search", "Random", 1]]},
    "area_benchmark": {"games": 2, "sizes": [50], "timed_games": 1},
    "area_encodings": {"games": 6, "held_out": 3, "steps": 3},
    "area_train": {
        "size": 20,
        "turns": 2,
        "spacing": 2,
        "long_rounds": 2,
        "short_runs": SHORT,
        "exam_games": 2,
    },
    "area_thumbs": {"opponents": {"Greedy": 2}, "rivals": {"Network": 1}},
    "area_ladder": {"scale": 0.001, "effort": 1, "quick_effort": 1},
    "area_solve": {"two_turn_sizes": [10], "sizes": [8, 13]},
    "area_check": {"largest": 20, "largest_in_full": 0},
    "area_other_rules": {"boards": [[10, 2, 1]], "openings": 1, "effort": 1},
    "area_champion": {"openings": {"Network": 1}, "effort": 1},
    "area_exploits": {"games": 1, "near_games": 1, "tries": 0, "effort": 1},
    "area_teach_margins": {"games": 10, "syllabus": [[8, 1, 2, [0, 0, 0, 10]], [0, 1, 1, [0, 0, 0, 1]]]},
    "area_teach_moves": {"rounds": 1, "games": 2, "exam_openings": 2},
    "area_taught": {"openings": 1, "scripts": 1, "effort": 1},
    "area_deep": {"seeds": [0], "effort": 1, "boards": [[100, 5, 10]]},
    "area_book": {
        "line_efforts": [1] * 5,
        "mend_efforts": [1] * 5,
        "effort": 1,
        "attack_effort": 1,
        "rounds": 2,
        "tries": [0, 0, 1],
    },
    "area_value": {"effort": 1, "other_effort": 10, "boards": [[6, 2, 1]], "endings": 1},
    "area_reviews": {"effort": 1, "pairs": [["Greedy", "Rollout", 1]]},
}


def test_every_long_notebook_has_a_tiny_size():
    assert {path.stem for path in ROOT.glob("notebooks/long/area_*.ipynb")} == set(TINY)


@pytest.mark.slow
@pytest.mark.parametrize("name", TINY)
def test_a_long_notebook_writes_tables_like_the_committed_ones(name, tmp_path):
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "geogame").mkdir()  # so that this counts as a checkout, with a build/ of its own
    (tmp_path / "data").symlink_to(ROOT / "data")  # some read the games that others played
    settings = [f"{key}={value!r}" for key, value in TINY[name].items()]
    command = [
        sys.executable,
        ROOT / "tools/run_notebook.py",
        ROOT / f"notebooks/long/{name}.ipynb",
        *settings,
    ]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"GEOGAME_OUTPUT": "build"}, check=True)
    tables = list(tmp_path.glob("build/data/*.csv"))
    assert tables
    for path in tables:
        table = pd.read_csv(path)
        assert len(table) and list(table) == list(read_table(path.stem))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("red", "blue"), [("Greedy", "Mirror"), ("Random", "Rollout"), ("Search", "Rollout")]
)
def test_the_committed_games_are_those_of_todays_players(red, blue):
    committed = read_table("area_games_matches").query("red == @red and blue == @blue")
    assert area.simulate(red, blue, games=1).moves[0] == committed.moves.iloc[0]


@pytest.mark.slow
def test_the_committed_games_are_those_of_todays_champion():
    committed = read_table("area_games_exploits").query("red == blue == 'Champion'")
    assert area.simulate("Champion", "Champion", games=1, seed=1).moves[0] == committed.moves.iloc[0]
