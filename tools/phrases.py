"""Measures what pairs of words add to single words, in a linear model of level 2 alone and mixed with Clew.

Usage: python tools/phrases.py WORK
"""

import sys
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from lessons import level_two, read_rows

# Stands in for the chance of a branch that Clew's shortlist left out.
LEAST_CHANCE = 1e-4
# Brings the model's margins to about the scale of Clew's logarithms.
MARGIN_SCALE = 4

if __name__ == "__main__":
    work = Path(sys.argv[1])
    # The inferred descriptions are sorted bags of words, and hold no phrases.
    texts = [text for text in read_rows(work / "texts.jsonl") if text["kind"] != "aligned"]
    dev = read_rows(work / "dev.jsonl")
    print("The likeliest level-2 category is right")
    for name, longest in {"words": 1, "words and pairs": 2}.items():
        counter = TfidfVectorizer(ngram_range=(1, longest), min_df=2, sublinear_tf=True, stop_words="english")
        counts = counter.fit_transform(text["text"] for text in texts)
        model = LinearSVC(C=0.5).fit(counts, [level_two(text["categories"][0]) for text in texts])
        for dev_set in dict.fromkeys(each["set"] for each in dev):
            samples = [each for each in dev if each["set"] == dev_set]
            right = np.array([np.isin(model.classes_, list(map(level_two, each["categories"]))) for each in samples])
            margins = MARGIN_SCALE * model.decision_function(counter.transform(each["text"] for each in samples))
            clew = np.log(
                [[each["chances"].get(path, 0) + LEAST_CHANCE for path in model.classes_] for each in samples]
            )
            alone, mixed = (
                100 * right[np.arange(len(samples)), logits.argmax(1)].mean() for logits in (margins, clew + margins)
            )
            print(f"{name}, {dev_set}: alone {alone:.1f}, with Clew {mixed:.1f}")
