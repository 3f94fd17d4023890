"""Python's half of `check-parity.ts`: saves a random model, and what it makes of the exported texts and forks."""

import json
import sys
from pathlib import Path

import numpy as np

from bags import bag_of, unit
from network import Network
from rows import read_forks, read_texts
from section import write_word_vectors

DIMENSIONS = 16
UNITS = 5
CLASSES = ["Arts/Music", "Recreation/Cafés", "Science/Biology"]


def main(work: Path) -> None:
    random = np.random.default_rng(1)
    texts = read_texts(work)
    # The first word gets no vector, as a rare one does not.
    words = sorted({word for text in texts for word, _ in text["words"]})[1:]
    # Saving at four bits keeps the proportions of these exactly, since all of a vector's numbers are of one size.
    vectors = random.choice([-1, 1], (len(words), DIMENSIONS)) * random.uniform(0.2, 2, (len(words), 1))
    level_two = random.normal(size=(len(CLASSES), DIMENSIONS))
    write_word_vectors(work / "vectors.bin", words, vectors, CLASSES, level_two)
    bags = [bag_of(text["words"], {word: place for place, word in enumerate(words)}) for text in texts]
    text_vectors = unit(np.stack([weights @ vectors[ids] for ids, weights in bags]))

    names, forks = read_forks(work)
    networks = {stage: random_network(random, len(names)) for stage in sorted({fork["stage"] for fork in forks})}
    outputs = {
        "classes": CLASSES,
        "ranker": {"features": names, **{stage: network.saved() for stage, network in networks.items()}},
        "vectors": text_vectors.tolist(),
        "levelTwoLogits": (text_vectors @ level_two.T).tolist(),
        "rankerLogits": [networks[fork["stage"]].logits(np.array(fork["features"])).tolist() for fork in forks],
    }
    (work / "outputs.json").write_text(json.dumps(outputs))


def random_network(random: np.random.Generator, features: int) -> Network:
    return Network(
        mean=random.normal(size=features),
        spread=random.uniform(0.5, 2, features),
        weights=random.normal(size=(UNITS, features)),
        biases=random.normal(size=UNITS),
        outputs=random.normal(size=UNITS),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
