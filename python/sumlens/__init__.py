"""Scores summaries, and shows the words behind each score.

>>> import sumlens
>>> sumlens.score(["the cat"], references=["the cat sat down"], metrics=["rouge1"])[0]["rouge1.recall"]
0.5
"""

from . import _native
from ._answers import Answer, check, evaluate
from ._comparison import compare
from ._models import get_model
from ._scores import Scores, ScoreWarning, score

__all__ = ["Answer", "ScoreWarning", "Scores", "check", "compare", "evaluate", "get_model", "score"]
__version__ = _native.VERSION
