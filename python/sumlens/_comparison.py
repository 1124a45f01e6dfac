"""Paired tests between systems, and the gate."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from . import _native
from ._columns import Column, column
from ._json import dumps, is_missing


def compare(
    systems: Any,
    other: Column | None = None,
    *,
    score: str | None = None,
    pair: Sequence[str] = (),
    lower_is_better: bool = False,
    baseline: str | None = None,
    tolerance: float | None = None,
    floor: float | None = None,
    seed: int = _native.SEED,
) -> dict[str, Any]:
    """Tests whether systems' scores differ, and gives what `sumlens compare` prints as JSON.

    `conclusion` says it in words, and `scores` has "t.p", "wilcoxon.p" and "permutation.p".

    Args:
        systems: A dict from each system's name to its scores, or a data frame with a column for each. Or the
            scores of a system "a", with those of "b" in `other`. All have their documents in one order.
        score: A key such as "rouge2.f". It picks the score from rows that `sumlens.score` gave.
        pair: Of more than two systems, the two to give every test for.
        lower_is_better: Implied for such scores as "js.bits".
        baseline: A system's name. With this or `floor`, `gate` says whether each other system `passed`.
        tolerance: How much worse than the baseline a system may be.
        floor: The worst mean that passes.
    """
    if other is not None:
        systems = {"a": systems, "b": other}
    elif hasattr(type(systems), "columns"):
        systems = {name: systems[name] for name in getattr(systems, "column_names", systems.columns)}
    if not isinstance(systems, Mapping) or len(systems) < (2 if floor is None else 1):
        raise ValueError("give two lists of scores, or a dict with the scores of two or more systems")
    columns = [(str(name), numbers(str(name), values, score)) for name, values in systems.items()]
    if len({len(values) for _, values in columns}) > 1:
        lengths = ", ".join(f"{name} has {len(values):,}" for name, values in columns)
        raise ValueError(f"each system needs a place for every document, but {lengths}")
    options = {"pair": pair, "lower_is_better": lower_is_better, "seed": seed}
    gate = {"baseline": baseline, "tolerance": tolerance, "floor": floor}
    if len(pair) not in (0, 2) or any(it is not None and is_missing(it) for it in gate.values()):
        raise ValueError("`pair` takes two names, and `tolerance` and `floor` take numbers")
    return dict(json.loads(_native.compare(columns, score, dumps(options | gate))))


def numbers(name: str, values: Column, score: str | None) -> list[float | None]:
    found: list[float | None] = []
    for row, value in enumerate(column(name, values)):
        if isinstance(value, Mapping):
            if score not in value:
                raise ValueError(f"{name}, row {row}: `score` must be one of {', '.join(value)}")
            value = value[score]
        try:
            found.append(None if is_missing(value) else float(value))
        except (TypeError, ValueError, OverflowError):
            raise ValueError(f"{name}, row {row}: {value!r:.40} is not a number") from None
    if all(it is None for it in found):
        raise ValueError(f"{name} has no scores")
    return found
