"""Turns the exported texts into batches for `vectors.py`: bags of word ids, each with its category."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import wordfreq

from bags import Bag, bag_of, join, unit
from rows import CategoryRow, TextRow, WeightedWords
from teacher import Teacher

FEWEST_SITES_FOR_A_CLASS = 10
# The share of each batch that comes from each kind of text. `category` is a path with some of its keywords.
SHARES = {
    "aligned": 0.32,
    "ancestor": 0.02,
    "site": 0.09,
    "page": 0.03,
    "written": 0.14,
    "keywords": 0.1,
    "category": 0.3,
}
# About one inferred label in ten is wrong. Trust rises from none to full between these quantiles of agreement.
AGREEMENT_QUANTILES = (0.05, 0.35)
DESCRIPTIONS = ("aligned", "ancestor")
# The teacher reads every so many of the directory's descriptions. Reading all takes most of an hour.
TAUGHT_EVERY = 5
# Words that menus and footers put on pages of any topic. Mixed into lessons, they learn to weigh little.
BOILERPLATE = """home contact privacy policy terms conditions cookies cookie login log sign search menu skip content
main navigation toggle close open subscribe newsletter email address share facebook twitter instagram linkedin youtube
pinterest tiktok copyright rights reserved read learn view click next previous page site website welcome official
follow account password submit required comments comment reply posted post posts author date updated related recent
categories tags table contents faq faqs help support started loading javascript browser accessibility sitemap careers
english name message send january february march april june july august september october november december min ago
best top new great use used make know time step tips ways guide key example different important overview""".split()


@dataclass
class Lesson:
    kind: str
    bag: Bag
    path: str
    label: int
    # What the teacher makes of the text, where that is known.
    embedding: np.ndarray | None = None


def level_two(path: str) -> str:
    return "/".join(path.split("/")[:2])


def choose_words(texts: list[TextRow], categories: list[CategoryRow], size: int) -> list[str]:
    """The words that are commonest in the directory and in today's English together, sorted."""
    scores: dict[str, float] = defaultdict(float)
    for word in wordfreq.top_n_list("en", 160_000):
        scores[word] = 2e7 * wordfreq.word_frequency(word, "en")
    for text in texts:
        for word, _ in text["words"]:
            scores[word] += {"written": 30, "keywords": 5, "page": 0.2}.get(text["kind"], 1)
    for category in categories:
        for word in category["name"]:
            scores[word] += 0.5 * math.sqrt(category["sites"])
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    words = [word for word in ranked if re.fullmatch(r"[a-z][a-z0-9+#]+|\d[a-z]+", word)]
    return sorted(words[:size])


class Lessons:
    def __init__(
        self, texts: list[TextRow], categories: list[CategoryRow], teacher: Teacher, size: int, is_trial: bool
    ) -> None:
        """`size` words get a vector. A trial leaves out the texts that are held for the ranker and the calibration."""
        self.random = np.random.default_rng(1)
        self.words = choose_words(texts, categories, size)
        self.ids = {word: place for place, word in enumerate(self.words)}
        self.frequencies = np.array([wordfreq.word_frequency(word, "en", minimum=2e-8) for word in self.words])
        # Smooth inverse frequency, by which common words weigh little.
        self.rarities = (3e-4 / (3e-4 + self.frequencies)).astype(np.float32)
        self.names = {category["path"]: category["name"] for category in categories}
        sites = {category["path"]: category["sites"] for category in categories}
        self.classes = [path for path in sites if path.count("/") == 1 and sites[path] >= FEWEST_SITES_FOR_A_CLASS]
        self.labels = {path: label for label, path in enumerate(self.classes)}
        self.path_bags: dict[str, Bag] = {}

        self.by_kind: dict[str, list[Lesson]] = defaultdict(list)
        trusts: dict[str, list[float]] = defaultdict(list)
        texts = [text for text in texts if not is_trial or text["split"] == "vectors"]
        taught = [text["text"] for text in texts if text["kind"] not in DESCRIPTIONS]
        taught += [text["text"] for text in texts if text["kind"] in DESCRIPTIONS][::TAUGHT_EVERY]
        embeddings = dict(zip(taught, teacher.embed(taught)))
        for text in texts:
            for path in text["categories"]:
                if self.add(text["kind"], text["words"], path, embeddings.get(text["text"])):
                    trusts[text["kind"]].append(1 / len(text["categories"]))
        for category in categories:
            if self.add("category", category["keywords"], category["path"]):
                trusts["category"].append(min(category["sites"], 300) ** 0.6)
        trusts["aligned"] = self.agreement(teacher, self.by_kind["aligned"]).tolist()

        self.odds = {kind: self.balanced(self.by_kind[kind], np.array(trusts[kind])) for kind in SHARES}
        self.siblings: dict[str, list[Lesson]] = defaultdict(list)
        for kind in ("aligned", "site", "written", "keywords", "category"):
            for lesson in self.by_kind[kind]:
                self.siblings[lesson.path].append(lesson)
        noise = np.minimum(self.frequencies, 3e-4)
        noise[[self.ids[word] for word in BOILERPLATE if word in self.ids]] += 0.5 * noise.sum() / len(BOILERPLATE)
        self.noise = self.random.choice(len(noise), 1_000_000, p=noise / noise.sum())

    def add(self, kind: str, words: WeightedWords, path: str, embedding: np.ndarray | None = None) -> bool:
        bag = bag_of(words, self.ids)
        is_usable = level_two(path) in self.labels and len(bag[0]) > 0
        if is_usable:
            self.by_kind[kind].append(Lesson(kind, bag, path, self.labels[level_two(path)], embedding))
        return is_usable

    def agreement(self, teacher: Teacher, lessons: list[Lesson]) -> np.ndarray:
        """How far the teacher's word vectors agree with inferred labels: texts far from their category count little."""
        words = teacher.embed(self.words).astype(np.float32)
        words = (words - words.mean(0)) * self.rarities[:, None]
        embeddings = unit(np.stack([words[lesson.bag[0]].sum(0) for lesson in lessons]))
        paths, rows = np.unique([lesson.path for lesson in lessons], return_inverse=True)
        means = 3 * unit(np.stack([weights @ words[ids] for ids, weights in map(self.path_bag, paths)]))
        np.add.at(means, rows, embeddings)
        cosines = (unit(means[rows] - embeddings) * embeddings).sum(1)
        doubted, trusted = np.quantile(cosines, AGREEMENT_QUANTILES)
        return np.clip((cosines - doubted) / (trusted - doubted), 0.05, 1)

    def balanced(self, lessons: list[Lesson], trusts: np.ndarray) -> np.ndarray:
        """Cumulative odds of drawing each lesson. A class's share grows only as the root of its texts."""
        labels = np.array([lesson.label for lesson in lessons])
        odds = np.cumsum(trusts / np.sqrt(np.bincount(labels, trusts)[labels] + 5))
        return odds / odds[-1]

    def path_bag(self, path: str) -> Bag:
        if path not in self.path_bags:
            names = path.split("/")
            lineage = ["/".join(names[: depth + 1]) for depth in range(len(names))]
            levels = enumerate(reversed(lineage))
            words = [(word, 0.7**up) for up, each in levels for word in self.names.get(each, [])]
            self.path_bags[path] = bag_of(words, self.ids)
        return self.path_bags[path]

    def draw(self, size: int) -> list[Lesson]:
        rows = {kind: self.random.random(round(size * share)) for kind, share in SHARES.items()}
        return [self.by_kind[kind][row] for kind in SHARES for row in np.searchsorted(self.odds[kind], rows[kind])]

    def batch(self, size: int) -> tuple[list[Lesson], list[Bag], list[Bag]]:
        """Lessons, their texts made noisy as pages are, and for each a bag that stands for its category."""
        lessons, texts, targets = self.draw(size), [], []
        for lesson in lessons:
            path = self.path_bag(lesson.path)
            own = join(lesson.bag, path) if lesson.kind == "category" else lesson.bag
            texts.append(self.noisy(own, 0.5 if lesson.kind in ("category", "written", "keywords", "page") else 0.8))
            siblings = self.siblings[lesson.path] or [lesson]
            sibling = siblings[self.random.integers(len(siblings))]
            targets.append(path if sibling is lesson else join(path, (sibling.bag[0], 0.4 * sibling.bag[1])))
        return lessons, texts, targets

    def noisy(self, bag: Bag, kept_share: float) -> Bag:
        kept = self.random.random(len(bag[0])) < kept_share
        kept[self.random.integers(len(kept))] = True
        count = int(self.random.random() ** 2 * min(30, 2 * kept.sum()))
        start = self.random.integers(len(self.noise) - count)
        return join((bag[0][kept], bag[1][kept]), (self.noise[start : start + count], np.full(count, 0.6, np.float32)))
