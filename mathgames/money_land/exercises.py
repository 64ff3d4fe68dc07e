"""Questions for a lesson, away from any game. The rules work out each answer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from mathgames.money import dollars
from mathgames.money_land.data import BILLS
from mathgames.money_land.model import Case, Draw, Task
from mathgames.money_land.options import MoneyOptions
from mathgames.money_land.questions import amount_question
from mathgames.money_land.rules import MoneyRules
from mathgames.phrases import quoted
from mathgames.questions import Mistake, Question
from mathgames.sums import change_question

_PLENTY = 10**6


def card_question(
    version: str, card: str, *dice: int, sticky: bool = False, **options: object
) -> Question:
    """Ask what a card such as ``"red"`` or ``"double red"`` costs or earns."""
    given = {"version": version, "dice": len(dice) or 1, **options}
    rules = MoneyRules(("", ""), MoneyOptions.read(given))
    drawn = rules.parse(f"draw {card}")
    if not isinstance(drawn, Draw) or drawn.colour not in rules.prices:
        raise ValueError(f"{quoted(card)} is no colour card. Write “red” or “double red”.")
    if len(dice) != rules.options.dice_count or not all(1 <= pips <= 6 for pips in dice):
        needs = "a die from 1 to 6" if rules.options.dice_count else "no die"
        raise ValueError(f"A card in {rules.options.edition.title} takes {needs}.")
    if sticky and drawn.is_double:
        raise ValueError("A double onto a sticky spot moves no money. Use a single card.")
    case: Case = "sticky" if sticky else "double" if drawn.is_double else "single"
    task = Task(drawn, case, rules.prices[drawn.colour], dice, 0, 0)
    return replace(amount_question(rules, rules.task(task, _PLENTY, _PLENTY)), id="")


def bills_question(bills: Sequence[int]) -> Question:
    """Ask what some bills add up to."""
    if len(bills) < 2 or not set(bills) <= {*BILLS["standard"], *BILLS["junior"]}:
        raise ValueError(f"Give two or more real bills, like [10, 5, 1], not {quoted(bills)}.")
    ordered = sorted(bills, reverse=True)
    totals = list(accumulate(ordered))
    return Question(
        "How much money is this?",
        answer=totals[-1],
        skill="addition",
        unit="$",
        hint="Start with the biggest bill. Count on.",
        steps=[
            f"Count on: {', '.join(map(str, totals[:-1]))}, and one more bill.",
            f"{' + '.join(map(str, ordered))} = {dollars(totals[-1])}.",
        ],
        mistakes=[Mistake("counted the bills", len(bills), "Add the numbers on the bills.")],
        figure={"kind": "bills", "bills": list(bills)},
    )


def wallet_question(cash: int, gain: int) -> Question:
    """Ask what a wallet holds after collecting ``gain``, or paying if it is negative."""
    if not gain or cash + gain < 0:
        raise ValueError(f"A wallet of {dollars(cash)} cannot change by {dollars(gain)}.")
    does = f"{'collect' if gain > 0 else 'pay'} {dollars(abs(gain))}"
    return change_question(f"You have {dollars(cash)}. You {does}. How much now?", cash, gain)
