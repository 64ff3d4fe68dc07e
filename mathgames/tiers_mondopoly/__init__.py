"""Tiers-Mondopoly: percentages, interest, risk, and how much of a family's fate is luck."""

from mathgames.catalogue import Kind
from mathgames.tiers_mondopoly import bots, questions, rulebook, words
from mathgames.tiers_mondopoly.bank import interest, loan_cost, loan_limit, savings_after
from mathgames.tiers_mondopoly.bots import Farmer
from mathgames.tiers_mondopoly.draft import inti
from mathgames.tiers_mondopoly.exercises import (
    ask_compounded,
    ask_expected,
    ask_field,
    ask_inflation,
    ask_loan,
    ask_luck,
    ask_savings,
)
from mathgames.tiers_mondopoly.odds import expected_yield, yield_spread, yields_by_climate
from mathgames.tiers_mondopoly.rules import TiersRules
from mathgames.tiers_mondopoly.sheet import settle_year

KIND = Kind(
    name="tiers-mondopoly",
    title="Tiers-Mondopoly",
    credit=words.CREDIT,
    unit="Inti",
    rules=TiersRules,
    bots=bots.BOTS,
    narrate=words.narrate,
    questions=questions.questions,
    rulebook=rulebook.rulebook,
)

__all__ = [
    "Farmer",
    "ask_compounded",
    "ask_expected",
    "ask_field",
    "ask_inflation",
    "ask_loan",
    "ask_luck",
    "ask_savings",
    "expected_yield",
    "interest",
    "inti",
    "loan_cost",
    "loan_limit",
    "savings_after",
    "settle_year",
    "yield_spread",
    "yields_by_climate",
]
