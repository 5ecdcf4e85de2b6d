"""The lessons that Champion's search gives, and what a network makes of them."""

from functools import partial

import numpy as np
import pytest
import torch

from geogame import area
from geogame.area import Position, learning
from geogame.area.engine.polygons import shapes
from geogame.area.engine.polygons.line import Line
from geogame.area.engine.polygons.scout import Stage
from geogame.area.learning import encodings, models, tuition
from geogame.area.learning.pupil import Pupil, fit_margins
from geogame.area.players.analysis import guide
from geogame.area.theory import continuous

MIDGAME = Position([(23, 31), (78, 66), (30, 83), (69, 18), (52, 47)])  # Blue is to move


@pytest.fixture(autouse=True)
def one_thread():
    torch.set_num_threads(1)


def rng(seed=0):
    return np.random.default_rng(seed)


def regions_after(position, move):
    [features] = Line(position).move_features(np.array([move]))
    return features[0], features[1:].reshape(-1, shapes._REGION_FEATURES)


def test_a_moves_features_agree_with_exact_polygons():
    sites = (np.array([*MIDGAME.moves, (13, 28)]) + 0.5) / 100
    before, after = continuous.areas(sites[:-1]), continuous.areas(sites)
    margin, rows = regions_after(MIDGAME, (13, 28))
    assert margin == pytest.approx(8 * (after[1::2].sum() - after[::2].sum()), abs=1e-4)
    shown = [np.abs(15 * after - 2 - row[shapes._AREA]).argmin() for row in rows[[0, 1, 3, 2, 4, 6]]]
    assert shown[0] == 5 and sorted(shown[1:3]) == [1, 3] and sorted(shown[3:]) == [0, 2, 4]
    assert rows[[1, 3, 2, 4, 6], shapes._LOST] == pytest.approx(
        25 * (before - after[:5])[shown[1:]], abs=1e-4
    )
    assert (np.diff(rows[2::2, shapes._OVERHANG]) < 0).all() and not rows[5].any()


def test_a_lone_site_overhangs_by_all_that_lies_five_cells_towards_the_middle():
    _, rows = regions_after(Position((), area.Rules(size=101)), (20, 50))
    assert rows[0, shapes._OVERHANG] == pytest.approx(30 * (100.5 - 25) / 101 - 2, abs=1e-4)


def test_a_moves_features_ignore_symmetries():
    _, expected = regions_after(MIDGAME, (13, 28))
    for image in learning.images_of(MIDGAME.play((13, 28))):
        _, rows = regions_after(image.history()[-2], image.moves[-1])
        assert rows == pytest.approx(expected, abs=1e-3)


def test_every_branch_is_legal_and_its_lesson_has_about_the_exact_value():
    games = tuition.branching_games(6, guide(), rng())
    for game in games:
        for ply in range(tuition.PLIES):
            assert Position(game[:ply, 0].tolist()).legal[*game[ply].T].all()
    features, values = tuition.margin_lessons(games, 8, 2, Stage(0, 0, 0), guide(), rng())
    positions = [Position([*game[:7, 0].tolist(), last]) for game in games for last in game[7, :2].tolist()]
    assert features == pytest.approx(np.array([encodings.regions(one) for one in positions]), abs=0.02)
    assert np.median(np.abs(10_000 * values - [area.solve(one)[1] for one in positions])) < 10


@pytest.mark.parametrize("ply", [7, 8])
def test_a_late_lesson_values_each_move_for_its_mover(ply):
    for turn in tuition._game(guide(), rng()):
        if turn.line.ply == ply:
            red, blue = (turn.line.sites(colour).astype(int).tolist() for colour in (0, 1))
            position = Position([(red, blue)[i % 2][i // 2] for i in range(ply)])
            _, values, _, points, _ = tuition._move_lesson(turn, guide(), rng())
    moves = np.rint(50 * (points + 1) - 0.5).astype(int)
    exact = [(-1) ** ply * area.solve(position.play(move))[1] for move in moves]
    assert np.median(np.abs(10_000 * values - exact)) < 10 < np.std(exact)


def test_fitting_one_ply_learns_its_lessons_and_leaves_the_other_plies():
    start, features = learning.shipped("Network"), rng().normal(size=(4000, 127))
    model, errors = fit_margins(start, 3, features, 0.1 + features[:, 0] / 20, rng())
    assert errors["error_after"] < errors["error_before"] / 3
    for name, array in start.weights.items():
        changed = np.unique(np.nonzero(model.weights[name] != array)[0]).tolist()
        assert changed == ([3] if name.startswith("margin.") else [])


@pytest.mark.slow
def test_a_pupil_learns_and_keeps_its_teacher(tmp_path):
    start = learning.shipped("Network")
    model, log = learning.train(partial(Pupil, model=start, games=100), 4)
    assert log.loss_alone.iloc[-1] < log.loss_alone.iloc[0] / 2
    assert model.forecast(MIDGAME) == start.forecast(MIDGAME)
    learning.save_model(model, tmp_path / "model")
    assert np.array_equal(learning.read_model(tmp_path / "model").scores(MIDGAME), model.scores(MIDGAME))


def test_the_policy_head_starts_with_no_opinion():
    policy = Pupil(rng(), learning.shipped("Network")).policy
    scores = policy(torch.randn(1, 10, 20, 20), torch.tensor([3]), torch.rand(1, 5, 2), torch.rand(1, 5))
    assert scores.abs().max() < 1e-6


def test_a_taught_network_is_refused_once_the_shapes_have_changed(monkeypatch):
    monkeypatch.setattr(encodings, "_shapes", lambda position: np.ones(5))
    with pytest.raises(ValueError, match="another 'shapes' encoding"):
        learning.read_model(models.SHIPPED / "Network.safetensors")


def test_the_last_move_is_scored_by_what_it_takes():
    position = area.play("Random", "Random", rng()).history()[9]
    scores, values = learning.shipped("Network").scores(position), area.move_values(position)
    assert values.flat[scores.argmax()] == values.max()
