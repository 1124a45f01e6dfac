"""Measures the guessed pyramid against people's scores and labels, and refits its threshold and its blend.

docs/agreement.md describes the data and holds the latest figures.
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


def answers_to(binary: Path, requests: list[list[Json]]) -> list[list[Json]]:
    lines = "".join(json.dumps(request) + "\n" for row in requests for request in row)
    done = subprocess.run(
        [binary, "score"], input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    answers = (json.loads(line) for line in done.stdout.split("\n") if line)
    return [[next(answers) for _ in row] for row in requests]


def score(binary: Path, documents: list[Json], given: bool, **options: object) -> list[list[Json]]:
    """For each document, the answer for each of its summaries."""
    requests = [
        [
            {"references": document["references"], "candidate": system["summary"], **options}
            | ({"units": document["units"]} if given else {})
            for system in document["systems"]
        ]
        for document in documents
    ]
    return answers_to(binary, requests)


def correlations(
    documents: list[Json], answers: list[list[Json]], key: str, rating: str = "score"
) -> list[float]:
    """Pearson's r for each document whose human scores vary. A constant prediction counts as 0."""
    values = []
    for document, row in zip(documents, answers, strict=True):
        human = [system[rating] for system in document["systems"]]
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


def held_out_thresholds(sets: list[list[list[Judged]]]) -> list[float]:
    """For each fold, the threshold fitted without its documents."""
    return [
        fit([[pairs for at, pairs in enumerate(it) if at % FOLDS != fold] for it in sets])
        for fold in range(FOLDS)
    ]


def held_out_correlations(
    documents: list[Json], answers: list[list[Json]], thresholds: list[float]
) -> list[float]:
    """As `correlations`, for the weight of the units that each document's held-out threshold accepts."""

    def earned(answer: Json, threshold: float) -> Json:
        units = answer["evidence"]["pyramid"]["units"]
        return {"scores": {"earned": sum(it["weight"] for it in units if it["confidence"] >= threshold)}}

    rows = [[earned(it, thresholds[at % FOLDS]) for it in row] for at, row in enumerate(answers)]
    return correlations(documents, rows, "earned")


def blend_terms(document: Json, answers: list[Json], by_meaning: list[Json]) -> list[tuple[float, float]]:
    """For each unit that the model read: how far its opinion, and people's label, are from the confidence."""
    terms = []
    for system, answer, before in zip(document["systems"], answers, by_meaning, strict=True):
        units = zip(*(it["evidence"]["pyramid"]["units"] for it in (answer, before)), strict=True)
        for (unit, earlier), present in zip(units, system["present"], strict=True):
            if "entailment" in unit:
                terms.append((unit["entailment"] - earlier["confidence"], present - earlier["confidence"]))
    return terms


def fit_share(documents: list[list[tuple[float, float]]]) -> float:
    """By least squares."""
    terms = [it for document in documents for it in document]
    return sum(x * y for x, y in terms) / sum(x * x for x, _ in terms)


def report_blend(binary: Path, scored: dict[str, tuple[list[Json], list[list[Json]]]]) -> None:
    options = {"metrics": ["pyramid"], "evidence": True, "meaning": True}
    before = {name: score(binary, documents, True, **options) for name, (documents, _) in scored.items()}
    terms = [list(map(blend_terms, *scored[name], before[name])) for name in LABELLED]
    shares = [
        fit_share([it for each in terms for at, it in enumerate(each) if at % FOLDS != fold])
        for fold in range(FOLDS)
    ]
    print(f"\nThe entailment model's share: {min(shares):.2f} to {max(shares):.2f} over {FOLDS} folds")

    def blended(answer: Json, earlier: Json, share: float) -> Json:
        units = zip(*(it["evidence"]["pyramid"]["units"] for it in (answer, earlier)), strict=True)
        earned = (
            new["weight"]
            * ((1 - share) * old["confidence"] + share * new.get("entailment", old["confidence"]))
            for new, old in units
        )
        return {"scores": {"earned": sum(earned)}}

    for name, (documents, answers) in scored.items():
        rows = [
            [blended(*both, shares[at % FOLDS]) for both in zip(row, before[name][at], strict=True)]
            for at, row in enumerate(answers)
        ]
        mean = statistics.fmean(correlations(documents, rows, "earned"))
        print(f"{name:9} held-out r, given units {mean:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the sumlens command")
    parser.add_argument("data", type=Path, help="a folder with realsumm.jsonl, pyrxsum.jsonl and duc.jsonl")
    parser.add_argument("--meaning", action="store_true", help="match by meaning too")
    parser.add_argument("--entailment", choices=["small", "large"], help="and with this model")
    arguments = parser.parse_args()
    binary = arguments.binary.resolve()

    print("Mean Pearson r of pyramid.soft with people's scores (gain over ROUGE-1 recall ± standard error)")
    scored = {}
    for name in SETS:
        with (arguments.data / f"{name}.jsonl").open(encoding="utf-8") as file:
            documents = [json.loads(line) for line in file]
        options = {"metrics": ["pyramid"], "evidence": True, "meaning": arguments.meaning}
        options["entailment"] = arguments.entailment
        given, built = (score(binary, documents, is_given, **options) for is_given in (True, False))
        words = score(binary, documents, False, metrics=["rouge1"], rouge=ROUGE)
        baseline = correlations(documents, words, "rouge1.recall")
        print(
            f"{name:9} ROUGE-1 recall {statistics.fmean(baseline):.3f}",
            f"given {beside(correlations(documents, given, 'pyramid.soft'), baseline)}",
            f"built {beside(correlations(documents, built, 'pyramid.soft'), baseline)}",
            sep="  ",
        )
        scored[name] = (documents, given, built)

    labelled = {name: list(map(judged, scored[name][0], scored[name][1])) for name in LABELLED}
    shipped = scored[SETS[0]][1][0][0]["evidence"]["pyramid"]["threshold"]
    thresholds = held_out_thresholds(list(labelled.values()))
    print(f"\nThreshold: {fit(list(labelled.values())):.2f} fitted, {shipped:.2f} in the binary")
    print(f"Precision / recall, {FOLDS}-fold by document (and at the binary's threshold, on all)")
    for name, pairs in labelled.items():
        held_out = [it for fold in range(FOLDS) for it in decide(pairs[fold::FOLDS], thresholds[fold])]
        (precision, recall), now = precision_recall(held_out), precision_recall(decide(pairs, shipped))
        print(f"{name:9} {precision:.2f} / {recall:.2f} ({now[0]:.2f} / {now[1]:.2f})")
    print(f"Mean r of the weight expressed, {FOLDS}-fold by document")
    for name, (documents, *both) in scored.items():
        means = (statistics.fmean(held_out_correlations(documents, it, thresholds)) for it in both)
        print(f"{name:9}", "given {:.3f}  built {:.3f}".format(*means))
    if arguments.entailment:
        report_blend(binary, {name: scored[name][:2] for name in LABELLED})


if __name__ == "__main__":
    main()
