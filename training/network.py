"""The ranker's network. It imports no torch, so that `parity.py` can run the very code that training runs."""

from typing import Any, NamedTuple, TypedDict

import numpy as np

DECIMALS = 6
# A numpy array or a torch tensor. What is done with one here is spelt alike for both.
Array = Any


class SavedNetwork(TypedDict):
    """Each unit is a bias and a weight for each feature. Clew's `Ranker` reads it."""

    units: list[list[float]]
    outputs: list[float]


class Network(NamedTuple):
    """One hidden layer over standardised features. The first unit is linear, and the others are rectified."""

    mean: Array
    spread: Array
    weights: Array
    biases: Array
    outputs: Array

    def logits(self, features: Array) -> Array:
        sums = (features - self.mean) / self.spread @ self.weights.T + self.biases
        return sums[..., 0] * self.outputs[0] + sums[..., 1:].clip(min=0) @ self.outputs[1:]

    def saved(self) -> SavedNetwork:
        """With the standardising folded into the weights."""
        mean, spread, weights, biases, outputs = (np.array(part.tolist()) for part in self)
        scaled = weights / spread
        units = np.column_stack([biases - scaled @ mean, scaled])
        return {"units": units.round(DECIMALS).tolist(), "outputs": outputs.round(DECIMALS).tolist()}
