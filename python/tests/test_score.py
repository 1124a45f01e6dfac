import _thread
import threading
import time

import pandas
import polars
import pyarrow
import pytest

import sumlens

CANDIDATES = ["the cat", "a dog ran", "café"]
REFERENCES = [["the cat sat down"], ["a cat", "a dog ran off"], ["café au lait"]]
RECALLS = [2 / 4, 3 / 4, 1 / 3]


def recalls(*columns, **settings):
    return [row["rouge1.recall"] for row in sumlens.score(*columns, metrics=["rouge1"], **settings)]


@pytest.mark.parametrize("kind", [list, iter, pandas.Series, polars.Series, pyarrow.array])
def test_any_kind_of_column_gives_the_same_rows(kind):
    assert recalls(kind(CANDIDATES), kind(REFERENCES)) == RECALLS


def test_a_parquet_file_goes_through_pandas_whatever_its_index(tmp_path):
    pandas.DataFrame({"text": CANDIDATES, "gold": REFERENCES}).to_parquet(tmp_path / "a.parquet")
    frame = pandas.read_parquet(tmp_path / "a.parquet").iloc[::-1]
    scores = sumlens.score(frame["text"], references=frame["gold"])
    assert pandas.DataFrame(scores)["rouge1.recall"].tolist() == RECALLS[::-1]
    assert polars.DataFrame(scores)["rouge1.recall"].to_list() == RECALLS[::-1]
    assert scores.explain(-1)["scores"] == {key: it for key, it in scores[-1].items() if it is not None}


@pytest.mark.parametrize("kind", [pandas.DataFrame, polars.DataFrame, pyarrow.table])
def test_references_may_be_columns_with_gaps(kind):
    frame = kind({"a": [it[0] for it in REFERENCES], "b": [None, "a dog ran off", None]})
    assert recalls(CANDIDATES, frame) == RECALLS


def test_settings_reach_the_engine_and_one_text_serves_every_row():
    assert recalls(["cats", "dogs"], "cat sat") == [0, 0]
    assert recalls(["cats", "dogs"], "cat sat", stem=True) == [0.5, 0]
    assert recalls(["cats", "dogs"], "cat sat", rouge={"stem": True}) == [0.5, 0]


def test_many_rows_keep_their_order():
    sizes = [1 + it % 7 for it in range(3000)]
    assert recalls(["a"] * len(sizes), ["a " * it for it in sizes]) == [1 / it for it in sizes]
    assert sumlens.score([], references=[]) == []


def test_a_row_without_a_score_has_none_and_is_told_of():
    with pytest.warns(sumlens.ScoreWarning, match=r"3 of 4 rows \(1, 2, 3\)"):
        scores = sumlens.score(["a"] * 4, ["a b", None, float("nan"), pandas.NA], metrics=["rouge1"])
    assert [row["rouge1.recall"] for row in scores] == [0.5, None, None, None]
    assert scores.means()["rouge1.recall"] == 0.5


def test_warnings_are_gathered_by_kind():
    scores = sumlens.score(["a", "naïve", "déjà"], "a", metrics=["rouge1"], profile="rouge-score")
    [warning] = scores.warnings
    assert (warning["code"], warning["rows"]) == ("dropped_characters", [1, 2])
    assert "naïve" in warning["message"]


def test_a_lone_surrogate_parts_words():
    assert recalls(["a\udc80b", "\ud800 a"], "a b") == [1, 0.5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"candidates": ["a", None]}, "row 1: the candidate is None"),
        ({"candidates": pandas.Series(["a", "b", None])}, "row 2: the candidate is (nan|None)"),
        ({"candidates": ["a"] * 900 + [3], "metrics": ["rouge1"]}, "row 900: the candidate is of type int"),
        ({"candidates": ["a", "a " * 20_001, "b " * 20_002]}, "row 1: The candidate has 20,001 words"),
        ({"references": [["a", 3]]}, "row 0: a reference is of type int"),
        ({"references": [{"text": "a"}]}, "row 0: a reference is of type dict"),
        ({"references": ["a", "b"]}, "1 rows, but `references` has 2"),
        ({"candidates": "a cat"}, "list or a column"),
        ({"candidates": pandas.DataFrame({"a": ["b"]})}, "one column"),
        ({"stemm": True}, "`stemm`"),
        ({"source": "a"}, "`source` is no setting"),
        ({"alpha": 2}, "^rouge.alpha"),
        ({"metrics": []}, "empty"),
    ],
)
def test_bad_input_names_its_row_and_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        sumlens.score(**{"candidates": ["a"], "references": "a", **arguments})


def test_another_thread_runs_meanwhile_and_can_interrupt_it(capsys):
    def interrupt():
        while "Scored" not in capsys.readouterr().err:
            time.sleep(0.01)
        _thread.interrupt_main()

    threading.Thread(target=interrupt, daemon=True).start()
    # Hours of work.
    texts = ["a b c d " * 500] * 1_000_000
    with pytest.raises(KeyboardInterrupt):
        sumlens.score(texts, texts, metrics=["rougeW"], progress=True)
