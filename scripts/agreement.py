"""Measures the guessed pyramid against people's scores and labels, and refits its threshold.

docs/pyramid-guess.md describes the data and holds the latest figures.
"""

import argparse
import json
import statistics
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# For one unit and one summary: the match's confidence, and whether people found the unit present.
Judged = tuple[float, bool]

SETS = ("realsumm", "pyrxsum", "duc")
# These have presence labels. Nothing is fitted on DUC.
LABELLED = ("realsumm", "pyrxsum")
THRESHOLDS = [step / 20 for step in range(1, 20)]
# F1 is flat near its peak, and unearned credit is harder for a reader to notice than a missed match.
F1_TOLERANCE = 0.01
FOLDS = 10
ROUGE = {"profile": "rouge-score", "stem": True, "combine": "mean"}


def score(binary: Path, documents: list[Json], given: bool, **options: object) -> list[list[Json]]:
    """For each document, the answer for each of its summaries."""
    requests = [
        {"references": document["references"], "candidate": system["summary"], **options}
        | ({"units": document["units"]} if given else {})
        for document in documents
        for system in document["systems"]
    ]
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run(
        [binary, "score"], input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    answers = (json.loads(line) for line in done.stdout.split("\n") if line)
    return [[next(answers) for _ in document["systems"]] for document in documents]


def correlations(documents: list[Json], answers: list[list[Json]], key: str) -> list[float]:
    """Pearson's r for each document whose human scores vary. A constant prediction counts as 0."""
    values = []
    for document, row in zip(documents, answers, strict=True):
        human = [system["score"] for system in document["systems"]]
        ours = [answer["scores"][key] for answer in row]
        if len(set(human)) > 1:
            values.append(statistics.correlation(ours, human) if len(set(ours)) > 1 else 0.0)
    return values


def beside(ours: list[float], baseline: list[float]) -> str:
    """The mean, then its gain over the baseline and that gain's standard error over documents."""
    gains = [a - b for a, b in zip(ours, baseline, strict=True)]
    error = statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.fmean(ours):.3f} ({statistics.fmean(gains):+.3f} ± {error:.3f})"


def judged(document: Json, answers: list[Json]) -> list[Judged]:
    pairs = []
    for system, answer in zip(document["systems"], answers, strict=True):
        confidence = {unit["label"]: unit["confidence"] for unit in answer["evidence"]["pyramid"]["units"]}
        for unit, present in zip(document["units"], system["present"], strict=True):
            pairs.append((confidence[unit["label"]], bool(present)))
    return pairs


def decide(documents: list[list[Judged]], threshold: float) -> list[tuple[bool, bool]]:
    return [(confidence >= threshold, present) for pairs in documents for confidence, present in pairs]


def precision_recall(decisions: list[tuple[bool, bool]]) -> tuple[float, float]:
    right = sum(matched and present for matched, present in decisions)
    matches, presences = sum(matched for matched, _ in decisions), sum(present for _, present in decisions)
    return right / max(matches, 1), right / max(presences, 1)


def fit(sets: list[list[list[Judged]]]) -> float:
    """The highest threshold whose F1 is nearly the best. Each set counts alike, whatever its size."""
    f1 = {
        threshold: statistics.fmean(
            statistics.harmonic_mean(precision_recall(decide(documents, threshold))) for documents in sets
        )
        for threshold in THRESHOLDS
    }
    return max(threshold for threshold in THRESHOLDS if f1[threshold] >= max(f1.values()) - F1_TOLERANCE)


def cross_validate(sets: list[list[list[Judged]]]) -> list[tuple[float, float]]:
    """Each set's precision and recall, deciding each document by a threshold fitted without it."""
    decisions: list[list[tuple[bool, bool]]] = [[] for _ in sets]
    for fold in range(FOLDS):
        threshold = fit([[pairs for at, pairs in enumerate(it) if at % FOLDS != fold] for it in sets])
        for decided, documents in zip(decisions, sets, strict=True):
            decided += decide(documents[fold::FOLDS], threshold)
    return [precision_recall(decided) for decided in decisions]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the sumlens command")
    parser.add_argument("data", type=Path, help="a folder with realsumm.jsonl, pyrxsum.jsonl and duc.jsonl")
    arguments = parser.parse_args()
    binary = arguments.binary.resolve()

    print("Mean Pearson r with people's scores (gain over ROUGE-1 recall ± standard error)")
    labelled, shipped = [], 0.0
    for name in SETS:
        with (arguments.data / f"{name}.jsonl").open(encoding="utf-8") as file:
            documents = [json.loads(line) for line in file]
        given = score(binary, documents, True, metrics=["pyramid"], evidence=name in LABELLED)
        built = score(binary, documents, False, metrics=["pyramid"])
        words = score(binary, documents, False, metrics=["rouge1"], rouge=ROUGE)
        baseline = correlations(documents, words, "rouge1.recall")
        print(
            f"{name:9} ROUGE-1 recall {statistics.fmean(baseline):.3f}",
            f"given {beside(correlations(documents, given, 'pyramid.soft'), baseline)}",
            f"built {beside(correlations(documents, built, 'pyramid.soft'), baseline)}",
            sep="  ",
        )
        if name in LABELLED:
            labelled.append([judged(*pair) for pair in zip(documents, given, strict=True)])
            shipped = given[0][0]["evidence"]["pyramid"]["threshold"]

    print(f"\nThreshold: {fit(labelled):.2f} fitted, {shipped:.2f} in the binary")
    print(f"Precision / recall, {FOLDS}-fold by document (and at the binary's threshold, on all)")
    for name, pairs, (precision, recall) in zip(LABELLED, labelled, cross_validate(labelled), strict=True):
        now = precision_recall(decide(pairs, shipped))
        print(f"{name:9} {precision:.2f} / {recall:.2f} ({now[0]:.2f} / {now[1]:.2f})")


if __name__ == "__main__":
    main()
