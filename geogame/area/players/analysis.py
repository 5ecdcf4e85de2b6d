"""The best move and the value of a position, by searching to the game's end ever more broadly."""

import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from geogame.area.engine.polygons.batches import remember
from geogame.area.engine.polygons.diagram import plant
from geogame.area.engine.polygons.principal import principal_search
from geogame.area.engine.polygons.scout import LOST, Stage, breadths, new_scout
from geogame.area.engine.polygons.search import NO_LAYERS, Layers
from geogame.area.engine.polygons.workspace import X, Y
from geogame.area.players.search import check_effort
from geogame.area.rules import STANDARD, Move, Position, require_unfinished
from geogame.area.solver.exact import move_values, solve

_NETWORK = Path(__file__).parents[1] / "learning" / "weights" / "Network.safetensors"

_GLANCE = Stage(0, 0, 2, depth=1)
_SHALLOW = [Stage(0, 2, 5, depth=2), Stage(0, 2, 4, depth=4)]
_DEEP = [Stage(*grades) for grades in [(0, 2, 3), (1, 4, 6), (3, 6, 9), (5, 9, 12), (9, 13, 16)]]


class Finding(NamedTuple):
    """What one stage of the search found. Margins are Red's at the end of the game, in cells."""

    move: Move
    margin: float
    first_margin: float  # after the move that was tried first
    work: int  # of all stages so far
    depth: int  # in plies; beyond it, margins are guessed
    finished: bool  # or else the effort ran out, and `move` is the best of those tried


def analyse(
    position: Position, rng: np.random.Generator, effort: int, first: Move | None = None
) -> Iterator[Finding]:
    """Estimate the best move by a search in stages, each broader than the last. Yields what each stage finds.

    A finding has the best `move` and Red's final `margin` after it, in cells. It also has the `first_margin`
    of the move tried first, the `work` so far, the `depth` in plies, and whether the stage was `finished`.

    Parameters
    ----------
    position, rng
        The search lays lattices over the board, and `rng` shifts them.
    effort
        How many batches of moves may be weighed. The first stage, one ply deep, is always finished.
    first
        A legal move to try first at every stage. By default that is the best move of the stage before.

    Examples
    --------
    >>> from geogame.area import replay
    >>> position = replay("6:41 67:79 75:73 74:21 80:29 77:52")
    >>> *_, last = analyse(position, np.random.default_rng(0), 100_000)
    >>> abs(last.margin - -523) < 25  # the exact value
    True
    """
    return analyse_with(guide(), position, rng, effort, first)


def analyse_with(
    layers: Layers, position: Position, rng: np.random.Generator, effort: int, first: Move | None = None
) -> Iterator[Finding]:
    """`analyse`, with another margin head as its guide under the standard rules."""
    check_effort(effort)
    require_unfinished(position)
    first = None if first is None else position.play(first).moves[-1]  # which refuses an illegal one
    rules, root = position.rules, len(position.moves)
    if rules.plies - root <= 2:
        yield _counted(position, first)
        return
    left, cells = rules.plies - root, (-1) ** position.mover * rules.cells
    layers = layers if rules == STANDARD else NO_LAYERS
    tree, scout = plant(position), new_scout(rules)
    killers, node = scout.killers[root], scout.nodes[root]
    # On a crowded board the lattices may miss every legal move, so the root starts with one.
    opener = np.unravel_index(move_values(position).argmax(), position.legal.shape)
    remember(killers, float(opener[X]), float(opener[Y]), 0)
    shallow = [stage for stage in _SHALLOW if left - stage.depth > 4]
    for stage in [_GLANCE, *shallow, *_DEEP]:
        if first is not None:
            remember(killers, float(first[X]), float(first[Y]), 0)
        scout.shift[:] = rng.uniform(0.25, 0.75, 2)
        scout.breadths[:] = breadths(rules, root, stage, guided=len(layers[0]) > 0)
        limit = 2**62 if stage == _GLANCE else effort
        finished = principal_search(tree, scout, root, root + stage.depth, limit, layers)
        if node["best"] > LOST:
            move, work = (int(killers[X, 0]), int(killers[Y, 0])), int(tree.work[0])
            margins = float(cells * node["best"]), float(cells * node["first"])
            yield Finding(move, *margins, work, min(stage.depth, left), finished)
        if 3 * tree.work[0] > effort:  # the next stage would not get far
            return


def _counted(position: Position, first: Move | None) -> Finding:
    """The last two plies need no search."""
    move, margin = solve(position)
    after = position.play(first or move)
    first_margin = after.margin if after.over else solve(after)[1]
    return Finding(move, margin, first_margin, 0, position.rules.plies - len(position.moves), True)


@functools.cache
def guide() -> Layers:
    """The shipped Network's margin head. Champion needs no extra, so the file is read without safetensors."""
    content = _NETWORK.read_bytes()  # eight bytes of length, an index in JSON, and then the arrays
    arrays = 8 + int.from_bytes(content[:8], "little")
    index = json.loads(content[8:arrays])

    def layer(entry: dict) -> np.ndarray:
        start, stop = entry["data_offsets"]
        return np.frombuffer(content[arrays + start : arrays + stop], "<f4").reshape(entry["shape"]).copy()

    first, second, third = (layer(index[f"margin.layers.{i}"]) for i in range(3))
    return first, second, third
