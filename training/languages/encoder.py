"""Runs two multilingual BERTs on single words, at eight bits, and caches their vectors on disk."""

import json
import os
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from tokenizers import Tokenizer

LAYERS = 12
HEADS = 12
MOST_TOKENS = 12
TOKENS_PER_BATCH = 512


@dataclass(frozen=True)
class Pretrained:
    name: str
    revision: str
    # Its vector is the first token's after a dense layer, and not the mean of all. It needs no closing token then.
    pools_first: bool


# Each takes some words for English ones that are spelt alike, but seldom for the same ones.
MODELS = [
    Pretrained("sentence-transformers/LaBSE", "836121a0533e5664b21c7aacc5d22951f2b8b25b", True),
    Pretrained(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", False
    ),
]


class Graph:
    """An ONNX graph in the making, whose one input is called "input"."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add(self, operator: str, *inputs: str | np.ndarray, **attributes: str | float) -> str:
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        options: dict[str, Any] = attributes
        self.nodes.append(helper.make_node(operator, names, [f"node{len(self.nodes)}"], **options))
        return f"node{len(self.nodes) - 1}"

    def constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return f"constant{len(self.constants) - 1}"

    def dense(self, x: str, weights: np.ndarray, *bias: np.ndarray) -> str:
        """`weights` has a row for each output."""
        scales = np.abs(weights).max(1) / 127
        levels = np.round(weights.T / scales).astype(np.int8)
        return self.add("DynamicQuantizeMatMul", x, levels, scales, "", *bias, domain="com.microsoft")

    def session(self, output: str) -> onnxruntime.InferenceSession:
        ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in ("input", output)]
        graph = helper.make_graph(self.nodes, "graph", ends[0], ends[1], self.constants)
        operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))
        model = helper.make_model(graph, opset_imports=operators, ir_version=9)
        return onnxruntime.InferenceSession(model.SerializeToString(), options)


class Encoder:
    def __init__(self, model: Pretrained, cache: Path) -> None:
        self.model = model
        self.cache = cache / model.name / model.revision

    def embed(self, language: str, words: list[str]) -> np.ndarray:
        """A vector for each word. The cache has a file for each language."""
        self.cache.mkdir(parents=True, exist_ok=True)
        file = self.cache / f"{language}.npz"
        known: dict[str, np.ndarray] = {}
        if file.exists():
            with np.load(file) as stored:
                known.update(zip(json.loads(stored["words"].item()), stored["vectors"]))
        if new := [word for word in words if word not in known]:
            known.update(zip(new, self.run(new)))
            partial = file.with_suffix(".partial.npz")
            np.savez(partial, words=json.dumps(list(known)), vectors=np.stack(list(known.values())))
            partial.replace(file)
        return np.stack([known[word] for word in words]).astype(np.float32)

    def run(self, words: list[str]) -> np.ndarray:
        tokens = [each.ids[:-1] if self.model.pools_first else each.ids for each in self.tokenizer.encode_batch(words)]
        pieces, places = self.embeddings
        # Words of one length need no padding.
        by_length: dict[int, list[int]] = defaultdict(list)
        for row, word in enumerate(tokens):
            by_length[len(word)].append(row)
        vectors = np.zeros((len(words), pieces.shape[1]), np.float16)
        for length, rows in by_length.items():
            size = TOKENS_PER_BATCH // length
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                inputs = pieces[np.array([tokens[row] for row in batch])] + places[:length]
                means = self.session.run(None, {"input": inputs})[0].mean(1)
                vectors[batch] = means / np.linalg.norm(means, axis=1, keepdims=True)
        return vectors

    def download(self, file: str) -> str:
        return hf_hub_download(self.model.name, file, revision=self.model.revision)

    def weights(self, name: str, file: str = "model.safetensors") -> np.ndarray:
        with safe_open(self.download(file), "numpy") as tensors:
            return tensors.get_tensor(name)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(self.download("tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MOST_TOKENS)
        return tokenizer

    @cached_property
    def embeddings(self) -> tuple[np.ndarray, np.ndarray]:
        """Of each word piece, and of each place in a text."""
        pieces, places, types = (
            self.weights(f"embeddings.{kind}_embeddings.weight") for kind in ("word", "position", "token_type")
        )
        return pieces, places + types[0]

    @cached_property
    def session(self) -> onnxruntime.InferenceSession:
        """BERT after its embeddings. Building it here takes neither torch nor an export."""
        graph = Graph()

        def dense(x: str, name: str, file: str = "model.safetensors") -> str:
            return graph.dense(x, self.weights(f"{name}.weight", file), self.weights(f"{name}.bias", file))

        def normalised(x: str, name: str) -> str:
            scale, bias = (self.weights(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
            return graph.add("LayerNormalization", x, scale, bias, epsilon=1e-12)

        def added(x: str, update: str, name: str) -> str:
            return normalised(graph.add("Add", x, dense(update, f"{name}.dense")), name)

        x = normalised("input", "embeddings")
        for number in range(LAYERS):
            layer = f"encoder.layer.{number}"
            keys, values = (dense(x, f"{layer}.attention.self.{part}") for part in ("key", "value"))
            if self.model.pools_first and number == LAYERS - 1:
                x = graph.add("Gather", x, np.array([0]), axis=1)
            queries = dense(x, f"{layer}.attention.self.query")
            attended = graph.add("MultiHeadAttention", queries, keys, values, num_heads=HEADS, domain="com.microsoft")
            x = added(x, attended, f"{layer}.attention.output")
            hidden = graph.add("Gelu", dense(x, f"{layer}.intermediate.dense"), domain="com.microsoft")
            x = added(x, hidden, f"{layer}.output")
        if self.model.pools_first:
            x = graph.add("Tanh", dense(x, "linear", "2_Dense/model.safetensors"))
        return graph.session(x)
