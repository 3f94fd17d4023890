"""Writes the model's "word-vectors" section, in the layout that Clew's `Section` and `WordVectors` read."""

import json
import struct
from pathlib import Path

import numpy as np

# Sixteen levels this far apart, in standard deviations, lose least of a normal distribution.
LEVEL_STEP = 0.335
TYPES = {"uint8": "u8", "uint32": "u32", "float32": "f32"}


def write_word_vectors(
    file: Path, words: list[str], vectors: np.ndarray, classes: list[str], level_two: np.ndarray
) -> None:
    """`words` are sorted. `level_two` has the level-2 classifier's weights, a row for each of `classes`."""
    scales = LEVEL_STEP * np.sqrt((vectors**2).mean(1))
    levels = np.clip(np.floor(vectors / scales[:, None]) + 8, 0, 15).astype(np.uint8)
    arrays = {
        **strings("words", words),
        "levels": levels[:, 0::2] | levels[:, 1::2] << 4,
        "scales": scales.astype(np.float32),
        **strings("classes", classes),
        "head": level_two.astype(np.float32),
    }
    header = json.dumps([[name, TYPES[array.dtype.name], array.size] for name, array in arrays.items()]).encode()
    parts = [struct.pack("<I", len(header)) + header, *(array.tobytes() for array in arrays.values())]
    file.write_bytes(b"".join(part + bytes(-len(part) % 8) for part in parts))


def strings(key: str, values: list[str]) -> dict[str, np.ndarray]:
    """JavaScript counts a string's length in UTF-16 units."""
    lengths = [len(value.encode("utf-16-le")) // 2 for value in values]
    text = np.frombuffer("".join(values).encode(), np.uint8)
    return {f"{key}.text": text, f"{key}.starts": np.cumsum([0, *lengths]).astype(np.uint32)}
