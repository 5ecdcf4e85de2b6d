"""Fitting a network to lessons from Champion's search: first its margin head, and then its choice of move."""

import numpy as np
import torch
from torch.nn import functional

from geogame.area.learning import networks
from geogame.area.learning.models import Model
from geogame.area.learning.networks import MarginHead, descend, tensor

_PASSES, _BATCH = 20, 256  # of the margin head over its lessons


def fit_margins(
    model: Model, ply: int, features: np.ndarray, values: np.ndarray, rng: np.random.Generator
) -> tuple[Model, dict[str, float]]:
    """Fit one ply of a Network's margin head. Also its error before and after, on a tenth that is held out."""
    head = networks.restore(lambda: MarginHead(model.rules.plies), model.weights, "margin.")
    head = head.to(networks.device())
    for i, layer in enumerate(head.layers):
        head.layers[i] = torch.nn.Parameter(layer.detach()[ply : ply + 1].clone())
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.2, fused=True)
    inputs, targets, taught = tensor(features)[None], tensor(values)[None], len(values) * 9 // 10

    def errors(cases: slice | np.ndarray) -> torch.Tensor:
        return head(inputs[:, cases]) - targets[:, cases]

    def held_out_error() -> float:
        return model.rules.cells * errors(slice(taught, None)).square().mean().sqrt().item()

    before, steps = held_out_error(), 1 + _PASSES * taught // _BATCH
    for step in range(steps):
        wrong = 10 * errors(rng.integers(taught, size=_BATCH))
        loss = functional.smooth_l1_loss(wrong, torch.zeros_like(wrong), beta=0.05)
        descend(optimiser, loss, 2e-3 * min(1, (step + 1) / 50) * (1 - step / steps))
    weights = {name: array.copy() for name, array in model.weights.items()}
    for name, layer in networks.arrays(head, "margin.").items():
        weights[name][ply] = layer[0]
    return Model(model.kind, model.rules, weights), {"error_before": before, "error_after": held_out_error()}
