"""How a bot weighs a deal, and how it thinks of one.

A verdict depends on the position and the terms alone, so asking again changes nothing. No deal
that a bot accepts leaves it worse off by its own measure, so no chain of deals can either.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from mathgames.moves import Seat
from mathgames.royal_economy.cards import Cards, by_rank, rank_of
from mathgames.royal_economy.model import Bundle, Deal, Reason, State
from mathgames.royal_economy.rules import RoyalRules
from mathgames.royal_economy.trades import Holding, effect, hand_after, traded

_PROGRESS = (0, 0, 15, 45, 100)
"""How much of a set 0 to 4 matching cards count for, in percent."""
_PRICE_STEP = 25


@dataclass(frozen=True)
class Terms:
    """What a bot insists on in a trade."""

    set_worth: int
    """The dollars, over face value, that it thinks a whole set is worth."""
    generosity: int
    """How much more of a set, in percent, it lets the other side gain than it gains itself."""
    reserve: int
    """Cash that it spends in a trade only to finish a set."""


class Verdict(NamedTuple):
    """Yes or no, and why."""

    is_good: bool
    reason: Reason


def progress(hand: Cards) -> int:
    """How far a hand is towards sets, in percent of a set."""
    return sum(_PROGRESS[count] for count in by_rank(hand).values())


def gains(state: State, deal: Deal) -> tuple[int, int]:
    """The progress towards sets that a deal brings ``deal.seat``, and her partner."""
    mine, theirs = (
        progress(hand_after(state.hands[side.seat], side)) - progress(state.hands[side.seat])
        for side in (deal, deal.seen_by(deal.partner))
    )
    return mine, theirs


def judge(rules: RoyalRules, state: State, deal: Deal, terms: Terms) -> Verdict:
    """Whether a deal is good for ``deal.seat``, by the scoring in force."""
    before, after = effect(rules.options, state, deal)
    had, theirs = effect(rules.options, state, deal.seen_by(deal.partner))
    if max(after.value, theirs.value) >= rules.options.goal:
        wins = rules.winners(traded(state, deal)._replace(stage="over")) == [deal.seat]
        return Verdict(wins, "win" if wins else "lose")
    if rules.options.scoring == "sets":
        if state.round >= state.last_round and theirs.sets - had.sets > after.sets - before.sets:
            return Verdict(False, "too-late")
        verdict = _judge_by_sets(before, after, gains(state, deal), terms)
    else:
        verdict = _judge_by_value(before, after, _shortfall(rules, state))
    is_broke = after.cash < min(before.cash, terms.reserve) and after.sets <= before.sets
    return Verdict(False, "budget") if verdict.is_good and is_broke else verdict


def _judge_by_sets(before: Holding, after: Holding, gain: tuple[int, int], terms: Terms) -> Verdict:
    mine, theirs = gain
    profit = after.value + after.cash - before.value - before.cash
    if after.sets < before.sets:
        return Verdict(False, "breaks-set")
    if mine < 0:
        return Verdict(False, "further")
    if theirs - mine > terms.generosity:
        return Verdict(False, "helps-you")
    # It pays for all of its own progress at most, and charges for half of the other side's.
    if 200 * profit < terms.set_worth * (max(theirs, 0) - 2 * mine):
        return Verdict(False, "price")
    if mine:
        return Verdict(True, "set" if after.sets > before.sets else "closer")
    if 2 * profit < before.value - after.value:
        return Verdict(False, "price")  # value breaks a tie, so it sells for half as much again
    return Verdict(profit > 0, "profit" if profit > 0 else "no-gain")


def _judge_by_value(before: Holding, after: Holding, shortfall: int) -> Verdict:
    value = after.value - before.value
    profit = value + after.cash - before.cash
    gain = value + min(after.cash, shortfall) - min(before.cash, shortfall)
    if value < 0:
        is_worth_it = 2 * gain >= -value
        return Verdict(is_worth_it, "profit" if is_worth_it else "less-value")
    if gain < 0 or -2 * profit > gain:
        return Verdict(False, "price")
    if value:
        return Verdict(True, "value")
    if after.sets != before.sets:
        is_more = after.sets > before.sets
        return Verdict(is_more, "set" if is_more else "breaks-set")
    return Verdict(profit > 0, "profit" if profit > 0 else "no-gain")


def _shortfall(rules: RoyalRules, state: State) -> int:
    """The cash, beyond her income, that a player can expect to turn into cards before the end."""
    turns = min(state.last_round - state.round, len(state.deck) // len(rules.seats))
    average = rules.options.value(state.deck) // len(state.deck)
    return turns * max(0, average - rules.options.round_cash)


def priced(rules: RoyalRules, state: State, deal: Deal, terms: Terms) -> Deal:
    """The same cards, with the cash that shares the gain evenly, as far as the payer has it."""
    owed = rules.options.value(deal.gets.cards) - rules.options.value(deal.gives.cards)
    if rules.options.scoring == "sets":
        mine, theirs = gains(state, deal)
        premium = terms.set_worth * (mine - theirs) // 200
        if (mine if owed < 0 else theirs) == 0:  # a plain sale
            premium = max(premium, owed // 2, key=abs)
        steps = ceil(abs(premium) / _PRICE_STEP)
        owed += _PRICE_STEP * (steps if premium > 0 else -steps)
    return deal._replace(
        gives=Bundle(deal.gives.cards, min(max(owed, 0), state.cash[deal.seat])),
        gets=Bundle(deal.gets.cards, min(max(-owed, 0), state.cash[deal.partner])),
    )


def _wanted(state: State, seat: Seat, holder: Seat) -> list[Cards]:
    """The cards of ``holder``, rank by rank, of which ``seat`` has at least as many."""
    own, theirs = by_rank(state.hands[seat]), state.hands[holder]
    return [
        tuple(card for card in theirs if rank_of(card) == rank)
        for rank, count in by_rank(theirs).items()
        if own[rank] >= count
    ]


def _swaps(state: State, seat: Seat, partner: Seat, least: int) -> Iterator[Deal]:
    """Deals for cards that would give ``seat`` ``least`` of a kind or more, before any cash."""
    own = by_rank(state.hands[seat])
    for gets in _wanted(state, seat, partner):
        if own[rank_of(gets[0])] + len(gets) >= least:
            for gives in [(), *_wanted(state, partner, seat)]:
                if not gives or rank_of(gives[0]) != rank_of(gets[0]):
                    yield Deal(seat, partner, Bundle(gives), Bundle(gets))


def _best(rules: RoyalRules, state: State, swaps: list[Deal], terms: Terms) -> Deal | None:
    """Of the deals that both sides could take, the one that helps most, and then the fairest."""

    def merit(deal: Deal) -> tuple[int, int]:
        mine, theirs = gains(state, deal)
        return mine, -abs(mine - theirs)

    obliging = replace(terms, generosity=_PROGRESS[4] - _PROGRESS[3], reserve=0)
    for swap in sorted(swaps, key=merit, reverse=True):
        deal = priced(rules, state, swap, terms)
        if (
            judge(rules, state, deal, terms).is_good
            and judge(rules, state, deal.seen_by(deal.partner), obliging).is_good
        ):
            return deal
    return None


def best_offer(rules: RoyalRules, state: State, terms: Terms, least: int) -> Deal | None:
    """An offer for the player to move. It asks nobody twice in a turn, or twice for one thing."""
    seat = state.turn
    tried = {(old.gives.cards, old.gets.cards) for old in state.offers if old.seat == seat}
    swaps = [
        swap
        for partner in rules.seats
        if partner != seat and partner not in state.asked
        for swap in _swaps(state, seat, partner, least)
        if (swap.gives.cards, swap.gets.cards) not in tried
    ]
    if rules.options.scoring == "value" and not _shortfall(rules, state):
        value = rules.options.value  # nobody needs cash, so nobody will part with value
        swaps = [swap for swap in swaps if value(swap.gives.cards) == value(swap.gets.cards)]
    return _best(rules, state, swaps, terms)


def best_counter(rules: RoyalRules, state: State, deal: Deal, terms: Terms) -> Deal | None:
    """Terms on which ``deal.seat`` would part with the same cards: other cash, or other cards."""
    counter = priced(rules, state, deal, terms)
    has_cards = deal.gives.cards or deal.gets.cards
    if has_cards and judge(rules, state, counter, terms).is_good:
        return counter
    parting = by_rank(deal.gives.cards)
    swaps = [
        deal._replace(gets=Bundle(gets))
        for gets in _wanted(state, deal.seat, deal.partner)
        if parting and rank_of(gets[0]) not in parting
    ]
    return _best(rules, state, swaps, terms)
