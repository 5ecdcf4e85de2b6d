"""Players that learn the area game by playing it. They need the extra `learning`.

- Learners: `SelfPlay`, `ReportRecipe`, `LinearQ` and `NearestNeighbour`. `train` runs one.
- What a learner leaves is a `Model`: `save_model`, `read_model`, or take one that is `shipped`.
- Champion's search teaches the shipped Network further: `tuition` has the lessons, and `pupil` the fitting.
- What it sees: `ENCODINGS` of a position, and the position's eight `images_of`.
- Small studies: `tabular_q` on a tiny board, and `fit_critic` to compare encodings.
"""

try:
    import safetensors  # noqa: F401
    import torch  # noqa: F401
except ImportError as error:
    raise ImportError(
        f"the learned players need torch and safetensors ({error}). "
        "Install them with `pip install '.[learning]'` in the checkout, or use Search, which needs neither"
    ) from None

from geogame.area.learning.encodings import ENCODINGS
from geogame.area.learning.models import Model, read_model, save_model, shipped
from geogame.area.learning.neighbours import NearestNeighbour
from geogame.area.learning.qlearning import LinearQ, tabular_q
from geogame.area.learning.report import ReportRecipe, fit_critic
from geogame.area.learning.selfplay import SelfPlay
from geogame.area.learning.training import train
from geogame.area.symmetry import images_of

__all__ = [
    "ENCODINGS",
    "LinearQ",
    "Model",
    "NearestNeighbour",
    "ReportRecipe",
    "SelfPlay",
    "fit_critic",
    "images_of",
    "read_model",
    "save_model",
    "shipped",
    "tabular_q",
    "train",
]
