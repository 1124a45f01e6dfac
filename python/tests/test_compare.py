import math
import os
import subprocess
import sys

import pandas
import pytest

import sumlens

# The differences are 1, 2 and 3, so t² is 12. On two degrees of freedom, p = 1 − t / √(t² + 2).
OLD, NEW, P = [1, 2, 3], [2, 4, 6], 1 - math.sqrt(12 / 14)


def test_lists_frames_and_rows_give_the_paired_tests():
    rows = [[{"js.bits": it} for it in system] for system in (OLD, NEW)]
    for answer in [
        sumlens.compare(OLD, NEW),
        sumlens.compare(pandas.DataFrame({"old": [*OLD, None], "new": [*NEW, 1]})),
        sumlens.compare(*rows, score="js.bits"),
    ]:
        assert answer["scores"]["t.p"] == pytest.approx(P)


def test_the_gate_knows_which_way_a_score_goes():
    systems = {"old": [0.5] * 9, "new": [0.2, 0.3, 0.4] * 3}
    gates = [sumlens.compare(systems, score=it, baseline="old")["gate"] for it in ("rouge1.f", "js.bits")]
    assert [gate["passed"] for [gate] in gates] == [False, True]


@pytest.mark.parametrize(
    ("other", "options", "cause"),
    [
        ([1, 2], {}, "a has 3, b has 2"),
        ([1, "x", 2], {}, "b, row 1: 'x' is not a number"),
        ([{"a.f": 1}] * 3, {}, "`score` must be one of a.f"),
        (NEW, {"baseline": "c"}, "no system “c”"),
        (NEW, {"floor": math.nan}, "take numbers"),
    ],
)
def test_bad_input_names_its_cause(other, options, cause):
    with pytest.raises(ValueError, match=cause):
        sumlens.compare(OLD, other, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_command_prints_a_table_on_a_terminal():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "sumlens", "compare", "-", "--columns", "old", "new"]
    subprocess.run(command, input=b"old,new\n1,2\n2,4\n3,6\n", stdout=terminal, check=True)
    lines = [it.split() for it in os.read(screen, 4000).decode().splitlines()]
    assert ["old", "minus", "new", "3", "-2.0000", f"{P:.4f}"] in lines
