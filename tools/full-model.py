"""Measures what shipping the whole sentence model would gain at level 2, and what it would cost.

Usage: python tools/full-model.py WORK
"""

import sys
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from huggingface_hub import hf_hub_download

from lessons import Lessons, level_two, read_rows
from student import BATCH, HEAD_SCALE
from teacher import DIMENSIONS, MODEL, MODEL_FILE, Teacher, run_model

STEPS = 1500
# Stands in for the chance of a branch that Clew's shortlist left out.
LEAST_CHANCE = 1e-4


def fit_head(lessons: Lessons) -> np.ndarray:
    """A softmax regression over the model's vectors, on the same lessons as the word vectors."""
    head = torch.zeros(DIMENSIONS, len(lessons.classes), requires_grad=True)
    optimiser = torch.optim.AdamW([head], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=STEPS)
    for _ in range(STEPS):
        batch = [lesson for lesson in lessons.draw(4 * BATCH) if lesson.sense is not None]
        senses = torch.tensor(np.stack([lesson.sense for lesson in batch])).float()
        F.cross_entropy(HEAD_SCALE * senses @ head, torch.tensor([lesson.label for lesson in batch])).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return HEAD_SCALE * head.detach().numpy()


def figures(logits: np.ndarray, samples: list[dict], classes: list[str]) -> str:
    right = np.array([np.isin(classes, [level_two(path) for path in each["categories"]]) for each in samples])
    ranked = np.take_along_axis(right, np.argsort(-logits)[:, :5], 1)
    return f"{100 * ranked[:, 0].mean():.1f} / {100 * ranked.any(1).mean():.1f}"


if __name__ == "__main__":
    work = Path(sys.argv[1])
    dev = read_rows(work / "dev.jsonl")
    megabytes = Path(hf_hub_download(MODEL, MODEL_FILE)).stat().st_size / 1e6
    start = time.perf_counter()
    run_model([dev[0]["text"]])
    print(f"{megabytes:.0f} MB; {time.perf_counter() - start:.2f} s from opening the model to the first vector")

    teacher = Teacher(work / "teacher")
    lessons = Lessons(work, teacher, use_held=True)
    head = fit_head(lessons)
    print("The likeliest level-2 category is right / one of the five likeliest is")
    for name in dict.fromkeys(each["set"] for each in dev):
        samples = [each for each in dev if each["set"] == name]
        model = teacher.embed([each["text"] for each in samples]) @ head
        clew = np.log([[each["chances"].get(path, 0) + LEAST_CHANCE for path in lessons.classes] for each in samples])
        methods = {"Clew": clew, "model": model, "both": clew + model}
        print(
            name, *(f"{key} {figures(logits, samples, lessons.classes)}" for key, logits in methods.items()), sep="; "
        )
