"""The bank's prices, its stock and its interest."""

from mathgames.money import Money
from mathgames.tiers_mondopoly.sheet import rounded

PRICE = {"field": 1200, "guinea-pigs": 250, "chickens": 250}
"""What the bank asks, which is also what each counts for in the inventory."""
BANK_PAYS = {"field": 300, "guinea-pigs": 50, "chickens": 50}
STOCK = {"field": 40, "guinea-pigs": 15, "chickens": 15}
BONUSES = (300, 200, 100, 50)
DEPOSIT_RATE = 5
LOAN_RATES = (10, 20)
"""In a loan's first year, and in its second."""
FIELDS_TO_BORROW = 5
CREDIT_PER_FIELD = 600


def interest(principal: int, rate: Money, rounding: str = "inti") -> int:
    """One year's interest at ``rate`` percent."""
    return rounded(principal * rate, rounding)


def savings_after(deposit: int, years: int, rate: Money = DEPOSIT_RATE) -> int:
    """What a deposit grows to when it goes back in each year with its interest."""
    for _ in range(years):
        deposit += interest(deposit, rate)
    return deposit


def loan_cost(principal: int, years: int = 1) -> int:
    """All the interest on a bank loan that is repaid after one year or two."""
    if not 1 <= years <= len(LOAN_RATES):
        raise ValueError(f"The bank lends for 1 or 2 years, not {years}.")
    return sum(interest(principal, rate) for rate in LOAN_RATES[:years])


def loan_limit(fields: int) -> int:
    """The most that the owner of so many fields may owe the bank."""
    return CREDIT_PER_FIELD * fields if fields >= FIELDS_TO_BORROW else 0
