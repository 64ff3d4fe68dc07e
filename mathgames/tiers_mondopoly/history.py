"""What can be read from the record of a game."""

from mathgames.game import Game
from mathgames.moves import Seat
from mathgames.tiers_mondopoly.events import Settled, YearEnded
from mathgames.tiers_mondopoly.model import State
from mathgames.tiers_mondopoly.sheet import Sheet


def sheets(game: Game[State], seat: Seat) -> list[Sheet]:
    """The yield sheets that a seat has settled."""
    events = (event for step in game.steps if step.seat == seat for event in step.events)
    return [event.sheet for event in events if isinstance(event, Settled)]


def wealth(game: Game[State]) -> list[list[int]]:
    """Every seat's wealth at the start, and after each year that is over."""
    events = (event for step in game.steps for event in step.events)
    years = [list(event.wealth) for event in events if isinstance(event, YearEnded)]
    return [[int(score) for score in game.rules.scores(game.first_state)], *years]
