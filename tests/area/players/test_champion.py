"""Champion, its search, and the review of a game, against exact answers."""

import subprocess
import sys

import numpy as np
import pytest

from geogame import area
from geogame.area import Position, Rules
from geogame.area.players.analysis import Finding, analyse, guide
from geogame.area.players.champion import champion

GAME = area.replay("6:41 67:79 75:73 74:21 80:29 77:52 40:25 50:50 26:76 15:15")


def rng(seed=0):
    return np.random.default_rng(seed)


def minimax(position):
    if position.over:
        return position.margin
    values = [minimax(position.play(move)) for move in np.argwhere(position.legal)]
    return min(values) if position.mover else max(values)


@pytest.mark.parametrize(("plies", "exact"), [(6, -523), (7, -828)])
def test_the_search_comes_close_to_the_exact_value(plies, exact):
    searches = [list(analyse(GAME.history()[plies], rng(seed), 200_000)) for seed in range(9)]
    errors = [abs(findings[-1].margin - exact) for findings in searches]
    assert np.median(errors) < 10 and max(errors) < 25  # it measures polygons, where the game counts cells
    for findings in searches:
        assert [finding.work for finding in findings] == sorted({finding.work for finding in findings})


def test_the_search_knows_the_one_turn_game():
    *_, last = analyse(Position((), Rules(turns=1)), rng(), 1000, first=(0, 0))
    assert last.margin == 900 and last.first_margin < -9000


def test_the_search_stops_when_its_effort_is_spent():
    *_, last = analyse(GAME.history()[2], rng(), 30_000)
    assert last.work < 32_000 and GAME.history()[2].legal[last.move]


def test_the_search_finds_the_only_legal_move():
    position = Position([(0, 0)], Rules(size=100, turns=5, spacing=140))
    assert champion(position, rng()) == (99, 99)


@pytest.mark.parametrize("plies", [6, 7, 8, 9])
def test_champion_gives_nothing_away_in_the_last_four_plies(plies):
    position = GAME.history()[plies]
    after = position.play(champion(position, rng(), effort=1))
    assert (after.margin if after.over else area.solve(after)[1]) == area.solve(position)[1]


def test_the_guide_is_the_shipped_margin_head():
    weights = pytest.importorskip("geogame.area.learning").shipped("Network").weights
    for i, layer in enumerate(guide()):
        assert np.array_equal(layer, weights[f"margin.layers.{i}"])


def test_champion_plays_the_same_move_without_torch():
    code = (
        "import sys; sys.modules.update(torch=None, safetensors=None)\n"
        "import numpy as np; from geogame import area\n"
        "print(area.PLAYERS['Champion'](area.replay('6:41 67:79'), np.random.default_rng(0), effort=20_000))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == str(champion(GAME.history()[2], rng(), effort=20_000))


@pytest.mark.parametrize("rules", [Rules(4, 2, 2), Rules(5, 2, 3), Rules(3, 2, 1)])
def test_a_review_of_a_small_game_is_plain_minimax(rules):
    end = area.play("Random", "Random", rng(), Position((), rules))
    history, table = end.history(), area.review(end)
    values = [minimax(position) for position in history]
    assert table.exact.all() and table.margin.tolist() == values[1:]
    assert table.loss.tolist() == np.abs(np.diff(values)).tolist()
    assert [minimax(history[row.ply - 1].play(row.best)) for row in table.itertuples()] == values[:-1]


def test_a_review_finds_the_move_that_lost():
    table = area.review(GAME, effort=20_000).set_index("ply")
    assert list(table) == ["move", "best", "loss", "exact", "margin", "reliable"]
    assert tuple(table.move) == GAME.moves and table.exact.tolist() == [False] * 6 + [True] * 4
    assert (table.loss[7], table.best[7]) == (828 - 523, (26, 76))
    assert table.margin[10] == GAME.margin and table.loss[1] > 300
    assert ((table.loss == 0) == (table.move == table.best)).all()


def test_an_estimated_row_has_the_margin_after_the_move_that_was_played():
    # Blue throws the sixth ply away in a corner. With four plies left, the solver knows what comes of it.
    blundered = GAME.history()[5].play((99, 99))
    (row,) = area.review(blundered, effort=100_000, start=6).itertuples()
    assert not row.exact and row.loss > 300
    assert row.margin == pytest.approx(area.solve(blundered)[1], abs=100)
    assert row.margin - row.loss == pytest.approx(area.solve(GAME.history()[5].play(row.best))[1], abs=100)


def test_a_move_is_never_worse_than_its_mirror_image():
    for moves in ("24:24", "30:30 20:70", "6:41 67:79 75:73"):
        images = area.images_of(area.replay(moves))
        rows = [area.review(image, 5000, start=len(image.moves)).iloc[0] for image in images]
        assert len({(row.loss, row.margin) for row in rows}) == 1
        for image, row in zip(images, rows, strict=True):
            instead = Position([*image.moves[:-1], row.best])
            assert instead == image if row.loss == 0 else instead not in images


def test_a_best_move_that_is_only_the_mirror_of_the_one_played_costs_nothing(monkeypatch):
    mirrored = Finding((24, 75), -20, -32, work=1, depth=10, finished=True)
    monkeypatch.setattr("geogame.area.players.review.analyse", lambda *given, first: [mirrored])
    (row,) = area.review(area.replay("24:24")).itertuples()
    assert (row.best, row.loss, row.margin) == ((24, 24), 0, -32)


@pytest.mark.parametrize("rules", [Rules(100, 5, 60), Rules(30, 8, 14), Rules(300, 4, 170)], ids=repr)
def test_a_game_that_ends_early_gets_its_true_margin(rules):
    for seed in range(3):
        end = area.play("Random", "Random", rng(seed), Position((), rules))
        assert len(end.moves) < rules.plies
        assert area.review(end, 2000, start=len(end.moves)).margin.tolist() == [end.margin]


def test_rows_agree_at_a_spacing_of_one_or_say_that_they_are_unreliable():
    game = area.replay("25:60 20:80 10:45 35:50", Rules(spacing=1))
    third, fourth = area.review(game, start=3).itertuples()
    assert third.reliable and fourth.reliable
    assert third.margin == pytest.approx(fourth.margin - fourth.loss, abs=200)
    assert not area.review(game, effort=10_000, start=3).reliable.any()


def test_a_review_of_the_empty_board_has_no_rows():
    assert area.review(Position()).shape == (0, 7)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(("24:24",), "position"), ((GAME, 0), "effort"), ((GAME, 1, -1), "seed"), ((GAME, 1, 0, 0), "start")],
)
def test_a_review_names_a_bad_argument(arguments, named):
    with pytest.raises(ValueError, match=named):
        area.review(*arguments)


def test_the_search_refuses_an_illegal_first_move():
    with pytest.raises(ValueError, match="too near"):
        next(analyse(GAME.history()[2], rng(), 1, first=(6, 42)))
