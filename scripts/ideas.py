"""Measures how a teacher's ideas are found in students' summaries, before and after ten ticks in Batch.

docs/agreement.md describes the data and holds the latest figures.
"""

import argparse
import csv
import json
import re
import statistics
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]
# For one idea and one summary: whether it was found, and whether it is there.
Judged = tuple[bool, bool]

TICKS = 10


def check(binary: Path, task: Json, summaries: list[Json]) -> list[list[bool]]:
    """For each summary, whether each idea was found."""
    lines = "".join(json.dumps(task | {"candidate": it["text"]}) + "\n" for it in summaries)
    done = subprocess.run(
        [binary, "check"], input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    answers = (json.loads(line) for line in done.stdout.split("\n") if line)
    return [[idea["state"] in ("found", "copied") for idea in it["ideas"]] for it in answers]


def judged(found: list[list[bool]], summaries: list[Json]) -> list[Judged]:
    rows = (zip(row, it["ideas"], strict=True) for row, it in zip(found, summaries, strict=True))
    return [(is_found, label) for row in rows for is_found, label in row if label is not None]


def likeliest_sentence(idea: str, summary: str) -> str:
    """The data lacks the sentence that a teacher would choose, so this takes the nearest by words."""

    def starts(text: str) -> set[str]:
        return {word[:5] for word in re.findall(r"\w{4,}", text.lower())}

    sentences: list[str] = re.split(r"(?<=[.!?])\s+", summary.strip())
    return max(sentences, key=lambda it: len(starts(it) & starts(idea)))


def taught(ideas: list[str], found: list[list[bool]], summaries: list[Json]) -> list[Json]:
    """The ideas, with a wording from each of the first misses."""
    units: list[Json] = [{"label": idea, "phrasings": []} for idea in ideas]
    rows = zip(found, summaries, strict=True)
    misses = [(at, it) for row, it in rows for at, label in enumerate(it["ideas"]) if label and not row[at]]
    for at, summary in misses[:TICKS]:
        units[at]["phrasings"].append(likeliest_sentence(ideas[at], summary["text"]))
    return units


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the sumlens command")
    parser.add_argument("data", type=Path, help="a folder for each source, with labels.json and test.csv")
    parser.add_argument("--entailment", choices=["small", "large"], help="use this model")
    arguments = parser.parse_args()
    results: dict[str, list[Judged]] = {"before": [], "after": []}
    for folder in sorted(arguments.data.iterdir()):
        labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        with (folder / "test.csv").open(encoding="utf-8", newline="") as file:
            texts = {row["id"]: row["summary"] for row in csv.DictReader(file)}
        summaries = [it | {"text": texts[it["id"]]} for it in labels["summaries"]]
        source = (folder / "source.txt").read_text(encoding="utf-8")
        task = {"source": source, "entailment": arguments.entailment}
        found = check(
            arguments.binary, task | {"units": [{"label": it} for it in labels["ideas"]]}, summaries
        )
        # The teacher ticks in one half of the class, and the gain is measured in the other.
        for read, rest in ((0, 1), (1, 0)):
            units = taught(labels["ideas"], found[read::2], summaries[read::2])
            after = check(arguments.binary, task | {"units": units}, summaries[rest::2])
            results["before"] += judged(found[rest::2], summaries[rest::2])
            results["after"] += judged(after, summaries[rest::2])
    for name, pairs in results.items():
        precision = statistics.fmean(label for is_found, label in pairs if is_found)
        recall = statistics.fmean(is_found for is_found, label in pairs if label)
        print(f"{name:6} precision {precision:.2f}, recall {recall:.2f}")


if __name__ == "__main__":
    main()
