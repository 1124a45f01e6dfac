"""Runs the entailment models with `transformers`: the reference for the tests, and the benchmark's peer.

It needs torch, transformers, onnx and onnxruntime. Usage:
  python3 scripts/entailment.py fixture > crates/meaning/tests/fixtures/transformers.json
  python3 scripts/entailment.py export ~/.cache/sumlens/peers/small.onnx
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModelForSequenceClassification, AutoTokenizer

MANIFEST = json.loads((Path(__file__).parent.parent / "crates/meaning/models.json").read_text())
LABELS = ("entailment", "neutral", "contradiction")
FERRY = (
    "When the ferry finally left the harbour, long after the last bus had gone and the cafes along the quay "
    "had stacked their chairs, only eleven passengers were aboard. "
)
PAIRS = [
    ("The drug is effective against cancer.", "The medicine is ineffective against tumours."),
    ("The council approved the plan on Monday.", "The council gave the plan its backing."),
    ("The council approved the plan on Monday.", "The plan was drawn up by a local firm."),
    # A model is unsure of these three, so a small error in the logits shows.
    ("“Naïve” café-owners in São Paulo ﬁnally didn't reopen 😀 (cost: $5½).", "Some cafés stayed shut."),
    ("Most of the bees had left the hive by noon.", "The hive was quiet in the afternoon."),
    ("Ana: I might come, if the trains run.", "Ana is coming by train."),
    # Distances past 128 pieces share their buckets.
    ("The mayor resigned on Friday. " + FERRY * 6, "The mayor stayed in office."),
]


def load(size: str) -> tuple[Any, Any]:
    name, revision = MANIFEST[size]["repository"], MANIFEST[size]["revision"]
    model = AutoModelForSequenceClassification.from_pretrained(name, revision=revision, dtype=torch.float32)
    return AutoTokenizer.from_pretrained(name, revision=revision), model.eval()


def cases(size: str) -> list[dict[str, Any]]:
    (tokenizer, model), all_cases = load(size), []
    for premise, hypothesis in PAIRS:
        ids = tokenizer(premise, hypothesis)["input_ids"]
        probabilities = model(torch.tensor([ids])).logits[0].softmax(0).tolist()
        ordered = [round(probabilities[model.config.label2id[label]], 4) for label in LABELS]
        pair = {"premise": premise, "hypothesis": hypothesis}
        all_cases.append({"size": size, "pair": pair, "pieces": ids, "probabilities": ordered})
    return all_cases


def export(path: str) -> None:
    tokenizer, model = load("small")
    ids = torch.tensor([tokenizer(*PAIRS[0])["input_ids"]])
    with tempfile.TemporaryDirectory() as folder:
        shapes = {"input_ids": {1: "pieces"}}
        whole = f"{folder}/model.onnx"
        torch.onnx.export(model, (ids,), whole, input_names=list(shapes), dynamic_axes=shapes, dynamo=False)
        quantize_dynamic(whole, path, per_channel=True)


if __name__ == "__main__":
    if sys.argv[1] == "export":
        export(sys.argv[2])
    else:
        lines = (json.dumps(it, separators=(",", ":")) for it in cases("small") + cases("large"))
        print("[\n" + ",\n".join(lines) + "\n]")
