"""A report as spreadsheets, as plain text, and as a web page that needs no server."""

from __future__ import annotations

import json
import posixpath
import re
from html import escape
from textwrap import fill
from typing import TYPE_CHECKING
from urllib.parse import quote

from mathgames.phrases import counted, listed
from mathgames_widgets.page.page import CORE, sources
from mathgames_widgets.parts.chart import plotly_file
from mathgames_widgets.report.marking import sentence_case
from mathgames_widgets.spreadsheet import to_csv

if TYPE_CHECKING:
    from collections.abc import Iterator

    from mathgames_widgets.page.part import View
    from mathgames_widgets.report.summary import Report

_OUTCOMES = {
    "first": "Right first time",
    "helped": "Right later",
    "missed": "Not solved",
    "unmarked": "Not marked",
}
_MARKS = {"first": "right", "missed": "wrong", "unmarked": "answered", "blank": "blank"}


def pupils_csv(report: Report, *, semicolons: bool = False) -> str:
    """A row for each child. What her group did together counts for each of its members."""
    ticket, groups = report.outline.ticket, report.groups
    marked = [
        each for group in groups for each in group.marked.results if each.outcome != "unmarked"
    ]
    skills = sorted({each.skill for each in marked})
    heading = ["Hand-in", "Pupil", "Finished", "Exercises done", "Exercises set"]
    heading += ["Questions", "Right first time"]
    heading += [
        f"{skill}: {count}" for skill in skills for count in ("questions", "right first time")
    ]
    heading += ["Exit ticket: right", *(_ticket_heading(report, id_) for id_ in ticket)]
    rows: list[list[object]] = [[*heading, "Mistakes"]]
    for name, work, _ in groups:
        for child in work.children or [name]:
            own = [each for each in work.results if each.outcome != "unmarked"]
            if work.children[1:]:
                own = [each for each in own if each.who in ("", child)]
            row: list[object] = [name, child, "Yes" if work.is_finished else "No"]
            row += [len(work.exercises_done & work.exercises_set), len(work.exercises_set)]
            for skill in (None, *skills):
                outcomes = [each.outcome for each in own if skill in (None, each.skill)]
                row += [len(outcomes), outcomes.count("first")]
            answered = {each.question.id: each for each in work.ticket(child)}
            row.append(
                sum(each.outcome == "first" for each in answered.values()) if answered else ""
            )
            row += [answered[id_].tries[0].said if id_ in answered else "" for id_ in ticket]
            slips = (slip.verdict.mistake for each in own for slip in each.slips)
            rows.append([*row, "; ".join(dict.fromkeys(each.name for each in slips if each))])
    return to_csv(rows, semicolons=semicolons)


def _ticket_heading(report: Report, id_: str) -> str:
    """With its question, if everyone got the same one."""
    outline = report.outline
    prompts = {outline.ticket_in(group.marked.work)[id_].prompt for group in report.groups}
    heading = f"Exit ticket {list(outline.ticket).index(id_) + 1}"
    return f"{heading}: {prompts.pop()}" if len(prompts) == 1 else heading


def answers_csv(report: Report, *, semicolons: bool = False) -> str:
    """A row for each question that anyone answered."""
    heading = ["Hand-in", "Pupil", "Where", "Skill", "Question", "Right answer", "Result"]
    rows: list[list[object]] = [[*heading, "First try", "Second try", "Third try", "Mistakes"]]
    for name, work, _ in report.groups:
        for each in work.results:
            question = each.question
            said = [tried.said or "(asked for help)" for tried in each.tries]
            slips = [slip.verdict.mistake.name for slip in each.slips if slip.verdict.mistake]
            row = [name, each.who, each.place, sentence_case(question.skill), question.prompt]
            row += [question.written(question.answer), _OUTCOMES[each.outcome]]
            rows.append([*row, *said, *[""] * (3 - len(said)), "; ".join(slips)])
    return to_csv(rows, semicolons=semicolons)


def as_text(title: str, view: View) -> str:
    """For a terminal. Pupils' words cannot send it control codes."""
    lines = (re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in _lines(title, view))
    indented = ((line, " " * (len(line) - len(line.lstrip()) + 2)) for line in lines)
    return "\n".join(fill(line, 100, subsequent_indent=indent) for line, indent in indented)


def _lines(title: str, view: View) -> Iterator[str]:
    groups = view["groups"]
    finished = sum(group["isFinished"] for group in groups)
    yield f"{title}: {counted(len(groups), 'hand-in')}, {finished} finished"
    if view["lost"]:
        yield f"Left out: {counted(view['lost'], 'answer')} that cannot be marked."
    yield from ("", "WHO HAS FINISHED")
    for group in groups:
        done, out_of = group["exercises"]
        yield (
            f"  {group['name']}: {'finished' if group['isFinished'] else 'not finished'}. "
            f"{group['game']}; {done} of {out_of} exercises; {_share(group['tally'])}."
        )
        for child in group["tickets"]:
            marks = ", ".join(_MARKS[mark] for mark in child["marks"])
            yield f"    Exit ticket of {child['name']}: {marks}"
    yield from ("", "RESULTS BY SKILL")
    for skill in view["skills"]:
        weak = f" Under half right: {listed(skill['weak'])}." if skill["weak"] else ""
        yield f"  {skill['name']}: {_share(skill['tally'])}.{weak}"
    yield from ("", "COMMONEST MISTAKES")
    for mistake in view["mistakes"]:
        example, times = mistake["example"], counted(mistake["times"], "time")
        yield f"  {mistake['name']}: {len(mistake['groups'])} of {len(groups)}, {times} in all"
        yield f"    {example['place']}: {example['prompt']}"
        yield f"    {example['who']} said {example['said']}. The answer is {example['answer']}."
        practice = f" Practise with {mistake['practice']}." if mistake["practice"] else ""
        yield f"    Next step: put it on the board and say “{mistake['ask']}”{practice}"
    yield from ("", "WHAT THEY THINK")
    for asked in view["opinions"]:
        yield f"  {asked['prompt']}"
        yield from (f"    {choice}: {count}" for choice, count in asked["votes"])
        yield from (f"    {who}: {words}" for who, words in asked["words"])


def _share(tally: View) -> str:
    return f"{tally['first']} of {tally['asked']} right first time ({tally['percent']}%)"


_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{styles}
body {{ max-width: 1180px; margin: auto; padding: 8px; background: #fffaf0; }}
</style>
<main class="mg"><h1>{title}</h1><div id="report"></div></main>
<script>{plotly}</script>
<script type="importmap">{modules}</script>
<script type="module">import {{ show }} from "report/alone.js"; show({view});</script>
</html>
"""


def as_html(title: str, view: View) -> str:
    """The teachers' page's report, with its scripts and plotly.js inside."""
    files = sources(CORE) | sources("report")

    def module(path: str) -> str:
        def from_top(found: re.Match[str]) -> str:
            return f'from "{posixpath.normpath(posixpath.join(path, "..", found[1]))}"'

        return "data:text/javascript," + quote(re.sub(r'from "(\.[^"]+)"', from_top, files[path]))

    return _PAGE.format(
        title=escape(f"Class report: {title}"),
        styles="\n".join(text for path, text in files.items() if path.endswith(".css")),
        plotly=plotly_file().read_text("utf-8").replace("</script", r"<\/script"),
        modules=json.dumps({"imports": {p: module(p) for p in files if p.endswith(".js")}}),
        view=json.dumps(view).replace("<", r"\u003c"),
    )
