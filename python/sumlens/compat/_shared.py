"""What `rouge_score` can be asked, as a request."""

import json
import re
from collections.abc import Iterable
from typing import cast

from .. import _native


def settings(rouge_types: Iterable[str], use_stemmer: bool, tokenizer: object) -> str:
    if tokenizer:
        raise ValueError("a `tokenizer` cannot be matched; for other languages, use sumlens.score")
    names = list(rouge_types)
    for name in names:
        if not isinstance(name, str) or not re.fullmatch("rouge([1-9]|L|Lsum)", name):
            raise ValueError(f"Invalid rouge type: {name}")
    rouge = {"profile": "rouge-score", "stem": bool(use_stemmer)}
    return json.dumps({"candidate": "", "metrics": names, "rouge": rouge})


def rows(texts: Iterable[tuple[object, object, object]], settings: str) -> list[dict[str, float]]:
    """Every score is there, or it is an error."""
    scored, notes = _native.score(texts, settings, lambda done: None)
    for it in json.loads(notes)["undefined"]:
        raise ValueError(f"row {it['rows'][0]}: {it['name']} {it['reason']}")
    return cast("list[dict[str, float]]", scored)
