"""What a class's work adds up to."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, NamedTuple

from mathgames.phrases import counted, listed
from mathgames_widgets.report.marking import Marked, Result, Try, sentence_case
from mathgames_widgets.report.outline import Outline
from mathgames_widgets.report.pooling import pooled

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator, Sequence

    from mathgames.work import Work
    from mathgames_widgets.lesson import Lesson
    from mathgames_widgets.page.part import View

_MOST_QUESTIONS = 5


class Group(NamedTuple):
    """A pupil, or several at one device, under the name that the report shows."""

    name: str
    marked: Marked
    is_anonymous: bool = False

    def who(self, child: str) -> str:
        """Whom to name for an answer."""
        if self.is_anonymous or not child or child == self.name:
            return self.name
        return child if child in self.name.replace(",", " ").split() else f"{child} ({self.name})"

    def quote(self, text: str) -> str:
        """Words from a question or an answer, which may mention a player."""
        if not (self.is_anonymous and self.marked.names):
            return text
        names = "|".join(map(re.escape, sorted(self.marked.names, key=len, reverse=True)))
        return re.sub(rf"(?i)(?<![a-z\d])(?:{names})(?![a-z\d])", "Someone", text)


class Report:
    """Call ``update`` as often as work changes: only what has changed is marked again."""

    def __init__(self, lesson: Lesson) -> None:
        self.outline = Outline(lesson)
        self.groups: list[Group] = []
        self._marked: dict[object, Marked] = {}

    def update(
        self, entries: Iterable[tuple[str, Work] | tuple[str, Work, Collection[str]]]
    ) -> None:
        """Take the whole class: each nickname with its work, and any sections that were not set."""
        known, self._marked, self.groups = self._marked, {}, []
        seen: Counter[str] = Counter()
        for nickname, work, *rest in entries:
            hidden = rest[0] if rest else ()
            stamp = (nickname, *hidden, *_stamp(work))
            self._marked[stamp] = known.get(stamp) or Marked(self.outline, work, hidden)
            seen[nickname] += 1
            name = nickname if seen[nickname] == 1 else f"{nickname} ({seen[nickname]})"
            self.groups.append(Group(name, self._marked[stamp]))

    def view(self, *, hide_names: bool = False, plots: bool = True) -> View:
        """What ``report.js`` draws. ``groups`` are in the order in which they were given."""
        groups = self.groups
        if hide_names:
            groups = [Group(f"Group {n}", each.marked, True) for n, each in enumerate(groups, 1)]
        results = [(group, result) for group in groups for result in group.marked.results]
        marked = [pair for pair in results if pair[1].outcome != "unmarked"]
        games = [game for group in groups for game in group.marked.plots] if plots else []
        return {
            "groups": [self._row(group) for group in groups],
            "overall": _tally(result for _, result in marked),
            "ticket": _tally(result for _, result in marked if result.source == "ticket"),
            "skills": _skills(marked),
            "mistakes": self._mistakes(marked),
            "hardest": _hardest(marked),
            "opinions": _opinions(pair for pair in results if pair[1].outcome == "unmarked"),
            "figures": pooled(games),
            "lost": sum(group.marked.lost for group in groups),
            "isAnonymous": hide_names,
        }

    def _row(self, group: Group) -> View:
        marked = group.marked
        children = []
        for place, child in enumerate(marked.children if marked.is_ticket_set else (), 1):
            outcomes = {each.question.id: each.outcome for each in marked.ticket(child)}
            children.append(
                {
                    "name": f"Pupil {place}" if group.is_anonymous else child,
                    "marks": [outcomes.get(id_, "blank") for id_ in self.outline.ticket],
                }
            )
        return {
            "name": group.name,
            "isFinished": marked.is_finished,
            "isStuck": marked.is_stuck,
            "game": self._game(marked),
            "exercises": [
                len(marked.exercises_done & marked.exercises_set),
                len(marked.exercises_set),
            ],
            "tally": _tally(marked.results),
            "tickets": children,
        }

    def _game(self, marked: Marked) -> str:
        sittings = marked.work.sittings
        if over := sum(each.game.is_over for each in sittings):
            return f"{counted(over, 'game')} played"
        if sittings:
            return self.outline.setup.board.status(sittings[-1].game)
        return "Not started" if marked.is_game_set else "Not set"

    def _mistakes(self, marked: Sequence[tuple[Group, Result]]) -> list[View]:
        """The named mistakes, those made by the most pupils first."""
        made: dict[str, list[tuple[Group, Result, Try]]] = defaultdict(list)
        for group, result in marked:
            for slip in result.slips:
                if slip.verdict.mistake:
                    made[slip.verdict.mistake.name].append((group, result, slip))
        rows = []
        for name, cases in made.items():
            group, result, slip = _typical(cases)
            assert slip.verdict.mistake
            numbers = self.outline.practice.get((result.question.skill, name), [])
            exercises = "exercise" if len(numbers) == 1 else "exercises"
            rows.append(
                {
                    "name": sentence_case(name),
                    "times": len(cases),
                    "groups": list(dict.fromkeys(group.name for group, _, _ in cases)),
                    "example": _example(group, result, slip.said or ""),
                    "ask": group.quote(slip.verdict.mistake.hint),
                    "working": group.quote(" ".join(result.question.steps)),
                    "practice": f"{exercises} {listed(numbers)}" if numbers else "",
                }
            )
        return sorted(rows, key=lambda row: (-len(row["groups"]), -row["times"], row["name"]))


def _typical(cases: Sequence[tuple[Group, Result, Try]]) -> tuple[Group, Result, Try]:
    """A case in the commonest skill; from an exercise if possible, which needs no board."""
    [(skill, _)] = Counter(result.skill for _, result, _ in cases).most_common(1)
    return min(cases, key=lambda case: (case[1].skill != skill, case[1].source == "game"))


def _stamp(work: Work) -> Iterator[object]:
    """Changes whenever the work does."""
    yield work.seed, hash(repr(list(work.attempts)))
    for each in work.sittings:
        yield each.number, each.game.seed, hash(tuple(step.move for step in each.game.steps))


def _tally(results: Iterable[Result]) -> dict[str, int]:
    counts = Counter(result.outcome for result in results)
    tally = {"first": counts["first"], "helped": counts["helped"], "missed": counts["missed"]}
    asked = sum(tally.values())
    percent = (200 * tally["first"] + asked) // (2 * asked) if asked else 0
    return tally | {"asked": asked, "percent": percent}


def _skills(marked: Sequence[tuple[Group, Result]]) -> list[View]:
    """The weakest first, each with those who got under half right at the first try."""
    skills: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for group, result in marked:
        skills[result.skill][group.name].append(result)
    rows: list[View] = [
        {
            "name": name,
            "tally": _tally(result for results in groups.values() for result in results),
            "weak": [group for group, results in groups.items() if _tally(results)["percent"] < 50],
        }
        for name, groups in skills.items()
    ]
    return sorted(rows, key=lambda row: (row["tally"]["percent"], row["name"]))


def _hardest(marked: Sequence[tuple[Group, Result]]) -> list[View]:
    """The questions most often missed. They also catch the mistakes that have no name."""
    places: dict[str, list[tuple[Group, Result]]] = defaultdict(list)
    for group, result in marked:
        if result.source != "game":
            places[result.place].append((group, result))
    rows: list[View] = []
    for cases in places.values():
        wrong = [(group, result) for group, result in cases if result.slips]
        if wrong:
            group, result = wrong[0]
            example = _example(group, result, result.slips[0].said or "")
            rows.append({"tally": _tally(result for _, result in cases), "example": example})
    rows.sort(key=lambda row: row["tally"]["first"] - row["tally"]["asked"])
    return rows[:_MOST_QUESTIONS]


def _example(group: Group, result: Result, said: str) -> View:
    question = result.question
    return {
        "place": result.place,
        "who": group.who(result.who),
        "prompt": group.quote(question.prompt),
        "said": group.quote(said),
        "answer": group.quote(question.written(question.answer)),
    }


def _opinions(results: Iterable[tuple[Group, Result]]) -> list[View]:
    """Predictions and other choices as votes, and open answers in the pupils' own words."""
    asked: dict[str, View] = {}
    for group, result in results:
        question, said = result.question, result.tries[0].said or ""
        prompt = group.quote(question.prompt)
        if prompt not in asked:
            votes = [[group.quote(choice), 0] for choice in question.choices]
            asked[prompt] = {"place": result.place, "prompt": prompt, "votes": votes, "words": []}
        for vote in asked[prompt]["votes"]:
            vote[1] += vote[0] == group.quote(said)
        if not question.choices:
            asked[prompt]["words"].append([group.who(result.who), group.quote(said)])
    return list(asked.values())
