"""The rows that `train.ts` writes for Python, and the options that it passes."""

import argparse
import json
from pathlib import Path
from typing import Any, TypedDict

WeightedWords = list[tuple[str, float]]


class TextRow(TypedDict):
    """See `texts.ts`. The words come chosen and weighed as Clew does it when it classifies."""

    kind: str
    split: str
    categories: list[str]
    words: WeightedWords
    text: str


class CategoryRow(TypedDict):
    path: str
    sites: int
    name: list[str]
    keywords: WeightedWords


class ForkRow(TypedDict):
    """See `forks.ts`. The stage is the one that Clew uses at this fork."""

    stage: str
    features: list[list[float]]
    right: list[bool]
    weight: float


def read_texts(work: Path) -> list[TextRow]:
    return read_lines(work / "texts.jsonl")


def read_categories(work: Path) -> list[CategoryRow]:
    return read_lines(work / "categories.jsonl")


def read_forks(work: Path) -> tuple[list[str], list[ForkRow]]:
    """The features' names, and the forks."""
    names, *forks = read_lines(work / "forks.jsonl")
    return names, forks


def read_lines(file: Path) -> list[Any]:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def step_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("work", type=Path, help="the folder with the exported rows")
    parser.add_argument("out", type=Path, help="the file to write")
    parser.add_argument("--sample", type=float, default=1, help="the share of the full training to do")
    return parser
