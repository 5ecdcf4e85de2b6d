"""A person's seat in a lobby: her recorded moves are played through the referee, with the rivals' between."""

import itertools
import string
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from geogame.geometry import Country
from geogame.guessing.battle_royale import STRATEGIES, Lobby, Round, Rules, View, belief
from geogame.guessing.battle_royale.dealing import Skills, mixed_skills
from geogame.guessing.core.priors import Prior
from geogame.lab import stream
from geogame.play.map_panel import DOTS, likely

YOU = 0
ADVISER = "Veteran"
RIVALS = {
    "Casual": ("Cautious", "Once", "Spender"),
    "Practised": ("Card", "Cautious"),
    "Our best": (ADVISER,),
}
HABITS = {
    "Once": "guesses its hunch, and never again",
    "Cautious": "steps in a random direction whenever it is last",
    "Spender": "steps in a random direction whenever anybody is ahead",
    "Card": "when last, goes straight on if its last step helped, and turns if not",
    "Veteran": "works out the target from the gaps, and may stay last on purpose meanwhile",
}
WAIT, UNTIL_LAST, NEXT = "wait", "until last", "next round"

Move = tuple[float, float] | str


class Standing(NamedTuple):
    """What the person may know after her moves so far."""

    number: int  # of the round, from 1
    view: View  # at her move, or at her last one if the round has `ended`
    ended: Round | None
    earlier: tuple[Round, ...]
    place: int | None  # once she has won or is out

    @property
    def should_act(self) -> bool:
        """Whether waiting on could put her out while she has guesses to spend."""
        return self.view.guesses_left > 0 and (self.view.is_last or self.view.moves_left == 1)

    @property
    def passers(self) -> list[int]:
        """The seats that have overtaken her since her last move."""
        rankings = [screen.ranking for screen in self.view.screens] + (
            [self.ended.ranking] if self.ended else []
        )
        if len(rankings) < 2 or YOU not in rankings[-2]:
            return []
        before, now = (ranking[: ranking.index(YOU)] for ranking in rankings[-2:])
        return [seat for seat in now if seat not in before]


class Seat:
    """One game. Each call of `after` goes on from the moves of the last."""

    def __init__(
        self, country: Country, prior: Prior, players: int, rivals: str, seed: int, number: int
    ) -> None:
        self.game = (country, prior, players, rivals, seed, number)
        self.strategies = ["You", *itertools.islice(itertools.cycle(RIVALS[rivals]), players - 1)]
        self._rngs = [stream(seed, "royale", number, seat) for seat in range(players)]
        self._made: int | None = None
        self._round = 0  # the one that she sees, which the lobby may have left behind

    def name(self, seat: int) -> str:
        return "You" if seat == YOU else f"{self.strategies[seat]} {string.ascii_uppercase[seat - 1]}"

    def after(self, moves: Sequence[Move]) -> Standing:
        if self._made is None:
            country, prior, players, _, seed, number = self.game
            self.lobby = Lobby(country, Rules(players=players), prior, seed, number, skills=self._skills())
            self._made = 0
            self._let_rivals_move()
        for move in moves[self._made :]:
            self._make(move)
            while move == UNTIL_LAST and not (self._ended or self._standing().should_act):
                self._make(WAIT)
            self._made += 1
        return self._standing()

    def to_the_end(self) -> tuple[Round, ...]:
        """All the game's rounds, once she is out of it."""
        while not self.lobby.over:
            self._rival_moves()
        return tuple(self.lobby.rounds)

    def _skills(self) -> Skills:
        """A mixed lobby, except that her own skill is the one that she chose."""
        _, prior, players, _, seed, number = self.game
        if prior.player is None:
            return None
        return [prior.player, *mixed_skills(prior.player, players - 1, stream(seed, "royale skills", number))]

    @property
    def _ended(self) -> Round | None:
        return self.lobby.rounds[self._round] if self._round < len(self.lobby.rounds) else None

    def _standing(self) -> Standing:
        earlier = tuple(self.lobby.rounds[: self._round])
        return Standing(self._round + 1, self._view, self._ended, earlier, self.lobby.places.get(YOU))

    def _make(self, move: Move) -> None:
        if move == NEXT:
            self._round += 1
        else:
            self.lobby.move(None if isinstance(move, str) else move)
        self._let_rivals_move()

    def _let_rivals_move(self) -> None:
        while not self._ended and self.lobby.seat != YOU:
            self._rival_moves()
        if not self._ended:
            self._view = self.lobby.view()

    def _rival_moves(self) -> None:
        seat = self.lobby.seat
        self.lobby.move(STRATEGIES[self.strategies[seat]](self.lobby.view(), self._rngs[seat]))


def thoughts(view: View, seed: int, move: int) -> tuple[np.ndarray, np.ndarray | None]:
    """Likely targets, and the adviser's guess, which is None to wait."""
    rng = stream(seed, "advice", move)
    guess, held = STRATEGIES[ADVISER](view, rng), belief(view, DOTS, rng)
    return likely(held.targets, held.weights), None if guess is None else np.asarray(guess)
