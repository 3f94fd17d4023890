"""Measures whether a multilingual sentence model finds the topic of an entry that is not in English.

Usage: python tools/multilingual.py
"""

import json
import subprocess
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# World, the language, and two levels of topic.
DEPTH = 4
KEYWORDS = 12
BATCH = 32


def clew(*arguments: str, lines: str = "") -> list[dict]:
    command = ["npm", "run", "-s", "clew", "--", *arguments]
    output = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def topic(path: str) -> str:
    return "/".join(path.split("/")[:DEPTH])


def embed(texts: list[str]) -> np.ndarray:
    means = []
    for start in range(0, len(texts), BATCH):
        tokens = tokenizer(texts[start : start + BATCH], padding=True, truncation=True, return_tensors="pt")
        with torch.no_grad():
            means.append((model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]).sum(1))
    return torch.nn.functional.normalize(torch.cat(means)).numpy()


def model_topics(language: str, texts: list[str]) -> list[list[str]]:
    """For each text, the five topics whose path and keywords are nearest to it."""
    topics = [
        each
        for each in clew("keywords", "--all", f"--limit={KEYWORDS}", language)
        if each["path"].count("/") == DEPTH - 1
    ]
    described = [
        " ".join([*each["path"].replace("_", " ").split("/")[2:], *(keyword["word"] for keyword in each["keywords"])])
        for each in topics
    ]
    return [[topics[place]["path"] for place in np.argsort(-row)[:5]] for row in embed(texts) @ embed(described).T]


def figures(ranked: list[list[str]], truths: list[str]) -> str:
    first, any_of_five = (np.mean([truth in paths[:count] for paths, truth in zip(ranked, truths)]) for count in (1, 5))
    return f"{100 * first:.1f} / {100 * any_of_five:.1f}"


if __name__ == "__main__":
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModel.from_pretrained(MODEL)
    rows = Path(__file__).with_name("model-written-world.tsv").read_text(encoding="utf-8").splitlines()
    truths, texts = zip(*sorted(row.split("\t") for row in rows))
    languages = ["/".join(truth.split("/")[:2]) for truth in truths]

    reports = clew(
        "classify", "--jsonl", "-", lines="\n".join(json.dumps({"id": 0, "description": text}) for text in texts)
    )
    by_clew = [[topic(each["path"]) for each in report["suggestions"]] for report in reports]
    by_model = [
        paths
        for language in dict.fromkeys(languages)
        for paths in model_topics(language, [text for text, own in zip(texts, languages) if own == language])
    ]
    in_language = np.mean([paths[0].startswith(language) for paths, language in zip(by_clew, languages)])
    print(f"Of {len(texts)} entries, Clew puts {100 * in_language:.1f}% in their language's branch.")
    print("The first topic is right / one of five is")
    print(f"Clew {figures(by_clew, truths)}; the model, told the language, {figures(by_model, truths)}")
