"""A seat in a Battle Royale lobby."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from geogame.geometry import Country
from geogame.guessing.battle_royale import Lobby, View, survey
from geogame.guessing.drawing.charts import bulk
from geogame.lab import check_count, lookup
from geogame.play import royale_tables
from geogame.play.atlas import Mark, Overlay, numbered
from geogame.play.map_panel import WORKING, Help, MapPanel
from geogame.play.royale_seat import HABITS, NEXT, RIVALS, UNTIL_LAST, WAIT, YOU, Seat, Standing, thoughts
from geogame.play.surface import Button, Control, Html, Menu, Screen, any_seed
from geogame.play.words import counted, lettered, listed, near_a_town

_RULES = (
    "All hunt the same target. After six moves the farthest goes out, or else all who made no guess. Your "
    "hunch stands for what you would make of the pictures. About a third of your rivals have a casual "
    "player's hunches, and the rest are as good as you. Unused guesses carry over. You gain one for "
    "surviving, one for ending in the right country, and one for ending within 50 km."
)
_SPENT = "You have no guesses left, so you can only wait."


class Royale(MapPanel):
    """Play Battle Royale against simulated rivals.

    Parameters
    ----------
    country, skill, unit, seed, remember
        As for `Duel`. The skill is that of your hunches and most rivals'. One rival in three is casual.
    players
        The size of the lobby, from 2 to 10.
    rivals
        How they play: "Casual", "Practised" or "Our best".

    >>> royale = Royale("Spain", players=4, seed=0)
    >>> royale.press("Guess my hunch")
    >>> len(royale.lobby.view().guesses)
    1
    """

    _SETUP = ("country", "skill", "players", "rivals")

    def __init__(
        self,
        country: str | Country = "World",
        skill: str | float = "human",
        unit: str = "km",
        seed: int | None = None,
        *,
        players: int = 6,
        rivals: str = "Casual",
        remember: str = "",
    ) -> None:
        check_count("players", players, 2, 10)
        lookup("rivals", rivals, RIVALS)
        self._seat_for = functools.lru_cache(maxsize=1)(Seat)
        self._last_seen: tuple[Seat, Standing] | None = None
        menus = {"skill": skill, "unit": unit, "players": players, "rivals": rivals}
        super().__init__(country, menus, {"seed": any_seed(seed), "number": 1, "moves": []}, remember)

    @property
    def lobby(self) -> Lobby:
        return self._seat.lobby

    @property
    def _seat(self) -> Seat:
        setup, game = self._setup, self.record.game
        lobby = self._land, self._prior(setup), setup["players"], setup["rivals"]
        return self._seat_for(*lobby, game["seed"], game["number"])

    def _player(self, setup: Mapping[str, Any]) -> str | float | None:
        return None if setup["skill"] == "uniform" else setup["skill"]

    # Playing

    def _obstacle(self, move: str = "guess") -> str:
        """Why she cannot make this kind of move now, if so."""
        if not (now := self._standing):
            return "The others are still moving, so that was not played."
        if now.place:
            return "The game is over. Press New game for another."
        if bool(now.ended) != (move == NEXT):
            return "This round is over. Press Next round." if now.ended else "This round is not over yet."
        if move == UNTIL_LAST and now.should_act:
            return "You are last already." if now.view.is_last else "This is the last move: guess, or wait."
        return _SPENT if move == "guess" and not now.view.guesses_left else ""

    def _guess(self, point: np.ndarray) -> None:
        if obstacle := self._obstacle():
            raise ValueError(obstacle)
        self.record.game["moves"].append(point.tolist())

    def _move(self, move: str) -> None:
        view = self._standing and self._standing.view
        if move == WAIT and view and view.moves_left == 1 and view.guesses_left and not len(view.guesses):
            self._confirm("In this last move, making no guess puts you out.", "Wait anyway", "Go back")
        self.record.game["moves"].append(move)

    def _new_game(self) -> None:
        game = self.record.game
        if game["moves"] and not (self._standing and self._standing.place):
            self._confirm("Leave this game for a new one?", "Start another now", "Finish this game first")
        game |= {"number": game["number"] + 1, "moves": []}
        self._take_setup()

    def _chosen(self) -> str | None:
        if not (self._settings_differ() and self.record.game["moves"]):
            self._take_setup()
        elif self._standing and self._standing.place:
            return "That is for the next game: press New game."
        else:
            self._new_game()
        return None

    # Showing

    def _screen(self) -> Screen:
        seat, game = self._seat, self.record.game
        moves = tuple(move if isinstance(move, str) else tuple(move) for move in game["moves"])
        self._standing: Standing | None = self._jobs.get(seat.after, moves)
        if self._standing:
            self._last_seen = seat, self._standing
        # While the others move, the screen stays as it was.
        seen = self._last_seen[1] if self._last_seen and self._last_seen[0] is seat else None
        help_ = self._help(seen) if seen else Help(Overlay())
        players = Menu("players", "Players", {str(count): count for count in range(2, 11)}, self._chosen)
        rivals = Menu("rivals", "Rivals", {name: name for name in RIVALS}, self._chosen)
        habits = " ".join(f"{name} {HABITS[name]}." for name in dict.fromkeys(seat.strategies[1:]))
        side = [
            *self._buttons(help_.overlay),
            *self._help_rows(help_.overlay, Html("ranking", self._tables(seen) if seen else "")),
            *self._setting_rows(
                "The next game",
                [players, rivals],
                [self._skill_menu("skill", "How good are you and most rivals?")],
                rules=[f"A rival is named after the way it plays. {habits}", _RULES],
            ),
        ]
        now = self._standing
        texts = (self._describe(now), self._comment(now)) if now else ("The others are moving…", "")
        return self._map_screen(*texts, help_, side, subject=(seat, seen and seen.number), turn=len(moves))

    def _buttons(self, overlay: Overlay) -> list[list[Control]]:
        def move(label: str, kind: str) -> Button:
            return Button(label, lambda: self._move(kind), self._obstacle(kind), primary=kind == NEXT)

        finished = bool(self._standing and self._standing.place)
        return [
            self._guess_buttons(overlay, self._obstacle()),
            [move("Wait a move", WAIT), move("Wait until I am last", UNTIL_LAST)],
            [move("Next round", NEXT), Button("New game", self._new_game, primary=finished)],
        ]

    def _help(self, seen: Standing) -> Help:
        if ended := seen.ended:
            points = (guess.point for guess in royale_tables.bests(ended).values())
            return Help(royale_tables.revealed(ended), focus=self._box(ended.target, *points))
        view, menus = seen.view, self.record.menus
        marks = numbered(view.guesses, view.hunch)
        plain = Help(Overlay(marks), focus=None if len(view.guesses) else self._home(view.hunch))
        if not (self._standing and (menus["belief"] or menus["advice"])):
            return plain
        game = self.record.game
        if not (found := self._jobs.get(thoughts, view, game["seed"], len(game["moves"]))):
            return plain._replace(words=WORKING)
        dots, guess = found
        words, advised = "", [guess] if menus["advice"] and guess is not None else []
        if menus["advice"]:
            words = _advice_in_words(view, guess)
        overlay = Overlay(marks + [Mark("advice", one) for one in advised], dots if menus["belief"] else None)
        close = menus["belief"] or advised
        return Help(overlay, words, self._box(bulk(dots), *advised, *view.guesses[-1:]) if close else None)

    def _tables(self, seen: Standing) -> str:
        name, unit = self._seat.name, self.record.menus["unit"]
        if not seen.ended:
            return royale_tables.ranking(seen.view, name, unit) + royale_tables.gone(seen.earlier, name)
        rounds = self._jobs.get(self._seat.to_the_end) if seen.place else None
        so_far = royale_tables.gone([*seen.earlier, seen.ended], name)
        fates = royale_tables.standings(rounds, name) if rounds else so_far
        return royale_tables.outcome(seen.ended, name, unit) + fates

    def _names(self, seats: list[int]) -> str:
        return listed([*map(self._seat.name, seats)]) if len(seats) < 3 else f"{len(seats)} rivals"

    def _describe(self, now: Standing) -> str:
        if now.place == 1:
            return "You win the game!"
        if now.place:
            return f"You are out, in place {now.place} of {self._setup['players']}."
        if now.ended:
            return f"You survive round {now.number}."
        view = now.view
        rank = "last" if view.is_last else f"number {view.rank} of {len(view.players)}"
        standing = f"You are {rank}" if len(view.guesses) else "Make a guess"
        move = view.rules.moves - view.moves_left + 1
        return f"Round {now.number}, move {move} of {view.rules.moves}. {standing}."

    def _comment(self, now: Standing) -> str:
        view, passers = now.view, self._names(now.passers)
        if ended := now.ended:
            others = [seat for seat in ended.out if seat != YOU]
            if YOU not in royale_tables.bests(ended):
                cause = "You made no guess."
            elif YOU in ended.out:
                cause = (
                    f"After your last move, {passers} passed you." if passers else "You were the farthest."
                )
            else:
                cause = f"{self._names(others)} {'is' if len(others) == 1 else 'are'} out."
            return f"{cause} The target was {near_a_town(ended.target)}."
        left = f"You have {counted(view.guesses_left)} left."
        if not len(view.guesses):
            return f"{left} If you make none in this round, you are out."
        if view.moves_left == 1 and not view.is_last:
            return f"This is your last move, and those who move after you may still pass you. {left}"
        gaps = {"behind the player ahead": view.screen.ahead, "ahead of the next": view.screen.behind}
        known = [f"{self._length(gap)} {where}" for where, gap in gaps.items() if gap is not None]
        return (
            f"{passers} passed you. " * bool(passers)
            + f"You are {', and '.join(known)}. " * bool(known)
            + left
        )


def _advice_in_words(view: View, guess: np.ndarray | None) -> str:
    if guess is not None:
        why = " It is far off on purpose: a few such guesses make the gaps give the target away."
        return f"Guess <b>{lettered(guess, 3)}</b>.{why * survey.is_station(view, guess)}"
    if not view.guesses_left:
        return _SPENT
    if view.is_last:
        return "Wait. There is time yet, and rivals cannot answer a guess that they have not seen."
    return "Wait, and keep your guesses."
