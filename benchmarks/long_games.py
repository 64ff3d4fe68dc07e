"""Games far longer than a class would play, to upload to a page."""

from typing import Any

import mathgames

PLAYERS = ["Ana", "Ben", "Cy", "Dee"]
MOVES_TO_SPARE = 40  # so that the game is still going while the benchmark clicks

COLOURS = ["purple", "yellow", "blue", "orange", "green", "red"]
LONG_TRAIL = {"squares": 300, "colours": COLOURS, "treats": [[150, "cherry"]], "sticky": []}

# A game that is not listed is played with its defaults.
LONG: dict[str, dict[str, Any]] = {
    "prime-monopoly": {"rounds": 200},
    "money-land": {"board": LONG_TRAIL, "starting_cash": 500},
    "royal-economy": {"rounds": 200, "starting_cash": 300, "income": 25},
    "tiers-mondopoly": {"years": 30},
}


def game_at(name: str, moves: int) -> str:
    """The save of a game of four people that stands at move `moves`. Random bots chose them."""
    options = LONG.get(name, {})
    for seed in range(50):
        played = mathgames.new_game(
            name, PLAYERS, seed=seed, bots=dict.fromkeys(PLAYERS, "random"), **options
        )
        played.play_bots()
        if len(played.steps) >= moves + MOVES_TO_SPARE:
            game = mathgames.new_game(name, PLAYERS, seed=seed, **options)
            for step in played.steps[:moves]:
                game.play(step.move, by=PLAYERS[step.seat])
            return game.to_json()
    raise ValueError(f"No game of {name} lasted {moves} moves. Give it longer options in LONG.")


def next_click(save: str) -> dict[str, Any]:
    """A table's message for a legal next move in the saved game."""
    game = mathgames.load_game(save)
    game.bots = {game.seat_of(game.to_move or ""): "random"}
    wanted = game.bot_move()
    if wanted is None or wanted[1].is_chance:
        return {"name": "roll", "details": {}}
    return {"name": "play", "details": {"move": str(wanted[1]), "seat": wanted[0]}}
