"""Measures how often `support` is wrong. docs/agreement.md describes the data and holds the latest figures.

Usage, after ./x model and ./x build: python3 scripts/support.py SUMLENS DATA small|large
"""

import csv
import json
import statistics
import sys
from pathlib import Path

from agreement import Json, answers_to, correlations

# A source, a summary, and whether the summary is true to it.
Case = tuple[str, str, bool]


def lines(path: Path) -> list[Json]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def labelled(data: Path) -> dict[str, list[Case]]:
    written, pupils = [], []
    for folder in sorted((data / "students").iterdir()):
        source = (folder / "source.txt").read_text(encoding="utf-8")
        labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        with (folder / "test.csv").open(encoding="utf-8", newline="") as file:
            texts = {row["id"]: row["summary"] for row in csv.DictReader(file)}
        written += [(source, it["text"], it["supported"]) for it in labels["written"]]
        pupils += [(source, texts[it["id"]], not it["wrong"]) for it in labels["summaries"]]
    edits, news = lines(data / "edits.jsonl"), lines(data / "qags.jsonl")
    return {
        "News sentences": [(it["source"], s["text"], s["supported"]) for it in news for s in it["sentences"]],
        "Edited summaries": [
            (it["source"], s["text"], s["supported"]) for it in edits for s in it["summaries"]
        ],
        "School summaries, made up": written,
        "School summaries, real": pupils,
    }


def worst_finding(answer: Json) -> str:
    return next(
        (it for it in ("contradicted", "not_found") if answer["scores"][f"support.{it}"]), "supported"
    )


def main(sumlens: str, folder: str, size: str) -> None:
    binary, data, options = Path(sumlens), Path(folder), {"metrics": ["support"], "entailment": size}
    print("Texts by their worst finding: supported, not found, contradicted")
    for name, cases in labelled(data).items():
        [answers] = answers_to(binary, [[{"source": it[0], "candidate": it[1]} | options for it in cases]])
        for is_true in (True, False):
            found = [worst_finding(it) for it, case in zip(answers, cases, strict=True) if case[2] == is_true]
            shares = (
                f"{found.count(it) / len(found):.0%}" for it in ("supported", "not_found", "contradicted")
            )
            print(f"{name}, {len(found)} {'true' if is_true else 'false'}:", *shares)

    print("Mean r with people's pyramid scores, of fewer omissions and of lower JS divergence")
    for name in ("realsumm", "pyrxsum"):
        documents = lines(data / f"{name}.jsonl")
        asked = options | {"metrics": ["support", "js"], "evidence": True}
        requests = [
            [{"source": it["source"], "candidate": system["summary"]} | asked for system in it["systems"]]
            for it in documents
        ]
        rows = answers_to(binary, requests)
        for answer in (it for row in rows for it in row):
            answer["scores"]["omissions"] = len(answer["evidence"]["support"]["omissions"])
        means = (-statistics.fmean(correlations(documents, rows, key)) for key in ("omissions", "js.bits"))
        print(name, "{:.3f} {:.3f}".format(*means))


if __name__ == "__main__":
    main(*sys.argv[1:])
