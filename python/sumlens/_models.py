"""Fetches the optional models."""

import subprocess
import sys
from typing import Literal


def get_model(name: Literal["meaning", "small", "large"]) -> None:
    """Downloads a model from Hugging Face, as `sumlens model get` does, unless it is there already.

    "meaning" (24 MB) serves `meaning=True`. "small" (316 MB) and "large" (402 MB) serve `entailment`.
    The folder is SUMLENS_MODEL, or else the user's cache. A download that is cut off goes on the next time.
    """
    if name not in ("meaning", "small", "large"):
        raise ValueError(f"there is no model {name!r}; choose 'meaning', 'small' or 'large'")
    # A process of its own can be interrupted at any moment. On a terminal it shows its progress.
    messages = None if sys.stderr and sys.stderr.isatty() else subprocess.PIPE
    command = [sys.executable, "-m", "sumlens", "model", "get", name]
    run = subprocess.run(command, stderr=messages, encoding="utf-8", errors="replace", check=False)
    if run.returncode:
        raise OSError((run.stderr or f"the model {name} could not be fetched").strip())
