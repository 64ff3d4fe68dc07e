"""The difference between two JSON values, so that a click sends only what it changed."""

from collections.abc import Iterator
from typing import Any

Path = list[str | int]
Patch = list[Any]
"""``["set", path, value]``, ``["drop", path]`` or ``["tail", path, kept, items]``."""


def patches(old: object, new: object, path: Path | None = None) -> Iterator[Patch]:
    """The changes that turn ``old`` into ``new``. ``web/patches.js`` applies them."""
    path = path or []
    if old is new or old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old.keys() - new.keys():
            yield ["drop", [*path, key]]
        for key, value in new.items():
            if key in old:
                yield from patches(old[key], value, [*path, key])
            else:
                yield ["set", [*path, key], value]
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_patches(old, new, path)
    else:
        yield ["set", path, new]


def _list_patches(old: list[Any], new: list[Any], path: Path) -> Iterator[Patch]:
    kept, inside = 0, list[Patch]()
    for was, now in zip(old, new, strict=False):
        if was != now:
            # Records are patched in place, unless that would be longer than sending them again.
            if not (isinstance(was, dict) and isinstance(now, dict)):
                break
            changes = list(patches(was, now, [*path, kept]))
            if len(repr(changes)) > len(repr(now)):
                changes = [["set", [*path, kept], now]]
            inside += changes
        kept += 1
    yield from inside
    if not kept == len(old) == len(new):
        yield ["tail", path, kept, new[kept:]]
