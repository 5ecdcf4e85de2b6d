"""The card does what it says, and Veteran what its name promises."""

import numpy as np
import pytest

from geogame.geometry import EARTH, Cube, load_country
from geogame.guessing import REAL
from geogame.guessing.battle_royale import Ambusher, Card, Rules, Screen, Veteran, View, paces, play
from geogame.guessing.battle_royale.borders import middle_of
from geogame.lab import read_table, stream

WORLD, SPAIN = load_country("World"), load_country("Spain")
SEVILLE, MADRID = (37.4, -6.0), (40.4, -3.7)
STEADY = Card(slip=0, wobble=0)


def last_of_two(guesses, gaps, country=WORLD, left=4):
    screens = [Screen((1, 0), (left - k, 4), gap, None, k + 1) for k, gap in enumerate(gaps)]
    return View(country, REAL, Rules(players=2), 0, [0, 1], guesses[0], guesses, screens, 6 - len(gaps))


def course(start, end):
    """The length in km, and the degrees clockwise from north."""
    north, east = EARTH.towards(np.array(start), end)
    return np.hypot(north, east), np.degrees(np.arctan2(east, north)) % 360


@pytest.mark.parametrize("country", [WORLD, SPAIN], ids=repr)
def test_the_cards_first_step_heads_for_the_middle_of_the_hunchs_country(country):
    assert EARTH.distance(middle_of(country, np.array(SEVILLE)), MADRID) < 150
    step = STEADY(last_of_two([SEVILLE], [200], country), stream(0))
    assert course(SEVILLE, step) == pytest.approx((1.5 * 200 + 25, 45))


@pytest.mark.parametrize(
    ("gap", "goes_back", "bearing"),
    [(20, False, 90), (150, False, 180), (200, True, 225)],
    ids=["helped", "helped a little", "no help"],
)
def test_the_card_goes_on_veers_or_turns(gap, goes_back, bearing):
    guesses = [(0, 20), (0, 22.7)]  # 300 km east
    step = STEADY(last_of_two(guesses, [200, gap]), stream(0))
    assert course(guesses[not goes_back], step) == pytest.approx((1.5 * gap + 25, bearing))


def test_coarse_gaps_add_no_rule_to_the_card():
    view = last_of_two([SEVILLE], [0])
    view.rules = Rules(players=2, rounding=100)
    assert course(SEVILLE, STEADY(view, stream(0)))[0] == pytest.approx(25)


def test_the_printed_card_is_the_one_that_the_search_kept():
    kept = read_table("royale_card_search").query("kept").iloc[-1]
    lines = ["inward", "extra", "veer", "turn", "stride"]
    assert {line: kept[line] for line in lines} == {line: getattr(Card(), line) for line in lines}


def test_a_pace_is_a_step_of_the_space():
    rng = stream(0, "paces")
    starts = rng.uniform((-90, -180), (90, 180), (200, 2))
    for start, way in zip(starts, rng.normal(0, 4000, (200, 2)), strict=True):
        end = EARTH.step(start, way)
        assert EARTH.distance(paces.step(EARTH, start, way), end) < 1e-6
        assert paces.distance(EARTH, start, end) == pytest.approx(EARTH.distance(start, end))
        assert paces.bearing(EARTH, start, end) == pytest.approx(np.arctan2(*way[::-1]))


def test_veteran_finds_a_target_that_its_hunch_has_missed_by_far():
    seats, errors = ["Veteran", "Once"], [1, 0.02]
    games = [play(seats, WORLD, 7, game, prior=REAL, errors=errors) for game in range(20)]
    assert sum(game.places[0] == 1 for game in games) >= 14


def test_veteran_keeps_its_guess_when_it_is_safe_and_spends_its_last_when_it_is_not():
    leading = Screen((0, 1), (4, 0), None, 5.0, 1)
    view = View(WORLD, REAL, Rules(players=2), 0, [0, 1], MADRID, [MADRID], [leading], 3)
    assert Veteran()(view, stream(0)) is None
    view = View(**vars(last_of_two([MADRID], [300], left=1)) | {"moves_left": 1})
    assert EARTH.distance(Veteran()(view, stream(0)), MADRID) > 300  # no shorter step could close the gap


@pytest.mark.parametrize(("late", "move"), [(True, 6), (False, 4)])
def test_an_ambush_strikes_at_the_target_at_once_or_at_the_last_move(late, move):
    played = play([Ambusher(late=late), "Once"], Cube(2, side=1000)).rounds[0]
    strike = [guess for guess in played.guesses if guess.seat == 0][3]
    assert strike.move == move and strike.distance < 10
