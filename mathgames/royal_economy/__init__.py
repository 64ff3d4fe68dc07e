"""Royal Economy: budgeting, drawing without replacement, and why people trade."""

from mathgames.catalogue import Kind
from mathgames.royal_economy import bots, questions, words
from mathgames.royal_economy.bots import Strategy
from mathgames.royal_economy.exercises import (
    ask_balance,
    ask_budget,
    ask_chance,
    ask_deal,
    ask_goal,
    ask_my_chance,
    ask_my_trade,
    ask_total,
    scene,
)
from mathgames.royal_economy.odds import chance_at_depth, chance_of_all, chance_of_any, value
from mathgames.royal_economy.rules import RoyalRules

KIND = Kind(
    name="royal-economy",
    title="Royal Economy",
    credit=words.CREDIT,
    unit="$",
    rules=RoyalRules,
    bots=bots.BOTS,
    narrate=words.narrate,
    questions=questions.questions,
    rulebook=words.rulebook,
)

__all__ = [
    "Strategy",
    "ask_balance",
    "ask_budget",
    "ask_chance",
    "ask_deal",
    "ask_goal",
    "ask_my_chance",
    "ask_my_trade",
    "ask_total",
    "chance_at_depth",
    "chance_of_all",
    "chance_of_any",
    "scene",
    "value",
]
