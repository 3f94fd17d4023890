"""How a language's words are spelt in its table, and their dictionary forms."""

import re
from functools import cache

import simplemma
import wordfreq
from langcodes import Language
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
from wordfreq.chinese import SIMPLIFIED_MAP
from wordfreq.preprocess import preprocess_text

# wordfreq's and simplemma's codes, where they are not Clew's.
WORDFREQ_CODES = {"no": "nb", "tl": "fil", "hr": "sh"}
SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs"}

# Writers seldom dot the Russian ё. Clew lowers "I" and "İ" as English does, which mixes up Turkish's two letters.
MORE_FOLDING = {"ru": {"ё": "е"}, "tr": {"ı": "i", "\u0307": ""}}


@cache
def folding_of(language: str) -> dict[int, str]:
    """The letters that wordfreq spells otherwise: ß, final sigma, Arabic's vowel marks, Serbian's Cyrillic and more."""
    if language == "zh":
        return dict(SIMPLIFIED_MAP)
    code = Language.get("sr" if language == "hr" else WORDFREQ_CODES.get(language, language))
    letters = (chr(point) for point in range(0xDF, 0x700) if chr(point) == chr(point).lower())
    changed = {each: preprocess_text(each, code) for each in letters if preprocess_text(each, code) != each}
    return {ord(letter): spelt for letter, spelt in (changed | MORE_FOLDING.get(language, {})).items()}


def key_of(word: str, language: str) -> str:
    return word.lower().translate(folding_of(language))


def written_form(word: str, language: str) -> str:
    """A word of wordfreq's as people write it."""
    if language == "el":
        return re.sub("σ$", "ς", word)
    if language == "de" and "ss" in word and not simplemma.is_known(word, "de"):
        sharp = "ß".join(word.rsplit("ss", 1))
        return sharp if simplemma.is_known(sharp, "de") else word.replace("fuss", "fuß")
    return word


def lemma_of(word: str, language: str) -> str:
    """The dictionary form of a written word. The encoders know a German noun only with its capital."""
    code = SIMPLEMMA_CODES.get(language, language)
    if code not in SUPPORTED_LANGUAGES:
        return word
    if language == "de":
        return simplemma.lemmatize(word.capitalize(), code)
    return simplemma.lemmatize(word, code)


def commonest_first(english: list[str]) -> list[str]:
    frequencies = wordfreq.get_frequency_dict("en")
    return sorted(english, key=lambda word: -frequencies.get(word, 0))
