"""The review of a round of Battle Royale, from what a player would have noted."""

import math

import numpy as np
import pytest

from geogame import guessing
from geogame.geometry import EARTH, load_country
from geogame.guessing.battle_royale import STRATEGIES, Lobby, Rules, advise
from geogame.guessing.battle_royale.notes import read_notes
from geogame.lab import stream

WORLD = load_country("World")
LYON, PARIS, BERLIN = (45.8, 4.8), (48.9, 2.4), (52.5, 13.4)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("5, 120, 35", (5, 120, 35)),
        ("5,120,350", (5, 120, 350)),
        ("5th 120 km 35 km", (5, 120, 35)),
        ("(5, 1,200, 35),", (5, 1200, 35)),
        ("5, 120, -", (5, 120, None)),
        ("8, 1,352", (8, 1352, None)),
        ("8\t352\tNone", (8, 352, None)),
        ("1, –, 40", (1, None, 40)),
        ("1 40", (1, None, 40)),
        ("1, -, -", (1, None, None)),
        ("5/8, 120, 35", (5, 120, 35)),
        ("5th of 8: 120 KM, 35 KM", (5, 120, 35)),
        ("Last, 212, none", (8, 212, None)),
    ],
)
def test_a_note_is_read_as_it_is_typed(line, note):
    assert read_notes(line, 8, "km") == read_notes([note], 8, "km") == [note]


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        ("352\n8, 100", "note 1: cannot read '352'"),
        (["8, 352", ""], "note 2: cannot read ''"),
        ("4/4, 352\n4/4, 100", "it says that 4 players were in, but players is 8"),
        ("5, 15000, 15000\n5, 100, 20", "more than half the way round"),
        ("5, 1,200\n8, 100", "note 1: cannot read"),
        ("9, 352\n8, 100", "the place must be a whole number from 1 to 8"),
        ("8, 352 miles\n8, 100", "must all be in km"),
        ([(8, 352, 10), (8, 100, None)], "no gap behind"),
        ([(5, None, 10), (8, 100, None)], "there is a gap ahead"),
        ([(8, -3, None), (8, 100, None)], "a gap must be from 0 to"),
        ([352, 100], r"note 1 must be \(place"),
        ([(8, 352, None)], "a note for each"),
        ([(8, 352, None), (5, 100, None)], "nobody behind place 5, but by note 1 more had guessed"),
        ([(8, 900, None), (8, 100, None)], "guess 2 gained at least 800 km, but it lies within 389 km"),
    ],
)
def test_a_note_that_cannot_be_is_named(notes, message):
    with pytest.raises(ValueError, match=message):
        advise(WORLD, [LYON, PARIS], notes)


def test_notes_may_be_an_array_or_pairs_or_spaced_lines():
    notes = [(8, 352, None), (8, 100, None)]
    for typed in (np.array(notes, dtype=float), [(8, 352), (8, 100)], "8, 352\r\n\r\n8, 100\r\n"):
        assert read_notes(typed, 8, "km") == notes


def test_a_gap_wider_than_the_map_is_refused():
    with pytest.raises(ValueError, match="no point of the map is that far"):
        advise(load_country("Spain"), [(40.4, -3.7)], "8, 5000")


def test_a_player_who_forgets_the_number_of_players_is_told():
    with pytest.warns(UserWarning, match="4 of the 8 players had yet to guess"):
        assert "set the number of players to 4" in str(advise(WORLD, [LYON], "4, 212, -"))
    assert not advise(WORLD, [LYON], "4, 212, -", players=4).note


def test_a_gap_that_rises_is_advised_on_and_the_duels_error_points_here():
    with pytest.raises(ValueError, match=r"gaps never rise.* battle_royale\.advise"):
        guessing.advise(WORLD, [LYON, PARIS], [200, 320])
    advice = advise(WORLD, [LYON, PARIS], "8, 200\n8, 320")
    assert EARTH.distance(advice.guess, [LYON, PARIS]).min() > 100 and 0 < advice.chance < 1
    assert np.array_equal(advise(WORLD, [LYON, PARIS], [(8, 200, None), (8, 320, None)]).guess, advice.guess)


def test_miles_are_converted_and_with_no_guess_left_there_is_no_advice():
    advice = advise(WORLD, [LYON], [(8, 100, None)], unit="miles", guesses_left=0)
    assert advice.view.screen.ahead == pytest.approx(160.9344)
    assert advice.guess is None and math.isnan(advice.chance) and str(advice) == "You have no guess left."


def test_three_gaps_to_a_rival_who_stood_still_point_to_the_target():
    guesses = [(35, 30), (60, 20), (45, 10)]
    notes = [(8, round(distance - 60), None) for distance in EARTH.distance(guesses, PARIS)]
    beliefs = (advise(WORLD, guesses[:count], notes[:count]).belief for count in (2, 3))
    before, after = (np.mean(EARTH.distance(held.targets, PARIS) < 20) for held in beliefs)
    # The notes cannot show that he stood still, so other targets keep much of the weight.
    assert after > max(5 * before, 0.05)


def noted_rounds(games):
    """Seat 0's first round, up to the last move at which it was last."""
    for game in range(games):
        lobby, rng, notes, asked = (
            Lobby(WORLD, Rules(players=4), guessing.REAL, 3, game),
            stream(game),
            {},
            None,
        )
        while not lobby.rounds:
            view = lobby.view()
            if view.seat == 0 and len(view.guesses):
                notes[len(view.guesses)] = view.rank, view.screen.ahead, view.screen.behind
                asked = (view, list(notes.values())) if view.is_last else asked
            lobby.move(STRATEGIES["Spender"](view, rng))
        if asked:
            yield *asked, lobby.rounds[0].target


@pytest.mark.filterwarnings("ignore:Nobody was behind you")
def test_no_true_round_is_refused_and_the_chances_come_true():
    stated, passed = [], []
    for view, notes, target in noted_rounds(90):
        advice = advise(WORLD, view.guesses, notes, players=4)
        stated.append(advice.chance)
        ahead = EARTH.distance(view.guesses, target).min() - view.screen.ahead
        passed.append(EARTH.distance(advice.guess, target) < ahead)
    assert len(stated) > 25 and np.mean(stated) == pytest.approx(np.mean(passed), abs=0.2)
