"""One request, and its answer."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _native
from ._json import dumps

LOCAL_PLAYGROUND = "http://127.0.0.1:8080/"


class Answer(dict[str, Any]):
    """The JSON answer, as a dict. In a notebook it shows its scores and its highlighted texts.

    `highlight` names a metric, such as "rouge2" or "pyramid". By default it is the first that has a score.
    """

    _request: str

    def report(self, highlight: str | None = None) -> str:
        """The scores and the highlighted texts, as a page of HTML that needs nothing else."""
        return _native.report(self._request, highlight, True)

    def save_report(self, path: str | os.PathLike[str], highlight: str | None = None) -> None:
        """Writes that page to a file."""
        Path(path).write_bytes(self.report(highlight).encode())

    def link(self, playground: str | None = None, highlight: str | None = None) -> str:
        """An address that opens these texts and settings. They are in its fragment, which no server sees.

        `playground` is where Sumlens is hosted: by default SUMLENS_PLAYGROUND, or else where `./x serve` is.
        """
        site = playground or os.environ.get("SUMLENS_PLAYGROUND") or LOCAL_PLAYGROUND
        return site.partition("#")[0] + _native.link(self._request, highlight)

    def _repr_html_(self) -> str:
        return _native.report(self._request, None, False)


def evaluate(request: Mapping[str, Any] | None = None, /, **fields: Any) -> Answer:
    """Scores one candidate. The request is that of `sumlens score`, as a dict or as keywords.

    Only `candidate` is required. A bad request raises ValueError, which names the field.

    >>> evaluate(candidate="the cat", references=["the cat sat down"])["scores"]["rouge1.recall"]
    0.5
    """
    written = as_json(request, fields)
    answer = Answer(json.loads(_native.evaluate(written)))
    answer._request = written
    return answer


def check(request: Mapping[str, Any] | None = None, /, **fields: Any) -> dict[str, Any]:
    """A student's feedback, as `sumlens check` gives it: `ready`, `praise`, `steps`, `ideas` and `unchecked`.

    It takes `candidate`, `source`, `question`, `units` (a teacher's ideas), `meaning` and `entailment`.
    """
    return dict(json.loads(_native.check(as_json(request, fields))))


def as_json(request: Any, fields: dict[str, Any]) -> str:
    # A row of a data frame has keys too.
    if request is not None and not hasattr(request, "keys"):
        raise ValueError(f"a request must be a dict with a `candidate`, not {type(request).__name__}")
    return dumps(fields if request is None else {**request, **fields})
