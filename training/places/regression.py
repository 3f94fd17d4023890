"""Fits a softmax regression whose classes form a tree. train-topics.ts writes its input and reads its output."""

import json
import sys
from pathlib import Path

import numpy as np
from scipy import sparse

STEPS = 60
FIRST_RATE = 0.5
PENALTY = 0.5
MOMENTUM, MEMORY, DAMPING = 0.8, 0.95, 0.3
# The bias is one more feature. It is larger than a unit vector's numbers, so the penalty holds it back less.
BIAS_FEATURE = 3


def main(rows_file: str, out: str) -> None:
    header, *rows = (json.loads(line) for line in Path(rows_file).read_text().splitlines())
    classes = header["classes"]
    dense = np.array([[*row["vector"], BIAS_FEATURE] for row in rows], "f4")
    terms = sparse.lil_matrix((len(rows), header["termCount"]), dtype="f4")
    for place, row in enumerate(rows):
        for column, weight in row["terms"]:
            terms[place, column] = weight
    terms = terms.tocsr()
    size = dense.shape[1]
    row_weights = np.array([[row["weight"]] for row in rows], "f4")
    # A row is in one of its classes, and it is not known in which.
    allowed = np.zeros((len(rows), len(classes)), "f4")
    for place, row in enumerate(rows):
        allowed[place, row["classes"]] = 1
    # A class's weights are its own plus its ancestors', so dentists teach what Health is.
    nodes = sorted({name.rsplit("/", cut)[0] for name in classes for cut in range(name.count("/") + 1)})
    holds = np.array([[f"{name}/".startswith(f"{node}/") for name in classes] for node in nodes], "f4")

    weights = np.zeros((size + header["termCount"], len(nodes)), "f4")
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, STEPS + 1):
        logits = (dense @ weights[:size] + terms @ weights[size:]) @ holds
        chances = np.exp(logits - logits.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        right = chances * allowed + 1e-20
        errors = row_weights * (chances - right / right.sum(1, keepdims=True)) @ holds.T
        gradient = np.vstack([dense.T @ errors, terms.T @ errors]) + PENALTY * weights
        # Adam.
        mean = MOMENTUM * mean + (1 - MOMENTUM) * gradient
        square = MEMORY * square + (1 - MEMORY) * gradient**2
        rate = FIRST_RATE * (1 - (step - 1) / STEPS) / (1 - MOMENTUM**step)
        weights = weights - rate * mean / (np.sqrt(square / (1 - MEMORY**step)) + DAMPING)

    fitted = weights @ holds
    result = {
        "weights": fitted[: size - 1].T.tolist(),
        "biases": (BIAS_FEATURE * fitted[size - 1]).tolist(),
        "termWeights": fitted[size:].tolist(),
    }
    Path(out).write_text(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
