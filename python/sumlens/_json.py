"""Writes requests as the engine reads them."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def is_missing(value: object) -> bool:
    """None, NaN or pandas' NA."""
    return (
        value is None or (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType"
    )


def dumps(request: object) -> str:
    """A lone surrogate becomes U+FFFD, which has its length in UTF-16, so the evidence's places hold."""
    try:
        return LONE_SURROGATE.sub("\ufffd", json.dumps(plain(request), ensure_ascii=False, allow_nan=False))
    except TypeError as error:
        raise ValueError(f"the request is not JSON: {error}") from None


def plain(value: Any) -> Any:
    """With lists in place of arrays and series, and null in place of what is missing."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, bytes):
        return value.decode()
    for method in ("tolist", "to_list"):
        if hasattr(value, method):
            return plain(getattr(value, method)())
    return None if is_missing(value) else value
