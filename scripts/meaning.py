"""Measures `semantic` and `closest_passage` on SummEval. docs/agreement.md holds the latest figures.

Usage, after ./x model and ./x build: python3 scripts/meaning.py SUMLENS SUMMEVAL.jsonl
"""

import json
import statistics
import sys
from pathlib import Path

from agreement import ROUGE, Json, answers_to, correlations


def main(sumlens: str, data: str) -> None:
    documents = [json.loads(line) for line in Path(data).read_text(encoding="utf-8").splitlines()]

    def answers(sources: list[Json], metrics: list[str]) -> list[list[Json]]:
        shared = {"metrics": metrics, "meaning": True, "rouge": ROUGE}
        requests = [
            [
                {"source": of["source"], "references": it["references"], "candidate": system["summary"]}
                | shared
                for system in it["systems"]
            ]
            for it, of in zip(documents, sources, strict=True)
        ]
        return answers_to(Path(sumlens), requests)

    own = answers(documents, ["rouge1", "semantic", "closest_passage"])
    for rating in ("relevance", "consistency"):
        for key in ("rouge1.f", "semantic.f", "closest_passage.similarity"):
            mean = statistics.fmean(correlations(documents, own, key, rating))
            print(f"Mean r of {key} with {rating}: {mean:.3f}")
    others = answers(documents[1:] + documents[:1], ["closest_passage"])
    for name, rows in (("their own source", own), ("another article", others)):
        share = statistics.fmean(it["scores"]["closest_passage.close"] for row in rows for it in row)
        print(f"Sentences with a close passage in {name}: {share:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
