"""A text as training sees it: word ids and their weights."""

import numpy as np

from rows import WeightedWords

Bag = tuple[np.ndarray, np.ndarray]


def bag_of(words: WeightedWords, ids: dict[str, int]) -> Bag:
    """The words that have an id. The heaviest weighs 1, so that bags can be joined; a text's direction is the same."""
    known = [(ids[word], weight) for word, weight in words if word in ids]
    weights = np.array([weight for _, weight in known], np.float32)
    return np.array([word for word, _ in known], np.int64), weights / weights.max(initial=1e-9)


def join(*bags: Bag) -> Bag:
    return np.concatenate([ids for ids, _ in bags]), np.concatenate([weights for _, weights in bags])


def unit(vectors: np.ndarray) -> np.ndarray:
    lengths: np.ndarray = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / lengths.clip(1e-9)
