"""Scores generated pairs with `sumlens` and with the reference programs, and reports every difference.

Run it through `./x parity`. With --sample it also rewrites the cases that `cargo test` replays.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

from reference_programs import Json, Pair, Scores, bleu, perl_rouge, rouge_score

ROOT = Path(__file__).resolve().parent.parent
SAMPLE = ROOT / "crates/engine/tests/cases/parity.jsonl"
SAMPLE_PER_SETTING = 12

COMMON = "the a of and to in was is it not for sun first news said mon index"
STEMS = (
    "flood agree document hope use die spy study geolog ration general form relat condition sens "
    "lov hop fil byy 199"
)
SUFFIXES = (
    "s es ed ing ies ied ly y ment ement ent ion ation ational ally fully ness ize izer ability "
    "ous ive ism al e ll"
)
AWKWARD = (
    "café naïve Straße İstanbul \u212aelvin Привет 你好 😀 don't U.S. $3.50 a_b state-of-the-art "
    "-dash <unk> &amp; skies dying innings children went mice better comics testes"
)
SEPARATORS = [" "] * 24 + [
    ", ",
    ". ",
    ".\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\n ",
    " \n",
    "  ",
    "\t",
    " - ",
    "\u00a0",
    "",
]

# Each is a request's `rouge` object, less its profile.
GOOGLE_SETTINGS: list[Json] = [{}, {"stem": True}]
PERL_SETTINGS: list[Json] = [
    {},
    {"stem": True},
    {"stem": True, "remove_stopwords": True},
    {"combine": "best_recall"},
    {"combine": "best_recall", "stem": True, "alpha": 0.8},
    {"alpha": 0.2},
    {"word_limit": 9, "stem": True},
    {"word_limit": 30, "combine": "best_recall"},
    {"byte_limit": 40},
    {"byte_limit": 75, "stem": True, "remove_stopwords": True},
]


def generate_pair(rng: random.Random, irregular: list[str]) -> Pair:
    """Draws all texts from one small vocabulary, so that they overlap, repeat and tie."""
    vocabulary = rng.sample(COMMON.split(), rng.randint(1, 6)) + rng.sample(
        AWKWARD.split(), rng.randint(0, 3)
    )
    for stem in rng.sample(STEMS.split(), rng.randint(1, 4)):
        vocabulary += [stem + "".join(rng.choices(SUFFIXES.split(), k=rng.randint(0, 2))) for _ in range(3)]
    vocabulary += rng.choice(irregular).split()
    # Some lines outgrow the 64 tokens that one block of the subsequence table holds.
    longest, separators = rng.choice(
        [(3, SEPARATORS), (12, SEPARATORS), (40, SEPARATORS), (40, SEPARATORS), (150, [" "] * 90 + ["\n"])]
    )

    def text(least: int) -> str:
        words = rng.choices(vocabulary, k=rng.randint(least, longest))
        return "".join(
            rng.choice([word] * 6 + [word.title(), word.upper()]) + rng.choice(separators) for word in words
        )

    # ROUGE-1.5.5 dies on a reference without tokens, so each opens with one that every setting keeps.
    return Pair(text(0), ["river " + text(0) for _ in range(rng.choice([1, 1, 2, 4]))])


def sumlens(command: str, requests: list[Json]) -> list[Scores]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run([command, "score"], input=lines, capture_output=True, encoding="utf-8", check=True)
    return [json.loads(line)["scores"] for line in done.stdout.splitlines()]


def compare(
    command: str, pairs: list[Pair], rouge: Json, expected: list[Scores], tolerance: float
) -> tuple[list[Json], int]:
    """Returns the cases, and how many of them differ."""
    cases: list[Json] = []
    for pair, scores in zip(pairs, expected, strict=True):
        metrics = sorted({key.rsplit(".", 1)[0] for key in scores})
        request = {
            "metrics": metrics,
            "candidate": pair.candidate,
            "references": pair.references,
            "rouge": rouge,
        }
        cases.append({"request": request, "expect": scores, "tolerance": tolerance})
    differing = 0
    for case, ours in zip(cases, sumlens(command, [case["request"] for case in cases]), strict=True):
        wrong = {
            key: (ours.get(key), value)
            for key, value in case["expect"].items()
            if abs(ours.get(key, -1) - value) > tolerance
        }
        if wrong:
            differing += 1
            print(json.dumps({"request": case["request"], "ours, theirs": wrong}))
    return cases, differing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the sumlens binary")
    parser.add_argument("--pairs", type=int, default=10_000, help="for each program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", action="store_true")
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    irregular = (ROOT / "crates/metrics/data/wordnet-exceptions.txt").read_text(encoding="utf-8").splitlines()

    programs: list[tuple[str, Any, str, list[Json], float]] = [
        ("rouge-score", rouge_score, "rouge-score", GOOGLE_SETTINGS, 0),
        ("ROUGE-1.5.5", perl_rouge, "rouge-1.5.5", PERL_SETTINGS, 0),
        ("sacreBLEU", bleu, "rouge-score", GOOGLE_SETTINGS, 1e-12),
    ]
    sample: list[Json] = []
    all_differing = 0
    for name, program, profile, settings, tolerance in programs:
        compared = differing = 0
        for options in settings:
            pairs = [generate_pair(rng, irregular) for _ in range(arguments.pairs // len(settings))]
            cases, wrong = compare(
                arguments.command, pairs, {"profile": profile, **options}, program(pairs, options), tolerance
            )
            sample += cases[:SAMPLE_PER_SETTING]
            compared, differing = compared + len(cases), differing + wrong
        print(f"{name}: {differing} of {compared} pairs differ", flush=True)
        all_differing += differing
    if arguments.sample:
        SAMPLE.write_text(
            "".join(json.dumps(case, separators=(",", ":")) + "\n" for case in sample), encoding="utf-8"
        )
    return 1 if all_differing else 0


if __name__ == "__main__":
    sys.exit(main())
