"""Finds the English words that the encoders put nearest to the dictionary forms of each language's commonest words."""

import json
import sys
from pathlib import Path

import numpy as np
import wordfreq
from encoder import MODELS, Encoder, Graph
from spelling import commonest_first, lemma_of

ENGLISH_WORDS = 32_000
NEIGHBOURS = 10
WORDS_PER_BATCH = 256
# A word that English uses half as often as the language does, or more, is a name or a loan, and needs no embedding.
LEAST_SHARE_OF_A_LOAN = 0.5


def lemmas_of(language: str, work: Path, english: set[str]) -> dict[str, str]:
    """Each word's dictionary form, commonest word first. English names and loans have an empty one."""
    in_english = wordfreq.get_frequency_dict("en")
    lemmas = {}
    for word, frequency in json.loads((work / f"{language}.words.json").read_text()):
        is_loan = word in english and in_english.get(word, 0) > LEAST_SHARE_OF_A_LOAN * frequency
        lemmas[word] = "" if is_loan else lemma_of(word, language)
    return lemmas


def vectors_of(encoders: list[Encoder], language: str, words: list[str]) -> np.ndarray:
    """Unit vectors of both encoders side by side, without what all words of the language have in common."""
    parts = [encoder.embed(language, words) for encoder in encoders]
    centred = [part - part.mean(0) for part in parts]
    return np.hstack([part / np.linalg.norm(part, axis=1, keepdims=True) for part in centred]) / len(parts) ** 0.5


def main(work: Path, counts: dict[str, int]) -> None:
    encoders = [Encoder(model, work / "encoders") for model in MODELS]
    english = json.loads((work / "english.json").read_text())
    targets = commonest_first(english)[:ENGLISH_WORDS]
    graph = Graph()
    search = graph.session(graph.dense("input", vectors_of(encoders, "en", targets)))

    for language, count in counts.items():
        lemmas = lemmas_of(language, work, set(english))
        chosen = [lemma for lemma in dict.fromkeys(lemmas.values()) if lemma][:count]
        vectors = vectors_of(encoders, language, chosen)
        nearest = {}
        for start in range(0, len(chosen), WORDS_PER_BATCH):
            cosines = search.run(None, {"input": vectors[start : start + WORDS_PER_BATCH]})[0]
            for lemma, row in zip(chosen[start:], cosines):
                best = np.argpartition(row, -NEIGHBOURS)[-NEIGHBOURS:]
                nearest[lemma] = {targets[each]: round(float(row[each]), 3) for each in best}
        (work / f"{language}.nearest.json").write_text(json.dumps({"lemmas": lemmas, "nearest": nearest}))
        print(f"{language}: {len(chosen)} dictionary forms of {len(lemmas)} words", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), {language: int(count) for language, count in (each.split("=") for each in sys.argv[2:])})
