"""The exit ticket: a few questions that each child answers once, alone and without hints."""

from collections.abc import Sequence

from mathgames.coach import Key, Progress
from mathgames.players import read_name
from mathgames.questions import Question, Typed, mark
from mathgames_widgets.page.part import Part, View
from mathgames_widgets.parts.asking import question_view, received


class Ticket(Part):
    """One child's answers are hidden as soon as the next takes over."""

    script = "web/ticket.js"

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("exit ticket")
        self.questions = questions
        self._who = ""

    def reset(self) -> None:
        """See ``Part.reset``."""
        self._who = ""

    def key(self, question: Question, who: str) -> Key:
        """Where one child's answer to a question is filed."""
        return Key(question.id, self.id, who)

    def people(self) -> list[View]:
        """Those at the table and anyone else who has begun, and whether each is done."""
        attempts, people = self.page.work.attempts, list(self.page.store.people())
        people += [each.key.who for each in attempts if each.key.variant == self.id]
        return [
            {"name": name, "isDone": self._upcoming(name) is None} for name in dict.fromkeys(people)
        ]

    def view(self) -> View:
        """See ``Part.view``."""
        upcoming = self._upcoming(self._who) if self._who else None
        view: View = {"people": self.people(), "who": self._who, "count": len(self.questions)}
        if upcoming:
            view["place"] = self.questions.index(upcoming) + 1
            view["question"] = question_view(self.key(upcoming, self._who), upcoming, Progress())
        elif self._who:
            view["results"] = [self._result(question) for question in self.questions]
        return view

    def on_choose(self, name: str | None) -> None:
        """Say who is answering, or with ``None`` pass the device on."""
        self._who = "" if name is None else read_name(name, "Whoever answers")

    def on_answer(self, key: str, typed: Typed) -> None:
        """File the one answer that a question gets."""
        question = self._upcoming(self._who) if self._who else None
        if question and key == "|".join(filed := self.key(question, self._who)):
            self.page.work.attempts.record(filed, question, received(typed or ""))

    def _progress(self, question: Question, who: str) -> Progress:
        return self.page.work.attempts.progress(self.key(question, who), question)

    def _upcoming(self, who: str) -> Question | None:
        return next((q for q in self.questions if self._progress(q, who).typed is None), None)

    def _result(self, question: Question) -> View:
        typed = self._progress(question, self._who).typed or ""
        verdict, is_marked = mark(question, typed), question.answer is not None
        says = [verdict.mistake.hint] if verdict.mistake else []
        if not verdict.is_right:
            says += [*question.steps, f"The answer is {question.written(question.answer)}."]
        return {
            "prompt": question.prompt,
            "typed": question.written(typed),
            "isRight": verdict.is_right if is_marked else None,
            "says": says,
        }
