"""What holds for every lesson."""

import json
import subprocess
import sys

import pytest

from mathgames.questions import mark
from mathgames.work import Work
from mathgames_widgets.front import listings
from mathgames_widgets.parts.exercise import Exercise
from support.pupil import LESSONS, Pupil, as_typed

NAMES = [listing.file.removesuffix(".ipynb") for listing in listings(LESSONS)]


@pytest.mark.parametrize("name", NAMES)
def test_every_exercise_takes_its_own_answer_and_none_of_its_mistakes(name):
    page = Pupil(name).page
    cards = [part for part in page.parts.values() if isinstance(part, Exercise)]
    asked = [
        card.question(Work(name, seed), card.variant()) for card in cards for seed in range(25)
    ]
    assert asked
    for question in filter(None, asked):
        assert question.skill, question.prompt
        assert mark(question, as_typed(question.answer)).is_right
        for mistake in question.mistakes if question.form != "table" else ():
            assert mark(question, as_typed(mistake.answer)).mistake


@pytest.mark.parametrize("name", NAMES)
def test_a_page_loads_without_the_heavy_libraries(name):
    code = (
        "import pathlib, sys; from mathgames_widgets.headless import run_lesson;"
        "run_lesson(pathlib.Path(sys.argv[1]))._page.state();"
        "print(sorted({'numpy', 'pandas', 'plotly', 'reportlab'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", code, LESSONS / f"{name}.ipynb"]
    assert subprocess.check_output(command, text=True).strip() == "[]"


@pytest.mark.parametrize("notebook", sorted(LESSONS.glob("*.ipynb")), ids=lambda path: path.name)
def test_notebooks_are_kept_without_outputs(notebook):
    assert not any(cell.get("outputs") for cell in json.loads(notebook.read_text("utf-8"))["cells"])
