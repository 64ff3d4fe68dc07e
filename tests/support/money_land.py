"""Setting up positions in Money Land."""

import mathgames


def table(players=3, at=None, wallets=None, **options):
    """``wallets`` maps a seat, or -2 for the pot, to its bills."""
    if wallets:
        options["starting_cash"] = [sum(wallets.get(seat, [50])) for seat in range(players)]
        options["pot"] = sum(wallets.get(-2, [5]))
    game = mathgames.new_game("money-land", ["Ann", "Ben", "Cy"][:players], seed=1, **options)
    piles = list(game.state.piles)
    for holder, bills in (wallets or {}).items():
        piles[holder] = tuple(bills.count(kind) for kind in game.rules.kinds)
    game.first_state = game.state._replace(squares=tuple(at or [0] * players), piles=tuple(piles))
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def cash(game):
    return list(game.cash.values())


def bills(game, holder):
    pile = zip(game.rules.kinds, game.state.piles[holder], strict=True)
    return [kind for kind, count in pile for _ in range(count)]
