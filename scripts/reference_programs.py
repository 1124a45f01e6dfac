"""Runs the unmodified reference programs, and returns their scores under Sumlens's keys."""

import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.tokenizers import DefaultTokenizer
from sacrebleu import sentence_bleu

Json = dict[str, Any]
Scores = dict[str, float]

# The package rouge-metric carries the original release.
PERL_RELEASE = Path(sysconfig.get_path("purelib")) / "rouge_metric/RELEASE-1.5.5"
PERL_NAMES = {"L": "Lsum", "W-1.2": "W"}


class Pair(NamedTuple):
    candidate: str
    references: list[str]


def rouge_score(pairs: list[Pair], options: Json) -> list[Scores]:
    scorer = RougeScorer(
        ["rouge1", "rouge2", "rouge3", "rouge9", "rougeL", "rougeLsum"],
        use_stemmer=options.get("stem", False),
    )
    return [
        {
            f"{metric}.{part}": float(value)
            for metric, score in scorer.score_multi(pair.references, pair.candidate).items()
            for part, value in zip(["precision", "recall", "f"], score, strict=True)
        }
        for pair in pairs
    ]


def bleu(pairs: list[Pair], options: Json) -> list[Scores]:
    tokenizer = DefaultTokenizer(use_stemmer=options.get("stem", False))

    def tokens(text: str) -> str:
        return " ".join(tokenizer.tokenize(text))

    results = [
        sentence_bleu(tokens(pair.candidate), list(map(tokens, pair.references)), tokenize="none")
        for pair in pairs
    ]
    return [{"bleu.score": result.score / 100, "bleu.brevity_penalty": result.bp} for result in results]


def build_perl_data(folder: Path) -> None:
    """The stop list and the irregular forms. Later word classes win, as in the prebuilt table."""
    folder.mkdir()
    shutil.copy(PERL_RELEASE / "data/smart_common_words.txt", folder)
    lists = [
        PERL_RELEASE / f"data/WordNet-2.0-Exceptions/{name}.exc" for name in ["adj", "adv", "noun", "verb"]
    ]
    fill = 'BEGIN { tie %db, "DB_File", "WordNet-2.0.exc.db" or die } $db{$F[0]} = $F[1]; END { untie %db }'
    subprocess.run(["perl", "-MDB_File", "-ane", fill, *lists], cwd=folder, check=True)


def perl_flags(options: Json) -> list[str]:
    flags = ["-f", "B" if options.get("combine") == "best_recall" else "A"]
    flags += [flag for flag, option in [("-m", "stem"), ("-s", "remove_stopwords")] if options.get(option)]
    for flag, option in [("-p", "alpha"), ("-l", "word_limit"), ("-b", "byte_limit")]:
        flags += [flag, str(options[option])] if option in options else []
    return flags


def perl_rouge(pairs: list[Pair], options: Json) -> list[Scores]:
    scores: list[Scores] = [{} for _ in pairs]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build_perl_data(folder / "data")
        with (folder / "pairs").open("w") as listing:
            for number, pair in enumerate(pairs):
                files = {
                    f"{number}-{position}": text
                    for position, text in enumerate([pair.candidate, *pair.references])
                }
                for file, text in files.items():
                    (folder / file).write_bytes(text.encode())
                print(*files, file=listing)
        # The program takes one gap a run. Few resamples keep its unused confidence intervals quick.
        for variants in ["-n 3 -w 1.2 -2 4 -U", "-x -2 -1 -U"]:
            flags = [*perl_flags(options), *f"{variants} -e data -d -r 40 -z SPL pairs".split()]
            printed = subprocess.check_output(
                ["perl", PERL_RELEASE / "ROUGE-1.5.5.pl", *flags],
                cwd=folder,
                text=True,
                stderr=subprocess.DEVNULL,
            )
            for variant, position, *values in re.findall(
                r"ROUGE-(\S+) Eval (\d+)\S* R:(\S+) P:(\S+) F:(\S+)", printed
            ):
                for part, value in zip(["recall", "precision", "f"], values, strict=True):
                    scores[int(position) - 1][f"rouge{PERL_NAMES.get(variant, variant)}.{part}"] = float(
                        value
                    )
    if not all(scores):
        raise RuntimeError("ROUGE-1.5.5 left out a pair")
    return scores
