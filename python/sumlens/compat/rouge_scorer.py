"""In place of `from rouge_score import rouge_scorer`."""

from collections.abc import Iterable
from typing import NamedTuple

from ._shared import rows, settings


class Score(NamedTuple):
    """As `rouge_score.scoring.Score`, so that package's BootstrapAggregator takes it."""

    precision: float
    recall: float
    fmeasure: float


class RougeScorer:
    """Gives the numbers of rouge-score 0.1.2. For many pairs, `sumlens.score` is several times as fast.

    A `tokenizer` or `split_summaries` raises ValueError: those numbers cannot be matched.
    """

    def __init__(
        self,
        rouge_types: Iterable[str],
        use_stemmer: bool = False,
        split_summaries: bool = False,
        tokenizer: object = None,
    ) -> None:
        self.rouge_types = list(rouge_types)
        if split_summaries:
            raise ValueError("`split_summaries` needs NLTK's model; put each sentence on a line of its own")
        self._settings = settings(self.rouge_types, use_stemmer, tokenizer)

    def score(self, target: str, prediction: str) -> dict[str, Score]:
        """Scores a candidate (`prediction`) against one reference (`target`)."""
        return self.score_multi([target], prediction)

    def score_multi(self, targets: Iterable[str], prediction: str) -> dict[str, Score]:
        """For each type of ROUGE, the score against the reference that gives the best F."""
        if isinstance(targets, str | bytes):
            raise ValueError("`targets` must be a list of texts; for one, use score")
        [row] = rows([(prediction, targets, None)], self._settings)
        return {
            it: Score(row[f"{it}.precision"], row[f"{it}.recall"], row[f"{it}.f"]) for it in self.rouge_types
        }
