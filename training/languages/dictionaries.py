"""What WikDict's bilingual dictionaries, taken together, say that a word means in English."""

import gzip
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from spelling import key_of

CODES = {
    **{"bul": "bg", "deu": "de", "ell": "el", "eng": "en", "fin": "fi", "fra": "fr", "ind": "id", "ita": "it"},
    **{"jpn": "ja", "lit": "lt", "nld": "nl", "nor": "no", "pol": "pl", "por": "pt", "rus": "ru", "spa": "es"},
    **{"swe": "sv", "tur": "tr"},
}
HEADWORD = re.compile(r"^(.+?)(?: /.*)? <[a-z, ]+>$")
SENSE = re.compile(r"^\d+\. (.+)")
# Few languages have a dictionary into English, so a word is followed through this many other languages.
STEPS = 2
# What an English translation counts for, beside 1 for one into another language.
DIRECT_WEIGHT = 2
# Votes for no meaning, so that a single chain of translations is not taken for certain.
DOUBT = 0.5
MOST_MEANINGS = 6
LONGEST_PHRASE = 2

Word = tuple[str, str]


def pairs_in(text: str) -> Iterator[tuple[str, str]]:
    """An entry is a headword's line, and then its translations: on the next line, or on one for each numbered sense."""
    headword, is_first = "", False
    for line in text.splitlines():
        if match := HEADWORD.match(line):
            headword, is_first = match[1], True
            continue
        sense = SENSE.match(line)
        if headword and (sense or is_first):
            # Russian and Bulgarian translations mark their stress.
            translations = re.sub(r" \d+\.$|\u0301", "", unicodedata.normalize("NFC", sense[1] if sense else line))
            yield from ((headword, each) for each in translations.split(", ") if each)
        is_first = False


class Dictionaries:
    def __init__(self, folder: Path, english: set[str]) -> None:
        """`folder` has FreeDict's files. Only those made from WikDict are read, as the others are under the GPL."""
        self.english = english
        self.translations: dict[Word, set[Word]] = defaultdict(set)
        self.known: dict[tuple[Word, int], dict[str, float]] = {}
        for file in sorted(folder.glob("freedict-*.dict.dz")):
            source, target = (CODES.get(code) for code in file.name.split(".")[0].split("-")[1:])
            text = gzip.decompress(file.read_bytes()).decode()
            if not source or not target or "FreeDict+WikDict" not in text[:500]:
                continue
            for headword, translation in pairs_in(text):
                one, other = (source, key_of(headword, source)), (target, key_of(translation, target))
                self.translations[one].add(other)
                self.translations[other].add(one)
        if not self.translations:
            raise SystemExit(f"{folder} has none of WikDict's dictionaries. training/README.md says how to get them.")

    def meanings_of(self, word: Word, steps: int = STEPS) -> dict[str, float]:
        """Shares of English words. A sense that many languages' translations agree on gets most."""
        if (word, steps) not in self.known:
            votes: dict[str, float] = defaultdict(float)
            for language, translation in sorted(self.translations.get(word, ())):
                parts = translation.split()
                if language != "en" and steps > 0:
                    for english, share in self.meanings_of((language, translation), steps - 1).items():
                        votes[english] += share
                elif language == "en" and len(parts) <= LONGEST_PHRASE and self.english.issuperset(parts):
                    for english in parts:
                        votes[english] += DIRECT_WEIGHT / len(parts)
            best = Counter(votes).most_common(MOST_MEANINGS)
            total = DOUBT + sum(vote for _, vote in best)
            self.known[word, steps] = {english: vote / total for english, vote in best}
        return self.known[word, steps]
