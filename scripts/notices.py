"""Prints the licences of the crates that the site, the packages and the command are built from."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

SHIPPED = [
    "cli",
    "python",
    "web",
    "learn-view",
    "batch-view",
    "language-worker",
    "documents-worker",
    "wasm",
    "model-worker",
]
TARGETS = ["host-tuple", "wasm32-unknown-unknown"]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def main() -> None:
    chosen = [f"--package=sumlens-{name}" for name in SHIPPED] + [f"--target={it}" for it in TARGETS]
    tree = cargo("tree", "--edges=normal", "--prefix=none", *chosen)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users: defaultdict[str, list[str]] = defaultdict(list)
    print("Sumlens is built from these crates. CREDITS.md names its word lists, its data and its model.\n")
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            name = f"{crate['name']} {crate['version']}"
            print(name, f"({crate['license']})", crate["repository"] or "")
            for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if path.is_file() and LICENCE_FILE.match(path.name):
                    users[path.read_text(encoding="utf-8", errors="replace").strip()].append(name)
    for text, names in users.items():
        print(f"\n{'-' * 80}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
