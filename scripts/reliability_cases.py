"""Writes the expected values of crates/statistics/tests/reliability.rs, with NLTK and `krippendorff`."""

import json
import random
from pathlib import Path

import krippendorff
from nltk.metrics.agreement import AnnotationTask
from nltk.metrics.distance import masi_distance

Table = list[list[int | None]]

PATH = Path(__file__).parent.parent / "crates/statistics/tests/reliability.json"
# Items, judges, categories, and the share of blank cells.
SHAPES = [(12, 2, 2, 0.0), (15, 2, 5, 0.0), (10, 5, 3, 0.0), (20, 4, 5, 0.3), (70, 3, 4, 0.1)]


def generated(rng: random.Random, items: int, judges: int, categories: int, blank: float) -> Table:
    def judged(truth: int) -> int | None:
        return None if rng.random() < blank else truth if rng.random() < 0.6 else rng.randrange(categories)

    return [[judged(truth) for _ in range(judges)] for truth in rng.choices(range(categories), k=items)]


def expected(table: Table) -> dict[str, float]:
    columns = list(zip(*table, strict=True))
    data = [[float("nan") if it is None else it for it in column] for column in columns]
    values = {
        f"alpha.{it}": krippendorff.alpha(data, level_of_measurement=it) for it in ("nominal", "ordinal")
    }
    cells = [(judge, item, it) for judge, column in enumerate(columns) for item, it in enumerate(column)]

    def group(judge: int, item: int, value: int | None) -> frozenset[int]:
        return frozenset(
            [item] if value is None else (at for at, it in enumerate(columns[judge]) if it == value)
        )

    values["alpha.masi"] = AnnotationTask([(*it[:2], group(*it)) for it in cells], masi_distance).alpha()
    if all(it[2] is not None for it in cells):
        task = AnnotationTask(cells)
        # NLTK's pi is Fleiss's kappa.
        values |= {"percent": task.avg_Ao(), "kappa.cohen": task.kappa(), "kappa.fleiss": task.pi()}
    return values


if __name__ == "__main__":
    seeded = random.Random(1)
    tables = [generated(seeded, *shape) for shape in SHAPES]
    PATH.write_text(json.dumps([[it, expected(it)] for it in tables]) + "\n", encoding="utf-8")
