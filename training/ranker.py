"""Fits the two small networks that choose a way at each fork of the tree.

Usage: python tools/ranker.py WORK OUT.json
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn

HIDDEN_UNITS = {"levelTwo": 8, "deeper": 20}
STEPS = 2500
BATCH = 256
# A release's head has no entry for categories that the directory added since. Some are hidden to learn that case.
HIDDEN_HEAD_SHARE = 0.05


def padded(forks: list[dict]) -> tuple[torch.Tensor, ...]:
    """Features, which choices exist, which are right, and each fork's weight."""
    width = max(len(fork["rows"]) for fork in forks)
    rows = np.zeros((len(forks), width, len(forks[0]["rows"][0])), np.float32)
    exists, right = np.zeros((2, len(forks), width), bool)
    for place, fork in enumerate(forks):
        count = len(fork["rows"])
        rows[place, :count], exists[place, :count], right[place, :count] = fork["rows"], True, fork["right"]
    weights = np.array([fork["weight"] for fork in forks], np.float32)
    return tuple(torch.from_numpy(each) for each in (rows, exists, right, weights))


def fit(forks: list[dict], features: list[str], hidden: int) -> dict:
    rows, exists, right, weights = padded(forks)
    mean, spread = rows[exists].mean(0), rows[exists].std(0).clamp(min=0.05)
    is_constant = rows[exists].std(0) == 0
    is_head = torch.tensor([name in ("head", "hasHead") for name in features])
    units, outputs = nn.Linear(len(features), hidden + 1), nn.Linear(hidden + 1, 1, bias=False)
    optimiser = torch.optim.AdamW([*units.parameters(), *outputs.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=STEPS)

    for _ in range(STEPS):
        batch = torch.multinomial(weights, BATCH, replacement=True)
        is_hidden = torch.rand(BATCH, rows.shape[1], 1) < HIDDEN_HEAD_SHARE
        sums = units((rows[batch].masked_fill(is_hidden & is_head, 0) - mean) / spread)
        logits = outputs(torch.cat([sums[..., :1], sums[..., 1:].relu()], -1))[..., 0]
        total, wanted = (logits.masked_fill(~mask[batch], -1e9).logsumexp(1) for mask in (exists, right))
        (total - wanted).mean().backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()

    # The scaling of the inputs is folded into the weights. A feature that never varied has taught nothing.
    scaled = (units.weight / spread).masked_fill(is_constant, 0)
    table = torch.cat([(units.bias - scaled @ mean)[:, None], scaled], 1)
    return {
        "units": table.double().round(decimals=4).tolist(),
        "outputs": outputs.weight[0].double().round(decimals=4).tolist(),
    }


if __name__ == "__main__":
    torch.manual_seed(1)
    features, *forks = (json.loads(line) for line in (Path(sys.argv[1]) / "forks.jsonl").open())
    fitted = {"features": features}
    for stage, hidden in HIDDEN_UNITS.items():
        fitted[stage] = fit([fork for fork in forks if fork["stage"] == stage], features, hidden)
    Path(sys.argv[2]).write_text(json.dumps(fitted) + "\n")
