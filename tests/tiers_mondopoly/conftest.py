import pytest

import mathgames


class Table:
    """A game whose position a test can set directly."""

    def __init__(self, players=("Ana", "Beto", "Cora"), **options):
        self.rules = mathgames.new_game("tiers-mondopoly", players, seed=1, **options).rules
        self.state, self.events = self.rules.start()[0], []

    def __getitem__(self, name):
        return self.state.families[self.rules.players.index(name)]

    @property
    def to_move(self):
        seat = self.rules.to_move(self.state)
        return None if seat is None else self.rules.players[seat]

    def play(self, *moves, by=None):
        for move in moves:
            seat = self.rules.players.index(by or self.to_move)
            self.state, events = self.rules.apply(self.state, self.rules.parse(move), seat)
            self.events += events
        return self

    def refuses(self, move, reason, by=None):
        with pytest.raises(mathgames.IllegalMove, match=reason):
            self.play(move, by=by)

    def give(self, name, **values):
        families = list(self.state.families)
        seat = self.rules.players.index(name)
        families[seat] = families[seat]._replace(**values)
        self.state = self.state._replace(families=tuple(families))
        return self

    def begin(self, crop="coffee", climate=3):
        """Everyone who has not planted plants one crop, and the climate is rolled."""
        for name in self.rules.players:
            if not self[name].ready and not self[name].out_in:
                self.play(f"plant {(crop + ' ') * len(self[name].fields)}", by=name)
        return self.play(f"roll {climate}")

    def land(self, space):
        """The player to move lands on a space."""
        return self.give(self.to_move, space=space - 1).play("roll 1")

    def draw(self, title, space=1):
        (card,) = (card for card in self.rules.options.cards if card.title == title)
        return self.land(6 if card.deck == "red" else space).play(f"draw {card.number}")

    def finish(self):
        """Everyone arrives in turn, with no event on the way."""
        while self.state.stage == "roll":
            self.land(32)
        return self

    def settle(self):
        while self.state.stage == "accounts":
            self.play("settle")
        return self


@pytest.fixture
def table():
    return Table
