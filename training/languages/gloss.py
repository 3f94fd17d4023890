"""Gives each word its English glosses, from what the encoders and the dictionaries say."""

import json
import math
import sys
from collections import Counter
from pathlib import Path

from dictionaries import Dictionaries
from spelling import commonest_first, key_of

# A table numbers them in 16 bits.
ENGLISH_WORDS = 2**16
MOST_GLOSSES = 3
OTHER_SCRIPTS = {"ar", "bg", "bn", "el", "fa", "he", "hi", "ja", "ko", "mk", "ru", "ta", "th", "uk", "ur", "zh"}
# A cosine this much higher makes a candidate e times as likely: among the encoders' own, and among the dictionaries'.
ENCODER_TEMPERATURE = 0.08
DICTIONARY_TEMPERATURE = 0.35
# What sure encoders count for, beside 1 for sure dictionaries.
ENCODER_WEIGHT = 0.4
# The cosine from which the encoders begin to be believed, and that from which they are believed in full.
DOUBTFUL_COSINE = 0.47
SURE_COSINE = 0.77
# The encoders put a word about this much too near to those that begin with the same two letters.
LOOKALIKE_COSINE = 0.06
# A word that is less sure than this is left out, so that Clew tries it as a compound.
LEAST_SURENESS = 0.25
LEAST_WEIGHT = 0.08

Shares = dict[str, float]


def scaled(weights: Shares, total: float) -> Shares:
    whole = sum(weights.values())
    return {english: total * weight / whole for english, weight in weights.items()}


def glosses_of(lemma: str, neighbours: dict[str, float], shares: Shares) -> list[tuple[str, float]]:
    # Its own spelling is always nearest to a word, whatever it means, so that counts no more than the next.
    ceiling = max((cosine for english, cosine in neighbours.items() if english != lemma), default=0)
    cosines = {
        english: min(ceiling, cosine) - LOOKALIKE_COSINE * (english != lemma and english[:2] == lemma[:2])
        for english, cosine in neighbours.items()
    }
    least, most = min(cosines.values(), default=0), max(cosines.values(), default=0)
    by_encoders = min(1, max(0, (most - DOUBTFUL_COSINE) / (SURE_COSINE - DOUBTFUL_COSINE)))
    by_dictionaries = sum(shares.values())
    sureness = 1 - (1 - by_encoders) * (1 - by_dictionaries)
    if sureness < LEAST_SURENESS:
        return []
    near = {english: math.exp(cosine / ENCODER_TEMPERATURE) for english, cosine in cosines.items()}
    voted = {
        english: share * math.exp(cosines.get(english, least) / DICTIONARY_TEMPERATURE)
        for english, share in shares.items()
    }
    weights = Counter(scaled(near, ENCODER_WEIGHT * by_encoders))
    weights.update(scaled(voted, by_dictionaries))
    best = scaled(dict(weights.most_common(MOST_GLOSSES)), sureness)
    return [(english, round(weight, 3)) for english, weight in best.items() if weight >= LEAST_WEIGHT]


def shares_of(dictionaries: Dictionaries, language: str, word: str, lemma: str) -> Shares:
    """A form may be a headword too, with a sense of its own: "échecs" is chess as well as failures."""
    own, of_lemma = (dictionaries.meanings_of((language, key_of(form, language))) for form in (word, lemma))
    rest = 1 - sum(own.values())
    return {english: own.get(english, 0) + rest * of_lemma.get(english, 0) for english in own | of_lemma}


def main(work: Path, folder: Path, languages: list[str]) -> None:
    english = commonest_first(json.loads((work / "english.json").read_text()))[:ENGLISH_WORDS]
    (work / "glossary.json").write_text(json.dumps(english))
    dictionaries = Dictionaries(folder, set(english))
    for language in languages:
        found = json.loads((work / f"{language}.nearest.json").read_text())
        rows = []
        for word, lemma in found["lemmas"].items():
            # In a text of another script, such a word is English or a name.
            if word.isascii() and language in OTHER_SCRIPTS:
                continue
            shares = shares_of(dictionaries, language, word, lemma)
            # A loan needs no row, unless it is a false friend, as the German "Gift" is.
            if not lemma and (not shares or max(shares, key=shares.__getitem__) == word):
                continue
            if glosses := glosses_of(lemma.lower(), found["nearest"].get(lemma, {}), shares):
                rows.append((word, glosses))
        (work / f"{language}.glosses.json").write_text(json.dumps(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
