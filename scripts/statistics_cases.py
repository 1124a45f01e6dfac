"""Writes made-up scores, and what SciPy and statsmodels make of them, for the tests of crates/statistics.

Usage, after pip install scipy statsmodels: python3 scripts/statistics_cases.py
"""

import itertools
import json
import math
import random
import warnings
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy
from pandas import DataFrame
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.regression.linear_model import RegressionResults
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.multitest import multipletests

FIXTURES = Path(__file__).parent.parent / "crates/statistics/tests/fixtures"
FACTORS = ["system", "document", "writer"]
chance = random.Random(7)
Case = dict[str, Any]


def correlations(x: Iterable[float], y: Iterable[float]) -> list[float]:
    return [method(x, y).statistic for method in (stats.pearsonr, stats.spearmanr, stats.kendalltau)]


def paired(name: str, count: int, shift: float, decimals: int, equal: int = 0) -> Case:
    a = [round(chance.betavariate(2, 5), decimals) for _ in range(count)]
    b = a[:equal] + [round(score + chance.gauss(shift, 0.1), decimals) for score in a[equal:]]
    differences = numpy.subtract(a, b)
    moving = differences[differences != 0]
    is_exact = len(moving) <= 50 and len(set(abs(moving))) == len(moving)
    wilcoxon = stats.wilcoxon(moving, correction=False, method="exact" if is_exact else "asymptotic")
    permutation = stats.permutation_test(
        (moving,), numpy.mean, permutation_type="samples", n_resamples=200_000, batch=5000, rng=1
    )
    interval = stats.bootstrap((differences,), numpy.mean, method="percentile", n_resamples=50_000, rng=1)
    t = stats.ttest_rel(a, b)
    return {
        "name": name,
        "a": a,
        "b": b,
        "t": [t.statistic, t.pvalue],
        "wilcoxon": [wilcoxon.statistic, wilcoxon.pvalue, is_exact],
        "permutation": [permutation.pvalue, len(moving) <= 16],
        "interval_ends": numpy.quantile(
            interval.bootstrap_distribution, [0.013, 0.037, 0.963, 0.987]
        ).tolist(),
        "correlations": correlations(a, b),
    }


def design(
    systems: int, documents: int, writers: Callable[[int, int], list[int]], kept: float = 1
) -> DataFrame:
    """A row for each system, document and one of its writers; about `kept` of them remain."""
    effects = [[chance.gauss(0, spread) for _ in range(documents + systems)] for spread in (0.03, 0.1, 0.04)]
    rows = []
    for system, document in itertools.product(range(systems), range(documents)):
        for writer in writers(system, document):
            score = chance.gauss(0.4 + effects[0][system] + effects[1][document] + effects[2][writer], 0.06)
            human = round(chance.gauss(10 * score, 1))
            if chance.random() < kept:
                rows.append([system, document, writer, round(score, 4), human])
    return DataFrame(rows, columns=[*FACTORS, "score", "human"])


def anova(table: DataFrame) -> list[list[float | None]]:
    """Degrees, sum of squares, F and p for each factor, and then for the residual."""

    def fit(factors: list[str]) -> RegressionResults:
        return ols("score ~ " + " + ".join(f"C({factor})" for factor in factors), table).fit()

    full = fit(FACTORS)
    if full.df_model + 1 == len(full.params):
        rows = anova_lm(full, typ=2)[["df", "sum_sq", "F", "PR(>F)"]].to_numpy().tolist()
    else:
        # Type II in anova_lm assumes full rank, so here the models are compared one by one.
        rows = []
        for factor in FACTORS:
            without = fit([other for other in FACTORS if other != factor])
            if without.df_resid == full.df_resid:
                rows.append([0, 0, math.nan, math.nan])
            else:
                f, p, degrees = full.compare_f_test(without)
                rows.append([degrees, without.ssr - full.ssr, f, p])
        rows.append([full.df_resid, full.ssr, math.nan, math.nan])
    return [[None if math.isnan(value) else value for value in row] for row in rows]


def study(name: str, table: DataFrame) -> Case:
    summaries = table.groupby(["system", "document"])[["score", "human"]].mean()
    wide = summaries["score"].unstack("system")
    pairs = list(itertools.combinations(wide.columns, 2))
    p = [stats.ttest_rel(wide[a], wide[b], nan_policy="omit").pvalue for a, b in pairs]
    adjusted = multipletests(p, method="holm")[1]
    varying = [it for _, it in summaries.groupby("document") if it.nunique().min() > 1]
    means = summaries.groupby("system").mean()
    return {
        "name": name,
        "rows": list(table.itertuples(index=False)),
        "anova": anova(table),
        "pairs": [[*pair, *values] for pair, *values in zip(pairs, p, adjusted, strict=True)],
        "pooled": correlations(table.score, table.human),
        "by_summary": numpy.mean([correlations(it.score, it.human) for it in varying], axis=0).tolist(),
        "by_system": correlations(means.score, means.human),
    }


def tails() -> list[Case]:
    """Sizes too large to store as scores."""
    degrees = [(1, 1), (1, 9), (1, 199_999), (3, 40), (24, 239_976), (9_999, 239_976), (99_999, 99_999)]
    chances = [0.999, 0.5, 0.3, 0.05, 1e-3, 1e-10]
    points = [(stats.f.isf(p, *both), both) for both in degrees for p in chances]
    return [{"f": f, "degrees": both, "p": stats.f.sf(f, *both)} for f, both in points]


def write(name: str, cases: list[Case]) -> None:
    lines = [json.dumps(case, allow_nan=False, separators=(",", ":")) + "\n" for case in cases]
    (FIXTURES / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def main() -> None:
    warnings.filterwarnings("ignore", "The design matrix is rank-deficient")  # Some are, on purpose.
    samples = [
        paired("three pairs", 3, 0.1, 6),
        paired("the most for an exact permutation test", 16, 0.04, 6),
        paired("one more", 17, -0.04, 6),
        paired("zeros without ties", 20, 0.05, 6, equal=6),
        paired("zeros and ties", 14, 0.08, 1),
        paired("the most for an exact Wilcoxon test", 50, 0.03, 6),
        paired("one more than that", 51, -0.02, 6),
        paired("many ties", 150, 0.01, 1),
        paired("a clear difference", 100, 0.1, 3),
    ]
    write("paired", samples)
    designs = {
        "balanced": design(4, 8, lambda _, __: [0, 1, 2]),
        "unbalanced": design(5, 12, lambda _, __: [0, 1, 2], kept=0.6),
        "two of five writers for a document": design(4, 10, lambda _, at: [at % 5, (at + 1) % 5], kept=0.9),
        "more systems than documents": design(9, 5, lambda _, __: [0, 1], kept=0.9),
        "one writer for a document": design(5, 12, lambda _, at: [at % 3], kept=0.9),
        "one writer for a system": design(4, 10, lambda system, _: [system], kept=0.9),
        "two separate teams of writers": design(4, 10, lambda _, at: [at % 2, at % 2 + 2], kept=0.8),
    }
    write("studies", [study(name, table) for name, table in designs.items()])
    write("tails", tails())
    print("Written with SciPy", version("scipy"), "and statsmodels", version("statsmodels"))


if __name__ == "__main__":
    main()
