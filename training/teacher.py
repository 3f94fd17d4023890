"""Sentence vectors from the pretrained model, cached on disk since they take most of the time."""

import json
import os
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL_FILE = "onnx/model_quantized.onnx"
TOKENIZER_FILE = "tokenizer.json"
DIMENSIONS = 384
MOST_TOKENS = 128
TOKENS_PER_BATCH = 1024


class Teacher:
    def __init__(self, cache: Path) -> None:
        # Named for all that a text's vector depends on, so that no other teacher's vectors are taken for this one's.
        self.cache = cache / MODEL / REVISION / f"{Path(MODEL_FILE).stem}-{MOST_TOKENS}"
        self.known: dict[str, np.ndarray] = {}
        self.cache.mkdir(parents=True, exist_ok=True)
        for vectors in sorted(self.cache.glob("*.npy")):
            self.known.update(zip(json.loads(vectors.with_suffix(".json").read_text()), np.load(vectors)))

    def embed(self, texts: list[str]) -> np.ndarray:
        """A unit vector for each text."""
        new = [text for text in dict.fromkeys(texts) if text not in self.known]
        if new:
            vectors = run_model(new)
            batch = self.cache / str(len(self.known))
            batch.with_suffix(".json").write_text(json.dumps(new))
            # A batch counts once its vectors have their name, so a stopped run leaves none half written.
            with batch.open("wb") as file:
                np.save(file, vectors)
            batch.replace(batch.with_suffix(".npy"))
            self.known.update(zip(new, vectors))
        return np.stack([self.known[text] for text in texts])


def download(file: str) -> str:
    return hf_hub_download(MODEL, file, revision=REVISION)


def run_model(texts: list[str]) -> np.ndarray:
    tokenizer = Tokenizer.from_file(download(TOKENIZER_FILE))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))
    session = onnxruntime.InferenceSession(download(MODEL_FILE), options)
    tokens = [encoding.ids for encoding in tokenizer.encode_batch(texts)]

    # Texts of one length need no padding.
    by_length: dict[int, list[int]] = defaultdict(list)
    for row, text in enumerate(tokens):
        by_length[len(text)].append(row)
    vectors = np.zeros((len(texts), DIMENSIONS), np.float16)
    for length, rows in by_length.items():
        size = max(1, TOKENS_PER_BATCH // length)
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            ids = np.array([tokens[row] for row in batch], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            means = session.run(None, inputs)[0].mean(1)
            vectors[batch] = means / np.linalg.norm(means, axis=1, keepdims=True)
    return vectors
