"""What the lab says of its results: each finding is a headline and a sentence."""

from __future__ import annotations

from fractions import Fraction
from math import ceil, floor
from typing import TYPE_CHECKING

from mathgames.lab import in_100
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


def figures(rate: Estimate, games: int, *, young: bool) -> dict[str, str]:
    """What stands beside a bar: its ``text``, and the ``range`` of its interval."""
    if not young:
        return {"text": percent(rate.value), "range": interval(rate)}
    if games == 1:
        part = Fraction(rate.value).limit_denominator(100)
        told = {"0": "No", "1": "Yes"}.get(str(part), f"{part.numerator} in {part.denominator}")
        return {"text": told, "range": ""}
    ends = f"{floor(100 * rate.low)} to {ceil(100 * rate.high)}"
    return {"text": in_100(rate.value), "range": ends}


def about(value: float, unit: str, *, is_fine: bool = False, young: bool = False) -> str:
    """An average, to the nearest whole or, if it is small or ``is_fine``, to two places."""
    if young:
        return in_100(value) if unit == "chance" else written(nearest(Fraction(value)), unit)
    if unit == "chance":
        return f"{100 * value:.2f}%" if 0 < value < 0.01 else percent(value)
    step = Fraction(1, 100) if is_fine or abs(value) < 20 else 1
    return written(nearest(Fraction(value), step), unit)


def sign(unit: str) -> str:
    """A unit for small print: none if it is a word, which the axis gives once."""
    return unit if unit in ("$", "chance") else ""


def who_wins(
    tally: Tally, names: Sequence[str], mine: int | None = None, *, young: bool = False
) -> Finding:
    """The leader against the runner-up, or ``mine`` against the best of the others."""
    ranking, rates = tally.wins.ranking(), tally.wins.rates()
    if tally.games == 1:
        winners = [name for name, rate in zip(names, rates, strict=True) if rate.value]
        return CLOSE, f"The winner was {listed(winners)}, but one game can be luck. Play more."
    one = ranking[0] if mine is None else mine
    other = next(bot for bot in ranking if bot != one)
    first = _of_games(rates[one].value, counted(tally.games, "game"), young=young)
    second = _share(rates[other].value, young=young)
    score = f"{names[one]} won {first}, and {names[other]} won {second}."
    if tally.wins.is_ahead(one, other):
        return f"{names[one]} is the best here.", score
    if tally.wins.is_ahead(other, one):
        return f"{names[other]} beats {names[one]}.", score
    return CLOSE, f"{score} Luck alone could make that gap."


def which_seat(tally: Tally, *, young: bool = False) -> Finding:
    """Whether it matters where one sits."""
    seats = tally.seat_wins
    shares = f"The seats won {listed(_share(rate.value, young=young) for rate in seats.rates())}."
    best, *_, worst = seats.ranking()
    if seats.is_fair:
        margin = in_100(FAIR) if young else f"{FAIR * 100:.0f} points"
        return "This game is fair!", f"{shares} All are within {margin} of even."
    if seats.is_ahead(best, worst):
        return f"Seat {best + 1} has an edge over seat {worst + 1}.", shares
    return CLOSE, f"{shares} It takes more games to tell whether that is fair."


def how_often(tally: Tally, label: str, *, young: bool = False) -> Finding:
    """How often something befalls somebody."""
    anyone, each = tally.flagged.anyone(), tally.flagged.on_average()
    if tally.games == 1:
        who = "Someone" if anyone.value else "Nobody"
        return f"{who} {label} in this game.", "One game can be luck. Play more."
    own = in_100(each.value, "game") if young else percent(each.value)
    return (
        f"Someone {label} in {_of_games(anyone.value, 'games', young=young)}.",
        f"For each player, that happens in {own}.",
    )


def how_spread(tally: Tally, unit: str, *, young: bool = False) -> Finding:
    """The average score, and how far scores stray from it."""
    scores = tally.all_scores
    return (
        f"The average score is {about(scores.mean.value, unit, young=young)}.",
        f"Scores stray from it by about {about(scores.variance**0.5, unit, young=young)}.",
    )


def how_much_luck(tally: Tally, *, young: bool = False) -> Finding:
    """How much of the variance of scores no choice of bot explains."""
    if tally.games < FEW:
        return CLOSE, f"It takes at least {FEW} games to tell luck from strategy."
    return (
        f"Luck makes {_share(tally.luck, young=young)} of the differences in score.",
        f"The choice of strategy makes the other {_share(1 - tally.luck, young=young)}.",
    )


def _share(share: float, *, young: bool) -> str:
    return in_100(share) if young else percent(share)


def _of_games(share: float, games: str, *, young: bool) -> str:
    return in_100(share, "game") if young else f"{percent(share)} of {games}"
