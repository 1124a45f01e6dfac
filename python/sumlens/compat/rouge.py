"""In place of `rouge = evaluate.load("rouge")`."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any

from .._columns import Column, Columns
from ._shared import rows, settings


def compute(
    predictions: Column,
    references: Column,
    rouge_types: Iterable[str] | None = None,
    use_aggregator: bool = True,
    use_stemmer: bool = False,
    tokenizer: object = None,
) -> dict[str, Any]:
    """The F of each type of ROUGE, with the arguments and keys of Hugging Face `evaluate`'s metric.

    The means are plain. `evaluate` gives the median of bootstrapped means instead, which lies near the plain
    mean and depends on a random seed. With `use_aggregator=False` each key has a list, and those are equal.
    """
    names = ["rouge1", "rouge2", "rougeL", "rougeLsum"] if rouge_types is None else list(rouge_types)
    scored = rows(Columns(predictions, references, None), settings(names, use_stemmer, tokenizer))
    if not scored:
        raise ValueError("there are no predictions")
    each = {name: [row[f"{name}.f"] for row in scored] for name in names}
    return {name: fmean(values) for name, values in each.items()} if use_aggregator else each
