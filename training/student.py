"""The small model: a text's vector is a weighted sum of word vectors, from which a linear layer names its level 2."""

from functools import partial

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from bags import Bag
from lessons import Lessons

DIMENSIONS = 192
BATCH = 512
LEVEL_TWO_SCALE = 16.0
CONTRAST_SCALE = 14.0
# How much imitating the teacher counts, beside 1 each for naming a text's level 2 and for finding its own category.
IMITATION = 6.0


class Student(nn.Module):
    """A word's vector is the teacher's through a shared projection, plus a correction of its own.
    What the projection learns therefore reaches words that no training text has."""

    def __init__(self, embeddings: np.ndarray, rarities: np.ndarray, classes: int) -> None:
        super().__init__()
        taught = torch.tensor(embeddings, dtype=torch.float32)
        self.taught = F.normalize(taught - taught.mean(0))
        axes = torch.linalg.eigh(self.taught.T @ self.taught).eigenvectors[:, -DIMENSIONS:]
        self.projection = nn.Parameter(axes.clone())
        self.back = nn.Parameter(axes.T.clone())
        self.corrections = nn.Embedding.from_pretrained(
            torch.zeros(len(embeddings), DIMENSIONS + 1), False, sparse=True
        )
        self.rarity = torch.tensor(np.log(rarities))
        self.importance = nn.Parameter(torch.zeros(embeddings.shape[1]))
        self.level_two = nn.Parameter(0.01 * torch.randn(classes, DIMENSIONS))

    def word_vectors(self, ids: torch.Tensor) -> torch.Tensor:
        taught, corrections = self.taught[ids], self.corrections(ids)
        weights = torch.exp(self.rarity[ids] + taught @ self.importance + 3 * corrections[:, -1])
        return weights[:, None] * (taught @ self.projection + corrections[:, :-1])

    def forward(self, bags: list[Bag]) -> torch.Tensor:
        ids, places = torch.from_numpy(np.concatenate([ids for ids, _ in bags])).unique(return_inverse=True)
        weights = torch.from_numpy(np.concatenate([weights for _, weights in bags]))
        starts = torch.tensor(np.cumsum([0] + [len(ids) for ids, _ in bags[:-1]]))
        sums = F.embedding_bag(places, self.word_vectors(ids), starts, mode="sum", per_sample_weights=weights)
        return F.normalize(sums)

    def level_two_weights(self) -> torch.Tensor:
        return LEVEL_TWO_SCALE * self.level_two


def rate(steps: int, step: int) -> float:
    """The share of the learning rate: a short warm-up, then flat, then down to nothing over the second half."""
    return min(1, (step + 1) / 50, 2 * (1 - step / steps))


def train(student: Student, lessons: Lessons, steps: int) -> None:
    shared = [student.projection, student.back, student.importance]
    optimisers = [
        torch.optim.AdamW(
            [{"params": shared, "lr": 1.5e-3}, {"params": [student.level_two], "lr": 6e-3}], weight_decay=0.05
        ),
        # Plain gradient steps move a rare word little, so it keeps what the teacher knows of it.
        torch.optim.SGD(student.corrections.parameters(), lr=2.0),
    ]

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, partial(rate, steps)) for optimiser in optimisers]
    aligned = [each.embedding for each in lessons.by_kind["aligned"] if each.embedding is not None]
    mean_embedding = torch.tensor(np.stack(aligned)).float().mean(0)

    for step in range(steps):
        batch, texts, targets = lessons.batch(BATCH)
        vectors, goals = student(texts + targets).split(len(batch))
        labels = torch.tensor([lesson.label for lesson in batch])
        naming = F.cross_entropy(vectors @ student.level_two_weights().T, labels, label_smoothing=0.05)
        finding = F.cross_entropy(CONTRAST_SCALE * vectors @ goals.T, torch.arange(len(batch)))
        taught = [row for row, lesson in enumerate(batch) if lesson.embedding is not None]
        embeddings = torch.tensor(np.array([batch[row].embedding for row in taught])).float() - mean_embedding
        imitation = 1 - F.cosine_similarity(vectors[taught] @ student.back, embeddings).mean()
        (naming + finding + IMITATION * imitation).backward()
        for optimiser, schedule in zip(optimisers, schedules):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        if step % 250 == 0:
            losses = {"naming": naming, "finding": finding, "imitation": imitation}
            print(f"step {step}:", *(f"{name} {loss.item():.2f}" for name, loss in losses.items()), flush=True)
