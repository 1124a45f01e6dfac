"""Embeds texts with onnxruntime and Hugging Face's tokenizer: the reference for the tests and the benchmark.

Usage:
  python3 scripts/embeddings.py fixture MODEL > crates/meaning/tests/fixtures/onnxruntime.json
  python3 scripts/embeddings.py time MODEL SMALL.onnx < INPUT, as bench/inference.js does
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import onnxruntime
from tokenizers import Tokenizer

# Each with a word of several pieces, or one that follows unusual characters.
TEXTS = [
    ("The storm damaged many houses.", "houses"),
    ("Photosynthesising cyanobacteria oxygenated the atmosphere 2,400 million years ago!", "oxygenated"),
    ("“Naïve” café-owners didn't re\u00adopen in São Paulo 😀 (cost: $5+tax), said Zoë.", "said"),
    ("Yes", "Yes"),
    (
        "When the ferry finally left the harbour, long after the last bus had gone and the cafes along the "
        "quay had stacked their chairs, only eleven passengers were aboard, and none of them had expected to "
        "sail that night, because the forecast had promised a second gale before dawn.",
        "forecast",
    ),
]


class Model:
    def __init__(self, folder: Path, threads: int) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self.session = onnxruntime.InferenceSession(folder / "onnx/model_quantized.onnx", options)

    def run(self, ids: list[int]) -> list[list[float]]:
        """A vector for each piece."""
        inputs = {"input_ids": [ids], "attention_mask": [[1] * len(ids)], "token_type_ids": [[0] * len(ids)]}
        return list(self.session.run(None, inputs)[0][0])


def direction(vectors: list[list[float]]) -> list[float]:
    total = [sum(map(float, column)) for column in zip(*vectors, strict=True)]
    length = sum(x * x for x in total) ** 0.5
    return [round(x / length, 4) for x in total]


def case(model: Model, text: str, word: str) -> dict[str, Any]:
    encoding, start = model.tokenizer.encode(text), text.index(word)
    vectors = model.run(encoding.ids)
    own = [
        it
        for it, (a, b) in zip(vectors, encoding.offsets, strict=True)
        if start <= a < b <= start + len(word)
    ]
    return {"text": text, "word": word, "whole": direction(vectors), "of_word": direction(own)}


def times(model: Model, small: str) -> dict[str, Any]:
    """In milliseconds: to embed the sentences, and to run the entailment model on the pieces of any pairs."""
    sentences, pairs = json.load(sys.stdin)
    start = time.perf_counter()
    ids = [model.tokenizer.encode(sentence).ids for sentence in sentences]
    for pieces in ids:
        model.run(pieces)
    meaning = 1000 * (time.perf_counter() - start)
    session: Any = pairs and onnxruntime.InferenceSession(small, model.session.get_session_options())
    start = time.perf_counter()
    for pieces in pairs:
        session.run(None, {"input_ids": [pieces]})
    return {"times": {"meaning": meaning, "small": 1000 * (time.perf_counter() - start)}, "ids": ids}


def main(command: str, folder: str, small: str = "") -> None:
    model = Model(Path(folder), threads=1)
    if command == "fixture":
        print("[\n" + ",\n".join(json.dumps(case(model, *it), separators=(",", ":")) for it in TEXTS) + "\n]")
    else:
        print(json.dumps(times(model, small)))


if __name__ == "__main__":
    main(*sys.argv[1:])
