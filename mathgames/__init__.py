"""Rules engines for four board games that teach arithmetic, number theory, chance and money."""

from types import ModuleType

from mathgames.accounts import ledger
from mathgames.game import Game, new_game
from mathgames.moves import IllegalMove
from mathgames.saves import load_game
from mathgames.simulation import simulate
from mathgames.typed import parse_number

__all__ = ["Game", "IllegalMove", "ledger", "load_game", "new_game", "parse_number", "simulate"]


def __getattr__(name: str) -> ModuleType:
    """Import a game, such as ``mathgames.prime_monopoly``, when it is first used."""
    from importlib import import_module

    from mathgames.catalogue import names

    if name.replace("_", "-") in names():
        return import_module(f"mathgames.{name}")
    raise AttributeError(f"module 'mathgames' has no attribute {name!r}")
