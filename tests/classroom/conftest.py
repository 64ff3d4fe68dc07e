import contextlib

import pytest

from support.room import Room


@pytest.fixture
def room(tmp_path):
    with contextlib.closing(Room(tmp_path / "data")) as opened:
        yield opened
