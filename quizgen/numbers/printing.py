"""A decimal as it is printed for people. This needs no sympy, so a command that solves nothing can use it."""

MINUS = "−"
GROUP = "\u202f"  # a narrow space between thousands, which no reader takes for a decimal mark


def pretty(decimal: str) -> str:
    """An ASCII decimal as it is printed for people."""
    whole, point, rest = decimal.removeprefix("-").partition(".")
    if len(whole) > 4:
        whole = f"{int(whole):,}".replace(",", GROUP)
    return (MINUS if decimal[0] == "-" else "") + whole + point + rest
