import pickle
import random
import statistics

import pytest
from rouge_score import rouge_scorer as original
from rouge_score.scoring import BootstrapAggregator

from sumlens.compat import rouge, rouge_scorer

TYPES = ["rouge1", "rouge2", "rouge3", "rougeL", "rougeLsum"]
WORDS = ["The", "the", "cats", "cat", "running", "runs", "ran,", "dying", "it's", "3.5", "-"]
WORDS += ["naïve", "İs", "猫", "<b>", "\ud800", "\n", "\r\n", ""]


def texts(count, seed):
    generator = random.Random(seed)
    return [" ".join(generator.choices(WORDS, k=generator.randrange(25))) for _ in range(count)]


@pytest.mark.parametrize("use_stemmer", [False, True])
def test_the_scorer_gives_the_numbers_of_rouge_score(use_stemmer):
    ours, theirs = (it.RougeScorer(TYPES, use_stemmer=use_stemmer) for it in (rouge_scorer, original))
    ours = pickle.loads(pickle.dumps(ours))
    for prediction, *targets in zip(*(texts(200, seed) for seed in range(4)), strict=True):
        assert ours.score(targets[0], prediction) == theirs.score(targets[0], prediction)
        assert ours.score_multi(targets, prediction) == theirs.score_multi(targets, prediction)


def test_its_scores_suit_the_aggregator_of_rouge_score():
    aggregator = BootstrapAggregator()
    aggregator.add_scores(rouge_scorer.RougeScorer(["rouge1"]).score(target="a b", prediction="a"))
    assert aggregator.aggregate()["rouge1"].mid.recall == 0.5


@pytest.mark.parametrize(
    "options", [{"split_summaries": True}, {"tokenizer": str.split}, {"rouge_types": ["rougeW"]}]
)
def test_what_cannot_be_matched_is_an_error(options):
    with pytest.raises(ValueError, match="split_summaries|tokenizer|rougeW"):
        rouge_scorer.RougeScorer(**{"rouge_types": TYPES, **options})


def test_a_missing_reference_is_an_error():
    with pytest.raises(ValueError, match="row 1: rouge1 needs"):
        rouge.compute(["a", "b"], ["a", None])


def test_compute_gives_plain_means_under_the_keys_of_evaluate():
    predictions, references = texts(30, 0), list(zip(texts(30, 1), texts(30, 2), strict=True))
    keys = ["rouge1", "rouge2", "rougeL", "rougeLsum"]
    scores = list(map(original.RougeScorer(keys).score_multi, references, predictions))
    each = {key: [it[key].fmeasure for it in scores] for key in keys}
    assert rouge.compute(predictions=predictions, references=references, use_aggregator=False) == each
    assert rouge.compute(predictions, references) == {key: statistics.fmean(each[key]) for key in keys}
