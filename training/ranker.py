"""Fits the two small networks that choose a way at each fork of the tree."""

import json

import numpy as np
import torch
from torch import nn

from network import Network, SavedNetwork
from rows import ForkRow, read_forks, step_parser

RECTIFIED_UNITS = {"levelTwo": 8, "deeper": 20}
STEPS = 2500
FEWEST_STEPS = 200
BATCH = 256
# The level-2 classifier has no logit for categories that the directory added since. Some are hidden to learn that case.
HIDDEN_LOGIT_SHARE = 0.05
LOGIT_FEATURES = ("logit", "hasLogit")


def padded(forks: list[ForkRow]) -> tuple[torch.Tensor, ...]:
    """Features, which candidates exist, which are right, and each fork's weight."""
    width = max(len(fork["features"]) for fork in forks)
    rows = np.zeros((len(forks), width, len(forks[0]["features"][0])), np.float32)
    exists, right = np.zeros((2, len(forks), width), bool)
    for place, fork in enumerate(forks):
        count = len(fork["features"])
        rows[place, :count], exists[place, :count], right[place, :count] = fork["features"], True, fork["right"]
    weights = np.array([fork["weight"] for fork in forks], np.float32)
    return tuple(torch.from_numpy(each) for each in (rows, exists, right, weights))


def fit(forks: list[ForkRow], names: list[str], rectified: int, steps: int) -> SavedNetwork:
    rows, exists, right, weights = padded(forks)
    is_logit = torch.zeros(len(names), dtype=torch.bool)
    is_logit[[names.index(name) for name in LOGIT_FEATURES]] = True
    units, outputs = nn.Linear(len(names), rectified + 1), nn.Linear(rectified + 1, 1, bias=False)
    mean, spread = rows[exists].mean(0), rows[exists].std(0)
    # A feature that never varies can teach nothing, and an endless spread saves its weights as 0.
    spread = spread.clamp(min=0.05).masked_fill(spread == 0, torch.inf)
    optimiser = torch.optim.AdamW([*units.parameters(), *outputs.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=steps)

    def network() -> Network:
        return Network(mean, spread, units.weight, units.bias, outputs.weight[0])

    for _ in range(steps):
        batch = torch.multinomial(weights, BATCH, replacement=True)
        is_hidden = torch.rand(BATCH, rows.shape[1], 1) < HIDDEN_LOGIT_SHARE
        logits = network().logits(rows[batch].masked_fill(is_hidden & is_logit, 0))
        total, wanted = (logits.masked_fill(~mask[batch], -1e9).logsumexp(1) for mask in (exists, right))
        (total - wanted).mean().backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return network().saved()


def main() -> None:
    options = step_parser(__doc__).parse_args()
    torch.manual_seed(1)
    names, forks = read_forks(options.work)
    steps = max(FEWEST_STEPS, round(STEPS * options.sample))
    networks = {
        stage: fit([fork for fork in forks if fork["stage"] == stage], names, rectified, steps)
        for stage, rectified in RECTIFIED_UNITS.items()
    }
    options.out.write_text(json.dumps({"features": names, **networks}))


if __name__ == "__main__":
    main()
