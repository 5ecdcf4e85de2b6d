"""The players that do not learn. A player is a function (position, rng) -> (x, y) that keeps no state.

- `baselines`: Random, Greedy, Mirror and Rollout.
- `search`: Search, which looks ahead over the richest moves.
- `analysis`: a broader search to the end of the game. `champion` plays by it, and `review` judges by it.
- `book`: the moves that Champion knows by heart.
"""

from geogame.moved import load_on_use

load_on_use(__name__)
