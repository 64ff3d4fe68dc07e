"""A lesson's Markdown on paper. Tags stay text, and a picture gives way to its description."""

from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any, cast

import mistune
from reportlab.platypus import Flowable

from mathgames_widgets.paper.blocks import beside, gap, grid, heading
from mathgames_widgets.paper.lettering import marked_up, markup, words

Node = dict[str, Any]
_PARSE = mistune.create_markdown(renderer=None, plugins=["table"])


def prose(text: str, size: float, width: float) -> list[Flowable]:
    """Blocks for some Markdown."""
    return list(_blocks(cast("list[Node]", _PARSE(text)), size, width))


def _blocks(nodes: Sequence[Node], size: float, width: float) -> Iterator[Flowable]:
    for node in nodes:
        children = node.get("children", [])
        if node["type"] == "heading" and node["attrs"]["level"] == 1:
            continue  # the lesson's title, which the page has already
        if node["type"] == "heading":
            yield from heading("".join(text for text, _ in _texts(node)), size + 0.5)
        elif node["type"] == "list":
            for number, item in enumerate(children, node["attrs"].get("start", 1)):
                bullet = words(f"{number}." if node["attrs"]["ordered"] else "•", size)
                inner = list(_blocks(item["children"], size, width - 2 * size))
                yield beside([bullet, inner or ""], [2 * size, width - 2 * size])
        elif node["type"] == "table":
            rows = [children[0], *(row for body in children[1:] for row in body["children"])]
            cells = [[_line(cell, size - 1) for cell in row["children"]] for row in rows]
            yield grid(cells, [min(130, width / len(cells[0]))] * len(cells[0]))
            yield gap(size / 2)
        elif node["type"] == "block_quote":
            yield from _blocks(children, size, width)
        elif children or node.get("raw"):
            yield _line(node, size)
            yield gap(size / 2 if node["type"] == "paragraph" else 2)


def _line(node: Node, size: float) -> Flowable:
    return marked_up("".join(markup(text, bold) for text, bold in _texts(node)), size)


def _texts(node: Node, bold: bool = False) -> Iterator[tuple[str, bool]]:
    bold = bold or node["type"] == "strong" or node.get("attrs", {}).get("head", False)
    raw = {"softbreak": " ", "linebreak": "\n"}.get(node["type"]) or str(node.get("raw", ""))
    yield unescape(raw) if node["type"] == "text" else raw, bold
    if node["type"] == "image":
        yield "Picture: ", bold
    for child in node.get("children", []):
        yield from _texts(child, bold)
