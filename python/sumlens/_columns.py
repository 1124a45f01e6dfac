"""Lines up lists and data-frame columns as rows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from copy import copy
from typing import Any

Column = Iterable[Any]


class Columns:
    """Candidates, with their references and sources. One text, or None, in place of a column serves every row."""

    def __init__(self, candidates: Column, references: Column | None, sources: Column | None) -> None:
        if candidates is None or isinstance(candidates, str | bytes):
            raise ValueError("`candidates` must be a list or a column of texts; for one, use evaluate")
        if references is not None and hasattr(type(references), "columns"):
            frame: Any = references
            names = getattr(frame, "column_names", frame.columns)
            references = zip(*(column("references", frame[name]) for name in names), strict=True)
        self.candidates = column("candidates", candidates)
        self.references = self.beside("references", references)
        self.sources = self.beside("sources", sources)

    def beside(self, name: str, given: Column | None) -> Column:
        if given is None or isinstance(given, str | bytes):
            return [given] * len(self)
        values = column(name, given)
        if len(values) != len(self):
            raise ValueError(f"`candidates` has {len(self):,} rows, but `{name}` has {len(values):,}")
        return values

    def __len__(self) -> int:
        return len(self.candidates)

    def __iter__(self) -> Iterator[tuple[Any, Any, Any]]:
        return zip(self.candidates, self.references, self.sources, strict=True)


def column(name: str, given: Any) -> Collection[Any]:
    """Values in order. A series is not turned into a list, which would copy every text."""
    if isinstance(given, Mapping | Set) or hasattr(type(given), "columns") or not isinstance(given, Iterable):
        raise ValueError(f"`{name}` must be a list or one column, not {type(given).__name__}")
    if hasattr(given, "to_pylist"):
        return list(given.to_pylist())
    if isinstance(given, list) or not isinstance(given, Collection):
        return list(given)
    # pandas changes a series in place, and its copy shares the texts.
    values: Collection[Any] = copy(given) if hasattr(given, "iloc") else given
    return values
