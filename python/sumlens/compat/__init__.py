"""Stand-ins for other packages' ROUGE, with the same numbers."""

from . import rouge, rouge_scorer

__all__ = ["rouge", "rouge_scorer"]
