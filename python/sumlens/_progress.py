"""One line on standard error, for work that takes a while."""

import sys
import time

QUIET_SECONDS = 2.0
SECONDS_BETWEEN_LINES = 0.5


class Progress:
    """Is called with the number of rows done. `wanted=None` shows it on a terminal or in a notebook."""

    def __init__(self, total: int, wanted: bool | None) -> None:
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self.total, self.is_wanted, self.is_shown = total, is_watched if wanted is None else wanted, False
        self.start = time.monotonic()
        self.due = self.start + (0 if wanted else QUIET_SECONDS)

    def __call__(self, done: int) -> None:
        now = time.monotonic()
        if self.is_wanted and (now >= self.due or (self.is_shown and done == self.total)):
            self.due, self.is_shown = now + SECONDS_BETWEEN_LINES, True
            line = f"\rScored {done:,} of {self.total:,} in {now - self.start:.0f} s"
            print(line, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self.is_shown:
            print(file=sys.stderr)
