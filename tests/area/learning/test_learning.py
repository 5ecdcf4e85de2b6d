import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
import torch

from geogame import area
from geogame.area import Position, Rules, learning, symmetry
from geogame.area.learning import models, networks

LEARNED = ["NearestNeighbour", "ReportCNN", "QLearning", "Perceptron", "Network", "NetworkSearch"]
MIDGAME = Position([(23, 31), (78, 66), (30, 83), (69, 18), (52, 47)])
SMALL = Rules(20, 2, 2)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    """Keep checkpoints out of the checkout, and torch on one thread."""
    monkeypatch.chdir(tmp_path)
    torch.set_num_threads(1)


def player(name):
    return partial(area.PLAYERS[name], effort=2000) if name == "NetworkSearch" else area.PLAYERS[name]


@pytest.mark.parametrize("name", LEARNED)
def test_a_learned_player_repeats_itself_and_refuses_other_rules(name):
    first, second = (area.play(player(name), player(name), np.random.default_rng(1)) for _ in range(2))
    assert first == second and len(first.moves) == 10
    with pytest.raises(ValueError, match="game is over"):
        player(name)(first, np.random.default_rng(1))
    with pytest.raises(ValueError, match=r"trained on Rules\(size=100, turns=5, spacing=10\)"):
        player(name)(Position((), Rules(spacing=5)), np.random.default_rng(1))


def test_the_shipped_network_beats_greedy_as_red_and_is_small():
    assert (area.simulate("Network", "Greedy", games=12, seed=5).margin > 0).sum() >= 10
    assert sum(path.stat().st_size for path in models.SHIPPED.iterdir()) <= 5_000_000


def test_without_torch_a_network_player_says_so():
    code = "import sys; sys.modules['torch'] = None\n"
    code += "from geogame import area; area.simulate('Network', 'Random')"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "ImportError: the learned players need torch" in error


@pytest.mark.parametrize("name", ["image", "fields"])
def test_pictures_turn_with_the_board(name):
    encode = learning.ENCODINGS[name]
    for k, view in enumerate(learning.images_of(MIDGAME)):
        assert encode(view) == pytest.approx(symmetry.turn_planes(encode(MIDGAME), k), abs=1e-3)


def test_regions_and_scores_ignore_symmetries():
    network, regions = learning.shipped("Network"), learning.ENCODINGS["regions"]
    scores = network.scores(MIDGAME)
    for k, view in enumerate(learning.images_of(MIDGAME)):
        assert regions(view) == pytest.approx(regions(MIDGAME), abs=1e-3)
        assert np.allclose(network.scores(view), symmetry.turn_planes(scores, k), atol=1e-4)


def test_the_compiled_margin_head_equals_torchs():
    network = learning.shipped("Network")
    head = networks.restore(lambda: networks.MarginHead(10), network.weights, "margin.")
    steps = area.play("Greedy", "Random", np.random.default_rng(0)).history()[:9]
    margins = head(torch.tensor(np.array([[learning.ENCODINGS["regions"](step)] for step in steps])))[:, 0]
    expected = [10_000 * (-1) ** ply * margin for ply, margin in enumerate(margins.tolist())]
    assert [network.forecast(step) for step in steps] == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("rules", [Rules(5, 1, 1), Rules(4, 2, 2), Rules(4, 3, 3)])
def test_tabular_q_reaches_the_exact_value(rules):
    log = learning.tabular_q(rules, 3000, np.random.default_rng(0))
    assert log.value.iloc[-1] == area.solve(Position((), rules))[1] != 0


def test_tabular_q_refuses_the_real_board():
    with pytest.raises(ValueError, match="too large for a table"):
        learning.tabular_q(Rules(), 1, np.random.default_rng(0))


LEARNERS = [learning.SelfPlay, learning.LinearQ, learning.ReportRecipe, learning.NearestNeighbour]


@pytest.mark.parametrize("learner", LEARNERS)
def test_training_goes_on_after_an_interruption_as_if_there_had_been_none(learner, monkeypatch):
    make = partial(learner, rules=Rules(8, 3, 4), games=4)  # so crowded that games end early
    improve, calls = learner.improve, []

    def failing(self, rng, progress):
        calls.append(progress)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return improve(self, rng, progress)

    with monkeypatch.context() as patch:
        patch.setattr(learner, "improve", failing)
        with pytest.raises(KeyboardInterrupt):
            learning.train(make, 2, resume=True)
        resumed, log = learning.train(make, 2, resume=True)
    assert calls == [0, 0.5, 0.5] and list(log["round"]) == [1, 2]
    whole, _ = learning.train(make, 2)
    assert not list(Path("build/checkpoints").iterdir())
    assert all(np.array_equal(resumed.weights[name], whole.weights[name]) for name in whole.weights)
    learning.save_model(resumed, "model.safetensors")
    games = [area.simulate(m, m, whole.rules, 2) for m in (learning.read_model("model.safetensors"), whole)]
    assert games[0].equals(games[1])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "cannot read the model"),
        (safetensors.numpy.save({"a": np.zeros(1)}), "not a model of the area game"),
        (safetensors.numpy.save({}, {"geogame": '{"version": 4}'}), "version must be 1, 2 or 3"),
    ],
)
def test_a_faulty_model_file_says_why(tmp_path, content, message):
    (tmp_path / "model").write_bytes(content)
    with pytest.raises(ValueError, match=message):
        learning.read_model(tmp_path / "model")


def test_weights_that_do_not_fit_their_rules_are_refused():
    learning.save_model(learning.Model("Perceptron", SMALL, learning.shipped("Perceptron").weights), "model")
    with pytest.raises(ValueError, match="size mismatch"):
        learning.read_model("model")


@pytest.mark.slow
def test_a_tiny_network_learns():
    """As Red, where greedy play loses. An untrained policy head plays nearly greedily."""
    make = partial(learning.SelfPlay, rules=SMALL, games=200)
    untrained = learning.Model("Network", SMALL, make(np.random.default_rng(0)).weights())
    trained, _ = learning.train(make, 10)
    before, after = (area.simulate(model, "Greedy", SMALL, 50).margin for model in (untrained, trained))
    assert before.mean() < -10 and after.mean() > before.mean() + 20 and (after >= 0).mean() > 0.5
