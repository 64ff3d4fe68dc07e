"""Money Land: paying, collecting and making change, in the head."""

from mathgames.catalogue import Kind
from mathgames.money_land import bots, questions, words
from mathgames.money_land.exercises import (
    ask_bills,
    ask_card,
    ask_cards,
    ask_gap,
    ask_to_pay,
    ask_wallet,
    ask_way,
)
from mathgames.money_land.lab import ENOUGH_CASH
from mathgames.money_land.odds import cards_to_home
from mathgames.money_land.questions import ask_change
from mathgames.money_land.review import following_game
from mathgames.money_land.rules import MoneyRules

KIND = Kind(
    name="money-land",
    title="Money Land",
    credit=words.CREDIT,
    unit="$",
    rules=MoneyRules,
    bots=bots.BOTS,
    narrate=words.narrate,
    questions=questions.questions,
    rulebook=words.rulebook,
)

__all__ = [
    "ENOUGH_CASH",
    "ask_bills",
    "ask_card",
    "ask_cards",
    "ask_change",
    "ask_gap",
    "ask_to_pay",
    "ask_wallet",
    "ask_way",
    "cards_to_home",
    "following_game",
]
