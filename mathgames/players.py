"""Players' names."""

import unicodedata
from collections.abc import Iterable

from mathgames.phrases import quoted

LONGEST_NAME = 24
_PLAIN = str.maketrans("‘’ʼ‐–", "'''--")


def read_name(name: object, whose: str = "Every player") -> str:
    """A name with its spaces tidied. It is otherwise kept as typed."""
    if not isinstance(name, str):
        raise ValueError(f"A name must be text, and {quoted(name)} is not.")
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name_key(tidy):
        raise ValueError(f"{whose} needs a name. A nickname will do.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in tidy):
        raise ValueError(f"{whose} needs a name made of letters that can be shown.")
    if len(tidy) > LONGEST_NAME:
        raise ValueError(f"{quoted(tidy)} is too long. Use at most {LONGEST_NAME} letters.")
    return tidy


def read_names(names: Iterable[object]) -> tuple[str, ...]:
    """Names that can be told apart, or a ``ValueError`` that says which cannot."""
    if isinstance(names, str):
        raise ValueError("Give the players as a list of names, like ['Jane', 'John'].")
    seen: dict[str, str] = {}
    for place, typed in enumerate(names, 1):
        name = read_name(typed, f"Player {place}")
        if name_key(name) in seen:
            raise ValueError(f"Two players are called {quoted(name)}. Change one of the names.")
        seen[name_key(name)] = name
    return tuple(seen.values())


def name_key(name: str) -> str:
    """What is left of a name without its case, its invisible characters and a keyboard's habits."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).translate(_PLAIN).casefold().split())
