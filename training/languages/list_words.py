"""Lists each language's commonest words with their frequencies, for Clew to cut as it cuts a page's."""

import json
import math
import re
import sys
from itertools import islice
from pathlib import Path

import wordfreq
from encoder import MODELS, Encoder
from spelling import WORDFREQ_CODES, folding_of, written_form

MOST_WORDS = 120_000


def frequencies_of(language: str, work: Path) -> list[tuple[str, float]]:
    if language == "th":
        # wordfreq has no Thai, but an encoder's tokeniser has its common words, each with the log of its frequency.
        pieces = json.loads(Path(Encoder(MODELS[1], work).download("tokenizer.json")).read_text())["model"]["vocab"]
        return [(piece.lstrip("▁"), math.exp(score)) for piece, score in pieces if re.search("[ก-๛]", piece)]
    frequencies = wordfreq.get_frequency_dict(WORDFREQ_CODES.get(language, language))
    return [(written_form(word, language), each) for word, each in islice(frequencies.items(), MOST_WORDS)]


def main(work: Path, languages: list[str]) -> None:
    for language in languages:
        folding = {chr(letter): spelt for letter, spelt in folding_of(language).items()}
        listed = {"folding": folding, "words": frequencies_of(language, work)}
        (work / f"{language}.listed.json").write_text(json.dumps(listed))
        wordfreq.get_frequency_dict.cache_clear()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
