"""Moves a second, beside OpenSpiel's python_block_dominoes: a baseline, not the same work.

OpenSpiel is no dependency. For its row, run: pip install open_spiel
"""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from time import process_time

import mathgames

PLAYERS = ["A", "B", "C", "D"]
ROUNDS, SECONDS = 5, 0.3

Playout = Callable[[Random], int]
"""Plays one game of random listed moves, chance moves too, and counts them."""


def ours(game: str) -> Playout:
    """Every move is checked by ``apply``, and makes a new frozen state and its events."""
    rules = mathgames.new_game(game, PLAYERS).rules

    def play(random: Random) -> int:
        state, moves = rules.start()[0], 0
        while (seat := rules.to_move(state)) is not None:
            choices = rules.decisions(state, seat)
            move = random.choice(choices) if choices else random.choice(rules.chances(state))[0]
            state, moves = rules.apply(state, move, seat)[0], moves + 1
        return moves

    return play


def dominoes() -> Playout:
    """The same loop over OpenSpiel's game."""
    import_module("open_spiel.python.games")
    game = import_module("pyspiel").load_game("python_block_dominoes")

    def play(random: Random) -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def main() -> None:
    """Time each in turn, several times round, so that a change of load hits all alike."""
    playouts = {"Prime Number Monopoly": ours("prime-monopoly"), "Money Land": ours("money-land")}
    baseline = "OpenSpiel `python_block_dominoes`"
    if find_spec("pyspiel"):
        playouts[baseline] = dominoes()
    random, moves, spent = Random(1), dict.fromkeys(playouts, 0), dict.fromkeys(playouts, 0.0)
    for _ in range(ROUNDS):
        for name, play in playouts.items():
            began = process_time()
            while process_time() - began < SECONDS:
                moves[name] += play(random)
            spent[name] += process_time() - began
    rates = {name: moves[name] / spent[name] for name in playouts}
    print("| Engine | Moves a second | Against the baseline | Target |\n|---|---|---|---|")
    for name, rate in rates.items():
        ratio = f"{rate / rates[baseline]:.1f}×" if baseline in rates else "not installed"
        print(
            f"| {name} | {round(rate, -2):,.0f} | {ratio} | {'' if name == baseline else '1.5×'} |"
        )


if __name__ == "__main__":
    main()
