"""A lesson on paper: rules, boards, cards, worksheets and keys, as PDF."""

from mathgames_widgets.paper.book import PAPERS
from mathgames_widgets.paper.kit import Kit

__all__ = ["PAPERS", "Kit"]
