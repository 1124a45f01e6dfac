"""How many of pdftotext's words a reader finds in a folder of PDFs, by the program that made them.

Usage: python3 bench/pdf.py FOLDER "target/release/sumlens text" ["OTHER READER" ...]
Each reader is a command that prints the text of the file named after it. Needs poppler-utils.
"""

import re
import shlex
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path


def output(command: list[str]) -> str:
    try:
        return subprocess.run(command, capture_output=True, timeout=60, check=False).stdout.decode(
            errors="replace"
        )
    except subprocess.TimeoutExpired:
        return ""


def words(text: str) -> Counter[str]:
    """Runs of letters, so that page numbers do not count."""
    return Counter(re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).lower()))


def producer(path: Path) -> str:
    found = re.search(r"^Producer: *([^\d\n(]+)", output(["pdfinfo", str(path)]), re.MULTILINE)
    return found[1].strip(" -") if found else "unknown"


def main() -> None:
    folder, *readers = sys.argv[1:]
    shares: dict[str, list[list[float]]] = defaultdict(list)
    for path in sorted(Path(folder).glob("*.pdf")):
        expected = words(output(["pdftotext", str(path), "-"]))
        found = [words(output([*shlex.split(reader), str(path)])) for reader in readers]
        row = [(expected & it).total() / max(1, expected.total()) for it in found]
        shares[producer(path)].append(row)
        shares["~All files"].append(row)
    for name, rows in sorted(shares.items()):
        means = (f"{100 * sum(column) / len(rows):6.1f}" for column in zip(*rows, strict=True))
        print(f"{name.lstrip('~'):28}{len(rows):4}", *means)


if __name__ == "__main__":
    main()
