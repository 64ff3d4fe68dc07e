"""The table and the plots of Prime Number Monopoly."""

from mathgames_widgets.prime_monopoly.board import PrimeBoard
from mathgames_widgets.prime_monopoly.plots import balances, declared_numbers, deed_earnings

BOARD = PrimeBoard

__all__ = ["balances", "declared_numbers", "deed_earnings"]
