"""What chance decides before a game of Battle Royale: each seat's skill, the targets and the hunches."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from geogame.geometry.countries import Country
from geogame.geometry.earth.outskirts import is_worldwide
from geogame.guessing.core.hunches import draw_round, player_in
from geogame.guessing.core.priors import Prior, check_prior
from geogame.lab import check_number, stream

Skill = str | float
Skills = Sequence[Skill] | str | None

CASUAL = 1 / 3  # the chance that a seat of a mixed lobby holds a casual player; assumed
_SECOND_THOUGHTS = 4  # hunches abroad, after which a player takes any point of the country


def mixed_skills(usual: Skill, seats: int, rng: np.random.Generator) -> list[Skill]:
    return ["casual" if lot < CASUAL else usual for lot in rng.random(seats)]


def check_errors(errors: Sequence[float] | None, seats: int) -> tuple[float, ...]:
    if errors is None:
        return (1.0,) * seats
    if np.shape(errors) != (seats,):
        raise ValueError(f"errors must have a factor for each of the {seats} seats, not {errors!r}")
    return tuple(check_number("errors", factor, 0, 100) for factor in errors)


def seat_priors(
    country: Country, prior: Prior, skills: Skills, seats: int, rng: np.random.Generator
) -> tuple[Prior, ...]:
    """The prior as each seat sees it: its `player` is that seat's own skill."""
    if skills is None:
        rival = None if prior.player is None or prior.opponent == "uniform" else prior.opponent
        return (prior, *[replace(prior, player=rival)] * (seats - 1))
    if prior.player is None:
        raise ValueError("skills need a prior that has a player, such as guessing.REAL")
    if isinstance(skills, str) and skills == "mixed":
        skills = mixed_skills(prior.player, seats, rng)
    if isinstance(skills, str) or not isinstance(skills, Sequence) or len(skills) != seats or None in skills:
        raise ValueError(f"skills must be 'mixed' or a skill for each of the {seats} seats, not {skills!r}")
    return tuple(check_prior(replace(prior, player=skill), country) for skill in skills)


# Strategies are compared on the same games, and dealing one takes as long as playing it blindly.
@functools.lru_cache(maxsize=4096)
def deal(
    country: Country, priors: tuple[Prior, ...], errors: tuple[float, ...], seed: int, game: int
) -> tuple[np.ndarray, np.ndarray]:
    """A target for each round, and a hunch for each round and seat. Both are read-only."""
    rng = stream(seed, "battle_royale", "instances", game)
    targets = priors[0].draw_targets(country, len(priors) - 1, rng)
    hunches = draw_hunches(country, priors, errors, targets, rng)
    targets.flags.writeable = hunches.flags.writeable = False
    return targets, hunches


def draw_hunches(
    country: Country,
    priors: Sequence[Prior],
    errors: Sequence[float],
    targets: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """For each target, each seat's hunch. A player who is told the country thinks again if it lies abroad."""
    hunches = _untold(country, priors, errors, targets, rng)
    if not country.area or (not country.space.flat and is_worldwide(country)):
        return hunches
    abroad = ~country.holds(hunches.reshape(-1, country.dim)).reshape(hunches.shape[:2])
    for _ in range(_SECOND_THOUGHTS):
        if len(rounds := np.flatnonzero(abroad.any(axis=1))):
            hunches[abroad] = _untold(country, priors, errors, targets[rounds], rng)[abroad[rounds]]
            abroad[abroad] = ~country.holds(hunches[abroad])
    hunches[abroad] = country.sample(int(abroad.sum()), rng)
    return hunches


def _untold(
    country: Country,
    priors: Sequence[Prior],
    errors: Sequence[float],
    targets: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    if priors[0].player is None:
        hunches = priors[0].draw_opponents(country, np.repeat(targets[:, None], len(priors), axis=1), rng)
    else:
        hunches = draw_round([player_in(country, one.player or "uniform") for one in priors], targets, rng)
    for seat in np.flatnonzero(np.not_equal(errors, 1)).tolist():
        misses = country.space.towards(targets, hunches[:, seat])
        hunches[:, seat] = country.space.step(targets, errors[seat] * misses)
    return hunches
