"""Lines up lists and data-frame columns as rows."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from itertools import repeat
from typing import Any

Column = Iterable[Any]


class Columns:
    """Candidates, with their references and sources. One text in place of a column serves every row."""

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

    def beside(self, name: str, given: Column | None) -> Column | None:
        if given is None or isinstance(given, str | bytes):
            return given
        values = column(name, given)
        if len(values) != len(self):
            raise ValueError(f"`candidates` has {len(self):,} rows, but `{name}` has {len(values):,}")
        return values

    def __len__(self) -> int:
        return len(self.candidates)

    def __iter__(self) -> Iterator[tuple[Any, Any, Any]]:
        references, sources = (
            repeat(it) if it is None or isinstance(it, str | bytes) else it
            for it in (self.references, self.sources)
        )
        return zip(self.candidates, references, sources, strict=False)


def column(name: str, given: Any) -> Collection[Any]:
    """Values in order. A series is not turned into a list, which would copy every text."""
    if isinstance(given, Mapping | Set) or hasattr(type(given), "columns") or not isinstance(given, Iterable):
        raise ValueError(f"`{name}` must be a list or one column, not {type(given).__name__}")
    if hasattr(given, "to_pylist"):
        return list(given.to_pylist())
    return given if isinstance(given, Collection) else list(given)
