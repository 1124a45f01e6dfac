"""Correlates each readability signal with the experts of SummEval.

Usage, after ./x build: python3 scripts/readability.py SUMLENS SUMMEVAL.jsonl
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

SIGNALS = ["faults", "repeated", "unclear_pronouns", "off_topic", "similarity", "continuity"]
RATINGS = ["fluency", "coherence", "relevance", "consistency"]


def through(command: list[str], lines: str) -> str:
    return subprocess.run(command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main(sumlens: str, data: str) -> None:
    documents = [json.loads(line) for line in Path(data).read_text(encoding="utf-8").splitlines()]
    rated = [(document["source"], system) for document in documents for system in document["systems"]]
    requests = [
        {"source": source, "candidate": it["summary"], "metrics": ["readability"]} for source, it in rated
    ]
    analysed = through(
        ["node", str(Path(__file__).with_name("analyses.js"))], "\n".join(map(json.dumps, requests))
    )
    scores = [json.loads(line)["scores"] for line in through([sumlens, "score"], analysed).splitlines()]
    print("| Signal | Summaries |", " | ".join(rating.capitalize() for rating in RATINGS), "|")
    for signal in SIGNALS:
        key = f"readability.{signal}"
        pairs = [(score[key], it) for score, (_, it) in zip(scores, rated, strict=True) if key in score]
        ours = [value for value, _ in pairs]
        cells = [f"{statistics.correlation(ours, [it[rating] for _, it in pairs]):.2f}" for rating in RATINGS]
        print(f"| `{signal}` | {len(pairs)} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main(*sys.argv[1:])
