"""Whole games of Battle Royale, between strategies that are given by name or as functions."""

import functools
import pickle
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from geogame.geometry.countries import Country
from geogame.guessing.battle_royale import baselines
from geogame.guessing.battle_royale.ambusher import Ambusher
from geogame.guessing.battle_royale.card import Card
from geogame.guessing.battle_royale.dealing import Skills
from geogame.guessing.battle_royale.lobby import Lobby
from geogame.guessing.battle_royale.rules import MAX_PLAYERS, Rules, View, check_rules
from geogame.guessing.battle_royale.survivor import Survivor
from geogame.guessing.battle_royale.veteran import Veteran
from geogame.guessing.core.priors import Prior
from geogame.guessing.core.strategies import sampling
from geogame.lab import Series, check_count, lookup, play_games, stream
from geogame.lab.checks import name_of, names_of

Strategy = Callable[[View, np.random.Generator], ArrayLike | None]

STRATEGIES: dict[str, Strategy] = {
    "Once": baselines.once,
    "Cautious": baselines.cautious,
    "Spender": baselines.spender,
    "MedVorCirApoll": functools.partial(baselines.adapted, sampling.med_vor_cir_apoll),
    "Card": Card(),
    "Survivor": Survivor(),
    "Ambusher": Ambusher(),
    "Veteran": Veteran(),
}
"""The strategies by name. Each is a function `(view, rng)` that returns a guess, or None to wait.

To compare one of your own, seat it among them. This one spends a guess only when it is last.

>>> def mine(view, rng):
...     if view.is_last and view.guesses_left:
...         return view.country.sample(1, rng)[0]
>>> games = simulate([mine, STRATEGIES["Once"]], geometry.Cube(2), games=40)
>>> lab.share_interval(games.query("strategy == 'mine'").place == 1).low > 0.5
True
"""


def play(
    strategies: Sequence[str | Strategy],
    country: Country,
    seed: int = 0,
    game: int = 0,
    *,
    rules: Rules | None = None,
    prior: Prior | None = None,
    errors: Sequence[float] | None = None,
    skills: Skills = None,
    until_out: int | None = None,
) -> Lobby:
    """Play one of the games of `simulate`, and return its lobby, with every round's record.

    Parameters
    ----------
    strategies, country, seed, rules, prior, errors, skills
        As for `simulate`.
    game
        The game's number.
    until_out
        A seat. Stop once it has its place, which saves time if the others' do not matter.

    >>> from geogame.geometry import Cube
    >>> lobby = play(["Cautious", "Once", "Once", "Once"], Cube(2))
    >>> [len(one.ranking) for one in lobby.rounds]
    [4, 3, 2]
    """
    players, rules = _seated(strategies, rules)
    if until_out is not None:
        check_count("until_out", until_out, 0, rules.players - 1)
    lobby = Lobby(country, rules, prior, seed, game, errors=errors, skills=skills)
    rngs = [stream(seed, "battle_royale", "moves", game, seat) for seat in range(rules.players)]
    while not lobby.over and until_out not in lobby.places:
        view = lobby.view()
        lobby.move(players[view.seat](view, rngs[view.seat]))
    return lobby


def simulate(
    strategies: Sequence[str | Strategy],
    country: Country,
    games: int = 200,
    seed: int = 0,
    *,
    rules: Rules | None = None,
    prior: Prior | None = None,
    errors: Sequence[float] | None = None,
    skills: Skills = None,
) -> pd.DataFrame:
    """Play many games. Game i has the same targets, hunches and order of moves, whoever takes the seats.

    Parameters
    ----------
    strategies
        For each seat, a name from STRATEGIES or a callable `(view, rng) -> point or None`.
    country, games, seed
        Where, how often, and the root of every random draw.
    rules
        By default `Rules()`, for as many players as there are strategies.
    prior
        Where targets lie, and how hunches err. The default is the paper's, under which a hunch is any point
        of the country. `guessing.REAL` is the nearest to the real game.
    errors
        For each seat, a factor on the error of its hunches. Strategies are not told.
    skills
        For each seat, a skill as in `Prior.player`, or "mixed" to make a third of the seats casual by lot.

    Returns
    -------
    A row for each game and seat, with the columns game, seat, strategy and place (1 is the winner).
    Strategies that differ but share a name are numbered in the order of their seats: "Card", "Card 2".

    >>> from geogame.geometry import Cube
    >>> simulate(["Spender", "Cautious", "Once"], Cube(2), games=10).shape
    (30, 4)
    """
    players, rules = _seated(strategies, rules)
    # A first lobby refuses bad input before any worker starts.
    Lobby(country, rules, prior, seed, errors=errors, skills=skills)
    setting: dict[str, Any] = {"rules": rules, "prior": prior, "errors": errors, "skills": skills}
    one = functools.partial(play, players, country, seed, **setting)
    label = "Battle Royale"
    places = play_games({label: Series(functools.partial(_places, one), games)}, label)[label]
    table = places.rename_axis(columns="seat").stack().reset_index(name="place")
    names = names_of(strategies, functools.partial(_identity, strategies))
    table.insert(2, "strategy", [names[seat] for seat in table.seat])
    return table


def _identity(seats: Sequence[str | Strategy], strategy: Strategy) -> Hashable:
    """Copies of a strategy count as one. So do `Card()` and the name "Card", if both have a seat."""
    for name in seats:
        if isinstance(name, str) and name_of(strategy) == name and STRATEGIES[name] == strategy:
            return name
    try:
        return pickle.dumps(strategy)
    except (pickle.PicklingError, AttributeError, TypeError):  # such as a lambda
        return id(strategy)


def _places(one: Callable[[int], Lobby], game: int) -> Iterator[dict]:
    yield dict(sorted(one(game).places.items()))


def _seated(strategies: Sequence[str | Strategy], rules: Rules | None) -> tuple[list[Strategy], Rules]:
    listed = isinstance(strategies, Sequence) and not isinstance(strategies, str)
    if not listed or not 2 <= len(strategies) <= MAX_PLAYERS:
        raise ValueError(f"strategies must list one for each of 2 to {MAX_PLAYERS} seats, not {strategies!r}")
    rules = Rules(players=len(strategies)) if rules is None else check_rules(rules)
    if rules.players != len(strategies):
        raise ValueError(
            f"strategies must list one for each of the rules' {rules.players} players, not {len(strategies)}"
        )
    return [lookup("strategy", one, STRATEGIES) for one in strategies], rules
