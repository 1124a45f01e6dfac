"""Many candidates, and their rows of scores."""

import html
import json
import warnings
from collections.abc import Iterable, Mapping
from contextlib import closing
from itertools import islice
from statistics import fmean
from typing import Any

from . import _native
from ._answers import Answer, evaluate
from ._columns import Column, Columns
from ._json import dumps, is_missing
from ._progress import Progress

ROUGE_OPTIONS = ("profile", "stem", "remove_stopwords", "combine", "word_limit", "byte_limit", "alpha")
# Fields of a request that are about one candidate, or that a row has no room for.
NOT_SETTINGS = (
    "id",
    "candidate",
    "source",
    "recognised",
    "marks",
    "replacements",
    "analysis",
    "judgements",
    "evidence",
    "yardsticks",
)


class ScoreWarning(UserWarning):
    """Some rows lack a score, so a mean would leave them out."""


class Scores(list[dict[str, float | None]]):
    """A dict for each candidate, which `pandas.DataFrame` and `polars.DataFrame` accept.

    Every row has the same keys, such as "rouge1.f". A score that a row lacks is None, and one that all rows
    lack is left out. In a notebook it shows the means, and the first row's highlighted texts.
    """

    undefined: list[dict[str, Any]]
    """Why scores are missing: each has the `name` of a metric or score, the `reason` and the `rows`."""
    warnings: list[dict[str, Any]]
    """About how texts were read: each has a `code`, the `rows`, and the `message` for the first."""
    signatures: list[str]
    """The settings, to quote in a paper. Rows with different numbers of references have different ones."""
    _columns: Columns
    _settings: dict[str, Any]

    def means(self) -> dict[str, float]:
        """Each score's plain mean, over the rows that have it."""
        keys = self[0] if self else {}
        return {key: fmean(it for row in self if (it := row[key]) is not None) for key in keys}

    def explain(self, row: int) -> Answer:
        """The whole answer, with report and link, for the texts now at that position of the columns."""
        candidate, references, source = next(islice(self._columns, range(len(self._columns))[row], None))
        is_one = isinstance(references, str | bytes) or is_missing(references)
        references = [it for it in ([references] if is_one else references) if not is_missing(it)]
        return evaluate(self._settings, candidate=candidate, references=references, source=source)

    def _repr_html_(self) -> str:
        if not self:
            return "<p>No rows.</p>"
        means = "".join(f"<tr><th>{key}</th><td>{mean:.4f}</td></tr>" for key, mean in self.means().items())
        notes = [lack(it, len(self)) for it in self.undefined]
        notes += [
            f"Row {it['rows'][0]}: {it['message']} {which(it['rows'], len(self))}" for it in self.warnings
        ]
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            + f"<table><tr><th>Score</th><th>Mean of {len(self):,}</th></tr>{means}</table>"
            + "".join(f"<p>{html.escape(note)}</p>" for note in notes)
            + "<p>This is row 0, and <code>.explain(row)</code> shows any other:</p></div>"
            + self.explain(0)._repr_html_()
        )


def score(
    candidates: Column,
    references: Column | None = None,
    sources: Column | None = None,
    metrics: Iterable[str] | None = None,
    *,
    progress: bool | None = None,
    **settings: Any,
) -> Scores:
    """Scores each candidate, on every core. Ctrl-C stops it, and other threads run meanwhile.

    Args:
        candidates: A list or a data-frame column of texts.
        references: For each row a text or a list of texts, or a data frame with a column for each reference.
        sources: For each row the text that was summarised. Here and in `references`, one text serves every
            row, and None or NaN means that the row has none.
        metrics: Such as ["rouge1", "rougeL", "js"]. The default is that of a request.
        progress: By default, long work shows it on a terminal or in a notebook.
        settings: A request's `language`, `clean`, `units`, `meaning`, `entailment` and so on, and ROUGE's
            `profile`, `stem`, `remove_stopwords`, `combine`, `word_limit`, `byte_limit` and `alpha`.

    Raises:
        ValueError: For a bad setting, or with the row (from 0) of a value that is no text or is past a limit.
    """
    columns, request = Columns(candidates, references, sources), as_request(metrics, settings)
    with closing(Progress(len(columns), progress)) as tell:
        rows, notes = _native.score(columns, dumps({**request, "candidate": ""}), tell)
    scores = Scores(rows)
    vars(scores).update(json.loads(notes), _columns=columns, _settings=request)
    for it in scores.undefined:
        # A default metric that no row can have, such as js without sources, surprises nobody.
        is_asked = it["name"] in (request["metrics"] or ()) or not scores[0]
        if is_asked or len(it["rows"]) < len(scores):
            warnings.warn(lack(it, len(scores)), ScoreWarning, stacklevel=2)
    return scores


def as_request(metrics: Iterable[str] | None, settings: dict[str, Any]) -> dict[str, Any]:
    for name in NOT_SETTINGS:
        if name in settings:
            raise ValueError(f"`{name}` is no setting of score; see its arguments, or use evaluate")
    rouge = settings.pop("rouge", None) or {}
    if not isinstance(rouge, Mapping):
        raise ValueError("`rouge` must be a dict of options")
    rouge = {**rouge, **{name: settings.pop(name) for name in ROUGE_OPTIONS if name in settings}}
    names = [metrics] if isinstance(metrics, str) else metrics
    return {**settings, "rouge": rouge, "metrics": None if names is None else list(names)}


def lack(undefined: Mapping[str, Any], total: int) -> str:
    return f"{undefined['name']} {undefined['reason']}. {which(undefined['rows'], total)}"


def which(rows: list[int], total: int) -> str:
    if len(rows) == total:
        return "That concerns every row."
    listed = ", ".join(map(str, rows[:5])) + (", …" if len(rows) > 5 else "")
    return f"That concerns {len(rows):,} of {total:,} rows ({listed})."
