"""Section headings, and text that has computed values in it."""

from functools import cached_property
from inspect import cleandoc

from mathgames_widgets.page.part import Part, View


class Section(Part):
    """A heading that the bar links to."""

    script = "web/section.js"

    def __init__(self, name: str, title: str, *, extension: bool) -> None:
        super().__init__(f"section {name}")
        self.name, self.title, self.extension = name, title, extension

    def view(self) -> View:
        """See ``Part.view``."""
        return {"name": self.name, "title": self.title, "extension": self.extension}


class Prose(Part):
    """Markdown in which a dollar is a dollar and a tag is text."""

    script = "web/prose.js"

    def __init__(self, id: str, text: str, summary: str = "") -> None:
        super().__init__(id)
        self.text, self.summary = cleandoc(text), summary

    @cached_property
    def _html(self) -> str:
        import mistune

        return str(mistune.create_markdown(escape=True, plugins=["table"])(self.text))

    def view(self) -> View:
        """With a ``summary``, the text is folded away behind it."""
        return {"html": self._html, "summary": self.summary}
