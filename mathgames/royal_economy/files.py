"""The house rules that a spreadsheet can give."""

from mathgames.royal_economy.options import PRICE, read_rank
from mathgames.rule_files import Table, pairs

TABLES = {
    "prices": Table(
        {"rank": read_rank, "price": PRICE},
        numbers=("price",),
        value=pairs,
        rows=lambda options: options.prices,
    )
}
