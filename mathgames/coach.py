"""The log of attempts, and the ladder that a coach climbs: hint, step, solution."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from mathgames.questions import Mark, Question, Typed, mark

Stage = Literal["new", "hint", "step", "solution", "right"]
_LADDER: tuple[Stage, ...] = ("hint", "step", "solution")


class Key(NamedTuple):
    """Which question, with which numbers, was put to whom."""

    question: str
    variant: str = ""
    who: str = ""


class Attempt(NamedTuple):
    """What was typed, or ``None`` for a request for help. No verdict is stored."""

    key: Key
    typed: Typed | None


class Progress(NamedTuple):
    """Where a pupil stands with one question, and what the coach says to her."""

    stage: Stage = "new"
    says: tuple[str, ...] = ()
    typed: Typed | None = None
    wrong_cells: tuple[str, ...] = ()
    tries: int = 0

    @property
    def is_done(self) -> bool:
        """Whether she has the answer, by finding it or by being shown it."""
        return self.stage in ("right", "solution")


class Attempts:
    """Every attempt, in order."""

    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self._log: list[Attempt] = []
        self._by_key: dict[Key, list[Typed | None]] = defaultdict(list)
        for attempt in attempts:
            self._add(attempt)

    def __iter__(self) -> Iterator[Attempt]:
        return iter(self._log)

    def made(self, key: Key) -> list[Typed | None]:
        """The attempts at one question."""
        return self._by_key.get(key, [])

    def progress(self, key: Key, question: Question) -> Progress:
        """Mark the attempts at a question afresh."""
        progress = Progress()
        for typed in self.made(key):
            try:
                verdict = Mark(is_right=False) if typed is None else mark(question, typed)
            except ValueError:  # the question has been edited since
                continue
            progress = _climb(question, progress, typed, verdict)
            if progress.is_done:
                break
        return progress

    def record(self, key: Key, question: Question, typed: Typed | None) -> Progress:
        """Log an attempt. An unreadable or repeated one raises a ``ValueError`` instead."""
        before = self.progress(key, question)
        if before.is_done:
            return before
        if typed is not None:
            mark(question, typed)
            if typed == before.typed:
                raise ValueError("You have tried that already. Change it, or ask for help.")
        self._add(Attempt(key, typed))
        return self.progress(key, question)

    def _add(self, attempt: Attempt) -> None:
        self._log.append(attempt)
        self._by_key[attempt.key].append(attempt.typed)


def _climb(question: Question, before: Progress, typed: Typed | None, verdict: Mark) -> Progress:
    tries = before.tries + 1
    if verdict.is_right:
        return Progress("right", tuple(question.steps), typed, (), tries)
    stage = _LADDER[before.tries]
    hint = verdict.mistake.hint if verdict.mistake else ""
    if stage == "hint":
        says = [verdict.note, hint or question.hint]
    elif stage == "step":
        says = [verdict.note, hint, *(question.steps[:-1] or [question.hint])]
    elif question.form == "table":
        says = [*question.steps, "The right answers are filled in."]
    else:
        says = [*question.steps, f"The answer is {question.written(question.answer)}."]
    if typed is None:
        typed, verdict = before.typed, verdict._replace(wrong_cells=before.wrong_cells)
    return Progress(stage, tuple(filter(None, says)), typed, verdict.wrong_cells, tries)
