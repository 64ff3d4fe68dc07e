"""Computer players for Prime Number Monopoly. They keep true books and audit every slip."""

from collections.abc import Callable
from random import Random

from mathgames.bots import Bot, at_random
from mathgames.moves import Move, Seat
from mathgames.prime_monopoly.model import Audit, Buy, Declare, State
from mathgames.prime_monopoly.rules import PrimeRules, numbers, parts, split

Shopper = Callable[[PrimeRules, State], int | None]
"""Picks the deed to buy this turn, if any."""


def keeping_most(shopper: Shopper) -> Bot:
    """A bot that buys as ``shopper`` says, and declares the number of which it keeps most."""

    def bot(rules: PrimeRules, state: State, seat: Seat, _: Random) -> Move | None:
        if state.unwritten:
            return rules.decisions(state, seat)[0]
        if slip := next((entry for entry in state.unaudited if entry.error), None):
            return Audit(slip.seat)
        if seat != state.turn:
            return None
        if state.stage == "declare" and state.dice:
            kept = {n: parts(split(n, seat, state.owners))[seat] for n in numbers(state.dice)}
            return Declare(max(kept, key=lambda number: rules.options.rounded(kept[number])))
        prime = shopper(rules, state) if state.stage == "buy" else None
        return None if prime is None else Buy(prime)

    return bot


def _cheapest(rules: PrimeRules, state: State) -> int | None:
    return min(rules.affordable(state), key=rules.options.price, default=None)


BOTS: dict[str, Bot] = {
    "cheapest": keeping_most(_cheapest),
    "never-buy": keeping_most(lambda _rules, _state: None),
    "random": at_random,
}
