import json
import pickle
import subprocess
import sys

import pytest

import sumlens

CAT = {"candidate": "the cat", "references": ["the cat sat down"]}
DRAFT = {
    "source": "Bees carry pollen between flowers. They make honey.",
    "candidate": "Bees move polen about, and it helps the plants to grow seeds each year.",
}


def command(*arguments, stdin="", cwd=None):
    words = [sys.executable, "-m", "sumlens", *arguments]
    return subprocess.run(words, input=stdin, capture_output=True, encoding="utf-8", cwd=cwd)


def test_an_answer_is_the_json_that_the_command_prints():
    request = {**CAT, "id": [7], "source": "A 😀 cat sat.", "evidence": True}
    answer = sumlens.evaluate(request)
    assert answer["scores"]["rouge1.recall"] == 0.5
    assert answer == json.loads(command("score", stdin=json.dumps(request)).stdout)
    assert pickle.loads(pickle.dumps(answer)).report() == answer.report()


def test_feedback_is_the_json_that_the_command_prints():
    feedback = sumlens.check(**DRAFT)
    assert "spelling" in [it["kind"] for it in feedback["steps"]]
    assert feedback == json.loads(command("check", stdin=json.dumps(DRAFT)).stdout)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({**CAT, "refs": []}, "`refs`"),
        ({**CAT, "metrics": ["rougeX"]}, "rougeX"),
        ({"candidate": float("nan")}, "^candidate"),
        ({"candidate": object()}, "not JSON"),
        ({"candidate": "a " * 20_001}, "20,000 words"),
        ("the cat", "must be a dict"),
    ],
)
def test_a_bad_request_names_its_fault(request_, cause):
    with pytest.raises(ValueError, match=cause):
        sumlens.evaluate(request_)


def test_a_lone_surrogate_keeps_its_place():
    answer = sumlens.evaluate(candidate="\ud83d cat", references=["cat"], metrics=["rouge1"])
    assert answer["scores"]["rouge1.f"] == 1
    assert '\ufffd <mark class="match">cat</mark>' in answer.report()


def test_a_report_is_the_commands_and_keeps_text_as_text(tmp_path):
    request = {"candidate": "the cat <script>$1 or $2", "references": ["the cat sat down"]}
    (tmp_path / "Candidate 1").write_text(request["candidate"])
    (tmp_path / "r").write_text(request["references"][0])
    assert (
        command("score", "-c", "Candidate 1", "-r", "r", "--report", "a.html", cwd=tmp_path).returncode == 0
    )
    answer = sumlens.evaluate(request)
    answer.save_report(tmp_path / "b.html")
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()
    assert '<mark class="missed">sat</mark>' in answer._repr_html_()
    assert "<script" not in answer._repr_html_()


def test_another_metric_can_be_highlighted_if_it_has_a_score():
    answer = sumlens.evaluate(CAT)
    assert '<mark class="match">the cat</mark>' in answer.report("rouge2")
    with pytest.raises(ValueError, match="needs a source"):
        answer.report("js")


def test_a_link_goes_to_the_given_host_or_says_that_the_texts_are_too_long():
    assert (
        sumlens.evaluate(CAT)
        .link("https://example.org/s/#/learn")
        .startswith("https://example.org/s/#/?share=1.")
    )
    with pytest.raises(ValueError, match="too long for a link"):
        sumlens.evaluate(CAT, source=" ".join(str(it**5) for it in range(9000))).link()


def test_the_command_keeps_its_exit_status():
    assert command("--version").stdout == f"sumlens {sumlens.__version__}\n"
    assert [command("score", stdin="{}").returncode, command("score", "nowhere").returncode] == [1, 2]


@pytest.mark.model
def test_a_model_that_was_missing_is_found_once_it_is_there(tmp_path):
    script = f"""
import os, sumlens
folder, os.environ["SUMLENS_MODEL"] = os.environ["SUMLENS_MODEL"], {str(tmp_path)!r}
texts = dict(candidates=["The ferry was late."], sources="The ferry left on time.")
ask = lambda: sumlens.score(**texts, metrics="support", entailment="small")
try:
    ask()
except ValueError as error:
    print(error)
os.environ["SUMLENS_MODEL"] = folder
sumlens.get_model("meaning")
print(ask()[0]["support.contradicted"])
"""
    fault, score = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").splitlines()
    assert fault.endswith("sumlens model get small")
    assert score == "1.0"
