"""The live plots of Prime Number Monopoly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mathgames.money import dollars
from mathgames.phrases import counted, listed
from mathgames.prime_monopoly import history
from mathgames.prime_monopoly.odds import larger_number_odds
from mathgames_widgets.parts.chart import Figure, counting_axis, figure, player_lines

if TYPE_CHECKING:
    from mathgames.game import Game


def balances(game: Game[Any]) -> Figure:
    """Each player's cash after every turn."""
    turns = history.balances(game)
    traces = player_lines(game, turns)
    now = listed(f"{name} has {dollars(turns[-1][seat])}" for seat, name in enumerate(game.players))
    return figure(
        "Balances",
        traces,
        x="Turns played",
        y="Cash ($)",
        alt=f"After {counted(len(turns) - 1, 'turn')}, {now}.",
        xaxis=counting_axis(len(turns)),
        yaxis={"rangemode": "nonnegative"},
    )


def deed_earnings(game: Game[Any]) -> Figure:
    """What each deed that was bought has earned, beside its price."""
    earned = history.earnings(game)
    labels, options = [str(prime) for prime in earned], game.rules.options
    prices = [options.price(prime) for prime in earned]
    traces: list[dict[str, Any]] = [
        {"type": "bar", "name": "Earned", "x": labels, "y": list(earned.values())},
        {"type": "bar", "name": "Price", "x": labels, "y": prices}
        | {"marker": {"pattern": {"shape": "/"}}},
    ]
    told = " ".join(
        f"The {prime} cost {dollars(options.price(prime))} and has earned {dollars(total)}."
        for prime, total in earned.items()
    )
    return figure(
        "Was it worth buying?",
        traces if earned else [],
        x="Deed",
        y="Dollars",
        alt=told or "When someone buys a deed, you will see here what it earns from the others.",
        xaxis={"type": "category"},
    )


def declared_numbers(game: Game[Any]) -> Figure:
    """How often each number was declared, beside the exact odds for always taking the larger."""
    seen, odds = history.declared(game), larger_number_odds()
    total, numbers = seen.total(), sorted({*seen, *odds})
    labels = [str(number) for number in numbers]
    traces: list[dict[str, Any]] = [
        {"type": "bar", "name": "Your game", "x": labels, "y": [seen[n] for n in numbers]},
        {
            "name": "Exact odds, taking the larger",
            "mode": "markers",
            "x": labels,
            "y": [odds.get(number, 0) * total for number in numbers],
            "marker": {"symbol": "diamond", "size": 8},
        },
    ]
    alt = "The numbers that you declare will pile up here."
    if seen:
        number, times = seen.most_common(1)[0]
        alt = f"{counted(total, 'number')} declared. {number} came {counted(times, 'time')}, "
        alt += "and no number came more often."
    return figure(
        "Numbers declared",
        traces if seen else [],
        x="Number",
        y="Times declared",
        alt=alt,
        yaxis={"dtick": max(1, max(seen.values(), default=0) // 5)},
        xaxis={"type": "category", "tickfont": {"size": 11}, "tickangle": -90, "dtick": 1},
    )
