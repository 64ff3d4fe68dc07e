"""What the lab says of its results: each finding is a headline and a sentence."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from mathgames.money import nearest, written
from mathgames.phrases import counted, listed
from mathgames.tally import FAIR

if TYPE_CHECKING:
    from collections.abc import Sequence

    from mathgames.tally import Estimate, Tally

Finding = tuple[str, str]
CLOSE = "Too close to call."
FEW = 30
"""Fewer trials than this say too little about an average for an interval."""


def percent(share: float) -> str:
    """``54.2%``."""
    return f"{100 * share:.1f}%"


def interval(rate: Estimate) -> str:
    """``53.2% to 55.2%``."""
    return f"{percent(rate.low)} to {percent(rate.high)}"


def about(value: float, unit: str, *, is_fine: bool = False) -> str:
    """An average, to the nearest whole or, if it is small or ``is_fine``, to two places."""
    if unit == "chance":
        return f"{100 * value:.2f}%" if 0 < value < 0.01 else percent(value)
    step = Fraction(1, 100) if is_fine or abs(value) < 20 else 1
    return written(nearest(Fraction(value), step), unit)


def sign(unit: str) -> str:
    """A unit for small print: none if it is a word, which the axis gives once."""
    return unit if unit in ("$", "chance") else ""


def who_wins(tally: Tally, names: Sequence[str], mine: int | None = None) -> Finding:
    """The leader against the runner-up, or ``mine`` against the best of the others."""
    ranking, rates = tally.wins.ranking(), tally.wins.rates()
    if tally.games == 1:
        winners = [name for name, rate in zip(names, rates, strict=True) if rate.value]
        return CLOSE, f"The winner was {listed(winners)}, but one game can be luck. Play more."
    one = ranking[0] if mine is None else mine
    other = next(bot for bot in ranking if bot != one)
    score = (
        f"{names[one]} won {percent(rates[one].value)} of {counted(tally.games, 'game')}, "
        f"and {names[other]} won {percent(rates[other].value)}."
    )
    if tally.wins.is_ahead(one, other):
        return f"{names[one]} is the best here.", score
    if tally.wins.is_ahead(other, one):
        return f"{names[other]} beats {names[one]}.", score
    return CLOSE, f"{score} Luck alone could make that gap."


def which_seat(tally: Tally) -> Finding:
    """Whether it matters where one sits."""
    seats = tally.seat_wins
    shares = f"The seats won {listed(percent(rate.value) for rate in seats.rates())}."
    best, *_, worst = seats.ranking()
    if seats.is_fair:
        return "This game is fair!", f"{shares} All are within {FAIR * 100:.0f} points of even."
    if seats.is_ahead(best, worst):
        return f"Seat {best + 1} has an edge over seat {worst + 1}.", shares
    return CLOSE, f"{shares} It takes more games to tell whether that is fair."


def how_often(tally: Tally, label: str) -> Finding:
    """How often something befalls somebody."""
    anyone, each = tally.flagged.anyone(), tally.flagged.on_average()
    if tally.games == 1:
        who = "Someone" if anyone.value else "Nobody"
        return f"{who} {label} in this game.", "One game can be luck. Play more."
    return (
        f"Someone {label} in {percent(anyone.value)} of games.",
        f"For each player, that happens in {percent(each.value)}.",
    )


def how_spread(tally: Tally, unit: str) -> Finding:
    """The average score, and how far scores stray from it."""
    scores = tally.all_scores
    return (
        f"The average score is {about(scores.mean.value, unit)}.",
        f"Scores stray from it by about {about(scores.variance**0.5, unit)}.",
    )


def how_much_luck(tally: Tally) -> Finding:
    """How much of the variance of scores no choice of bot explains."""
    if tally.games < FEW:
        return CLOSE, f"It takes at least {FEW} games to tell luck from strategy."
    return (
        f"Luck makes {percent(tally.luck)} of the differences in score.",
        f"The choice of strategy makes the other {percent(1 - tally.luck)}.",
    )
