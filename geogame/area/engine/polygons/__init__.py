"""The fast engine, which looks ahead about a hundred times faster than counting cells does.

The board is taken as a continuous square, and each site's region as a convex polygon. Moves stay on the grid
and obey the spacing.

- Shared: the `workspace`, the Voronoi `diagram`, the `candidates` for a move, and a position's `features`.
- Search's look-ahead is `search`, and the learners' is `line`. The move head reads `shapes`.
- Champion's is `principal`, with its workspace (`scout`), `batches`, `proposals` and `last_turn`.
"""

from geogame.moved import load_on_use

load_on_use(__name__)
