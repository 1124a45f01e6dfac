"""ROUGE-1, -2 and -L from Python beside its peers, on one core: lists in, rows out. Usage: PAIRS.jsonl"""

import json
import os
import resource
import sys
import time
from collections.abc import Callable
from itertools import cycle, islice
from typing import Any

# Before the packages count the cores. Only Linux can do this.
if sys.platform == "linux":
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

import rouge_score.rouge_scorer
import rouge_score_rs.rouge_scorer

import sumlens

METRICS = ["rouge1", "rouge2", "rougeL"]
ROUNDS = 7
SLOW_PAIRS = 500

with open(sys.argv[1], encoding="utf-8") as lines:
    pairs = [(it["candidate"], it["references"][0]) for it in map(json.loads, lines)]
candidates, references = (list(it) for it in zip(*pairs, strict=True))
fast, slow = rouge_score_rs.rouge_scorer.RougeScorer(METRICS), rouge_score.rouge_scorer.RougeScorer(METRICS)


def ours(candidates: list[str] = candidates, references: list[str] = references) -> sumlens.Scores:
    return sumlens.score(candidates, references, metrics=METRICS, profile="rouge-score", progress=False)


def rate(work: Callable[[], list[Any]]) -> float:
    start = time.perf_counter()
    rows = work()
    return len(rows) / (time.perf_counter() - start)


peers: dict[str, tuple[Callable[[], list[Any]], int]] = {
    "rouge-score-rs, score_batch": (lambda: fast.score_batch(references, candidates), 2),
    "rouge-score-rs, a loop": (lambda: [fast.score(reference, text) for text, reference in pairs], 2),
    "rouge-score": (lambda: [slow.score(reference, text) for text, reference in pairs[:SLOW_PAIRS]], 200),
}
for name, peer in peers.items():
    for theirs, row in zip(peer[0](), ours(), strict=False):
        assert all(abs(theirs[it].fmeasure - (row[f"{it}.f"] or 0)) < 1e-12 for it in METRICS), name
rounds = [[rate(ours), *(rate(peer[0]) for peer in peers.values())] for _ in range(ROUNDS)]
best, *others = map(max, zip(*rounds, strict=True))
print("| Sumlens | Peer | Ratio | Aim |\n|--:|:--|--:|--:|")
for (name, (_, aim)), other in zip(peers.items(), others, strict=True):
    print(f"| {best:,.0f} pairs/s | {name}: {other:,.0f} pairs/s | {best / other:.2f} × | {aim} × |")

million = ours(*(list(islice(cycle(it), 1_000_000)) for it in (candidates, references)))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(f"\nThe process's peak after {len(million):,} pairs: {peak:.0f} MB")
