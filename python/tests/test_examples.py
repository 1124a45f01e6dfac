import doctest
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import sumlens


def test_the_notebook_runs_and_shows_highlights():
    notebook = nbformat.read(Path(__file__).parents[1] / "example.ipynb", as_version=4)
    outputs = [it for cell in NotebookClient(notebook).execute().cells for it in cell.get("outputs", [])]
    pages = [it.get("data", {}).get("text/html", "") for it in outputs]
    assert sum('<mark class="match">' in it for it in pages) == 3
    assert not [it for it in outputs if it.get("name") == "stderr"]


def test_the_docstrings_examples_hold():
    assert [doctest.testmod(it) for it in (sumlens, sumlens._answers)] == [(0, 2), (0, 1)]
